//! Remarks and progress, which nobody may be reading.

use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln`, it does not panic when standard error is closed.
pub fn say(line: impl Display) {
    say_in_line(format_args!("{line}\n"));
}

/// The same with no line end.
pub fn say_in_line(text: impl Display) {
    write!(io::stderr(), "{text}").ok();
}

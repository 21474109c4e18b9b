//! The English of the commands' results.

use std::fmt::Display;

/// Such as "1 move" and "2 moves".
pub fn counted(count: impl Display, thing: &str) -> String {
    let count = count.to_string();
    format!("{count} {thing}{}", if count == "1" { "" } else { "s" })
}

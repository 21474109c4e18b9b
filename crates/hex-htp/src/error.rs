//! What can go wrong with a program.

use std::io::ErrorKind;
use std::time::Duration;

/// A program's words are cut to this many characters, where a message quotes them.
const LONGEST_QUOTE: usize = 160;

/// Why a program gave no usable answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProgramError {
    /// The command has no word.
    #[error("the command is empty")]
    NoCommand,
    /// The command cannot be split into words.
    #[error("a quote in the command is not closed")]
    OpenQuote,
    /// The system would not run this file.
    #[error("cannot start {0}: {1}")]
    NotStarted(String, ErrorKind),
    /// Its process has ended. This is the last line of its standard error, if there was any.
    #[error("it ended without an answer{}{}", if .0.is_empty() { "" } else { ", after writing: " }, .0)]
    Ended(String),
    /// It has taken longer than this over this command.
    #[error("it gave no answer to `{}` in {:.0?}", .0, .1)]
    Silent(String, Duration),
    /// It has written more than any answer needs.
    #[error("it writes on and on, without an answer")]
    Flood,
    /// It has answered this command with this error.
    #[error("it refused `{0}`: {1}")]
    Refused(String, String),
    /// It has answered this command with these words, which cannot be right.
    #[error("it answered `{0}` with {1:?}, which is not possible there")]
    Nonsense(String, String),
    /// It lists neither command of analysis.
    #[error("it has neither kata-analyze nor lz-analyze")]
    CannotAnalyse,
    /// Nobody wants the answer any more.
    #[error("it was stopped")]
    Stopped,
}

/// One short line, with nothing in it that could act on a terminal.
pub(crate) fn quotable(text: &str) -> String {
    let plain = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    let is_cut = plain.clone().nth(LONGEST_QUOTE).is_some();
    plain.take(LONGEST_QUOTE).chain(is_cut.then_some('…')).collect()
}

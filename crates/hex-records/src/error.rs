use std::fmt;

use hex_core::{MoveError, SizeError};

/// Why a record cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The cause.
    pub fault: Fault,
    /// The place in the text, if the fault has one.
    pub place: Option<Place>,
}

/// A place in a text, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The character in that line.
    pub column: usize,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is no game in the input.
    #[error("the input is empty")]
    Empty,
    /// The input is past [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the input is longer than the limit of 32 MB")]
    TooLong,
    /// The game is past the limit on nodes.
    #[error("the game has more than a million nodes")]
    TooManyNodes,
    /// The text stops in the middle of the game.
    #[error("the record is cut short: it ends before its closing bracket")]
    CutShort,
    /// The text is not what the format has in that place.
    #[error("expected {expected}, but found {found:?}")]
    Unexpected {
        /// What should be there.
        expected: &'static str,
        /// The start of what is there.
        found: String,
    },
    /// The record is of another game.
    #[error("this is a record of {0}, not of Hex")]
    OtherGame(String),
    /// The board is too large, or its size unreadable.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A move cannot be made.
    #[error("move {number} is illegal: {cause}")]
    IllegalMove {
        /// Counted from one.
        number: usize,
        /// Why not.
        cause: MoveError,
    },
    /// A set-up cannot be made.
    #[error("the set-up is impossible: {0}")]
    IllegalSetup(MoveError),
    /// The address of a game on Little Golem, with its number.
    #[error(
        "a Little Golem address holds no moves: download littlegolem.net/servlet/sgf/{0}/game{0}.hsgf and open that"
    )]
    LittleGolemAddress(String),
    /// The address of a game on PlayHex.
    #[error("a PlayHex address holds no moves: download the game there as SGF and open that")]
    PlayHexAddress,
}

impl Fault {
    pub(crate) fn unexpected(expected: &'static str, found: &str) -> Self {
        let word = found.split_whitespace().next().unwrap_or_default();
        Self::Unexpected { expected, found: word.chars().take(20).collect() }
    }

    /// This fault at a byte offset into `text`.
    pub(crate) fn at(self, text: &str, offset: usize) -> ReadError {
        let before = &text[..offset];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        ReadError { fault: self, place: Some(Place { line: before.matches('\n').count() + 1, column }) }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { fault, place: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.fault.fmt(f)
    }
}

use std::fmt;

use hex_core::{MoveError, SizeError};

/// Why a record cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    /// The cause.
    pub fault: ReadFault,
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
pub enum ReadFault {
    /// There is no game in the input.
    #[error("the input is empty")]
    Empty,
    /// The input is past [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("the input is longer than the limit of 32 MB")]
    TooLong,
    /// The input is past the limit on nodes.
    #[error("the input has more than a million nodes")]
    TooManyNodes,
    /// The input is past the limit on SGF's values, where a block of cells counts as its cells.
    #[error("the input has more than 3 million values and cells in a game, or 12 million in all")]
    TooManyValues,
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
    /// A diagram or a puzzle leaves out some cells or edges.
    #[error("this shows only part of a board, and only a whole board can be opened")]
    PartOfBoard,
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
    /// The address of a player on Little Golem.
    #[error(
        "this is the address of a player on Little Golem, and holds no moves: download their games there and open that file"
    )]
    LittleGolemPlayer,
    /// The address of a game on PlayHex.
    #[error("a PlayHex address holds no moves: download the game there as SGF and open that")]
    PlayHexAddress,
    /// Any other address that is no link to a board, with its host.
    #[error("this address at {0} holds no moves: copy the moves there, or save the game as SGF")]
    OtherAddress(String),
    /// JSON that is not a game of PlayHex's export, with the cause in English.
    #[error("this JSON is not a game as PlayHex exports it: {0}")]
    NotPlayHex(String),
}

/// A fault, and its byte offset in the text.
pub(crate) type FaultAt = (ReadFault, usize);

impl ReadFault {
    /// Whether the record was refused as one of Go. Engines that stem from Go programs write their
    /// games of Hex so, and [`Collection::go_as_hex`](crate::Collection::go_as_hex) opens them.
    pub fn may_be_hex(&self) -> bool {
        matches!(self, Self::OtherGame(game) if game.ends_with("(GM[1])"))
    }

    pub(crate) fn unexpected(expected: &'static str, found: &str) -> Self {
        let word = found.trim_start().chars().take_while(|c| !c.is_whitespace());
        Self::Unexpected { expected, found: word.take(20).collect() }
    }
}

/// Counts lines and columns. It goes on from the last offset, so a file with many faults is scanned once.
#[derive(Default)]
pub(crate) struct PlaceCounter {
    offset: usize,
    lines: usize,
    columns: usize,
}

impl PlaceCounter {
    /// The place of a byte offset into `text`.
    pub fn locate(&mut self, text: &str, offset: usize) -> Place {
        if offset < self.offset {
            *self = Self::default();
        }
        for c in text[self.offset..offset].chars() {
            if c == '\n' {
                self.lines += 1;
                self.columns = 0;
            } else {
                self.columns += 1;
            }
        }
        self.offset = offset;
        Place { line: self.lines + 1, column: self.columns + 1 }
    }
}

impl From<ReadFault> for ReadError {
    fn from(fault: ReadFault) -> Self {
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

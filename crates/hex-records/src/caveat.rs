//! What a reader assumed or passed over, and that may change the game.

use std::fmt;

use hex_core::{Color, Size};

use crate::marks::MOST_ARROWS;
use crate::move_tokens::looks_like_moves;
use crate::{ascii_board, link, wiki};

const LONGEST_EXCERPT: usize = 40;

/// Something that whoever opened a [`Record`](crate::Record) must be told.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Caveat {
    /// A move list names no board, and was read on this one.
    SizeAssumed(Size),
    /// A diagram does not say whose turn it is.
    MoverAssumed(Color),
    /// The result that the record states is not the one that its moves give.
    ResultOverruled,
    /// A list's numbers do not count its moves.
    Misnumbered {
        /// The move's place in its line, counted from one.
        place: usize,
        /// The number that stands before it.
        written: usize,
    },
    /// The start of some text that looks like part of a game, and was not used.
    PassedOver(String),
    /// A node has more than [`MOST_ARROWS`] arrows.
    TooManyArrows,
}

impl Caveat {
    pub(crate) fn passed_over(text: &str) -> Self {
        let line = text.trim_start().chars().take_while(|&c| c != '\n').take(LONGEST_EXCERPT);
        Self::PassedOver(line.collect::<String>().trim_end().into())
    }

    /// For the text around the games of an input, if that holds more moves or a game in another format.
    pub(crate) fn about_surroundings(text: &str) -> Option<Self> {
        let signs = [";B[", ";W[", "AB[", "AW[", wiki::TAG, "\"boardsize\""];
        let start = signs.into_iter().filter_map(|sign| text.find(sign)).min();
        let start = start.or_else(|| link::find_start(text)).or_else(|| ascii_board::find_start(text));
        let found =
            start.map(|start| &text[start..]).or_else(|| text.lines().find(|line| looks_like_moves(line)));
        found.map(Self::passed_over)
    }
}

impl fmt::Display for Caveat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SizeAssumed(size) => write!(f, "A move list has no size: read as {size}."),
            Self::MoverAssumed(color) => {
                write!(f, "A diagram does not say whose turn it is: read as {color} to move.")
            }
            Self::ResultOverruled => {
                write!(f, "The stated result contradicts the moves, so the moves decide.")
            }
            Self::Misnumbered { place, written } => {
                write!(f, "Move {place} of a list is numbered {written}, so moves may be missing.")
            }
            Self::PassedOver(text) => write!(f, "{text:?} was left out, though it may belong to the game."),
            Self::TooManyArrows => {
                write!(f, "Only the first {MOST_ARROWS} arrows of a position are drawn. The rest are kept.")
            }
        }
    }
}

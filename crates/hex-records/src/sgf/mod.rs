//! SGF, in the dialects of HexGui, Benzene, PlayHex and Little Golem.

mod meaning;
mod syntax;
mod write;

use hex_core::Tree;
pub(crate) use syntax::find_start;
pub use write::write_sgf;

use crate::ReadError;

/// Reads the game that begins at byte `start`.
pub(crate) fn read(text: &str, start: usize) -> Result<Tree, ReadError> {
    let dialect = Dialect::of(&text[start..]);
    meaning::interpret(text, syntax::parse(text, start, dialect)?, dialect)
}

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Standard,
    /// Names are not escaped, cells are two letters, and the first mover is tagged `W`.
    LittleGolem,
    /// No game is named, and Black opens on a two-letter point.
    Go,
}

impl Dialect {
    /// This must be known before parsing, since the dialects end their values differently.
    fn of(game: &str) -> Self {
        let tag_before =
            |at: usize| game[..at].strip_suffix(['B', 'W']).filter(|before| before.trim_end().ends_with(';'));
        let first_move = game.match_indices('[').map(|(at, _)| at).find(|&at| tag_before(at).is_some());
        let header = &game[..first_move.unwrap_or(game.len())];
        let two_letters = first_move
            .is_some_and(|at| matches!(game.as_bytes()[at..], [_, b'a'..=b'z', b'a'..=b'z', b']', ..]));
        let names_game = header.contains("GM[");
        if two_letters && header.ends_with('W') || !names_game && header.contains("littlegolem") {
            Self::LittleGolem
        } else if two_letters && !names_game {
            Self::Go
        } else {
            Self::Standard
        }
    }
}

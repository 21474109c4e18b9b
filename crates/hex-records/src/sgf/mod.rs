//! SGF, in the dialects of HexGui, Benzene, PlayHex and Little Golem.

mod meaning;
mod syntax;
mod write;

pub(crate) use meaning::parse_cells;
pub(crate) use syntax::find_start;
pub use write::write_sgf;

use crate::error::Places;
use crate::{Damaged, Fault, Record};

/// A fault, and its byte offset in the text.
type Flaw = (Fault, usize);

/// Reads the game that begins at byte `start`, and says where it ends. Its nodes come out of `room`.
pub(crate) fn read(
    text: &str,
    start: usize,
    room: &mut usize,
    places: &mut Places,
) -> (Result<Record, Damaged>, usize) {
    let dialect = Dialect::of(&text[start..]);
    let mut nodes = vec![];
    let (end, broken) = syntax::parse(text, start, dialect, *room, &mut nodes);
    *room = room.saturating_sub(nodes.len().max(1));
    if let Some((Fault::TooManyNodes, _)) = broken {
        return (Err(Fault::TooManyNodes.into()), end);
    }
    let mut locate = |(fault, offset)| places.locate(fault, text, offset);
    let game = match (meaning::interpret(nodes, dialect), broken) {
        (Ok((tree, None)), None) => Ok(tree.into()),
        (Ok((mut tree, Some(flaw))), _) | (Ok((mut tree, None)), Some(flaw)) => {
            // The result was of a longer game.
            tree.state_result(None);
            Err(Damaged::new(locate(flaw), tree.into()))
        }
        (Err(Fault::Empty), Some(flaw)) => Err(Damaged { error: locate(flaw), good_part: None }),
        (Err(fault), _) => Err(fault.into()),
    };
    (game, end)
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
        // A game with no move must not take its dialect from the next one.
        let ends_game = |&at: &usize| {
            let before = game[..at].trim_end();
            before.strip_suffix(')').is_some_and(|inside| inside.trim_end().ends_with([']', ';']))
                || at > 0 && syntax::begins_game(&game[at..], Self::Standard)
        };
        let next_game = game.match_indices('(').map(|(at, _)| at).find(ends_game);
        let game = &game[..next_game.unwrap_or(game.len())];
        let tag_before =
            |at: usize| game[..at].strip_suffix(['B', 'W']).filter(|before| before.trim_end().ends_with(';'));
        let first_move = game.match_indices('[').map(|(at, _)| at).find(|&at| tag_before(at).is_some());
        // A record that names its game escapes its text, so what looks like a move may be in a comment.
        let first_move = match game[..first_move.unwrap_or(game.len())].contains("GM[") {
            true => value_starts(game).find(|&at| tag_before(at).is_some()),
            false => first_move,
        };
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

/// The places of the brackets that open values, in standard SGF.
fn value_starts(game: &str) -> impl Iterator<Item = usize> {
    let (mut is_inside, mut is_escaped) = (false, false);
    game.bytes().enumerate().filter_map(move |(at, byte)| {
        let opens = !is_inside && byte == b'[';
        is_inside = opens || is_inside && (is_escaped || byte != b']');
        is_escaped = is_inside && !is_escaped && byte == b'\\';
        opens.then_some(at)
    })
}

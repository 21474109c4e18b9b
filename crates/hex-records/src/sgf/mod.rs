//! SGF, in the dialects of HexGui, Benzene, PlayHex and Little Golem.

mod meaning;
mod syntax;
mod write;

pub(crate) use meaning::{names_no_winner, parse_cell, parse_cells, parse_result};
pub(crate) use syntax::find_start;
pub use write::write_sgf;

use crate::collection::ParsedGame;
use crate::limits::Allowance;
use crate::{Damaged, ReadFault};

/// Reads the next game. Its nodes and values come out of `allowance`.
pub(crate) fn read(text: &str, from: usize, allowance: &mut Allowance, takes_go: bool) -> Option<ParsedGame> {
    let start = from + find_start(&text[from..])?;
    let dialect = Dialect::of(&text[start..]);
    let mut nodes = vec![];
    let (end, broken) = syntax::parse(text, start, dialect, allowance, &mut nodes);
    if let Some((fault, _)) = &broken
        && fault.is_past_limit()
    {
        return Some(ParsedGame { game: Err(fault.clone().into()), place: None, end });
    }
    let (game, place) = match (meaning::interpret(nodes, dialect, takes_go), broken) {
        (Ok((record, None)), None) => (Ok(record), None),
        (Ok((mut record, Some((fault, offset)))), _) | (Ok((mut record, None)), Some((fault, offset))) => {
            // The result was of a longer game.
            record.tree.state_result(None);
            (Err(Damaged::new(fault.into(), record)), Some(offset))
        }
        (Err(ReadFault::Empty), Some((fault, offset))) => (Err(fault.into()), Some(offset)),
        (Err(fault), _) => (Err(fault.into()), None),
    };
    Some(ParsedGame { game, place, end })
}

#[derive(Clone, Copy, PartialEq)]
enum Dialect {
    Standard,
    /// Names are not escaped, cells are two letters, and the first mover is tagged `W`.
    LittleGolem,
    /// No game is named, and the moves are two-letter points that Little Golem did not write.
    Go,
}

impl Dialect {
    /// This must be known before parsing, since the dialects end their values differently.
    fn of(game: &str) -> Self {
        // A game with no move must not take its dialect from the next one.
        let mut has_closed = false;
        let ends_game = |&at: &usize| {
            has_closed |= game[at..].starts_with(')');
            at > 0
                && game[at..].starts_with('(')
                && (has_closed && syntax::opens_node(&game[at..])
                    || syntax::begins_game(&game[at..], Self::LittleGolem))
        };
        let next_game = game.match_indices(['(', ')']).map(|(at, _)| at).find(ends_game);
        let game = &game[..next_game.unwrap_or(game.len())];
        let tag_before =
            |at: usize| game[..at].strip_suffix(['B', 'W']).filter(|before| before.trim_end().ends_with(';'));
        let first_move = game.match_indices('[').map(|(at, _)| at).find(|&at| tag_before(at).is_some());
        // A record that names its game escapes its text, so what looks like a move may be in a comment.
        let first_move = if game[..first_move.unwrap_or(game.len())].contains("GM[") {
            value_starts(game).find(|&at| tag_before(at).is_some())
        } else {
            first_move
        };
        let header = &game[..first_move.unwrap_or(game.len())];
        let two_letters = first_move
            .is_some_and(|at| matches!(game.as_bytes()[at..], [_, b'a'..=b'z', b'a'..=b'z', b']', ..]));
        let names_game = header.contains("GM[");
        let names_site = header.contains("littlegolem");
        let white_opens = two_letters && header.ends_with('W');
        // Little Golem names no game and sets nothing up. Elsewhere White really does move first.
        let names_turn = header.contains("PL[");
        let is_plain = !names_game && !names_turn && !header.contains("AB[");
        if white_opens && (is_plain || names_site) || !names_game && names_site {
            Self::LittleGolem
        } else if two_letters && !names_game && !names_turn {
            Self::Go
        } else {
            Self::Standard
        }
    }
}

/// The places of the brackets that open values, in standard SGF.
fn value_starts(game: &str) -> impl Iterator<Item = usize> {
    let mut is_inside = false;
    let mut is_escaped = false;
    game.bytes().enumerate().filter_map(move |(at, byte)| {
        let opens = !is_inside && byte == b'[';
        is_inside = opens || is_inside && (is_escaped || byte != b']');
        is_escaped = is_inside && !is_escaped && byte == b'\\';
        opens.then_some(at)
    })
}

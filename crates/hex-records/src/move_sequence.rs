//! Moves as people type them, and as links run them together.

use hex_core::{Action, Color, Ending, Move, NodeId, Outcome, Position, Size, Swap, Tree};

use crate::ReadFault;
use crate::error::FaultAt;
use crate::limits::MAX_NODES;

/// Longer spellings stand before those that they begin with.
const WORDS: [(&str, Move); 10] = [
    ("swap-sides", Move::Swap(Swap::Sides)),
    ("swap sides", Move::Swap(Swap::Sides)),
    ("swap-pieces", Move::Swap(Swap::Pieces)),
    ("swap pieces", Move::Swap(Swap::Pieces)),
    ("swap", Move::Swap(Swap::Pieces)),
    ("pass", Move::Pass),
    ("resigned", Move::Resign),
    ("resigns", Move::Resign),
    ("resign", Move::Resign),
    ("forfeit", Move::Forfeit),
];

/// HexWorld's codes, where letter case matters. A colour is the one that gives up.
const CODES: [(&str, Move, Option<Color>); 7] = [
    (":s", Move::Swap(Swap::Pieces), None),
    (":S", Move::Swap(Swap::Sides), None),
    (":p", Move::Pass, None),
    (":rb", Move::Resign, Some(Color::Black)),
    (":rw", Move::Resign, Some(Color::White)),
    (":fb", Move::Forfeit, Some(Color::Black)),
    (":fw", Move::Forfeit, Some(Color::White)),
];

/// A move as HexWorld writes it.
pub(crate) fn code(color: Color, mv: Move) -> String {
    let found =
        CODES.into_iter().find(|&(_, known, loser)| known == mv && loser.is_none_or(|loser| loser == color));
    found.map_or_else(|| mv.to_string(), |(code, ..)| code.into())
}

/// A record without variations, as it is being read.
#[derive(Clone)]
pub(crate) struct MoveSequence {
    pub tree: Tree,
    end: NodeId,
    position: Position,
    length: usize,
}

impl MoveSequence {
    pub fn new(size: Size) -> Self {
        Self { tree: Tree::new(size), end: Tree::ROOT, position: Position::new(size), length: 0 }
    }

    /// Plays the moves in `text`, and returns them. A colour names the next mover, or at the end the winner.
    pub fn extend(&mut self, text: &str) -> Result<Vec<(Color, Move)>, FaultAt> {
        // Digits here are move numbers: a cell takes its own digits with it.
        let is_filler = |c: char| {
            c.is_whitespace() || c.is_ascii_digit() || ",;.()[]-–—\"'“”‘’|>*•\u{200b}\u{feff}".contains(c)
        };
        let mut moves = vec![];
        let mut named = None;
        let mut rest = text.trim_start_matches(is_filler);
        while !rest.is_empty() {
            let at = |fault: ReadFault| (fault, text.len() - rest.len());
            let after = if let Some((length, mv, color)) = next_move(rest) {
                let color = color.or(named.take()).unwrap_or(self.position.to_move());
                self.play(color, mv).map_err(at)?;
                moves.push((color, mv));
                &rest[length..]
            } else {
                // A "b" is not always a colour: "b 4" is a mistyped cell, and "a1b" is a link cut short.
                let stands_alone =
                    text[..text.len() - rest.len()].chars().next_back().is_none_or(|c| !c.is_alphanumeric());
                let found = next_color(rest).filter(|(_, after)| {
                    stands_alone && !after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit())
                });
                let (color, after) =
                    found.ok_or_else(|| at(ReadFault::unexpected("a move such as e5", rest)))?;
                named = Some(color);
                after
            };
            rest = after.trim_start_matches(is_filler);
        }
        self.tree.state_result(named.map(|winner| Outcome::new(winner, Ending::Unstated)));
        Ok(moves)
    }

    fn play(&mut self, color: Color, mv: Move) -> Result<(), ReadFault> {
        self.length += 1;
        if self.length >= MAX_NODES {
            return Err(ReadFault::TooManyNodes);
        }
        self.position
            .play(color, mv)
            .map_err(|cause| ReadFault::IllegalMove { number: self.length, cause })?;
        self.end = self.tree.add(self.end, Action::Move(color, mv));
        Ok(())
    }
}

/// The move that `text` begins with: its length in bytes, and its colour if it names one.
pub(crate) fn next_move(text: &str) -> Option<(usize, Move, Option<Color>)> {
    if let Some((code, mv, color)) = CODES.into_iter().find(|(code, ..)| text.starts_with(code)) {
        return Some((code.len(), mv, color));
    }
    let begins_with =
        |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    if let Some((word, mv)) = WORDS.into_iter().find(|(word, _)| begins_with(word)) {
        return Some((word.len(), mv, None));
    }
    let length = 1 + text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    Some((length, Move::Place(text.get(..length)?.parse().ok()?), None))
}

/// The colour that `text` begins with as a word of its own, and what follows it.
fn next_color(text: &str) -> Option<(Color, &str)> {
    let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let is_any = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let color =
        Color::BOTH.into_iter().zip([["b", "black"], ["w", "white"]]).find(|&(_, names)| is_any(names))?.0;
    Some((color, rest.strip_prefix([':', '+']).unwrap_or(rest)))
}

//! Moves as people type them, and as links run them together.

use hex_core::{Action, Color, Move, NodeId, Position, Size, Swap, Tree};

use crate::error::Places;
use crate::plain_line::turns;
use crate::{Damaged, Fault, MAX_NODES, ReadError, Record, WriteError};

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

pub(crate) fn read(text: &str, size: Option<Size>) -> Result<Record, Damaged> {
    let mut line = Line::new(size.unwrap_or(Size::STANDARD));
    let moves = line.extend(text);
    let record = Record { size_assumed: size.is_none(), ..line.tree.into() };
    match moves {
        Ok(moves) if moves.is_empty() => Err(Fault::Empty.into()),
        Ok(_) => Ok(record),
        Err(error) if error.fault == Fault::TooManyNodes => Err(error.fault.into()),
        Err(error) => Err(Damaged::new(error, record)),
    }
}

/// The main line as moves with spaces between them. It does not say which board they are on.
pub fn write_moves(tree: &Tree) -> Result<String, WriteError> {
    let word =
        |(color, mv, on_turn): (Color, Move, bool)| if on_turn { mv.to_string() } else { code(color, mv) };
    Ok(turns(tree)?.into_iter().map(word).collect::<Vec<_>>().join(" "))
}

/// A move as HexWorld writes it.
pub(crate) fn code(color: Color, mv: Move) -> String {
    let found =
        CODES.into_iter().find(|&(_, known, giver)| known == mv && giver.is_none_or(|giver| giver == color));
    found.map_or_else(|| mv.to_string(), |(code, ..)| code.into())
}

/// A record without variations, as it is being read.
#[derive(Clone)]
pub(crate) struct Line {
    pub tree: Tree,
    end: NodeId,
    position: Position,
    length: usize,
}

impl Line {
    pub fn new(size: Size) -> Self {
        Self { tree: Tree::new(size), end: Tree::ROOT, position: Position::new(size), length: 0 }
    }

    /// Plays the moves in `text`, and returns them.
    pub fn extend(&mut self, text: &str) -> Result<Vec<(Color, Move)>, ReadError> {
        // Digits here are move numbers: a cell takes its own digits with it.
        let is_filler =
            |c: char| c.is_whitespace() || c.is_ascii_digit() || ",;.()[]-–\"'|>\u{200b}".contains(c);
        let mut moves = vec![];
        let mut rest = text.trim_start_matches(is_filler);
        while !rest.is_empty() {
            let at = |fault: Fault| Places::default().locate(fault, text, text.len() - rest.len());
            let (length, mv, color) =
                next_move(rest).ok_or_else(|| at(Fault::unexpected("a move such as e5", rest)))?;
            let color = color.unwrap_or(self.position.to_move());
            self.play(color, mv).map_err(at)?;
            moves.push((color, mv));
            rest = rest[length..].trim_start_matches(is_filler);
        }
        Ok(moves)
    }

    fn play(&mut self, color: Color, mv: Move) -> Result<(), Fault> {
        self.length += 1;
        if self.length >= MAX_NODES {
            return Err(Fault::TooManyNodes);
        }
        self.position.play(color, mv).map_err(|cause| Fault::IllegalMove { number: self.length, cause })?;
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

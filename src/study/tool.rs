//! What a click on the analysis board does to the record.

use hex_core::{Cell, Color, Move, Node, Position};
use hex_library::Edit;
use hex_records::{Mark, arrows_of, marks_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Play,
    /// Puts a stone down outside the order of play, or takes it away.
    Stone(Color),
    /// Chooses the ends of a question to the board.
    Ask,
    Triangle,
    Square,
    Circle,
    Cross,
    Letter,
    /// With its tail, once that has been chosen.
    Arrow(Option<Cell>),
}

impl Tool {
    /// The edit for a click on `cell`, at this node and position. An arrow's first click makes none.
    pub fn click(&mut self, cell: Cell, node: &Node, position: &Position) -> Option<Edit> {
        let marks = marks_of(node);
        // A second click takes the mark away.
        let toggle = |mark: Mark| {
            let is_there = marks.contains(&(cell, mark.clone()));
            Edit::Mark(cell, (!is_there).then_some(mark))
        };
        Some(match *self {
            Self::Play => Edit::Play(vec![Move::Place(cell)]),
            Self::Stone(color) => {
                Edit::SetUp(cell, (position.stone_at(cell) != Some(color)).then_some(color))
            }
            Self::Ask => return None,
            Self::Triangle => toggle(Mark::Triangle),
            Self::Square => toggle(Mark::Square),
            Self::Circle => toggle(Mark::Circle),
            Self::Cross => toggle(Mark::Cross),
            Self::Letter => toggle(letter_for(cell, &marks)?),
            Self::Arrow(None) => {
                *self = Self::Arrow(Some(cell));
                return None;
            }
            Self::Arrow(Some(tail)) => {
                *self = Self::Arrow(None);
                Edit::Arrow { tail, head: cell, is_drawn: !arrows_of(node).contains(&(tail, cell)) }
            }
        })
    }
}

/// The cell's own label, or else the first letter that is free.
fn letter_for(cell: Cell, marks: &[(Cell, Mark)]) -> Option<Mark> {
    if let Some((_, own)) = marks.iter().find(|(at, mark)| *at == cell && matches!(mark, Mark::Label(_))) {
        return Some(own.clone());
    }
    let mut letters = ('A'..='Z').map(|letter| Mark::Label(letter.into()));
    letters.find(|letter| marks.iter().all(|(_, mark)| mark != letter))
}

//! What is agreed before a match, and holds for all of its games.

use std::str::FromStr;

use hex_core::{Action, Cell, Color, Game, Rules, Setup, Size, Tree};
use serde::{Deserialize, Serialize};

/// Each seat's time. With no increment it is sudden death.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub minutes: u8,
    /// The seconds that each move earns.
    pub increment: u8,
}

/// Reads `5+3`, or `5` for sudden death.
impl FromStr for Clock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A page's query turns the plus into a space.
        let (minutes, increment) = text.trim().split_once(['+', ' ']).unwrap_or((text.trim(), "0"));
        match (minutes.parse(), increment.parse()) {
            (Ok(minutes @ 1..), Ok(increment)) => Ok(Self { minutes, increment }),
            _ => Err("a clock is MINUTES+SECONDS, such as 5+3, with 1 to 255 minutes and 0 to 255 seconds"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    /// No move is taken back, and no help is given.
    pub strict: bool,
    pub best_of: u8,
    /// The stones that the opener starts with, in place of a first move.
    pub handicap: u8,
    pub clock: Option<Clock>,
}

impl Default for Terms {
    fn default() -> Self {
        Self { rules: Rules::CLASSIC, strict: false, best_of: 1, handicap: 0, clock: None }
    }
}

impl Terms {
    /// Handicap stones stand in for the opener's first move, so the other player begins, and cannot swap.
    pub(crate) fn first_position(&self, size: Size) -> Game {
        let mut tree = Tree::new(size);
        let mut setup = Setup::default();
        let middle = size.width() / 2;
        let near = (size.width() - 1) / 3;
        let far = size.width() - 1 - near;
        let places: &[[usize; 2]] = match self.handicap {
            0 => return Game::new(size, self.rules),
            1 => &[[middle, middle]],
            2 => &[[far, near], [near, far]],
            3 => &[[far, near], [near, far], [middle, middle]],
            _ => &[[far, near], [near, far], [near, near], [far, far]],
        };
        setup.stones[Color::Black] = places.iter().filter_map(|&[col, row]| Cell::new(col, row)).collect();
        setup.to_move = Some(Color::White);
        tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
        Game::resume(tree, self.rules).unwrap_or_else(|_| Game::new(size, self.rules))
    }
}

//! What is agreed before a match, and holds for all of its games.

use hex_core::{Action, Cell, Color, Game, Rules, Setup, Size, Tree};

use crate::Clock;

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

//! The rules of Hex, with no input or output.
//!
//! A [`Position`] holds any stones with either colour to move. A [`Tree`] records moves with
//! their variations. A [`Game`] plays in a tree under [`Rules`]. A [`Layout`] places cells on a
//! plane.
//!
//! ```
//! use hex_core::{Color, Game, Move, Rules, Size};
//!
//! let mut game = Game::new(Size::square(2)?, Rules::CLASSIC);
//! for cell in ["a1", "b1", "a2"] {
//!     game.play(Move::Place(cell.parse()?))?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.winner), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod cell_set;
mod color;
mod game;
mod layout;
mod moves;
mod position;
mod rules;
mod size;
mod tree;

pub use cell::{Cell, CellMap, ParseCellError};
pub use cell_set::CellSet;
pub use color::{ByColor, Color};
pub use game::Game;
pub use layout::{Layout, Orientation};
pub use moves::{Ending, Move, MoveError, Outcome};
pub use position::Position;
pub use rules::{Rules, Swap};
pub use size::{Size, SizeError};
pub use tree::{Action, Node, NodeId, Property, Setup, Tree};

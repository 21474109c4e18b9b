//! The Hex engine: one Monte Carlo tree search, with a choice of evaluators and ten levels.
//!
//! ```
//! use hex_core::{Position, Size};
//! use hex_engine::{Budget, Engine, EvaluatorKind, Level, Question};
//!
//! let mut engine = Engine::new(EvaluatorKind::Distance);
//! let question = Question::new(Position::new(Size::square(7)?), None);
//! let decision = engine.decide(question, Budget::of(Level::new(4)?), 1)?;
//! assert!(decision.mv.cell().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod distance;
mod engine;
mod evaluator;
mod level;
mod network;
mod openings;
mod prover;
mod question;
mod search;
mod timer;
#[cfg(feature = "training")]
pub mod training;

pub use engine::Engine;
pub use evaluator::EvaluatorKind;
pub use level::{Budget, Level, LevelError};
pub use network::{Kernel, Network, WeightsError};
pub use openings::first_move_chance;
pub use prover::Prover;
pub use question::{Decision, GameOver, PrincipalVariation, Question, Verdict};
pub use timer::Timer;

/// The same stream on every platform, so that a seed gives the same game.
type Rng = rand::rngs::Xoshiro256PlusPlus;

//! Runs another Hex program, and speaks the Hex Text Protocol to it.
//!
//! A [`Connection`] sends commands and waits for their answers. A [`Program`] asks for moves and
//! estimates, and starts its process again when that has ended. A [`ProgramThread`] does that work for a
//! caller that must not wait. Nothing that a program does or says is trusted: each wait and each answer
//! has a limit, and each move is checked.

mod analysis;
mod command;
mod connection;
mod error;
mod moves;
mod process;
mod program;
mod thread;

pub use analysis::lay_proofs_over;
pub use command::Launch;
pub use connection::Connection;
pub use error::ProgramError;
pub use moves::{Choice, MoveRequest};
pub use program::{Identity, Observer, Patience, Program};
pub use thread::{ProgramThread, Report, Task};

//! The server. `docs/server.md` has its flags and routes.
//!
//! One thread owns the rooms and the database, as a `GameRooms`. Every connection is a task that sends it
//! requests, and gets an answer only once the change is on disk.

mod api;
mod game_rooms;
mod lan;
mod limits;
mod listen;
mod options;
mod pace;
mod push;
mod site;
mod socket;
mod store;

use std::io::Write;

pub use lan::LanServer;
pub use listen::{Running, StartError};
pub use options::ServerOptions;
pub use push::Origin;
pub use store::back_up;

/// Unlike `eprintln`, it does not panic when the log's disk is full.
fn log(line: impl std::fmt::Display) {
    writeln!(std::io::stderr(), "{} {line}", jiff::Timestamp::now().strftime("%FT%TZ")).ok();
}

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

//! A club as the server uses it, with rooms in memory.

mod checker;
mod host;
mod lobby;
mod members;
mod simulation;
mod tournaments;

//! Hex, the connection game, on Bevy. `docs/architecture.md` has a map of the modules, each of which
//! uses only those on lower floors.

#![allow(clippy::type_complexity, clippy::too_many_arguments, reason = "a system spells out what it touches")]

mod announce;
mod app;
mod base;
mod board;
mod club;
mod coach;
mod engine;
mod games;
mod help;
mod home;
mod kit;
mod learn;
mod library;
mod online;
mod options;
mod platform;
mod play;
#[cfg(not(target_family = "wasm"))]
mod programs;
mod session;
mod sound;
mod study;
mod today;

#[cfg(not(target_family = "wasm"))]
pub use app::driver::Driver;
pub use app::run;

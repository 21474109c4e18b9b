//! The game as a player meets it: driven without a window, and once in a real one.

mod computer;
mod display;
mod keyboard;
mod matches;
mod monkey;
mod player;
mod rules;
mod storage;
#[cfg(target_os = "linux")]
mod window;

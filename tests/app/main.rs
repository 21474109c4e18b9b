//! The game as a player meets it: driven without a window, and once in a real one.

mod analysis;
mod backup;
mod challenges;
mod clocks;
mod clubs;
mod coach;
mod computer;
mod connections;
mod display;
mod drills;
mod imports;
mod insights;
mod journey;
mod keyboard;
mod languages;
mod learning;
mod library;
mod links;
mod look;
mod matches;
mod monkey;
mod online;
mod online_live;
mod online_slow;
mod options;
mod phone;
mod placement;
mod player;
#[cfg(unix)]
mod programs;
mod puzzles;
mod quick_start;
mod records;
mod reload;
mod results;
mod rivals;
mod rules;
mod screen_reader;
mod soak;
mod storage;
mod study;
mod task_links;
mod today;
#[cfg(target_os = "linux")]
mod tournaments;
mod window;

//! Hex, the connection game, on Bevy. `docs/architecture.md` shows how the plugins fit together.

#![allow(clippy::type_complexity, reason = "Bevy's queries spell out what a system touches")]

mod ai;
mod audio;
mod board;
mod driver;
mod egui_quirks;
mod launch;
mod notices;
mod pace;
mod session;
mod settings;
mod storage;
mod theme;
mod ui;
mod window;
mod words;

use std::process::ExitCode;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use clap::Parser;
pub use driver::Driver;

/// Opens the game's window, with the flags of the command line.
pub fn run() -> ExitCode {
    let flags = launch::Flags::parse();
    if let Err(reason) = window::check_display() {
        eprintln!("hex: {reason}");
        return ExitCode::FAILURE;
    }
    let mut app = App::new();
    app.insert_resource(flags).add_plugins((
        window::plugin,
        egui_quirks::plugin,
        game_plugin,
        board::render::plugin,
        audio::plugin,
    ));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The order of a frame. The interface is drawn after all of it, and its intents wait a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Pointer and keys pick cells.
    Pick,
    /// Picks, the AI's answers and loaded files become intents.
    Collect,
    /// One intent changes one session.
    Apply,
    /// Saving, sound, the AI and the board's view follow what happened.
    React,
    /// The cell entities move towards the view.
    Animate,
    /// The cell entities become shapes.
    Paint,
}

impl Step {
    const ALL: [Self; 6] = [Self::Pick, Self::Collect, Self::Apply, Self::React, Self::Animate, Self::Paint];
}

/// Everything that works without a window, a graphics card or a loudspeaker.
fn game_plugin(app: &mut App) {
    for [step, next] in Step::ALL.array_windows().copied() {
        app.configure_sets(Update, step.before(next));
    }
    // The systems take microseconds, less than it costs to hand one to another thread.
    for label in [Update.intern(), PostUpdate.intern(), bevy_egui::EguiPrimaryContextPass.intern()] {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
    app.add_plugins((
        pace::plugin,
        notices::plugin,
        settings::plugin,
        theme::plugin,
        session::plugin,
        storage::plugin,
        launch::plugin,
        ai::plugin,
        board::plugin,
        ui::plugin,
    ));
}

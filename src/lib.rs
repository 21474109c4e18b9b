//! Hex, the connection game, on Bevy. `docs/architecture.md` shows how the plugins fit together.

#![allow(clippy::type_complexity, clippy::too_many_arguments, reason = "a system spells out what it touches")]

mod ai;
mod announce;
mod audio;
mod board;
mod coach;
#[cfg(not(target_family = "wasm"))]
mod driver;
mod egui_quirks;
mod exercise;
mod inbox;
mod launch;
mod notices;
mod pace;
mod platform;
mod screens;
mod session;
mod settings;
mod storage;
mod study;
mod theme;
mod ui;
mod window;
mod words;

use std::process::ExitCode;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
pub use driver::Driver;

/// Opens the game's window, with the flags of the command line.
pub fn run() -> ExitCode {
    let flags = match platform::prepare() {
        Ok(flags) => flags,
        Err(reason) => {
            eprintln!("hex: {reason}");
            return ExitCode::FAILURE;
        }
    };
    let mut app = App::new();
    app.insert_resource(flags).add_plugins((
        window::plugin,
        egui_quirks::plugin,
        game_plugin,
        board::render::plugin,
        audio::plugin,
        platform::plugin,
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
    /// One intent changes one session, study or exercise.
    Apply,
    /// The engine is asked for what the screen now needs, and its answers are taken in.
    Consult,
    /// Saving and the board's view follow what happened.
    React,
    /// The cell entities move towards the view.
    Animate,
    /// The cell entities become shapes.
    Paint,
}

impl Step {
    const ALL: [Self; 7] =
        [Self::Pick, Self::Collect, Self::Apply, Self::Consult, Self::React, Self::Animate, Self::Paint];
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
    app.add_plugins((pace::plugin, notices::plugin, settings::plugin, theme::plugin, storage::plugin))
        .add_plugins((screens::plugin, session::plugin, study::plugin, exercise::plugin, coach::plugin))
        .add_plugins((
            launch::plugin,
            inbox::plugin,
            ai::plugin,
            announce::plugin,
            board::plugin,
            ui::plugin,
        ));
}

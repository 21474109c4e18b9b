//! Puts the plugins together, and ties them to the command line, the window and the page.

#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod driver;
mod egui_quirks;
mod flags;
mod keys;
mod launch;
mod notifications;
mod render;
#[cfg(target_family = "wasm")]
mod web;
mod window;
#[cfg(not(target_family = "wasm"))]
mod window_place;

use std::process::ExitCode;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as host;
#[cfg(target_family = "wasm")]
use web as host;

use crate::{
    announce, base, board, club, coach, engine, games, help, home, kit, learn, library, online, options,
    play, session, sound, study, today,
};

/// Opens the game's window, with the flags of the command line.
pub fn run() -> ExitCode {
    let flags = match host::prepare() {
        Ok(flags) => flags,
        Err(reason) => {
            crate::base::notices::log(&reason);
            return ExitCode::FAILURE;
        }
    };
    let mut app = App::new();
    app.insert_resource(flags).add_plugins((
        window::plugin,
        egui_quirks::plugin,
        game_plugin,
        render::plugin,
        sound::plugin,
        notifications::plugin,
        host::plugin,
    ));
    if app.run().is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Everything that works without a window, a graphics card or a loudspeaker.
fn game_plugin(app: &mut App) {
    app.add_plugins((
        base::plugin,
        kit::plugin,
        board::plugin,
        engine::plugin,
        library::plugin,
        session::plugin,
        coach::plugin,
    ))
    .add_plugins((home::plugin, play::plugin, study::plugin, learn::plugin, games::plugin, online::plugin))
    .add_plugins((
        club::plugin,
        today::plugin,
        options::plugin,
        help::plugin,
        announce::plugin,
        launch::plugin,
        keys::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(crate::programs::plugin);
}

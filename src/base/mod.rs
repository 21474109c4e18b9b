//! What every other part of the game shares, and that draws nothing.

pub mod alerts;
pub mod calendar;
pub mod causes;
pub mod day_words;
pub mod dialogs;
pub mod glossary;
pub mod language;
pub mod navigation;
pub mod notices;
pub mod pace;
pub mod screens;
pub mod settings;
pub mod sight;
pub mod step;
pub mod text;
pub mod theme;
pub mod words;

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;

pub fn plugin(app: &mut App) {
    app.init_resource::<dialogs::OpenDialog>()
        .init_resource::<sight::Sight>()
        .add_message::<navigation::Go>()
        .add_message::<navigation::OpenForm>()
        .add_plugins((
            step::plugin,
            alerts::plugin,
            calendar::plugin,
            pace::plugin,
            notices::plugin,
            settings::plugin,
            language::plugin,
            theme::plugin,
            screens::plugin,
        ));
}

/// Draws lots, and seeds the computer. `--seed` fixes it.
#[derive(Resource)]
pub struct GameRng(pub Xoshiro256PlusPlus);

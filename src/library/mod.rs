//! The library as a resource. It owns every game: a screen names one with [`ShownGame`], reads it from
//! the library in each frame, and sends it commands.

mod events;
mod names;
mod opening;
mod problems;
mod starts;

use std::path::Path;

use bevy::prelude::*;
pub use events::{LibraryNews, TableEvent, publish_events};
use hex_library::GameKey;
use hex_progress::ProfileChange;
pub use names::{distinct_name, entry_detail, entry_title, player_name, profile_name, seat_name};
pub use opening::{ExportGame, OpenGame};
pub use starts::starting_terms;

use crate::base::calendar::Today;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::step::{Drawn, Step};
use crate::base::theme::EarnedStars;
use crate::kit::shell::Effect;
use crate::platform::{self, Background};

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedSettings>()
        .add_message::<LibraryNews>()
        .add_message::<OpenGame>()
        .add_message::<ExportGame>()
        .add_systems(Update, (poll, publish_events, problems::report).chain().in_set(Step::Pick))
        .add_systems(Update, (events::follow_copies, opening::open_stored).in_set(Step::Collect))
        .add_systems(Update, tell_date.before(Step::Pick).run_if(resource_changed::<Today>))
        .add_systems(
            Update,
            count_stars.after(Step::Consult).before(Step::React).run_if(resource_changed::<Library>),
        )
        .add_systems(Update, opening::close_orphans.in_set(Step::Navigate))
        .add_systems(Update, publish_events.after(Step::Consult).before(Step::React))
        .add_systems(PostUpdate, (save_settings, close_unused, stay_awake).chain().after(Drawn));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Library {
    #[deref]
    library: hex_library::Library,
    /// Dropped after the library, so that quitting waits for the last save and no longer.
    _workers: [Background; 2],
}

impl Library {
    pub fn open(data_dir: Option<&Path>) -> Self {
        let (library, saves, imports) =
            hex_library::Library::open(platform::storage(data_dir), names::name_for_records);
        let workers = [Background::spawn(|| saves.run()), Background::spawn(|| imports.run())];
        Self { library, _workers: workers }
    }
}

/// The game that an entity shows or works on. The library keeps it open meanwhile.
#[derive(Component, Clone, Deref, PartialEq)]
pub struct ShownGame(pub GameKey);

impl ShownGame {
    /// None for a game that is read from its room.
    pub const fn stored_id(&self) -> Option<&hex_library::GameId> {
        if let GameKey::Stored(id) = &self.0 { Some(id) } else { None }
    }
}

/// A button's effect that is a command to the library.
pub fn library_command(command: impl FnOnce(&mut hex_library::Library) + Send + 'static) -> Effect {
    Effect::new(|world| command(&mut world.resource_mut::<Library>()))
}

/// Notes a name under which the profile in use appears in imported games, so that no later import asks.
pub fn remember_alias(name: String) -> Effect {
    library_command(|library| {
        if !name.is_empty() {
            library.record(ProfileChange::KnownAs(name));
        }
    })
}

/// The settings that need no saving. Nothing is saved before they have been loaded.
#[derive(Resource, Default)]
pub struct SavedSettings(pub Option<hex_library::Settings>);

fn poll(mut library: ResMut<Library>, time: Res<Time<Real>>) {
    if library.bypass_change_detection().poll(time.elapsed()) {
        library.set_changed();
    }
}

fn tell_date(mut library: ResMut<Library>, today: Res<Today>) {
    library.set_today(**today);
}

fn count_stars(library: Res<Library>, mut stars: ResMut<EarnedStars>) {
    stars.set_if_neq(EarnedStars(library.profile().stars_earned()));
}

fn save_settings(
    settings: Res<Settings>,
    mut saved: ResMut<SavedSettings>,
    mut library: ResMut<Library>,
    mut pace: ResMut<Pace>,
) {
    if let Some(saved) = saved.0.as_mut().filter(|saved| **saved != settings.values) {
        let before = std::mem::replace(saved, settings.values.clone());
        library.change_settings(before, settings.values.clone());
        // The theme and the board take the change up in the next frame.
        pace.animate();
    }
}

fn close_unused(mut library: ResMut<Library>, shown: Query<&ShownGame>) {
    let is_shown = |id: &_| shown.iter().any(|game| game.stored_id() == Some(id));
    library.bypass_change_detection().close_unused(is_shown);
}

fn stay_awake(library: Res<Library>, mut pace: ResMut<Pace>) {
    if library.has_events() {
        pace.animate();
    } else if library.is_busy() {
        pace.poll();
    }
}

//! What the game opens with.

use bevy::prelude::*;
use hex_core::Size;
use hex_library::LibraryEvent;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::flags::Flags;
use crate::base::GameRng;
use crate::base::language::{Language, follow_settings};
use crate::base::navigation::{Go, Purpose, WaitingScreens};
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::step::Step;
use crate::base::text::tr;
use crate::engine::Engine;
use crate::games::unpack;
use crate::library::{Library, LibraryNews, SavedSettings};
use crate::platform;
use crate::platform::Exchange;

pub fn plugin(app: &mut App) {
    // The library may have something to say before the settings have been read.
    let world = app.world_mut();
    world.resource_mut::<Settings>().language = world.resource::<Flags>().lang.clone();
    world.resource::<Language>().words.use_on_this_thread();
    world.run_system_cached(follow_settings).expect("its resources are there");

    let flags = app.world().resource::<Flags>();
    let rng = GameRng(Xoshiro256PlusPlus::seed_from_u64(flags.seed.unwrap_or_else(platform::entropy)));
    let engine = Engine::start(flags.count_positions);
    let library = Library::open(flags.data_dir.as_deref());
    let exchange = Exchange::new(flags.data_dir.as_deref());
    app.insert_resource(rng)
        .insert_resource(engine)
        .insert_resource(library)
        .insert_resource(exchange)
        .init_resource::<WaitingScreens>()
        .add_systems(Update, begin.after(Step::Pick).before(Step::Collect))
        .add_systems(Update, open_next_screen.in_set(Step::React));
}

fn begin(
    mut news: MessageReader<LibraryNews>,
    flags: Res<Flags>,
    mut settings: ResMut<Settings>,
    mut saved: ResMut<SavedSettings>,
    mut library: ResMut<Library>,
    mut waiting: ResMut<WaitingScreens>,
    mut notices: ResMut<Notices>,
    mut go: MessageWriter<Go>,
) {
    if news
        .read()
        .filter(|news| matches!(news.0, LibraryEvent::Opened | LibraryEvent::SettingsRestored))
        .count()
        == 0
    {
        return;
    }
    settings.values = library.settings().clone();
    // Flags are for this run: they count as saved, so they never reach the file.
    flags.apply_to(&mut settings);
    if saved.0.replace(settings.values.clone()).is_some() {
        return;
    }

    if let Some(option) = &flags.refused {
        notices.warnings.push(tr!("error-address", option = option));
    }
    if flags.new {
        go.write(Go::NewGame(settings.new_game.clone()));
    }
    // Bookmarks that another release wrote lead to the first screen.
    waiting.0 = flags.screens.as_ref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    waiting.0.extend(flags.game.clone().map(|id| Go::Stored(id, Purpose::Play)));
    if let Some(input) = &flags.input
        && let Some(mut incoming) = unpack(platform::load(input), &mut notices)
    {
        let request = &mut incoming.0;
        request.is_for_play = true;
        request.list_size = flags.size.and_then(|side| Size::square(side.into()).ok());
        request.options.opponent = flags.opponent.unwrap_or(request.options.opponent);
        request.options.preset = flags.rules.unwrap_or(request.options.preset);
        library.import(incoming.with_choices(&settings.new_game));
    }
}

/// A screen whose game has to be loaded must be open before the next goes on top of it.
fn open_next_screen(
    mut waiting: ResMut<WaitingScreens>,
    library: Res<Library>,
    mut go: MessageWriter<Go>,
    mut pace: ResMut<Pace>,
) {
    if !library.is_busy()
        && let Some(next) = waiting.0.pop_front()
    {
        go.write(next);
        pace.animate();
    }
}

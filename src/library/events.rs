//! From the library's events to Bevy's.

use bevy::prelude::*;
use hex_library::{GameKey, LibraryEvent};

use super::{Library, ShownGame};
use crate::base::pace::Pace;

/// Each feature reads what concerns it.
#[derive(Message, Deref)]
pub struct LibraryNews(pub LibraryEvent);

/// Something was done at a game's table. Observers hear it before the next command.
#[derive(Event)]
pub struct TableEvent {
    pub game: GameKey,
    pub event: hex_table::Event,
}

pub fn publish_events(mut commands: Commands, mut library: ResMut<Library>, mut pace: ResMut<Pace>) {
    if !library.has_events() {
        return;
    }
    for event in library.take_events() {
        match event {
            LibraryEvent::Played(game, event) => commands.trigger(TableEvent { game, event }),
            other => {
                commands.write_message(LibraryNews(other));
            }
        }
    }
    // What follows from them may need one more frame.
    pace.animate();
}

pub(super) fn follow_copies(mut news: MessageReader<LibraryNews>, mut shown: Query<&mut ShownGame>) {
    for LibraryNews(event) in news.read() {
        let LibraryEvent::Copied { from, to } = event else { continue };
        for mut game in shown.iter_mut().filter(|game| game.stored_id() == Some(from)) {
            game.0 = GameKey::Stored(to.clone());
        }
    }
}

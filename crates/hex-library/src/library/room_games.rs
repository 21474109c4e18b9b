//! Putting the games of a room into the library, each of them once.

use std::time::Duration;

use hex_online::{Room, RoomId};

use super::Library;
use super::games::Then;
use crate::game::Kinship;
use crate::workers::{Job, Snapshot};
use crate::{GameId, LibraryEvent, LibraryGame};

impl Library {
    /// Puts a room's latest game into the library, unless it is there with its notes, and gives its id. A
    /// watcher keeps nothing of a room, so its game is known again only by an index that is up to date.
    pub fn file_latest_game(&mut self, id: &RoomId) -> Option<GameId> {
        let online = self.online_game(id)?;
        let room = online.room()?;
        let game = online.ended_game(id, room, room.game_index(), room.table());
        let mut listed = self.index().into_iter().flatten().map(|entry| &entry.info);
        if !online.is_own()
            && let Some(known) =
                listed.find(|info| info.seed == game.info.seed && info.owner == game.info.owner)
        {
            return Some(known.id.clone());
        }
        let game_id = game.info.id.clone();
        self.file_game(game);
        Some(game_id)
    }

    /// Files the games that have ended since the last call. In a game by links an ending can change, so those
    /// that differ from `before` are filed again.
    pub(super) fn file_ended_games(&mut self, id: &RoomId, before: Option<&Room>) {
        let Some(open) = self.rooms.get_mut(id) else { return };
        let online = &mut open.online;
        let Some(room) = online.room().filter(|room| room.has_guest()) else { return };
        let is_by_links = online.is_by_links();
        let same = before.map_or(online.filed, |before| {
            let pairs = before.tables().zip(room.tables());
            pairs.take_while(|(old, new)| old.game().moves() == new.game().moves()).count()
        });
        let tables = room.tables().enumerate().skip(online.filed.min(same));
        let ended = tables.filter(|(_, table)| table.winner().is_some());
        let games: Vec<_> = ended
            .map(|(index, table)| (index >= online.filed, online.ended_game(id, room, index, table)))
            .collect();
        online.filed = room.game_index() + usize::from(room.table().winner().is_some());
        for (is_new, game) in games {
            if is_new {
                self.note_finished_game(&game.info);
            }
            self.file_game(game.clone());
            if is_by_links {
                self.load_then(&game.info.id.clone(), Then::Correct(game.into()));
            }
        }
    }

    fn file_game(&mut self, mut game: LibraryGame) {
        game.describe(|info, seat| (self.name_for_records)(&info.label(seat, &self.progress)));
        self.send(Job::SaveGameIfNew(Snapshot { game: game.into(), taken_at: Duration::ZERO }));
        self.is_index_stale = true;
    }

    /// Gives a game that was filed with another ending its true one. Its notes stay.
    pub(super) fn correct(&mut self, id: &GameId, mut truth: LibraryGame) {
        let Ok((game, history)) = self.game_mut(id) else { return };
        if game.kinship(&truth) != Kinship::Parted {
            return;
        }
        if game.has_notes() {
            truth.merge(game);
        }
        *game = truth;
        *history = Default::default();
        self.describe(id);
        self.save(id);
        self.events.push(LibraryEvent::Replaced(id.clone()));
    }
}

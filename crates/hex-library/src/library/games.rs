//! Which games are in memory: loading, saving, closing and deleting them.

use std::sync::Arc;

use hex_core::Tree;

use super::{CommandError, Library};
use crate::game::{EditHistory, Kinship};
use crate::progress::{GameStatus, ProgressChange};
use crate::workers::{Job, LoadedGame, Request, Snapshot};
use crate::{GameId, GameKey, LibraryEvent, LibraryGame, ProfileId};

/// So many of the games that were loaded last, and of the unfinished ones, stay open though nothing shows them.
const RECENT_GAMES: usize = 8;

pub(super) struct OpenGame {
    /// The save worker shares it until it has been written.
    pub game: Arc<LibraryGame>,
    pub history: EditHistory,
    /// The library's revision at the game's last change.
    pub revision: u64,
    /// An empty analysis board is stored only once something has been done on it.
    pub is_stored: bool,
    /// Whether this run began it, so that no other instance is likely to be playing it.
    pub is_begun_here: bool,
}

pub(super) struct AfterLoad {
    /// The game's revision when it was asked for, if it was open.
    revision: Option<u64>,
    then: Then,
}

pub(super) enum Then {
    Tell,
    MakeCurrent,
    RefreshStatus,
    /// Carries the help that was taken in the loaded game over to this copy of it.
    InformCopy(GameId),
    Merge(Box<LibraryGame>),
    /// Gives it the ending that this has.
    Correct(Box<LibraryGame>),
    /// Plays the moves by which this link goes on.
    Continue(Box<Tree>),
}

/// What a deletion took away beside the file.
pub(super) struct Deletion {
    id: GameId,
    was_current: bool,
    /// Its owner, if it was among the unfinished games.
    unfinished_of: Option<ProfileId>,
    is_being_undone: bool,
}

impl Library {
    /// None unless it has been begun or loaded, and is still open.
    pub fn game(&self, key: &GameKey) -> Option<&LibraryGame> {
        match key {
            GameKey::Stored(id) => self.stored_game(id),
            GameKey::Room(id) => self.rooms.get(id)?.latest.as_ref().map(|(_, game)| game),
        }
    }

    pub fn stored_game(&self, id: &GameId) -> Option<&LibraryGame> {
        Some(&self.games.get(id)?.game)
    }

    /// A number that changes whenever the game does.
    pub fn revision(&self, id: &GameId) -> Option<u64> {
        Some(self.games.get(id)?.revision)
    }

    /// Whether a later run would find it.
    pub fn is_stored(&self, id: &GameId) -> bool {
        self.games.get(id).is_none_or(|open| open.is_stored)
    }

    /// Reads a game, or what another instance has added to an open one. [`LibraryEvent::Loaded`] follows.
    pub fn load(&mut self, id: &GameId) {
        if self.is_stored(id) {
            self.load_then(id, Then::Tell);
        } else {
            self.events.push(LibraryEvent::Loaded(id.clone(), true));
        }
    }

    pub(super) fn load_then(&mut self, id: &GameId, then: Then) {
        self.loading.push_back(AfterLoad { revision: self.revision(id), then });
        self.request(Request::Load(id.clone()));
    }

    /// Frees the games that nothing shows. Their changes are with the save worker already.
    pub fn close_unused(&mut self, is_used: impl Fn(&GameId) -> bool) {
        let unfinished: Vec<_> = self.progress.unfinished().take(RECENT_GAMES).collect();
        let is_kept = |id: &GameId| {
            self.current.as_ref() == Some(id) || self.recent.contains(id) || unfinished.contains(&id)
        };
        self.games.retain(|id, _| is_kept(id) || is_used(id));
    }

    pub(super) fn take_loaded(&mut self, id: GameId, loaded: Option<LoadedGame>) {
        let Some(AfterLoad { revision, then }) = self.loading.pop_front() else { return };
        // It may have been deleted since it was asked for.
        let is_deleted = self.deleting.iter().any(|deletion| deletion.id == id && !deletion.is_being_undone);
        let loaded = if is_deleted { None } else { loaded };
        let is_loaded = loaded.is_some();
        if let Some(loaded) = loaded {
            match self.revision(&id) {
                None => self.adopt(loaded),
                // One that has changed here too goes on as a copy, once it is saved.
                now if loaded.is_changed_elsewhere && now == revision => {
                    self.adopt(loaded);
                    self.events.push(LibraryEvent::Replaced(id.clone()));
                }
                Some(_) => self.note_recent(&id),
            }
        }
        match then {
            Then::Tell => self.events.push(LibraryEvent::Loaded(id, is_loaded)),
            Then::MakeCurrent if is_loaded && self.current.is_none() => self.current = Some(id),
            Then::MakeCurrent => {}
            Then::RefreshStatus => self.refresh_status(&id),
            Then::InformCopy(copy) => {
                self.refresh_status(&id);
                if self.stored_game(&id).is_some_and(|original| original.info.merit.had_help) {
                    self.note_help(&copy);
                }
            }
            Then::Merge(other) => self.merge(&id, *other),
            Then::Correct(truth) => self.correct(&id, *truth),
            Then::Continue(link) => self.continue_by_link(id, &link),
        }
    }

    pub(super) fn adopt(&mut self, LoadedGame { game, version, .. }: LoadedGame) {
        let id = self.insert(Arc::unwrap_or_clone(game));
        self.send(Job::Track(id, version));
    }

    pub(super) fn insert(&mut self, game: LibraryGame) -> GameId {
        let id = game.info.id.clone();
        self.revision += 1;
        let open = OpenGame {
            game: game.into(),
            history: EditHistory::default(),
            revision: self.revision,
            is_stored: true,
            is_begun_here: false,
        };
        self.games.insert(id.clone(), open);
        self.note_recent(&id);
        id
    }

    fn note_recent(&mut self, id: &GameId) {
        self.recent.retain(|other| other != id);
        self.recent.push_back(id.clone());
        if self.recent.len() > RECENT_GAMES {
            self.recent.pop_front();
        }
    }

    /// A game to change, with its history of edits. [`Library::save`] must follow the change.
    pub(super) fn game_mut(
        &mut self,
        id: &GameId,
    ) -> Result<(&mut LibraryGame, &mut EditHistory), CommandError> {
        let open = self.games.get_mut(id).ok_or(CommandError::NotOpen)?;
        Ok((Arc::make_mut(&mut open.game), &mut open.history))
    }

    /// Notes that a game has changed, and starts writing it.
    pub(super) fn save(&mut self, id: &GameId) {
        let Some(open) = self.games.get_mut(id) else { return };
        self.revision += 1;
        open.revision = self.revision;
        open.is_stored = true;
        let snapshot = Snapshot { game: open.game.clone(), taken_at: self.now };
        self.send(Job::SaveGame(snapshot));
        self.last_save = self.now;
        self.is_index_stale = true;
    }

    /// Takes in more of a game, from a backup or an export.
    fn merge(&mut self, id: &GameId, mut other: LibraryGame) {
        let kinship = self.stored_game(id).map_or(Kinship::Parted, |game| game.kinship(&other));
        if kinship == Kinship::Parted {
            // The game here has gone another way, or has gone, since the import looked at it.
            other.info.id = id.fresh_copy();
            let copy = self.insert(other);
            self.refresh_status(&copy);
            self.save(&copy);
            return;
        }
        let Ok((game, history)) = self.game_mut(id) else { return };
        let names = game.names();
        if !game.merge(&other) {
            return;
        }
        *history = EditHistory::default();
        if game.is_described() && game.names() != names || kinship == Kinship::Ahead {
            self.describe(id);
        }
        if kinship == Kinship::Ahead {
            self.refresh_status(id);
            self.events.push(LibraryEvent::Replaced(id.clone()));
        }
        self.save(id);
    }

    pub(super) fn rename(&mut self, from: GameId, to: GameId) {
        if let Some(mut open) = self.games.remove(&from) {
            Arc::make_mut(&mut open.game).info.id = to.clone();
            self.games.insert(to.clone(), open);
            self.note_recent(&to);
        }
        if self.current.as_ref() == Some(&from) {
            self.make_current(&to);
        }
        // The changes that led to the copy were noted under the original's id.
        self.load_then(&from, Then::InformCopy(to.clone()));
        self.events.push(LibraryEvent::Copied { from, to });
    }

    /// Its result, if it has one, stays with its owner.
    pub fn delete(&mut self, id: &GameId) {
        let was_current = self.current.take_if(|current| current == id).is_some();
        let unfinished_of = self.progress.unfinished.get(id).copied();
        self.deleting.push_back(Deletion {
            id: id.clone(),
            was_current,
            unfinished_of,
            is_being_undone: false,
        });
        self.games.remove(id);
        self.change_progress(ProgressChange::ForgetGame(id.clone()));
        self.request(Request::Delete(id.clone()));
    }

    pub const fn may_undo_delete(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Brings back the game that was deleted last, and all that led to it.
    pub fn undo_delete(&mut self) {
        if let Some(deletion) = self.deleted.pop() {
            self.deleting.push_back(Deletion { is_being_undone: true, ..deletion });
            self.request(Request::UndoDelete);
        }
    }

    pub(super) fn confirm_delete(&mut self, is_gone: bool) {
        let Some(deletion) = self.deleting.pop_front() else { return };
        if is_gone {
            self.deleted.push(deletion);
        } else {
            self.list_again(deletion);
        }
        self.list();
    }

    pub(super) fn confirm_undo_delete(&mut self, back_as: Option<GameId>) {
        let Some(deletion) = self.deleting.pop_front() else { return };
        match back_as {
            Some(id) => self.list_again(Deletion { id, ..deletion }),
            None => self.deleted.push(deletion),
        }
        self.list();
    }

    fn list_again(&mut self, Deletion { id, was_current, unfinished_of, .. }: Deletion) {
        if let Some(owner) = unfinished_of {
            let status = GameStatus { id: id.clone(), owner, earlier: vec![], is_unfinished: true };
            self.change_progress(ProgressChange::Game(status));
            self.load_then(&id, Then::RefreshStatus);
        }
        if was_current && self.current.is_none() {
            self.change_progress(ProgressChange::CurrentGame(Some(id.clone())));
            self.load_then(&id, Then::MakeCurrent);
        }
    }
}

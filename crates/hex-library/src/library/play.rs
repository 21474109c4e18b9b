//! Beginning games, and playing them.

use std::sync::Arc;
use std::time::Duration;

use hex_core::Tree;
use hex_online::RoomAction;
use hex_progress::ProfileChange;
use hex_table::{Action, Refusal, Seat};

use super::{CommandError, Library};
use crate::game::EditHistory;
use crate::progress::ProgressChange;
use crate::workers::Request;
use crate::{GameId, GameKey, LibraryEvent, LibraryGame, PlayerLabel};

/// A running clock is saved this long after the last save, so that a kill gives little time back.
const CLOCK_SAVE: Duration = Duration::from_millis(750);

impl Library {
    /// The game that Continue leads to.
    pub fn current_game(&self) -> Option<&LibraryGame> {
        self.stored_game(self.current.as_ref()?)
    }

    /// Makes a new game the current one. A new match belongs to the profile in use.
    pub fn begin(&mut self, mut game: LibraryGame) -> GameId {
        if game.info.earlier.is_empty() {
            game.info.owner = self.progress.active;
        }
        // On a device that lacks a seated profile, its name still stands in the game.
        for player in &mut game.info.players.0 {
            if let Some(PlayerLabel::Named(name)) = player.profile.and_then(|id| self.progress.label(id)) {
                player.name = name;
            }
        }
        self.discard_untouched();
        let id = self.insert(game);
        if let Some(open) = self.games.get_mut(&id) {
            open.is_begun_here = true;
        }
        self.save_play(&id);
        id
    }

    /// Stepping through board sizes must not leave a file for each.
    fn discard_untouched(&mut self) {
        let Some(open) = self.current.as_ref().and_then(|id| self.games.get(id)) else { return };
        let game = &open.game;
        let is_empty = game.table().is_untouched() && game.info.earlier.is_empty() && !game.has_notes();
        if open.is_begun_here && is_empty && game.table().on_turn().is_some() {
            let id = game.info.id.clone();
            self.games.remove(&id);
            self.current = None;
            self.request(Request::Discard(id));
        }
    }

    /// Makes an open game the current one. A match that was abandoned goes on.
    pub fn resume(&mut self, id: &GameId) -> Result<(), CommandError> {
        let (game, _) = self.game_mut(id)?;
        if game.table().state().abandoned {
            game.reopen();
            self.save_play(id);
        } else {
            self.make_current(id);
        }
        Ok(())
    }

    /// Does something at a game's table, in a seat's name. [`LibraryEvent::Played`] tells what came of it.
    pub fn play(
        &mut self,
        key: &GameKey,
        seat: Seat,
        action: Action,
        now: Duration,
    ) -> Result<(), CommandError> {
        self.now = self.now.max(now);
        match (key, action) {
            (GameKey::Stored(id), _) => self.play_here(id, seat, action, now),
            (GameKey::Room(id), Action::Play(mv)) => self.act_in_room(id, RoomAction::Play(mv)),
            (GameKey::Room(_), _) => Err(Refusal::NeedsConsent.into()),
        }
    }

    fn play_here(
        &mut self,
        id: &GameId,
        seat: Seat,
        action: Action,
        now: Duration,
    ) -> Result<(), CommandError> {
        let (game, history) = self.game_mut(id)?;
        let was_final = game.table().is_final();
        let event = game.apply(seat, action, now)?;
        if event.action.changes_the_game() {
            *history = EditHistory::default();
        }
        // A game that is given up at once has not been played.
        let is_played_out = event.result.is_some() && game.move_count() >= game.record().size().width();
        let finished = (is_played_out && !was_final).then(|| game.info.clone());
        // This is the only place where a result is written.
        if !was_final && let Some(result) = game.to_result() {
            let change = ProfileChange::EndedGame(id.original().into(), result);
            let owner = game.info.owner;
            self.record_for(owner, change);
        }
        if let Some(info) = finished {
            self.note_finished_game(&info);
        }
        match event.action {
            Action::Hold(_) => {}
            Action::Pause(_) => self.save(id),
            _ => self.save_play(id),
        }
        self.events.push(LibraryEvent::Played(GameKey::Stored(id.clone()), event));
        Ok(())
    }

    pub(super) fn continue_by_link(&mut self, id: GameId, link: &Tree) {
        let Some(further) = self.stored_game(&id).and_then(|game| game.continuation_in(link)) else { return };
        for (color, mv) in further {
            let Some(seat) = self.stored_game(&id).map(|game| game.table().seat_of(color)) else { return };
            self.play_here(&id, seat, Action::Pause(false), self.now).ok();
            self.play_here(&id, seat, Action::Play(mv), self.now).ok();
        }
        self.events.push(LibraryEvent::Continued(id));
    }

    pub fn set_coach(&mut self, id: &GameId, is_on: bool) -> Result<(), CommandError> {
        self.game_mut(id)?.0.info.coach = is_on;
        self.save(id);
        Ok(())
    }

    /// Notes that the engine's opinion of a game has been shown. Once it has ended, that costs nothing.
    pub fn note_help(&mut self, id: &GameId) {
        if let Some(open) = self.games.get_mut(id)
            && open.game.help_costs_a_star()
        {
            Arc::make_mut(&mut open.game).info.merit.had_help = true;
            self.save(id);
        }
    }

    /// Saves a game that has been played in, and makes it the current one unless it was abandoned.
    fn save_play(&mut self, id: &GameId) {
        self.describe(id);
        self.save(id);
        self.make_current(id);
    }

    pub(super) fn make_current(&mut self, id: &GameId) {
        if let Some(old) = self.current.clone()
            && old != *id
            && self.stored_game(&old).is_some_and(|game| game.table().clock_runs())
        {
            self.play_here(&old, Seat::One, Action::Pause(true), self.now).ok();
        }
        let goes_on = self.stored_game(id).is_some_and(|game| !game.table().state().abandoned);
        self.current = goes_on.then(|| id.clone());
        self.change_progress(ProgressChange::CurrentGame(self.current.clone()));
        self.note_status(id);
    }

    /// Puts the list of unfinished games right about a game that has changed elsewhere. Between the games
    /// of a match it stays as it is, since a later one may have begun.
    pub(super) fn refresh_status(&mut self, id: &GameId) {
        let Some(table) = self.stored_game(id).map(LibraryGame::table) else { return };
        if table.result().is_none() || !table.is_unfinished() {
            self.note_status(id);
        }
    }

    fn note_status(&mut self, id: &GameId) {
        if let Some(status) = self.stored_game(id).map(LibraryGame::status) {
            self.change_progress(ProgressChange::Game(status));
        }
    }

    pub(super) fn describe(&mut self, id: &GameId) {
        if let Some(open) = self.games.get_mut(id) {
            let name_of =
                |info: &crate::GameInfo, seat| (self.name_for_records)(&info.label(seat, &self.progress));
            Arc::make_mut(&mut open.game).describe(name_of);
        }
    }

    pub(super) fn save_running_clock(&mut self) {
        if self.short_jobs == 0
            && self.now >= self.last_save + CLOCK_SAVE
            && let Some(game) = self.current_game().filter(|game| game.table().clock_runs())
        {
            self.save(&game.info.id.clone());
        }
    }
}

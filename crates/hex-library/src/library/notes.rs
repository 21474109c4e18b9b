//! Studying a game: its variations, its notes and its review.

use std::collections::BTreeMap;

use hex_coach::{Judgement, Turn};
use hex_core::{NodeId, Size};
use hex_table::Seat;

use super::{CommandError, Library};
use crate::game::EditHistory;
use crate::{Edit, GameId, LibraryGame, Names, NewGame, Origin};

impl Library {
    /// An empty board. It is stored with its first edit.
    pub fn new_analysis(&mut self, size: Size, options: &NewGame) -> GameId {
        let mut game = LibraryGame::blank(size, options);
        game.info.owner = self.progress.active;
        let id = self.insert(game);
        if let Some(open) = self.games.get_mut(&id) {
            open.is_stored = false;
        }
        id
    }

    /// Edits the record at a node, and returns the node that this leads to.
    pub fn edit(&mut self, id: &GameId, node: NodeId, edit: Edit) -> Result<NodeId, CommandError> {
        let (game, history) = self.game_mut(id)?;
        let (reached, is_changed) = history.edit(game, node, edit)?;
        if is_changed {
            self.save(id);
        }
        Ok(reached)
    }

    pub fn may_undo_edit(&self, id: &GameId) -> bool {
        self.games.get(id).is_some_and(|open| open.history.may_undo())
    }

    pub fn may_redo_edit(&self, id: &GameId) -> bool {
        self.games.get(id).is_some_and(|open| open.history.may_redo())
    }

    /// Returns the node at which the edit was made.
    pub fn undo_edit(&mut self, id: &GameId) -> Option<NodeId> {
        let (game, history) = self.game_mut(id).ok()?;
        let node = history.undo(game)?;
        self.save(id);
        Some(node)
    }

    /// Returns the node that the edit led to.
    pub fn redo_edit(&mut self, id: &GameId) -> Option<NodeId> {
        let (game, history) = self.game_mut(id).ok()?;
        let node = history.redo(game)?;
        self.save(id);
        Some(node)
    }

    /// Puts the edits so far out of Undo's reach.
    pub fn forget_edits(&mut self, id: &GameId) {
        if let Some(open) = self.games.get_mut(id) {
            open.history = EditHistory::default();
        }
    }

    /// Keeps what a review of `turns` has found, by the moves' places among them.
    pub fn store_review(
        &mut self,
        id: &GameId,
        turns: &[Turn],
        judgements: &BTreeMap<usize, Judgement>,
    ) -> Result<(), CommandError> {
        self.game_mut(id)?.0.store_review(turns, judgements);
        self.save(id);
        Ok(())
    }

    /// Keeps what the coach has said of a game's latest move, for its review to say the same.
    pub fn store_coachs_judgement(
        &mut self,
        id: &GameId,
        turn: &Turn,
        judgement: &Judgement,
    ) -> Result<(), CommandError> {
        self.game_mut(id)?.0.store_coachs_judgement(turn, judgement);
        self.save(id);
        Ok(())
    }

    /// Names a game, and those of its players that [may be named](LibraryGame::may_name).
    pub fn name_game(&mut self, id: &GameId, names: &Names) -> Result<(), CommandError> {
        let info = &self.stored_game(id).ok_or(CommandError::NotOpen)?.info;
        let own_seat = info.own_seat(&self.progress).filter(|_| self.progress.is_active(info.owner));
        let (game, _) = self.game_mut(id)?;
        if !game.name(names) {
            return Ok(());
        }
        // The owner may have been known by the name that has just gone.
        if let Origin::Imported { owners_seat: unsaid @ None, .. } = &mut game.info.origin {
            *unsaid = own_seat.map(Some);
        }
        if game.is_described() {
            self.describe(id);
        }
        self.save(id);
        Ok(())
    }

    /// Says where the profile in use sits in an imported game, if anywhere. Another profile's game stays as it is.
    pub fn claim_seat(&mut self, id: &GameId, seat: Option<Seat>) -> Result<(), CommandError> {
        let owner = self.progress.active;
        let game = self.stored_game(id).ok_or(CommandError::NotOpen)?;
        if game.info.is_anothers(&self.progress) {
            return Ok(());
        }
        let (game, _) = self.game_mut(id)?;
        if let Origin::Imported { owners_seat, .. } = &mut game.info.origin {
            *owners_seat = Some(seat);
            game.info.owner = owner;
            self.save(id);
        }
        Ok(())
    }
}

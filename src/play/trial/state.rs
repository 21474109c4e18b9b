//! The moves that are being tried, on top of those that were played.

use bevy::prelude::*;
use hex_core::{CellMap, Game, Move};
use hex_online::RoomId;

#[derive(Component)]
pub struct TrialBoard {
    pub room: RoomId,
    game: Game,
    /// How many of its moves are the real game's.
    played: usize,
}

impl TrialBoard {
    pub fn new(room: RoomId, real: &Game) -> Self {
        // Its record has none of the moves that were taken back, which Redo would find.
        let game = Game::resume(real.record(), real.rules()).expect("its moves have been played");
        Self { room, game, played: real.moves().len() }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn line(&self) -> Vec<Move> {
        self.game.moves()[self.played..].iter().map(|&(_, mv)| mv).collect()
    }

    /// Each of these says whether it could be done.
    pub fn play(&mut self, mv: Move) -> bool {
        self.game.play(mv).is_ok()
    }

    pub fn undo(&mut self) -> bool {
        self.game.moves().len() > self.played && self.game.undo().is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.game.redo().is_some()
    }

    pub fn set_line(&mut self, line: &[Move]) {
        self.game.seek(self.played);
        for &mv in line {
            self.play(mv);
        }
    }

    /// Goes on from the real game's position, with the rest of the line if the game has followed it. Says
    /// whether the game had changed.
    pub fn follow(&mut self, real: &Game) -> bool {
        if self.game.moves()[..self.played] == *real.moves() {
            return false;
        }
        if real.moves().len() > self.played && self.game.moves().starts_with(real.moves()) {
            self.played = real.moves().len();
        } else {
            *self = Self::new(self.room.clone(), real);
        }
        true
    }

    /// Only the stones that are tried have numbers, which sets them apart from the real ones.
    pub fn numbers(&self) -> CellMap<u16> {
        let mut numbers = self.game.tree().move_numbers(self.game.cursor());
        for cell in self.game.position().size().cells().iter() {
            numbers[cell] = numbers[cell].saturating_sub(self.played as u16);
        }
        numbers
    }
}

//! A session, and the questions that the rest of the game asks of it.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::Component;
use hex_coach::{Moment, Turn};
use hex_core::{Color, Game, Move, Size, Swap};
use hex_engine::Question;

use super::{Seat, Table, handicap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The game in progress; the only kind that is saved.
    Play,
    /// An earlier game of the match, to step through.
    Look,
    /// The game that replays itself on the first screen.
    Demo,
}

/// Names one state of one session, and never any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(u64);

impl Stamp {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Component)]
pub struct Session {
    pub purpose: Purpose,
    pub table: Table,
    game: Game,
    stamp: Stamp,
    /// The move that waits for confirmation.
    pub pending: Option<Move>,
    /// How many steps of a hint have been asked for.
    pub hint_steps: u8,
    /// The last move, if a person has just made it and has not yet stood by it.
    pub fresh_turn: Option<Turn>,
    pub is_paused: bool,
    /// Whether this is a newcomer's first game.
    pub is_guided: bool,
}

impl Session {
    pub fn new(purpose: Purpose, table: Table, game: Game) -> Self {
        Self {
            purpose,
            table,
            game,
            stamp: Stamp::fresh(),
            pending: None,
            hint_steps: 0,
            fresh_turn: None,
            is_paused: false,
            is_guided: false,
        }
    }

    pub(super) fn begin(table: Table, size: Size) -> Self {
        let game = handicap::game(size, table.rules, table.handicap);
        Self::new(Purpose::Play, table, game)
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The only way to change the game, so that nothing about the old position outlives it.
    pub(super) fn change(&mut self) -> &mut Game {
        (self.stamp, self.pending, self.hint_steps, self.fresh_turn) = (Stamp::fresh(), None, 0, None);
        self.table.thinking = std::time::Duration::ZERO;
        &mut self.game
    }

    /// Takes over the notes that a study has added to this very game.
    pub fn adopt(&mut self, studied: Self) {
        if studied.game.moves() != self.game.moves() {
            self.change();
        }
        (self.game, self.table) = (studied.game, studied.table);
    }

    pub fn moment(&self) -> Moment {
        let mut moment = Moment::new(Question::in_game(&self.game), None);
        moment.recent =
            self.game.moves().iter().rev().map_while(|(_, mv)| mv.cell()).take(Moment::REMEMBERED).collect();
        moment
    }

    pub const fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        self.table.seat_with(color, self.game.sides_swapped())
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        self.table.color_of(seat, self.game.sides_swapped())
    }

    /// The seat that is to move in a game that is being played.
    pub fn on_turn(&self) -> Option<Seat> {
        let live = self.purpose == Purpose::Play && self.game.outcome().is_none();
        live.then(|| self.seat_of(self.game.position().to_move()))
    }

    pub fn awaits_person(&self) -> bool {
        !self.is_paused && self.on_turn().is_some_and(|seat| self.table.is_person(seat))
    }

    /// Every move, played or undone, with the seat that made it.
    pub fn history(&self) -> impl Iterator<Item = (Seat, Color, Move)> {
        let mut swapped = false;
        self.game.moves().iter().copied().chain(self.game.undone()).map(move |(color, mv)| {
            let seat = self.table.seat_with(color, swapped);
            swapped ^= mv == Move::Swap(Swap::Sides);
            (seat, color, mv)
        })
    }

    /// Whether no person has moved yet, so that replacing the game loses nothing.
    pub(super) fn is_untouched(&self) -> bool {
        self.game.undoable() == self.game.moves().len()
            && !self.history().any(|(seat, ..)| self.table.is_person(seat) || self.table.is_watched())
    }

    /// Whether the game or its match has been begun, and is worth coming back to.
    pub fn is_unfinished(&self) -> bool {
        let begun = !self.is_untouched() || !self.table.earlier.is_empty();
        begun && self.match_winner().is_none() && !self.table.abandoned
    }

    pub fn winner(&self) -> Option<Seat> {
        self.game.outcome().map(|outcome| self.seat_of(outcome.winner))
    }

    pub fn computer_resigned(&self) -> bool {
        matches!(self.game.moves(), [.., (color, Move::Resign)] if !self.table.is_person(self.seat_of(*color)))
    }

    pub fn score(&self, seat: Seat) -> usize {
        let winners = self.table.earlier.iter().map(|(_, winner)| *winner).chain(self.winner());
        winners.filter(|&winner| winner == seat).count()
    }

    pub fn match_winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.score(seat) > usize::from(self.table.best_of / 2))
    }

    /// The move counts at which undo and redo may come to rest: never where the computer would
    /// answer at once, and so wipe out the moves to redo.
    fn stops(&self) -> Vec<usize> {
        if self.table.strict && self.purpose == Purpose::Play {
            return vec![];
        }
        let rests = |seat| self.purpose != Purpose::Play || self.table.is_person(seat);
        let earliest = self.game.moves().len() - self.game.undoable();
        let before_each = self.history().map(|(seat, ..)| rests(seat)).chain([true]);
        before_each.enumerate().skip(earliest).filter(|(_, rests)| *rests).map(|(count, _)| count).collect()
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.stops().into_iter().rfind(|&count| count < self.game.moves().len())
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.jump_target(self.game.moves().len() + 1)
    }

    pub fn jump_target(&self, moves: usize) -> Option<usize> {
        self.stops().into_iter().find(|&count| count >= moves)
    }

    pub fn may_hint(&self) -> bool {
        self.awaits_person() && !self.table.strict
    }

    pub fn has_coach(&self) -> bool {
        self.table.coach && !self.table.strict && self.purpose == Purpose::Play
    }

    pub fn may_pause(&self) -> bool {
        self.on_turn().is_some() && (self.table.clock.is_some() || self.table.is_watched())
    }
}

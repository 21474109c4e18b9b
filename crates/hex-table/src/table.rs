//! A table, and the questions that can be asked of it.

use std::collections::BTreeMap;
use std::time::Duration;

use hex_core::{Color, Game, Move, Size, Swap};

use crate::{Event, Occupant, Seat, Seating, Terms};

/// What a table needs, beside its moves, in order to go on another day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableState {
    /// The winners of the match's earlier games.
    pub winners: Vec<Seat>,
    /// With a clock, the milliseconds that each move took, the undone ones too.
    pub times: Vec<u32>,
    /// With a clock, the time that the mover had taken when it last stopped.
    pub thinking: Duration,
    /// With a clock, the same for each position that Undo has left, by its number of moves. Redo
    /// brings it back.
    pub thinking_at_undo: BTreeMap<usize, Duration>,
    /// Whether the computer has been asked not to resign.
    pub played_out: bool,
    pub abandoned: bool,
}

/// A game with its seats, its clocks and its match.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) terms: Terms,
    pub(crate) seating: Seating,
    /// The moves on the board, and those that Redo would bring back.
    pub(crate) game: Game,
    /// A game with the computer, as it first ended.
    pub(crate) first_ending: Option<Game>,
    pub(crate) state: TableState,
    /// When the mover's clock last started, if it is running.
    pub(crate) running_since: Option<Duration>,
    pub(crate) is_paused: bool,
    pub(crate) is_held: bool,
    is_browsed: bool,
    pub(crate) events: Vec<Event>,
}

impl Table {
    /// The first game of a match, whose clock starts at `now`.
    pub fn new(size: Size, terms: Terms, seating: Seating, now: Duration) -> Self {
        let mut table = Self::resume(terms.first_position(size), terms, seating, TableState::default());
        table.is_paused = false;
        table.start_clock(now);
        table
    }

    /// A game that was begun before. With a clock it is paused, until the players are ready.
    pub fn resume(game: Game, terms: Terms, seating: Seating, state: TableState) -> Self {
        let is_paused = terms.clock.is_some() && game.outcome().is_none();
        let mut table = Self {
            terms,
            seating,
            game,
            first_ending: None,
            state,
            running_since: None,
            is_paused,
            is_held: false,
            is_browsed: false,
            events: vec![],
        };
        table.keep_first_ending();
        table
    }

    /// Puts a final game's practice back on the board.
    pub fn resume_practice(&mut self, practice: Game) {
        if self.is_final() {
            self.game = practice;
        }
    }

    /// A copy for another device, as it stands at `now`. Its clock goes on from `runs_from`, by that
    /// device's time, or stands still.
    pub fn seen_from(&self, occupants: [Occupant; 2], now: Duration, runs_from: Option<Duration>) -> Self {
        let mut table = self.clone();
        table.seating.occupants = occupants;
        table.state.thinking = self.thinking(now);
        table.running_since = if self.clock_runs() { runs_from } else { None };
        table
    }

    /// Takes up an abandoned match. It has been open to review meanwhile, so it is strict no longer.
    pub const fn reopen(&mut self) {
        if self.state.abandoned {
            self.state.abandoned = false;
            self.terms.strict = false;
        }
    }

    /// A copy to step through, in which every position can be reached and nobody is on turn.
    pub fn for_browsing(&self) -> Self {
        let seating = Seating { occupants: [Occupant::Local; 2], ..self.seating };
        let terms = Terms { strict: false, ..self.terms };
        let state = TableState { abandoned: false, ..self.state.clone() };
        Self { is_browsed: true, ..Self::resume(self.played().clone(), terms, seating, state) }
    }

    pub const fn terms(&self) -> &Terms {
        &self.terms
    }

    pub const fn seating(&self) -> &Seating {
        &self.seating
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn state(&self) -> &TableState {
        &self.state
    }

    /// The events after the one with this number.
    pub fn events_since(&self, number: usize) -> &[Event] {
        self.events.get(number..).unwrap_or_default()
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        self.seating.seat_with(color, self.game.sides_swapped())
    }

    pub fn color_of(&self, seat: Seat) -> Color {
        self.seating.color_of(seat, self.game.sides_swapped())
    }

    /// The seat that is to move, unless the game has ended.
    pub fn on_turn(&self) -> Option<Seat> {
        let is_live = self.game.outcome().is_none() && !self.state.abandoned && !self.is_browsed;
        is_live.then(|| self.seat_of(self.game.position().to_move()))
    }

    /// Whose move is awaited; nobody's in a pause.
    pub fn awaited(&self) -> Option<Occupant> {
        if self.is_paused {
            return None;
        }
        Some(self.seating.occupant(self.on_turn()?))
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused && self.on_turn().is_some()
    }

    pub const fn is_held(&self) -> bool {
        self.is_held
    }

    pub fn is_watched(&self) -> bool {
        self.seating.occupants == [Occupant::Computer; 2]
    }

    /// Whether the coach and the engine are to keep silent about this game.
    pub fn forbids_help(&self) -> bool {
        (self.terms.strict || self.is_remote()) && self.on_turn().is_some() && !self.is_final()
    }

    pub fn is_remote(&self) -> bool {
        self.seating.occupants.contains(&Occupant::Remote)
    }

    pub(crate) fn is_computer(&self, seat: Seat) -> bool {
        self.seating.occupant(seat) == Occupant::Computer
    }

    /// Every move, played or undone, with the seat that made it.
    pub fn history(&self) -> impl Iterator<Item = (Seat, Color, Move)> {
        let mut swapped = false;
        self.game.moves().iter().copied().chain(self.game.undone()).map(move |(color, mv)| {
            let seat = self.seating.seat_with(color, swapped);
            swapped ^= mv == Move::Swap(Swap::Sides);
            (seat, color, mv)
        })
    }

    /// Whether no person has moved yet, so that replacing the game loses nothing.
    pub fn is_untouched(&self) -> bool {
        !self.is_final()
            && self.game.undoable() == self.game.moves().len()
            && !self.history().any(|(seat, ..)| !self.is_computer(seat) || self.is_watched())
    }

    pub fn computer_resigned(&self) -> bool {
        matches!(self.game.moves(), [.., (color, Move::Resign)] if self.is_computer(self.seat_of(*color)))
    }

    /// The move counts that can be sought: none where the computer would answer at once, and so wipe
    /// out the moves to redo.
    pub(crate) fn stops(&self) -> impl Iterator<Item = usize> {
        let earliest = self.game.moves().len() - self.game.undoable();
        let is_stop = self.history().map(|(seat, ..)| !self.is_computer(seat)).chain([true]);
        let counts = is_stop.enumerate().skip(earliest);
        counts.filter(|&(_, is_stop)| is_stop && !self.terms.strict).map(|(count, _)| count)
    }

    pub fn undo_target(&self) -> Option<usize> {
        self.stops().take_while(|&count| count < self.game.moves().len()).last()
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.stop_from(self.game.moves().len() + 1)
    }

    /// The first move count from `moves` on that can be sought.
    pub fn stop_from(&self, moves: usize) -> Option<usize> {
        self.stops().find(|&count| count >= moves)
    }
}

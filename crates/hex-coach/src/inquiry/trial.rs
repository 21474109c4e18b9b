//! A player's attempt to make a connection, or to break it, against the solver.

use hex_core::{Cell, CellSet, Color, Move, MoveError, Position};
use hex_tactics::Answer;

use super::{Counter, Inquiry, Reading};

/// How a [`Trial`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialStanding {
    /// The player has not moved yet.
    Fresh,
    /// The solver has yet to answer.
    Waiting,
    /// The connection is safe against every attack.
    Holds,
    /// It is cut against every defence.
    Broken,
    /// The solver's time ran out.
    Unknown,
    /// Stones join its ends, which ends the trial.
    Joined,
    /// Stones part them, which ends it too.
    WalledOff,
}

/// The player moves first, and the solver answers each stone. No record is changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    start: Inquiry,
    /// The cells that the connection needed at the start, if it was proven.
    region: Option<CellSet>,
    /// Each of the player's stones, and the solver's answer once it has come.
    exchanges: Vec<(Cell, Option<Counter>)>,
}

impl Trial {
    /// `player` is the group's owner, to make the connection, or the opponent, to break it.
    pub fn new(inquiry: Inquiry, reading: &Reading, player: Color) -> Self {
        let is_proven = reading.answer == Some(Answer::Connected) || reading.makes.is_some();
        let region = reading.carrier | reading.makes.into_iter().collect();
        let start = Inquiry { position: inquiry.position.with_turn(player), ..inquiry };
        Self { start, region: is_proven.then_some(region), exchanges: vec![] }
    }

    /// The player's colour.
    pub const fn player(&self) -> Color {
        self.start.position.to_move()
    }

    /// Whether the player wants to make the connection.
    pub fn is_making(&self) -> bool {
        self.player() == self.start.owner()
    }

    /// The stones that have been played, in order.
    pub fn stones(&self) -> Vec<(Cell, Color)> {
        let mut stones = vec![];
        for (cell, counter) in &self.exchanges {
            stones.push((*cell, self.player()));
            stones.extend(counter.and_then(|it| it.cell).map(|cell| (cell, self.player().opponent())));
        }
        stones
    }

    /// The board with those stones on it.
    pub fn position(&self) -> Position {
        let mut setup = hex_core::Setup::default();
        for (cell, color) in self.stones() {
            setup.stones[color].insert(cell);
        }
        let mut position = self.start.position;
        position.set_up(&setup).expect("each stone was played on an empty cell");
        position
    }

    fn inquiry(&self) -> Inquiry {
        Inquiry { position: self.position(), ..self.start }
    }

    /// The solver's answer to the latest stone.
    pub fn counter(&self) -> Option<Counter> {
        self.exchanges.last()?.1
    }

    /// How it stands.
    pub fn standing(&self) -> TrialStanding {
        let inquiry = self.inquiry();
        match self.exchanges.last() {
            _ if inquiry.is_joined() => TrialStanding::Joined,
            _ if inquiry.is_walled_off() => TrialStanding::WalledOff,
            None => TrialStanding::Fresh,
            Some((_, None)) => TrialStanding::Waiting,
            Some((_, Some(counter))) => match counter.winner {
                Some(winner) if winner == inquiry.owner() => TrialStanding::Holds,
                Some(_) => TrialStanding::Broken,
                None => TrialStanding::Unknown,
            },
        }
    }

    /// Whether it is the player's turn.
    pub fn takes_a_move(&self) -> bool {
        !matches!(self.standing(), TrialStanding::Waiting | TrialStanding::Joined | TrialStanding::WalledOff)
    }

    /// Plays the player's stone.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        if !self.takes_a_move() {
            return Err(MoveError::GameOver);
        }
        self.position().play(self.player(), Move::Place(cell))?;
        self.exchanges.push((cell, None));
        Ok(())
    }

    /// What the solver has to answer, and the cells among which it should look first.
    pub fn open_question(&self) -> Option<(Inquiry, Option<CellSet>)> {
        if self.standing() != TrialStanding::Waiting {
            return None;
        }
        let owner = self.start.owner();
        let counters = self.exchanges.iter().rev().filter_map(|(_, counter)| *counter);
        let needed = counters.filter(|it| it.winner == Some(owner)).map(|it| it.carrier).next();
        let position = self.position().with_turn(self.player().opponent());
        Some((Inquiry { position, ..self.start }, needed.or(self.region)))
    }

    /// Takes the solver's answer to [`Trial::open_question`].
    pub fn answer(&mut self, counter: Counter) {
        if let Some((_, open @ None)) = self.exchanges.last_mut() {
            *open = Some(counter);
        }
    }

    /// Takes back the player's latest stone and its answer. Says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.exchanges.pop().is_some()
    }
}

//! A challenge in play: its moves, its end, and what to ask the engine.

use std::time::Duration;

use hex_coach::{Moment, Topic};
use hex_core::{Cell, CellSet, Color, Move, Position, Setup};
use hex_engine::{Budget, EvaluatorKind, Question};
use hex_tactics::Routes;
use serde::{Deserialize, Serialize};

use crate::{Challenge, Merit, Twist};

const HINT_TIME: Duration = Duration::from_secs(10);

/// How far a challenge has come, so that it can be opened at the same place again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChallengeState {
    id: String,
    moves: Vec<Cell>,
    merit: Merit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeEnd {
    Won,
    /// The rival's stones, with any walls, leave the player no way across.
    CutOff,
    /// The moves that are left would not do, even if the rival passed.
    OutOfMoves,
}

#[derive(Clone, Debug)]
pub struct ChallengeGame {
    pub challenge: &'static Challenge,
    /// The player's first, and then each side's in turn.
    moves: Vec<Cell>,
    pub merit: Merit,
}

impl Challenge {
    pub fn beginning(&self) -> ChallengeState {
        ChallengeState { id: self.id.clone(), ..ChallengeState::default() }
    }
}

impl ChallengeGame {
    /// None for an unknown challenge, or for moves that it does not allow.
    pub fn resume(state: &ChallengeState) -> Option<Self> {
        let mut game = Self { challenge: Challenge::called(&state.id)?, moves: vec![], merit: state.merit };
        state.moves.iter().all(|&cell| game.play(cell)).then_some(game)
    }

    pub fn state(&self) -> ChallengeState {
        ChallengeState { id: self.challenge.id.clone(), moves: self.moves.clone(), merit: self.merit }
    }

    /// The stones, without the walls.
    pub fn position(&self) -> Position {
        let mut position = self.challenge.start;
        for &cell in &self.moves {
            position.play(position.to_move(), Move::Place(cell)).expect("only free cells are played");
        }
        position
    }

    /// For the engine, a wall is a stone of the rival's. That is exact, since the only question is whether the player
    /// gets across: a chain of the rival's through a wall cuts the player off just as well.
    pub fn engine_position(&self) -> Position {
        let mut position = self.position();
        let mut setup = Setup::default();
        setup.stones[Color::White] = self.challenge.walls();
        position.set_up(&setup).expect("the walls are on the board");
        position
    }

    pub fn free_cells(&self) -> CellSet {
        self.position().empty_cells() - self.challenge.walls()
    }

    pub fn last(&self) -> Option<Cell> {
        self.moves.last().copied()
    }

    /// The player's, if there is a limit.
    pub fn moves_left(&self) -> Option<u8> {
        let Twist::Within(limit) = self.challenge.twist else { return None };
        Some(limit - self.moves.len().div_ceil(2) as u8)
    }

    /// The stones that the player would still need if the rival passed; none once cut off.
    pub fn stones_needed(&self) -> Option<usize> {
        Routes::of(&self.engine_position(), Color::Black).map(|routes| routes.length)
    }

    pub fn end(&self) -> Option<ChallengeEnd> {
        match self.stones_needed() {
            None => Some(ChallengeEnd::CutOff),
            Some(0) => Some(ChallengeEnd::Won),
            Some(needed) if self.moves_left().is_some_and(|left| needed > left.into()) => {
                Some(ChallengeEnd::OutOfMoves)
            }
            Some(_) => None,
        }
    }

    /// None once it has ended.
    pub fn to_move(&self) -> Option<Color> {
        self.end().is_none().then(|| self.position().to_move())
    }

    /// Puts down the mover's stone, and says whether that was allowed.
    pub fn play(&mut self, cell: Cell) -> bool {
        let is_allowed = self.end().is_none() && self.free_cells().contains(cell);
        if is_allowed {
            self.moves.push(cell);
        }
        is_allowed
    }

    pub fn may_undo(&self) -> bool {
        !self.moves.is_empty() && self.end() != Some(ChallengeEnd::Won)
    }

    /// Takes back the player's last move with its answer, which costs a star.
    pub fn undo(&mut self) {
        if self.may_undo() {
            self.moves.truncate((self.moves.len() - 1) / 2 * 2);
            self.merit.had_second_try = true;
        }
    }

    /// The proof of who wins from here, with the mover's best cell.
    pub fn proof_topic(&self) -> Topic {
        match self.moves_left() {
            Some(left) => Topic::SolveWithin(self.engine_position(), left),
            None => Topic::Solve(self.engine_position(), HINT_TIME),
        }
    }

    /// The rival plays as it always does. Against a limit it holds out as long as can be, or the limit would mean
    /// nothing.
    pub fn reply_topic(&self, seed: u64) -> Topic {
        if self.moves_left().is_some() {
            return self.proof_topic();
        }
        Topic::Rival {
            moment: Moment::new(Question::new(self.engine_position(), None), self.last()),
            budget: Budget::of(self.challenge.level),
            evaluator: EvaluatorKind::default(),
            seed: seed.wrapping_add(self.moves.len() as u64),
        }
    }
}

//! The levels, which play the games and then try the puzzles.

use hex_coach::{Moment, Puzzle};
use hex_core::{Cell, Move, Position, Size};
use hex_engine::{Budget, Decision, Engine, Level, Network, Prover, Question, Timer};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

/// With few, a grade is mostly luck.
const TRIES: u64 = 24;
/// A level solves a puzzle if it misses no more of the tries. Tunnel vision keeps level 2 from a larger share.
const MOST_MISSES: usize = 8;

pub struct Players {
    network: Network,
    pub rng: Xoshiro256PlusPlus,
}

impl Players {
    pub fn new(seed: u64) -> Self {
        Self { network: Network::built_in(), rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// One that counts its time, so that a seed finds the same puzzles on every machine.
    pub fn prover(&self) -> Prover {
        Prover::new(self.network.clone()).timer(Timer::counting())
    }

    /// What a search without the solver makes of a position. None in a finished game.
    pub fn estimate(&self, question: Question, simulations: u32) -> Option<Decision> {
        let budget =
            Budget { simulations: Some(simulations), without_solver: true, ..Budget::of(Level::TOP) };
        Engine::with_network(self.network.clone()).timer(Timer::counting()).decide(question, budget, 0).ok()
    }

    /// The mover's chance after `mv`, at first sight.
    pub fn chance_after(&self, question: Question, mv: Move) -> f32 {
        let theirs = question.after(mv).ok().and_then(|next| self.estimate(next, 1));
        theirs.map_or(1.0, |theirs| 1.0 - theirs.win_chance)
    }

    pub fn move_of(&self, level: Level, question: Question, seed: u64) -> Option<Move> {
        let mut engine = Engine::with_network(self.network.clone()).timer(Timer::counting());
        engine.decide(question, Budget::of(level), seed).ok().map(|decision| decision.mv)
    }

    /// A game from a random first stone, for as long as `choose` has a move. That is given a seed.
    pub fn play(
        &mut self,
        side: usize,
        choose: impl Fn(&Self, Question, u64) -> Option<Move>,
    ) -> anyhow::Result<Vec<Moment>> {
        let size = Size::square(side)?;
        let mut moments = vec![Moment::new(Question::new(Position::new(size), None), None)];
        let mut mv = size.cells().iter().choose(&mut self.rng).map(Move::Place);
        while let Some(next) = mv.and_then(|mv| moments.last()?.after(mv)) {
            let seed = self.rng.random();
            mv = choose(self, next.question, seed);
            moments.push(next);
        }
        Ok(moments)
    }

    /// Whether the level finds a winning move in most of its tries.
    pub fn solves(&self, level: Level, question: Question, mut wins: impl FnMut(Cell) -> bool) -> bool {
        let mut misses = (0..TRIES)
            .filter(|&seed| !self.move_of(level, question, seed).and_then(Move::cell).is_some_and(&mut wins));
        misses.nth(MOST_MISSES).is_none()
    }

    /// With the lowest level that solves it.
    pub fn graded(&self, mut puzzle: Puzzle) -> Puzzle {
        let question = puzzle.moment().question;
        let mut levels = (1..Level::TOP.number()).filter_map(|number| Level::new(number).ok());
        let lowest =
            levels.find(|&level| self.solves(level, question, |cell| puzzle.solutions.contains(cell)));
        puzzle.level = lowest.or(Some(Level::TOP));
        puzzle
    }
}

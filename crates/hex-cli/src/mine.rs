//! Finds puzzles in the engine's games against itself.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Duration;

use hex_coach::{Moment, Puzzle, puzzles};
use hex_core::{Move, Position, Size};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question};
use hex_tactics::{Routes, winning_cells};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::stderr;
use crate::words::counted;

const SIDES: [usize; 16] = [5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 9, 9, 11];
const MAX_PER_GAME: usize = 2;
const MOVES_APART: usize = 3;
const BEGINNERS_SIDE: usize = 6;
/// A position that takes more to prove would keep a player waiting for a refutation.
const MAX_POSITIONS: u64 = 600;
const LISTING_TIME: Duration = Duration::from_millis(250);
/// With few, a grade is mostly luck.
const TRIES: u64 = 24;
/// A level solves a puzzle if it finds the move in this many of the tries. Tunnel vision keeps level 2
/// from a larger share.
const HITS: usize = 16;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many puzzles to write. The shipped ones come first, graded again
    #[arg(long, value_name = "N")]
    count: usize,
    /// Chooses the games
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

struct Miner {
    network: Network,
    rng: Xoshiro256PlusPlus,
}

impl Miner {
    fn play(&mut self) -> anyhow::Result<Vec<Moment>> {
        let size = Size::square(SIDES.choose(&mut self.rng).copied().unwrap_or(7))?;
        let budget = Budget::of(Level::new(self.rng.random_range(3..=6))?);
        let mut engine = Engine::with_network(self.network.clone());
        let mut moments = vec![Moment::new(Question::new(Position::new(size), None), None)];
        let mut mv = size.cells().iter().choose(&mut self.rng).map(Move::Place);
        while let Some(next) = mv.and_then(|mv| moments.last()?.after(mv)) {
            mv = engine.decide(next.question, budget, self.rng.random()).ok().map(|decision| decision.mv);
            moments.push(next);
        }
        Ok(moments)
    }

    /// The positions of a game that make puzzles.
    fn candidates(&self, moments: &[Moment]) -> Vec<Puzzle> {
        let mut prover = Prover::new(self.network.clone());
        let mut found = vec![];
        for moment in moments.iter().skip(4).rev() {
            let position = moment.position();
            let mover = moment.position().to_move();
            // On a small board even the plainest position is a puzzle, for a beginner.
            let is_obvious = !winning_cells(position, mover.opponent()).is_empty()
                || Routes::of(position, mover).is_none_or(|routes| routes.length < 3);
            if position.winner().is_some() || is_obvious && position.size().width() > BEGINNERS_SIDE {
                continue;
            }
            let Some(proof) = prover.step(position, MAX_POSITIONS).proof else { break };
            let after_pass = prover.step(&position.with_turn(mover.opponent()), MAX_POSITIONS).proof;
            if proof.winner == mover
                && after_pass.is_some_and(|proof| proof.winner != mover)
                && let Some(cells) = prover.winning_cells(position, LISTING_TIME)
                && let Some(puzzle) = Puzzle::new(moment, cells)
            {
                found.push(puzzle);
            }
        }
        found
    }

    fn graded(&self, mut puzzle: Puzzle) -> Puzzle {
        let solves = |level: &Level| {
            let hits = (0..TRIES).filter(|&seed| {
                let decision = Engine::with_network(self.network.clone()).decide(
                    puzzle.moment().question,
                    Budget::of(*level),
                    seed,
                );
                decision
                    .ok()
                    .and_then(|decision| decision.mv.cell())
                    .is_some_and(|cell| puzzle.solutions.contains(cell))
            });
            hits.count() >= HITS
        };
        puzzle.level = (1..Level::TOP.number())
            .filter_map(|number| Level::new(number).ok())
            .find(solves)
            .or(Some(Level::TOP));
        puzzle
    }
}

pub fn run(Arguments { count, seed }: Arguments) -> anyhow::Result<()> {
    let mut miner = Miner { network: Network::built_in(), rng: Xoshiro256PlusPlus::seed_from_u64(seed) };
    let mut kept: Vec<_> = puzzles().iter().take(count).map(|puzzle| miner.graded(puzzle.clone())).collect();
    let mut keys: HashSet<_> = kept.iter().map(Puzzle::key).collect();
    while kept.len() < count {
        let moments = miner.play()?;
        let mut fresh = miner.candidates(&moments);
        for _ in 0..MAX_PER_GAME.min(count - kept.len()) {
            // Prefers the theme that is rarest so far, especially on a board of this size.
            let similar_count = |puzzle: &&Puzzle| {
                let alike = kept.iter().filter(|other| other.motif == puzzle.motif);
                alike
                    .map(|other| if other.position.size() == puzzle.position.size() { 5 } else { 1 })
                    .sum::<usize>()
            };
            let unseen = fresh.iter().rev().filter(|puzzle| !keys.contains(&puzzle.key()));
            let Some(puzzle) = unseen.min_by_key(similar_count).cloned() else { break };
            let stones = |puzzle: &Puzzle| puzzle.position.occupied().len();
            fresh.retain(|other| {
                other.motif != puzzle.motif && stones(other).abs_diff(stones(&puzzle)) >= MOVES_APART
            });
            keys.insert(puzzle.key());
            kept.push(miner.graded(puzzle));
            stderr::say_in_line(format_args!("\r{}", counted(kept.len(), "puzzle")));
        }
    }
    stderr::say("");
    let mut output = io::stdout();
    writeln!(output, "// Written by `hex-cli mine`.\n[")?;
    for puzzle in &kept {
        writeln!(output, "{},", ron::to_string(puzzle)?)?;
    }
    Ok(writeln!(output, "]")?)
}

//! Finds puzzles in the engine's games against itself.

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Duration;

use hex_coach::{Moment, Motif, Puzzle, puzzles};
use hex_core::{Move, Position, Size};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question};
use hex_tactics::{Routes, winning_cells};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

const SIDES: [usize; 12] = [5, 6, 6, 7, 7, 7, 8, 8, 9, 9, 10, 11];
/// A position that takes more to prove would keep a player waiting for a refutation.
const MOST_POSITIONS: u64 = 600;
const LISTING_TIME: Duration = Duration::from_millis(800);
/// A level solves a puzzle if it does so with each of this many seeds.
const TRIES: u64 = 4;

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
        let budget = Budget::of(Level::new(self.rng.random_range(4..=6))?);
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
            let (position, mover) = (moment.position(), moment.position().to_move());
            let is_forced = !winning_cells(position, mover.opponent()).is_empty();
            if is_forced || Routes::of(position, mover).is_none_or(|routes| routes.length < 3) {
                continue;
            }
            let Some(proof) = prover.step(position, MOST_POSITIONS).proof else { break };
            let after_pass = prover.step(&position.with_turn(mover.opponent()), MOST_POSITIONS).proof;
            if proof.winner == mover && after_pass.is_some_and(|proof| proof.winner != mover) {
                found.extend(
                    prover.winning_cells(position, LISTING_TIME).and_then(|cells| Puzzle::new(moment, cells)),
                );
            }
        }
        found
    }

    fn graded(&self, mut puzzle: Puzzle) -> Puzzle {
        let solves = |level: &Level| {
            (0..TRIES).all(|seed| {
                let decision = Engine::with_network(self.network.clone()).decide(
                    puzzle.moment().question,
                    Budget::of(*level),
                    seed,
                );
                decision
                    .ok()
                    .and_then(|decision| decision.mv.cell())
                    .is_some_and(|cell| puzzle.solutions.contains(cell))
            })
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
        let fresh = miner.candidates(&moments).into_iter().filter(|puzzle| !keys.contains(&puzzle.key()));
        // One to a game, of the kind that is rarest so far.
        let company = |puzzle: &Puzzle| {
            let alike = |other: &Puzzle| {
                usize::from(other.level == puzzle.level) * Motif::ALL.len()
                    + usize::from(other.motif == puzzle.motif) * 4
            };
            kept.iter().map(alike).sum::<usize>()
        };
        if let Some(puzzle) = fresh.map(|puzzle| miner.graded(puzzle)).min_by_key(company) {
            keys.insert(puzzle.key());
            kept.push(puzzle);
            eprint!("\r{} puzzles", kept.len());
        }
    }
    eprintln!();
    let mut output = io::stdout();
    writeln!(output, "// Written by `hex-cli mine`.\n[")?;
    kept.iter().try_for_each(|puzzle| anyhow::Ok(writeln!(output, "{},", ron::to_string(puzzle)?)?))?;
    Ok(writeln!(output, "]")?)
}

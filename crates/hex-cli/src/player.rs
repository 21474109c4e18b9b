//! Who answers `genmove`: the engine, or a baseline to measure it against.

use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use clap::ValueEnum;
use hex_core::{Cell, Move, Position};
use hex_engine::{
    Budget, Engine, EvaluatorKind, Kernel, Level, Network, PrincipalVariation, Prover, Question, Verdict,
};
use hex_tactics::Routes;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::input::all_cores;

/// A search can be stopped this often.
const SLICE: Duration = Duration::from_millis(100);
const LONGEST_ANALYSIS: Duration = Duration::from_secs(3600);

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum PlayerKind {
    /// Search guided by the network
    Network,
    /// Search guided by connection distance
    Distance,
    /// Baseline: the same search with plain random playouts and no guidance
    Plain,
    /// Baseline: no search; a cell on its own shortest route
    Greedy,
    /// Baseline: no search; any empty cell
    Random,
}

pub struct MoveGenerator {
    kind: PlayerKind,
    engine: Engine,
    network: Network,
    threads: NonZeroUsize,
    prover: Option<Prover>,
    rng: Xoshiro256PlusPlus,
}

impl MoveGenerator {
    pub fn new(
        kind: PlayerKind,
        weights: Option<&Path>,
        threads: Option<NonZeroUsize>,
        seed: u64,
    ) -> anyhow::Result<Self> {
        let network = match (kind, weights) {
            (PlayerKind::Network, Some(path)) => {
                let name = || format!("cannot use {}", path.display());
                let bytes = fs::read(path).with_context(name)?;
                Network::from_bytes(&bytes, Kernel::fastest()).with_context(name)?
            }
            (_, Some(_)) => anyhow::bail!("--weights is only for --evaluator network"),
            (_, None) => Network::built_in(),
        };
        let engine = match kind {
            PlayerKind::Network => Engine::with_network(network.clone()),
            PlayerKind::Plain => Engine::new(EvaluatorKind::Plain),
            PlayerKind::Distance | PlayerKind::Greedy | PlayerKind::Random => {
                Engine::new(EvaluatorKind::Distance)
            }
        };
        let threads = threads.unwrap_or_else(all_cores);
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Ok(Self { kind, engine: engine.threads(threads), network, threads, prover: None, rng })
    }

    /// The solver, which keeps what it has learned from one command to the next.
    pub fn prover(&mut self) -> &mut Prover {
        self.prover.get_or_insert_with(|| Prover::new(self.network.clone()).threads(self.threads))
    }

    pub fn forget_proofs(&mut self) {
        self.prover = None;
    }

    /// Sets the engine to search at full strength, for as long as it is given slices to [think](Self::think).
    pub fn begin_analysis(&mut self, question: Question) -> anyhow::Result<()> {
        let mut budget = Budget::of(Level::TOP);
        budget.time = LONGEST_ANALYSIS;
        budget.thorough = true;
        Ok(self.engine.start(question, budget, self.rng.random())?)
    }

    /// Says whether there is nothing more to find.
    pub fn think(&mut self, slice: Duration) -> bool {
        self.engine.think(slice).is_some()
    }

    pub fn principal_variations(&self) -> Vec<PrincipalVariation> {
        self.engine.principal_variations()
    }

    /// The network's first sight of a position.
    pub fn priors(&self, position: &Position) -> Vec<(Cell, f32)> {
        self.network.move_chances(position)
    }

    /// A move in an unfinished position, and the result if it is proven. Once `is_stopped`, the best so far.
    pub fn choose(
        &mut self,
        question: Question,
        budget: Budget,
        is_stopped: impl Fn() -> bool,
    ) -> anyhow::Result<(Move, Option<Verdict>)> {
        let position = question.position();
        let cells = match self.kind {
            PlayerKind::Random => position.empty_cells(),
            PlayerKind::Greedy => {
                Routes::of(position, position.to_move()).map(|routes| routes.cells).unwrap_or_default()
            }
            PlayerKind::Network | PlayerKind::Distance | PlayerKind::Plain => {
                self.engine.start(question, budget, self.rng.random())?;
                let decision = loop {
                    if let Some(decision) = self.engine.think(SLICE) {
                        break decision;
                    }
                    if is_stopped()
                        && let Some(decision) = self.engine.best_so_far()
                    {
                        break decision;
                    }
                };
                return Ok((decision.mv, decision.verdict));
            }
        };
        Ok((Move::Place(cells.iter().choose(&mut self.rng).context("the game is over")?), None))
    }
}

//! The measurements behind `docs/strength.md` that need the libraries. Run one with
//! `cargo run --release --package hex-cli --example measure -- NAME`.

mod coach;
mod openings;
mod records;
mod tactics;

use clap::Parser;
use hex_coach::{Moment, Turn};
use hex_core::{Position, Size};
use hex_engine::{Budget, Engine, Level, Network, Question};

#[derive(Parser)]
enum Measure {
    /// The time for both colours' connections in middle games on 13 × 13
    Connections,
    /// Every first move on 6 × 6 and 7 × 7, up to symmetry, beside the solved tables
    FirstMoves,
    /// The answer to every first move on 6 × 6 to 8 × 8, at level 8, beside the solved tables
    Swaps,
    /// The engine's moves, at 1 s, in the won positions of the test table
    WinningMoves,
    /// Reviews of 50 games on 7 × 7 and 8 × 8, checked by the solver
    Reviews,
    /// The reasons for the blunders in 200 games on 9 × 9
    Reasons,
    /// A table of the coach's exact claims, for another solver to check
    Claims,
    /// The time to read collections of two lengths
    Reading,
}

fn main() -> anyhow::Result<()> {
    let network = Network::built_in();
    match Measure::parse() {
        Measure::Connections => tactics::connections(&network),
        Measure::FirstMoves => openings::first_moves(&network),
        Measure::Swaps => openings::swaps(&network),
        Measure::WinningMoves => tactics::winning_moves(&network),
        Measure::Reviews => coach::reviews(&network),
        Measure::Reasons => coach::reasons(&network),
        Measure::Claims => coach::claims(&network),
        Measure::Reading => records::reading(),
    }
}

/// A game between two of the levels 4 to 6, without the swap.
fn middling_game(network: &Network, side: usize, seed: u64) -> anyhow::Result<Vec<Turn>> {
    let levels = [Level::new(4 + (seed % 3) as u8)?, Level::new(4 + (seed / 3 % 3) as u8)?];
    let mut engine = Engine::with_network(network.clone());
    let mut moment = Moment::new(Question::new(Position::new(Size::square(side)?), None), None);
    let mut turns = vec![];
    while let Ok(decision) =
        engine.decide(moment.question, Budget::of(levels[turns.len() % 2]), seed << 16 | turns.len() as u64)
        && let Some(next) = moment.after(decision.mv)
    {
        turns.push(Turn { moment: std::mem::replace(&mut moment, next), mv: decision.mv });
    }
    Ok(turns)
}

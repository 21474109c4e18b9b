//! The measurements behind `docs/strength.md` that need the libraries. Run one with
//! `cargo run --release --package hex-cli --example measure -- NAME`.

mod calibration;
mod coach;
mod corpus;
mod distance;
mod fit;
mod games;
mod hints;
mod judgement;
mod openings;
mod proofs;
mod records;
mod rivals;
mod tactics;
mod yardstick;

use std::path::PathBuf;

use clap::Parser;
use hex_coach::{Moment, Turn};
use hex_core::{Position, Size};
use hex_engine::{Budget, Engine, Kernel, Level, Network, Question};

#[derive(Parser)]
enum Measure {
    /// The error share and the correlation of the engine's chances, against a table of another engine's
    Judgement(judgement::Arguments),
    /// Plays strong games, and prints the calibration that fits their results
    Calibration {
        /// How many games
        #[arg(long, default_value = "600")]
        games: u64,
    },
    /// How often the side that is shown 80 to 90% wins, in games that the calibration has not seen
    Confidence,
    /// Prints the map of first moves
    Openings {
        /// For each first move
        #[arg(long, default_value = "400")]
        simulations: u32,
    },
    /// The swap decisions against a table of another engine's chances for first moves
    Swaps {
        /// Tab-separated, with a heading: size, move, Black's chance
        table: PathBuf,
    },
    /// The time for both colours' connections in middle games on 13 × 13
    Connections,
    /// Every first move on 5 × 5 to 7 × 7, up to symmetry, beside the solved tables
    FirstMoves,
    /// The engine's moves, at 1 s, in the won positions of the test table
    WinningMoves,
    /// Reviews of 50 games on 7 × 7 and 8 × 8, checked by the solver
    Reviews,
    /// What reviews of a collection of games prove, and whether the solver refutes their turning points
    Corpus(corpus::Arguments),
    /// How often the engine names the winner in the position in which a game was resigned
    Resignations {
        /// A collection of games
        games: PathBuf,
        /// For each position
        #[arg(long, default_value = "400")]
        simulations: u32,
    },
    /// The reasons for the blunders in 200 games on 9 × 9
    Reasons,
    /// The reasons of 200 hints, each checked by other means
    Hints,
    /// How often each rival shows its habit, and its matches on 9 × 9
    Rivals(rivals::Arguments),
    /// The ratings of the rivals that play by connection distance, from games against the network's on 9 × 9
    Distance(rivals::Arguments),
    /// Prints what each level and rival scores against connection distance on 9 × 9
    Yardstick(yardstick::Arguments),
    /// Prints the settings with which the levels score what `yardstick.txt` asks
    FitLevels(yardstick::Arguments),
    /// The same for the rivals
    FitRivals(yardstick::Arguments),
    /// A table of the coach's exact claims, for another solver to check
    Claims,
    /// A table of the solver's proofs, of whole boards and of local questions, for another solver to check
    Proofs,
    /// The time to read collections of two lengths
    Reading,
}

fn main() -> anyhow::Result<()> {
    let network = Network::built_in();
    match Measure::parse() {
        Measure::Judgement(arguments) => judgement::against_table(&arguments),
        Measure::Calibration { games } => calibration::fit(games),
        Measure::Confidence => calibration::confidence(&network),
        Measure::Openings { simulations } => openings::map(&network, simulations),
        Measure::Swaps { table } => judgement::swaps(&network, &table),
        Measure::Corpus(arguments) => corpus::reviews(&network, &arguments),
        Measure::Resignations { games, simulations } => corpus::resignations(&network, &games, simulations),
        Measure::Connections => tactics::connections(&network),
        Measure::FirstMoves => openings::first_moves(&network),
        Measure::WinningMoves => tactics::winning_moves(&network),
        Measure::Reviews => coach::reviews(&network),
        Measure::Reasons => coach::reasons(&network),
        Measure::Hints => hints::measure(&network),
        Measure::Rivals(arguments) => rivals::measure(&network, &arguments),
        Measure::Distance(arguments) => distance::measure(&network, &arguments),
        Measure::Yardstick(arguments) => yardstick::measure(&network, &arguments),
        Measure::FitLevels(arguments) => fit::levels(&network, &arguments),
        Measure::FitRivals(arguments) => fit::rivals(&network, &arguments),
        Measure::Claims => coach::claims(&network),
        Measure::Proofs => proofs::table(&network),
        Measure::Reading => records::reading(),
    }
}

/// A game between two of the levels 4 to 6, without the swap.
fn mid_level_game(network: &Network, side: usize, seed: u64) -> anyhow::Result<Vec<Turn>> {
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

/// The shipped weights, without their calibration.
fn uncalibrated() -> anyhow::Result<Network> {
    Ok(Network::from_bytes(include_bytes!("../../../hex-engine/weights.hexnet"), Kernel::fastest())?)
}

/// A search of exactly this length, which the solver does not help.
fn fixed_budget(simulations: u32) -> Budget {
    Budget {
        level: Level::TOP,
        time: std::time::Duration::from_secs(3600),
        simulations: Some(simulations),
        thorough: true,
        without_solver: true,
    }
}

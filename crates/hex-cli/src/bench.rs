//! Speed, and checksums that show whether a change altered what the search does.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::thread;
use std::time::{Duration, Instant};

use hex_core::{Move, Position, Size};
use hex_engine::{Budget, Engine, EvaluatorKind, Kernel, Level, Network, Question};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use crate::input::parse_seconds;

#[derive(clap::Args)]
pub struct Arguments {
    /// The board
    #[arg(long, value_name = "N", default_value = "11")]
    size: Size,
    /// The time for each measurement
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time: Duration,
}

/// Positions with 0, 2, 4 … random stones, up to a tenth of the board.
fn positions(size: Size) -> anyhow::Result<Vec<Position>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut position = Position::new(size);
    let mut positions = vec![position];
    while position.occupied().len() < (size.area() / 10).min(10)
        && let Some(cell) = position.empty_cells().iter().choose(&mut rng)
    {
        position.play(position.to_move(), Move::Place(cell))?;
        positions.push(position);
    }
    Ok(positions.into_iter().step_by(2).filter(|position| position.winner().is_none()).collect())
}

/// Folds the node counts, moves and values of searches at a fixed effort.
fn checksum(mut engine: Engine, positions: &[Position]) -> anyhow::Result<String> {
    let budget = Budget { time: Duration::from_secs(3600), simulations: Some(300), ..Budget::of(Level::TOP) };
    let mut nodes = 0;
    let mut sum = 0_u32;
    for &position in positions {
        let decision = engine.decide(Question::new(position, None), budget, 1)?;
        nodes += decision.simulations;
        let cell = decision.mv.cell().map_or(0, |cell| cell.row() * Size::MAX_SIDE + cell.col());
        sum = sum.wrapping_mul(31).wrapping_add(decision.win_chance.to_bits() ^ cell as u32);
    }
    Ok(format!("checksum {nodes}:{sum:08x}"))
}

/// Simulations and playouts a second.
fn search_speed(mut engine: Engine, positions: &[Position], time: Duration) -> anyhow::Result<[f64; 2]> {
    let budget = Budget { time: time / positions.len() as u32, thorough: true, ..Budget::of(Level::TOP) };
    let began = Instant::now();
    let mut counts = [0.0; 2];
    for &position in positions {
        let decision = engine.decide(Question::new(position, None), budget, 1)?;
        counts[0] += f64::from(decision.simulations);
        counts[1] += decision.playouts as f64;
    }
    Ok(counts.map(|count| count / began.elapsed().as_secs_f64()))
}

pub fn run(Arguments { size, time }: Arguments) -> anyhow::Result<()> {
    let positions = positions(size)?;
    let mut output = io::stdout();
    writeln!(output, "Network on {size}, one thread, no cache")?;
    let mut baseline = None;
    for kernel in Kernel::available() {
        let network = Network::built_in_on(kernel);
        let began = Instant::now();
        let mut evaluations = 0;
        while evaluations == 0 || began.elapsed() < time {
            evaluations += network.win_chances(&positions).len();
        }
        let speed = evaluations as f64 / began.elapsed().as_secs_f64();
        let ratio = speed / *baseline.get_or_insert(speed);
        let checksum = checksum(Engine::with_network(network), &positions)?;
        writeln!(output, "  {kernel:<12}{speed:>9.0} evaluations/s  {ratio:.2}x scalar  {checksum}")?;
    }

    writeln!(output, "Search on {size}")?;
    let cores = thread::available_parallelism()?;
    for (name, kind) in [
        ("network", EvaluatorKind::Network),
        ("distance", EvaluatorKind::Distance),
        ("plain", EvaluatorKind::Plain),
    ] {
        let [simulations, playouts] = search_speed(Engine::new(kind), &positions, time)?;
        let checksum = checksum(Engine::new(kind), &positions)?;
        write!(
            output,
            "  {name:<12}{simulations:>9.0} simulations/s {playouts:>8.0} playouts/s  {checksum}"
        )?;
        // On a small board the solver can settle every position before the search begins.
        if cores > NonZeroUsize::MIN && simulations > 0.0 {
            let [parallel, _] = search_speed(Engine::new(kind).threads(cores), &positions, time)?;
            write!(output, "  {:.2}x on {cores} threads", parallel / simulations)?;
        }
        writeln!(output)?;
    }
    Ok(())
}

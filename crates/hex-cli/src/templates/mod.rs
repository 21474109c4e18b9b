//! Finds edge templates with the solver, and makes a drill of each.

mod search;

use std::collections::HashSet;
use std::io::{self, Write};
use std::time::Duration;

use hex_coach::{Drill, DrillTask};
use hex_core::{Cell, CellSet, Size};
use hex_engine::{Network, Prover, Timer};
use hex_tactics::{EdgeTemplate, large_templates};

/// Of the intrusions, and of the gaps.
const HARDEST: usize = 3;
/// A task that takes more to prove would keep a player waiting for the opponent's answer.
const MAX_POSITIONS: u64 = 300;
/// The same for all of its first moves together, in counted time.
const LISTING_TIME: Duration = Duration::from_millis(400);

#[derive(clap::Args)]
pub struct Arguments {
    /// The highest row for a template's stone, counted from the edge
    #[arg(long, value_name = "N", default_value = "5", value_parser = clap::value_parser!(u8).range(3..=5))]
    rows: u8,
}

/// The template on the smallest board that has one more row above it, as it is or mirrored. It has no tasks yet.
fn framed(stones: CellSet, carrier: CellSet, is_mirrored: bool) -> Option<Drill> {
    let col = |cell: Cell| if is_mirrored { -((cell.col() + cell.row()) as i32) } else { cell.col() as i32 };
    let cells = stones | carrier;
    let left = cells.iter().map(col).min()?;
    let top = cells.iter().map(Cell::row).min()?;
    let moved = |cells: CellSet| -> Option<CellSet> {
        cells.iter().map(|cell| Cell::new((col(cell) - left) as usize, cell.row() - top + 1)).collect()
    };
    let cells = moved(cells)?;
    let size =
        Size::new(cells.iter().map(Cell::col).max()? + 1, cells.iter().map(Cell::row).max()? + 1).ok()?;
    Some(Drill { size, stones: moved(stones)?, carrier: moved(carrier)?, intrusions: vec![], gaps: vec![] })
}

/// The cells whose task takes the solver longest, the hardest last. None unless the learner wins with every cell,
/// which proves that the template holds, or that it needs them all.
fn hardest(drill: &Drill, task: fn(Cell) -> DrillTask, network: &Network) -> Option<Vec<Cell>> {
    let prover = || Prover::new(network.clone()).timer(Timer::counting());
    let mut efforts = vec![];
    for cell in drill.carrier.iter() {
        let position = *drill.moment(task(cell)).position();
        let status = prover().step(&position, MAX_POSITIONS);
        let proof = status.proof.filter(|proof| proof.winner == position.to_move())?;
        efforts.push((status.positions, proof.carrier.len(), cell));
    }
    efforts.sort();
    let cells: Vec<_> =
        efforts[efforts.len().saturating_sub(HARDEST)..].iter().map(|effort| effort.2).collect();
    let is_prompt =
        |&cell: &Cell| prover().winning_cells(drill.moment(task(cell)).position(), LISTING_TIME).is_some();
    cells.iter().all(is_prompt).then_some(cells)
}

pub fn run(Arguments { rows }: Arguments) -> anyhow::Result<()> {
    let network = Network::built_in();
    let given = large_templates().map(|EdgeTemplate { stone, carrier, .. }| (stone.into(), carrier));
    let mut seen = HashSet::new();
    let mut drills = vec![];
    for (stones, carrier) in search::templates(rows.into())?.into_iter().chain(given) {
        let images = [false, true].into_iter().filter_map(|is_mirrored| framed(stones, carrier, is_mirrored));
        let Some(drill) = images.min_by_key(Drill::id) else { continue };
        if drill.row() <= rows.into()
            && seen.insert(drill.id())
            && let Some(intrusions) = hardest(&drill, DrillTask::Defend, &network)
            && let Some(gaps) = hardest(&drill, DrillTask::Break, &network)
        {
            drills.push(Drill { intrusions, gaps, ..drill });
        }
    }
    drills.sort_by_key(|drill| (drill.row(), drill.carrier.len()));
    let mut output = io::stdout();
    writeln!(output, "// Written by `hex-cli templates`.\n[")?;
    for drill in &drills {
        writeln!(output, "// {}\n{},", drill.id(), ron::to_string(drill)?)?;
    }
    Ok(writeln!(output, "]")?)
}

use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Color, Move, Position, Size};
use hex_engine::{Engine, Network, Prover, Question};

use crate::fixed_budget;

/// The first moves that win for Black, row by row.
const SOLVED_TABLES: [&str; 4] = [
    "....x .xxxx .xxx. xxxx. x....",
    ".....x .xxxxx xxxxxx xxxxxx xxxxx. x.....",
    "......x ..x.xxx .xxxxx. xxxxxxx .xxxxx. xxx.x.. x......",
    ".......x ......xx .xxxxxx. .xxxxxxx xxxxxxx. .xxxxxx. xx...... x.......",
];

/// The board after each first move, and whether that move wins.
fn openings(table: &str) -> Result<Vec<(Position, bool)>> {
    let empty = Question::new(Position::new(Size::square(table.split(' ').count())?), None);
    let signs = table.chars().filter(|&sign| sign != ' ');
    let cells = empty.position().size().cells();
    cells
        .iter()
        .zip(signs)
        .map(|(cell, sign)| Ok((*empty.after(Move::Place(cell))?.position(), sign == 'x')))
        .collect()
}

pub fn first_moves(network: &Network) -> Result<()> {
    for table in &SOLVED_TABLES[..3] {
        let mut prover = Prover::new(network.clone());
        let began = Instant::now();
        let mut agreed = 0;
        let openings = openings(table)?;
        // The other half is the same board turned round.
        let half = openings.len().div_ceil(2);
        for (position, wins) in &openings[..half] {
            let winner = prover.work(position, Duration::from_secs(3600)).proof.map(|proof| proof.winner);
            agreed += usize::from(winner == Some(if *wins { Color::Black } else { Color::White }));
        }
        println!("{}: {agreed} of {half} agree, in {:.0?}", openings[0].0.size(), began.elapsed());
    }
    Ok(())
}

/// Prints `openings.txt`.
pub fn map(network: &Network, simulations: u32) -> Result<()> {
    for side in 5..=19 {
        let percentages = match SOLVED_TABLES.get(side - 5) {
            Some(table) => openings(table)?.into_iter().map(|(_, wins)| 100 * u32::from(wins)).collect(),
            None => estimates(network, Size::square(side)?, simulations)?,
        };
        for row in percentages.chunks(side) {
            println!("{}", row.iter().map(|it| format!("{it:3}")).collect::<Vec<_>>().join(" "));
        }
        println!();
    }
    Ok(())
}

/// Black's chance after each first move, in percent.
fn estimates(network: &Network, size: Size, simulations: u32) -> Result<Vec<u32>> {
    let mut half = vec![];
    for cell in size.cells().iter().take(size.area().div_ceil(2)) {
        let opened = Question::new(Position::new(size), None).after(Move::Place(cell))?;
        let reply = Engine::with_network(network.clone()).decide(opened, fixed_budget(simulations), 0)?;
        half.push((100.0 * (1.0 - reply.win_chance)).clamp(1.0, 99.0).round() as u32);
    }
    // The other half is the same board turned round.
    Ok(half.iter().chain(half[..size.area() / 2].iter().rev()).copied().collect())
}

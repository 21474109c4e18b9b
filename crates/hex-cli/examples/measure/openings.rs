use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Color, Move, Position, Size, Swap};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question};

/// The first moves that win for Black, row by row.
const SOLVED_TABLES: [&str; 3] = [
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
    for table in &SOLVED_TABLES[..2] {
        let (mut prover, began, mut agreed) = (Prover::new(network.clone()), Instant::now(), 0);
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

pub fn swaps(network: &Network) -> Result<()> {
    for table in SOLVED_TABLES {
        let (openings, mut right) = (openings(table)?, 0);
        for &(position, wins) in &openings {
            let question = Question::new(position, Some(Swap::Sides));
            let mv =
                Engine::with_network(network.clone()).decide(question, Budget::of(Level::new(8)?), 1)?.mv;
            right += usize::from(mv.cell().is_none() == wins);
        }
        println!("{}: {right} of {} right", openings[0].0.size(), openings.len());
    }
    Ok(())
}

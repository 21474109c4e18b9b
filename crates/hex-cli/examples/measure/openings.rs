use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Color, Move, Position, Size};
use hex_engine::training::chance_by_distance;
use hex_engine::{Engine, Network, Prover, Question};

use crate::search_of;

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

/// On larger boards than this the network sees little in a first stone.
const CLEAR_SIDE: usize = 11;
/// So many cells from an edge, a stone is worth much the same on any large board.
const RIM: usize = 4;

/// Prints `openings.txt`.
pub fn map(network: &Network, simulations: u32) -> Result<()> {
    let mut clear = vec![];
    for side in 5..=19 {
        let mut percentages = match SOLVED_TABLES.get(side - 5) {
            Some(table) => openings(table)?.into_iter().map(|(_, wins)| 100 * u32::from(wins)).collect(),
            None => by_first_move(Size::square(side)?, |position| {
                let mut engine = Engine::with_network(network.clone());
                Ok(1.0 - engine.decide(Question::new(position, None), search_of(simulations), 0)?.win_chance)
            })?,
        };
        if side == CLEAR_SIDE {
            clear.clone_from(&percentages);
        }
        for (index, own) in percentages.iter_mut().enumerate().filter(|_| side > CLEAR_SIDE) {
            *own = both(
                *own,
                clear[CLEAR_SIDE * like_place(index / side, side) + like_place(index % side, side)],
            );
        }
        if side - 5 >= SOLVED_TABLES.len() {
            let by_distance =
                by_first_move(Size::square(side)?, |position| Ok(chance_by_distance(&position)))?;
            percentages =
                percentages.into_iter().zip(by_distance).map(|(one, other)| both(one, other)).collect();
        }
        for row in percentages.chunks(side) {
            println!("{}", row.iter().map(|it| format!("{it:3}")).collect::<Vec<_>>().join(" "));
        }
        println!();
    }
    Ok(())
}

/// The row or column of the clear board that is most like this one.
const fn like_place(place: usize, side: usize) -> usize {
    match place {
        ..RIM => place,
        _ if place + RIM >= side => place + CLEAR_SIDE - side,
        _ => RIM + (2 * (place - RIM) + 1) * (CLEAR_SIDE - 2 * RIM) / (2 * (side - 2 * RIM)),
    }
}

/// Multiplies two opinions' odds.
fn both(one: u32, other: u32) -> u32 {
    let (won, lost) = (one * other, (100 - one) * (100 - other));
    ((201 * won + lost) / (2 * (won + lost))).clamp(1, 99)
}

/// Black's chance after each first move, in percent.
fn by_first_move(size: Size, chance: impl Fn(Position) -> Result<f32>) -> Result<Vec<u32>> {
    let mut half = vec![];
    for cell in size.cells().iter().take(size.area().div_ceil(2)) {
        let opened = Question::new(Position::new(size), None).after(Move::Place(cell))?;
        half.push((100.0 * chance(*opened.position())?).clamp(1.0, 99.0).round() as u32);
    }
    // The other half is the same board turned round.
    Ok(half.iter().chain(half[..size.area() / 2].iter().rev()).copied().collect())
}

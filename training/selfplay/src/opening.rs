//! Where games begin. Random stones show the network what people play and it would not, and the
//! most even of a few tries leaves a game to learn from.

use hex_core::{Cell, Move, Position, Size};
use hex_engine::training::{BatchEvaluator, NetworkInput};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::Rng;

/// Half of the games take the first try, since a value is learned from lopsided openings too. Those
/// that open with one stone teach the swap.
pub async fn random_opening(evaluator: &impl BatchEvaluator, size: Size, rng: &mut Rng) -> Position {
    let (stones, tries) = match rng.random_range(0..40) {
        0 => (0, 1),
        1..11 => (1, 1),
        11..20 => (rng.random_range(2..=4), 1),
        20..27 => (1, 5),
        27..37 => (rng.random_range(2..=size.width().min(8)), 4),
        _ => (rng.random_range(2..=size.area() / 3), 16),
    };
    // People's first stones lie far apart, but seldom at the rim.
    let rim = if (2..=size.width()).contains(&stones) && rng.random() { size.width() / 5 } else { 0 };
    random_stones(evaluator, Position::new(size), stones, rim, tries, rng).await
}

/// A position from a game, after a stray move or a few.
pub async fn branch(evaluator: &impl BatchEvaluator, parent: Position, rng: &mut Rng) -> Position {
    random_stones(evaluator, parent, rng.random_range(1..=3), 0, 12, rng).await
}

async fn random_stones(
    evaluator: &impl BatchEvaluator,
    start: Position,
    stones: usize,
    rim: usize,
    tries: usize,
    rng: &mut Rng,
) -> Position {
    let inside = rim..start.size().width() - rim;
    let is_inside = |cell: &Cell| inside.contains(&cell.row()) && inside.contains(&cell.col());
    let mut attempt = || {
        let mut position = start;
        for _ in 0..stones {
            let cell = position.empty_cells().iter().filter(is_inside).choose(rng).expect("there is room");
            let mut next = position;
            next.play(position.to_move(), Move::Place(cell)).expect("the cell is empty");
            if next.winner().is_none() {
                position = next;
            }
        }
        position
    };
    let candidates: Vec<Position> = (0..tries).map(|_| attempt()).collect();
    let inputs: Vec<NetworkInput> =
        candidates.iter().map(|position| NetworkInput::new(position, false)).collect();
    let unevenness = evaluator.evaluate(&inputs).await.into_iter().map(|output| output.value().abs());
    unevenness.zip(candidates).min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a try").1
}

//! The map of first moves, and the opening and the swap that follow from it.

use std::sync::LazyLock;

use hex_core::{Cell, Color, Move, Size};
use rand::seq::IndexedRandom;

use crate::{Decision, Question, Rng, Verdict};

/// An opening is one of this many most even cells.
const OPENINGS: usize = 12;

/// Each board's percentages, row by row. `measure openings` writes them.
static MAPS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let percentages =
        |map: &str| map.split_whitespace().map(|it| it.parse().expect("a percentage")).collect();
    include_str!("../openings.txt").split("\n\n").map(percentages).collect()
});

/// Black's chance after opening on `cell`, without the swap, on square boards from 5 to 19. It is 0 or 1
/// only where the board is solved.
///
/// ```
/// let size = hex_core::Size::square(7).unwrap();
/// let chance = |cell: &str| hex_engine::first_move_chance(size, cell.parse().ok()?);
/// assert_eq!([chance("d4"), chance("a1")], [Some(1.0), Some(0.0)]);
/// ```
pub fn first_move_chance(size: Size, cell: Cell) -> Option<f32> {
    let map = MAPS.iter().find(|map| size.is_square() && size.contains(cell) && map.len() == size.area())?;
    Some(f32::from(map[cell.row() * size.width() + cell.col()]) / 100.0)
}

/// What the map says to a question in which the swap is pending.
pub(crate) enum BookMove {
    Play(Decision),
    /// The first stone is too weak to take.
    DeclineSwap,
}

pub(crate) fn book_move(question: &Question, rng: &mut Rng) -> Option<BookMove> {
    let position = question.position();
    let size = question.position().size();
    let stone = position.occupied().iter().next();
    let opener = if stone.is_some() { position.to_move().opponent() } else { position.to_move() };
    let chance =
        |cell: Cell| first_move_chance(size, if opener == Color::Black { cell } else { cell.transposed() });
    if let Some((stone, kind)) = stone.zip(question.swap_on_offer()) {
        let chance = chance(stone)?;
        return Some(if chance > 0.5 {
            BookMove::Play(decision(Move::Swap(kind), chance))
        } else {
            BookMove::DeclineSwap
        });
    }
    let mut cells: Vec<_> =
        size.cells().iter().map(|cell| Some((cell, chance(cell)?))).collect::<Option<_>>()?;
    // On a solved board every opening loses, and the hardest to judge are where winning and losing cells meet.
    let unevenness = |&(cell, own): &(Cell, f32)| {
        let around: Vec<_> = cell.neighbors(size).filter_map(chance).collect();
        (own - 0.5).abs() + 0.01 * (around.iter().sum::<f32>() / around.len() as f32 - 0.5).abs()
    };
    cells.sort_by(|a, b| unevenness(a).total_cmp(&unevenness(b)));
    let &(cell, chance) = cells[..OPENINGS].choose(rng)?;
    Some(BookMove::Play(decision(Move::Place(cell), chance.min(1.0 - chance))))
}

fn decision(mv: Move, win_chance: f32) -> Decision {
    let verdict =
        (win_chance % 1.0 == 0.0).then_some(if win_chance > 0.5 { Verdict::Win } else { Verdict::Loss });
    Decision { mv, win_chance, verdict, simulations: 0, playouts: 0, is_obvious: false }
}

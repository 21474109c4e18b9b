//! Random games. The board is simply filled, since a full board has the winner of any earlier one.

use hex_core::{Cell, CellMap, CellSet, Color, Position, Size};
use rand::Rng as _;

use crate::Rng;
use crate::evaluator::{Evaluation, Playouts};

/// The grid has a border of stones, so an edge template is just one more bridge.
const STRIDE: usize = Size::MAX_SIDE + 2;
/// A power of two above the grid's area, which lets a mask stand in for bounds checks.
const SLOTS: usize = 512;
/// The six neighbours, each one touching the next.
const STEPS: [usize; 6] = [1, STRIDE, STRIDE - 1, SLOTS - 1, SLOTS - STRIDE, SLOTS - STRIDE + 1];

const EMPTY: u8 = 0;
const BLACK: u8 = 1;
const WHITE: u8 = 2;

/// For each colour and each ring of six neighbours, two bits each: a bit for every empty
/// neighbour that lies between two stones of that colour.
static SAVES: [[u8; 4096]; 2] = {
    let mut saves = [[0; 4096]; 2];
    let mut index = 0;
    while index < 2 * 4096 * 6 {
        let color = index / (4096 * 6);
        let ring = index / 6 % 4096;
        let at = index % 6;
        let three = (ring | ring << 12) >> (2 * ((at + 5) % 6)) & 0b11_11_11;
        if three == (color + 1) * 0b01_00_01 {
            saves[color][ring] |= 1 << at;
        }
        index += 1;
    }
    saves
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlayoutPolicy {
    Random,
    KeepBridges,
}

#[derive(Clone)]
struct PlayoutBoard([u8; SLOTS]);

impl PlayoutBoard {
    fn of(position: &Position) -> Self {
        let width = position.size().width();
        let height = position.size().height();
        let mut grid = [BLACK | WHITE; SLOTS];
        for row in 1..=height {
            grid[row * STRIDE..][..width + 2].fill(WHITE);
            grid[row * STRIDE + 1..][..width].fill(EMPTY);
        }
        for row in [0, height + 1] {
            grid[row * STRIDE + 1..][..width].fill(BLACK);
        }
        for color in Color::BOTH {
            for cell in position.stones(color).iter() {
                grid[slot(cell)] = code(color);
            }
        }
        Self(grid)
    }

    /// The directions in which `color` saves a bridge that a stone on `intruder` has entered.
    #[inline]
    fn saves(&self, intruder: usize, color: u8) -> u8 {
        let ring =
            (0..6).fold(0, |ring, at| ring | usize::from(self.0[(intruder + STEPS[at]) % SLOTS]) << (2 * at));
        SAVES[usize::from(color - 1) % 2][ring % 4096]
    }

    #[inline]
    fn fill(&mut self, empty: &mut [u16], mut color: u8, policy: PlayoutPolicy, rng: &mut Rng) {
        for remaining in (1..=empty.len()).rev() {
            let random = rng.next_u64();
            let pick = ((random >> 32) * remaining as u64) >> 32;
            empty.swap(pick as usize, remaining - 1);
            let mut at = usize::from(empty[remaining - 1]) % SLOTS;
            if self.0[at] != EMPTY {
                continue;
            }
            loop {
                self.0[at] = color;
                color ^= BLACK | WHITE;
                let saves = if policy == PlayoutPolicy::KeepBridges { self.saves(at, color) } else { 0 };
                if saves == 0 {
                    break;
                }
                let direction = if random & 1 == 0 { saves.trailing_zeros() } else { saves.ilog2() };
                at = (at + STEPS[direction as usize % 6]) % SLOTS;
            }
        }
    }
}

#[inline]
fn slot(cell: Cell) -> usize {
    ((cell.row() + 1) * STRIDE + cell.col() + 1) % SLOTS
}

const fn code(color: Color) -> u8 {
    match color {
        Color::Black => BLACK,
        Color::White => WHITE,
    }
}

/// The cells where the mover would save a bridge that has an enemy stone in it.
pub(crate) fn bridge_saves(position: &Position) -> CellSet {
    let grid = PlayoutBoard::of(position);
    let mover = position.to_move();
    let saves_against = |intruder: Cell| {
        let saves = grid.saves(slot(intruder), code(mover));
        (0..6)
            .filter(move |at| saves >> at & 1 == 1)
            .filter_map(move |at| intruder.offset(Cell::AROUND[at].0, Cell::AROUND[at].1))
    };
    position.stones(mover.opponent()).iter().flat_map(saves_against).collect()
}

/// Plays `count` games, at most eight, from `position`.
pub(super) fn play_out(position: &Position, policy: PlayoutPolicy, count: u32, rng: &mut Rng) -> Evaluation {
    let start = PlayoutBoard::of(position);
    let mut empty: Vec<u16> = Vec::with_capacity(position.size().area());
    empty.extend(position.empty_cells().iter().map(|cell| slot(cell) as u16));
    let mut black_owned = [0_u8; SLOTS];
    for game in 0..count {
        let mut grid = start.clone();
        grid.fill(&mut empty, code(position.to_move()), policy, rng);
        for (owned, stone) in black_owned.iter_mut().zip(grid.0) {
            *owned |= u8::from(stone == BLACK) << game;
        }
    }

    let mut playouts = Playouts { count, black_won: 0, black_owned: CellMap::filled(0) };
    for cell in position.size().cells().iter() {
        playouts.black_owned[cell] = black_owned[slot(cell)];
    }
    playouts.black_won = black_wins(&black_owned, position.size());
    let black_value = 2.0 * playouts.black_won.count_ones() as f32 / count as f32 - 1.0;
    let value = if position.to_move() == Color::Black { black_value } else { -black_value };
    Evaluation { value, playouts: Some(playouts) }
}

/// Floods from the top edge in all the games at once, and returns those that reach the bottom.
fn black_wins(black_owned: &[u8; SLOTS], size: Size) -> u8 {
    let end = (size.height() + 1) * STRIDE;
    let mut reached = [0_u8; SLOTS];
    reached[..STRIDE].fill(u8::MAX);
    loop {
        let before = reached;
        let shifted = |step: usize| &before[(STRIDE + step) % SLOTS..][..end - STRIDE];
        let [a, b, c, d, e, f] = STEPS.map(shifted);
        let next = &mut reached[STRIDE..end];
        let owned = &black_owned[STRIDE..end];
        for at in 0..next.len() {
            next[at] |= (a[at] | b[at] | c[at] | d[at] | e[at] | f[at]) & owned[at];
        }
        if reached[STRIDE..end] == before[STRIDE..end] {
            return reached[end - STRIDE..end].iter().fold(0, |won, games| won | games);
        }
    }
}

#[cfg(test)]
mod tests {
    use hex_core::Move;
    use rand::SeedableRng;

    use super::*;

    fn position(side: usize, moves: &str) -> Position {
        let mut position = Position::new(Size::square(side).unwrap());
        for mv in moves.split_whitespace() {
            position.play(position.to_move(), mv.parse().unwrap()).unwrap();
        }
        position
    }

    #[test]
    fn the_winner_of_a_playout_is_the_winner_of_its_board() {
        let mut rng = Rng::seed_from_u64(1);
        for (width, height) in [(1, 1), (1, 19), (19, 1), (5, 8), (11, 11), (19, 19)].repeat(10) {
            let start = Position::new(Size::new(width, height).unwrap());
            let playouts = play_out(&start, PlayoutPolicy::KeepBridges, 8, &mut rng).playouts.unwrap();
            for game in 0..8 {
                let mut full = start;
                for cell in start.empty_cells().iter() {
                    let color = Color::BOTH[usize::from(playouts.black_owned[cell] >> game & 1 == 0)];
                    full.play(color, Move::Place(cell)).unwrap();
                }
                assert_eq!(full.stones(Color::Black).len(), (width * height).div_ceil(2));
                assert_eq!(full.winner() == Some(Color::Black), playouts.black_won >> game & 1 == 1);
            }
        }
    }

    #[test]
    fn a_chain_of_bridges_survives_far_more_playouts_that_keep_bridges() {
        let chained = position(5, "d2 a1 c4");
        let mut rng = Rng::seed_from_u64(2);
        let mut white_value =
            |policy| (0..100).map(|_| play_out(&chained, policy, 8, &mut rng).value).sum::<f32>() / 100.0;
        assert!(white_value(PlayoutPolicy::KeepBridges) < -0.85);
        assert!(white_value(PlayoutPolicy::Random) > -0.7);
    }

    #[test]
    fn an_intrusion_is_mended_in_the_other_cell() {
        assert_eq!(format!("{:?}", bridge_saves(&position(7, "c3 a7 d4 d3"))), "{c4}");
    }
}

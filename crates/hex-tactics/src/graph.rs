//! A position reduced to what decides it: its empty cells, and which of them each chain touches.

use hex_core::{ByColor, Cell, CellMap, CellSet, Color, Position};

use crate::bits::Bits;

/// Numbers the empty cells of one position, and so of every position that can follow it.
pub struct Numbering<const W: usize> {
    cells: Vec<Cell>,
    indices: CellMap<u16>,
    numbered: CellSet,
    /// For each cell, the numbered cells around it.
    pub around: Vec<Bits<W>>,
}

impl<const W: usize> Numbering<W> {
    pub fn of(position: &Position) -> Self {
        let numbered = position.empty_cells();
        let cells: Vec<Cell> = numbered.iter().collect();
        assert!(cells.len() <= 64 * W);
        let mut indices = CellMap::filled(0);
        (0..).zip(&cells).for_each(|(index, &cell)| indices[cell] = index);
        let mut numbering = Self { cells, indices, numbered, around: vec![] };
        let around = |cell: Cell| numbering.bits(cell.neighbors(position.size()).collect());
        numbering.around = numbered.iter().map(around).collect();
        numbering
    }

    pub fn covers(&self, position: &Position) -> bool {
        (position.empty_cells() - self.numbered).is_empty()
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.numbered.contains(cell).then(|| self.indices[cell].into())
    }

    pub fn bits(&self, cells: CellSet) -> Bits<W> {
        cells.iter().filter_map(|cell| self.index(cell)).collect()
    }

    pub fn cell_set(&self, bits: Bits<W>) -> CellSet {
        bits.iter().map(|index| self.cells[index]).collect()
    }

    /// The empty cells that each of [`chains`] touches. An edge touches the cells along it.
    pub fn liberties(&self, position: &Position, color: Color) -> Vec<Bits<W>> {
        let (empty, edges) = (position.empty_cells(), position.size().edges(color));
        let along = |index: usize| edges.get(index).map_or(CellSet::EMPTY, |&edge| edge & empty);
        let chains = chains(position, color).into_iter().enumerate();
        chains.map(|(index, chain)| self.bits(chain.grown(&empty) | along(index))).collect()
    }
}

/// The stones of `color`: those joined to each of its edges, then each free chain.
pub fn chains(position: &Position, color: Color) -> Vec<CellSet> {
    let mut chains = position.anchored(color).to_vec();
    let mut free = position.stones(color) - chains[0] - chains[1];
    while let Some(stone) = free.iter().next() {
        let chain = CellSet::from(stone).flooded(&free);
        free = free - chain;
        chains.push(chain);
    }
    chains
}

#[derive(Clone)]
pub struct Graph<const W: usize> {
    pub empty: Bits<W>,
    /// Each chain's liberties. The first two are the edges'.
    pub chains: ByColor<Vec<Bits<W>>>,
    pub winner: Option<Color>,
}

impl<const W: usize> Graph<W> {
    pub fn of(position: &Position, numbering: &Numbering<W>) -> Self {
        Self {
            empty: numbering.bits(position.empty_cells()),
            chains: ByColor::from_fn(|color| numbering.liberties(position, color)),
            winner: position.winner(),
        }
    }

    pub fn play(&mut self, color: Color, cell: usize, numbering: &Numbering<W>) {
        let own = &mut self.chains[color];
        let mut merged = numbering.around[cell] & self.empty;
        own.extract_if(2.., |chain| chain.contains(cell)).for_each(|chain| merged |= chain);
        match [own[0].contains(cell), own[1].contains(cell)] {
            [true, true] => self.winner = Some(color),
            [true, false] => own[0] |= merged,
            [false, true] => own[1] |= merged,
            [false, false] => own.push(merged),
        }
        self.empty = self.empty.without(cell);
        for color in Color::BOTH {
            self.chains[color].iter_mut().for_each(|chain| *chain &= self.empty);
        }
    }

    /// Equal for positions that are the same game, whichever stones made it so. One colour's chains
    /// define it. At 128 bits, a clash is less likely than a fault in the hardware.
    pub fn key(&self, mover: Color) -> u128 {
        let mix = |salt: u64, bits: &Bits<W>| {
            let half = |start: u64| {
                bits.0.iter().fold(scramble(start), |hash, word| scramble(scramble(hash) ^ word))
            };
            u128::from(half(2 * salt + 1)) << 64 | u128::from(half(2 * salt + 2))
        };
        let chains = (0..).zip(&self.chains[Color::Black]).map(|(index, chain)| mix(index.min(2), chain));
        chains.fold(mix(3 + mover as u64, &self.empty), u128::wrapping_add)
    }
}

/// Forgets the chains, other than the edges, that join nothing that is not joined without them.
pub fn drop_idle<const W: usize>(chains: &mut Vec<Bits<W>>, around: &[Bits<W>]) {
    for index in (2..chains.len()).rev() {
        let chain = chains[index];
        let all_touch = chain.iter().all(|cell| chain.without(cell).is_within(around[cell]));
        if all_touch || chains.iter().filter(|&&other| chain.is_within(other)).count() > 1 {
            chains.swap_remove(index);
        }
    }
}

/// SplitMix64's step.
const fn scramble(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

//! A position reduced to what decides it: its empty cells, and which of them each chain touches.

use hex_core::{ByColor, Cell, CellMap, CellSet, Color, Position, Size};

use crate::bits::Bits;

/// Numbers the empty cells of one position, and so of every position that can follow it.
pub struct Numbering<const W: usize> {
    cells: Vec<Cell>,
    indices: CellMap<u16>,
    numbered: CellSet,
    /// For each cell, the numbered cells around it.
    pub neighbors: Vec<Bits<W>>,
}

impl<const W: usize> Numbering<W> {
    pub fn of(position: &Position) -> Self {
        Self::new(position.size(), position.empty_cells())
    }

    pub fn new(size: Size, numbered: CellSet) -> Self {
        let cells: Vec<Cell> = numbered.iter().collect();
        assert!(cells.len() <= 64 * W);
        let mut indices = CellMap::filled(0);
        for (index, &cell) in (0..).zip(&cells) {
            indices[cell] = index;
        }
        let mut numbering = Self { cells, indices, numbered, neighbors: vec![] };
        let neighbors = |cell: Cell| numbering.bits(cell.neighbors(size).collect());
        numbering.neighbors = numbered.iter().map(neighbors).collect();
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
        let empty = position.empty_cells();
        let edges = position.size().edges(color);
        let along = |index: usize| edges.get(index).map_or(CellSet::EMPTY, |&edge| edge & empty);
        let chains = chains(position, color).into_iter().enumerate();
        chains.map(|(index, chain)| self.bits(chain.grown(&empty) | along(index))).collect()
    }
}

/// The stones of `color`: those joined to each of its edges, then each free chain.
pub fn chains(position: &Position, color: Color) -> Vec<CellSet> {
    let mut chains = position.anchored(color).to_vec();
    chains.extend(components(position.stones(color) - chains[0] - chains[1]));
    chains
}

/// The parts of `cells` that hang together.
pub fn components(mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let component = CellSet::from(cells.iter().next()?).flooded(&cells);
        cells = cells - component;
        Some(component)
    })
}

#[derive(Clone, PartialEq)]
pub struct Graph<const W: usize> {
    pub empty: Bits<W>,
    /// Each chain's liberties. The first two are the edges'. In a local game, Black has two ends to join
    /// in their place, and White has no chains at all.
    pub chains: ByColor<Vec<Bits<W>>>,
    /// The numbered cells that each colour has, by a move or by filling.
    pub stones: ByColor<Bits<W>>,
    pub winner: Option<Color>,
}

impl<const W: usize> Graph<W> {
    pub fn of(position: &Position, numbering: &Numbering<W>) -> Self {
        Self {
            empty: numbering.bits(position.empty_cells()),
            chains: ByColor::from_fn(|color| numbering.liberties(position, color)),
            stones: ByColor::from_fn(|color| numbering.bits(position.stones(color))),
            winner: position.winner(),
        }
    }

    /// Whether `color` has two edges or ends to join, and does not only stand in the way.
    pub fn has_edges(&self, color: Color) -> bool {
        !self.chains[color].is_empty()
    }

    /// Whether it has all of an earlier position's stones.
    pub fn follows_from(&self, stones: &ByColor<Bits<W>>) -> bool {
        Color::BOTH.into_iter().all(|color| stones[color].is_subset(self.stones[color]))
    }

    pub fn play(&mut self, color: Color, cell: usize, numbering: &Numbering<W>) {
        if self.has_edges(color) {
            self.merge_chains_at(color, cell, numbering);
        }
        self.stones[color] |= Bits::singleton(cell);
        self.empty = self.empty.without(cell);
        for color in Color::BOTH {
            for chain in &mut self.chains[color] {
                *chain &= self.empty;
            }
        }
    }

    fn merge_chains_at(&mut self, color: Color, cell: usize, numbering: &Numbering<W>) {
        let own = &mut self.chains[color];
        let mut merged = numbering.neighbors[cell] & self.empty;
        for chain in own.extract_if(2.., |chain| chain.contains(cell)) {
            merged |= chain;
        }
        match [own[0].contains(cell), own[1].contains(cell)] {
            [true, true] => self.winner = Some(color),
            [true, false] => own[0] |= merged,
            [false, true] => own[1] |= merged,
            [false, false] => own.push(merged),
        }
    }

    /// Sets, for each empty cell, itself and the cells that it touches directly or through a chain.
    pub fn reach(&self, color: Color, numbering: &Numbering<W>, reach: &mut Vec<Bits<W>>) {
        reach.resize(numbering.neighbors.len(), Bits::EMPTY);
        for cell in self.empty.iter() {
            reach[cell] = numbering.neighbors[cell] & self.empty | Bits::singleton(cell);
        }
        for &chain in &self.chains[color] {
            for cell in chain.iter() {
                reach[cell] |= chain;
            }
        }
    }

    /// The transposition key. Black's chains and the empty cells define the game, whichever stones made
    /// them. With 128 bits, collisions are rare enough to ignore.
    pub fn key(&self, mover: Color) -> u128 {
        let mix = |salt: u64, bits: &Bits<W>| {
            let half = |start: u64| {
                bits.0.iter().fold(splitmix64(start), |hash, word| splitmix64(splitmix64(hash) ^ word))
            };
            u128::from(half(2 * salt + 1)) << 64 | u128::from(half(2 * salt + 2))
        };
        if let Some(winner) = self.winner {
            return mix(5 + 2 * winner as u64 + mover as u64, &Bits::EMPTY);
        }
        let chains = (0..).zip(&self.chains[Color::Black]).map(|(index, chain)| mix(index.min(2), chain));
        chains.fold(mix(3 + mover as u64, &self.empty), u128::wrapping_add)
    }
}

/// Drops each chain, other than the edges, whose liberties are already joined without it.
pub fn drop_redundant_chains<const W: usize>(chains: &mut Vec<Bits<W>>, neighbors: &[Bits<W>]) {
    for index in (2..chains.len()).rev() {
        let chain = chains[index];
        let all_touch = chain.iter().all(|cell| chain.without(cell).is_subset(neighbors[cell]));
        if all_touch || chains.iter().filter(|&&other| chain.is_subset(other)).count() > 1 {
            chains.swap_remove(index);
        }
    }
}

/// SplitMix64's step.
const fn splitmix64(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

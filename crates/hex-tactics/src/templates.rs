//! The edge templates that are too large for H-search, which the solver takes as given.
//!
//! `data/templates.txt` draws each above the bottom edge, with `X` for its stone and `o` for its carrier.
//! The engine's tests prove them all.

use std::sync::LazyLock;

use hex_core::{Cell, CellSet, Size};

use crate::Side;
use crate::bits::Bits;
use crate::graph::Numbering;
use crate::hsearch::HSearch;

/// A stone that reaches the bottom edge of a small board, even if the opponent moves first.
#[derive(Clone, Copy, Debug)]
pub struct EdgeTemplate {
    /// The board.
    pub size: Size,
    /// The stone.
    pub stone: Cell,
    /// The empty cells that it needs.
    pub carrier: CellSet,
}

/// The templates that the solver takes as given.
pub fn large_templates() -> impl Iterator<Item = EdgeTemplate> {
    include_str!("../data/templates.txt").split("\n\n").map(|drawing| {
        let signs: Vec<&str> = drawing.split_whitespace().collect();
        let height = drawing.lines().count();
        let size = Size::new(signs.len() / height, height).expect("a drawing fits on a board");
        let marked = |mark: &str| -> CellSet {
            size.cells().iter().zip(&signs).filter(|(_, sign)| **sign == mark).map(|(cell, _)| cell).collect()
        };
        let stone = marked("X").iter().next().expect("a drawing has a stone");
        EdgeTemplate { size, stone, carrier: marked("o") }
    })
}

/// A cell as a number of steps along the edge, and of rows above it.
type Offset = [i32; 2];

/// Each template in both of its mirror images, with its stone first.
static SHAPES: LazyLock<Vec<Vec<Offset>>> = LazyLock::new(|| {
    let images = |EdgeTemplate { size, stone, carrier }| {
        let offset = |cell: Cell| [cell.col() as i32, (size.height() - 1 - cell.row()) as i32];
        let shape: Vec<Offset> = std::iter::once(stone).chain(carrier.iter()).map(offset).collect();
        let mirrored = shape.iter().map(|&[along, up]| [size.width() as i32 - along + up, up]).collect();
        [shape, mirrored]
    };
    large_templates().flat_map(images).collect()
});

/// Every way to put a template on one side of a board: its stone, and its carrier.
fn placements(size: Size, side: Side) -> impl Iterator<Item = (Cell, CellSet)> {
    let [last_col, last_row] = [size.width(), size.height()].map(|length| length as i32 - 1);
    let cell = move |along: i32, up: i32| {
        let (col, row) = match side {
            Side::Bottom => (along, last_row - up),
            Side::Top => (last_col - along, up),
            Side::Right => (last_col - up, along),
            Side::Left => (up, last_row - along),
        };
        Cell::new(0, 0)?.offset(col, row).filter(|&cell| size.contains(cell))
    };
    let place = move |shape: &[Offset], shift: i32| {
        let mut cells = shape.iter().map(|&[along, up]| cell(along + shift, up));
        Some((cells.next()??, cells.collect::<Option<CellSet>>()?))
    };
    let shifts = -(Size::MAX_SIDE as i32)..Size::MAX_SIDE as i32;
    SHAPES.iter().flat_map(move |shape| shifts.clone().filter_map(move |shift| place(shape, shift)))
}

struct Placement<const W: usize> {
    /// Which of the colour's two edges it reaches.
    edge: usize,
    stone: Option<usize>,
    /// The carrier's cells around the stone. A chain that touches them all does as well as the stone.
    entry: Bits<W>,
    carrier: Bits<W>,
}

/// The templates that fit among the numbered cells, for one colour.
#[derive(Default)]
pub struct Templates<const W: usize>(Vec<Placement<W>>);

impl<const W: usize> Templates<W> {
    /// `edges` are the sides of the board that the colour's first two chains stand for, if any.
    pub fn new(size: Size, edges: [Option<Side>; 2], numbering: &Numbering<W>) -> Self {
        let mut all = vec![];
        for (edge, side) in edges.into_iter().enumerate() {
            for (stone, cells) in side.into_iter().flat_map(|side| placements(size, side)) {
                let carrier = numbering.bits(cells);
                if carrier.len() == cells.len() {
                    let entry = numbering.bits(CellSet::from(stone).grown(&cells)) & carrier;
                    all.push(Placement { edge, stone: numbering.index(stone), entry, carrier });
                }
            }
        }
        Self(all)
    }

    /// Gives `search` those whose carriers are empty.
    pub fn add_to(&self, search: &mut HSearch<W>, empty: Bits<W>, chains: &[Bits<W>]) {
        for placement in self.0.iter().filter(|placement| placement.carrier.is_subset(empty)) {
            let edge = search.chain(placement.edge);
            if let Some(stone) = placement.stone
                && empty.contains(stone)
            {
                search.add_given(stone, edge, placement.carrier);
            }
            for (index, &chain) in chains.iter().enumerate() {
                if index != placement.edge && placement.entry.is_subset(chain) {
                    search.add_given(search.chain(index), edge, placement.carrier);
                }
            }
        }
    }
}

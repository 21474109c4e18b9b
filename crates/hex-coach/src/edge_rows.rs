//! The board as it looks from one edge, in rows that run along it.

use hex_core::{Cell, CellSet, Color, Position, Size};
use hex_tactics::End;

use crate::local::{Aim, Reach};

/// A ladder can run the whole length of an edge in this many rows.
pub(crate) const LADDER_ROWS: usize = 4;

/// A step in columns and rows.
pub(crate) type Step = (i32, i32);

/// One of a colour's two edges.
#[derive(Clone, Copy)]
pub(crate) struct EdgeRows {
    pub size: Size,
    pub color: Color,
    /// 0 or 1, in [`Size::edges`]' order.
    pub edge: usize,
}

/// One of the two ways along an edge.
#[derive(Clone, Copy)]
pub(crate) struct Heading {
    /// To the next cell of the row.
    pub along: Step,
    /// To the neighbour that is ahead, and a row nearer to the edge.
    pub down: Step,
}

impl Heading {
    /// To the neighbour that is behind, and a row nearer to the edge.
    pub const fn down_behind(self) -> Step {
        (self.down.0 - self.along.0, self.down.1 - self.along.1)
    }
}

impl EdgeRows {
    pub const fn of(position: &Position, color: Color, edge: usize) -> Self {
        Self { size: position.size(), color, edge }
    }

    pub const fn both(position: &Position, color: Color) -> [Self; 2] {
        [Self::of(position, color, 0), Self::of(position, color, 1)]
    }

    /// The cells up to row `top` that a template for `stone` might use.
    pub fn cone(self, stone: Cell, top: usize) -> CellSet {
        self.up_to(top).iter().filter(|cell| cell.distance(stone) <= self.row_of(stone) + 1).collect()
    }

    /// To reach the edge from a stone, by the ladders' rows and a cone that begins in the row above it.
    pub fn aim_from(self, stone: Cell) -> Aim {
        let region = self.cone(stone, self.row_of(stone) + 1) | self.up_to(LADDER_ROWS);
        Aim { from: stone, to: End::Edge(self.edge), region }
    }

    /// Whether the opponent, moving first, can keep the stone from the edge. Where an open board makes that too
    /// long to prove, it is enough that the stone has no template.
    pub fn is_loose(self, position: &Position, stone: Cell) -> bool {
        let aim = self.aim_from(stone);
        let narrow = Aim { region: self.cone(stone, self.row_of(stone)), ..aim };
        match aim.moving_second(position) {
            Reach::Unknown => narrow.moving_second(position) == Reach::Cut,
            reach => reach == Reach::Cut,
        }
    }

    /// The cell's row, counted from 1 on the edge.
    pub fn row_of(self, cell: Cell) -> usize {
        match (self.color, self.edge) {
            (Color::Black, 0) => cell.row() + 1,
            (Color::Black, _) => self.size.height() - cell.row(),
            (Color::White, 0) => cell.col() + 1,
            (Color::White, _) => self.size.width() - cell.col(),
        }
    }

    /// The cells of the rows from the edge up to `row`.
    pub fn up_to(self, row: usize) -> CellSet {
        self.size.cells().iter().filter(|&cell| self.row_of(cell) <= row).collect()
    }

    pub fn headings(self) -> [Heading; 2] {
        let sign = if self.edge == 0 { -1 } else { 1 };
        let turned = |cols: i32, rows: i32| match self.color {
            Color::Black => (sign * cols, sign * rows),
            Color::White => (sign * rows, sign * cols),
        };
        [
            Heading { along: turned(1, 0), down: turned(0, 1) },
            Heading { along: turned(-1, 0), down: turned(-1, 1) },
        ]
    }

    /// The cell a step away, if it is on the board.
    pub fn step(self, cell: Cell, step: Step) -> Option<Cell> {
        cell.offset(step.0, step.1).filter(|&next| self.size.contains(next))
    }

    /// How far `cell` lies ahead of `start`, in half cells, since each row is shifted by half of one.
    pub fn lead(self, heading: Heading, start: Cell, cell: Cell) -> i32 {
        let cols = cell.col() as i32 - start.col() as i32;
        let rows = cell.row() as i32 - start.row() as i32;
        match self.color {
            Color::Black => heading.along.0 * (2 * cols + rows),
            Color::White => heading.along.1 * (2 * rows + cols),
        }
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{ByColor, Cell, CellSet, Color, Move, MoveError, Setup, Size, Swap};

/// Any stones on a board, with either colour to move. It knows no rule set and no history.
///
/// ```
/// use hex_core::{Color, Move, Position, Size};
///
/// let mut position = Position::new(Size::square(2)?);
/// for cell in ["b1", "a2"] {
///     position.play(Color::Black, Move::Place(cell.parse()?))?;
/// }
/// assert_eq!(position.winner(), Some(Color::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPosition")]
pub struct Position {
    size: Size,
    stones: ByColor<CellSet>,
    to_move: Color,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(size: Size) -> Self {
        Self { size, stones: ByColor::default(), to_move: Color::Black }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whose turn it is.
    pub const fn to_move(&self) -> Color {
        self.to_move
    }

    /// The stones of one colour.
    #[inline]
    pub fn stones(&self, color: Color) -> CellSet {
        self.stones[color]
    }

    /// The stones of both colours.
    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.stones[Color::Black] | self.stones[Color::White]
    }

    /// The cells with no stone.
    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.size.cells() - self.occupied()
    }

    /// The colour of the stone on `cell`.
    #[inline]
    pub fn stone_at(&self, cell: Cell) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| self.stones[color].contains(cell))
    }

    /// Makes a move for `color`, on turn or not. Giving up changes nothing here.
    #[inline]
    pub fn play(&mut self, color: Color, mv: Move) -> Result<(), MoveError> {
        match mv {
            Move::Place(cell) => {
                self.check_on_board(cell)?;
                if self.stone_at(cell).is_some() {
                    return Err(MoveError::Occupied(cell));
                }
                self.stones[color].insert(cell);
                self.to_move = color.opponent();
            }
            Move::Swap(kind) => self.swap(color, kind)?,
            Move::Pass => self.to_move = color.opponent(),
            Move::Resign | Move::Forfeit => {}
        }
        Ok(())
    }

    fn swap(&mut self, color: Color, kind: Swap) -> Result<(), MoveError> {
        let stone = self.swappable_stone(color).ok_or(MoveError::NoSwap)?;
        match kind {
            Swap::Sides => self.to_move = color,
            Swap::Pieces => {
                self.stones = ByColor::default();
                self.stones[color].insert(stone.transposed());
                self.to_move = color.opponent();
            }
        }
        Ok(())
    }

    /// The stone that `color` would take over: the only one on a square board, and not its own.
    pub fn swappable_stone(&self, color: Color) -> Option<Cell> {
        let lone = self.size.is_square() && self.occupied().len() == 1;
        if lone { self.stones[color.opponent()].iter().next() } else { None }
    }

    /// Adds and removes stones freely. On an error nothing changes.
    pub fn set_up(&mut self, setup: &Setup) -> Result<(), MoveError> {
        let touched = setup.cleared | setup.stones[Color::Black] | setup.stones[Color::White];
        for cell in touched.iter() {
            self.check_on_board(cell)?;
        }
        if let Some(cell) = (setup.stones[Color::Black] & setup.stones[Color::White]).iter().next() {
            return Err(MoveError::Occupied(cell));
        }
        self.stones = ByColor::from_fn(|color| (self.stones[color] - touched) | setup.stones[color]);
        self.to_move = setup.to_move.unwrap_or(self.to_move);
        Ok(())
    }

    /// The same stones with `color` to move.
    #[must_use]
    pub const fn with_turn(mut self, color: Color) -> Self {
        self.to_move = color;
        self
    }

    #[inline]
    fn check_on_board(&self, cell: Cell) -> Result<(), MoveError> {
        if self.size.contains(cell) { Ok(()) } else { Err(MoveError::OffBoard(cell, self.size)) }
    }

    /// The stones of `color` that are joined to each of its edges, in [`Size::edges`]' order.
    #[inline]
    pub fn anchored(&self, color: Color) -> [CellSet; 2] {
        self.size.edges(color).map(|edge| edge.flooded(&self.stones[color]))
    }

    /// The colour whose chain joins its two edges.
    pub fn winner(&self) -> Option<Color> {
        Color::BOTH.into_iter().find(|&color| {
            let [near, far] = self.size.edges(color);
            !(near.flooded(&self.stones[color]) & far).is_empty()
        })
    }

    /// A shortest winning chain, from the winner's edge through `a1` to the opposite one.
    pub fn winning_chain(&self) -> Option<Vec<Cell>> {
        let color = self.winner()?;
        let stones = self.stones[color];
        let [near, far] = self.size.edges(color);
        let mut layers = vec![far & stones];
        while (*layers.last()? & near).is_empty() {
            layers.push(layers.last()?.grown(&stones));
        }
        let mut candidates = near;
        let mut chain = Vec::with_capacity(layers.len());
        for &layer in layers.iter().rev() {
            let cell = (layer & candidates).iter().next()?;
            chain.push(cell);
            candidates = CellSet::from(cell).grown(&stones);
        }
        Some(chain)
    }
}

/// A text diagram: `B` and `W` for stones, with coordinates.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, " ")?;
        for letter in ('a'..).take(self.size.width()) {
            write!(f, " {letter}")?;
        }
        for cell in self.size.cells().iter() {
            if cell.col() == 0 {
                write!(f, "\n{:>width$}", cell.row() + 1, width = cell.row() + 2)?;
            }
            f.write_str(match self.stone_at(cell) {
                Some(Color::Black) => " B",
                Some(Color::White) => " W",
                None => " .",
            })?;
        }
        Ok(())
    }
}

#[derive(Deserialize)]
struct UncheckedPosition {
    size: Size,
    stones: ByColor<CellSet>,
    to_move: Color,
}

impl TryFrom<UncheckedPosition> for Position {
    type Error = MoveError;

    fn try_from(UncheckedPosition { size, stones, to_move }: UncheckedPosition) -> Result<Self, MoveError> {
        let mut position = Self::new(size);
        position.set_up(&Setup { stones, cleared: CellSet::EMPTY, to_move: Some(to_move) })?;
        Ok(position)
    }
}

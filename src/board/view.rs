//! What the board is told, and what it tells.

use bevy::prelude::*;
use hex_core::{Cell, CellMap, Color, Orientation, Position, Size, Swap};

use super::Figure;

#[derive(Resource, PartialEq)]
pub struct BoardView {
    /// Whose view this is. A new subject is laid out afresh, and with none there is no board.
    pub subject: Option<Entity>,
    pub position: Position,
    pub last: Option<Cell>,
    /// Each stone's move number, or zero.
    pub numbers: Option<CellMap<u16>>,
    /// The colour that a pick would put down.
    pub playable_color: Option<Color>,
    /// The cell that waits for confirmation.
    pub pending: Option<Cell>,
    /// What the coach and the record have drawn, from the bottom up.
    pub figures: Vec<Figure>,
    /// Stones that might follow, which are put down one after another.
    pub line: Vec<(Cell, Color)>,
    /// A chain from edge to edge that the loser has conceded, with the empty cells that it still lacks.
    pub conceded: Vec<Cell>,
    /// A swap to preview, and the stone that it would take.
    pub swap: Option<(Swap, Cell)>,
    /// None fits the area.
    pub orientation: Option<Orientation>,
    pub coordinates: bool,
    /// Whether the arrows, the wheel and a swipe step through a record.
    pub browses: bool,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            subject: None,
            position: Position::new(Size::STANDARD),
            last: None,
            numbers: None,
            playable_color: None,
            pending: None,
            figures: vec![],
            line: vec![],
            conceded: vec![],
            swap: None,
            orientation: None,
            coordinates: false,
            browses: false,
        }
    }
}

impl BoardView {
    /// Where the previewed swap would put a stone.
    pub fn swap_target(&self) -> Option<Cell> {
        self.swap
            .filter(|(kind, _)| *kind == Swap::Pieces && self.pending.is_none())
            .map(|(_, stone)| stone.transposed())
    }
}

/// On a screen, it overrules the orientation of that screen's view.
#[derive(Component)]
pub struct OrientationOverride(pub Orientation);

/// The room that the interface leaves the board, in the window's logical pixels.
#[derive(Resource, Default, PartialEq)]
pub struct BoardArea {
    /// The view that it was worked out for.
    pub subject: Option<Entity>,
    pub rect: Rect,
    /// What the board keeps clear of, whether or not anything is there just now.
    pub corners: Vec<Rect>,
    /// Where a message lies over it.
    pub covered: Rect,
    /// Off on the first screen, and under a dialog.
    pub takes_input: bool,
    /// Whether a button has the keyboard's focus, and with it the arrows and Enter.
    pub focus_elsewhere: bool,
    /// Whether a text field has it, and with it every key.
    pub is_typing: bool,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum BoardInput {
    Picked {
        cell: Cell,
        by_touch: bool,
    },
    /// A finger has been dragged onto a cell.
    Dragged(Cell),
    /// Text that was ended with Enter.
    Typed(String),
    Confirm,
    Cancel,
    Undo,
    Redo,
    Hint,
    Browse(BrowseStep),
}

/// A step through a record. Up and down lead to the neighbouring variations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BrowseStep {
    First,
    Back,
    Forward,
    Last,
    Up,
    Down,
}

//! Small boards as text: rows parted by `/`, with `x` for Black and `o` for White.

use hex_core::{Cell, CellSet, Color, Position, Setup, Size};

pub fn cells_drawn_as(rows: &str, sign: u8) -> CellSet {
    let cells = rows.split('/').enumerate().flat_map(|(row, text)| {
        let drawn = text.bytes().enumerate().filter(|&(_, drawn)| drawn == sign);
        drawn.filter_map(move |(col, _)| Cell::new(col, row)).collect::<Vec<_>>()
    });
    cells.collect()
}

/// With Black to move.
pub fn position_of(rows: &str) -> Position {
    let size = Size::new(rows.find('/').unwrap_or(rows.len()), rows.split('/').count());
    let mut position = Position::new(size.expect("a diagram is a legal size"));
    let mut setup = Setup::default();
    setup.stones[Color::Black] = cells_drawn_as(rows, b'x');
    setup.stones[Color::White] = cells_drawn_as(rows, b'o');
    position.set_up(&setup).expect("a diagram's rows are equally long");
    position
}

//! Reads Hex games as people really save and paste them, and writes SGF.
//!
//! ```
//! let record = hex_records::read(b"https://hexworld.org/board/#7,d4:sc3", None)?;
//! assert!(hex_records::write_sgf(&record.tree).contains(";B[d4];W[swap-pieces];B[c3]"));
//! # Ok::<(), hex_records::ReadError>(())
//! ```

mod error;
mod link;
mod move_list;
mod sgf;
mod text;

pub use error::{Fault, Place, ReadError};
use hex_core::{Color, Move, Size, Tree};
pub use sgf::write_sgf;
pub use text::decode_text;

/// The longest input that [`read`] takes.
pub const MAX_BYTES: usize = 32 << 20;
const MAX_NODES: usize = 1_000_000;

/// A game that was read. Every line in it is legal.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The moves, with their variations and remarks.
    pub tree: Tree,
    /// Moves that a link carries beyond the position it shows.
    pub undone: Vec<(Color, Move)>,
    /// Whether this was a bare move list, read as 11 × 11 for want of a size.
    pub size_assumed: bool,
}

impl From<Tree> for Record {
    fn from(tree: Tree) -> Self {
        Self { tree, undone: vec![], size_assumed: false }
    }
}

/// Reads the first game in an SGF or Little Golem file, a HexWorld or Trmph link, or a move list.
/// Only a move list needs `list_size`.
pub fn read(bytes: &[u8], list_size: Option<Size>) -> Result<Record, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLong.into());
    }
    let text = decode_text(bytes);
    if text.trim().is_empty() {
        return Err(Fault::Empty.into());
    }
    if let Some(start) = sgf::find_start(&text) {
        return sgf::read(&text, start).map(Record::from);
    }
    if let Some(record) = link::read(&text) {
        return record;
    }
    let mut line = move_list::Line::new(list_size.unwrap_or(Size::STANDARD));
    if line.extend(&text)?.is_empty() {
        return Err(Fault::Empty.into());
    }
    Ok(Record { size_assumed: list_size.is_none(), ..line.tree.into() })
}

/// Whether `text` is a link that [`read`] knows, rather than the name of a file.
pub fn is_link(text: &str) -> bool {
    text.contains("://") || link::read(text).is_some()
}

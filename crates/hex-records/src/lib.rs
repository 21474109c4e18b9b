//! Reads Hex games as people really save and paste them, and writes SGF, links, lists, pictures
//! and pages.
//!
//! ```
//! let record = hex_records::read(b"https://hexworld.org/board/#7,d4:sc3", None)?;
//! assert!(hex_records::write_sgf(&record.tree).contains(";B[d4];W[swap-pieces];B[c3]"));
//! # Ok::<(), hex_records::ReadError>(())
//! ```

mod collection;
mod drawing;
mod error;
mod limits;
mod link;
mod main_line;
mod marks;
mod move_list;
mod move_sequence;
mod page;
mod playhex;
mod raster;
mod sgf;
mod svg;
mod text;
mod wiki;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use collection::{Collection, Damaged, read_all};
pub use drawing::DiagramStyle;
pub use error::{Place, ReadError, ReadFault};
use hex_core::{Color, Move, Orientation, Size, Tree};
pub use limits::MAX_BYTES;
pub use link::{HEXWORLD, write_fragment, write_oriented_fragment};
pub use main_line::{WriteError, portable};
pub use marks::{Mark, arrows_of, marks_of, set_arrow, set_mark};
pub use move_list::write_moves;
pub use page::{Grade, Labels, MoveAnnotation, Page, write_html};
pub use raster::write_png;
pub use sgf::write_sgf;
pub use svg::write_svg;

/// A game that was read. Every line in it is legal.
#[derive(Clone, Debug)]
pub struct Record {
    /// The moves, with their variations and remarks.
    pub tree: Tree,
    /// Moves that a link carries beyond the position it shows.
    pub undone: Vec<(Color, Move)>,
    /// Whether this was a bare move list, read on the smallest usual board that holds it for want of a size.
    pub size_assumed: bool,
    /// How a link wants the board turned, if it says.
    pub orientation: Option<Orientation>,
}

impl From<Tree> for Record {
    fn from(tree: Tree) -> Self {
        Self { tree, undone: vec![], size_assumed: false, orientation: None }
    }
}

/// Reads the first game in an SGF or Little Golem file, PlayHex's JSON, a HexWiki diagram, a link, or
/// a move list. Only a move list needs `list_size`.
///
/// ```
/// let error = hex_records::read(b"1. e5 2. e5", None).unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 10: move 2 is illegal: e5 is already occupied");
/// ```
pub fn read(bytes: &[u8], list_size: Option<Size>) -> Result<Record, ReadError> {
    read_all(bytes, list_size).next().ok_or(ReadFault::Empty)?.map_err(|damaged| damaged.error)
}

/// The bytes for [`read`] that a command line's argument stands for: a file's, or the link's own.
/// Of a file that is too long, it takes just enough for [`read`] to refuse.
pub fn load(argument: &Path) -> io::Result<Vec<u8>> {
    let name = argument.to_string_lossy();
    if !argument.exists()
        && (name.contains("://") || link::has_link(&name) || link::address_fault(&name).is_some())
    {
        return Ok(name.as_bytes().into());
    }
    load_from(File::open(argument)?)
}

/// The same from a stream.
pub fn load_from(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = vec![];
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

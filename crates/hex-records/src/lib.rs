//! Reads Hex games as people really save and paste them, and writes SGF, links, lists, pictures
//! and pages.
//!
//! ```
//! let record = hex_records::read(b"https://hexworld.org/board/#7,d4:sc3", None)?;
//! assert!(hex_records::write_sgf(&record.tree).contains(";B[d4];W[swap-pieces];B[c3]"));
//! # Ok::<(), hex_records::ReadError>(())
//! ```

mod ascii_board;
mod caveat;
mod collection;
mod drawing;
mod error;
mod fragment;
mod limits;
mod link;
mod main_line;
mod marks;
mod move_list;
mod move_sequence;
mod move_tokens;
mod page;
mod playhex;
mod playhex_puzzle;
mod raster;
mod sgf;
mod svg;
mod tags;
mod text;
mod wiki;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub use caveat::Caveat;
pub use collection::{Collection, Damaged, read_all};
pub use drawing::DiagramStyle;
pub use error::{Place, ReadError, ReadFault};
pub use fragment::{HEXWORLD, write_fragment, write_oriented_fragment};
use hex_core::{Action, Color, Move, NodeId, Orientation, Outcome, Position, Setup, Size, Tree};
pub use limits::MAX_BYTES;
pub use main_line::{WriteError, portable};
pub use marks::{MOST_ARROWS, Mark, arrows_of, marks_of, selected_of, set_arrow, set_mark};
pub use move_list::{write_moves, write_sized_moves};
pub use page::{Grade, Labels, MoveAnnotation, Page, write_html};
pub use raster::{LONGEST_LABEL, missing_letters, write_png};
pub use sgf::write_sgf;
pub use svg::write_svg;

/// A game that was read. Every line in it is legal.
#[derive(Clone, Debug)]
pub struct Record {
    /// The moves, with their variations and remarks.
    pub tree: Tree,
    /// Moves that a link carries beyond the position it shows.
    pub undone: Vec<(Color, Move)>,
    /// What was assumed or passed over. Whoever opened the record must be told.
    pub caveats: Vec<Caveat>,
    /// How a link wants the board turned, if it says.
    pub orientation: Option<Orientation>,
}

impl From<Tree> for Record {
    fn from(tree: Tree) -> Self {
        Self { tree, undone: vec![], caveats: vec![], orientation: None }
    }
}

impl Record {
    /// A position without moves, and its node. If nobody is named, Black moves unless it has more stones.
    fn of_setup(size: Size, mut setup: Setup) -> Result<(Self, NodeId), ReadFault> {
        let mut position = Position::new(size);
        position.set_up(&setup).map_err(ReadFault::IllegalSetup)?;
        let mut record = Self::from(Tree::new(size));
        if setup.to_move.is_none() {
            let [black, white] = Color::BOTH.map(|color| setup.stones[color].len());
            let mover = if black > white { Color::White } else { Color::Black };
            setup.to_move = Some(mover);
            if position.winner().is_none() && black + white > 0 {
                record.caveats.push(Caveat::MoverAssumed(mover));
            }
        }
        let node = record.tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
        Ok((record, node))
    }

    fn winner(&self) -> Option<Color> {
        self.tree.outcome_at(self.tree.end()).map(|outcome| outcome.winner)
    }

    /// For when all the moves have been read, since they outrank it.
    fn state_result(&mut self, result: Outcome) {
        self.tree.state_result(Some(result));
        if self.winner() != Some(result.winner) {
            self.caveats.push(Caveat::ResultOverruled);
        }
    }

    /// A result that cannot be used matters only if nothing else gives one.
    fn pass_over_result(&mut self, text: &str) {
        if self.winner().is_none() {
            self.caveats.push(Caveat::passed_over(text));
        }
    }
}

/// Reads the first game in an SGF or Little Golem file, PlayHex's JSON, a diagram, a link, or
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
    let is_address = name.contains("://") || link::has_link(&name) || link::address_fault(&name).is_some();
    let is_board_text = fragment::board_text_start(&name).is_some() && !name.contains(['.', '/']);
    if !argument.exists() && (is_address || is_board_text) {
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

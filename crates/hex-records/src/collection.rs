//! Every game of an input, with what can be saved of the damaged ones.

use hex_core::Size;

use crate::error::Places;
use crate::{Fault, MAX_BYTES, MAX_NODES, ReadError, Record, decode_text, link, move_list, sgf};

/// A game that could not be read whole.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Damaged {
    /// The first thing that is wrong with it.
    pub error: ReadError,
    /// What comes before the damage, if that has a stone in it.
    pub good_part: Option<Box<Record>>,
}

impl From<Fault> for Damaged {
    fn from(fault: Fault) -> Self {
        Self { error: fault.into(), good_part: None }
    }
}

impl Damaged {
    pub(crate) fn new(error: ReadError, so_far: Record) -> Self {
        let has_stones =
            so_far.tree.position_at(so_far.tree.end()).is_ok_and(|end| !end.occupied().is_empty());
        Self { error, good_part: has_stones.then(|| Box::new(so_far)) }
    }
}

/// Reads the games one by one, as [`read`](crate::read) reads the first. There is always at least
/// one item. The limit on nodes is for the whole input, and nothing follows that fault.
pub fn read_all(
    bytes: &[u8],
    list_size: Option<Size>,
) -> impl Iterator<Item = Result<Record, Damaged>> + use<> {
    Collection { shared_room: Some(MAX_NODES), ..Collection::new(bytes, list_size) }
}

/// Like [`read_all`], for a reader that keeps one game at a time: the limit on nodes is for each
/// game, and every game of the input is an item.
///
/// ```
/// let mut games = hex_records::Collection::new(b"(;GM[11];B[a1];W[a1])(;GM[11];B[c3])", None);
/// assert!(games.next().unwrap().unwrap_err().good_part.is_some());
/// assert!(games.share_read() < 1.0 && games.next().unwrap().is_ok());
/// ```
pub struct Collection {
    text: String,
    /// The one item of an input that is not SGF.
    only: Option<Result<Record, Damaged>>,
    /// Where the next game begins.
    start: Option<usize>,
    shared_room: Option<usize>,
    places: Places,
}

impl Collection {
    /// Only a move list needs `list_size`.
    pub fn new(bytes: &[u8], list_size: Option<Size>) -> Self {
        let text = if bytes.len() > MAX_BYTES { String::new() } else { decode_text(bytes) };
        let start = sgf::find_start(&text);
        let only = match start {
            _ if bytes.len() > MAX_BYTES => Some(Err(Fault::TooLong.into())),
            None => Some(link::read(&text).unwrap_or_else(|| move_list::read(&text, list_size))),
            Some(_) => None,
        };
        Self { text, only, start, shared_room: None, places: Places::default() }
    }

    /// How much of the input has been read, from 0 to 1.
    pub fn share_read(&self) -> f32 {
        self.start.map_or(1.0, |start| start as f32 / self.text.len() as f32)
    }
}

impl Iterator for Collection {
    type Item = Result<Record, Damaged>;

    fn next(&mut self) -> Option<Self::Item> {
        let Some(start) = self.start else { return self.only.take() };
        let mut room = self.shared_room.unwrap_or(MAX_NODES);
        let (game, end) = sgf::read(&self.text, start, &mut room, &mut self.places);
        let is_full = game.as_ref().is_err_and(|damaged| damaged.error.fault == Fault::TooManyNodes);
        let goes_on = !is_full || self.shared_room.is_none();
        self.shared_room = self.shared_room.map(|_| room);
        self.start = sgf::find_start(&self.text[end..]).map(|next| end + next).filter(|_| goes_on);
        Some(game)
    }
}

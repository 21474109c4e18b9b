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
    let text = if bytes.len() > MAX_BYTES { String::new() } else { decode_text(bytes) };
    let mut start = sgf::find_start(&text);
    let only = match start {
        _ if bytes.len() > MAX_BYTES => Some(Err(Fault::TooLong.into())),
        None => Some(link::read(&text).unwrap_or_else(|| move_list::read(&text, list_size))),
        Some(_) => None,
    };
    let (mut room, mut places) = (MAX_NODES, Places::default());
    only.into_iter().chain(std::iter::from_fn(move || {
        let (game, end) = sgf::read(&text, start?, &mut room, &mut places);
        start = sgf::find_start(&text[end..]).map(|next| end + next);
        Some(game)
    }))
}

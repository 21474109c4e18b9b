//! Every game of an input, with what can be saved of the damaged ones.

use hex_core::{Size, Tree};

use crate::error::PlaceCounter;
use crate::limits::{Allowance, MAX_VALUES_OF_FILE};
use crate::text::decode_text;
use crate::{
    Caveat, MAX_BYTES, ReadError, ReadFault, Record, ascii_board, link, move_list, playhex, sgf, tags, wiki,
};

/// A game that could not be read whole.
#[derive(Clone, Debug)]
pub struct Damaged {
    /// The first thing that is wrong with it.
    pub error: ReadError,
    /// What comes before the damage, if that has a stone in it.
    pub good_part: Option<Box<Record>>,
}

impl From<ReadFault> for Damaged {
    fn from(fault: ReadFault) -> Self {
        Self { error: fault.into(), good_part: None }
    }
}

impl Damaged {
    pub(crate) fn new(error: ReadError, so_far: Record) -> Self {
        let has_stones = !error.fault.is_past_limit()
            && so_far.tree.position_at(so_far.tree.end()).is_ok_and(|end| !end.occupied().is_empty());
        Self { error, good_part: has_stones.then(|| Box::new(so_far)) }
    }
}

/// One game as a format's reader returns it.
pub(crate) struct ParsedGame {
    pub game: Result<Record, Damaged>,
    /// The offset of its fault, if it has one.
    pub place: Option<usize>,
    /// Where to look for the next game.
    pub end: usize,
}

enum InputFormat {
    Sgf,
    PlayHex,
    Wiki,
    Links,
    AsciiBoard,
    Lists {
        by_line: bool,
    },
    /// There is nothing to read, for this reason.
    None(ReadFault),
}

impl InputFormat {
    fn of(text: &str, list_size: Option<Size>) -> Self {
        if playhex::begins_with_json(text) {
            Self::PlayHex
        } else if sgf::find_start(text).is_some() {
            Self::Sgf
        } else if playhex::holds_export(text) {
            Self::PlayHex
        } else if text.contains(wiki::TAG) {
            Self::Wiki
        } else if link::has_link(text) {
            Self::Links
        } else if ascii_board::find_start(text).is_some() {
            Self::AsciiBoard
        } else if !tags::has_tags(text)
            && let Some(fault) = link::address_fault(text)
        {
            Self::None(fault)
        } else {
            Self::Lists { by_line: move_list::is_game_per_line(text, list_size) }
        }
    }

    /// The text before the first game. A list has none, since all of its text must be moves.
    fn before_game<'a>(&self, text: &'a str) -> &'a str {
        let start = match self {
            Self::Sgf => sgf::find_start(text),
            Self::PlayHex => text.find('{'),
            Self::Wiki => text.find(wiki::TAG),
            Self::Links => link::find_start(text),
            Self::AsciiBoard => ascii_board::find_start(text),
            Self::Lists { .. } | Self::None(_) => Some(0),
        };
        &text[..start.unwrap_or(text.len())]
    }
}

/// Reads the games one by one, as [`read`](crate::read) reads the first. There is always at least
/// one item. The limits on a game are for the whole input, and nothing follows such a fault.
pub fn read_all(
    bytes: &[u8],
    list_size: Option<Size>,
) -> impl Iterator<Item = Result<Record, Damaged>> + use<> {
    Collection { shared_allowance: Some(Allowance::GAME), ..Collection::new(bytes, list_size) }
}

/// Like [`read_all`], for a reader that keeps one game at a time: the limits are for each
/// game, and every game of the input is an item.
///
/// ```
/// let mut games = hex_records::Collection::new(b"(;GM[11];B[a1];W[a1])(;GM[11];B[c3])", None);
/// assert!(games.next().unwrap().unwrap_err().good_part.is_some());
/// assert!(games.share_read() < 1.0 && games.next().unwrap().is_ok());
/// ```
pub struct Collection {
    text: String,
    format: InputFormat,
    list_size: Option<Size>,
    takes_go: bool,
    /// Where to look for the next game.
    from: Option<usize>,
    shared_allowance: Option<Allowance>,
    values_left: usize,
    places: PlaceCounter,
}

impl Collection {
    /// Only a move list needs `list_size`: every other format names its board, or has a default.
    pub fn new(bytes: &[u8], list_size: Option<Size>) -> Self {
        let is_too_long = bytes.len() > MAX_BYTES;
        let text = if is_too_long { String::new() } else { decode_text(bytes) };
        Self {
            format: if is_too_long {
                InputFormat::None(ReadFault::TooLong)
            } else {
                InputFormat::of(&text, list_size)
            },
            text,
            list_size,
            takes_go: false,
            from: Some(0),
            shared_allowance: None,
            values_left: MAX_VALUES_OF_FILE,
            places: PlaceCounter::default(),
        }
    }

    /// With `is_wanted`, records that say they are of Go are read as Hex. Offer this where
    /// [`ReadFault::may_be_hex`].
    ///
    /// ```
    /// let games = || hex_records::Collection::new(b"(;GM[1]SZ[9];B[cb])", None);
    /// assert!(games().next().unwrap().unwrap_err().error.fault.may_be_hex());
    /// assert!(games().go_as_hex(true).next().unwrap().is_ok());
    /// ```
    #[must_use]
    pub fn go_as_hex(self, is_wanted: bool) -> Self {
        Self { takes_go: is_wanted, ..self }
    }

    /// How much of the input has been read, from 0 to 1.
    pub fn share_read(&self) -> f32 {
        let from = self.from.filter(|&from| !self.text[from..].trim_start().is_empty());
        from.map_or(1.0, |from| from as f32 / self.text.len() as f32)
    }

    fn read_next(&self, from: usize, allowance: &mut Allowance) -> Option<ParsedGame> {
        let text = &self.text;
        let mut found = match self.format {
            InputFormat::Sgf => return sgf::read(text, from, allowance, self.takes_go),
            InputFormat::PlayHex => playhex::read(text, from),
            InputFormat::Wiki => wiki::read(text, from),
            InputFormat::Links => link::read(text, from),
            InputFormat::AsciiBoard => ascii_board::read(text, from),
            InputFormat::Lists { by_line } => move_list::read(text, from, self.list_size, by_line),
            InputFormat::None(_) => None,
        }?;
        let kept = found.game.as_ref().map_or_else(|damaged| damaged.good_part.as_deref(), Some);
        if let Err(fault) = allowance.take_nodes(kept.map_or(1, |record| count_nodes(&record.tree))) {
            found.game = Err(fault.into());
        }
        Some(found)
    }

    /// About the text after a game, and for the first game about the text before it too.
    fn caveat_around(&self, from: usize, end: usize) -> Option<Caveat> {
        let before = if from == 0 { self.format.before_game(&self.text) } else { "" };
        let after = self.format.before_game(&self.text[end..]);
        [before, after].into_iter().find_map(Caveat::about_surroundings)
    }
}

fn count_nodes(tree: &Tree) -> usize {
    let mut count = 0;
    let mut waiting = vec![Tree::ROOT];
    while let Some(id) = waiting.pop() {
        count += 1;
        waiting.extend(tree[id].children());
    }
    count
}

impl Iterator for Collection {
    type Item = Result<Record, Damaged>;

    fn next(&mut self) -> Option<Self::Item> {
        let from = self.from.take()?;
        let before = self
            .shared_allowance
            .unwrap_or(Allowance { values: self.values_left.min(Allowance::GAME.values), ..Allowance::GAME });
        let mut allowance = before;
        let Some(ParsedGame { mut game, place, end }) = self.read_next(from, &mut allowance) else {
            let fault =
                if let InputFormat::None(fault) = &self.format { fault.clone() } else { ReadFault::Empty };
            return (from == 0).then(|| Err(fault.into()));
        };
        self.values_left -= before.values - allowance.values;
        if self.shared_allowance.is_some() {
            self.shared_allowance = Some(allowance);
        }
        self.from = Some(end);
        if let Ok(record) = &mut game {
            record.caveats.extend(self.caveat_around(from, end));
        }
        if let Err(Damaged { error, .. }) = &mut game {
            if !error.fault.is_past_limit() {
                error.place = place.map(|offset| self.places.locate(&self.text, offset));
            } else if self.shared_allowance.is_some() || self.values_left == 0 {
                self.from = None;
            }
        }
        Some(game)
    }
}

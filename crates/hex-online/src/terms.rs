//! What the maker of a match decides.

use std::time::Duration;

use hex_core::{Rules, Size};
use hex_table::{Clock, Occupant, Seat, Seating, Table, Terms};
use serde::{Deserialize, Serialize};

use crate::OnlineError;
use crate::club::ClubGame;

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// The maker sits in [`Seat::One`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameTerms {
    pub name: String,
    pub size: u8,
    pub rules: Rules,
    pub clock: Option<Clock>,
    pub best_of: u8,
    pub handicap: u8,
    pub opener: Seat,
    /// Only the server sets it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club: Option<ClubGame>,
}

impl GameTerms {
    /// One classic game with no clock, which the maker opens.
    pub fn plain(size: u8) -> Self {
        Self {
            name: String::new(),
            size,
            rules: Rules::CLASSIC,
            clock: None,
            best_of: 1,
            handicap: 0,
            opener: Seat::One,
            club: None,
        }
    }

    /// Whether its clock counts in days. A game with no clock is neither slow nor live.
    pub fn is_slow(&self) -> bool {
        self.clock.is_some_and(Clock::is_slow)
    }

    /// Whether its clock counts in minutes.
    pub fn is_live(&self) -> bool {
        self.clock.is_some_and(|clock| !clock.is_slow())
    }

    pub(crate) fn first_table(&self) -> Result<Table, OnlineError> {
        let Self { size, rules, clock, best_of, handicap, opener, .. } = *self;
        if !(5..=19).contains(&size) {
            return Err(OnlineError::malformed("the size must be from 5 to 19"));
        }
        clock.map_or(Ok(()), Clock::check).map_err(OnlineError::malformed)?;
        if !matches!(best_of, 1 | 3 | 5 | 7) {
            return Err(OnlineError::malformed("a match is the best of 1, 3, 5 or 7"));
        }
        if handicap > 4 {
            return Err(OnlineError::malformed("a handicap has at most 4 stones"));
        }
        let terms = Terms { rules, best_of, handicap, clock, ..Terms::default() };
        // The room asks for consent itself, so its table treats both players as local.
        let seating = Seating { occupants: [Occupant::Local; 2], opener };
        Ok(Table::new(
            Size::square(size.into()).map_err(OnlineError::malformed)?,
            terms,
            seating,
            Duration::ZERO,
        ))
    }
}

/// Whether a character shows nothing itself, and turns the text around it or breaks its line. The joiners
/// are not among these, since Persian and emoji need them.
const fn is_layout_mark(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}'
    )
}

/// A name as it is kept and shown. One that is too long or has a control character is refused. Direction
/// marks are dropped instead, since they come unseen with pasted text, and stored games may have them.
pub fn checked_name(name: &str) -> Result<String, OnlineError> {
    let name = name.replace(is_layout_mark, "");
    let name = name.trim();
    if name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(OnlineError::malformed(format!(
            "a name is one line of at most {LONGEST_NAME} characters"
        )));
    }
    Ok(name.into())
}

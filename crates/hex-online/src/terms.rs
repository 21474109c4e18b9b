//! What the maker of a match decides.

use std::time::Duration;

use hex_core::{Rules, Size};
use hex_table::{Clock, Occupant, Seat, Seating, Table, Terms};
use serde::{Deserialize, Serialize};

use crate::OnlineError;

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
        }
    }

    pub(crate) fn first_table(&self) -> Result<Table, OnlineError> {
        let Self { size, rules, clock, best_of, handicap, opener, .. } = *self;
        if !(5..=19).contains(&size) {
            return Err(OnlineError::malformed("the size must be from 5 to 19"));
        }
        if clock.is_some_and(|clock| clock.minutes == 0) {
            return Err(OnlineError::malformed("a clock needs at least one minute"));
        }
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

pub(crate) fn checked_name(name: &str) -> Result<String, OnlineError> {
    let name = name.trim();
    if name.chars().count() > LONGEST_NAME || name.contains(char::is_control) {
        return Err(OnlineError::malformed(format!(
            "a name is one line of at most {LONGEST_NAME} characters"
        )));
    }
    Ok(name.into())
}

//! The names of clubs and members, and the codes that people type.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::ClubError;
use crate::{RoomId, SeatToken};

/// Without 0, 1, I, L and O, which are mistaken for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 8;

/// Names a club for good. It lets nobody in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClubId(RoomId);

impl ClubId {
    /// The club that this token makes, so that a device can ask again if the answer is lost.
    pub fn made_by(token: &SeatToken) -> Self {
        Self(token.room())
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl FromStr for ClubId {
    type Err = ClubError;

    fn from_str(text: &str) -> Result<Self, ClubError> {
        text.parse().map(Self).map_err(|_| ClubError::NoSuchClub)
    }
}

impl fmt::Display for ClubId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A member's number within a club. It is never given out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// Lets somebody into a club: as a new member, or, if it is a pass, as the member that it was made for.
/// It is shown as `ABCD-EFGH`, and read in either case, with any spaces and dashes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ClubCode(String);

impl ClubCode {
    pub fn new(random: [u8; 16]) -> Self {
        let base = ALPHABET.len() as u128;
        let number = u128::from_le_bytes(random);
        let letter = |place| char::from(ALPHABET[(number / base.pow(place) % base) as usize]);
        Self((0..CODE_LENGTH as u32).map(letter).collect())
    }
}

impl FromStr for ClubCode {
    type Err = ClubError;

    fn from_str(text: &str) -> Result<Self, ClubError> {
        // Keyboards for Japanese and Chinese type the wide forms, and `ー` for a dash.
        let narrow = |letter: char| match letter {
            '！'..='～' => char::from_u32(letter as u32 - 0xfee0).unwrap_or(letter),
            _ => letter,
        };
        let letters = text.chars().filter(|&it| it.is_alphanumeric() && it != 'ー').take(CODE_LENGTH + 1);
        let code: String = letters.map(|letter| narrow(letter).to_ascii_uppercase()).collect();
        if code.len() == CODE_LENGTH && code.bytes().all(|letter| ALPHABET.contains(&letter)) {
            Ok(Self(code))
        } else {
            Err(ClubError::NotACode)
        }
    }
}

impl fmt::Display for ClubCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(CODE_LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}

impl TryFrom<String> for ClubCode {
    type Error = ClubError;

    fn try_from(text: String) -> Result<Self, ClubError> {
        text.parse()
    }
}

impl From<ClubCode> for String {
    fn from(code: ClubCode) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_as_people_type_it() {
        for typed in ["ABCD-2345", " abcd 2345\n", "abcd–2345", "ＡＢＣＤー２３４５", "ABCD2345."]
        {
            assert_eq!(typed.parse::<ClubCode>().unwrap().to_string(), "ABCD-2345", "{typed}");
        }
        for typed in ["", "ABCD-234", "ABCD-23456", "ABCD-234O", "ABCD-23é"] {
            assert_eq!(typed.parse::<ClubCode>(), Err(ClubError::NotACode), "{typed}");
        }
        let code = ClubCode::new([201; 16]);
        assert_eq!(code.to_string().parse(), Ok(code));
    }
}

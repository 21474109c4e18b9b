//! What games and profiles are called, in files and in commands.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use hex_online::RoomId;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

const LONGEST_ORIGINAL: usize = 64;
/// Stands between an original's id and what tells its copies apart.
const COPY_MARK: &str = "copy";
const COPY_DIGITS: usize = 8;

fn random() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}

/// The present, but always later than the last call: an import makes several games in a millisecond, and
/// they must keep their order.
pub(crate) fn next_timestamp() -> Timestamp {
    static LATEST: Mutex<Timestamp> = Mutex::new(Timestamp::UNIX_EPOCH);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    *latest = Timestamp::now().max(*latest + SignedDuration::from_millis(1));
    *latest
}

/// Names a game and its file. Ids sort by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(String);

impl GameId {
    pub(crate) const FOLDER: &str = "games";

    /// Never drawn from a seed, or two runs would share a file.
    pub(crate) fn fresh() -> Self {
        Self(format!("{}-{:04x}", next_timestamp().strftime("%Y-%m-%d-%H%M%S%3f"), random() as u16))
    }

    /// The id of one game in a series that this one names.
    pub(crate) fn numbered(&self, number: usize) -> Self {
        Self(format!("{self}-{number}"))
    }

    /// For a game that began as this one, and went another way.
    pub(crate) fn fresh_copy(&self) -> Self {
        Self(format!("{}{COPY_MARK}{:0COPY_DIGITS$x}", self.original(), random() as u32))
    }

    /// What a game and all of its copies have in common. They have one result between them.
    pub fn original(&self) -> &str {
        match self.0.rsplit_once(COPY_MARK) {
            Some((original, digits)) if digits.len() == COPY_DIGITS => original,
            _ => &self.0,
        }
    }

    /// The day on which the game began or was imported, as SGF writes it.
    pub fn date(&self) -> Option<&str> {
        self.0.get(..10)
    }

    pub(crate) fn storage_key(&self) -> String {
        format!("{}/{self}.sgf", Self::FOLDER)
    }

    /// The game that has a file of this name, if any can.
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        name.strip_suffix(".sgf")?.to_owned().try_into().ok()
    }
}

/// An id from a file becomes part of a path, so it may hold nothing that a path would heed.
impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let id = Self(text);
        let is_plain = id.0.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if is_plain && (1..=LONGEST_ORIGINAL).contains(&id.original().len()) {
            Ok(id)
        } else {
            Err("a game's id has only letters, digits and hyphens")
        }
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A game that a screen can show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameKey {
    Stored(GameId),
    /// The latest game of a match with a friend far away.
    Room(RoomId),
}

/// Names a person on every device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(i64);

impl ProfileId {
    /// Stands for this device's first profile, in files of earlier releases and until the profiles have
    /// been read. It never leaves the device.
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) fn fresh() -> Self {
        Self((random() >> 1) as i64 | 1)
    }

    /// The same on every device. It has the server in it, since another server could claim to have this club.
    pub(crate) fn of_member(membership: &crate::Membership) -> Self {
        let crate::Membership { server, club, member, .. } = membership;
        let hash = blake3::derive_key(
            "Hex: a member's profile, version 1",
            format!("{server} {club} {}", member.0).as_bytes(),
        );
        Self((u64::from_le_bytes(*hash.first_chunk().expect("it has 32 bytes")) >> 1) as i64 | 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_made_in_quick_succession_keep_their_order() {
        let ids: Vec<_> = (0..100).map(|_| GameId::fresh()).collect();
        assert!(ids.is_sorted(), "{ids:?}");
    }

    #[test]
    fn a_copy_of_a_copy_of_the_longest_id_is_an_id_and_knows_its_original() {
        let id = GameId::try_from("a".repeat(LONGEST_ORIGINAL)).unwrap();
        let copy = GameId::try_from(id.fresh_copy().fresh_copy().to_string()).unwrap();
        assert!(copy > id && copy.original() == id.original());
    }
}

//! What a club's games and tournaments are played on.

use hex_core::Rules;
use hex_table::Clock;
use serde::{Deserialize, Serialize};

use super::{ClubId, MemberId};

pub const MOST_MEMBERS: usize = 600;
pub const MOST_ROUND_ROBIN_PLAYERS: usize = 32;
/// Of a Swiss tournament.
pub const MOST_ROUNDS: u8 = 15;
/// The difference in rating that one handicap stone is taken to make up for.
const POINTS_PER_STONE: u32 = 300;

/// Every game of a club has a clock, so that nobody can keep the others waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubTerms {
    pub size: u8,
    pub rules: Rules,
    pub clock: Clock,
    pub rated: bool,
}

impl Default for ClubTerms {
    fn default() -> Self {
        Self { size: 9, rules: Rules::CLASSIC, clock: Clock::Live { minutes: 5, increment: 5 }, rated: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    pub stones: u8,
    /// The player who gets the stones.
    pub to: MemberId,
}

/// The stones that the weaker of two players with these ratings might be given.
pub fn suggested_handicap(first: i32, second: i32) -> u8 {
    (first.abs_diff(second) / POINTS_PER_STONE).min(4) as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// With none, any member can accept.
    pub to: Option<MemberId>,
    pub terms: ClubTerms,
    /// Only in a challenge to one member. A game with a handicap is never rated.
    pub handicap: Option<Handicap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// It ends sooner if everyone has met.
    Swiss {
        rounds: u8,
    },
    RoundRobin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentTerms {
    /// Empty if none was given.
    pub name: String,
    pub format: Format,
    pub games: ClubTerms,
    /// Whether each member who is there, or arrives, is entered without asking. Organisers never are.
    pub enters_everyone: bool,
}

impl TournamentTerms {
    /// Fits a school lesson.
    pub fn lesson() -> Self {
        let clock = Clock::Live { minutes: 3, increment: 3 };
        let games = ClubTerms { size: 7, clock, rated: false, ..ClubTerms::default() };
        Self { name: String::new(), format: Format::Swiss { rounds: 4 }, games, enters_everyone: true }
    }

    /// Fills a club's evening.
    pub fn tournament() -> Self {
        let games =
            ClubTerms { size: 11, clock: Clock::Live { minutes: 10, increment: 5 }, ..ClubTerms::default() };
        Self { name: String::new(), format: Format::Swiss { rounds: 5 }, games, enters_everyone: false }
    }
}

/// Marks a room as a club's. It has no rematch, and its seats move only with the membership. A tournament's
/// game cannot be cancelled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubGame {
    pub id: ClubId,
    pub in_tournament: bool,
}

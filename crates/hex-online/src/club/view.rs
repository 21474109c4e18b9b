//! A club as its members see it. Nothing here holds a token. A [`MemberId`] that is not among the members
//! is that of somebody who has left. Times are in milliseconds, by the server's clock.

use hex_core::{Cell, Color};
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use super::{Challenge, ClubCode, ClubId, ClubTerms, MemberId, TournamentTerms};
use crate::RoomId;

/// The same for every member.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClubView {
    pub id: ClubId,
    pub name: String,
    /// Whether the code lets new members in.
    pub is_open: bool,
    /// Whether the server's owner has named it as the open lobby.
    pub is_lobby: bool,
    /// The terms of the games that [`ClubAction::Seek`](super::ClubAction::Seek) finds.
    pub terms: ClubTerms,
    /// The id of a lesson, a stop of the journey or a set of puzzles.
    pub task: Option<String>,
    /// Whether members are asked to keep their profiles with the club.
    pub keeps_profiles: bool,
    /// In the order in which they joined.
    pub members: Vec<MemberView>,
    /// Those that any member can accept.
    pub challenges: Vec<ChallengeView>,
    /// The games under way, the oldest first.
    pub games: Vec<GameView>,
    /// The latest one, with its latest round.
    pub tournament: Option<TournamentView>,
    /// Those before it, the newest first.
    pub past_tournaments: Vec<PastTournament>,
}

impl ClubView {
    pub fn member(&self, id: MemberId) -> Option<&MemberView> {
        let index = self.members.binary_search_by_key(&id, |member| member.id).ok()?;
        Some(&self.members[index])
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: MemberId,
    pub name: String,
    pub is_organiser: bool,
    pub is_present: bool,
    pub rating: i32,
    /// Whether the rating rests on too few recent games to be trusted.
    pub is_provisional: bool,
    pub rated_games: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChallengeView {
    pub number: u32,
    pub by: MemberId,
    pub challenge: Challenge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub room: RoomId,
    /// By seat. The first is the opener.
    pub players: [MemberId; 2],
    pub terms: ClubTerms,
    pub in_tournament: bool,
    /// A player who has yet to make a first move, and when they will count as a no-show. In a tournament
    /// that loses the game, and any other game is cancelled.
    pub first_move_due: Option<(Seat, u64)>,
}

/// What only one member sees. It may arrive before the [`ClubView`] that has the same change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnView {
    pub club: ClubId,
    pub member: MemberId,
    pub is_organiser: bool,
    /// Only for an organiser.
    pub code: Option<ClubCode>,
    /// Only for an organiser: the passes that have not been used.
    pub passes: Vec<(MemberId, ClubCode)>,
    pub is_seeking: bool,
    /// The member's own challenge, and those that are meant for them alone.
    pub challenges: Vec<ChallengeView>,
    /// The member's games that are under way. Their token holds the seat in each.
    pub games: Vec<GameView>,
    /// How often the member's kept profile has been written, or 0 if none is kept.
    pub profile_revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Players enter, until an organiser starts it.
    Entering,
    Playing,
    /// The next round is paired at this time, if two players are ready then.
    Break {
        until: u64,
    },
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentView {
    /// Counts the club's tournaments from one.
    pub number: u32,
    pub terms: TournamentTerms,
    pub stage: Stage,
    /// The number of rounds that it is expected to have in all.
    pub rounds: usize,
    /// The number of rounds that have been paired.
    pub rounds_paired: usize,
    /// One round, with its number from one.
    pub round: Option<(usize, Round)>,
    /// Every player, the leader first.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    /// Those who were ready and had no opponent. In a Swiss tournament that earns a point.
    pub byes: Vec<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// By seat. The first is the opener.
    pub players: [MemberId; 2],
    /// A game that is forfeited when it is paired has none.
    pub room: Option<RoomId>,
    /// None while it is played.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won(Seat),
    /// This seat gets the point, since the other player did not come, or left.
    Forfeit(Seat),
    /// Nobody gets the point.
    Void,
}

impl Outcome {
    pub const fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) | Self::Forfeit(seat) => Some(seat),
            Self::Void => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntrantState {
    Ready,
    /// They did not show up, and get no games until they connect again or enter again.
    Paused,
    Withdrawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// From one. Players whom no tie-break parts share a place.
    pub place: usize,
    pub member: MemberId,
    pub state: EntrantState,
    pub points: u32,
    /// The first tie-break of a Swiss tournament: the points of all opponents. In a round robin it is 0.
    pub buchholz: u32,
    /// The next: the points of the opponents that were beaten. The last is the games among those still tied.
    pub sonneborn_berger: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastTournament {
    pub number: u32,
    pub name: String,
}

/// A game as a projector shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BoardView {
    pub room: RoomId,
    pub size: u8,
    pub black: Vec<Cell>,
    pub white: Vec<Cell>,
    pub last: Option<Cell>,
    /// By seat, as the swap has left them.
    pub colors: [Color; 2],
    pub on_turn: Option<Seat>,
    pub winner: Option<Seat>,
}

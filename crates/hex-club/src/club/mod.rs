//! A club, and the one way in which a member acts on it.

mod games;
mod lobby;
mod members;
mod presence;
mod tournaments;
mod views;

use std::collections::BTreeMap;

use hex_online::club::{
    ChallengeView, ClubAction, ClubCode, ClubError, ClubId, ClubTerms, GameView, MemberId, PastTournament,
    Stars,
};
use hex_online::{OnlineError, Room, RoomId, TokenHash, checked_name};
use hex_table::Seat;
use members::Member;
use presence::Presence;
use serde::{Deserialize, Serialize};

use crate::Tournament;

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// The server's clock, in milliseconds.
    pub now: u64,
    /// The days since 1970.
    pub day: i64,
}

/// What the server must do, in the transaction that stores the club.
#[derive(Clone, Debug)]
pub enum Effect {
    /// The players and their tokens are by seat.
    OpenRoom {
        id: RoomId,
        room: Box<Room>,
        players: [MemberId; 2],
        seats: [TokenHash; 2],
    },
    /// This seat resigns. With none, the game is cancelled.
    CloseRoom(RoomId, Option<Seat>),
    /// In each of the member's rooms, as in the next.
    Rename(MemberId, String),
    Reseat(MemberId, TokenHash),
    KeepProfile {
        member: MemberId,
        text: String,
        stars: Stars,
    },
    ForgetProfile(MemberId),
    /// It never changes again.
    Archive(Box<Tournament>),
    /// With the number of an archived tournament.
    ForgetTournament(u32),
    /// The club, and all that it holds.
    Delete,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Club {
    id: ClubId,
    name: String,
    code: ClubCode,
    is_open: bool,
    terms: ClubTerms,
    task: Option<String>,
    keeps_profiles: bool,
    /// Codes and the ids of rooms are made from it.
    secret: [u8; 32],
    /// The last number that was given to a member, a challenge or a secret.
    serial: u32,
    members: BTreeMap<MemberId, Member>,
    challenges: Vec<ChallengeView>,
    /// Those under way.
    games: Vec<GameView>,
    /// A day, and the number of games that were begun on it.
    games_begun: (i64, u32),
    tournament: Option<Tournament>,
    past_tournaments: Vec<PastTournament>,
    #[serde(skip)]
    unstored: Unstored,
}

#[derive(Clone, Debug, Default)]
struct Unstored {
    is_lobby: bool,
    presence: Presence,
    /// Who is looking for an opponent, and since when.
    seekers: Vec<(MemberId, u64)>,
    effects: Vec<Effect>,
    revision: u64,
    is_unsaved: bool,
}

impl Club {
    /// A club with its first organiser.
    pub fn new(
        id: ClubId,
        name: &str,
        (token, organiser): (TokenHash, &str),
        secret: [u8; 32],
        time: Time,
    ) -> Result<Self, ClubError> {
        let mut club = Self {
            id,
            name: required_name(name)?,
            code: ClubCode::new(derive(&secret, 0, time.now)),
            is_open: true,
            terms: ClubTerms::default(),
            task: None,
            keeps_profiles: false,
            secret,
            serial: 0,
            members: BTreeMap::new(),
            challenges: vec![],
            games: vec![],
            games_begun: (time.day, 0),
            tournament: None,
            past_tournaments: vec![],
            unstored: Unstored::default(),
        };
        let member = club.add_member(token, organiser, time)?;
        club.set_organiser(member, true)?;
        Ok(club)
    }

    /// Readies a club that has been made or read. Its members count as having just left, so that a restart of
    /// the server costs nobody a round.
    pub fn wake(&mut self, is_lobby: bool, time: Time) {
        self.unstored.is_lobby = is_lobby;
        self.unstored.presence = Presence::since(time.now);
    }

    pub const fn id(&self) -> &ClubId {
        &self.id
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub const fn tournament(&self) -> Option<&Tournament> {
        self.tournament.as_ref()
    }

    /// It grows whenever a view may have changed.
    pub const fn revision(&self) -> u64 {
        self.unstored.revision
    }

    /// Whether it must be stored again. It then counts as stored.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unstored.is_unsaved)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.unstored.effects)
    }

    fn mark_changed(&mut self) {
        self.unstored.revision += 1;
        self.unstored.is_unsaved = true;
    }

    fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }

    fn new_code(&mut self, time: Time) -> ClubCode {
        let serial = self.next_serial();
        ClubCode::new(derive(&self.secret, serial, time.now))
    }

    /// Does what the time calls for: no-shows, the next round, and opponents for those who seek one.
    pub fn tick(&mut self, time: Time) {
        self.end_no_shows(time);
        self.advance_tournament(time);
        self.pair_seekers(time);
    }

    /// When it next needs a tick, even if nobody is there.
    pub fn due(&self, now: u64) -> Option<u64> {
        let first_moves = self.games.iter().filter_map(|game| game.first_move_due).map(|(_, due)| due);
        first_moves.chain(self.tournament_due(now)).min()
    }

    /// Carries out an action, or changes nothing.
    pub fn act(&mut self, member: MemberId, action: &ClubAction, time: Time) -> Result<(), ClubError> {
        self.member(member).map_err(|_| ClubError::NotAMember)?;
        match action {
            ClubAction::Seek(wanted) => self.seek(member, *wanted, time)?,
            ClubAction::Challenge(challenge) => self.challenge(member, *challenge)?,
            ClubAction::Accept(number) => self.accept(member, *number, time)?,
            ClubAction::Decline(number) => self.decline(member, *number)?,
            ClubAction::Enter => self.tournament_mut()?.enter(member)?,
            ClubAction::Withdraw => self.tournament_mut()?.withdraw(member),
            ClubAction::KeepProfile { after, text, stars } => {
                self.keep_profile(member, *after, text, stars)?
            }
            ClubAction::ForgetProfile => self.forget_profile(member),
            ClubAction::Leave => self.remove_member(member, time)?,
            _ => self.organise(member, action, time)?,
        }
        self.mark_changed();
        self.tick(time);
        Ok(())
    }

    fn organise(&mut self, member: MemberId, action: &ClubAction, time: Time) -> Result<(), ClubError> {
        self.require_organiser(member)?;
        match action {
            ClubAction::ChangeCode | ClubAction::DeleteClub if self.unstored.is_lobby => {
                return Err(ClubError::IsLobby);
            }
            ClubAction::RenameClub(name) => self.name = required_name(name)?,
            ClubAction::SetOpen(is_open) => self.is_open = *is_open,
            ClubAction::ChangeCode => self.code = self.new_code(time),
            ClubAction::SetTerms(terms) => self.terms = games::checked_terms(*terms)?,
            ClubAction::SetTask(task) => self.task = task.as_deref().map(checked_task).transpose()?,
            ClubAction::SetKeepsProfiles(keeps) => self.set_keeps_profiles(*keeps),
            ClubAction::RenameMember(member, name) => self.rename_member(*member, name)?,
            ClubAction::RemoveMember(member) => self.remove_member(*member, time)?,
            ClubAction::SetOrganiser(member, is_organiser) => self.set_organiser(*member, *is_organiser)?,
            ClubAction::MakePass(member) => self.make_pass(*member, time)?,
            ClubAction::AnnounceTournament(terms) => self.announce_tournament(terms)?,
            ClubAction::StartTournament => self.start_tournament(time)?,
            ClubAction::EndTournament => self.end_tournament(time)?,
            ClubAction::SetResult { round, board, outcome } => {
                self.set_result(*round, *board, *outcome, time)?
            }
            ClubAction::DeleteClub => self.unstored.effects.push(Effect::Delete),
            _ => unreachable!("any member can do the rest"),
        }
        Ok(())
    }
}

/// Bytes that nobody can foresee without the secret. The time keeps a restored backup from repeating them.
fn derive(secret: &[u8; 32], serial: u32, now: u64) -> [u8; 16] {
    let mut bytes = [0; 16];
    let mut hasher = blake3::Hasher::new_keyed(secret);
    hasher.update(&serial.to_le_bytes()).update(&now.to_le_bytes()).finalize_xof().fill(&mut bytes);
    bytes
}

fn required_name(name: &str) -> Result<String, OnlineError> {
    let name = checked_name(name)?;
    if name.is_empty() { Err(OnlineError::malformed("a name is needed")) } else { Ok(name) }
}

fn checked_task(id: &str) -> Result<String, OnlineError> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.:/=".contains(letter);
    if (1..=64).contains(&id.len()) && id.chars().all(is_plain) {
        Ok(id.into())
    } else {
        Err(OnlineError::malformed("a task's id has 1 to 64 letters, digits and -_.:/="))
    }
}

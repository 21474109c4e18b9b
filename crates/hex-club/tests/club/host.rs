//! Stands in for the server: it carries out a club's effects, and can be killed.

use std::collections::{BTreeMap, BTreeSet};

use hex_club::{Club, Effect, Time};
use hex_core::Move;
use hex_online::club::{
    ClubAction, ClubCode, ClubError, ClubId, ClubView, GameView, MemberId, OwnView, TournamentTerms,
    TournamentView,
};
use hex_online::{LogEntry, Room, RoomAction, RoomId, SeatToken, TokenHash};
use hex_table::Seat;

pub struct Host {
    pub club: Club,
    pub time: Time,
    pub organiser: MemberId,
    pub rooms: BTreeMap<RoomId, Room>,
    pub connected: BTreeSet<MemberId>,
    /// Those that are not about opening and closing rooms.
    pub effects: Vec<Effect>,
    /// The club as it was when it last asked to be stored.
    stored: Club,
    is_stale: bool,
    tokens: u32,
}

pub fn token(number: u32) -> TokenHash {
    SeatToken::new(u128::from(number).to_le_bytes()).hash()
}

impl Host {
    pub fn new() -> Self {
        let time = Time { now: 1_000_000, day: 20_000 };
        let id = ClubId::made_by(&SeatToken::new([0; 16]));
        let mut club = Club::new(id, "Class 7b", (token(0), "Teacher"), [9; 32], time).unwrap();
        club.wake(false, time);
        let organiser = club.member_with(token(0)).unwrap();
        let stored = club.clone();
        let (rooms, connected, effects) = Default::default();
        let mut host =
            Self { club, time, organiser, rooms, connected, effects, stored, is_stale: true, tokens: 0 };
        host.connect(organiser);
        host
    }

    pub fn with_members<const COUNT: usize>() -> (Self, [MemberId; COUNT]) {
        let mut host = Self::new();
        let members = [(); COUNT].map(|()| host.add_member());
        (host, members)
    }

    pub fn code(&self) -> ClubCode {
        self.club.codes().next().unwrap().clone()
    }

    /// With a new token.
    pub fn join(&mut self, code: &ClubCode, name: &str) -> Result<MemberId, ClubError> {
        self.tokens += 1;
        let member = self.club.join(token(self.tokens), Some(code), name, self.time)?;
        self.connect(member);
        Ok(member)
    }

    pub fn add_member(&mut self) -> MemberId {
        self.join(&self.code(), &format!("Player {}", self.tokens + 1)).unwrap()
    }

    pub fn connect(&mut self, member: MemberId) {
        self.connected.insert(member);
        self.club.arrive(member, self.time);
        self.settle();
    }

    pub fn disconnect(&mut self, member: MemberId) {
        self.connected.remove(&member);
        self.club.depart(member, self.time);
    }

    pub fn act(&mut self, member: MemberId, action: ClubAction) -> Result<(), ClubError> {
        let result = self.club.act(member, &action, self.time);
        self.settle();
        result
    }

    #[track_caller]
    pub fn organise(&mut self, action: ClubAction) {
        self.act(self.organiser, action).unwrap();
    }

    pub fn start(&mut self, terms: TournamentTerms) {
        self.organise(ClubAction::AnnounceTournament(terms));
        self.organise(ClubAction::StartTournament);
    }

    pub fn wait(&mut self, seconds: u64) {
        self.time.now += 1000 * seconds;
        for game in self.club.games().to_vec() {
            self.rooms.get_mut(&game.room).unwrap().call_time(self.time.now);
            self.club.observe(&game.room, &self.rooms[&game.room], self.time);
        }
        self.club.tick(self.time);
        self.settle();
    }

    pub fn apply(&mut self, id: &RoomId, seat: Seat, action: RoomAction) {
        let room = self.rooms.get_mut(id).unwrap();
        room.apply(LogEntry { at: self.time.now, seat, action }).unwrap();
        if Club::cares_about(room) {
            self.club.observe(id, room, self.time);
        }
        self.settle();
    }

    /// The player on turn plays the first empty cell.
    pub fn play_a_move(&mut self, id: &RoomId) {
        let table = self.rooms[id].table();
        let cell = table.game().position().empty_cells().iter().next().unwrap();
        self.apply(id, table.on_turn().unwrap(), RoomAction::Play(Move::Place(cell)));
    }

    /// Both move, and the other player resigns.
    pub fn win(&mut self, game: &GameView, winner: MemberId) {
        self.play_a_move(&game.room);
        self.play_a_move(&game.room);
        let loser = if game.players[0] == winner { Seat::Two } else { Seat::One };
        self.apply(&game.room, loser, RoomAction::Play(Move::Resign));
    }

    fn settle(&mut self) {
        for effect in self.club.take_effects() {
            match effect {
                Effect::OpenRoom { id, room, .. } => assert!(self.rooms.insert(id, *room).is_none()),
                Effect::CloseRoom(id, loser) => {
                    let action = loser.map_or(RoomAction::CallOff, |_| RoomAction::Play(Move::Resign));
                    let entry = LogEntry { at: self.time.now, seat: loser.unwrap_or(Seat::One), action };
                    self.rooms.get_mut(&id).unwrap().apply(entry).unwrap();
                }
                other => self.effects.push(other),
            }
        }
        self.is_stale |= self.club.take_unsaved();
    }

    /// Does what the server does at the end of a batch of requests.
    pub fn store(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            self.stored = self.club.clone();
        }
    }

    /// Reads the stored club again. Everyone who was connected comes back.
    pub fn restart(&mut self) {
        self.store();
        let text = serde_json::to_string(&self.stored).unwrap();
        let read: Club = serde_json::from_str(&text).unwrap();
        assert_eq!(read.tournament(), self.club.tournament(), "a change was not stored");
        self.club = read;
        self.club.wake(false, self.time);
        for member in self.connected.clone() {
            self.connect(member);
        }
    }

    pub fn view(&self) -> ClubView {
        self.club.view(self.time)
    }

    pub fn own(&self, member: MemberId) -> OwnView {
        self.club.own_view(member, self.time).unwrap()
    }

    #[track_caller]
    pub fn game_of(&self, member: MemberId) -> GameView {
        let [game] = self.own(member).games.try_into().unwrap();
        game
    }

    pub fn tournament(&self) -> TournamentView {
        self.club.tournament().unwrap().view(None)
    }
}

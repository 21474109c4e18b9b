//! The games with friends far away, stored as `online.ron`. Only here and in a backup is a seat's token
//! kept, so no exported record holds one.

use std::collections::BTreeMap;
use std::time::Duration;

use hex_core::Swap;
use hex_online::{
    LogEntry, MoveLink, OnlineError, Replica, Room, RoomAction, RoomId, SeatToken, ServerAddress,
};
use hex_table::{Seat, Table};
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::{GameId, GameInfo, LibraryGame, NewGame, Player, Players, Preset, ProfileId};

/// How moves get to the friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "each holds a room, and a device has few")]
pub enum Transport {
    Server(ServerAddress, Replica),
    Links {
        /// The site that the links lead to, if one is known.
        site: Option<ServerAddress>,
        #[serde(rename = "letter")]
        link: MoveLink,
        /// How many of the link's steps the friend has, if they have any link yet.
        sent: Option<usize>,
    },
}

/// This device's place in a room: a seat, or a watcher's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OnlineGame {
    #[serde(rename = "route")]
    pub transport: Transport,
    /// With a number added, it names each game in the library.
    pub(crate) name: GameId,
    #[serde(rename = "profile")]
    pub owner: ProfileId,
    /// How many of its games have gone to the library.
    pub(crate) filed: usize,
    /// How many of the log's entries have been on the screen.
    pub seen: usize,
    /// In seconds since 1970.
    pub changed: i64,
    /// It came in a backup, and its server is not to be contacted until the player agrees.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub needs_consent: bool,
    /// The player has resigned in order to forget it, and it is kept only until the friend can know.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_leaving: bool,
}

impl OnlineGame {
    /// As the server last told it. None until one has.
    pub const fn room(&self) -> Option<&Room> {
        match &self.transport {
            Transport::Server(_, replica) => replica.room(),
            Transport::Links { link, .. } => Some(link.room()),
        }
    }

    pub(crate) fn log(&self) -> &[LogEntry] {
        self.room().map_or(&[], Room::log)
    }

    /// The log without the guest's arrival, whose name may change in a game by links.
    pub(crate) fn steps(&self) -> &[LogEntry] {
        self.log().get(1..).unwrap_or_default()
    }

    pub fn is_of_club(&self) -> bool {
        self.room().is_some_and(|room| room.terms().club.is_some())
    }

    pub const fn is_by_links(&self) -> bool {
        matches!(self.transport, Transport::Links { .. })
    }

    pub(crate) fn act(&mut self, action: RoomAction) -> Result<(), OnlineError> {
        self.is_leaving &= action != RoomAction::Again;
        match &mut self.transport {
            Transport::Server(_, replica) => replica.submit(action),
            Transport::Links { link, .. } => link.act(action),
        }
    }

    /// Whether the player is leaving, and their resignation has reached the server or gone out as a link.
    pub fn has_left(&self) -> bool {
        self.is_leaving
            && match &self.transport {
                Transport::Server(_, replica) => {
                    replica.room().is_none_or(|it| it.table().on_turn().is_none())
                }
                Transport::Links { link, sent, .. } => *sent == Some(link.steps().len()),
            }
    }

    /// With this player's moves that the server has yet to confirm.
    pub(crate) fn expected_room(&self) -> Option<Room> {
        self.replica().map_or_else(|| self.room().cloned(), Replica::expected)
    }

    pub const fn seat(&self) -> Option<Seat> {
        match &self.transport {
            Transport::Server(_, replica) => replica.seat(),
            Transport::Links { link, .. } => Some(link.seat),
        }
    }

    pub const fn server(&self) -> Option<&ServerAddress> {
        if let Transport::Server(server, _) = &self.transport { Some(server) } else { None }
    }

    pub const fn replica(&self) -> Option<&Replica> {
        if let Transport::Server(_, replica) = &self.transport { Some(replica) } else { None }
    }

    pub(crate) const fn replica_mut(&mut self) -> Option<&mut Replica> {
        if let Transport::Server(_, replica) = &mut self.transport { Some(replica) } else { None }
    }

    pub fn token(&self) -> Option<&SeatToken> {
        self.replica()?.token()
    }

    /// Whether it is more than watched.
    pub fn is_own(&self) -> bool {
        self.seat().is_some() || self.token().is_some()
    }

    /// Whether `other`, from another instance or a backup, should take its place. A server brings its
    /// own games up to date.
    pub(crate) fn is_behind(&self, other: &Self) -> bool {
        match (&self.transport, &other.transport) {
            (Transport::Links { link: own, sent, .. }, Transport::Links { link, sent: also_sent, .. }) => {
                let is_further = (link.steps().len(), also_sent) > (own.steps().len(), sent);
                is_further && link.seat == own.seat && link.steps().starts_with(own.steps())
            }
            _ => !self.is_own(),
        }
    }

    /// One game of the room, by its place among them, at a table whose clocks stand.
    pub(crate) fn ended_game(&self, id: &RoomId, room: &Room, index: usize, table: &Table) -> LibraryGame {
        let info = self.info(id, room, index, table);
        let table = table.seen_from(info.players.seating(Seat::One).occupants, Duration::ZERO, None);
        LibraryGame::at_table(info, table)
    }

    /// The room's latest game, with its clocks running.
    pub(crate) fn latest_game(&self, id: &RoomId, room: &Room) -> LibraryGame {
        let info = self.info(id, room, room.game_index(), room.table());
        let clock_sync = self.replica().and_then(Replica::clock_sync);
        let table = room.seen_from(info.players.seating(Seat::One).occupants, clock_sync);
        LibraryGame::at_table(info, table)
    }

    fn info(&self, id: &RoomId, room: &Room, index: usize, table: &Table) -> GameInfo {
        let seat = self.seat();
        let player =
            |at| Player { name: room.name(at).into(), is_remote: seat != Some(at), ..Player::default() };
        // A watcher's library does not get the earlier games, and nobody's gets a cancelled one.
        let count = if seat.is_some() { table.state().winners.len() } else { 0 };
        let decided = room.tables().take(index).enumerate().filter(|(_, table)| table.winner().is_some());
        let mut earlier: Vec<_> = decided.map(|(place, _)| self.name.numbered(place + 1)).collect();
        // Too little of the room's id to find the room by.
        let seed = u64::from(crc32fast::hash(id.to_string().as_bytes())) << 32 | (index as u64 + 1);
        GameInfo {
            id: self.name.numbered(index + 1),
            owner: self.owner,
            players: Players(Seat::BOTH.map(player)),
            preset: Preset::of_room(room),
            earlier: earlier.split_off(earlier.len() - count),
            ..GameInfo::new(&NewGame::default(), seed)
        }
    }
}

impl Preset {
    pub fn of_room(room: &Room) -> Self {
        Self::of_rules(room.terms().rules)
    }

    pub fn of_rules(rules: hex_core::Rules) -> Self {
        if rules.swap == Some(Swap::Pieces) && rules.pass { Self::Arena } else { Self::Classic }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seats {
    version: u32,
    pub rooms: BTreeMap<RoomId, OnlineGame>,
}

pub(crate) enum SeatChange {
    Keep {
        id: RoomId,
        game: Box<OnlineGame>,
        /// A game by links as it was before the change.
        old_links: Option<Box<OnlineGame>>,
    },
    /// Only if it still has this token: another instance may have taken the seat anew.
    Remove(RoomId, Option<SeatToken>),
}

impl Default for Seats {
    fn default() -> Self {
        Self { version: Self::VERSION, rooms: BTreeMap::new() }
    }
}

impl Document for Seats {
    const KEY: &str = "online.ron";
    const VERSION: u32 = 2;
    type Change = SeatChange;

    fn apply(&mut self, change: &SeatChange) {
        match change {
            SeatChange::Keep { id, game, old_links } => {
                // Another instance may have moved since this one last looked, and have sent that move.
                let is_overtaken = |stored: &OnlineGame| {
                    let is_as_seen = old_links.as_ref().is_some_and(|old| old.transport == stored.transport);
                    stored.is_by_links() && !is_as_seen && !stored.is_behind(game)
                };
                if !self.rooms.get(id).is_some_and(is_overtaken) {
                    self.rooms.insert(id.clone(), (**game).clone());
                }
            }
            SeatChange::Remove(id, token) => {
                self.rooms.retain(|other, game| other != id || game.token() != token.as_ref());
            }
        }
    }

    /// Version 1 differs only in having no seat that needs consent.
    fn from_version(_: u32, text: &str) -> ron::error::SpannedResult<Self> {
        Ok(Self { version: Self::VERSION, ..ron::from_str(text)? })
    }
}

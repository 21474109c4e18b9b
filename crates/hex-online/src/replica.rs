//! A device's copy of a room on a server. The log is the only acknowledgement: a command is kept, and
//! sent again on each new connection, until the log holds it or rules it out.

use std::collections::VecDeque;
use std::time::Duration;

use hex_table::Seat;
use serde::{Deserialize, Serialize};

use crate::room::CommandStatus;
use crate::{
    GameTerms, Greeting, Hello, LogEntry, OnlineError, Room, RoomAction, RoomCommand, SeatClaim, SeatToken,
    ServerMessage, Update,
};

/// A connection that leaves a command unanswered for this long is taken for dead.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Replica {
    token: Option<SeatToken>,
    claim: Option<SeatClaim>,
    /// What to try should the token have lost its seat.
    spare: Option<(SeatToken, SeatClaim)>,
    /// The claim that got the seat. It is made again, in case the server has gone back to a backup.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    granted: Option<SeatClaim>,
    seat: Option<Seat>,
    room: Option<Room>,
    #[serde(rename = "orders")]
    commands: VecDeque<RoomCommand>,
    #[serde(skip)]
    connection: Connection,
}

/// Ignores the connection and the spare claim.
impl PartialEq for Replica {
    fn eq(&self, other: &Self) -> bool {
        self.token == other.token
            && self.claim == other.claim
            && self.seat == other.seat
            && self.room == other.room
            && self.commands == other.commands
    }
}

#[derive(Clone, Debug, Default)]
struct Connection {
    is_live: bool,
    must_reconnect: bool,
    /// When the first command was sent.
    sent: Option<Duration>,
    present: [bool; 2],
    watchers: usize,
    /// The server's clock and this device's, at one moment.
    clock_sync: Option<(u64, Duration)>,
}

/// What the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum ReplicaEvent {
    Greeting(Seat, Greeting),
    /// A move of theirs has not been played.
    Refused(OnlineError),
    /// The token holds no seat, so they are watching now.
    Unseated(OnlineError),
    Closed(OnlineError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    Command(RoomCommand),
    /// Drop the connection, and say hello on a new one.
    Reconnect,
}

impl Replica {
    /// Asks for a seat with a fresh token. If there is a token already, the claim is kept as the spare.
    pub fn claim(&mut self, token: SeatToken, claim: SeatClaim) {
        if let SeatClaim::Create(terms) = &claim {
            self.room = Room::new(terms.clone()).ok();
            self.seat = Some(Seat::One);
        }
        if self.token.is_some() {
            self.spare = Some((token, claim));
        } else {
            self.token = Some(token);
            self.claim = Some(claim);
        }
        self.reconnect();
    }

    pub fn hello(&self) -> Hello {
        Hello::new(self.token.clone(), self.claim.clone().or_else(|| self.granted.clone()))
    }

    pub const fn token(&self) -> Option<&SeatToken> {
        self.token.as_ref()
    }

    pub const fn is_claiming(&self) -> bool {
        self.claim.is_some()
    }

    pub const fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// As the server last sent it.
    pub const fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// With the commands that are on their way. Only the server can end or begin a game.
    pub fn expected(&self) -> Option<Room> {
        let mut room = self.room.clone()?;
        let at = self.connection.clock_sync.map_or(0, |(at, _)| at);
        let Some(seat) = self.seat else { return Some(room) };
        for command in &self.commands {
            let mut next = room.clone();
            let ending = |room: &Room| (room.table().winner(), room.is_cancelled());
            if next.execute(seat, command, at).is_err() || ending(&next) != ending(&room) {
                break;
            }
            room = next;
        }
        Some(room)
    }

    pub const fn is_live(&self) -> bool {
        self.connection.is_live
    }

    pub fn has_pending_commands(&self) -> bool {
        !self.commands.is_empty()
    }

    pub const fn is_present(&self, seat: Seat) -> bool {
        self.connection.present[seat as usize]
    }

    pub const fn watchers(&self) -> usize {
        self.connection.watchers
    }

    pub const fn clock_sync(&self) -> Option<(u64, Duration)> {
        self.connection.clock_sync
    }

    /// Queues a command for the position that the player sees, at `now` by this device's clock.
    pub fn submit(&mut self, action: RoomAction, now: Duration) -> Result<(), OnlineError> {
        let (room, seat) = self.expected().zip(self.seat).ok_or(OnlineError::NoToken)?;
        let command = room.command(action);
        if room.check_command(seat, &command)? == CommandStatus::New && !self.commands.contains(&command) {
            self.commands.push_back(command);
            // So that the clock stops where the player saw it.
            if let Some((at, then)) = self.connection.clock_sync.as_mut() {
                *at += now.saturating_sub(*then).as_millis() as u64;
                *then = now;
            }
        }
        Ok(())
    }

    pub fn outgoing(&mut self, now: Duration) -> Option<Outgoing> {
        if self.connection.sent.is_some_and(|sent| now >= sent + ANSWER_TIMEOUT) {
            self.reconnect();
        }
        if std::mem::take(&mut self.connection.must_reconnect) {
            return Some(Outgoing::Reconnect);
        }
        if !self.is_live() || self.connection.sent.is_some() {
            return None;
        }
        let command = self.commands.front()?;
        self.connection.sent = Some(now);
        Some(Outgoing::Command(command.clone()))
    }

    pub fn lose_connection(&mut self) {
        self.connection.is_live = false;
        self.connection.sent = None;
    }

    fn reconnect(&mut self) {
        self.lose_connection();
        self.connection.must_reconnect = true;
    }

    /// Takes in a message that arrived at `now`.
    pub fn receive(&mut self, message: ServerMessage, now: Duration) -> Option<ReplicaEvent> {
        match message {
            ServerMessage::Update(update) => {
                if self.take_update(update, now) {
                    self.settle_commands()
                } else {
                    None
                }
            }
            ServerMessage::Greeting(seat, greeting) => Some(ReplicaEvent::Greeting(seat, greeting)),
            ServerMessage::Refused(cause @ OnlineError::NotStored(_)) => {
                self.commands = VecDeque::new();
                self.connection.sent = None;
                Some(ReplicaEvent::Refused(cause))
            }
            // The log will show whether it is worth sending again.
            ServerMessage::Refused(_) => None,
            // A server that has gone back to a backup may have the guest's seat free again.
            ServerMessage::Closed(OnlineError::WrongToken) if self.may_rejoin() => {
                self.granted = self.room.as_ref().map(|room| SeatClaim::Join(room.name(Seat::Two).into()));
                self.reconnect();
                None
            }
            ServerMessage::Closed(cause @ (OnlineError::WrongToken | OnlineError::SeatTaken)) => {
                (self.token, self.claim) = self.spare.take().unzip();
                self.granted = None;
                self.seat = None;
                self.commands = VecDeque::new();
                self.reconnect();
                self.token.is_none().then_some(ReplicaEvent::Unseated(cause))
            }
            ServerMessage::Closed(cause) => {
                self.lose_connection();
                Some(ReplicaEvent::Closed(cause))
            }
        }
    }

    fn may_rejoin(&self) -> bool {
        self.seat == Some(Seat::Two) && !matches!(self.hello().claim, Some(SeatClaim::Join(_)))
    }

    /// Applies an update, and says whether it fitted the log. If not, it reconnects to get the whole room.
    fn take_update(&mut self, update: Update, now: Duration) -> bool {
        let Update { terms, after, entries, seat, present, watchers, .. } = update;
        let fits = match terms {
            Some(terms) => self.replace_room(terms, entries),
            None => self.extend_log(after, entries),
        };
        if !fits {
            self.reconnect();
            return false;
        }
        if seat.is_some() {
            self.seat = seat;
            // A game that has expired is not to be made anew.
            self.granted = self.hello().claim.filter(|claim| !matches!(claim, SeatClaim::Create(_)));
            self.claim = None;
            self.spare = None;
        }
        let clock_sync = Some((update.now, now + Duration::from_millis(update.wait.unwrap_or(0))));
        self.connection = Connection { is_live: true, present, watchers, clock_sync, ..self.connection };
        true
    }

    /// Says whether the log is legal.
    fn replace_room(&mut self, terms: GameTerms, log: Vec<LogEntry>) -> bool {
        let Ok(room) = Room::replay(terms, log) else { return false };
        self.room = Some(room);
        true
    }

    /// Appends the entries that are new, and says whether they follow on from the log.
    fn extend_log(&mut self, after: usize, entries: Vec<LogEntry>) -> bool {
        let Some(room) = &mut self.room else { return false };
        if !self.connection.is_live || after > room.log().len() {
            return false;
        }
        for entry in entries.into_iter().skip(room.log().len() - after) {
            if room.apply(entry).is_err() {
                return false;
            }
        }
        true
    }

    /// Drops the commands that the log holds or rules out.
    fn settle_commands(&mut self) -> Option<ReplicaEvent> {
        let room = self.room.as_ref()?;
        let seat = self.seat?;
        let mut event = None;
        while let Some(command) = self.commands.front() {
            match room.check_command(seat, command) {
                Ok(CommandStatus::New) => break,
                Err(cause) if matches!(command.action, RoomAction::Play(_)) => {
                    event = Some(ReplicaEvent::Refused(cause))
                }
                _ => {}
            }
            self.commands.pop_front();
            self.connection.sent = None;
        }
        event
    }
}

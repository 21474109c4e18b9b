//! A device's copy of a room on a server. The log is the only acknowledgement: a command is kept, and
//! sent again on each new connection, until the log holds it or rules it out.

mod clocks;
mod conditional;
mod premove;

use std::collections::VecDeque;
use std::time::Duration;

pub use clocks::ClockReading;
use hex_core::Move;
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use crate::room::CommandStatus;
use crate::{
    ConditionalMoves, GameTerms, Greeting, Hello, LogEntry, OnlineError, Room, RoomAction, RoomCommand,
    SeatClaim, SeatToken, ServerMessage, Update,
};

/// A connection that leaves a command unanswered for this long is taken for dead.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);
/// One that is unanswered for this long is shown as unsent.
const USUAL_ANSWER: Duration = Duration::from_secs(1);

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
    /// The conditional moves as the server last sent them, and an edit that it has yet to confirm.
    #[serde(default, skip_serializing_if = "is_unedited")]
    lines: ConditionalMoves,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edited_lines: Option<ConditionalMoves>,
    /// It does not outlast a restart, by when its player may have forgotten it.
    #[serde(skip)]
    premove: Option<RoomCommand>,
    #[serde(skip)]
    connection: Connection,
}

const fn is_unedited(lines: &ConditionalMoves) -> bool {
    lines.revision() == 0
}

/// Ignores the connection, the premove and the spare claim.
impl PartialEq for Replica {
    fn eq(&self, other: &Self) -> bool {
        self.token == other.token
            && self.claim == other.claim
            && self.seat == other.seat
            && self.room == other.room
            && self.commands == other.commands
            && self.lines == other.lines
            && self.edited_lines == other.edited_lines
    }
}

#[derive(Clone, Debug, Default)]
struct Connection {
    is_live: bool,
    must_reconnect: bool,
    /// When the first command was sent.
    sent: Option<Duration>,
    /// Which revision of the conditional moves was sent, and when.
    lines_sent: Option<(u32, Duration)>,
    /// Whether a command has gone out that the log has yet to settle. The server may have it.
    may_have_moved: bool,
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
    Conditional(ConditionalMoves),
    /// Drop the connection, and say hello on a new one.
    Reconnect,
}

impl Replica {
    /// For a token that holds its seat already, as a club member's does.
    pub fn with_token(token: SeatToken) -> Self {
        Self { token: Some(token), ..Self::default() }
    }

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

    /// With the commands that are on their way. Only the server can end or begin a game, and the clocks are
    /// [`Replica::clock`]'s to tell.
    pub fn expected(&self) -> Option<Room> {
        self.look_ahead().map(|(room, _)| room)
    }

    /// Whether a command that ends the game is on its way, such as a winning move or a resignation.
    pub fn is_ending(&self) -> bool {
        self.has_pending_commands() && self.look_ahead().is_some_and(|(_, is_ending)| is_ending)
    }

    /// The expected room, and whether its game is about to end.
    fn look_ahead(&self) -> Option<(Room, bool)> {
        let mut room = self.room.clone()?;
        let at = self.connection.clock_sync.map_or(0, |(at, _)| at);
        let Some(seat) = self.seat else { return Some((room, false)) };
        let goes_on = room.table().on_turn().is_some();
        for command in &self.commands {
            let mut next = room.clone();
            if next.execute(seat, command, at).is_err() {
                continue;
            }
            if next.table().on_turn().is_some() != goes_on {
                return Some((room, goes_on));
            }
            room = next;
        }
        Some((room, false))
    }

    /// What the server should have confirmed by `now`, and has not, the oldest first.
    pub fn unsent(&self, now: Duration) -> impl Iterator<Item = &RoomAction> {
        let is_late = !self.is_live() || self.connection.sent.is_some_and(|sent| now >= sent + USUAL_ANSWER);
        self.commands.iter().filter(move |_| is_late).map(|command| &command.action)
    }

    pub const fn is_live(&self) -> bool {
        self.connection.is_live
    }

    /// Whether anything waits for the server, an edit of the conditional moves too.
    pub fn has_pending_commands(&self) -> bool {
        !self.commands.is_empty() || self.has_unsent_lines()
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

    /// Queues a command for the position that the player sees.
    pub fn submit(&mut self, action: RoomAction) -> Result<(), OnlineError> {
        let (room, seat) = self.expected().zip(self.seat).ok_or(OnlineError::NoToken)?;
        let mut command = room.command(action);
        if matches!(command.action, RoomAction::Play(Move::Resign) | RoomAction::Cancel) {
            // It stands though a move before it in the queue is never played.
            command.ply = 0;
        }
        if room.check_command(seat, &command)? == CommandStatus::Done || self.commands.contains(&command) {
            return Ok(());
        }
        if self.is_ending() {
            return Err(OnlineError::GameOver);
        }
        self.commands.push_back(command);
        if self.is_ending() {
            self.cancel_premove();
        }
        Ok(())
    }

    pub fn outgoing(&mut self, now: Duration) -> Option<Outgoing> {
        let sent = self.connection.sent.or(self.connection.lines_sent.map(|(_, sent)| sent));
        if sent.is_some_and(|sent| now >= sent + ANSWER_TIMEOUT) {
            self.reconnect();
        }
        if std::mem::take(&mut self.connection.must_reconnect) {
            return Some(Outgoing::Reconnect);
        }
        if !self.is_live() || self.connection.sent.is_some() {
            return None;
        }
        let Some(command) = self.commands.front() else {
            return self.due_lines(now).map(Outgoing::Conditional);
        };
        self.connection.sent = Some(now);
        self.connection.may_have_moved = true;
        Some(Outgoing::Command(command.clone()))
    }

    pub fn lose_connection(&mut self) {
        self.connection.is_live = false;
        self.connection.lines_sent = None;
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
                // Whoever resigns may have left, so that is tried again once the answer is overdue.
                let count = self.commands.len();
                self.commands.retain(|command| command.action == RoomAction::Play(Move::Resign));
                self.cancel_premove();
                if self.commands.len() == count {
                    return None;
                }
                self.connection.sent = None;
                self.settle_lines();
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
                self.cancel_premove();
                self.lines = ConditionalMoves::default();
                self.drop_edited_lines();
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
        let Update { terms, after, entries, seat, present, watchers, conditional, .. } = update;
        let is_first = terms.is_some();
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
        // Only a server that has gone back to a backup lowers the revision, and that takes a new connection.
        let lines = conditional.unwrap_or_default();
        if is_first || lines.revision() >= self.lines.revision() {
            self.lines = lines;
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
            self.connection.may_have_moved = false;
        }
        if event.is_some() {
            // Both were meant to follow a move that has not been played.
            self.cancel_premove();
            self.drop_edited_lines();
        }
        self.settle_premove();
        self.settle_lines();
        event
    }
}

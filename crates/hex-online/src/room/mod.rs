//! A match and its rematches, as a log.

mod clock;
mod commands;

use std::time::Duration;

pub use clock::LAG_ALLOWANCE;
pub(crate) use commands::CommandStatus;
pub use commands::RoomCommand;
use hex_core::Move;
use hex_table::{Action, Seat, Table};
use serde::{Deserialize, Serialize};

use crate::terms::checked_name;
use crate::{GameTerms, OnlineError};

/// Once the log is this long, the game can be finished, but take-backs and further games are refused.
const FULL_LOG: usize = 4_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomAction {
    /// Takes the second seat, under this name.
    Join(String),
    Play(Move),
    /// Asks to take back one's own last move, and the answer to it.
    AskTakeBack,
    GrantTakeBack,
    DenyTakeBack,
    /// Is ready for the next game, or for a rematch. It begins when both are.
    Again,
    /// The mover's time has run out.
    CallTime,
    /// Ends the game with no winner. A player may do so alone before their second move.
    Cancel,
    /// Asks to end the game with no winner. The offer lapses when the other player moves.
    AskCancel,
    GrantCancel,
    DenyCancel,
    /// The game's club has cancelled it.
    CallOff,
}

/// An action that was carried out. Its number is its place in the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// In milliseconds, by the server's clock.
    pub at: u64,
    pub seat: Seat,
    #[serde(rename = "deed")]
    pub action: RoomAction,
}

/// What one seat has asked, and the other has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    TakeBack(Seat),
    Again(Seat),
    Cancel(Seat),
}

impl Offer {
    /// Who has asked.
    pub const fn seat(self) -> Seat {
        let (Self::TakeBack(seat) | Self::Again(seat) | Self::Cancel(seat)) = self;
        seat
    }
}

/// All that is stored or sent of a room.
#[derive(Serialize, Deserialize)]
struct StoredLog {
    #[serde(rename = "charter")]
    terms: GameTerms,
    log: Vec<LogEntry>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredLog", into = "StoredLog")]
pub struct Room {
    terms: GameTerms,
    log: Vec<LogEntry>,
    guest: Option<String>,
    earlier: Vec<Table>,
    table: Table,
    offer: Option<Offer>,
    /// A refusal holds until the next move.
    is_take_back_denied: bool,
    is_cancel_denied: bool,
    round: u32,
    /// In milliseconds.
    turn_began_on_server: u64,
    turn_began_on_table: Duration,
}

impl Room {
    pub fn new(mut terms: GameTerms) -> Result<Self, OnlineError> {
        terms.name = checked_name(&terms.name)?;
        Ok(Self {
            table: terms.first_table()?,
            terms,
            log: vec![],
            guest: None,
            earlier: vec![],
            offer: None,
            is_take_back_denied: false,
            is_cancel_denied: false,
            round: 0,
            turn_began_on_server: 0,
            turn_began_on_table: Duration::ZERO,
        })
    }

    pub fn replay(terms: GameTerms, log: impl IntoIterator<Item = LogEntry>) -> Result<Self, OnlineError> {
        let mut room = Self::new(terms)?;
        for entry in log {
            room.apply(entry)?;
        }
        Ok(room)
    }

    pub const fn terms(&self) -> &GameTerms {
        &self.terms
    }

    pub fn log(&self) -> &[LogEntry] {
        &self.log
    }

    /// The latest game.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// Every game, the oldest first.
    pub fn tables(&self) -> impl DoubleEndedIterator<Item = &Table> {
        self.earlier.iter().chain([&self.table])
    }

    /// The place of the latest game among them.
    pub const fn game_index(&self) -> usize {
        self.earlier.len()
    }

    pub const fn offer(&self) -> Option<Offer> {
        self.offer
    }

    /// Counts the take-backs and the new games, after which a ply names another position.
    pub const fn round(&self) -> u32 {
        self.round
    }

    /// Whether the latest game was cancelled. Its table is abandoned, with no winner and nobody on turn, and
    /// it counts for nobody. If both ask for another game it is played anew, with the match's score as it was.
    pub const fn is_cancelled(&self) -> bool {
        self.table.state().abandoned
    }

    /// Whether this seat can add conditional moves now: on the opponent's turn, with no live clock.
    pub fn allows_conditional_moves(&self, seat: Seat) -> bool {
        !self.terms.is_live() && self.table.on_turn() == Some(seat.other())
    }

    pub const fn has_guest(&self) -> bool {
        self.guest.is_some()
    }

    /// A maker who resigns withdraws the invitation.
    pub fn has_free_seat(&self) -> bool {
        !self.has_guest() && self.table.on_turn().is_some()
    }

    /// Whether nothing is left to play, short of a rematch.
    pub fn is_over(&self) -> bool {
        self.table.match_winner().is_some()
            || self.is_cancelled()
            || !self.has_guest() && !self.has_free_seat()
    }

    /// Empty if none was given.
    pub fn name(&self, seat: Seat) -> &str {
        if seat == Seat::One { &self.terms.name } else { self.guest.as_deref().unwrap_or_default() }
    }

    /// Whether the other player is waiting for this seat's move or answer.
    pub fn awaits(&self, seat: Seat) -> bool {
        let is_asked = self.offer.is_some_and(|offer| offer.seat() != seat);
        self.has_guest() && (is_asked || self.table.on_turn() == Some(seat))
    }

    /// The plies at which this seat has moved.
    fn plies_of(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let played = self.table.history().take(self.table.game().moves().len()).enumerate();
        played.filter(move |(_, (mover, ..))| *mover == seat).map(|(ply, _)| ply)
    }

    /// Says why a seat may not do this now.
    pub fn check(&self, seat: Seat, action: &RoomAction) -> Result<(), OnlineError> {
        let is_live = self.table.on_turn().is_some();
        let may_offer = self.has_guest() && self.log.len() < FULL_LOG;
        let may_ask = is_live && may_offer && self.offer.is_none();
        let club = self.terms.club.as_ref();
        let is_allowed = match action {
            RoomAction::Again if club.is_some() => false,
            RoomAction::Cancel | RoomAction::AskCancel if club.is_some_and(|club| club.in_tournament) => {
                false
            }
            RoomAction::Join(_) if !self.has_free_seat() => return Err(OnlineError::SeatTaken),
            RoomAction::Join(name) => return checked_name(name).map(drop),
            RoomAction::Play(Move::Forfeit) => {
                return Err(OnlineError::Illegal("a player can only resign".into()));
            }
            RoomAction::Play(mv) => return Ok(self.table.check(seat, Action::Play(*mv), Duration::ZERO)?),
            RoomAction::AskTakeBack => {
                may_ask && !self.is_take_back_denied && self.plies_of(seat).next().is_some()
            }
            RoomAction::GrantTakeBack | RoomAction::DenyTakeBack => {
                self.offer == Some(Offer::TakeBack(seat.other()))
            }
            RoomAction::Again => !is_live && may_offer && self.offer != Some(Offer::Again(seat)),
            RoomAction::CallTime | RoomAction::CallOff => is_live,
            RoomAction::Cancel => is_live && self.plies_of(seat).count() < 2,
            RoomAction::AskCancel => may_ask && !self.is_cancel_denied,
            RoomAction::GrantCancel | RoomAction::DenyCancel => {
                self.offer == Some(Offer::Cancel(seat.other()))
            }
        };
        if is_allowed { Ok(()) } else { Err(OnlineError::NotNow) }
    }

    /// Carries out an action and logs it, or changes nothing.
    pub fn apply(&mut self, mut entry: LogEntry) -> Result<(), OnlineError> {
        let LogEntry { at, seat, ref mut action } = entry;
        self.check(seat, action)?;
        let now = self.table_time(at);
        let mut begins_a_turn = true;
        match action {
            RoomAction::Join(name) => {
                *name = checked_name(name)?;
                self.guest = Some(name.clone());
            }
            RoomAction::Play(mv) => {
                self.table.apply(seat, Action::Play(*mv), now)?;
            }
            RoomAction::CallTime => {
                self.table.apply(seat, Action::CallTime, now)?;
            }
            RoomAction::GrantTakeBack => {
                let target = self.plies_of(seat.other()).last().ok_or(OnlineError::NotNow)?;
                self.table.apply(seat, Action::Seek(target), now)?;
                self.round += 1;
            }
            RoomAction::Again if self.offer.is_some() => {
                let next = self.table.next_game(now).unwrap_or_else(|| self.table.restarted(now));
                self.earlier.push(std::mem::replace(&mut self.table, next));
                self.round += 1;
            }
            RoomAction::Again => {
                self.offer = Some(Offer::Again(seat));
                begins_a_turn = false;
            }
            RoomAction::AskTakeBack => {
                self.offer = Some(Offer::TakeBack(seat));
                begins_a_turn = false;
            }
            RoomAction::DenyTakeBack => {
                self.offer = None;
                self.is_take_back_denied = true;
                begins_a_turn = false;
            }
            RoomAction::Cancel | RoomAction::GrantCancel | RoomAction::CallOff => {
                self.table.apply(seat, Action::Abandon, now)?;
            }
            RoomAction::AskCancel => {
                self.offer = Some(Offer::Cancel(seat));
                begins_a_turn = false;
            }
            RoomAction::DenyCancel => {
                self.offer = None;
                self.is_cancel_denied = true;
                begins_a_turn = false;
            }
        }
        if begins_a_turn {
            self.turn_began_on_server = at;
            self.turn_began_on_table = now;
            // A player may offer to cancel, and then move.
            self.offer =
                self.offer.filter(|&offer| offer == Offer::Cancel(seat) && self.table.on_turn().is_some());
            self.is_take_back_denied = false;
            self.is_cancel_denied = false;
        }
        self.log.push(entry);
        Ok(())
    }
}

impl PartialEq for Room {
    fn eq(&self, other: &Self) -> bool {
        self.terms == other.terms && self.log == other.log
    }
}

impl TryFrom<StoredLog> for Room {
    type Error = OnlineError;

    fn try_from(StoredLog { terms, log }: StoredLog) -> Result<Self, OnlineError> {
        Self::replay(terms, log)
    }
}

impl From<Room> for StoredLog {
    fn from(Room { terms, log, .. }: Room) -> Self {
        Self { terms, log }
    }
}

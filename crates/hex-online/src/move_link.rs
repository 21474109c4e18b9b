//! A match with no server. Each link holds all of it, and is addressed to one seat.

use hex_core::{Move, Rules, Swap};
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use crate::terms::checked_name;
use crate::{GameTerms, LinkError, LogEntry, OnlineError, Room, RoomAction, RoomId};

const SWAPS: [(Option<Swap>, &str); 3] =
    [(Some(Swap::Sides), "sides"), (Some(Swap::Pieces), "pieces"), (None, "none")];
/// The step between two games.
const NEXT: &str = "next";

/// The match, for the player in `seat`. Nobody is there to ask, so it has no clock and no take-back,
/// and either player may begin the next game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveLink {
    pub id: RoomId,
    pub seat: Seat,
    room: Room,
}

/// The result of taking in a friend's link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MergeResult {
    Updated,
    /// All of it was known.
    AlreadyKnown,
    /// Each had resigned without knowing of the other. On both devices the same resignation stands.
    BothResigned,
    /// It does not go on from the match as it is here, or it moves for this seat.
    Conflict,
}

const RESIGN: RoomAction = RoomAction::Play(Move::Resign);

fn begins_by_resigning(steps: &[LogEntry]) -> bool {
    steps.first().is_some_and(|step| step.action == RESIGN)
}

fn has_resignation(steps: &[LogEntry], seat: Seat) -> bool {
    steps.iter().any(|step| step.seat == seat && step.action == RESIGN)
}

fn plays_for(steps: &[LogEntry], seat: Seat) -> bool {
    steps.iter().any(|step| step.seat == seat && step.action != RoomAction::Again)
}

impl MoveLink {
    pub fn new(id: RoomId, terms: GameTerms) -> Result<Self, OnlineError> {
        let guest = LogEntry { at: 0, seat: Seat::Two, action: RoomAction::Join(String::new()) };
        Ok(Self { id, seat: Seat::One, room: Room::replay(GameTerms { clock: None, ..terms }, [guest])? })
    }

    pub const fn room(&self) -> &Room {
        &self.room
    }

    /// All that has been done since the seats were taken.
    pub fn steps(&self) -> &[LogEntry] {
        self.room.log().get(1..).unwrap_or_default()
    }

    pub fn addressed_to(&self, seat: Seat) -> Self {
        Self { seat, ..self.clone() }
    }

    pub fn rename(&mut self, seat: Seat, name: &str) -> Result<(), OnlineError> {
        let mut names = Seat::BOTH.map(|seat| self.room.name(seat).to_owned());
        names[seat as usize] = checked_name(name)?;
        let [name, guest] = names;
        let guest = LogEntry { at: 0, seat: Seat::Two, action: RoomAction::Join(guest) };
        let log = [guest].into_iter().chain(self.steps().iter().cloned());
        self.room = Room::replay(GameTerms { name, ..self.room.terms().clone() }, log)?;
        Ok(())
    }

    pub fn act(&mut self, action: RoomAction) -> Result<(), OnlineError> {
        self.apply(self.seat, action)
    }

    fn apply(&mut self, seat: Seat, action: RoomAction) -> Result<(), OnlineError> {
        let seats: &[Seat] = match action {
            RoomAction::Play(_) => &[seat],
            RoomAction::Again => &Seat::BOTH,
            _ => return Err(OnlineError::NotNow),
        };
        let mut room = self.room.clone();
        for &seat in seats {
            room.apply(LogEntry { at: 0, seat, action: action.clone() })?;
        }
        self.room = room;
        Ok(())
    }

    /// Takes the friend's new moves and name from their link, and nothing else.
    pub fn receive(&mut self, move_link: &Self) -> MergeResult {
        let terms = |it: &Self| GameTerms { name: String::new(), ..it.room.terms().clone() };
        if terms(self) != terms(move_link) {
            return MergeResult::Conflict;
        }
        let friend = self.seat.other();
        let common = self.steps().iter().zip(move_link.steps()).take_while(|(own, new)| own == new).count();
        let own_only = &self.steps()[common..];
        let added = &move_link.steps()[common..];
        let crosses = !own_only.is_empty() && !added.is_empty();
        let result = if has_resignation(own_only, self.seat) && has_resignation(added, friend) {
            MergeResult::BothResigned
        } else {
            MergeResult::Updated
        };
        // Of two steps that crossed, a resignation counts, and of two resignations that of the player on turn.
        let is_outranked = begins_by_resigning(added)
            && !(begins_by_resigning(own_only) && self.mover_after(common) == Some(self.seat));
        if crosses && begins_by_resigning(own_only) && !is_outranked {
            return if result == MergeResult::BothResigned { result } else { MergeResult::AlreadyKnown };
        }
        let undoes_friends_move = own_only.len() > 1 && plays_for(own_only, friend);
        if plays_for(added, self.seat) || crosses && (!is_outranked || undoes_friends_move) {
            return MergeResult::Conflict;
        }
        let own_name = self.room.name(self.seat).to_owned();
        let is_newly_named = self.room.name(friend).is_empty() && !move_link.room.name(friend).is_empty();
        let renamed = if !added.is_empty() {
            self.room = move_link.room.clone();
            self.rename(self.seat, &own_name)
        } else if is_newly_named {
            self.rename(friend, move_link.room.name(friend))
        } else {
            return MergeResult::AlreadyKnown;
        };
        renamed.map_or(MergeResult::Conflict, |()| result)
    }

    /// Who was on turn after so many steps.
    fn mover_after(&self, steps: usize) -> Option<Seat> {
        let log = self.room.log().iter().take(1 + steps).cloned();
        Room::replay(self.room.terms().clone(), log).ok()?.table().on_turn()
    }

    /// The fields of its link. The seat comes last, so that a link which was cut short lacks it.
    pub(crate) fn fields(&self) -> Vec<(&'static str, String)> {
        let terms = self.room.terms();
        let number = |seat: Seat| (seat as u8 + 1).to_string();
        let swap = SWAPS.iter().find(|(swap, _)| *swap == terms.rules.swap).map_or("", |(_, name)| name);
        let steps = self.steps().iter().filter_map(|LogEntry { seat, action, .. }| match action {
            RoomAction::Play(Move::Resign) => Some(format!("resign{}", number(*seat))),
            RoomAction::Play(mv) => Some(mv.to_string()),
            _ => (*seat == Seat::Two).then(|| NEXT.into()),
        });
        let usual = [("pass", "0"), ("games", "1"), ("handicap", "0"), ("first", "1")];
        let mut fields = vec![
            ("game", self.id.to_string()),
            ("size", terms.size.to_string()),
            ("swap", swap.into()),
            ("pass", u8::from(terms.rules.pass).to_string()),
            ("games", terms.best_of.to_string()),
            ("handicap", terms.handicap.to_string()),
            ("first", number(terms.opener)),
            ("one", self.room.name(Seat::One).into()),
            ("two", self.room.name(Seat::Two).into()),
            ("moves", steps.collect::<Vec<_>>().join(".")),
            ("to", number(self.seat)),
        ];
        fields.retain(|(key, value)| !value.is_empty() && !usual.contains(&(key, value)));
        fields
    }

    pub(crate) fn from_fields<'a>(field: impl Fn(&str) -> Option<&'a str>) -> Result<Self, LinkError> {
        let number = |key, usual: u8| field(key).map_or(Some(usual), |text| text.parse().ok());
        let seat = |number: u8| Seat::BOTH.get(usize::from(number).checked_sub(1)?).copied();
        let read = || {
            let (swap, _) = SWAPS.into_iter().find(|(_, name)| field("swap") == Some(name))?;
            let terms = GameTerms {
                name: field("one").unwrap_or_default().into(),
                rules: Rules::new(swap, number("pass", 0)? == 1),
                best_of: number("games", 1)?,
                handicap: number("handicap", 0)?,
                opener: seat(number("first", 1)?)?,
                ..GameTerms::plain(number("size", 0)?)
            };
            let mut move_link = Self::new(field("game")?.parse().ok()?, terms).ok()?;
            move_link.seat = seat(number("to", 0)?)?;
            move_link.rename(Seat::Two, field("two").unwrap_or_default()).ok()?;
            for step in field("moves").into_iter().flat_map(|steps| steps.split('.')) {
                let (seats, action) = match step.strip_prefix("resign") {
                    Some(number) => (vec![seat(number.parse().ok()?)?], RoomAction::Play(Move::Resign)),
                    None if step == NEXT => (Seat::BOTH.into(), RoomAction::Again),
                    None => (vec![move_link.room.table().on_turn()?], RoomAction::Play(step.parse().ok()?)),
                };
                for seat in seats {
                    move_link.room.apply(LogEntry { at: 0, seat, action: action.clone() }).ok()?;
                }
            }
            Some(move_link)
        };
        read().ok_or(LinkError::Damaged)
    }
}

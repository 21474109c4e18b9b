//! A tournament's entrants and rounds. The club opens the games, and brings their results.

use std::collections::BTreeSet;

use hex_online::club::{
    ClubError, EntrantState, Format, MOST_ROUND_ROBIN_PLAYERS, MemberId, Outcome, Pairing, Round, Stage,
    TournamentTerms, TournamentView,
};
use hex_online::{OnlineError, RoomId};
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use crate::pairing::{round_robin, swiss};

/// In milliseconds: time to see the result before the next round.
const BREAK: u64 = 15_000;
/// How long a round that cannot be paired waits for paused players, live and over days.
const LIVE_PATIENCE: u64 = 5 * 60_000;
const SLOW_PATIENCE: u64 = 3 * 24 * 60 * 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub member: MemberId,
    pub state: EntrantState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    pub(crate) number: u32,
    pub(crate) terms: TournamentTerms,
    pub(crate) stage: Stage,
    /// Those who were there at the start, by rating, and then the latecomers.
    pub(crate) entrants: Vec<Entrant>,
    starters: usize,
    /// Those who withdrew before the start. They are not entered again without asking.
    declined: BTreeSet<MemberId>,
    pub(crate) rounds: Vec<Round>,
}

impl Tournament {
    pub(crate) const fn new(number: u32, terms: TournamentTerms) -> Self {
        let stage = Stage::Entering;
        Self {
            number,
            terms,
            stage,
            entrants: vec![],
            starters: 0,
            declined: BTreeSet::new(),
            rounds: vec![],
        }
    }

    pub const fn number(&self) -> u32 {
        self.number
    }

    pub fn name(&self) -> &str {
        &self.terms.name
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    pub(crate) fn is_slow(&self) -> bool {
        self.terms.games.clock.is_slow()
    }

    fn entrant(&mut self, member: MemberId) -> Option<&mut Entrant> {
        self.entrants.iter_mut().find(|entrant| entrant.member == member)
    }

    pub(crate) fn enter(&mut self, member: MemberId) -> Result<(), ClubError> {
        if self.stage == Stage::Finished {
            return Err(OnlineError::NotNow.into());
        }
        if let Some(entrant) = self.entrant(member) {
            entrant.state = EntrantState::Ready;
            return Ok(());
        }
        if self.terms.format == Format::RoundRobin {
            if self.entrants.len() >= MOST_ROUND_ROBIN_PLAYERS {
                return Err(ClubError::Full(MOST_ROUND_ROBIN_PLAYERS));
            }
            // Or latecomers could keep it going.
            if self.stage != Stage::Entering && self.rounds.len() >= round_robin::rounds_for(self.starters) {
                return Err(OnlineError::NotNow.into());
            }
        }
        self.declined.remove(&member);
        self.entrants.push(Entrant { member, state: EntrantState::Ready });
        Ok(())
    }

    /// Brings back a member who has connected, or enters them if everyone is. Says whether it did either.
    pub(crate) fn welcome(&mut self, member: MemberId, is_organiser: bool) -> bool {
        let is_wanted = match self.entrant(member) {
            Some(entrant) => entrant.state == EntrantState::Paused,
            None => self.terms.enters_everyone && !is_organiser && !self.declined.contains(&member),
        };
        is_wanted && self.enter(member).is_ok()
    }

    pub(crate) fn withdraw(&mut self, member: MemberId) {
        if self.stage == Stage::Entering {
            self.entrants.retain(|entrant| entrant.member != member);
            self.declined.insert(member);
        } else if self.stage != Stage::Finished
            && let Some(entrant) = self.entrant(member)
        {
            entrant.state = EntrantState::Withdrawn;
        }
    }

    /// Says whether any player was paused.
    pub(crate) fn pause(&mut self, is_missing: impl Fn(MemberId) -> bool) -> bool {
        let mut is_changed = false;
        for entrant in &mut self.entrants {
            if entrant.state == EntrantState::Ready && is_missing(entrant.member) {
                entrant.state = EntrantState::Paused;
                is_changed = true;
            }
        }
        is_changed
    }

    /// Seeds the players. The first round is then due.
    pub(crate) fn start(&mut self, rating_of: impl Fn(MemberId) -> i32, now: u64) {
        self.entrants.sort_by_key(|entrant| -rating_of(entrant.member));
        self.starters = self.entrants.len();
        self.stage = Stage::Break { until: now };
    }

    /// Pairs a round, and says whether it could. Each game that is to be played gets a room.
    pub(crate) fn pair_round(&mut self, mut new_room: impl FnMut() -> RoomId) -> bool {
        let is_ready = |player: &usize| self.entrants[*player].state == EntrantState::Ready;
        let ready: Vec<usize> = (0..self.entrants.len()).filter(is_ready).collect();
        if ready.len() < 2 {
            return false;
        }
        let pairs = match self.terms.format {
            Format::Swiss { .. } => swiss::pair(&ready, &self.histories()),
            Format::RoundRobin => round_robin::pair(self.rounds.len(), self.starters, &self.histories()),
        };
        if pairs.is_empty() {
            return false;
        }
        let mut round = Round::default();
        for pair in &pairs {
            let outcome = match pair.each_ref().map(is_ready) {
                [true, true] => None,
                [true, false] => Some(Outcome::Forfeit(Seat::One)),
                [false, true] => Some(Outcome::Forfeit(Seat::Two)),
                [false, false] => Some(Outcome::Void),
            };
            let players = pair.map(|player| self.entrants[player].member);
            round.pairings.push(Pairing { players, room: outcome.is_none().then(&mut new_room), outcome });
        }
        let left_out = ready.into_iter().filter(|player| !pairs.as_flattened().contains(player));
        round.byes = left_out.map(|player| self.entrants[player].member).collect();
        self.rounds.push(round);
        self.stage = Stage::Playing;
        true
    }

    /// Notes the result of a game of the latest round.
    pub(crate) fn record(&mut self, room: &RoomId, outcome: Outcome) {
        let pairings = self.rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings);
        for pairing in pairings.filter(|pairing| pairing.room.as_ref() == Some(room)) {
            pairing.outcome = Some(outcome);
        }
    }

    /// Goes on to the break or the end, once every game of the round has a result.
    pub(crate) fn end_round_if_over(&mut self, now: u64) {
        let Some(round) = self.rounds.last() else { return };
        if self.stage != Stage::Playing || round.pairings.iter().any(|pairing| pairing.outcome.is_none()) {
            return;
        }
        let was_played = round.pairings.iter().any(|pairing| pairing.room.is_some());
        let until = if was_played { now + BREAK } else { now };
        self.stage = if self.has_more_games() { Stage::Break { until } } else { Stage::Finished };
    }

    /// Whether a round is left, with two players who have not withdrawn. In a round robin the games of those
    /// who have are still to be forfeited.
    pub(crate) fn has_more_games(&self) -> bool {
        let histories = self.histories();
        let stays = |player: &usize| self.entrants[*player].state != EntrantState::Withdrawn;
        let staying: Vec<usize> = (0..self.entrants.len()).filter(stays).collect();
        match self.terms.format {
            Format::Swiss { rounds } => {
                let has_opponent = |&player: &usize| {
                    staying.iter().any(|&other| other != player && !histories[player].has_met(other))
                };
                self.rounds.len() < rounds.into() && staying.iter().any(has_opponent)
            }
            Format::RoundRobin => {
                staying.len() >= 2 && histories.iter().any(|it| it.opponents.len() + 1 < histories.len())
            }
        }
    }

    /// How long it waits for players, in milliseconds, before it ends for want of them.
    pub(crate) fn patience(&self) -> u64 {
        if self.is_slow() { SLOW_PATIENCE } else { LIVE_PATIENCE }
    }

    /// With the round that has this number, from one, or else the latest.
    pub fn view(&self, round: Option<usize>) -> TournamentView {
        let paired = self.rounds.len();
        let number = round.unwrap_or(paired);
        let round = number.checked_sub(1).and_then(|index| self.rounds.get(index));
        let to_meet_all = round_robin::rounds_for(self.entrants.len());
        let expected = match (self.stage, self.terms.format) {
            (Stage::Finished, _) => paired,
            (Stage::Entering, Format::Swiss { rounds }) => rounds.into(),
            (_, Format::Swiss { rounds }) => to_meet_all.min(rounds.into()),
            (_, Format::RoundRobin) => to_meet_all,
        };
        TournamentView {
            number: self.number,
            terms: self.terms.clone(),
            stage: self.stage,
            rounds: expected.max(paired + usize::from(matches!(self.stage, Stage::Break { .. }))),
            rounds_paired: paired,
            round: round.map(|round| (number, round.clone())),
            standings: self.standings(),
        }
    }
}

//! Running a club's tournament: its start, each round's games, and its end.

use hex_online::club::{
    ClubError, Format, GameView, MOST_ROUND_ROBIN_PLAYERS, MOST_ROUNDS, Outcome, PastTournament, Stage,
    TournamentTerms,
};
use hex_online::{OnlineError, SeatToken, checked_name};

use super::games::checked_terms;
use super::{Club, Effect, Time, derive};
use crate::Tournament;

const MOST_PAST_TOURNAMENTS: usize = 50;

impl Club {
    pub(super) fn tournament_mut(&mut self) -> Result<&mut Tournament, ClubError> {
        self.tournament.as_mut().ok_or(ClubError::Gone)
    }

    pub(super) fn announce_tournament(&mut self, terms: &TournamentTerms) -> Result<(), ClubError> {
        let terms = TournamentTerms { name: checked_name(&terms.name)?, ..*terms };
        checked_terms(terms.games)?;
        if matches!(terms.format, Format::Swiss { rounds } if !(1..=MOST_ROUNDS).contains(&rounds)) {
            return Err(OnlineError::malformed(format!("a Swiss has 1 to {MOST_ROUNDS} rounds")).into());
        }
        let mut tournament = match &self.tournament {
            Some(latest) if latest.stage == Stage::Entering => latest.clone(),
            Some(latest) if latest.stage == Stage::Finished => {
                Tournament::new(latest.number + 1, terms.clone())
            }
            Some(_) => return Err(OnlineError::NotNow.into()),
            None => {
                Tournament::new(self.past_tournaments.first().map_or(1, |it| it.number + 1), terms.clone())
            }
        };
        tournament.terms = terms;
        for (&id, member) in self.members.iter().filter(|&(&id, _)| self.unstored.presence.has(id)) {
            tournament.welcome(id, member.is_organiser);
        }
        // Rather than leave some of the class out.
        let is_everyone_too_many = tournament.terms.enters_everyone
            && self
                .members
                .iter()
                .filter(|&(&id, it)| self.unstored.presence.has(id) && !it.is_organiser)
                .count()
                > MOST_ROUND_ROBIN_PLAYERS;
        let is_too_large = is_everyone_too_many || tournament.entrants.len() > MOST_ROUND_ROBIN_PLAYERS;
        if tournament.terms.format == Format::RoundRobin && is_too_large {
            return Err(ClubError::Full(MOST_ROUND_ROBIN_PLAYERS));
        }
        if let Some(earlier) = self.tournament.replace(tournament)
            && earlier.stage == Stage::Finished
        {
            self.archive(earlier);
        }
        Ok(())
    }

    fn archive(&mut self, tournament: Tournament) {
        let past = PastTournament { number: tournament.number, name: tournament.terms.name.clone() };
        self.past_tournaments.insert(0, past);
        self.unstored.effects.push(Effect::Archive(tournament.into()));
        if self.past_tournaments.len() > MOST_PAST_TOURNAMENTS
            && let Some(oldest) = self.past_tournaments.pop()
        {
            self.unstored.effects.push(Effect::ForgetTournament(oldest.number));
        }
    }

    pub(super) fn start_tournament(&mut self, time: Time) -> Result<(), ClubError> {
        self.require_games_left(time)?;
        let tournament = self.tournament.as_mut().ok_or(ClubError::Gone)?;
        if tournament.stage != Stage::Entering {
            return Err(OnlineError::NotNow.into());
        }
        let can_play = |member| tournament.is_slow() || !self.unstored.presence.is_gone(member, time.now);
        if tournament.entrants.iter().filter(|entrant| can_play(entrant.member)).count() < 2 {
            return Err(ClubError::TooFewPlayers);
        }
        tournament.start(|member| self.members[&member].rating.value(), time.now);
        Ok(())
    }

    pub(super) fn end_tournament(&mut self, time: Time) -> Result<(), ClubError> {
        let tournament = self.tournament_mut()?;
        if tournament.stage == Stage::Entering {
            self.tournament = None;
            return Ok(());
        }
        tournament.stage = Stage::Finished;
        let games = self.games.iter().filter(|game| game.in_tournament);
        for room in games.map(|game| game.room.clone()).collect::<Vec<_>>() {
            self.close_game(&room, Outcome::Void, time);
        }
        Ok(())
    }

    pub(super) fn set_result(
        &mut self,
        round: usize,
        board: usize,
        outcome: Outcome,
        time: Time,
    ) -> Result<(), ClubError> {
        let rounds = &mut self.tournament_mut()?.rounds;
        let pairing = round.checked_sub(1).and_then(|index| rounds.get_mut(index)?.pairings.get_mut(board));
        let pairing = pairing.ok_or(ClubError::Gone)?;
        if pairing.outcome.replace(outcome).is_none()
            && let Some(room) = pairing.room.clone()
        {
            self.close_game(&room, outcome, time);
        }
        Ok(())
    }

    pub(super) fn tournament_due(&self, now: u64) -> Option<u64> {
        let tournament = self.tournament.as_ref()?;
        let Stage::Break { until } = tournament.stage else { return None };
        Some(if now < until { until } else { until + tournament.patience() })
    }

    /// Pairs the round that is due. One that is all forfeits is followed by the next at once.
    pub(super) fn advance_tournament(&mut self, time: Time) {
        while let Some(tournament) = &mut self.tournament
            && let Stage::Break { until } = tournament.stage
            && until <= time.now
        {
            let is_live = !tournament.is_slow();
            let has_paused = tournament.pause(|it| is_live && self.unstored.presence.is_gone(it, time.now));
            let new_room = || {
                self.serial += 1;
                SeatToken::new(derive(&self.secret, self.serial, time.now)).room()
            };
            if tournament.pair_round(new_room) {
                tournament.end_round_if_over(time.now);
                self.open_round(time);
            } else if !tournament.has_more_games() || until + tournament.patience() <= time.now {
                tournament.stage = Stage::Finished;
            } else if !has_paused {
                return;
            }
            self.mark_changed();
        }
    }

    /// Opens the latest round's games. A live one cancels the live game that a player began while waiting.
    fn open_round(&mut self, time: Time) {
        let Some(tournament) = &self.tournament else { return };
        let terms = tournament.terms.games;
        for pairing in tournament.rounds.last().map(|round| round.pairings.clone()).unwrap_or_default() {
            let Some(room) = pairing.room else { continue };
            let players = pairing.players;
            let is_in_the_way = |game: &&GameView| {
                let are_live = !terms.clock.is_slow() && !game.terms.clock.is_slow();
                are_live && game.players.iter().any(|member| players.contains(member))
            };
            while let Some(other) = self.games.iter().find(is_in_the_way).map(|game| game.room.clone()) {
                self.close_game(&other, Outcome::Void, time);
            }
            self.open_game(
                GameView { room, players, terms, in_tournament: true, first_move_due: None },
                0,
                time,
            );
        }
    }
}

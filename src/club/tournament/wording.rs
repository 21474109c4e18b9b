//! How a tournament stands, in the player's words.

use hex_online::club::{EntrantState, Format, Stage, TournamentTerms, TournamentView};

use super::own_standing;
use crate::base::text::tr;
use crate::base::words::facts;
use crate::club::Club;
use crate::club::wording::{countdown, terms as game_terms};

/// A larger tie for the first place is not named.
const MOST_WINNERS: usize = 3;

pub fn title(number: u32, name: &str) -> String {
    if name.is_empty() { tr!("tournament-numbered", number = number as usize) } else { name.into() }
}

pub fn terms(terms: &TournamentTerms) -> String {
    let format = match terms.format {
        Format::Swiss { rounds } => tr!("tournament-rounds", count = rounds),
        Format::RoundRobin => tr!("tournament-round-robin"),
    };
    facts([format, game_terms(terms.games)])
}

/// One sentence that holds for everyone.
pub fn progress(club: Club, tournament: &TournamentView) -> String {
    let round = tournament.rounds_paired;
    match tournament.stage {
        Stage::Entering => tr!("tournament-entered", count = tournament.standings.len()),
        Stage::Playing => {
            let pairings = tournament.round.iter().flat_map(|(_, round)| &round.pairings);
            let count = pairings.filter(|pairing| pairing.outcome.is_none()).count();
            tr!("tournament-playing", round = round, rounds = tournament.rounds, count = count)
        }
        Stage::Break { until } => match club.time_until(until) {
            Some(left) => tr!("tournament-break", round = round + 1, time = countdown(left)),
            None => tr!("tournament-waiting", round = round + 1),
        },
        Stage::Finished => {
            let leaders = tournament.standings.iter().filter(|it| it.place == 1 && it.points > 0);
            let names: Vec<_> = leaders.map(|standing| club.name_of(standing.member)).collect();
            if (1..=MOST_WINNERS).contains(&names.len()) {
                tr!("tournament-won", names = names.join(&tr!("separator-list")))
            } else {
                tr!("tournament-over")
            }
        }
    }
}

/// For the screen of a game. A player who gets no next game is told so, in place of its countdown.
pub fn after_game(club: Club, tournament: &TournamentView) -> String {
    let is_out = own_standing(club, tournament).is_some_and(|own| own.state != EntrantState::Ready);
    let own_part = own_part(club, tournament).filter(|_| is_out && tournament.stage != Stage::Finished);
    own_part.unwrap_or_else(|| progress(club, tournament))
}

/// What the player should know of their own part in it.
pub fn own_part(club: Club, tournament: &TournamentView) -> Option<String> {
    let own = own_standing(club, tournament)?;
    let has_bye = tournament.round.as_ref().is_some_and(|(_, round)| round.byes.contains(&own.member));
    let is_swiss = tournament.terms.format != Format::RoundRobin;
    let is_playing = club.own.games.iter().any(|game| game.in_tournament);
    Some(match (tournament.stage, own.state) {
        (Stage::Finished, _) => {
            tr!("tournament-your-place", place = own.place, players = tournament.standings.len())
        }
        (_, EntrantState::Withdrawn) => tr!("tournament-you-withdrew"),
        (_, EntrantState::Paused) => tr!("tournament-you-missed"),
        _ if is_playing => return None,
        (Stage::Playing, _) if has_bye && is_swiss => tr!("tournament-your-bye-point"),
        (Stage::Playing, _) if has_bye => tr!("tournament-your-bye"),
        _ => tr!("tournament-you-are-in"),
    })
}

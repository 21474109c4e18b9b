//! How the latest tournament stands for the player, and what they can do about it.

use bevy_egui::egui::Ui;
use hex_library::Library;
use hex_online::club::{ClubAction, EntrantState, Stage, TournamentView};

use super::{own_standing, wording};
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::sentences;
use crate::club::Club;
use crate::club::gold::Gold;
use crate::club::lobby::rival_offer;
use crate::kit::access;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, note};
use crate::kit::shell::{Effect, Shell};

/// The card on the club's page.
pub fn draw(ui: &mut Ui, shell: &mut Shell, club: Club, library: &Library, gold: &mut Gold) {
    let Some(tournament) = &club.view.tournament else { return };
    card(ui, "tournament", |ui| {
        let headline = wording::title(tournament.number, &tournament.terms.name);
        draw_status(ui, club, tournament, headline);
        let label = if tournament.stage == Stage::Entering {
            tr!("tournament-players")
        } else {
            tr!("tournament-standings")
        };
        let details = (Button::new(label), Go::Tournament(club.id(), tournament.number).into());
        let is_idle = super::holds_player(club) && club.live_game().is_none() && !club.own.is_seeking;
        let next =
            main_offer(club, tournament, gold).or_else(|| is_idle.then(|| rival_offer(shell, library)));
        shell.offer_in(ui, [details].into_iter().chain(next).collect());
    });
}

pub fn draw_status(ui: &mut Ui, club: Club, tournament: &TournamentView, headline: String) {
    let own_part = wording::own_part(club, tournament).unwrap_or_default();
    // A countdown would be read out every second.
    access::say(ui, &own_part);
    let body = sentences([wording::progress(club, tournament), own_part]);
    CardText::new(String::new(), headline, body).unspoken().show_tightly(ui);
    note(ui, wording::terms(&tournament.terms));
}

/// What enters the player or brings them back, or else what takes them out.
pub fn entry(club: Club, tournament: &TournamentView) -> Option<(String, ClubAction)> {
    Some(match own_standing(club, tournament).map(|own| own.state) {
        _ if tournament.stage == Stage::Finished => return None,
        None => (tr!("tournament-enter"), ClubAction::Enter),
        Some(EntrantState::Ready) => (tr!("tournament-withdraw"), ClubAction::Withdraw),
        Some(_) => (tr!("tournament-come-back"), ClubAction::Enter),
    })
}

pub fn main_offer(club: Club, tournament: &TournamentView, gold: &mut Gold) -> Option<(Button, Effect)> {
    if club.own.is_organiser && tournament.stage == Stage::Entering {
        let start = gold.gild(Button::new(tr!("tournament-start"))).enabled(tournament.standings.len() >= 2);
        return Some((start, club.act(ClubAction::StartTournament).into()));
    }
    let (label, action) = entry(club, tournament).filter(|(_, action)| *action == ClubAction::Enter)?;
    // An organiser need not play, and finds this in the menu.
    let is_expected = !club.own.is_organiser || own_standing(club, tournament).is_some();
    is_expected.then(|| (gold.gild(Button::new(label)), club.act(action).into()))
}

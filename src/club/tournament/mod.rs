//! A club's tournaments: the card on its page, the organiser's form, and the page with standings and rounds.

mod card;
mod form;
mod page;
mod round;
mod standings;
mod wording;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use card::draw as draw_card;
pub use form::TournamentForm;
use hex_online::club::{EntrantState, Stage, Standing, TournamentView};
pub use page::TournamentPage;
pub use wording::after_game;
use wording::title;

use crate::base::navigation::Go;
use crate::base::pace::Pace;
use crate::base::screens::Screen;
use crate::base::step::Step;
use crate::base::text::tr;
use crate::club::page::ClubPage;
use crate::club::{Club, Clubs};
use crate::kit::Layer;
use crate::kit::button::Button;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::shell::{Effect, Shell};

pub fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Club).or_else(in_state(Screen::Subpage));
    app.add_systems(
        Update,
        (page::fetch, page::save_exports, count_down.run_if(is_shown)).in_set(Step::Consult),
    )
    .add_systems(EguiPrimaryContextPass, page::draw.in_set(Layer::Screens));
}

/// The list of the club's tournaments.
#[derive(Clone)]
struct Earlier;

fn own_standing<'a>(club: Club, tournament: &'a TournamentView) -> Option<&'a Standing> {
    tournament.standings.iter().find(|standing| standing.member == club.own.member)
}

/// Whether the player may get a live game of the tournament at any moment.
pub fn holds_player(club: Club) -> bool {
    club.view.tournament.as_ref().is_some_and(|tournament| {
        let is_ready = own_standing(club, tournament).is_some_and(|own| own.state == EntrantState::Ready);
        is_ready && tournament.stage != Stage::Finished && !tournament.terms.games.clock.is_slow()
    })
}

pub fn is_counting_down(club: Club) -> bool {
    let stage = club.view.tournament.as_ref().map(|tournament| tournament.stage);
    matches!(stage, Some(Stage::Break { until }) if club.time_until(until).is_some())
}

fn count_down(page: Single<&ClubPage>, clubs: Res<Clubs>, mut pace: ResMut<Pace>) {
    if clubs.get(&page.0).is_some_and(is_counting_down) {
        pace.wake_in(Duration::from_millis(500));
    }
}

pub fn earlier_item(ui: &mut egui::Ui, shell: &mut Shell, club: Club) {
    if !club.view.past_tournaments.is_empty() {
        shell.item(ui, tr!("tournament-earlier-menu"), true, Effect::open(Earlier));
    }
}

pub fn draw_dialogs(shell: &mut Shell, club: Club) {
    form::draw(shell, club);
    let Some(Earlier) = shell.dialog.claim() else { return };
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &tr!("tournament-earlier"));
        dialog_body(ui, 0.0, |ui| {
            for past in &club.view.past_tournaments {
                let offer = (
                    Button::new(title(past.number, &past.name)),
                    Go::Tournament(club.id(), past.number).into(),
                );
                ui.push_id(past.number, |ui| shell.offer_in(ui, vec![offer]));
            }
        });
    });
}

//! A club's page: what the player can do at the left, and what is going on at the right.

use bevy::prelude::{Component, Res, Single, With};
use bevy_egui::egui::Ui;
use hex_library::Membership;
use hex_online::club::ClubId;

use super::gold::Gold;
use super::links::PrivateLink;
use super::organiser::ClubSettings;
use super::questions::{self, Forget, Question};
use super::wording::rating;
use super::{Club, Clubs, challenges, classroom, links, lobby, members, organiser, tournament};
use crate::base::dialogs::Options;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, sentences};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, panel};
use crate::kit::page::{page_frame, two_columns};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::GAP;
use crate::library::{Library, library_command};

#[derive(Component)]
pub struct ClubPage(pub ClubId);

pub fn draw(
    page: Single<&ClubPage, With<Active>>,
    mut shell: Shell,
    clubs: Res<Clubs>,
    library: Res<Library>,
) {
    let Some(membership) = library.membership(&page.0) else { return };
    let club = clubs.get(&page.0);
    let ui = &mut shell.screen("club");
    let subtitle = club.map_or_else(|| membership.server.host().into(), who_you_are);
    let area = page_frame(ui, &mut shell, [&membership.name, &subtitle], true);
    panel(ui, area, &page.0, |ui| {
        draw_trouble(ui, &mut shell, membership, &clubs);
        if let Some(club) = club {
            let actions = |ui: &mut Ui, shell: &mut Shell| draw_actions(ui, shell, club, &library);
            let goings_on = |ui: &mut Ui, shell: &mut Shell| draw_goings_on(ui, shell, club);
            two_columns(ui, &mut shell, actions, goings_on);
        }
    });
    shell.menu(|ui, shell| draw_menu(ui, shell, club));
    questions::ask_forget(&mut shell, membership);
    if let Some(club) = club {
        questions::ask(&mut shell, club);
        links::draw(&mut shell, club, membership);
        members::draw_dialog(&mut shell, club);
        challenges::draw_form(&mut shell, club);
        organiser::draw_settings(&mut shell, club);
        tournament::draw_dialogs(&mut shell, club);
    }
}

fn who_you_are(club: Club) -> String {
    let Some(me) = club.view.member(club.own.member) else { return String::new() };
    let rating = rating(me).map(|rating| tr!("club-rating", rating = rating));
    facts([tr!("club-you-are", member = me.name), rating.unwrap_or_default()])
}

/// Says why there is no connection, if there is none.
pub fn draw_trouble(ui: &mut Ui, shell: &mut Shell, membership: &Membership, clubs: &Clubs) {
    let server = membership.server.clone();
    let host = membership.server.host();
    let (words, offers) = match clubs.connection(&membership.club) {
        None if membership.needs_consent => {
            let connect = library_command(move |library| library.allow_server(&server));
            (tr!("club-restored", host = host), vec![(Button::new(tr!("connect-yes")).main(), connect)])
        }
        Some(connection) if connection.client.is_live() => return,
        Some(connection) if let Some(trouble) = connection.trouble() => {
            let forget = (Button::new(tr!("club-forget")), Effect::open(Forget));
            let code = (Button::new(tr!("club-enter-code")).main(), Go::Clubs.into());
            if connection.is_shut_out() {
                (trouble, vec![forget, code])
            } else {
                let is_retried = connection.client.refusal().is_none();
                (sentences([trouble].into_iter().chain(is_retried.then(|| tr!("club-retrying")))), vec![])
            }
        }
        _ => (tr!("reaching-title"), vec![]),
    };
    card(ui, "trouble", |ui| {
        CardText::plain(words).show_tightly(ui);
        if !offers.is_empty() {
            ui.add_space(GAP);
        }
        shell.offer_in(ui, offers);
    });
}

/// The most pressing comes first, and so gets the gold.
fn draw_actions(ui: &mut Ui, shell: &mut Shell, club: Club, library: &Library) {
    let gold = &mut Gold::default();
    lobby::draw_own_games(ui, shell, club, gold);
    challenges::draw_received(ui, shell, club, gold);
    tournament::draw_card(ui, shell, club, library, gold);
    if club.own.is_organiser {
        organiser::draw_card(ui, shell, club, gold);
    }
    classroom::cards(ui, shell, club, library);
    if club.view.task.is_some() {
        gold.spend();
    }
    lobby::draw_search(ui, shell, club, library, gold);
}

fn draw_goings_on(ui: &mut Ui, shell: &mut Shell, club: Club) {
    challenges::draw_open(ui, shell, club);
    lobby::draw_games(ui, shell, club);
    members::draw_list(ui, shell, club);
}

fn draw_menu(ui: &mut Ui, shell: &mut Shell, club: Option<Club>) {
    shell.item(ui, tr!("clubs-others"), true, Go::Clubs);
    if let Some(club) = club {
        tournament::earlier_item(ui, shell, club);
        classroom::menu_items(ui, shell, club);
        shell.item(ui, tr!("club-private-menu"), true, Effect::open(PrivateLink));
        if club.own.is_organiser {
            shell.item(ui, tr!("club-settings-menu"), true, Effect::open(ClubSettings::of(club)));
        }
    }
    shell.item(ui, tr!("options-title"), true, Effect::open(Options));
    if club.is_some_and(|club| club.is_live) {
        shell.item(ui, tr!("club-leave-menu"), true, Effect::open(Question::Leave));
    } else {
        shell.item(ui, tr!("club-forget"), true, Effect::open(Forget));
    }
}

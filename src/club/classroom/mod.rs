//! What a class adds to a club: its task, the members' kept profiles, their stars, and the projector's view.

mod feeds;
mod kept_profile;
mod projector;
mod stars_page;
mod stars_table;
mod task_card;
mod task_picker;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use hex_library::{KeepFault, Library};
use projector::Projector;
use stars_page::StarsPage;
use task_picker::TaskPicker;

use super::Club;
use crate::base::navigation::{Bookmark, Go};
use crate::base::screens::{KeepsAwake, Screen, Screens};
use crate::base::step::Step;
use crate::base::text::tr;
use crate::kit::Layer;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::shell::{Effect, Shell};

pub fn plugin(app: &mut App) {
    let feeds = (feeds::follow, feeds::take, projector::follow_tournament).chain();
    app.add_systems(Update, open.in_set(Step::Navigate))
        .add_systems(Update, (feeds, kept_profile::sync).in_set(Step::Consult))
        .add_systems(EguiPrimaryContextPass, (stars_page::draw, projector::draw).in_set(Layer::Screens))
        .add_systems(EguiPrimaryContextPass, (task_picker::draw, kept_profile::ask).in_set(Layer::Dialogs));
}

fn open(mut requests: MessageReader<Go>, mut screens: Screens, library: Res<crate::library::Library>) {
    for request in requests.read() {
        let bookmark = || Bookmark(Some(request.clone()));
        match request {
            Go::ClassStars(id) if library.membership(id).is_some() => {
                screens.open(Screen::Subpage, (StarsPage::of(id), bookmark()));
            }
            Go::Projector(id, shows_code) if library.membership(id).is_some() => {
                screens.open(Screen::Subpage, (Projector::of(id, *shows_code), KeepsAwake, bookmark()));
            }
            _ => {}
        }
    }
}

/// For every member, under their games and the tournament.
pub fn cards(ui: &mut Ui, shell: &mut Shell, club: Club, library: &Library) {
    kept_profile::card(ui, shell, club);
    // The task would count for whoever had this device before.
    if club.keep_fault != Some(KeepFault::OtherProfileHere) {
        task_card::draw(ui, shell, club, library.profile());
    }
}

/// The last rows of the organiser's card.
pub fn organiser_buttons(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let offers = vec![
        (
            Button::new(tr!("class-projector")).with_icon(icons::PEOPLE),
            Go::Projector(club.id(), false).into(),
        ),
        (Button::new(tr!("class-set-task")).with_icon(icons::BOOK), Effect::open(TaskPicker::of(club))),
        (Button::new(tr!("class-stars")).with_icon(icons::JOURNEY), Go::ClassStars(club.id()).into()),
    ];
    shell.offer_in(ui, offers);
}

/// In the "…" menu of the club's page.
pub fn menu_items(ui: &mut Ui, shell: &mut Shell, club: Club) {
    kept_profile::menu_item(ui, shell, club);
}

//! Clubs: joining one, its page, its organiser's controls and its tournaments. The library keeps the
//! memberships, and a club's games are rooms like any other.
//!
//! A screen reads a [`Club`] from [`Clubs`] in each frame, and sends [`ToClub`]. Whatever else a server says
//! comes as [`FromClub`].

mod challenges;
mod classroom;
mod connection;
mod errors;
mod gold;
mod join_form;
mod joining;
mod links;
mod list;
mod lobby;
mod members;
mod news;
mod organiser;
mod page;
mod questions;
mod rows;
mod seats;
mod terms_form;
mod tournament;
mod view;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use connection::{Clubs, FromClub, ToClub};
use hex_online::club::ClubId;
use list::ClubList;
use page::ClubPage;
use tournament::TournamentPage;
use view::Club;

use crate::base::navigation::{Bookmark, Go};
use crate::base::screens::{Screen, Screens};
use crate::base::settings::Settings;
use crate::base::step::Step;
use crate::kit::Layer;
use crate::library::Library;

pub fn plugin(app: &mut App) {
    let navigate = (joining::begin, joining::follow, open, close_orphan, seats::open);
    let follow = connection::follow_memberships.run_if(resource_changed::<Library>);
    let read_views = (news::call_player, news::note_names).run_if(resource_changed::<Clubs>);
    let take_news = (follow, connection::receive, seats::take, news::tell, read_views);
    app.init_resource::<Clubs>()
        .init_resource::<joining::Joining>()
        .init_resource::<seats::GamesToOpen>()
        .add_message::<ToClub>()
        .add_message::<FromClub>()
        .add_message::<joining::Join>()
        .add_systems(Update, navigate.chain().in_set(Step::Navigate))
        .add_systems(Update, take_news.chain().in_set(Step::Apply))
        .add_systems(Update, (connection::transmit, seats::tell_screen).in_set(Step::React))
        .add_systems(EguiPrimaryContextPass, (list::draw, page::draw).in_set(Layer::Screens))
        .add_systems(EguiPrimaryContextPass, join_form::draw.in_set(Layer::Dialogs))
        .add_plugins(tournament::plugin);
    classroom::plugin(app);
}

fn open(
    mut requests: MessageReader<Go>,
    mut screens: Screens,
    library: Res<Library>,
    settings: Res<Settings>,
) {
    for request in requests.read() {
        let bookmark = || Bookmark(Some(request.clone()));
        match request {
            Go::Clubs => screens.open(Screen::Page, (ClubList::new(&settings), bookmark())),
            Go::Club(id) if library.membership(id).is_some() => open_page(&mut screens, id.clone()),
            Go::Tournament(id, number) if library.membership(id).is_some() => {
                screens.open(Screen::Subpage, (TournamentPage::new(id.clone(), *number), bookmark()))
            }
            _ => continue,
        };
    }
}

fn open_page(screens: &mut Screens, id: ClubId) -> Entity {
    screens.open(Screen::Club, (ClubPage(id.clone()), Bookmark(Some(Go::Club(id)))))
}

/// Closes the page of a club that the profile in use is no longer in.
fn close_orphan(page: Single<(Entity, &ClubPage)>, library: Res<Library>, mut screens: Screens) {
    let (screen, ClubPage(id)) = *page;
    if library.membership(id).is_none() {
        screens.close(screen);
    }
}

//! Clubs: joining one, its page, its organiser's controls and its tournaments. The library keeps the
//! memberships, and a club's games are rooms like any other.
//!
//! A screen reads a [`Club`] from [`Clubs`] in each frame, and sends [`ToClub`]. Whatever else a server says
//! comes as [`FromClub`].

mod classroom;
mod connection;
mod errors;
mod news;
mod page;
mod view;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use connection::{Clubs, FromClub, ToClub};
use page::ClubPage;
use view::Club;

use crate::base::navigation::{Bookmark, Go};
use crate::base::screens::{Screen, Screens};
use crate::base::step::Step;
use crate::kit::Layer;
use crate::library::Library;

pub fn plugin(app: &mut App) {
    let follow = connection::follow_memberships.run_if(resource_changed::<Library>);
    let take_news = (news::tell, news::note_names.run_if(resource_changed::<Clubs>));
    app.init_resource::<Clubs>()
        .add_message::<ToClub>()
        .add_message::<FromClub>()
        .add_systems(Update, open.in_set(Step::Navigate))
        .add_systems(Update, (follow, connection::receive, take_news).chain().in_set(Step::Apply))
        .add_systems(Update, connection::transmit.in_set(Step::React))
        .add_systems(EguiPrimaryContextPass, page::draw.in_set(Layer::Screens));
    classroom::plugin(app);
}

fn open(mut requests: MessageReader<Go>, mut screens: Screens, library: Res<Library>) {
    for request in requests.read() {
        if let Go::Club(id) = request
            && library.membership(id).is_some()
        {
            screens.open(Screen::Club, (ClubPage(id.clone()), Bookmark(Some(request.clone()))));
        }
    }
}

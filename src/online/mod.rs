//! Games with friends far away, through a server or by links. The library keeps the rooms. This keeps
//! their connections, and tells `play/` and `home/` how they stand.

mod arrivals;
mod connection;
mod dialogs;
mod leaving;
mod network_address;
mod notification_offer;
mod presence;
mod pushes;
mod remote;
mod requests;
mod screen;
mod share;
mod summaries;
mod tabs;
mod task_link;
mod wording;

pub use arrivals::fresh_token;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use connection::Connections;
pub use dialogs::RoomList;
use hex_online::RoomId;
pub use pushes::Pushes;
pub use remote::{ClubStatus, Contact, Remote};
pub use requests::{RequestKind, RoomRequest};
#[cfg(target_family = "wasm")]
pub use share::take_link_back;
pub use summaries::{RoomSummaries, RoomSummary};
pub use task_link::ShareTask;
pub use wording::one_line;

use crate::base::language::Language;
use crate::base::screens::ScreenStack;
use crate::base::step::Step;
use crate::kit::Layer;
use crate::library::Library;

pub fn plugin(app: &mut App) {
    let navigate = (arrivals::take_links, arrivals::invite, arrivals::ask_about_restored_seats, screen::open);
    let is_changed = resource_changed::<Library>
        .or_else(resource_changed::<Connections>)
        .or_else(resource_changed::<ScreenStack>)
        .or_else(resource_changed::<Language>);
    let follow = (summaries::update, summaries::forget_old_rooms).chain().run_if(is_changed);
    let consult = (requests::take, requests::review, connection::exchange, screen::update, follow);
    app.init_resource::<Connections>()
        .init_resource::<RoomToOpen>()
        .init_resource::<RoomSummaries>()
        .add_message::<arrivals::Accepted>()
        .add_message::<RoomRequest>()
        .add_systems(Update, navigate.chain().in_set(Step::Navigate))
        .add_systems(Update, consult.chain().in_set(Step::Consult))
        .add_systems(Update, task_link::follow.in_set(Step::Collect))
        .add_systems(EguiPrimaryContextPass, task_link::draw.in_set(Layer::Dialogs))
        .add_systems(Update, network_address::follow.in_set(Step::Consult))
        .add_systems(Update, (tabs::catch_up, tabs::tell_overtaken).in_set(Step::Collect))
        .add_systems(Update, notification_offer::offer.in_set(Step::Pick))
        .add_systems(Update, screen::announce_next_game.in_set(Step::React))
        .add_systems(
            EguiPrimaryContextPass,
            (dialogs::draw, leaving::draw, share::draw).in_set(Layer::Dialogs),
        );
}

/// The room to show as soon as it is known.
#[derive(Resource, Default)]
struct RoomToOpen {
    room: Option<RoomId>,
    /// Whether the player has only just taken a seat in it.
    is_new: bool,
}

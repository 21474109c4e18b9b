//! The page of the player's games, and games on their way in and out.

mod annotations;
mod arrivals;
mod backup;
mod batch;
mod export;
mod filter;
mod filter_form;
mod import;
mod import_form;
mod insights;
mod naming;
mod page;
mod results;
mod rows;
mod who;

pub use arrivals::{Incoming, unpack};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use page::GamesPage;

use crate::base::navigation::{Bookmark, Go};
use crate::base::screens::{Active, Screen, Screens};
use crate::base::step::{Drawn, Step};
use crate::kit::Layer;
use crate::library::{Library, SavedSettings};

pub fn plugin(app: &mut App) {
    let is_open = |saved: Res<SavedSettings>| saved.0.is_some();
    let navigate = (open, import_form::open, import::take_reports, export::open, naming::open, backup::open);
    let react =
        (arrivals::take_arrivals.run_if(is_open), keep_listed, export::save_files, import::turn_as_linked);
    let dialogs =
        (import_form::draw, import::draw_question, who::draw, naming::draw, export::draw, backup::draw);
    app.init_resource::<batch::ReviewBatch>()
        .init_resource::<import::LinkedOrientation>()
        .add_message::<Incoming>()
        .add_systems(Update, navigate.in_set(Step::Navigate))
        .add_systems(Update, batch::advance.in_set(Step::Consult))
        .add_systems(Update, react.in_set(Step::React))
        .add_systems(Update, insights::take_positions.in_set(Step::React))
        .add_systems(PostUpdate, arrivals::stay_awake.after(Drawn))
        .add_systems(
            EguiPrimaryContextPass,
            (page::draw.in_set(Layer::Screens), dialogs.in_set(Layer::Dialogs)),
        );
}

fn open(mut requests: MessageReader<Go>, mut screens: Screens) {
    if requests.read().filter(|request| **request == Go::Games).count() > 0 {
        screens.open(Screen::Page, (GamesPage::default(), Bookmark(Some(Go::Games))));
    }
}

/// Another instance may have changed the games too, so they are listed whenever the page comes up.
fn keep_listed(active: Single<Ref<Active>, With<GamesPage>>, mut library: ResMut<Library>) {
    if active.is_added() || library.is_index_stale() && !library.is_busy() {
        library.list();
    }
}

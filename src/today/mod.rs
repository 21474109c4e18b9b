//! The day's goals and puzzles, the streak, and the boards and stones that stars earn.

mod collection;
mod goals;
mod news;
mod page;
mod puzzles;
mod streak;
mod swatches;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use collection::Collection;
use page::TodayPage;

use crate::base::navigation::{Bookmark, Go, ShareDay};
use crate::base::screens::{Screen, Screens};
use crate::base::step::Step;
use crate::base::theme::TryingOn;
use crate::kit::Layer;

pub fn plugin(app: &mut App) {
    let share = puzzles::share.run_if(on_message::<ShareDay>);
    app.add_message::<ShareDay>()
        .add_systems(Update, open.in_set(Step::Navigate))
        .add_systems(Update, news::tell.in_set(Step::React).run_if(not(in_state(Screen::Loading))))
        .add_systems(Update, collection::show_board.in_set(Step::React).run_if(in_state(Screen::Collection)))
        .add_systems(EguiPrimaryContextPass, (page::draw, collection::draw, share).in_set(Layer::Screens));
}

fn open(mut requests: MessageReader<Go>, mut screens: Screens) {
    for request in requests.read() {
        let bookmark = || Bookmark(Some(request.clone()));
        match request {
            Go::Today => screens.open(Screen::Page, (TodayPage, bookmark())),
            Go::Collection => {
                screens.open(Screen::Collection, (Collection::new(), TryingOn(None), bookmark()))
            }
            _ => continue,
        };
    }
}

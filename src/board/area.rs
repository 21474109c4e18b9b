//! The room that the screens leave the board.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{BoardArea, BoardView};
use crate::base::dialogs::OpenDialog;
use crate::base::pace::Pace;
use crate::base::screens::Screen;
use crate::kit::Egui;
use crate::kit::viewport::Places;

pub(super) fn hide_board(mut view: ResMut<BoardView>) {
    *view = BoardView::default();
}

/// False in a screen's first frame, when the board still has the previous screen's area.
pub fn is_in_place(view: Res<BoardView>, area: Res<BoardArea>) -> bool {
    area.subject == view.subject
}

pub(super) fn follow_places(
    egui: Res<Egui>,
    places: Res<Places>,
    screen: Res<State<Screen>>,
    dialog: Res<OpenDialog>,
    view: Res<BoardView>,
    mut area: ResMut<BoardArea>,
    mut pace: ResMut<Pace>,
) {
    let context = &egui.0;
    let convert = |rect: egui::Rect| {
        let [min, max] =
            [rect.min, rect.max].map(|corner| Vec2::new(corner.x, corner.y) * context.zoom_factor());
        Rect { min, max }
    };
    let next = BoardArea {
        subject: view.subject,
        rect: convert(places.board),
        corners: places.corners.iter().copied().map(convert).collect(),
        covered: convert(places.covered),
        takes_input: !matches!(
            **screen,
            Screen::Home | Screen::Club | Screen::Page | Screen::Subpage | Screen::Collection
        ) && !dialog.is_open(),
        focus_elsewhere: context.memory(egui::Memory::focused).is_some(),
        is_typing: context.text_edit_focused(),
    };
    if area.set_if_neq(next) {
        pace.animate();
    }
}

//! What opens over a screen. One is open at a time, and Escape or a click beside it closes it.

mod help;
mod menu;
mod new_game;
mod options;

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Color32, Context, Frame, Id, Modal, Rect, ScrollArea, Ui, vec2};

use super::style::{self, CARD_PADDING, CONTROL, GAP, strong};
use super::widgets::{Button, row, take_right, text};
use super::{Game, Places, icons, play};
use crate::session::{Purpose, Session};
use crate::settings::NewGame;
use crate::words::tr;

#[derive(Clone)]
pub enum Dialog {
    /// With the choices so far.
    NewGame(NewGame),
    Options,
    Help,
    Menu,
    Moves,
    Resign,
    Abandon,
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub Option<Dialog>);

/// Where a dialog stands, and how large it may grow.
struct Placement {
    within: Rect,
    align: Align2,
    width: f32,
    padding: f32,
    dims: bool,
}

fn placement(dialog: &Dialog, window: Rect, session: &Session, places: &Places) -> Placement {
    let narrow = window.width() < 480.0;
    let within = window.shrink2(if narrow { vec2(4.0, 4.0) } else { vec2(24.0, 16.0) });
    let padding = if narrow { 16.0 } else { CARD_PADDING };
    let middle = |width| Placement { within, align: Align2::CENTER_CENTER, width, padding, dims: true };
    match dialog {
        Dialog::NewGame(_) => middle(if within.width() >= 760.0 { 760.0 } else { 420.0 }),
        Dialog::Help => middle(560.0),
        Dialog::Menu => {
            let within = within.with_min_y(places.menu.top()).with_max_x(places.menu.right());
            Placement { within, align: Align2::RIGHT_TOP, width: 236.0, padding: GAP, dims: false }
        }
        // Options leave the board in sight, to show what they do.
        Dialog::Options if session.purpose == Purpose::Demo && window.width() > window.height() => {
            Placement { align: Align2::LEFT_CENTER, dims: false, ..middle(420.0) }
        }
        Dialog::Options if play::is_wide(window) => {
            Placement { align: Align2::RIGHT_BOTTOM, dims: false, ..middle(play::PANEL_WIDTH) }
        }
        Dialog::Options | Dialog::Moves => {
            let within = within.with_min_y(within.bottom() - (0.56 * within.height()).max(330.0));
            Placement { within, align: Align2::CENTER_BOTTOM, dims: false, ..middle(460.0) }
        }
        Dialog::Resign | Dialog::Abandon => middle(380.0),
    }
}

pub fn draw(context: &Context, game: &mut Game, session: &Session, places: &Places) {
    let Some(dialog) = game.dialog.0.clone() else { return };
    let theme = *game.theme;
    let Placement { within, align, width, padding, dims } =
        placement(&dialog, context.content_rect(), session, places);
    let id = Id::new(std::mem::discriminant(&dialog));
    let offset = align.pos_in_rect(&within) - align.pos_in_rect(&context.content_rect());
    let frame =
        Frame::NONE.fill(theme.panel).corner_radius(16).inner_margin(padding).shadow(style::shadow(&theme));
    let modal = Modal::new(id)
        .area(Modal::default_area(id).anchor(align, offset))
        .frame(frame.stroke((1.0, theme.raised)))
        .backdrop_color(Color32::from_black_alpha(if !dims {
            0
        } else if theme.is_dark {
            165
        } else {
            110
        }));
    let response = modal.show(context, |ui| {
        let inside = 2.0 * (padding + 1.0);
        ui.set_width(width.min(within.width()) - inside);
        ui.set_max_height(within.height() - inside);
        match dialog {
            Dialog::NewGame(draft) => new_game::draw(ui, game, draft),
            Dialog::Options => {
                if align == Align2::RIGHT_BOTTOM {
                    // It stands in for the side panel, and covers all of it.
                    ui.set_min_height(within.height() - inside);
                }
                options::draw(ui, game, session);
            }
            Dialog::Help => help::draw(ui, game, session),
            Dialog::Menu => menu::draw(ui, game, session),
            Dialog::Moves => {
                title(ui, game, &tr!("menu.moves"));
                play::move_list::draw(ui, game, session);
            }
            Dialog::Resign => menu::confirm_resign(ui, game, session),
            Dialog::Abandon => menu::confirm_abandon(ui, game),
        }
    });
    if response.should_close() {
        game.dialog.0 = None;
    }
}

fn title(ui: &mut Ui, game: &mut Game, title: &str) {
    let mut rect = row(ui, CONTROL);
    if Button::new(tr!("button.close")).icon(icons::CLOSE).at(ui, take_right(&mut rect, CONTROL)) {
        game.dialog.0 = None;
    }
    text(ui, rect.translate(vec2(2.0, 0.0)), Align2::LEFT_CENTER, title, strong(21.0), game.theme.text);
}

/// The part of a dialog that scrolls, with `reserved` height left under it.
fn body(ui: &mut Ui, reserved: f32, contents: impl FnOnce(&mut Ui)) {
    let height = (ui.available_height() - reserved).max(CONTROL);
    ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, contents);
}

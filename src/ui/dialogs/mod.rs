//! What opens over a screen. One is open at a time, and Escape or a click beside it closes it.

mod exchange;
mod help;
mod menu;
mod new_game;
mod options;
mod questions;

use bevy::prelude::{Added, MessageReader, Query, Res, ResMut, Resource};
use bevy_egui::egui::{Align2, Color32, Context, Frame, Id, Modal, Rect, ScrollArea, Ui, vec2};

use super::layout::{row, take_right};
use super::style::{self, CARD_PADDING, CONTROL, GAP, strong};
use super::widgets::{Button, text};
use super::{Game, Places, Shown, access, icons, play, stage};
use crate::session::{GameId, Origin, Seat};
use crate::settings::{NewGame, Settings};
use crate::storage::Prompt;
use crate::study::Study;
use crate::words::{seat_name, tr};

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
    Keys,
    /// With the text so far, and the side of the board for a move list.
    Import(String, u8),
    /// The side of a new analysis board.
    Analysis(u8),
    /// What to do with a game of the library: its id, its title, and whether it can go on.
    Entry(GameId, String, bool),
    Prompt(Prompt),
}

impl Dialog {
    pub const fn import() -> Self {
        Self::Import(String::new(), 11)
    }
}

#[derive(Resource, Default)]
pub struct OpenDialog(pub(super) Option<Dialog>);

impl OpenDialog {
    pub const fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

/// Nobody is asked who they are when one of the names is already known to be theirs.
pub fn open_prompts(
    mut prompts: MessageReader<Prompt>,
    studies: Query<&Study, Added<Study>>,
    settings: Res<Settings>,
    mut dialog: ResMut<OpenDialog>,
) {
    let unclaimed = studies
        .iter()
        .map(|study| &study.game.table)
        .filter(|table| matches!(table.origin, Origin::Imported { you: None, .. }));
    let questions = unclaimed.map(|table| Prompt::WhoAreYou(Seat::BOTH.map(|seat| seat_name(table, seat))));
    for prompt in prompts.read().cloned().chain(questions) {
        if let Prompt::Damaged(message, ..) = &prompt {
            eprintln!("hex: {message}");
        }
        if !matches!(&prompt, Prompt::WhoAreYou(names) if names.iter().any(|name| settings.own_names.contains(name)))
        {
            dialog.0 = Some(Dialog::Prompt(prompt));
        }
    }
}

/// Where a dialog stands, and how large it may grow.
struct Placement {
    within: Rect,
    align: Align2,
    width: f32,
    padding: f32,
    dims: bool,
}

fn placement(dialog: &Dialog, window: Rect, shown: Shown, places: &Places) -> Placement {
    let narrow = window.width() < 480.0;
    let within = window.shrink2(if narrow { vec2(4.0, 4.0) } else { vec2(24.0, 16.0) });
    let padding = if narrow { 16.0 } else { CARD_PADDING };
    let middle = |width| Placement { within, align: Align2::CENTER_CENTER, width, padding, dims: true };
    match dialog {
        Dialog::NewGame(_) => middle(if within.width() >= 760.0 { 760.0 } else { 420.0 }),
        Dialog::Help | Dialog::Keys | Dialog::Import(..) => middle(560.0),
        Dialog::Menu => {
            let within = within.with_min_y(places.menu.top()).with_max_x(places.menu.right());
            Placement { within, align: Align2::RIGHT_TOP, width: 236.0, padding: GAP, dims: false }
        }
        // Options leave the board in sight, to show what they do.
        Dialog::Options if matches!(shown, Shown::Home) && window.width() > window.height() => {
            // Over the whole width of the menu, wherever the margin puts it.
            let within = within.with_min_x(within.left().max(places.menu.left() - 64.0));
            Placement { within, align: Align2::LEFT_CENTER, dims: false, ..middle(420.0) }
        }
        Dialog::Options if play::is_wide(window) => {
            Placement { align: Align2::RIGHT_BOTTOM, dims: false, ..middle(stage::PANEL_WIDTH) }
        }
        Dialog::Options | Dialog::Moves => {
            let within = within.with_min_y(within.bottom() - (0.56 * within.height()).max(330.0));
            Placement { within, align: Align2::CENTER_BOTTOM, dims: false, ..middle(460.0) }
        }
        Dialog::Resign | Dialog::Abandon | Dialog::Analysis(_) | Dialog::Entry(..) | Dialog::Prompt(_) => {
            middle(400.0)
        }
    }
}

pub fn draw(context: &Context, game: &mut Game, shown: Shown, places: &Places) {
    let Some(dialog) = game.dialog.0.clone() else { return };
    let theme = *game.theme;
    let Placement { within, align, width, padding, dims } =
        placement(&dialog, context.content_rect(), shown, places);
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
        access::begin_dialog(ui);
        let inside = 2.0 * (padding + 1.0);
        ui.set_width(width.min(within.width()) - inside);
        ui.set_max_height(within.height() - inside);
        match (dialog, shown) {
            (Dialog::NewGame(draft), _) => new_game::draw(ui, game, draft),
            (Dialog::Options, _) => {
                if align == Align2::RIGHT_BOTTOM {
                    // It stands in for the side panel, and covers all of it.
                    ui.set_min_height(within.height() - inside);
                }
                options::draw(ui, game, shown);
            }
            (Dialog::Help, _) => help::draw_rules(ui, game, shown),
            (Dialog::Keys, _) => help::draw_keys(ui, game),
            (Dialog::Menu, _) => menu::draw(ui, game, shown),
            (Dialog::Moves, Shown::Play(session)) => {
                title(ui, game, &tr!("menu.moves"));
                play::move_list::draw(ui, game, session);
            }
            (Dialog::Resign, Shown::Play(session)) => questions::confirm_resign(ui, game, session),
            (Dialog::Abandon, Shown::Play(_)) => questions::confirm_abandon(ui, game),
            (Dialog::Moves | Dialog::Resign | Dialog::Abandon, _) => game.dialog.0 = None,
            (Dialog::Import(text, side), _) => exchange::draw_import(ui, game, text, side),
            (Dialog::Analysis(side), _) => questions::choose_board(ui, game, side),
            (Dialog::Entry(id, title, can_continue), _) => {
                menu::draw_entry(ui, game, id, &title, can_continue)
            }
            (Dialog::Prompt(Prompt::Export(saved)), _) => exchange::draw_export(ui, game, &saved, shown),
            (Dialog::Prompt(Prompt::Damaged(message, part, wanted_for)), _) => {
                questions::offer_good_part(ui, game, message, &part, wanted_for)
            }
            (Dialog::Prompt(Prompt::WhoAreYou(names)), _) => questions::ask_who(ui, game, names, shown),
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
    ScrollArea::vertical().max_height(height).auto_shrink([false, true]).show(ui, |ui| {
        super::cards::scroll_by_keys(ui);
        contents(ui);
    });
}

//! The screen of a game: seats and a prompt above the board, buttons below, and a panel beside it
//! where there is room. The board keeps its place whatever comes and goes around it.

pub mod move_list;
mod prompt;
mod result;
mod seats;

use bevy_egui::egui::{Frame, Rect, Ui, UiBuilder, vec2};

use super::style::{CARD_CORNER, CARD_PADDING, CONTROL, GAP, theme};
use super::widgets::{Button, columns, take_bottom, take_left, take_right, take_top};
use super::{Dialog, Game, Places, icons};
use crate::session::{Hint, Intent, Purpose, Session};
use crate::words::tr;

pub const PANEL_WIDTH: f32 = 316.0;
const SEAT_HEIGHT: f32 = 56.0;
/// The widest that the seats and the prompt grow.
const HEADER_WIDTH: f32 = 680.0;

/// Whether the window has room for the panel.
pub fn is_wide(window: Rect) -> bool {
    window.width() >= 940.0 && window.width() > 1.2 * window.height()
}

fn centered(rect: Rect, width: f32) -> Rect {
    Rect::from_center_size(rect.center(), vec2(rect.width().min(width), rect.height()))
}

pub fn draw(ui: &mut Ui, game: &mut Game, session: &Session) -> Places {
    let window = ui.max_rect();
    let roomy = window.width() >= 600.0 && window.height() >= 560.0;
    let mut area = window.shrink2(if roomy { vec2(24.0, 16.0) } else { vec2(GAP, GAP) });
    let panel = is_wide(window).then(|| take_right(&mut area, PANEL_WIDTH));
    area.max.x -= if panel.is_some() { 16.0 } else { 0.0 };

    let mut header = take_top(&mut area, SEAT_HEIGHT);
    let square = |rect: Rect| Rect::from_center_size(rect.center(), vec2(CONTROL, CONTROL));
    let (back, menu) = (square(take_left(&mut header, CONTROL)), square(take_right(&mut header, CONTROL)));
    if Button::new(tr!("button.back")).icon(icons::BACK).at(ui, back) {
        game.intents.push(if session.purpose == Purpose::Look { Intent::Continue } else { Intent::GoHome });
    }
    let header = centered(header, HEADER_WIDTH);
    seats::draw(ui, game, session, header);
    if Button::new(tr!("button.more")).icon(icons::MORE).at(ui, menu) {
        game.open(Dialog::Menu);
    }

    let strip = take_top(&mut area, CONTROL);
    let shows_remark = prompt::draw(
        ui,
        game,
        session,
        if roomy { centered(strip, header.width()) } else { strip },
        panel.is_some(),
    );
    let buttons = take_bottom(&mut area, CONTROL);
    area.max.y -= if roomy { GAP } else { 0.0 };
    draw_buttons(ui, game, session, buttons, panel.is_none());
    if let Some(panel) = panel {
        draw_panel(&mut ui.new_child(UiBuilder::new().id_salt("panel").max_rect(panel)), game, session);
    }
    Places {
        board: area,
        shows_remark,
        toasts: panel.map_or(centered(area, 520.0), |panel| panel.shrink(GAP)),
        menu: menu.translate(vec2(0.0, CONTROL + GAP)),
    }
}

enum Action {
    Intend(Intent),
    Options,
    NewGame,
}

fn draw_buttons(ui: &Ui, game: &mut Game, session: &Session, strip: Rect, shows_result: bool) {
    let is_over = session.purpose == Purpose::Play && session.winner().is_some();
    let mut buttons = vec![];
    if !session.table.strict || session.purpose == Purpose::Look {
        buttons.push((
            Button::new(tr!("button.undo")).enabled(session.undo_target().is_some()),
            Action::Intend(Intent::Undo),
        ));
        if !(is_over && shows_result) {
            buttons.push((
                Button::new(tr!("button.redo")).enabled(session.redo_target().is_some()),
                Action::Intend(Intent::Redo),
            ));
        }
        if session.purpose == Purpose::Play && !(is_over && shows_result) {
            let enabled = session.may_hint() && session.hint != Hint::Wanted;
            buttons.push((Button::new(tr!("button.hint")).enabled(enabled), Action::Intend(Intent::AskHint)));
        }
    }
    buttons.push((Button::new(tr!("options.title")), Action::Options));
    if is_over && shows_result {
        if session.match_winner().is_some() {
            buttons.push((Button::new(tr!("new.title")), Action::NewGame));
        }
        buttons.push((Button::new(result::again_label(session)).main(), Action::Intend(Intent::PlayAgain)));
    }
    let places = columns(
        centered(strip, 116.0 * buttons.len() as f32),
        buttons.len(),
        if strip.width() < 400.0 { 6.0 } else { GAP },
    );
    for ((button, action), rect) in buttons.into_iter().zip(places) {
        match (button.at(ui, rect), action) {
            (false, _) => {}
            (true, Action::Intend(intent)) => game.intents.push(intent),
            (true, Action::Options) => game.open(Dialog::Options),
            (true, Action::NewGame) => game.open_new_game(),
        }
    }
}

fn draw_panel(ui: &mut Ui, game: &mut Game, session: &Session) {
    let card = Frame::NONE.fill(theme(ui).panel).corner_radius(CARD_CORNER).inner_margin(CARD_PADDING);
    let is_over = session.purpose == Purpose::Play && session.winner().is_some();
    let arrived =
        ui.ctx().animate_bool_with_time(ui.id().with("result"), is_over, if is_over { 0.4 } else { 0.0 });
    if is_over {
        ui.scope(|ui| {
            ui.set_opacity(arrived);
            card.show(ui, |ui| result::draw_card(ui, game, session));
        });
        ui.add_space(GAP);
    }
    ui.scope_builder(UiBuilder::new().id(ui.id().with("moves")), |ui| {
        card.show(ui, |ui| {
            ui.set_min_size(ui.available_size());
            move_list::draw(ui, game, session);
        });
    });
}

//! The screen of a game: seats and a prompt above the board, buttons below, and a panel beside it
//! where there is room. The board keeps its place whatever comes and goes around it.

use bevy::prelude::{Single, With};
use bevy_egui::egui::{Rect, Ui, UiBuilder, vec2};

use super::{coach_card, menu, move_list, prompt, result, seats};
use crate::base::dialogs::{Menu, Options};
use crate::base::navigation::{Go, Use};
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::coach::Desk;
use crate::kit::cards::{card, panel};
use crate::kit::form::{Form, Places};
use crate::kit::icons;
use crate::kit::layout::{centered, square, take_bottom, take_left, take_right, take_top};
use crate::kit::shell::Effect;
use crate::kit::stage::take_panel;
use crate::kit::style::{CARD_PADDING, CONTROL, GAP};
use crate::kit::widgets::Button;
use crate::session::{HINT_STEPS, HandOver, Intent, Purpose, Session};

const SEAT_HEIGHT: f32 = 56.0;
/// The widest that the seats and the prompt grow.
const HEADER_WIDTH: f32 = 680.0;
/// The least that the list of moves gets of the panel.
const SHORTEST_LIST: f32 = 200.0;
/// Under the board, the panel has room for a line from the coach and both rows of its switches.
const SHORTEST_PANEL: f32 = 164.0;

pub fn draw(session: Single<&Session, With<Active>>, mut desk: Desk) {
    let mut ui = desk.screen("play");
    *desk.places = draw_table(&mut ui, &mut desk, &session);
    menu::draw(&mut desk, &session);
}

fn draw_table(ui: &mut Ui, desk: &mut Desk, session: &Session) -> Places {
    let form @ Form { window, mut area, is_wide, is_roomy, .. } = *desk.form;
    let mut side =
        (is_wide || session.has_coach() && form.is_landscape).then(|| take_panel(&mut area, form, 0.0));

    let mut header = take_top(&mut area, SEAT_HEIGHT);
    let (back, menu) = (square(take_left(&mut header, CONTROL)), square(take_right(&mut header, CONTROL)));
    if Button::new(tr!("button-back")).icon(icons::BACK).at(ui, back) {
        desk.send(Go::Back);
    }
    let header = centered(header, HEADER_WIDTH);
    let shows_turn = seats::draw(ui, desk, session, header);
    if Button::new(tr!("button-more")).icon(icons::MORE).at(ui, menu) {
        desk.open(Menu);
    }

    let strip = take_top(&mut area, CONTROL);
    let strip = if is_roomy { centered(strip, header.width()) } else { strip };
    let has_panel = is_wide || session.has_coach();
    let shows_remark = prompt::draw(ui, desk, session, strip, has_panel, shows_turn);
    let buttons = take_bottom(&mut area, CONTROL);
    area.max.y -= if is_roomy { GAP } else { 0.0 };
    let share = (SHORTEST_PANEL / window.height()).max(0.23);
    side = side.or_else(|| has_panel.then(|| take_panel(&mut area, form, share)));
    let offers = offers(session, !has_panel);
    desk.offer(ui, centered(buttons, 116.0 * offers.len() as f32), offers);
    if let Some(side) = side {
        draw_panel(ui, desk, session, side, is_wide);
    }
    let places = Places::new(area, menu.translate(vec2(0.0, CONTROL + GAP)));
    Places {
        shows_remark,
        toasts: side.filter(|_| is_wide).map_or(places.toasts, |side| side.shrink(GAP)),
        ..places
    }
}

fn is_over(session: &Session) -> bool {
    session.purpose == Purpose::Play && session.winner().is_some()
}

fn offers(session: &Session, shows_result: bool) -> Vec<(Button, Effect)> {
    let shows_result = shows_result && is_over(session);
    let has_help = (!session.terms().strict || session.purpose == Purpose::Look) && !session.is_watched();
    let may_coach = !session.terms().strict && session.purpose == Purpose::Play && !shows_result;
    let (has_coach, is_paused) = (session.has_coach(), session.is_paused());
    // Six buttons leave a phone no room for every word.
    let is_crowded = session.may_pause() && has_help;
    let brief = |label, icon| if is_crowded { Button::new(label).icon(icon) } else { Button::new(label) };
    let pause = match is_paused {
        true => brief(tr!("button-resume"), icons::RESUME),
        false => brief(tr!("button-pause"), icons::PAUSE),
    };
    let may_hint = session.may_hint() && session.hint_steps < HINT_STEPS;
    let offers = [
        (
            has_help,
            Button::new(tr!("button-undo")).enabled(session.undo_target().is_some()),
            Intent::Undo.into(),
        ),
        (
            has_help && !shows_result,
            Button::new(tr!("button-redo")).enabled(session.redo_target().is_some()),
            Intent::Redo.into(),
        ),
        (may_coach && has_help, Button::new(tr!("button-hint")).enabled(may_hint), Intent::AskHint.into()),
        (may_coach, Button::new(tr!("button-coach")).lit(has_coach), Intent::Coach(!has_coach).into()),
        (session.may_pause(), pause, Intent::Pause(!is_paused).into()),
        (true, brief(tr!("options-title"), icons::OPTIONS), Effect::open(Options)),
        (shows_result, Button::new(tr!("review-title")), HandOver(Use::Review).into()),
        (shows_result, Button::new(result::again_label(session)).main(), Go::PlayAgain.into()),
    ];
    offers
        .into_iter()
        .filter(|(is_shown, ..)| *is_shown)
        .map(|(_, button, action)| (button, action))
        .collect()
}

fn draw_panel(ui: &mut Ui, desk: &mut Desk, session: &Session, rect: Rect, has_list: bool) {
    let is_over = is_over(session);
    let arrived =
        ui.ctx().animate_bool_with_time(ui.id().with("result"), is_over, if is_over { 0.4 } else { 0.0 });
    panel(ui, rect, (session.stamp(), session.hint_steps), |ui| {
        if is_over {
            ui.scope_builder(UiBuilder::new().id(ui.id().with("arrival")), |ui| {
                ui.set_opacity(arrived);
                card(ui, "result", |ui| result::draw_card(ui, desk, session));
            });
        } else if session.has_coach() {
            coach_card::draw(ui, desk, session);
        }
        if has_list {
            let height = (rect.height() - (ui.cursor().top() - ui.max_rect().top())).max(SHORTEST_LIST);
            card(ui, "moves", |ui| {
                ui.set_height(height - 2.0 * CARD_PADDING - 1.0);
                move_list::draw(ui, desk, session);
            });
        }
    });
}

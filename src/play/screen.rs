//! The screen of a game.

use bevy_egui::egui::{Rect, Ui};
use hex_table::Seat;

use super::prompt::{self, Prompt};
use super::speech::Speech;
use super::view::{ActiveGame, GameView};
use super::{
    coach_card, finish, menu, move_list, remarks, remote, result, rival_seat, seats, takeaway, tally,
};
use crate::base::dialogs::Options;
use crate::base::text::tr;
use crate::base::words::rival_name;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, note, panel};
use crate::kit::facing::face_across;
use crate::kit::icons;
use crate::kit::layout::{square, take_bottom, take_right, take_top};
use crate::kit::screen_layout::{Arrangement, ScreenLayout};
use crate::kit::sheet::BottomSheet;
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::{CARD_PADDING, CONTROL};
use crate::session::{HINT_STEPS, Intent};

/// With less of the column than this, the list of moves is only in the menu.
const SHORTEST_LIST: f32 = 104.0;

pub fn draw(game: ActiveGame, mut coach_ui: CoachUi) {
    let Some(session) = &game.view() else { return };
    let mut ui = coach_ui.screen("play");
    let mut layout = ScreenLayout::of(*coach_ui.viewport);
    *coach_ui.places = layout.places();
    layout.draw_exits(&ui, &mut coach_ui);
    let is_across =
        coach_ui.settings.face_to_face && Seat::BOTH.into_iter().all(|seat| session.is_person(seat));
    let is_far_turn = is_across && session.on_turn() == Some(Seat::Two);
    if layout.arrangement == Arrangement::Column {
        let [plain, with_face] = if layout.panel.height() < 560.0 { [60.0, 80.0] } else { [72.0, 104.0] };
        let [near, far] =
            Seat::BOTH.map(|seat| rival_seat::level_at(session, seat).map_or(plain, |_| with_face));
        layout.plates = [take_bottom(&mut layout.panel, near), take_top(&mut layout.panel, far)];
    } else if layout.is_docked() && is_across && coach_ui.viewport.is_roomy {
        // Each side has its seat at its own left, and its buttons at its own right.
        let [far_right, far_left] = layout.plates;
        let [near_left, near_right] = layout.actions;
        let (left, right) =
            (if is_far_turn { far_right } else { near_right }).split_left_right_at_fraction(0.5);
        let halves = [left, right].map(|half| half.shrink2([2.0, 0.0].into()));
        layout.plates = [near_left, far_left];
        layout.actions = if is_far_turn { [halves[1], halves[0]] } else { halves };
    }
    if session.is_remote() && session.is_person(Seat::Two) {
        layout.plates.reverse();
    }
    let seats::Seats { shows_turn, face } = seats::draw(&ui, &coach_ui, session, &layout, is_across);
    let words = remarks::words(&coach_ui, session);
    // What finds no room beside the portrait goes with the other messages.
    let remark = words.as_deref().zip(face).and_then(|(words, (speaker, seat))| {
        let speech = Speech { words, speaker };
        (!speech.draw_near(&mut ui, &coach_ui, session, &layout, seat)).then_some(speech)
    });
    face_across(&ui, is_far_turn);
    let tools = tools(session, layout.tools);
    if layout.is_docked() {
        draw_dock(&mut ui, &mut coach_ui, session, &layout, tools, shows_turn, remark);
    } else {
        draw_column(&mut ui, &mut coach_ui, session, &layout, shows_turn, remark);
        coach_ui.tools(&ui, layout.tools, tools);
    }
    face_across(&ui, false);
    menu::draw(&mut coach_ui, session);
}

fn tools(session: &GameView, strip: Rect) -> Offers {
    let mut tools =
        session.remote.map_or_else(|| local_tools(session), |remote| remote::tools(session, remote));
    // The last is the options, which the menu has too.
    tools.truncate((strip.width() / 47.0) as usize);
    tools
}

fn local_tools(session: &GameView) -> Offers {
    let has_help = (!session.terms().strict || session.is_replay()) && !session.is_watched();
    let may_coach = session.may_coach();
    let has_coach = session.has_coach();
    let is_paused = session.is_paused();
    let pause = if is_paused {
        Button::tool(tr!("button-resume"), icons::RESUME)
    } else {
        Button::tool(tr!("button-pause"), icons::PAUSE)
    };
    let may_hint = session.may_hint() && session.hint_steps < HINT_STEPS;
    let displaced = result::displaced_tool(session);
    let has_third = displaced.is_some() || may_coach && has_help;
    let hint = (Button::tool(tr!("button-hint"), icons::HINT).enabled(may_hint), Intent::AskHint.into());
    let (third, its_effect) = displaced.unwrap_or(hint);
    let tools = [
        (
            has_help,
            Button::tool(tr!("button-undo"), icons::UNDO).enabled(session.undo_target().is_some()),
            Intent::Undo.into(),
        ),
        (
            has_help,
            Button::tool(tr!("button-redo"), icons::REDO).enabled(session.redo_target().is_some()),
            Intent::Redo.into(),
        ),
        (has_third, third, its_effect),
        (
            may_coach,
            Button::tool(tr!("button-coach"), icons::COACH).lit(has_coach),
            Intent::Coach(!has_coach).into(),
        ),
        (session.may_pause(), pause, Intent::Pause(!is_paused).into()),
        (true, Button::tool(tr!("options-title"), icons::OPTIONS), Effect::open(Options)),
    ];
    let shown = tools.into_iter().filter(|(is_shown, ..)| *is_shown);
    shown.map(|(_, button, effect)| (button, effect)).collect()
}

fn draw_column(
    ui: &mut Ui,
    coach_ui: &mut CoachUi,
    session: &GameView,
    layout: &ScreenLayout,
    shows_turn: bool,
    remark: Option<Speech>,
) {
    let mut rect = layout.panel;
    let is_low = layout.arrangement == Arrangement::LowColumn;
    let needs_reminder =
        !shows_turn || if is_low { !session.has_coach() } else { session.game().moves().len() < 2 };
    let prompt = session
        .pending
        .map(prompt::confirmation)
        .map(|offers| Prompt { offers, ..Prompt::default() })
        .or_else(|| prompt::pressing(coach_ui, session, !session.has_coach()))
        .or_else(|| if needs_reminder { prompt::reminder(coach_ui, session, shows_turn) } else { None });
    if let Some(prompt) = prompt {
        coach_ui.places.shows_remark = prompt.is_remark;
        prompt.draw(ui, coach_ui, &mut rect);
    }
    coach_ui.places.toasts = rect;
    panel(ui, rect, (session.position_id(), session.hint_steps), |ui| {
        // Nothing comes before the result's card, so that its buttons stay where they are.
        if session.is_over() {
            result::draw_cards(ui, coach_ui, session);
        }
        if let Some(remark) = remark.filter(|_| !is_low || !session.has_coach()) {
            remark.draw_in(ui);
        }
        if session.has_coach() && !session.is_over() {
            coach_card::draw(ui, coach_ui, session);
        }
        if let Some(introduction) = remarks::introduction(session, None) {
            card(ui, "introduction", |ui| introduction.show_tightly(ui));
        }
        let height = rect.height() - (ui.cursor().top() - ui.max_rect().top());
        if !is_low && height >= SHORTEST_LIST {
            card(ui, "moves", |ui| {
                ui.set_height(height - 2.0 * CARD_PADDING - 3.0);
                move_list::draw(ui, coach_ui, session);
            });
        }
    });
}

/// A dock has room for one message, so this picks the most important.
fn dock_prompt(
    coach_ui: &CoachUi,
    session: &GameView,
    shows_turn: bool,
    remark: Option<Speech>,
) -> Option<Prompt> {
    let prompt_of = |(text, offers)| Prompt { text, offers, is_remark: false };
    if let Some(prompt) = prompt::pressing(coach_ui, session, true) {
        return Some(prompt);
    }
    if session.is_over()
        && let Some(message) = result::short_message(coach_ui, session)
    {
        return Some(prompt_of(message));
    }
    if session.has_coach()
        && let Some((text, mut offers)) = coach_card::news(coach_ui, session)
    {
        offers.extend(finish::offer(session));
        return Some(prompt_of((text, offers)));
    }
    if let Some(text) = remarks::introduction(session, prompt::goal(coach_ui, session)) {
        return Some(prompt_of((text, vec![])));
    }
    // On the first move, the reminder of whose turn it is matters more than a remark.
    if session.game().moves().len() > 1
        && let Some((remark, level)) = remark.zip(session.rival())
    {
        let text = CardText::new(
            rival_name(level).to_uppercase(),
            String::new(),
            tr!("remark", words = remark.words),
        );
        return Some(prompt_of((text.unspoken(), vec![])));
    }
    if session.has_coach() {
        return Some(prompt_of(coach_card::message(coach_ui, session)));
    }
    prompt::reminder(coach_ui, session, shows_turn)
}

fn draw_dock(
    ui: &mut Ui,
    coach_ui: &mut CoachUi,
    session: &GameView,
    layout: &ScreenLayout,
    tools: Offers,
    shows_turn: bool,
    remark: Option<Speech>,
) {
    let Prompt { text, offers, is_remark } =
        dock_prompt(coach_ui, session, shows_turn, remark).unwrap_or_default();
    coach_ui.places.shows_remark = is_remark;
    let further =
        coach_ui.offer_in_corners(ui, layout, session.pending.map(prompt::confirmation).unwrap_or(offers));
    let name = if session.is_over() { Some("result") } else { session.has_coach().then_some("coach") };
    match coach_ui.sheet(ui, layout, name) {
        BottomSheet::Closed(mut rect) => {
            if let Some((button, effect)) = coach_card::show_me(coach_ui, session) {
                let place = square(take_right(&mut rect, CONTROL)).translate([-4.0, 0.0].into());
                coach_ui.offer(ui, place, vec![(button.icon(icons::RESUME), effect)]);
            }
            if session.is_over() && rect.height() > 84.0 && takeaway::loser(session).is_none() {
                tally::draw(ui, session, take_bottom(&mut rect, 40.0));
            } else if session.is_over() {
                tally::draw_reward(ui, session, &mut rect);
            }
            text.show_within(ui, rect);
            coach_ui.tools(ui, layout.tools, tools);
        }
        BottomSheet::Open(rect) => panel(ui, rect, session.position_id(), |ui| {
            card(ui, "details", |ui| {
                text.show(ui);
                if let Some((remark, level)) = remark.zip(session.rival()).filter(|_| session.is_over()) {
                    note(ui, tr!("remark-by", name = rival_name(level), words = remark.words));
                }
                for offer in further {
                    coach_ui.offer_in(ui, vec![offer]);
                }
                if !session.is_over() {
                    coach_card::draw_extras(ui, coach_ui, session);
                }
            });
        }),
    }
}

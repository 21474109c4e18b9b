//! The strip above the board: what the player is asked, or should know.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_core::{Move, Swap};
use hex_table::Seat;

use super::result;
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::{color_name, direction, facts, move_name};
use crate::coach::Desk;
use crate::kit::access;
use crate::kit::layout::{centered, columns, take_right};
use crate::kit::style::{CORNER, GAP, regular, strong, theme};
use crate::kit::widgets::{Button, text};
use crate::session::{Intent, Purpose, Session};

/// Says whether the passing remark is on show here.
pub fn draw(
    ui: &Ui,
    desk: &mut Desk,
    session: &Session,
    strip: Rect,
    has_panel: bool,
    shows_turn: bool,
) -> bool {
    let offer = session.game().swap_on_offer().filter(|_| session.awaits_person());
    if session.purpose == Purpose::Look {
        let message = tr!("prompt-looking", number = session.sheet.earlier.len() + 1);
        if banner(ui, strip, &message, Some(Button::new(tr!("button-back-to-match")))) {
            desk.send(Go::Continue);
        }
    } else if session.winner().is_some() {
        if !has_panel {
            draw_result(ui, desk, session, strip);
        }
    } else if session.is_paused() {
        if spoken_banner(ui, strip, &tr!("prompt-paused"), Some(Button::new(tr!("button-go-on")).main())) {
            desk.send(Intent::Pause(false));
        }
    } else if !desk.keys.typed.is_empty() {
        banner(ui, strip, &tr!("prompt-typed", text = desk.keys.typed), None);
    } else if let Some(mv) = session.pending {
        let confirm = Button::new(tr!("button-confirm", name = move_name(mv))).main();
        let buttons = [(Button::new(tr!("button-cancel")), Intent::Cancel), (confirm, Intent::Play(mv))];
        for ((button, intent), rect) in buttons.into_iter().zip(columns(centered(strip, 400.0), 2, GAP)) {
            if button.at(ui, rect) {
                desk.send(intent);
            }
        }
    } else if let Some(kind) = offer {
        let message = hint(desk, session).unwrap_or_else(|| swap_offer(desk, session, kind));
        if spoken_banner(ui, strip, &message, Some(Button::new(tr!("button-swap")).main())) {
            desk.send(Intent::Play(Move::Swap(kind)));
        }
    } else if let Some(message) = hint(desk, session) {
        spoken_banner(ui, strip, &message, None);
    } else if session.game().sides_swapped() && !desk.settings.knows_swap && !session.is_watched() {
        let dismiss = Button::new(tr!("button-got-it"));
        desk.settings.knows_swap = banner(ui, strip, &swap_news(desk, session, Swap::Sides), Some(dismiss));
    } else if let Some(kind) = recent_swap(session) {
        banner(ui, strip, &swap_news(desk, session, kind), None);
    } else if let Some(remark) = &desk.notices.remark {
        spoken_banner(ui, strip, remark, None);
        return true;
    } else if let [.., (color, Move::Pass)] = *session.game().moves() {
        banner(
            ui,
            strip,
            &tr!("prompt-passed", name = session.name(session.seat_of(color), desk.theme.palette)),
            None,
        );
    } else if let Some(mover) = session.on_turn().filter(|_| !shows_turn) {
        let message = facts(
            [tr!("prompt-turn", name = session.name(mover, desk.theme.palette))]
                .into_iter()
                .chain(goal(desk, session)),
        );
        text(ui, strip, Align2::CENTER_CENTER, &message, regular(14.0), theme(ui).muted);
    } else if let Some(message) =
        goal(desk, session).filter(|_| strip.width() < 600.0 || session.game().moves().len() < 2)
    {
        text(ui, strip, Align2::CENTER_CENTER, &message, regular(14.0), theme(ui).muted);
    }
    false
}

/// For what no announcement of a move has told a screen reader.
fn spoken_banner(ui: &Ui, strip: Rect, message: &str, button: Option<Button>) -> bool {
    access::say(ui, message);
    banner(ui, strip, message, button)
}

/// A message on a panel. Says whether its button was pressed.
fn banner(ui: &Ui, mut strip: Rect, message: &str, button: Option<Button>) -> bool {
    let theme = theme(ui);
    let narrow = strip.width() < 520.0;
    ui.painter().rect_filled(strip, CORNER, theme.panel);
    let align = if button.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
    let pressed =
        button.is_some_and(|button| button.at(ui, take_right(&mut strip, if narrow { 84.0 } else { 124.0 })));
    let words = strip
        .shrink2(vec2(if narrow { 4.0 } else { 8.0 }, 0.0))
        .translate(vec2(if align == Align2::LEFT_CENTER { GAP } else { 0.0 }, 0.0));
    text(ui, words, align, message, regular(if narrow { 13.0 } else { 14.5 }), theme.text);
    pressed
}

fn draw_result(ui: &Ui, desk: &mut Desk, session: &Session, mut strip: Rect) {
    let theme = theme(ui);
    let Some((headline, detail)) = result::summary(desk, session) else { return };
    ui.painter().rect_filled(strip, CORNER, theme.panel);
    if let Some((label, effect)) = result::offer(desk, session)
        && Button::new(label).at(ui, take_right(&mut strip, 104.0))
    {
        desk.send(effect);
    }
    let (upper, lower) = strip.shrink2(vec2(12.0, 3.0)).split_top_bottom_at_fraction(0.55);
    text(ui, upper, Align2::LEFT_CENTER, &headline, strong(15.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, &detail, regular(12.0), theme.muted);
}

/// The coach's card has the hint, where there is one.
fn hint(desk: &Desk, session: &Session) -> Option<String> {
    let voice = desk.voice(session.game().position().to_move());
    (session.hint_steps > 0 && !session.has_coach())
        .then(|| voice.hint(desk.coach.advice(), session.hint_steps))
}

fn swap_offer(desk: &Desk, session: &Session, kind: Swap) -> String {
    let position = session.game().position();
    let (own, palette) = (position.to_move(), desk.theme.palette);
    let Some(stone) = position.swappable_stone(own) else { return String::new() };
    match kind {
        Swap::Sides => tr!("prompt-swap-sides", color = color_name(own.opponent(), palette), cell = stone),
        Swap::Pieces if stone == stone.transposed() => {
            tr!("prompt-swap-in-place", color = color_name(own, palette))
        }
        Swap::Pieces => {
            tr!("prompt-swap-pieces", color = color_name(own, palette), cell = stone.transposed())
        }
    }
}

fn swap_news(desk: &Desk, session: &Session, kind: Swap) -> String {
    let (players, opener) = (&session.sheet.players, session.seating().opener);
    // The colours have just changed hands, and would not tell two of one name apart.
    let name_of = |seat: Seat| players.distinct_name(seat, tr!("name-player", number = seat as usize + 1));
    let name = name_of(opener.other());
    if kind == Swap::Pieces {
        let cell = session
            .game()
            .moves()
            .first()
            .and_then(|(_, mv)| mv.cell())
            .map(|cell| cell.transposed().to_string());
        return tr!("prompt-swapped-pieces", name = name, cell = cell.unwrap_or_default());
    }
    let addressed = players.you().unwrap_or(opener);
    let color = session.color_of(addressed);
    let (color, edges) = (color_name(color, desk.theme.palette), direction(color, &desk.frame.layout));
    match players.you().is_some() {
        true => tr!("prompt-swapped-you", name = name, color = color, edges = edges),
        false => {
            tr!("prompt-swapped-other", name = name, other = name_of(addressed), color = color, edges = edges)
        }
    }
}

/// A swap stays on show until a person has moved after it.
fn recent_swap(session: &Session) -> Option<Swap> {
    match *session.game().moves() {
        [_, (_, Move::Swap(kind))] => Some(kind),
        [_, (_, Move::Swap(kind)), (color, _)] if !session.is_person(session.seat_of(color)) => Some(kind),
        _ => None,
    }
}

fn goal(desk: &Desk, session: &Session) -> Option<String> {
    let you = session.sheet.players.you();
    let color = session.color_of(you.or(session.on_turn())?);
    let (color, edges) = (color_name(color, desk.theme.palette), direction(color, &desk.frame.layout));
    Some(if you.is_some() {
        tr!("prompt-goal-you", color = color, edges = edges)
    } else {
        tr!("prompt-goal", color = color, edges = edges)
    })
}

//! The strip above the board: what the player is asked, or should know.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_core::{Move, Swap};

use super::result;
use crate::session::{Intent, Purpose, Session};
use crate::ui::layout::{centered, columns, take_right};
use crate::ui::style::{CORNER, GAP, regular, strong, theme};
use crate::ui::widgets::{Button, text};
use crate::ui::{Game, access};
use crate::words::{color_name, direction, move_name, seat_name, tr};

/// Says whether the passing remark is on show here.
pub fn draw(ui: &Ui, game: &mut Game, session: &Session, strip: Rect, has_panel: bool) -> bool {
    let offer = session.game().swap_on_offer().filter(|_| session.awaits_person());
    if session.purpose == Purpose::Look {
        let message = tr!("prompt.looking", number = session.table.earlier.len() + 1);
        if banner(ui, strip, &message, Some(Button::new(tr!("button.back-to-match")))) {
            game.intents.push(Intent::Continue);
        }
    } else if session.winner().is_some() {
        if !has_panel {
            draw_result(ui, game, session, strip);
        }
    } else if session.is_paused {
        if spoken_banner(ui, strip, &tr!("prompt.paused"), Some(Button::new(tr!("button.go-on")).main())) {
            game.intents.push(Intent::Pause(false));
        }
    } else if !game.keys.typed.is_empty() {
        banner(ui, strip, &tr!("prompt.typed", text = game.keys.typed), None);
    } else if let Some(mv) = session.pending {
        let confirm = Button::new(tr!("button.confirm", name = move_name(mv))).main();
        let buttons = [(Button::new(tr!("button.cancel")), Intent::Cancel), (confirm, Intent::Play(mv))];
        for ((button, intent), rect) in buttons.into_iter().zip(columns(centered(strip, 400.0), 2, GAP)) {
            if button.at(ui, rect) {
                game.intents.push(intent);
            }
        }
    } else if let Some(kind) = offer {
        let message = hint(game, session).unwrap_or_else(|| swap_offer(game, session, kind));
        if spoken_banner(ui, strip, &message, Some(Button::new(tr!("button.swap")).main())) {
            game.intents.push(Intent::Play(Move::Swap(kind)));
        }
    } else if let Some(message) = hint(game, session) {
        spoken_banner(ui, strip, &message, None);
    } else if session.game().sides_swapped() && !game.settings.knows_swap && !session.table.is_watched() {
        let dismiss = Button::new(tr!("button.got-it"));
        game.settings.knows_swap = banner(ui, strip, &swap_news(game, session, Swap::Sides), Some(dismiss));
    } else if let Some(kind) = recent_swap(session) {
        banner(ui, strip, &swap_news(game, session, kind), None);
    } else if let Some(remark) = &game.notices.remark {
        spoken_banner(ui, strip, remark, None);
        return true;
    } else if let [.., (color, Move::Pass)] = *session.game().moves() {
        banner(
            ui,
            strip,
            &tr!("prompt.passed", name = seat_name(&session.table, session.seat_of(color))),
            None,
        );
    } else if let Some(message) =
        goal(game, session).filter(|_| strip.width() < 600.0 || session.game().moves().len() < 2)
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

fn draw_result(ui: &Ui, game: &mut Game, session: &Session, mut strip: Rect) {
    let theme = theme(ui);
    let Some((headline, detail)) = result::summary(game, session) else { return };
    ui.painter().rect_filled(strip, CORNER, theme.panel);
    if let Some((label, intent)) = result::offer(game, session)
        && Button::new(label).at(ui, take_right(&mut strip, 104.0))
    {
        game.intents.push(intent);
    }
    let (upper, lower) = strip.shrink2(vec2(12.0, 3.0)).split_top_bottom_at_fraction(0.55);
    text(ui, upper, Align2::LEFT_CENTER, &headline, strong(15.0), theme.text);
    text(ui, lower, Align2::LEFT_CENTER, &detail, regular(12.0), theme.muted);
}

/// The coach's card has the hint, where there is one.
fn hint(game: &Game, session: &Session) -> Option<String> {
    let voice = game.voice(session.game().position().to_move());
    (session.hint_steps > 0 && !session.has_coach())
        .then(|| voice.hint(game.coach.advice(), session.hint_steps))
}

fn swap_offer(game: &Game, session: &Session, kind: Swap) -> String {
    let position = session.game().position();
    let (own, palette) = (position.to_move(), game.theme.palette);
    let Some(stone) = position.swappable_stone(own) else { return String::new() };
    match kind {
        Swap::Sides => tr!("prompt.swap-sides", color = color_name(own.opponent(), palette), cell = stone),
        Swap::Pieces if stone == stone.transposed() => {
            tr!("prompt.swap-in-place", color = color_name(own, palette))
        }
        Swap::Pieces => {
            tr!("prompt.swap-pieces", color = color_name(own, palette), cell = stone.transposed())
        }
    }
}

fn swap_news(game: &Game, session: &Session, kind: Swap) -> String {
    let (table, swapper) = (&session.table, session.table.opener.other());
    let name = seat_name(table, swapper);
    if kind == Swap::Pieces {
        let cell = session
            .game()
            .moves()
            .first()
            .and_then(|(_, mv)| mv.cell())
            .map(|cell| cell.transposed().to_string());
        return tr!("prompt.swapped-pieces", name = name, cell = cell.unwrap_or_default());
    }
    let addressed = table.you().unwrap_or(table.opener);
    let color = session.color_of(addressed);
    let (color, edges) = (color_name(color, game.theme.palette), direction(color, &game.frame.layout));
    match table.is_you(addressed) {
        true => tr!("prompt.swapped-you", name = name, color = color, edges = edges),
        false => tr!(
            "prompt.swapped-other",
            name = name,
            other = seat_name(table, addressed),
            color = color,
            edges = edges
        ),
    }
}

/// A swap stays on show until a person has moved after it.
fn recent_swap(session: &Session) -> Option<Swap> {
    match *session.game().moves() {
        [_, (_, Move::Swap(kind))] => Some(kind),
        [_, (_, Move::Swap(kind)), (color, _)] if !session.table.is_person(session.seat_of(color)) => {
            Some(kind)
        }
        _ => None,
    }
}

fn goal(game: &Game, session: &Session) -> Option<String> {
    let you = session.table.you();
    let color = session.color_of(you.or(session.on_turn())?);
    let (color, edges) = (color_name(color, game.theme.palette), direction(color, &game.frame.layout));
    Some(if you.is_some() {
        tr!("prompt.goal-you", color = color, edges = edges)
    } else {
        tr!("prompt.goal", color = color, edges = edges)
    })
}

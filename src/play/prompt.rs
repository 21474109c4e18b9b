//! What the player is asked, or should know.

use bevy_egui::egui::{Rect, Ui};
use hex_core::{Move, Swap};

use super::view::GameView;
use super::{finish, first_swap, remote};
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::{color_name, direction, facts, move_name, sentences};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::CardText;
use crate::kit::icons;
use crate::kit::layout::take_bottom;
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::{CONTROL, GAP};
use crate::kit::widgets::plate;
use crate::session::Intent;

#[derive(Default)]
pub struct Prompt {
    pub text: CardText,
    pub offers: Offers,
    /// Whether it is the passing remark.
    pub is_remark: bool,
}

impl Prompt {
    /// For what no announcement of a move has told a screen reader.
    pub fn spoken(words: String) -> Self {
        Self { text: CardText::plain(words), ..Self::default() }
    }

    fn silent(words: String) -> Self {
        Self { text: CardText::plain(words).unspoken(), ..Self::default() }
    }

    pub fn offering(self, button: Button, effect: impl Into<Effect>) -> Self {
        Self { offers: vec![(button, effect.into())], ..self }
    }

    /// Cuts its room off the bottom of a column.
    pub fn draw(self, ui: &Ui, coach_ui: &mut CoachUi, column: &mut Rect) {
        const PADDING: f32 = 10.0;
        let words = self.text.height_at(ui, column.width() - 2.0 * PADDING - GAP);
        if self.text.body.is_empty() {
            return coach_ui.offer(ui, take_bottom(column, CONTROL + 4.0), self.offers);
        }
        let buttons = if self.offers.is_empty() { 0.0 } else { CONTROL + GAP };
        let whole = take_bottom(column, words + buttons + 2.0 * PADDING);
        plate(ui, whole);
        let inside = whole.shrink(PADDING);
        self.text.show_within(ui, inside.with_max_y(inside.top() + words).shrink2([GAP / 2.0, 0.0].into()));
        coach_ui.offer(ui, inside.with_min_y(inside.bottom() - CONTROL), self.offers);
    }
}

/// Cancel and Confirm, while a move waits for them.
pub fn confirmation(mv: Move) -> Offers {
    let confirm = Button::new(tr!("button-confirm", name = move_name(mv))).with_icon(icons::CHECK).main();
    vec![(Button::new(tr!("button-cancel")), Intent::Cancel.into()), (confirm, Intent::Play(mv).into())]
}

/// The most urgent prompt, if any. It may be a hint only with `has_hints`.
pub fn pressing(coach_ui: &CoachUi, session: &GameView, has_hints: bool) -> Option<Prompt> {
    let voice = super::guide::voice(coach_ui, session, session.game().position().to_move());
    let hint = (session.hint_steps > 0 && has_hints)
        .then(|| voice.hint(coach_ui.coach.advice(), session.hint_steps, None));
    Some(if session.is_replay() {
        Prompt::silent(tr!("prompt-looking", number = session.info.earlier.len() + 1))
            .offering(Button::new(tr!("button-back-to-match")), Go::Back)
    } else if let Some(prompt) = session.remote.and_then(|it| remote::pressing(session, it)) {
        prompt
    } else if session.is_over() {
        return None;
    } else if session.is_finishing {
        Prompt::spoken(tr!("prompt-finishing"))
    } else if session.is_paused() {
        Prompt::spoken(tr!("prompt-paused"))
            .offering(Button::new(tr!("button-go-on")).main(), Intent::Pause(false))
    } else if let Some(prompt) = session.program.prompt() {
        prompt
    } else if !coach_ui.keys.typed.is_empty() {
        Prompt::silent(tr!("prompt-typed", text = coach_ui.keys.typed))
    } else if let Some(prompt) = remote::premove(session) {
        prompt
    } else if coach_ui.coach.mistake().is_some() {
        return None;
    } else if session.awaits_person()
        && let Some(kind) = session.game().swap_on_offer()
    {
        let swap = Button::new(tr!("button-swap")).with_icon(icons::SWAP).main();
        Prompt::spoken(hint.unwrap_or_else(|| swap_offer(coach_ui, session, kind)))
            .offering(swap, Intent::Play(Move::Swap(kind)))
    } else if let Some(hint) = hint {
        Prompt { text: CardText::plain(hint).with_terms(), ..Prompt::default() }
    } else if let Some(prompt) = first_swap(coach_ui, session) {
        prompt
    } else if let Some(kind) = recent_swap(session) {
        Prompt::silent(swap_news(coach_ui, session, kind))
    } else if let Some(remark) = &coach_ui.notices.remark {
        Prompt { is_remark: true, ..Prompt::spoken(remark.clone()) }
    } else if let Some((button, effect)) =
        finish::offer(session).filter(|_| !session.has_coach() || !has_hints)
    {
        // Beside the coach's card, the button says enough.
        let prompt =
            if session.has_coach() { Prompt::default() } else { Prompt::spoken(tr!("prompt-connected")) };
        prompt.offering(button, effect)
    } else if session.is_practice() && (!session.has_coach() || !has_hints) {
        Prompt::spoken(tr!("prompt-practice"))
            .offering(Button::new(tr!("button-show-result")), Intent::EndPractice)
    } else if let [.., (color, Move::Pass)] = *session.game().moves() {
        Prompt::silent(tr!(
            "prompt-passed",
            name = session.name(session.seat_of(color), coach_ui.theme.palette)
        ))
    } else if let Some(deadline) = remote::first_move(session) {
        Prompt::silent(sentences([deadline].into_iter().chain(goal(coach_ui, session))))
    } else {
        return remote::while_waiting(session);
    })
}

/// Which edges to join, and whose move it is unless the seats say so.
pub fn reminder(coach_ui: &CoachUi, session: &GameView, shows_turn: bool) -> Option<Prompt> {
    let seat = session.mover()?;
    let mut name = session.name(seat, coach_ui.theme.palette);
    name.is_you |= session.info.players.lone_person() == Some(seat);
    let turn = tr!("prompt-turn", name = name);
    Some(Prompt::silent(facts((!shows_turn).then_some(turn).into_iter().chain(goal(coach_ui, session)))))
}

fn swap_offer(coach_ui: &CoachUi, session: &GameView, kind: Swap) -> String {
    let position = session.game().position();
    let own = position.to_move();
    let palette = coach_ui.theme.palette;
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

/// It stays until it is dismissed. Whoever did not choose the swap is also told why there is such a rule.
fn first_swap(coach_ui: &CoachUi, session: &GameView) -> Option<Prompt> {
    if coach_ui.settings.knows_swap || session.is_watched() {
        return None;
    }
    let got_it = Button::new(tr!("button-got-it"));
    let dismiss = Effect::set(|settings| settings.knows_swap = true);
    if first_swap::taken_stone(session, &coach_ui.settings).is_none() {
        let news = session.game().sides_swapped().then(|| swap_news(coach_ui, session, Swap::Sides))?;
        return Some(Prompt::silent(news).offering(got_it, dismiss));
    }
    let words = sentences([swap_news(coach_ui, session, recent_swap(session)?), tr!("prompt-swap-rule")]);
    let take_back = first_swap::take_back_offer(session, &coach_ui.settings);
    Some(Prompt {
        offers: take_back.into_iter().chain([(got_it.main(), dismiss)]).collect(),
        ..Prompt::spoken(words)
    })
}

fn swap_news(coach_ui: &CoachUi, session: &GameView, kind: Swap) -> String {
    let players = &session.info.players;
    let opener = session.seating().opener;
    // The colours have just changed hands, and would not tell two of one name apart.
    let name_of = |seat| session.name_or_number(seat);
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
    let addressed = players.lone_person().unwrap_or(opener);
    let color = session.color_of(addressed);
    let edges = direction(color, &coach_ui.frame.layout);
    let color = color_name(color, coach_ui.theme.palette);
    if players.lone_person().is_some() {
        tr!("prompt-swapped-you", name = name, color = color, edges = edges)
    } else {
        tr!("prompt-swapped-other", name = name, other = name_of(addressed), color = color, edges = edges)
    }
}

/// A swap stays on show until a person has moved after it.
fn recent_swap(session: &GameView) -> Option<Swap> {
    match *session.game().moves() {
        [_, (_, Move::Swap(kind))] => Some(kind),
        [_, (_, Move::Swap(kind)), (color, _)] if !session.is_person(session.seat_of(color)) => Some(kind),
        _ => None,
    }
}

pub fn goal(coach_ui: &CoachUi, session: &GameView) -> Option<String> {
    let you = session.info.players.lone_person();
    if session.remote.is_some() && you.is_none() {
        return Some(tr!("online-watching"));
    }
    let color = session.color_of(you.or(session.on_turn())?);
    let edges = direction(color, &coach_ui.frame.layout);
    let color = color_name(color, coach_ui.theme.palette);
    Some(if you.is_some() {
        tr!("prompt-goal-you", color = color, edges = edges)
    } else {
        tr!("prompt-goal", color = color, edges = edges)
    })
}

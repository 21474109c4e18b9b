//! What the coach says during a game.

use bevy_egui::egui::Ui;
use hex_coach::{Goal, Survey};

use crate::coach::HINT_STEPS;
use crate::exercise::{Exercise, Task};
use crate::screens::{Page, Screen};
use crate::session::{Intent, Session};
use crate::ui::cards::{Message, card};
use crate::ui::widgets::Button;
use crate::ui::{Action, Game, overlays};
use crate::words::{Voice, direction, grade_name, move_name, tr};

type Offers = Vec<(Button, Action)>;

pub fn draw(ui: &mut Ui, game: &mut Game, session: &Session) {
    card(ui, "coach", |ui| {
        let (message, offers) = (about_a_slip(game, session))
            .or_else(|| hint(game, session))
            .or_else(|| about_the_position(game, session, game.coach.survey()?))
            .unwrap_or_else(|| (at_rest(game, session), vec![]));
        message.show(ui);
        game.offer_in(ui, offers);
        if !session.is_guided {
            game.settings.overlays = overlays::draw(ui, game, game.settings.overlays);
        }
    });
}

fn about_a_slip(game: &Game, session: &Session) -> Option<(Message, Offers)> {
    let (slip, turn) = (game.coach.slip()?, session.fresh_turn.as_ref()?);
    let voice = game.voice(turn.moment.position().to_move());
    let kicker = if slip.played.verdict.is_some() { tr!("coach.proof") } else { tr!("coach.opinion") };
    let headline = tr!("coach.slip", name = move_name(turn.mv), grade = grade_name(slip.grade?));
    let body = format!("{} {}", voice.reason(turn.mv, slip.reason?), tr!("coach.refutation"));
    let offers = vec![
        (Button::new(tr!("button.take-back")).main(), Intent::Undo.into()),
        (Button::new(tr!("button.keep-move")), Intent::KeepMove.into()),
    ];
    Some((Message::new(kicker, headline, body).bad_news(), offers))
}

fn hint(game: &Game, session: &Session) -> Option<(Message, Offers)> {
    let (steps, advice) = (Some(session.hint_steps).filter(|&steps| steps > 0)?, game.coach.advice());
    let kicker = match advice {
        Some(advice) if advice.wins => tr!("hint.kicker-proof", step = steps, steps = HINT_STEPS),
        _ => tr!("hint.kicker", step = steps, steps = HINT_STEPS),
    };
    Some((
        Message::new(
            kicker,
            String::new(),
            game.voice(session.game().position().to_move()).hint(advice, steps),
        ),
        vec![],
    ))
}

fn about_the_position(game: &Game, session: &Session, survey: &Survey) -> Option<(Message, Offers)> {
    let mover = session.game().position().to_move();
    let proof = |headline, body| Message::new(tr!("coach.proof"), headline, body);
    if let Some(decided) = survey.decided {
        let winner = game.voice(decided.winner).own();
        let mut moment = session.moment();
        moment.question =
            hex_engine::Question::new(moment.position().with_turn(decided.winner.opponent()), None);
        let offer = (
            Button::new(tr!("button.break")),
            Intent::Show(Exercise::screen(Task::Break, moment, Goal::Resist)).into(),
        );
        return Some((
            proof(tr!("coach.decided", color = winner), tr!("coach.decided-detail", color = winner)),
            vec![offer],
        ));
    }
    let voice: Voice = Some(game.voice(mover)).filter(|_| session.awaits_person())?;
    let (headline, body) = match (survey.attack, survey.must_play) {
        (Some(attack), region) if region.is_none_or(|region| region.contains(attack.answer)) => {
            voice.attack(&attack)
        }
        (_, Some(region)) if !region.is_empty() => {
            let detail = match region.len() {
                _ if session.is_guided => tr!("guide.threat-detail"),
                1 => tr!("coach.threat-one"),
                count => tr!("coach.threat-detail", count = count),
            };
            (tr!("coach.threat", other = voice.other()), detail)
        }
        _ => return None,
    };
    Some((proof(headline, body), vec![]))
}

/// A newcomer is led through the first moves.
fn at_rest(game: &Game, session: &Session) -> Message {
    let color = session.color_of(crate::session::Seat::One);
    let (voice, edges) = (game.voice(color), direction(color, &game.frame.layout));
    let (headline, body) = match session.game().moves().len() / 2 {
        _ if session.table.is_watched() => (String::new(), tr!("coach.watching")),
        _ if !session.is_guided => (String::new(), tr!("coach.at-rest")),
        0 => (tr!("guide.goal", color = voice.own()), tr!("guide.goal-detail", edges = edges)),
        1 => (tr!("guide.bridge"), tr!("guide.bridge-detail")),
        2 => (tr!("guide.block"), tr!("guide.block-detail", other = voice.other())),
        _ => (tr!("guide.finish"), tr!("guide.finish-detail")),
    };
    Message::new(tr!("coach.kicker"), headline, body)
}

/// Where a first game leads.
pub fn after_a_guided_game() -> (Button, Action) {
    (Button::new(tr!("button.start-course")), Intent::Show(Screen::Page(Page::Course)).into())
}

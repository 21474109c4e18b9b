//! What the coach says during a game.

use bevy_egui::egui::Ui;
use hex_coach::Survey;
use hex_table::Seat;

use crate::base::navigation::{Go, Task};
use crate::base::text::tr;
use crate::base::words::{direction, move_name};
use crate::coach::{Desk, Voice, grade_id, overlay_switches, pressing_attack};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card};
use crate::kit::icons;
use crate::kit::shell::{Effect, Offers};
use crate::session::{HINT_STEPS, Intent, Session};

pub fn message(desk: &Desk, session: &Session) -> (CardText, Offers) {
    (about_a_slip(desk, session))
        .or_else(|| hint(desk, session))
        .or_else(|| about_the_position(desk, session, desk.coach.survey()?))
        .unwrap_or_else(|| (at_rest(desk, session), vec![]))
}

pub fn draw(ui: &mut Ui, desk: &mut Desk, session: &Session) {
    card(ui, "coach", |ui| {
        let (message, offers) = message(desk, session);
        message.show(ui);
        desk.offer_in(ui, offers);
        draw_extras(ui, desk, session);
    });
}

/// Plays out the answer to a slip.
pub fn show_me(desk: &Desk, session: &Session) -> Option<(Button, Effect)> {
    let button = Button::new(tr!("button-show-me")).with_icon(icons::RESUME).lit(session.shows_line);
    desk.coach
        .slip()
        .filter(|slip| slip.played.line.len() > 1)
        .map(|_| (button, Intent::ShowLine(!session.shows_line).into()))
}

pub fn draw_extras(ui: &mut Ui, desk: &mut Desk, session: &Session) {
    let has_overlays = !session.sheet.is_guided && desk.coach.slip().is_none() && session.helps_the_mover();
    let is_unfolded = desk.is_unfolded("overlays");
    let overlays = (
        Button::new(tr!("button-overlays")).with_icon(icons::LAYERS).lit(is_unfolded),
        desk.flip_fold("overlays"),
    );
    let offers = show_me(desk, session).into_iter().chain(has_overlays.then_some(overlays));
    desk.offer_in(ui, offers.collect());
    if has_overlays && is_unfolded {
        desk.settings.overlays = overlay_switches(ui, desk, desk.settings.overlays);
    }
}

fn about_a_slip(desk: &Desk, session: &Session) -> Option<(CardText, Offers)> {
    let (slip, turn) = (desk.coach.slip()?, session.fresh_turn.as_ref()?);
    let voice = desk.voice(turn.moment.position().to_move());
    let kicker = if slip.is_proven() { tr!("coach-proof") } else { tr!("coach-opinion") };
    let headline = tr!("coach-slip", name = move_name(turn.mv), grade = grade_id(slip.grade?));
    let body = voice.reason(turn.mv, slip.reason?);
    let offers = vec![
        (Button::new(tr!("button-keep-move")), Intent::KeepMove.into()),
        (Button::new(tr!("button-take-back")).main(), Intent::Undo.into()),
    ];
    Some((CardText::new(kicker, headline, body).bad_news(), offers))
}

fn hint(desk: &Desk, session: &Session) -> Option<(CardText, Offers)> {
    let (steps, advice) = (Some(session.hint_steps).filter(|&steps| steps > 0)?, desk.coach.advice());
    let kicker = match advice {
        Some(advice) if advice.wins => tr!("hint-kicker-proof", step = steps, steps = HINT_STEPS),
        _ => tr!("hint-kicker", step = steps, steps = HINT_STEPS),
    };
    Some((
        CardText::new(
            kicker,
            String::new(),
            desk.voice(session.game().position().to_move()).hint(advice, steps),
        ),
        vec![],
    ))
}

fn about_the_position(desk: &Desk, session: &Session, survey: &Survey) -> Option<(CardText, Offers)> {
    let mover = session.game().position().to_move();
    let proof = |headline, body| CardText::new(tr!("coach-proof"), headline, body);
    if let Some(decided) = survey.decided {
        let winner = desk.voice(decided.winner).own();
        let mut moment = session.moment();
        moment.question =
            hex_engine::Question::new(moment.position().with_turn(decided.winner.opponent()), None);
        let offer = (Button::new(tr!("button-break")), Task::Break(moment.into()).go().into());
        return Some((
            proof(tr!("coach-decided", color = winner), tr!("coach-decided-detail", color = winner)),
            vec![offer],
        ));
    }
    let voice: Voice = Some(desk.voice(mover)).filter(|_| session.awaits_person())?;
    let (headline, body) = match (pressing_attack(survey), survey.must_play) {
        (Some(attack), _) => voice.attack(&attack),
        (_, Some(region)) if !region.is_empty() => {
            let detail = match region.len() {
                _ if session.sheet.is_guided => tr!("guide-threat-detail"),
                count => tr!("coach-threat-detail", count = count),
            };
            (tr!("coach-threat", other = voice.other()), detail)
        }
        _ => return None,
    };
    Some((proof(headline, body), vec![]))
}

/// A newcomer is led through the first moves.
fn at_rest(desk: &Desk, session: &Session) -> CardText {
    let color = session.color_of(Seat::One);
    let (voice, edges) = (desk.voice(color), direction(color, &desk.frame.layout));
    let (headline, body) = match session.game().moves().len() / 2 {
        _ if session.is_watched() => (String::new(), tr!("coach-watching")),
        _ if let Some(helped) = session.sheet.helped.filter(|_| !session.helps_the_mover()) => {
            (String::new(), tr!("coach-for-one", name = session.name(helped, desk.theme.palette)))
        }
        _ if !session.sheet.is_guided => (String::new(), tr!("coach-at-rest")),
        0 => (tr!("guide-goal", color = voice.own()), tr!("guide-goal-detail", edges = edges)),
        1 => (tr!("guide-bridge"), tr!("guide-bridge-detail")),
        2 => (tr!("guide-block"), tr!("guide-block-detail", other = voice.other())),
        _ => (tr!("guide-finish"), tr!("guide-finish-detail")),
    };
    CardText::new(tr!("coach-kicker"), headline, body)
}

/// Where a first game leads.
pub fn after_a_guided_game() -> (Button, Effect) {
    (Button::new(tr!("button-start-course")), Go::Course.into())
}

//! What the coach says during a game.

use bevy_egui::egui::Ui;
use hex_coach::Survey;
use hex_core::{Cell, CellSet, Color};
use hex_progress::{Assignment, Term};

use super::guide::{Guidance, voice};
use super::view::GameView;
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::{move_name, sentences};
use crate::coach::{CoachUi, grade_id, lesson_offer, overlay_switches, pressing_attack, pressing_threat};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card};
use crate::kit::icons;
use crate::kit::shell::{Effect, Offers};
use crate::session::{HINT_STEPS, Intent};

/// None while the coach has nothing to say.
pub fn news(coach_ui: &CoachUi, session: &GameView) -> Option<(CardText, Offers)> {
    let tip = || {
        let (headline, body) = Guidance::of(session, coach_ui.coach.survey())?.words(coach_ui, session);
        Some((CardText::new(tr!("coach-kicker"), headline, body), vec![]))
    };
    let (text, offers) = about_a_mistake(coach_ui, session)
        .or_else(|| hint(coach_ui, session))
        .or_else(tip)
        .or_else(|| about_the_position(coach_ui, session, coach_ui.coach.survey()?))?;
    Some((text.with_terms(), offers))
}

pub fn message(coach_ui: &CoachUi, session: &GameView) -> (CardText, Offers) {
    news(coach_ui, session).unwrap_or_else(|| (at_rest(coach_ui, session), vec![]))
}

pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, session: &GameView) {
    card(ui, "coach", |ui| {
        let (message, offers) = message(coach_ui, session);
        message.show(ui);
        coach_ui.offer_in(ui, offers);
        draw_extras(ui, coach_ui, session);
    });
}

/// The button that plays out the answer to a mistake.
pub fn show_me(coach_ui: &CoachUi, session: &GameView) -> Option<(Button, Effect)> {
    let shows_line = session.fresh_move.is_some_and(|fresh| fresh.shows_line);
    let button = Button::new(tr!("button-show-me")).with_icon(icons::RESUME).lit(shows_line);
    coach_ui
        .coach
        .mistake()
        .filter(|mistake| mistake.played.line.len() > 1)
        .map(|_| (button, Intent::ShowLine(!shows_line).into()))
}

pub fn draw_extras(ui: &mut Ui, coach_ui: &mut CoachUi, session: &GameView) {
    let has_overlays =
        !session.info.is_guided && coach_ui.coach.mistake().is_none() && session.helps_the_mover();
    let is_unfolded = coach_ui.is_unfolded("overlays");
    let overlays = (
        Button::new(tr!("button-overlays")).with_icon(icons::LAYERS).lit(is_unfolded),
        coach_ui.flip_fold("overlays"),
    );
    let offers = show_me(coach_ui, session).into_iter().chain(has_overlays.then_some(overlays));
    coach_ui.offer_in(ui, offers.collect());
    if let Some(lesson) = coach_ui.coach.mistake().and_then(|mistake| lesson_offer(mistake.reason?)) {
        coach_ui.offer_in(ui, vec![lesson]);
    }
    if has_overlays && is_unfolded {
        coach_ui.settings.overlays = overlay_switches(ui, coach_ui, coach_ui.settings.overlays);
    }
}

fn about_a_mistake(coach_ui: &CoachUi, session: &GameView) -> Option<(CardText, Offers)> {
    let mistake = coach_ui.coach.mistake()?;
    let turn = &session.fresh_move?.turn;
    let voice = voice(coach_ui, session, turn.moment.position().to_move());
    let kicker = if mistake.is_proven() { tr!("coach-proof") } else { tr!("coach-opinion") };
    let headline = tr!("coach-slip", name = move_name(turn.mv), grade = grade_id(mistake.grade?));
    let body = voice.reason(turn.mv, mistake.reason?);
    let offers = vec![
        (Button::new(tr!("button-keep-move")), Intent::KeepMove.into()),
        (Button::new(tr!("button-take-back")).main(), Intent::Undo.into()),
    ];
    Some((CardText::new(kicker, headline, body).bad_news(), offers))
}

fn hint(coach_ui: &CoachUi, session: &GameView) -> Option<(CardText, Offers)> {
    let steps = session.hint_steps;
    if steps == 0 {
        return None;
    }
    let advice = coach_ui.coach.advice();
    let kicker = match advice {
        Some(advice) if advice.wins => tr!("hint-kicker-proof", step = steps, steps = HINT_STEPS),
        _ => tr!("hint-kicker", step = steps, steps = HINT_STEPS),
    };
    Some((
        CardText::new(
            kicker,
            String::new(),
            voice(coach_ui, session, session.game().position().to_move()).hint(advice, steps, None),
        ),
        vec![],
    ))
}

/// What someone at this device still has to fill in.
pub struct NeededCells {
    pub color: Color,
    pub cells: CellSet,
    /// The one of them that cannot wait.
    pub answer: Option<Cell>,
}

pub fn needed_cells(session: &GameView, survey: &Survey) -> Option<NeededCells> {
    if let Some(finish) = session.finish {
        let color = session.game().position().to_move();
        return Some(NeededCells { color, cells: finish.needed, answer: finish.answer });
    }
    let decided = survey.decided?;
    let is_own =
        session.info.players.lone_person().or(session.on_turn()) == Some(session.seat_of(decided.winner));
    (is_own && !session.is_watched()).then_some(NeededCells {
        color: decided.winner,
        cells: decided.needed,
        answer: None,
    })
}

fn about_the_position(coach_ui: &CoachUi, session: &GameView, survey: &Survey) -> Option<(CardText, Offers)> {
    let mover = session.game().position().to_move();
    let proof = |headline, body| CardText::new(tr!("coach-proof"), headline, body);
    let needed = needed_cells(session, survey);
    if let Some(winner) = needed.as_ref().map(|it| it.color).or(survey.decided.map(|it| it.winner)) {
        let voice = coach_ui.voice(winner);
        let detail = match needed {
            Some(NeededCells { cells, answer, .. }) => {
                let rest = tr!("coach-decided-yours", count = cells.len(), other = voice.other());
                sentences(answer.map(|_| tr!("guide-answer")).into_iter().chain([rest]))
            }
            None => tr!("coach-decided-detail", color = voice.own()),
        };
        let offer = survey.decided.map(|_| {
            let mut moment = session.moment();
            moment.question = hex_engine::Question::new(moment.position().with_turn(winner.opponent()), None);
            (Button::new(tr!("button-break")), Go::exercise(Assignment::Break(moment.into())).into())
        });
        return Some((proof(tr!("coach-decided", color = voice.own()), detail), offer.into_iter().collect()));
    }
    if !session.awaits_person() {
        return None;
    }
    let voice = voice(coach_ui, session, mover);
    let other = voice.other();
    let region = pressing_threat(survey, mover, voice.known);
    let (headline, body) = match (pressing_attack(survey), region) {
        (Some(attack), _) => voice.attack(&attack),
        (_, Some(region)) if voice.known.has(Term::MustPlay) => {
            (tr!("coach-threat", other = other), tr!("coach-threat-detail", count = region.len()))
        }
        (_, Some(_)) => (tr!("coach-danger", other = other), tr!("coach-danger-detail", other = other)),
        _ => return None,
    };
    Some((proof(headline, body), vec![]))
}

fn at_rest(coach_ui: &CoachUi, session: &GameView) -> CardText {
    let body = match session.info.helped {
        _ if session.is_watched() => tr!("coach-watching"),
        Some(helped) if !session.helps_the_mover() => {
            tr!("coach-for-one", name = session.name(helped, coach_ui.theme.palette))
        }
        _ => tr!("coach-at-rest"),
    };
    CardText::new(tr!("coach-kicker"), String::new(), body)
}

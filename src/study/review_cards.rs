//! A review's cards: the verdict on one move, and the figures for the whole game.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use hex_coach::{Grade, Judgement, accuracy};
use hex_core::{NodeId, Tree};
use hex_engine::Verdict;
use hex_library::JudgedMove;
use hex_table::Seat;

use super::commands::StudyCommand;
use super::state::{ShownLine, StudyView};
use crate::base::text::tr;
use crate::base::words::{clock_face, facts, line_of_moves, move_name, percent, sentences};
use crate::coach::{CoachUi, Voice, grade_id, lesson_offer};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, note};
use crate::kit::icons;
use crate::kit::layout::{row, take_right};
use crate::kit::shell::{Effect, Offers};
use crate::kit::style::{CONTROL, regular, strong, theme};
use crate::kit::widgets::{plate, stone, text};

/// The judgement of the move that led here, with that move's place.
fn current_judgement<'a>(study: &'a StudyView) -> Option<(usize, &'a JudgedMove, &'a Judgement)> {
    study.judged().and_then(|(place, judged)| Some((place, judged, judged.judgement.as_ref()?)))
}

pub fn verdict(coach_ui: &CoachUi, study: &StudyView) -> CardText {
    match current_judgement(study) {
        Some((place, judged, judgement)) => on_move(coach_ui, study, place + 1, judged, judgement),
        None if study.review.is_working() => {
            CardText::new(tr!("review-kicker"), tr!("review-working"), tr!("review-working-detail"))
        }
        None => CardText::new(tr!("review-kicker"), String::new(), tr!("review-step")),
    }
}

/// A second try, if the move that led here is marked.
pub fn retry(study: &StudyView) -> Option<(Button, Effect)> {
    let (place, ..) = current_judgement(study).filter(|(.., judgement)| judgement.grade.is_some())?;
    Some((Button::new(tr!("button-try-again")).main(), study.retry(place).into()))
}

/// The switches that play out a marked move's two lines.
pub fn lines(study: &StudyView, button: fn(String, &'static str) -> Button) -> Offers {
    let toggle = |label, icon, shown_line| {
        let is_on = study.shown_line == shown_line;
        let step = StudyCommand::Show(if is_on { ShownLine::Neither } else { shown_line });
        (button(label, icon).lit(is_on).enabled(retry(study).is_some()), step.into())
    };
    vec![
        toggle(tr!("button-show-why"), icons::RESUME, ShownLine::Refutation),
        toggle(tr!("button-better"), icons::BETTER, ShownLine::BetterLine),
    ]
}

/// Without `has_retry`, the second try is on offer elsewhere.
pub fn draw_verdict(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView, has_retry: bool) {
    card(ui, "verdict", |ui| {
        verdict(coach_ui, study).show(ui);
        if let Some((retry, (.., judgement))) = retry(study).zip(current_judgement(study)) {
            if let Some(chance) = judgement.missed_chance {
                note(ui, tr!("review-missed-together", first = chance.first, last = chance.last));
            }
            coach_ui.offer_in(ui, lines(study, |label, icon| Button::new(label).with_icon(icon)));
            if has_retry {
                coach_ui.offer_in(ui, vec![retry]);
            }
            if let Some(lesson) = judgement.reason.and_then(lesson_offer) {
                coach_ui.offer_in(ui, vec![lesson]);
            }
            note(ui, tr!("review-better", line = line_of_moves(&judgement.best.line)));
        } else if let Some((.., judgement)) = current_judgement(study)
            && judgement.best.line.len() > 1
        {
            note(ui, tr!("review-line", line = line_of_moves(&judgement.best.line)));
        }
        if let Some(clocks) = clocks(study) {
            note(ui, clocks);
        }
        if let Some(comment) = study.tree()[study.cursor()].property("C") {
            note(ui, comment.chars().take(super::notes::LONGEST_COMMENT).collect());
        }
    });
}

/// The clocks after the move at the cursor, if the record has them.
fn clocks(study: &StudyView) -> Option<String> {
    let tree = study.tree();
    let played = study.judged().map_or(0, |(place, _)| place + 1);
    let seconds = |node: NodeId, name| {
        Duration::try_from_secs_f32(tree[node].property(name)?.trim().parse().ok()?).ok()
    };
    let noted = |judged: &JudgedMove| seconds(judged.node, "BL").or(seconds(judged.node, "WL"));
    study.review.moves.iter().find_map(noted)?;
    let clock = |seat| {
        let latest =
            study.review.moves[..played].iter().rev().filter(|judged| judged.seat == seat).find_map(noted);
        let left = latest.or(seconds(Tree::ROOT, "TM")).map_or("–".into(), clock_face);
        tr!("review-clock", player = study.player_name(seat).text, time = left)
    };
    Some(facts(Seat::BOTH.map(clock)))
}

fn standing(voice: Voice, judgement: &Judgement) -> String {
    match judgement.played.verdict {
        Some(Verdict::Win) => tr!("standing-won", color = voice.own()),
        _ if judgement.is_lost_by_here() => tr!("standing-lost-by-here", color = voice.own()),
        None if judgement.is_unsure => tr!("standing-unsure"),
        Some(Verdict::Loss) => tr!("standing-won", color = voice.other()),
        None => tr!("standing-estimate", color = voice.own(), chance = percent(judgement.played.chance)),
    }
}

fn on_move(
    coach_ui: &CoachUi,
    study: &StudyView,
    number: usize,
    judged: &JudgedMove,
    judgement: &Judgement,
) -> CardText {
    let voice = coach_ui.voice(judged.turn.moment.position().to_move());
    let name = move_name(judged.turn.mv);
    let is_turning_point =
        !study.review.is_working() && study.review.turning_point().is_some_and(|it| it.node == judged.node);
    let basis = if judgement.is_proven() {
        tr!("review-proven")
    } else if judgement.is_unsure {
        tr!("review-unsure")
    } else {
        facts([tr!("review-estimate")].into_iter().chain(judgement.judge.clone()))
    };
    if judgement.is_handicap {
        let headline = tr!("review-plain", number = number, name = name);
        return CardText::new(tr!("review-kicker"), headline, tr!("review-handicap"));
    }
    let kicker = if is_turning_point { tr!("review-turning-point", basis = basis) } else { basis };
    let Some((grade, reason)) = judgement.grade.zip(judgement.reason) else {
        let choice = judgement.best.best().filter(|&mv| mv != judged.turn.mv);
        let repeat = judgement.missed_chance.map(|it| tr!("review-missed-again", number = it.counted_at));
        let is_lost = judgement.played.verdict == Some(Verdict::Loss);
        let is_beyond_praise = judgement.is_unsure || is_lost || repeat.is_some();
        let headline = match choice {
            _ if is_beyond_praise || study.review.is_working() => {
                tr!("review-plain", number = number, name = name)
            }
            None => tr!("review-best", number = number, name = name),
            Some(_) => tr!("review-fine", number = number, name = name),
        };
        let choice = choice.map(|mv| tr!("review-choice", name = move_name(mv)));
        return CardText::new(
            kicker,
            headline,
            sentences(repeat.into_iter().chain([standing(voice, judgement)]).chain(choice)),
        );
    };
    let headline = tr!("review-marked", number = number, name = name, grade = grade_id(grade));
    CardText::new(kicker, headline, sentences([voice.reason(judged.turn.mv, reason), voice.cost(judgement)]))
        .with_terms()
}

/// The table of both players' figures.
fn draw_figures(ui: &Ui, study: &StudyView, whole: Rect) {
    let theme = theme(ui);
    let first = study.own_seat().unwrap_or(Seat::One);
    let seats = [first, first.other()];
    let of = |seat| study.review.moves.iter().filter(move |judged| judged.seat == seat);
    let count =
        |grade| seats.map(|seat| of(seat).filter(|judged| judged.grade() == Some(grade)).count().to_string());
    let accuracies = seats.map(|seat| {
        accuracy(of(seat).filter_map(|judged| judged.judgement.as_ref())).map_or("–".into(), percent)
    });
    let rows = [
        (String::new(), seats.map(|seat| study.player_name(seat).text)),
        (tr!("review-accuracy"), accuracies),
        (tr!("review-inaccuracies"), count(Grade::Inaccuracy)),
        (tr!("review-mistakes"), count(Grade::Mistake)),
        (tr!("review-blunders"), count(Grade::Blunder)),
    ];
    let judge = study.review.judge().map(|program| tr!("program-judged-by", program = program));
    let height = whole.height() / rows.len() as f32;
    for (place, (label, values)) in rows.into_iter().enumerate() {
        let top = whole.top() + place as f32 * height;
        let mut rect = whole.with_min_y(top).with_max_y(top + height);
        let width = (0.3 * rect.width()).min(120.0);
        let places = [take_right(&mut rect, width), take_right(&mut rect, width)];
        match judge.as_ref().filter(|_| label.is_empty()) {
            Some(judge) => text(ui, rect, Align2::LEFT_CENTER, judge, strong(12.0), theme.accent),
            None => text(ui, rect, Align2::LEFT_CENTER, &label, regular(14.0), theme.muted),
        }
        for ((seat, value), mut place) in seats.into_iter().zip(values).zip(places.into_iter().rev()) {
            if label.is_empty() {
                stone(ui, pos2(place.right() - 5.0, place.center().y), 5.0, study.color_of(seat));
                place.max.x -= 15.0;
            }
            let font = strong(if label.is_empty() { 13.0 } else { 15.0 });
            text(ui, place, Align2::RIGHT_CENTER, &value, font, theme.text);
        }
    }
}

fn deepen(study: &StudyView) -> Offers {
    let is_working = study.review.is_working();
    let label = if is_working {
        tr!("review-working")
    } else if study.review.would_change_judge() {
        match &study.review.next_judge {
            Some(program) => tr!("program-review-by", program = program),
            None => tr!("program-review-by-hex"),
        }
    } else if study.review.is_outdated() {
        tr!("button-review-again")
    } else {
        tr!("button-deepen")
    };
    vec![(Button::new(label).enabled(!is_working), StudyCommand::Deepen.into())]
}

pub fn note_if_outdated(ui: &mut Ui, study: &StudyView) {
    if study.review.is_outdated() && !study.review.is_working() {
        note(ui, tr!("review-outdated"));
    }
}

pub fn draw_summary(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    card(ui, "summary", |ui| {
        let rect = row(ui, 130.0);
        draw_figures(ui, study, rect);
        note_if_outdated(ui, study);
        coach_ui.offer_in(ui, deepen(study));
    });
}

/// The same in a low rectangle, with the button beside the figures.
pub fn draw_summary_within(ui: &Ui, coach_ui: &mut CoachUi, study: &StudyView, rect: Rect) {
    plate(ui, rect);
    let mut inside = rect.shrink2(vec2(14.0, 8.0));
    let side = take_right(&mut inside, 104.0);
    draw_figures(ui, study, inside.with_max_x(inside.right() - 6.0));
    coach_ui.offer(ui, Rect::from_center_size(side.center(), vec2(side.width(), CONTROL)), deepen(study));
}

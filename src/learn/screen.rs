//! The screen of a lesson, a puzzle or a second try.

use bevy::prelude::{Single, With};
use bevy_egui::egui::Ui;
use hex_coach::{Goal, Puzzle, Response, Success, Turn, course};
use hex_core::Move;

use super::conduct::ExerciseStep;
use super::course_page::lesson_title;
use super::exercise::{Exercise, Phase};
use crate::base::dialogs::Options;
use crate::base::navigation::{Go, Series, Task};
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::base::words::{direction, move_name, percent, sentences};
use crate::coach::{Desk, Voice, motif_name};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, panel};
use crate::kit::layout::{columns, take_top};
use crate::kit::shell::Effect;
use crate::kit::stage::{Arrangement, Stage};
use crate::kit::style::theme;
use crate::session::{HINT_STEPS, Intent};

pub fn draw(exercise: Single<&Exercise, With<Active>>, mut desk: Desk) {
    let mut ui = desk.screen("exercise");
    draw_exercise(&mut ui, &mut desk, &exercise);
    desk.menu(|ui, shell| shell.item(ui, tr!("options-title"), true, Effect::open(Options)));
}

fn draw_exercise(ui: &mut Ui, desk: &mut Desk, exercise: &Exercise) {
    let (mut stage, [title, subtitle]) = (Stage::for_reading(*desk.form), titles(exercise));
    stage.draw_exits(ui, desk);
    stage.draw_titles(ui, [&title, &subtitle]);
    *desk.places = stage.places();
    if let Some((lesson, place)) = exercise.lesson() {
        let theme = theme(ui);
        for (step, rect) in columns(take_top(&mut stage.panel, 4.0), lesson.stages.len(), 4.0).enumerate() {
            ui.painter().rect_filled(
                rect,
                2.0,
                if step <= place { theme.accent } else { theme.muted.gamma_multiply(0.25) },
            );
        }
    }

    let voice = desk.voice(exercise.learner());
    let (message, offers) = (message(desk, exercise, voice), offers(desk, exercise));
    // In a tall column the buttons follow the text; elsewhere they keep their place.
    let (mut in_card, at_foot) =
        if stage.arrangement == Arrangement::Column { (offers, vec![]) } else { (vec![], offers) };
    panel(ui, stage.panel, message.body.clone(), |ui| {
        card(ui, "task", |ui| {
            message.show(ui);
            let main = in_card.split_off(if in_card.len() > 2 { 2 } else { 0 });
            [in_card, main].into_iter().for_each(|offers| desk.offer_in(ui, offers));
        });
    });
    desk.offer(ui, stage.tools.shrink2([0.0, 2.0].into()), at_foot);
}

fn titles(exercise: &Exercise) -> [String; 2] {
    match &exercise.task {
        Task::Lesson(id, place) => {
            let number = course().iter().position(|other| other.id == *id).unwrap_or(0);
            let steps = course()[number].stages.len();
            [lesson_title(id), tr!("lesson-place", number = number + 1, step = place + 1, steps = steps)]
        }
        Task::Puzzle(puzzle, series) => {
            let title = if *series == Series::Daily { tr!("puzzles-daily") } else { tr!("puzzle-title") };
            [title, puzzle.level.map_or(tr!("puzzle-own"), |level| tr!("name-level", level = level))]
        }
        Task::Retry(tries) => [
            tr!("button-try-again"),
            tr!("retry-subtitle", number = tries[0].number, name = move_name(tries[0].turn.mv)),
        ],
        Task::Break(_) => [tr!("button-break"), tr!("break-subtitle")],
    }
}

fn message(desk: &Desk, exercise: &Exercise, voice: Voice) -> CardText {
    let edges = direction(exercise.learner(), &desk.frame.layout);
    let kicker = tr!("task-kicker", color = voice.own(), edges = edges).to_uppercase();
    let body = match (&exercise.phase, &exercise.task) {
        (Phase::Ended(turn, response), _) => return outcome(exercise, voice, turn, response),
        _ if exercise.hint_steps > 0 => {
            let kicker = tr!("hint-kicker-plain", step = exercise.hint_steps, steps = HINT_STEPS);
            return CardText::new(
                kicker,
                String::new(),
                voice.hint(desk.coach.advice(), exercise.hint_steps),
            );
        }
        _ if exercise.goal == Goal::Resist => tr!("task-resist", other = voice.other()),
        _ if exercise.is_played_on() => tr!("task-win"),
        (_, Task::Lesson(id, place)) => voice.lesson(id, *place, None),
        (_, Task::Retry(tries)) => tr!("task-retry", name = move_name(tries[0].turn.mv)),
        (_, Task::Puzzle(puzzle, _)) if puzzle.solutions.len() == 1 => tr!("task-puzzle-one"),
        _ => tr!("task-puzzle"),
    };
    CardText::new(kicker, String::new(), body)
}

fn outcome(exercise: &Exercise, voice: Voice, turn: &Turn, response: &Response) -> CardText {
    let stage = exercise.stage().filter(|_| !exercise.is_played_on());
    let words = |part: &str| {
        exercise
            .lesson()
            .filter(|_| stage.is_some())
            .map(|(lesson, place)| voice.lesson(&lesson.id, place, Some(part)))
    };
    let is_proven =
        matches!(exercise.goal, Goal::Find(_)) || response.chance.is_some_and(|chance| chance % 1.0 == 0.0);
    let standing = match response.chance {
        Some(chance) if !is_proven => tr!("task-estimate", chance = percent(chance)),
        _ if response.success == Success::Solved => tr!("task-wins"),
        _ if !response.is_refuted => tr!("task-loses-anyhow", other = voice.other()),
        _ => tr!(
            "task-loses",
            other = voice.other(),
            reply = response.reply.map(String::from).unwrap_or_default()
        ),
    };
    if exercise.goal == Goal::Resist {
        return CardText::new(
            tr!("coach-proof"),
            tr!("result-won", name = voice.other()),
            tr!("task-resisted"),
        );
    }
    if response.success == Success::Solved {
        let kicker = if let Task::Puzzle(puzzle, _) = &exercise.task {
            motif_name(puzzle.motif).to_uppercase()
        } else {
            String::new()
        };
        let body = words("done").unwrap_or_else(|| match response.idea {
            Some(idea @ hex_coach::Idea::Wins) => voice.idea(turn.mv, idea),
            idea => sentences(idea.map(|idea| voice.idea(turn.mv, idea)).into_iter().chain([standing])),
        });
        return CardText::new(kicker, tr!("task-solved"), body);
    }
    let known = stage.and_then(|stage| {
        stage.tries.iter().position(|(cells, _)| turn.mv.cell().is_some_and(|cell| cells.contains(cell)))
    });
    let advice = words("miss").unwrap_or_default();
    let body = match (known, response.reason) {
        (Some(place), _) => words(&format!("try-{}", place + 1)).unwrap_or(advice),
        (None, None) => advice,
        (None, Some(hex_coach::Reason::Opinion)) => sentences([standing, advice]),
        (None, Some(reason)) if stage.is_some() => sentences([voice.reason(turn.mv, reason), advice]),
        (None, Some(reason)) => sentences([voice.reason(turn.mv, reason), standing]),
    };
    let headline =
        if is_proven { tr!("task-failed-proven", name = move_name(turn.mv)) } else { tr!("task-failed") };
    CardText::new(String::new(), headline, body).bad_news()
}

/// What follows a task that is done.
fn onward(desk: &Desk, exercise: &Exercise) -> (String, Effect) {
    let log = &desk.progress.puzzles;
    let puzzle = |next: &Puzzle, series| (tr!("puzzles-next"), Task::Puzzle(next.clone().into(), series));
    let next = match &exercise.task {
        Task::Lesson(id, place)
            if exercise.lesson().is_some_and(|(lesson, _)| place + 1 < lesson.stages.len()) =>
        {
            Some((tr!("button-go-on"), Task::Lesson(id.clone(), place + 1)))
        }
        Task::Lesson(id, _) => {
            let next = course().iter().skip_while(|other| other.id != *id).nth(1);
            next.map(|next| (tr!("button-next-lesson"), Task::Lesson(next.id.clone(), 0)))
        }
        Task::Puzzle(_, series @ Series::Rated(motif)) => log.next(*motif).map(|next| puzzle(next, *series)),
        Task::Puzzle(done, Series::Own) => {
            let next =
                log.next_among(log.own.iter().filter(|other| **other != **done && !log.is_solved(other)));
            next.map(|next| puzzle(next, Series::Own))
        }
        Task::Retry(tries) if tries.len() > 1 => {
            Some((tr!("button-next-mistake"), Task::Retry(tries[1..].into())))
        }
        _ => None,
    };
    next.map_or((tr!("button-done"), Go::Back.into()), |(label, task)| (label, task.go().into()))
}

fn offers(desk: &Desk, exercise: &Exercise) -> Vec<(Button, Effect)> {
    let step = |label, step: ExerciseStep| (Button::new(label), step.into());
    let leave = |is_main| {
        let (label, effect) = onward(desk, exercise);
        (Button::new(label).main_if(is_main), effect)
    };
    let play_on = exercise.may_play_on().then(|| step(tr!("button-play-it-out"), ExerciseStep::PlayOn));
    let swap = exercise
        .moment
        .question
        .swap_on_offer()
        .map(|kind| (Button::new(tr!("button-swap")), Intent::Play(Move::Swap(kind)).into()));
    let try_again = (Button::new(tr!("button-try-again")).main(), ExerciseStep::Retry.into());
    let is_puzzle = matches!(exercise.task, Task::Puzzle(..));
    let offers = match (&exercise.phase, exercise.goal, exercise.pending) {
        (Phase::Ended(..), ..) if exercise.wrong_move().is_some() => {
            vec![play_on, Some(try_again)]
        }
        (Phase::Ended(..), Goal::Resist, _) if !matches!(exercise.task, Task::Break(_)) => {
            vec![is_puzzle.then(|| leave(false)), Some(try_again)]
        }
        (Phase::Ended(..), ..) => {
            vec![play_on.or(Some(step(tr!("button-again"), ExerciseStep::Retry))), Some(leave(true))]
        }
        (.., Some(cell)) => vec![Some((
            Button::new(tr!("button-confirm", name = cell)).main(),
            Intent::Play(Move::Place(cell)).into(),
        ))],
        (_, Goal::Fill, _) => vec![Some(step(tr!("button-fill"), ExerciseStep::FillAtRandom))],
        (_, Goal::Swap(_), _) => vec![swap],
        (_, Goal::Cover(_), _) => vec![],
        (_, goal, _) => vec![
            swap,
            (goal != Goal::Resist).then(|| {
                (Button::new(tr!("button-hint")).enabled(exercise.may_hint()), Intent::AskHint.into())
            }),
            matches!(goal, Goal::Win | Goal::Resist)
                .then(|| step(tr!("button-start-over"), ExerciseStep::Retry)),
            (is_puzzle && exercise.is_played_on()).then(|| leave(false)),
        ],
    };
    offers.into_iter().flatten().collect()
}

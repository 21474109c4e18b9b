//! The screen of a lesson, a puzzle or a second try.

use bevy_egui::egui::Ui;
use hex_coach::{Goal, Response, Success, Turn, course};
use hex_core::Move;

use super::cards::{Message, card, panel};
use super::layout::take_bottom;
use super::stage::{header, inside_margins, is_landscape, places, take_panel};
use super::style::CONTROL;
use super::widgets::Button;
use super::{Action, Dialog, Game, Places};
use crate::coach::HINT_STEPS;
use crate::exercise::{Exercise, Phase, Series, Step, Task};
use crate::session::Intent;
use crate::words::{Voice, direction, motif_name, move_name, percent, tr};

pub fn draw(ui: &mut Ui, game: &mut Game, exercise: &Exercise) -> Places {
    let window = ui.max_rect();
    let mut area = inside_margins(window);
    let mut side = take_panel(&mut area, window, 0.35);
    let [title, subtitle] = titles(exercise);
    let menu = header(ui, game, &mut area, [&title, &subtitle], Some(Dialog::Menu));

    let voice = game.voice(exercise.learner());
    let (message, offers) = (message(game, exercise, voice), offers(game, exercise));
    // Beside the board the buttons follow the text; under it they keep their place.
    let footer = (!is_landscape(window) || window.height() < 560.0).then(|| take_bottom(&mut side, CONTROL));
    let mut offers = Some(offers);
    panel(ui, side, message.body.clone(), |ui| {
        card(ui, "task", |ui| {
            message.show(ui);
            if let Some(mut offers) = offers.take_if(|_| footer.is_none()) {
                let main = offers.split_off(offers.len().min(2) * usize::from(offers.len() > 2));
                [offers, main].into_iter().for_each(|offers| game.offer_in(ui, offers));
            }
        });
    });
    if let Some((strip, offers)) = footer.zip(offers) {
        game.offer(ui, strip, offers);
    }
    places(area, menu)
}

fn titles(exercise: &Exercise) -> [String; 2] {
    match &exercise.task {
        Task::Lesson(lesson, place) => {
            let number = course().iter().position(|other| other.id == lesson.id).unwrap_or(0) + 1;
            [
                lesson.title.clone(),
                tr!("lesson.place", number = number, step = place + 1, steps = lesson.stages.len()),
            ]
        }
        Task::Puzzle(puzzle, series) => {
            let title = if *series == Series::Daily { tr!("puzzles.daily") } else { tr!("puzzle.title") };
            [title, puzzle.level.map_or(tr!("puzzle.own"), |level| tr!("name.level", level = level))]
        }
        Task::Retry(number, mv) => {
            [tr!("button.try-again"), tr!("retry.subtitle", number = number, name = move_name(*mv))]
        }
        Task::Break => [tr!("button.break"), tr!("break.subtitle")],
    }
}

fn message(game: &Game, exercise: &Exercise, voice: Voice) -> Message {
    let edges = direction(exercise.learner(), &game.frame.layout);
    let kicker = tr!("task.kicker", color = voice.own(), edges = edges).to_uppercase();
    let body = match (&exercise.phase, &exercise.task) {
        (Phase::Ended(turn, response), _) => return outcome(exercise, voice, turn, response),
        _ if exercise.hint_steps > 0 => {
            let kicker = tr!("hint.kicker-plain", step = exercise.hint_steps, steps = HINT_STEPS);
            return Message::new(kicker, String::new(), voice.hint(game.coach.advice(), exercise.hint_steps));
        }
        _ if exercise.goal == Goal::Resist => tr!("task.resist", other = voice.other()),
        _ if exercise.is_played_on() => tr!("task.win"),
        (_, Task::Lesson(lesson, place)) => voice.lesson(&lesson.stages[*place].text),
        (_, Task::Retry(_, mv)) => tr!("task.retry", name = move_name(*mv)),
        (_, Task::Puzzle(puzzle, _)) if puzzle.solutions.len() == 1 => tr!("task.puzzle-one"),
        _ => tr!("task.puzzle"),
    };
    Message::new(kicker, String::new(), body)
}

fn outcome(exercise: &Exercise, voice: Voice, turn: &Turn, response: &Response) -> Message {
    let stage = exercise.stage().filter(|_| !exercise.is_played_on());
    let is_proven =
        matches!(exercise.goal, Goal::Find(_)) || response.chance.is_some_and(|chance| chance % 1.0 == 0.0);
    let standing = match response.chance {
        Some(chance) if !is_proven => tr!("task.estimate", chance = percent(chance)),
        _ if response.success == Success::Solved => tr!("task.wins"),
        _ => tr!(
            "task.loses",
            other = voice.other(),
            reply = response.reply.map(String::from).unwrap_or_default()
        ),
    };
    if exercise.goal == Goal::Resist {
        return Message::new(
            tr!("coach.proof"),
            tr!("result.won", name = voice.other()),
            tr!("task.resisted"),
        );
    }
    if response.success == Success::Solved {
        let kicker = if let Task::Puzzle(puzzle, _) = &exercise.task {
            motif_name(puzzle.motif).to_uppercase()
        } else {
            String::new()
        };
        let body = stage.map(|stage| voice.lesson(&stage.done)).unwrap_or_else(|| match response.idea {
            Some(idea @ hex_coach::Idea::Wins) => voice.idea(turn.mv, idea),
            idea => format!("{} {standing}", idea.map(|idea| voice.idea(turn.mv, idea)).unwrap_or_default()),
        });
        return Message::new(kicker, tr!("task.solved"), body);
    }
    let known = stage.and_then(|stage| {
        stage.tries.iter().find(|(cells, _)| turn.mv.cell().is_some_and(|cell| cells.contains(cell)))
    });
    let advice = stage.map(|stage| voice.lesson(&stage.miss)).unwrap_or_default();
    let body = match (known, response.reason) {
        (Some((_, text)), _) => voice.lesson(text),
        (None, None) => advice,
        (None, Some(hex_coach::Reason::Opinion)) => format!("{standing} {advice}"),
        (None, Some(reason)) if stage.is_some() => format!("{} {advice}", voice.reason(turn.mv, reason)),
        (None, Some(reason)) => format!("{} {standing}", voice.reason(turn.mv, reason)),
    };
    let headline =
        if is_proven { tr!("task.failed-proven", name = move_name(turn.mv)) } else { tr!("task.failed") };
    Message::new(String::new(), headline, body).bad_news()
}

/// What follows a task that is done.
fn onward(game: &Game, exercise: &Exercise) -> (String, Action) {
    let log = &game.progress.puzzles;
    let next = match &exercise.task {
        Task::Lesson(lesson, place) if place + 1 < lesson.stages.len() => {
            Some((tr!("button.go-on"), Exercise::lesson(lesson, place + 1)))
        }
        Task::Lesson(lesson, _) => {
            let next = course().iter().skip_while(|other| other.id != lesson.id).nth(1);
            next.map(|next| (tr!("button.next-lesson"), Exercise::lesson(next, 0)))
        }
        Task::Puzzle(_, series @ Series::Rated(motif)) => {
            log.next(*motif).map(|next| (tr!("puzzles.next"), Exercise::puzzle(next, *series)))
        }
        Task::Puzzle(puzzle, Series::Own) => {
            let next =
                log.next_among(log.own.iter().filter(|other| **other != **puzzle && !log.is_solved(other)));
            next.map(|next| (tr!("puzzles.next"), Exercise::puzzle(next, Series::Own)))
        }
        Task::Retry(number, _) => game.studies.iter().find_map(|study| {
            let moves = &study.review.moves;
            let is_own_mistake = |&place: &usize| {
                moves[place].seat == moves[number - 1].seat && moves[place].grade().is_some()
            };
            Some((tr!("button.next-mistake"), study.retry((*number..moves.len()).find(is_own_mistake)?)?))
        }),
        _ => None,
    };
    next.map_or((tr!("button.done"), Intent::Back.into()), |(label, screen)| (label, screen.into()))
}

fn offers(game: &Game, exercise: &Exercise) -> Vec<(Button, Action)> {
    let step = |label, step| (Button::new(label), Intent::Exercise(step).into());
    let leave = |is_main| {
        let (label, action) = onward(game, exercise);
        (Button::new(label).main_if(is_main), action)
    };
    let play_on = exercise.may_play_on().then(|| step(tr!("button.play-it-out"), Step::PlayOn));
    let swap = exercise
        .moment
        .question
        .swap_on_offer()
        .map(|kind| (Button::new(tr!("button.swap")), Intent::Play(Move::Swap(kind)).into()));
    let try_again = (Button::new(tr!("button.try-again")).main(), Intent::Exercise(Step::Retry).into());
    let is_puzzle = matches!(exercise.task, Task::Puzzle(..));
    let offers = match (&exercise.phase, exercise.goal, exercise.pending) {
        (Phase::Ended(..), ..) if exercise.wrong_move().is_some() => {
            vec![play_on, Some(try_again)]
        }
        (Phase::Ended(..), Goal::Resist, _) if !matches!(exercise.task, Task::Break) => {
            vec![is_puzzle.then(|| leave(false)), Some(try_again)]
        }
        (Phase::Ended(..), ..) => {
            vec![play_on.or(Some(step(tr!("button.again"), Step::Retry))), Some(leave(true))]
        }
        (.., Some(cell)) => vec![Some((
            Button::new(tr!("button.confirm", name = cell)).main(),
            Intent::Play(Move::Place(cell)).into(),
        ))],
        (_, Goal::Fill, _) => vec![Some(step(tr!("button.fill"), Step::FillAtRandom))],
        (_, Goal::Swap(_), _) => vec![swap],
        (_, Goal::Cover(_), _) => vec![],
        (_, goal, _) => vec![
            swap,
            (goal != Goal::Resist).then(|| {
                (Button::new(tr!("button.hint")).enabled(exercise.may_hint()), Intent::AskHint.into())
            }),
            matches!(goal, Goal::Win | Goal::Resist).then(|| step(tr!("button.start-over"), Step::Retry)),
            (is_puzzle && exercise.is_played_on()).then(|| leave(false)),
        ],
    };
    offers.into_iter().flatten().collect()
}

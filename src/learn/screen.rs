//! The screen of a lesson, a puzzle or a second try.

use bevy::prelude::{Single, With};
use bevy_egui::egui::Ui;
use hex_coach::course;
use hex_core::Cell;
use hex_progress::{Assignment, ClassTask, Difficulty, Placement, Run, Series};

use super::exercise::Exercise;
use super::marks::marks;
use super::offers::offers;
use super::wording::{Wording, star_goals};
use super::{drills, placement};
use crate::base::day_words::difficulty_name;
use crate::base::dialogs::Options;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{capitalized, lesson_title, motif_name, move_name};
use crate::coach::CoachUi;
use crate::kit::cards::{card, note, panel};
use crate::kit::layout::{columns, row, take_top};
use crate::kit::medals::star_legend;
use crate::kit::screen_layout::{Arrangement, ScreenLayout};
use crate::kit::shell::Effect;
use crate::kit::style::theme;
use crate::online::ShareTask;
use crate::session::{Hint, PendingMove};

pub fn draw(
    active: Single<(&Exercise, Option<&PendingMove>, Option<&Hint>), With<Active>>,
    mut coach_ui: CoachUi,
) {
    let (exercise, pending, hint) = *active;
    let mut ui = coach_ui.screen("exercise");
    draw_exercise(
        &mut ui,
        &mut coach_ui,
        exercise,
        pending.and_then(|pending| pending.0.cell()),
        Hint::steps(hint),
    );
    coach_ui.menu(|ui, shell| {
        if let Some(task) = ClassTask::of(&exercise.assignment) {
            ShareTask::menu_item(ui, shell, task);
        }
        shell.item(ui, tr!("options-title"), true, Effect::open(Options));
    });
}

fn draw_exercise(
    ui: &mut Ui,
    coach_ui: &mut CoachUi,
    exercise: &Exercise,
    pending: Option<Cell>,
    hint_steps: u8,
) {
    let mut layout = ScreenLayout::for_reading(*coach_ui.viewport);
    let [title, subtitle] = titles(coach_ui, exercise);
    layout.draw_exits(ui, coach_ui);
    layout.draw_titles(ui, [&title, &subtitle]);
    *coach_ui.places = layout.places();
    draw_progress(ui, &mut layout, exercise);

    let wording = Wording::new(exercise, coach_ui.voice(exercise.learner()));
    let message = wording.message(coach_ui.profile());
    let rating = wording.rating(coach_ui.profile());
    let hint = wording.hint(coach_ui.coach.advice(), hint_steps);
    let marks = marks(exercise, coach_ui.coach.survey(), coach_ui.theme.palette);
    let offers = offers(coach_ui, exercise, pending, hint_steps);
    // In a tall column the buttons follow the text, and a hint follows them. Elsewhere the buttons keep their
    // place, and a hint comes first, or it might be out of sight.
    let (mut in_card, at_foot, above, below) = match layout.arrangement {
        Arrangement::Column => (offers, vec![], None, hint),
        _ => (vec![], offers, hint, None),
    };
    panel(ui, layout.panel, (message.body.clone(), hint_steps), |ui| {
        if let Some(hint) = above {
            card(ui, "hint", |ui| hint.show_tightly(ui));
        }
        card(ui, "task", |ui| {
            if in_card.is_empty() && rating.is_none() {
                message.show_tightly(ui)
            } else {
                message.show(ui)
            }
            for kind in marks {
                note(ui, kind.key);
            }
            if let Some(merit) = wording.final_merit() {
                let line = row(ui, 16.0);
                star_legend(ui, line, star_goals(), merit.earned());
            }
            if let Some(rating) = rating {
                note(ui, rating);
            }
            let main = in_card.split_off(if in_card.len() > 2 { 2 } else { 0 });
            coach_ui.offer_in(ui, in_card);
            coach_ui.offer_in(ui, main);
        });
        if let Some(hint) = below {
            card(ui, "hint", |ui| hint.show_tightly(ui));
        }
    });
    coach_ui.offer(ui, layout.tools.shrink2([0.0, 2.0].into()), at_foot);
}

/// The steps of a lesson, a stop, a drill or a placement, or the time of a run.
fn draw_progress(ui: &Ui, layout: &mut ScreenLayout, exercise: &Exercise) {
    let lit = theme(ui).accent;
    let unlit = theme(ui).muted.gamma_multiply(0.25);
    let place = match &exercise.assignment {
        Assignment::Drill(progress) => Some((progress.step, progress.tasks().len())),
        Assignment::Puzzle(_, Series::Placement(it)) => {
            Some((placement::step(exercise, it), Placement::PUZZLES))
        }
        _ => exercise.stop_progress().map(|stop_progress| (stop_progress.step, stop_progress.steps())),
    };
    if let Some((current, steps)) = place {
        for (step, rect) in columns(take_top(&mut layout.panel, 4.0), steps, 4.0).enumerate() {
            ui.painter().rect_filled(rect, 2.0, if step <= current { lit } else { unlit });
        }
    } else if let Some(run) = exercise.run() {
        let track = take_top(&mut layout.panel, 4.0);
        let share = f32::from(run.seconds_left) / f32::from(Run::SECONDS);
        ui.painter().rect_filled(track, 2.0, unlit);
        ui.painter().rect_filled(track.split_left_right_at_fraction(share).0, 2.0, lit);
    }
}

fn titles(coach_ui: &CoachUi, exercise: &Exercise) -> [String; 2] {
    match &exercise.assignment {
        Assignment::Lesson(stop_progress) => {
            let number = course().iter().take_while(|other| other.id != stop_progress.id).count() + 1;
            [
                lesson_title(&stop_progress.id),
                tr!(
                    "lesson-place",
                    number = number,
                    step = stop_progress.step + 1,
                    steps = stop_progress.steps()
                ),
            ]
        }
        Assignment::Puzzle(puzzle, Series::Stop(stop_progress)) => [
            motif_name(puzzle.motif),
            tr!("puzzle-place", step = stop_progress.step + 1, steps = stop_progress.steps()),
        ],
        Assignment::Puzzle(_, Series::Run(_)) => {
            [tr!("run-title"), capitalized(&tr!("run-best", score = coach_ui.profile().best_run))]
        }
        Assignment::Puzzle(_, Series::Placement(placement)) => placement::titles(exercise, placement),
        Assignment::Drill(progress) => drills::titles(progress),
        Assignment::Puzzle(puzzle, Series::Daily) => {
            let difficulty = Difficulty::of(puzzle.key(), **coach_ui.today);
            [tr!("puzzles-daily"), difficulty.map(difficulty_name).unwrap_or_default()]
        }
        Assignment::Puzzle(puzzle, _) => [
            tr!("puzzle-title"),
            puzzle.level.map_or(tr!("puzzle-own"), |level| tr!("name-level", level = level)),
        ],
        Assignment::Retry(tries) => [
            tr!("button-try-again"),
            tr!("retry-subtitle", number = tries[0].number, name = move_name(tries[0].turn.mv)),
        ],
        Assignment::Break(_) => [tr!("button-break"), tr!("break-subtitle")],
    }
}

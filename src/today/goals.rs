//! The day's three goals. Each leads to where it can be met.

use bevy_egui::egui::Ui;
use hex_library::{NewGame, Opponent, Progress};
use hex_progress::{DailyGoal, Day, PuzzleFilter, Series, puzzle_of_the_day};

use crate::base::day_words::goal_title;
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::{size_name, stop_title};
use crate::kit::icons;
use crate::kit::layout::row;
use crate::kit::medals::{icon_medal, rival_ink, rival_medal, star, star_ink};
use crate::kit::page::described_row;
use crate::kit::shell::Shell;
use crate::kit::style::theme;
use crate::kit::widgets::{icon, medal};
use crate::library::starting_terms;

pub fn draw(ui: &mut Ui, shell: &mut Shell, progress: &Progress, day: &Day) {
    let theme = theme(ui);
    for goal in day.goals {
        let is_met = day.is_met(goal);
        let (detail, go) = way_to(goal, day, progress, &shell.settings.new_game);
        // A press starts a game, so its terms are shown even then.
        let detail = if is_met { tr!("goal-met", detail = detail) } else { detail };
        let rect = row(ui, 64.0);
        if described_row(ui, rect, &goal_title(goal), &detail, 66.0, 34.0)
            && let Some(go) = go
        {
            shell.act(go);
        }
        let badge = rect.with_max_x(rect.left() + 66.0);
        match goal {
            _ if is_met => {
                medal(ui, badge.center(), 22.0, theme.gold, theme.gold);
                icon(ui, badge, icons::CHECK, theme.on_gold);
            }
            DailyGoal::Beat(level) | DailyGoal::BeatUnaided(level) => {
                rival_medal(ui, badge.center(), 22.0, level, rival_ink(level));
            }
            DailyGoal::FinishGame => icon_medal(ui, badge, icons::FLAG),
            DailyGoal::JourneyStop => icon_medal(ui, badge, icons::JOURNEY),
            DailyGoal::Score(_) => icon_medal(ui, badge, icons::TIMER),
            _ => icon_medal(ui, badge, icons::PUZZLE),
        }
        star(ui, rect.with_min_x(rect.right() - 46.0).center(), 10.0, star_ink(ui, is_met));
    }
}

/// What a press on a goal opens, in words and as a request.
fn way_to(goal: DailyGoal, day: &Day, progress: &Progress, usual: &NewGame) -> (String, Option<Go>) {
    let profile = progress.active();
    let game = |options: NewGame| (starting_terms(&options, progress), Some(Go::NewGame(options)));
    let steps = tr!("goal-steps", done = day.steps_of(goal), all = goal.target());
    match goal {
        DailyGoal::FinishGame => game(usual.against(Opponent::Ai)),
        // Only an even game counts.
        DailyGoal::Beat(level) | DailyGoal::BeatUnaided(level) => {
            game(NewGame { level, training: false, handicap: 0, ..usual.against(Opponent::Ai) })
        }
        DailyGoal::DailyPuzzle(difficulty) => {
            let puzzle = puzzle_of_the_day(day.date, difficulty);
            (size_name(puzzle.position.size()), Some(Go::puzzle(puzzle, Series::Daily)))
        }
        DailyGoal::JourneyStop => {
            (profile.next_stop().map_or_else(|| tr!("home-journey-done"), stop_title), Some(Go::Journey))
        }
        DailyGoal::Solve(_) | DailyGoal::SolveUnaided(_) => (
            steps,
            profile
                .puzzles
                .next(PuzzleFilter::ANY)
                .map(|next| Go::puzzle(next, Series::Rated(PuzzleFilter::ANY))),
        ),
        DailyGoal::Score(_) => (steps, Go::new_run()),
    }
}

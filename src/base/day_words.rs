//! The words for a day's goals and puzzles, and for what their stars earn.

use hex_library::{BoardStyle, Material, StoneStyle};
use hex_progress::{DailyGoal, Day, Difficulty, Profile, PuzzleResult};

use super::text::tr;
use super::words::{facts, rival_name};

pub fn goal_title(goal: DailyGoal) -> String {
    match goal {
        DailyGoal::FinishGame => tr!("goal-finish-game"),
        DailyGoal::Beat(level) => tr!("goal-beat", rival = rival_name(level)),
        DailyGoal::BeatUnaided(level) => tr!("goal-beat-unaided", rival = rival_name(level)),
        DailyGoal::DailyPuzzle(Difficulty::Easy) => tr!("goal-easy-puzzle"),
        DailyGoal::DailyPuzzle(Difficulty::Hard) => tr!("goal-hard-puzzle"),
        DailyGoal::JourneyStop => tr!("goal-journey"),
        DailyGoal::Solve(count) => tr!("goal-solve", count = count),
        DailyGoal::SolveUnaided(count) => tr!("goal-solve-unaided", count = count),
        DailyGoal::Score(count) => tr!("goal-score", count = count),
    }
}

/// The goals that are met, and the streak if there is one.
pub fn day_in_brief(profile: &Profile, day: &Day) -> String {
    let days = profile.streak.length(day.date);
    let streak = (days > 0).then(|| tr!("puzzles-streak", days = days));
    facts([tr!("today-goals-met", met = day.goals_met())].into_iter().chain(streak))
}

pub fn difficulty_name(difficulty: Difficulty) -> String {
    match difficulty {
        Difficulty::Easy => tr!("today-easy"),
        Difficulty::Hard => tr!("today-hard"),
    }
}

pub fn puzzle_result(result: PuzzleResult) -> String {
    if !result.is_solved {
        tr!("today-unsolved")
    } else if result.merit.had_second_try {
        tr!("today-solved-late")
    } else if result.merit.had_help {
        tr!("task-solved-helped")
    } else {
        tr!("today-solved-at-once")
    }
}

pub fn material_name(material: Material) -> String {
    match material {
        Material::Board(BoardStyle::Wood) => tr!("style-wood"),
        Material::Board(BoardStyle::Slate) => tr!("style-slate"),
        Material::Board(BoardStyle::Paper) => tr!("style-paper"),
        Material::Board(BoardStyle::Flat) => tr!("style-flat"),
        Material::Board(BoardStyle::Bamboo) => tr!("style-bamboo"),
        Material::Board(BoardStyle::Marble) => tr!("style-marble"),
        Material::Board(BoardStyle::Sand) => tr!("style-sand"),
        Material::Board(BoardStyle::Walnut) => tr!("style-walnut"),
        Material::Board(BoardStyle::Night) => tr!("style-night"),
        Material::Stones(StoneStyle::Plain) => tr!("style-plain"),
        Material::Stones(StoneStyle::Glass) => tr!("style-glass"),
        Material::Stones(StoneStyle::Pebble) => tr!("style-pebble"),
        Material::Stones(StoneStyle::Turned) => tr!("style-turned"),
        Material::Stones(StoneStyle::Metal) => tr!("style-metal"),
        Material::Stones(StoneStyle::Gem) => tr!("style-gem"),
    }
}

/// Its name, with whether it is a board or stones.
pub fn material_title(material: Material) -> String {
    let kind = match material {
        Material::Board(_) => tr!("options-board"),
        Material::Stones(_) => tr!("collection-stones"),
    };
    tr!("control-value", name = kind, value = material_name(material))
}

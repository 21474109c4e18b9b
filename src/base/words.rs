//! The names of things, given the palette and the way that the board is turned.

use std::time::Duration;

use bevy::math::Vec2;
use hex_coach::Motif;
use hex_core::{Color, Layout, Move, Rules, Size};
use hex_engine::{Level, Verdict};
use hex_library::{First, NewGame, Opponent, Palette, Preset};
use hex_progress::{Activity, Challenge, ClassTask, Stop};
use hex_table::Clock;

use super::text::{message, message_part, tr};

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    joined(parts, &tr!("separator-sentences"))
}

/// Labels that each stand alone, in one line. Empty ones are left out.
pub fn facts(parts: impl IntoIterator<Item = String>) -> String {
    joined(parts, &tr!("separator-facts"))
}

pub fn size_name(size: Size) -> String {
    tr!("board-size", width = size.width(), height = size.height())
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn color_name(color: Color, palette: Palette) -> String {
    match (palette, color) {
        (Palette::BlueVermilion, Color::Black) | (Palette::RedBlue, Color::White) => tr!("color-blue"),
        (Palette::BlueVermilion, Color::White) => tr!("color-vermilion"),
        (Palette::RedBlue, Color::Black) => tr!("color-red"),
        (Palette::BlackWhite, Color::Black) => tr!("color-black"),
        (Palette::BlackWhite, Color::White) => tr!("color-white"),
    }
}

/// From the first edge of `color` to its second, on the screen.
pub fn way_across(color: Color, layout: &Layout) -> Vec2 {
    let axis =
        |col, row| (Vec2::from(layout.point(col, row)) - Vec2::from(layout.point(0.0, 0.0))).normalize();
    let (own, other) = if color == Color::Black {
        (axis(0.0, 1.0), axis(1.0, 0.0))
    } else {
        (axis(1.0, 0.0), axis(0.0, 1.0))
    };
    // The eye goes partly along the board's slant, and partly straight across the edges.
    (own + own.reject_from(other).normalize()).normalize()
}

/// Which edges `color` joins, as they lie on the screen.
pub fn direction(color: Color, layout: &Layout) -> String {
    match way_across(color, layout) {
        Vec2 { y, .. } if y.abs() > 0.9 => tr!("direction-vertical"),
        Vec2 { x, .. } if x.abs() > 0.9 => tr!("direction-horizontal"),
        Vec2 { x, y } if x * y > 0.0 => tr!("direction-falling"),
        _ => tr!("direction-rising"),
    }
}

pub fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::Classic => tr!("rules-classic"),
        Preset::Arena => tr!("rules-arena"),
    }
}

pub fn rules_name(rules: Rules, preset: Preset) -> String {
    match rules {
        _ if rules == preset.rules() => preset_name(preset),
        Rules { swap: None, pass: false, .. } => tr!("rules-no-swap"),
        _ => tr!("rules-custom"),
    }
}

/// All that the form for a new game has folded away.
pub fn terms_in_brief(options: &NewGame, names: [String; 2]) -> String {
    let terms = options.terms();
    let has_people = options.opponent != Opponent::Watch;
    let name = |seat: usize| names[seat].clone();
    let opener = match (options.first, options.opponent) {
        (First::Random, _) => tr!("terms-lot-opens"),
        (First::Me, Opponent::Ai) => tr!("terms-you-open"),
        (First::Opponent, Opponent::Ai) => tr!("terms-computer-opens"),
        (first, _) => tr!("terms-opens", player = name(usize::from(first == First::Opponent))),
    };
    let clock = terms.clock.map(clock_name);
    let helped = if options.opponent == Opponent::Human && !terms.strict { options.helped } else { None };
    let parts = [
        Some(rules_name(options.rules, options.preset)),
        has_people.then_some(opener),
        clock.or(Some(tr!("terms-no-clock"))),
        (terms.best_of > 1).then(|| tr!("seat-best-of", games = terms.best_of)),
        (terms.handicap > 0).then(|| tr!("home-handicap", stones = terms.handicap)),
        (options.training && has_people).then(|| tr!("moves-training")),
        (terms.strict && has_people).then(|| tr!("moves-strict")),
        helped.map(|seat| tr!("terms-helped", player = name(seat as usize))),
    ];
    facts(parts.into_iter().flatten())
}

pub fn clock_name(clock: Clock) -> String {
    match clock {
        Clock::Live { minutes, increment } => tr!("home-clock", minutes = minutes, increment = increment),
        Clock::PerMove { days_per_move } => tr!("clock-days-per-move", days = days_per_move),
        Clock::Days { days, increment } => tr!("clock-days", days = days, increment = increment),
    }
}

pub fn rival_name(level: Level) -> String {
    message(&format!("rival-{level}"), &[])
}

/// The line about a rival's play, or one of its remarks.
pub fn rival_words(level: Level, part: &str) -> String {
    message_part(&format!("rival-{level}"), Some(part), &[]).unwrap_or_default()
}

pub fn lesson_title(id: &str) -> String {
    message(&format!("lesson-{id}"), &[])
}

pub fn motif_name(motif: Motif) -> String {
    match motif {
        Motif::Intrusion => tr!("motif-intrusion"),
        Motif::Connection => tr!("motif-connection"),
        Motif::Defence => tr!("motif-defence"),
        Motif::Link => tr!("motif-link"),
        Motif::Cut => tr!("motif-cut"),
        Motif::Finish => tr!("motif-finish"),
        Motif::Template => tr!("motif-template"),
        Motif::Ladder => tr!("motif-ladder"),
        Motif::Escape => tr!("motif-escape"),
        Motif::Fork => tr!("motif-fork"),
        Motif::Quiet => tr!("motif-quiet"),
    }
}

pub fn stop_title(stop: &Stop) -> String {
    match stop.activity {
        Activity::Lesson => lesson_title(&stop.id),
        Activity::Puzzles(motif, _) => tr!("stop-puzzles", theme = motif_name(motif)),
        Activity::Game(game) => {
            let size = tr!("board-size", width = game.side, height = game.side);
            tr!("stop-game", rival = rival_name(game.level), size = size)
        }
    }
}

pub fn chapter_name(chapter: usize) -> String {
    facts([chapter.to_string(), message(&format!("chapter-{chapter}"), &[])])
}

pub fn challenge_name(challenge: &Challenge) -> String {
    message(&challenge.id, &[])
}

pub fn range_name([least, most]: [u8; 2]) -> String {
    if least == most { least.to_string() } else { format!("{least}–{most}") }
}

pub fn task_title(task: ClassTask) -> String {
    match task {
        ClassTask::Stop(stop) => stop_title(stop),
        ClassTask::Challenge(challenge) => challenge_name(challenge),
        ClassTask::Puzzles(filter) => {
            let theme = filter.motif.map_or_else(|| tr!("puzzles-any-theme"), motif_name);
            let sides = filter.sides.map(|range| tr!("task-sizes", range = range_name(range)));
            let levels = filter.levels.map(|range| tr!("task-levels", range = range_name(range)));
            facts([tr!("stop-puzzles", theme = theme)].into_iter().chain(sides).chain(levels))
        }
        ClassTask::DailyPuzzles => tr!("today-puzzles"),
        ClassTask::TimedRun => tr!("run-title"),
        ClassTask::Drills => tr!("drills-title"),
    }
}

/// A change, with its sign.
pub fn signed(change: i32) -> String {
    match change {
        ..0 => tr!("change-down", points = -change),
        0 => tr!("change-none"),
        _ => tr!("change-up", points = change),
    }
}

pub fn move_name(mv: Move) -> String {
    match mv {
        Move::Place(cell) => cell.to_string(),
        Move::Swap(_) => tr!("move-swap"),
        Move::Pass => tr!("move-pass"),
        Move::Resign | Move::Forfeit => tr!("move-resign"),
    }
}

pub fn percent(share: f32) -> String {
    tr!("chance-percent", number = (100.0 * share).round())
}

/// Short enough for a cell. Only a proof reads as certain.
pub fn short_chance(chance: f32, verdict: Option<Verdict>) -> String {
    match verdict {
        Some(Verdict::Win) => tr!("chance-win"),
        Some(Verdict::Loss) => tr!("chance-loss"),
        None => percent(chance.clamp(0.01, 0.99)),
    }
}

pub fn line_of_moves(moves: &[Move]) -> String {
    moves.iter().map(|&mv| move_name(mv)).collect::<Vec<_>>().join(" ")
}

/// With less than this left, a clock shows its seconds.
pub const CLOCK_IN_SECONDS: Duration = Duration::from_hours(2);

/// As a clock shows it: its two largest units, and tenths near the end.
pub fn clock_face(left: Duration) -> String {
    let seconds = left.as_secs();
    let hours = seconds / 3600;
    match (hours / 24, hours % 24) {
        _ if seconds < 10 => format!("0:0{seconds}.{}", left.subsec_millis() / 100),
        _ if left < CLOCK_IN_SECONDS => format!("{}:{:02}", seconds / 60, seconds % 60),
        (0, _) => tr!("clock-face-hours", h = hours, min = seconds / 60 % 60),
        (days, 0) => tr!("clock-face-whole-days", d = days),
        (days, hours) => tr!("clock-face-days", d = days, h = hours),
    }
}

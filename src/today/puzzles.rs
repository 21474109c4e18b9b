//! The day's two puzzles, and sharing how they went.

use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_core::CellSet;
use hex_online::ServerAddress;
use hex_progress::{Day, Difficulty, Merit, Profile, Series, puzzle_of_the_day};

use crate::base::day_words::{difficulty_name, puzzle_result};
use crate::base::navigation::{Go, ShareDay};
use crate::base::text::tr;
use crate::base::words::facts;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{columns, row, take_bottom};
use crate::kit::shell::Shell;
use crate::kit::style::{GAP, regular, strong, theme};
use crate::kit::thumbnail::diagram;
use crate::kit::widgets::{described_surface, icon, medal, text};
use crate::library::Library;
use crate::platform;

pub fn draw(ui: &mut Ui, shell: &mut Shell, day: &Day) {
    for (difficulty, tile) in Difficulty::BOTH.into_iter().zip(columns(row(ui, 156.0), 2, GAP)) {
        draw_tile(ui, shell, day, difficulty, tile);
    }
    let share = Button::new(tr!("today-share")).with_icon(icons::SHARE);
    let more = Button::new(tr!("today-more-puzzles")).with_icon(icons::PUZZLE);
    let share = share.enabled(day.has_solved_a_daily_puzzle());
    shell.offer_in(ui, vec![(share, ShareDay.into()), (more, Go::Puzzles.into())]);
}

fn draw_tile(ui: &Ui, shell: &mut Shell, day: &Day, difficulty: Difficulty, tile: Rect) {
    let theme = theme(ui);
    let puzzle = puzzle_of_the_day(day.date, difficulty);
    let result = day.result(difficulty);
    let name = difficulty_name(difficulty);
    let detail = puzzle_result(result);
    if described_surface(ui, tile, &name, &detail, theme.panel) {
        shell.act(Go::puzzle(puzzle, Series::Daily));
    }
    let mut picture = tile.shrink(10.0);
    let (upper, lower) = take_bottom(&mut picture, 36.0).split_top_bottom_at_fraction(0.55);
    diagram(ui, picture, &puzzle.position, CellSet::default());
    text(ui, upper, Align2::CENTER_CENTER, &name, strong(15.0), theme.text);
    text(ui, lower, Align2::CENTER_CENTER, &detail, regular(12.5), theme.muted);
    if result.is_solved {
        let badge = Align2::RIGHT_TOP.align_size_within_rect(vec2(44.0, 46.0), tile);
        medal(ui, badge.center(), 14.0, theme.gold, theme.gold);
        icon(ui, badge, icons::CHECK, theme.on_gold);
    }
}

pub fn share(mut shell: Shell, library: Res<Library>) {
    let profile = library.profile();
    let mut day = profile.day(**shell.today);
    // The puzzle may have been opened before midnight.
    if !day.has_solved_a_daily_puzzle() {
        day = profile.day(day.date.yesterday().unwrap_or(day.date));
    }
    if let Some(remark) = platform::share_text(
        shell.context(),
        summary(profile, &day, shell.settings.site_for_others()),
        tr!("today-copied"),
    ) {
        shell.notices.remark(remark);
    }
}

/// It names no cell and no theme, so it gives nothing away.
fn summary(profile: &Profile, day: &Day, site: Option<ServerAddress>) -> String {
    let mut lines = vec![facts([tr!("title"), tr!("today-puzzles"), day.date.to_string()])];
    for difficulty in Difficulty::BOTH {
        let result = day.result(difficulty);
        let square = if !result.is_solved {
            '⬜'
        } else if result.merit == Merit::default() {
            '🟩'
        } else {
            '🟨'
        };
        lines.push(format!("{square} {}", facts([difficulty_name(difficulty), puzzle_result(result)])));
    }
    lines.push(format!("🔥 {}", tr!("puzzles-streak", days = profile.streak.length(day.date))));
    lines.extend(site.map(|site| format!("{site}/")));
    lines.join("\n")
}

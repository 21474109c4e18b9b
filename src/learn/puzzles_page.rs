//! The ways into the puzzles.

use bevy::prelude::{Component, Single, With};
use bevy_egui::egui::Ui;
use hex_coach::{Motif, Puzzle, all_puzzles};
use hex_core::Position;
use hex_progress::{Difficulty, Profile, PuzzleFilter, PuzzleLog, Series, THEMES, puzzle_of_the_day};
use jiff::civil::Date;

use super::drills_page;
use crate::base::day_words::day_in_brief;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, motif_name};
use crate::coach::{CoachUi, choose_size_and_level};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, note, panel};
use crate::kit::icons;
use crate::kit::layout::{columns, row};
use crate::kit::medals::icon_medal;
use crate::kit::page::{list_row, page_frame};
use crate::kit::style::GAP;
use crate::kit::thumbnail::thumbnail;

#[derive(Component, Default)]
pub struct PuzzlesPage {
    /// For the list of themes, each of which adds its own.
    filter: PuzzleFilter,
}

enum Picture {
    Board(Box<Position>),
    Icon(&'static str),
}

struct PuzzleEntry {
    title: String,
    detail: String,
    picture: Picture,
    go: Go,
}

impl PuzzleEntry {
    fn to(title: String, detail: String, puzzle: &Puzzle, series: Series) -> Self {
        Self {
            title,
            detail,
            picture: Picture::Board(puzzle.position.into()),
            go: Go::puzzle(puzzle, series),
        }
    }
}

fn tally<'a>(log: &PuzzleLog, puzzles: impl Iterator<Item = &'a Puzzle>) -> String {
    let (solved, all) = puzzles
        .fold((0, 0_usize), |(solved, all), puzzle| (solved + usize::from(log.is_solved(puzzle)), all + 1));
    tr!("puzzles-tally", solved = solved, all = all)
}

/// The ways to practise that are not by theme.
fn special_entries(profile: &Profile, today: Date) -> Vec<PuzzleEntry> {
    let log = &profile.puzzles;
    let best = (profile.best_run > 0).then(|| tr!("run-best", score = profile.best_run));
    let entries = [
        Some(PuzzleEntry {
            title: tr!("today-puzzles"),
            detail: day_in_brief(profile, &profile.day(today)),
            picture: Picture::Board(puzzle_of_the_day(today, Difficulty::Easy).position.into()),
            go: Go::Today,
        }),
        Go::new_run().map(|go| PuzzleEntry {
            title: tr!("run-title"),
            detail: facts([tr!("run-offer")].into_iter().chain(best)),
            picture: Picture::Icon(icons::TIMER),
            go,
        }),
        Some(PuzzleEntry {
            title: tr!("drills-title"),
            detail: drills_page::summary(&profile.drills, today),
            picture: Picture::Icon(icons::SHIELD),
            go: Go::Drills,
        }),
        log.next_among(log.own.iter())
            .map(|own| PuzzleEntry::to(tr!("puzzles-own"), tally(log, log.own.iter()), own, Series::Own)),
    ];
    entries.into_iter().flatten().collect()
}

/// Any theme, and then each one that has a puzzle of the size and the level that are asked for.
fn theme_entries(log: &PuzzleLog, filter: PuzzleFilter) -> Vec<PuzzleEntry> {
    let entry = |motif: Option<Motif>| {
        let filter = PuzzleFilter { motif, ..filter };
        let title = motif.map_or_else(|| tr!("puzzles-any-theme"), motif_name);
        let detail = tally(log, all_puzzles().filter(|puzzle| filter.accepts(puzzle)));
        Some(PuzzleEntry::to(title, detail, log.next(filter)?, Series::Rated(filter)))
    };
    [None].into_iter().chain(THEMES.map(Some)).filter_map(entry).collect()
}

pub fn draw(mut page: Single<&mut PuzzlesPage, With<Active>>, mut coach_ui: CoachUi) {
    let ui = &mut coach_ui.screen("puzzles");
    let area = page_frame(ui, &mut coach_ui, [&tr!("puzzles-title"), &tr!("puzzles-subtitle")], false);
    let profile = coach_ui.profile();
    let log = &profile.puzzles;
    let special = special_entries(profile, **coach_ui.today);
    let abreast = if area.width() < 560.0 { 1 } else { 2 };
    panel(ui, area, "puzzles", |ui| {
        card(ui, "rating", |ui| {
            let headline = tr!("home-puzzles-detail", rating = log.rating);
            CardText::new(String::new(), headline, tr!("puzzles-rating-detail", solved = log.solved_count()))
                .show(ui);
            let next = log.next(PuzzleFilter::ANY).map(|next| {
                (
                    Button::new(tr!("puzzles-next")).main(),
                    Go::puzzle(next, Series::Rated(PuzzleFilter::ANY)).into(),
                )
            });
            coach_ui.offer_in(ui, next.into_iter().collect());
        });
        draw_entries(ui, &mut coach_ui, &special, abreast);
        ui.add_space(GAP);
        heading(ui, tr!("puzzles-choose"));
        card(ui, "filters", |ui| choose_size_and_level(ui, &mut page.filter));
        let themes = theme_entries(log, page.filter);
        if themes.is_empty() {
            note(ui, tr!("puzzles-none"));
        }
        draw_entries(ui, &mut coach_ui, &themes, abreast);
        if log.own.is_empty() {
            note(ui, tr!("puzzles-own-none"));
        }
    });
}

fn draw_entries(ui: &mut Ui, coach_ui: &mut CoachUi, entries: &[PuzzleEntry], abreast: usize) {
    for entries in entries.chunks(abreast) {
        for (PuzzleEntry { title, detail, picture, go }, rect) in
            entries.iter().zip(columns(row(ui, 68.0), abreast, GAP))
        {
            if list_row(ui, rect, title, title, detail, 104.0) {
                coach_ui.act(go.clone());
            }
            let place = rect.with_max_x(rect.left() + 104.0).shrink(GAP);
            match picture {
                Picture::Board(position) => thumbnail(ui, place, position),
                Picture::Icon(glyph) => icon_medal(ui, place, glyph),
            }
        }
    }
}

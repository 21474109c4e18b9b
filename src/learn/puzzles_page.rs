//! The ways into the puzzles.

use bevy::prelude::{Component, Single, With};
use hex_coach::{Motif, Puzzle, puzzles};
use hex_core::Position;
use hex_progress::{Difficulty, Series, puzzle_of_the_day};

use crate::base::day_words::day_in_brief;
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, motif_name};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, note, panel};
use crate::kit::icons;
use crate::kit::layout::{columns, row};
use crate::kit::medals::icon_medal;
use crate::kit::page::{list_row, page_frame};
use crate::kit::style::GAP;
use crate::kit::thumbnail::thumbnail;

#[derive(Component)]
pub struct PuzzlesPage;

/// In the order in which they are taught.
const THEMES: [Motif; 9] = [
    Motif::Finish,
    Motif::Intrusion,
    Motif::Cut,
    Motif::Connection,
    Motif::Template,
    Motif::Link,
    Motif::Ladder,
    Motif::Defence,
    Motif::Quiet,
];

struct PuzzleEntry {
    title: String,
    detail: String,
    board: Option<Position>,
    go: Go,
}

impl PuzzleEntry {
    fn to(title: String, detail: String, puzzle: &Puzzle, series: Series) -> Self {
        Self { title, detail, board: Some(puzzle.position), go: Go::puzzle(puzzle, series) }
    }
}

pub fn draw(_: Single<&PuzzlesPage, With<Active>>, mut coach_ui: CoachUi) {
    let ui = &mut coach_ui.screen("puzzles");
    let area = page_frame(ui, &mut coach_ui, [&tr!("puzzles-title"), &tr!("puzzles-subtitle")], false);
    let log = coach_ui.profile().puzzles.clone();
    let tally = |puzzles: &mut dyn Iterator<Item = &Puzzle>| {
        let (solved, all) = puzzles.fold((0, 0_usize), |(solved, all), puzzle| {
            (solved + usize::from(log.is_solved(puzzle)), all + 1)
        });
        tr!("puzzles-tally", solved = solved, all = all)
    };
    let day = coach_ui.profile().day(**coach_ui.today);
    let best =
        (coach_ui.profile().best_run > 0).then(|| tr!("run-best", score = coach_ui.profile().best_run));
    let special = [
        Some(PuzzleEntry {
            title: tr!("today-puzzles"),
            detail: day_in_brief(coach_ui.profile(), &day),
            board: Some(puzzle_of_the_day(day.date, Difficulty::Easy).position),
            go: Go::Today,
        }),
        Go::new_run().map(|go| PuzzleEntry {
            title: tr!("run-title"),
            detail: facts([tr!("run-offer")].into_iter().chain(best)),
            board: None,
            go,
        }),
        log.next_among(log.own.iter())
            .map(|own| PuzzleEntry::to(tr!("puzzles-own"), tally(&mut log.own.iter()), own, Series::Own)),
    ];
    let themes = THEMES.map(|motif| {
        let detail = tally(&mut puzzles().iter().filter(|puzzle| puzzle.motif == motif));
        Some(PuzzleEntry::to(motif_name(motif), detail, log.next(Some(motif))?, Series::Rated(Some(motif))))
    });
    let groups = [(String::new(), Vec::from(special)), (tr!("puzzles-themes"), themes.into())];

    let abreast = if area.width() < 560.0 { 1 } else { 2 };
    panel(ui, area, "puzzles", |ui| {
        card(ui, "rating", |ui| {
            let headline = tr!("home-puzzles-detail", rating = log.rating);
            CardText::new(String::new(), headline, tr!("puzzles-rating-detail", solved = log.solved_count()))
                .show(ui);
            let next = log.next(None).map(|next| {
                (Button::new(tr!("puzzles-next")).main(), Go::puzzle(next, Series::Rated(None)).into())
            });
            coach_ui.offer_in(ui, next.into_iter().collect());
        });
        for (title, entries) in groups {
            if !title.is_empty() {
                ui.add_space(GAP);
                heading(ui, title);
            }
            for entries in Vec::from_iter(entries.into_iter().flatten()).chunks(abreast) {
                for (PuzzleEntry { title, detail, board, go }, rect) in
                    entries.iter().zip(columns(row(ui, 68.0), abreast, GAP))
                {
                    if list_row(ui, rect, title, title, detail, 104.0) {
                        coach_ui.act(go.clone());
                    }
                    let place = rect.with_max_x(rect.left() + 104.0).shrink(GAP);
                    match board {
                        Some(position) => thumbnail(ui, place, position),
                        None => icon_medal(ui, place, icons::TIMER),
                    }
                }
            }
        }
        if log.own.is_empty() {
            note(ui, tr!("puzzles-own-none"));
        }
    });
}

//! The ways into the puzzles.

use bevy::prelude::{Component, Single, With};
use hex_coach::{Motif, Puzzle, puzzles};
use hex_progress::puzzle_of_the_day;

use crate::base::navigation::{Go, Series, Task};
use crate::base::text::tr;
use crate::base::today;
use crate::base::trail::Active;
use crate::coach::{Desk, motif_name};
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, note, panel};
use crate::kit::layout::{columns, row};
use crate::kit::page::{list_row, page_frame};
use crate::kit::style::GAP;
use crate::kit::thumbnail::thumbnail;

#[derive(Component)]
pub struct PuzzlesPage;

fn open(puzzle: &Puzzle, series: Series) -> Go {
    Task::Puzzle(puzzle.clone().into(), series).go()
}

pub fn draw(_: Single<&PuzzlesPage, With<Active>>, mut desk: Desk) {
    let ui = &mut desk.screen("puzzles");
    let area = page_frame(ui, &mut desk, [&tr!("puzzles-title"), &tr!("puzzles-subtitle")], false);
    let log = desk.progress.puzzles.clone();
    let tally = |puzzles: &mut dyn Iterator<Item = &Puzzle>| {
        let (solved, all) = puzzles.fold((0, 0_usize), |(solved, all), puzzle| {
            (solved + usize::from(log.is_solved(puzzle)), all + 1)
        });
        tr!("puzzles-tally", solved = solved, all = all)
    };
    let daily = puzzle_of_the_day(today());
    let daily_detail = if daily.is_some_and(|daily| log.is_solved(daily)) {
        tr!("puzzles-daily-solved")
    } else {
        today().to_string()
    };
    let special = [
        (tr!("puzzles-daily"), daily_detail, daily, Series::Daily),
        (tr!("puzzles-own"), tally(&mut log.own.iter()), log.next_among(log.own.iter()), Series::Own),
    ];
    let themes = Motif::ALL.iter().map(|&motif| {
        let detail = tally(&mut puzzles().iter().filter(|puzzle| puzzle.motif == motif));
        (motif_name(motif), detail, log.next(Some(motif)), Series::Rated(Some(motif)))
    });
    let groups = [(String::new(), special.into()), (tr!("puzzles-themes"), themes.collect::<Vec<_>>())];

    let abreast = if area.width() < 560.0 { 1 } else { 2 };
    panel(ui, area, "puzzles", |ui| {
        card(ui, "rating", |ui| {
            let headline = tr!("home-puzzles-detail", rating = log.rating);
            CardText::new(String::new(), headline, tr!("puzzles-rating-detail", solved = log.solved_count()))
                .show(ui);
            let next = log.next(None).map(|next| {
                (Button::new(tr!("puzzles-next")).main(), open(next, Series::Rated(None)).into())
            });
            desk.offer_in(ui, next.into_iter().collect());
        });
        for (title, entries) in groups {
            if !title.is_empty() {
                ui.add_space(GAP);
                heading(ui, title);
            }
            let entries: Vec<_> = entries
                .into_iter()
                .filter_map(|(title, detail, puzzle, series)| Some((title, detail, puzzle?, series)))
                .collect();
            for entries in entries.chunks(abreast) {
                for ((title, detail, puzzle, series), rect) in
                    entries.iter().zip(columns(row(ui, 68.0), abreast, GAP))
                {
                    if list_row(ui, rect, title, [title, detail], [104.0, GAP]) {
                        desk.act(open(puzzle, *series));
                    }
                    thumbnail(ui, rect.with_max_x(rect.left() + 104.0).shrink(GAP), &puzzle.position);
                }
            }
        }
        if log.own.is_empty() {
            note(ui, tr!("puzzles-own-none"));
        }
    });
}

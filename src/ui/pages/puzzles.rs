//! The ways into the puzzles.

use bevy_egui::egui::{Rect, Ui};
use hex_coach::{Motif, Puzzle, puzzles};

use super::{list_row, thumbnail};
use crate::exercise::{Exercise, Series};
use crate::storage::{puzzle_of_the_day, today};
use crate::ui::Game;
use crate::ui::cards::{Message, card, heading, note, panel};
use crate::ui::layout::{columns, row};
use crate::ui::style::GAP;
use crate::ui::widgets::Button;
use crate::words::{motif_name, tr};

pub fn draw(ui: &mut Ui, game: &mut Game, area: Rect) {
    let log = game.progress.puzzles.clone();
    let tally = |puzzles: &mut dyn Iterator<Item = &Puzzle>| {
        let (solved, all) = puzzles
            .fold((0, 0), |(solved, all), puzzle| (solved + usize::from(log.is_solved(puzzle)), all + 1));
        tr!("puzzles.tally", solved = solved, all = all)
    };
    let daily = puzzle_of_the_day(today());
    let daily_detail = if daily.is_some_and(|daily| log.is_solved(daily)) {
        tr!("puzzles.daily-solved")
    } else {
        today().to_string()
    };
    let special = [
        (tr!("puzzles.daily"), daily_detail, daily, Series::Daily),
        (tr!("puzzles.own"), tally(&mut log.own.iter()), log.next_among(log.own.iter()), Series::Own),
    ];
    let themes = Motif::ALL.iter().map(|&motif| {
        let detail = tally(&mut puzzles().iter().filter(|puzzle| puzzle.motif == motif));
        (motif_name(motif), detail, log.next(Some(motif)), Series::Rated(Some(motif)))
    });
    let groups = [(String::new(), special.into()), (tr!("puzzles.themes"), themes.collect::<Vec<_>>())];

    let abreast = if area.width() < 560.0 { 1 } else { 2 };
    panel(ui, area, "puzzles", |ui| {
        card(ui, "rating", |ui| {
            let headline = tr!("home.puzzles-detail", rating = log.rating);
            Message::new(String::new(), headline, tr!("puzzles.rating-detail", solved = log.solved_count()))
                .show(ui);
            let next = log.next(None).map(|next| {
                (Button::new(tr!("puzzles.next")).main(), Exercise::puzzle(next, Series::Rated(None)).into())
            });
            game.offer_in(ui, next.into_iter().collect());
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
                    if list_row(ui, rect, title, [title, detail], [104.0, GAP]).clicked() {
                        game.act(Exercise::puzzle(puzzle, *series));
                    }
                    thumbnail::draw(ui, rect.with_max_x(rect.left() + 104.0).shrink(GAP), &puzzle.position);
                }
            }
        }
        if log.own.is_empty() {
            note(ui, tr!("puzzles.own-none"));
        }
    });
}

//! The player's results against the computer, by level and size.

use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui::{Align2, Ui};
use hex_engine::Level;
use hex_library::{IndexEntry, Progress};

use crate::base::text::tr;
use crate::base::words::rival_name;
use crate::kit::cards::{card, heading, note};
use crate::kit::layout::{columns, row, take_left};
use crate::kit::style::{regular, strong, theme};
use crate::kit::widgets::text;

/// Wins and losses, by the rival's level and the board's side.
type Tally = BTreeMap<(Level, usize), [usize; 2]>;

/// Each game counts once. A counted result outlasts its game, so only a filter leaves one out, and a game
/// that was imported without its result is taken as its record has it.
pub fn tally<'a>(
    found: impl Iterator<Item = &'a IndexEntry>,
    is_filtered: bool,
    progress: &Progress,
) -> Tally {
    let mut games = BTreeMap::new();
    for entry in found.filter(|entry| progress.is_active(entry.info.owner)) {
        if let Some((level, won)) = entry.counted {
            games.insert(entry.info.id.original(), (level, entry.position.size(), won));
        }
    }
    for (game, result) in progress.active().results() {
        if !is_filtered || games.contains_key(game) {
            games.insert(game, (result.against.level, result.size, result.won));
        }
    }
    let mut tally = Tally::new();
    for (level, size, won) in games.into_values() {
        tally.entry((level, size.width())).or_default()[usize::from(!won)] += 1;
    }
    tally
}

pub fn draw(ui: &mut Ui, tally: &Tally) {
    let theme = theme(ui);
    let sides = Vec::from_iter(tally.keys().map(|(_, side)| *side).collect::<BTreeSet<_>>());
    let levels: BTreeSet<_> = tally.keys().map(|(level, _)| *level).collect();
    card(ui, "results", |ui| {
        heading(ui, tr!("results-heading"));
        let fitting = ((ui.available_width() - 88.0) / 72.0).max(1.0) as usize;
        for sides in sides.chunks(fitting) {
            let head: (String, Vec<String>) = (
                String::new(),
                sides.iter().map(|side| tr!("board-size", width = side, height = side)).collect(),
            );
            let score = |level, side| {
                tally
                    .get(&(level, side))
                    .map_or("·".into(), |[won, lost]| tr!("seat-score", one = won, two = lost))
            };
            let rows = levels
                .iter()
                .map(|&level| (rival_name(level), sides.iter().map(|&side| score(level, side)).collect()));
            for (label, cells) in [head].into_iter().chain(rows) {
                let mut rect = row(ui, 24.0);
                text(ui, take_left(&mut rect, 80.0), Align2::LEFT_CENTER, &label, regular(14.0), theme.muted);
                let (font, ink) =
                    if label.is_empty() { (regular(14.0), theme.muted) } else { (strong(15.0), theme.text) };
                for (cell, rect) in cells.iter().zip(columns(rect, fitting, 0.0)) {
                    text(ui, rect, Align2::CENTER_CENTER, cell, font.clone(), ink);
                }
            }
        }
        note(ui, if tally.is_empty() { tr!("results-none") } else { tr!("results-key") });
    });
}

//! Choosing puzzles by their size and their level.

use bevy_egui::egui::Ui;
use hex_progress::PuzzleFilter;

use crate::base::text::tr;
use crate::base::words::range_name;
use crate::kit::controls::choice;

/// The ranges that the filters offer, each by its least and its greatest.
const SIDES: [[u8; 2]; 5] = [[5, 6], [7, 8], [9, 10], [11, 11], [13, 13]];
const LEVELS: [[u8; 2]; 5] = [[1, 3], [4, 5], [6, 7], [8, 8], [9, 10]];

pub fn choose_size_and_level(ui: &mut Ui, filter: &mut PuzzleFilter) {
    choose_range(ui, &tr!("puzzles-size"), &mut filter.sides, SIDES);
    choose_range(ui, &tr!("puzzles-level"), &mut filter.levels, LEVELS);
}

fn choose_range(ui: &mut Ui, caption: &str, chosen: &mut Option<[u8; 2]>, ranges: [[u8; 2]; 5]) {
    let mut options = vec![(None, tr!("puzzles-any"))];
    options.extend(ranges.map(|range| (Some(range), range_name(range))));
    choice(ui, caption, chosen, &options);
}

//! Times each step of a frame. A step's time bounds that of every system in it.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Write;
use std::hint::black_box;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::step::Step;
use crate::board::{Frame, StoneShapes, TableShapes, triangles_of};
use crate::kit::Layer;

/// Older laps are dropped, so that a long test measures the memory of the game alone.
const FRAMES_KEPT: usize = 4096;

#[derive(Resource)]
pub struct Stopwatch {
    last: Instant,
    laps: BTreeMap<String, VecDeque<Duration>>,
}

impl Stopwatch {
    pub fn report(&mut self) -> String {
        let mut text = format!("{:<10}{:>8}{:>10}{:>10}{:>10}\n", "step", "frames", "median", "99%", "most");
        for (step, mut laps) in std::mem::take(&mut self.laps) {
            laps.make_contiguous().sort();
            write!(text, "{step:<10}{:>8}", laps.len()).ok();
            for percent in [50, 99, 100] {
                write!(text, "{:>7.2} ms", laps[(laps.len() - 1) * percent / 100].as_secs_f64() * 1e3).ok();
            }
            text.push('\n');
        }
        text
    }
}

fn start(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.last = Instant::now();
}

fn lap(name: String) -> impl FnMut(ResMut<Stopwatch>) {
    move |mut stopwatch| {
        let time = stopwatch.last.elapsed();
        let laps = stopwatch.laps.entry(name.clone()).or_default();
        laps.truncate(FRAMES_KEPT - 1);
        laps.push_front(time);
        stopwatch.last = Instant::now();
    }
}

/// The work that the window does before it hands the board to the graphics card.
fn build_meshes(table: Res<TableShapes>, stones: Res<StoneShapes>, frame: Res<Frame>) {
    if table.is_changed() {
        black_box(triangles_of(&table, &frame, Vec2::ONE));
    }
    black_box(triangles_of(&stones, &frame, Vec2::ONE));
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Stopwatch { last: Instant::now(), laps: BTreeMap::new() })
        .add_systems(Update, start.before(Step::Pick))
        .add_systems(
            Update,
            (lap("Paint".into()), build_meshes, lap("Meshes".into())).chain().after(Step::Paint),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                start.after(Layer::Keys).before(Layer::BoardText),
                lap("BoardText".into()).after(Layer::BoardText).before(Layer::Screens),
                lap("Screens".into()).after(Layer::End),
            ),
        );
    for [step, next] in Step::ALL.array_windows().copied() {
        app.add_systems(Update, lap(format!("{step:?}")).after(step).before(next));
    }
}

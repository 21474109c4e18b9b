//! An entity for each cell, kept equal to the view's position.

use bevy::prelude::*;
use hex_core::{Cell, CellSet, Color, Position};

use super::animation::{Lifting, SETTLED};
use super::{BoardView, Ghost, Motion};

#[derive(Component)]
#[require(Ghost)]
pub struct BoardCell(pub Cell);

#[derive(Component, Clone, Copy)]
pub struct Stone {
    pub color: Color,
    /// Seconds since it was put down.
    pub age: f32,
    /// Where it set out from, if a swap of pieces brought it here.
    pub flown_from: Option<Cell>,
}

/// A new subject gets new cells, which ripple in with their stones already on them.
pub(super) fn lay_out(
    mut commands: Commands,
    view: Res<BoardView>,
    cells: Query<Entity, With<BoardCell>>,
    mut laid_out: Local<Option<Entity>>,
    mut motion: ResMut<Motion>,
) {
    if std::mem::replace(&mut *laid_out, view.subject) == view.subject {
        return;
    }
    cells.iter().for_each(|cell| commands.entity(cell).despawn());
    for cell in view.position.size().cells().iter().filter(|_| view.subject.is_some()) {
        let mut entity = commands.spawn(BoardCell(cell));
        if let Some(color) = view.position.stone_at(cell) {
            entity.insert(Stone { color, age: SETTLED, flown_from: None });
        }
    }
    *motion = Motion::default();
}

/// The stone that a swap of pieces, or the undoing of one, has moved to make `position`.
fn swapped_from(before: &[(Cell, Color)], position: &Position) -> Option<Cell> {
    let [(cell, color)] = *before else { return None };
    (position.swappable_stone(color) == Some(cell.transposed())).then_some(cell)
}

/// The stones that are joined to the one on `cell`, the nearest first, as far as a ripple runs.
fn rings_around(cell: Cell, allies: CellSet) -> Vec<CellSet> {
    const FURTHEST: usize = 12;
    let wider = |(reached, _): &(CellSet, CellSet)| {
        let ring = reached.grown(&allies) - *reached;
        (!ring.is_empty()).then_some((*reached | ring, ring))
    };
    std::iter::successors(wider(&(cell.into(), CellSet::EMPTY)), wider)
        .map(|(_, ring)| ring)
        .take(FURTHEST)
        .collect()
}

pub(super) fn follow_view(
    mut commands: Commands,
    view: Res<BoardView>,
    cells: Query<(Entity, &BoardCell, Option<&Stone>)>,
    mut motion: ResMut<Motion>,
) {
    if !view.is_changed() {
        return;
    }
    let before: Vec<_> = cells.iter().filter_map(|(_, cell, stone)| Some((cell.0, stone?.color))).collect();
    let flown_from = swapped_from(&before, &view.position);
    for (entity, cell, shown) in &cells {
        let wanted = view.position.stone_at(cell.0);
        if shown.map(|stone| stone.color) == wanted {
            continue;
        }
        let mut entity = commands.entity(entity);
        entity.remove::<Stone>();
        if let Some(stone) = shown.filter(|_| flown_from.is_none()) {
            entity.insert(Lifting { color: stone.color, age: 0.0 });
        }
        if let Some(color) = wanted {
            entity.insert(Stone { color, age: 0.0, flown_from });
        }
        let is_one_move = before.len() + 1 == view.position.occupied().len();
        let joined =
            wanted.filter(|_| is_one_move).map(|color| rings_around(cell.0, view.position.stones(color)));
        (motion.light, motion.echo) = (0.0, joined.unwrap_or_default());
    }
}

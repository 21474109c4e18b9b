//! An entity for each cell, kept equal to the view's position.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hex_core::{Cell, Color, Position};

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

impl Stone {
    pub const fn dropping(color: Color) -> Self {
        Self { color, age: 0.0, flown_from: None }
    }

    pub const fn flying(color: Color, from: Cell) -> Self {
        Self { color, age: 0.0, flown_from: Some(from) }
    }
}

/// On a cell of the winning chain, with its place from the first edge.
#[derive(Component)]
pub struct WinningStone(pub usize);

#[derive(SystemParam)]
pub struct WinningChain<'w, 's> {
    stones: Query<'w, 's, (&'static BoardCell, &'static WinningStone)>,
}

impl WinningChain<'_, '_> {
    /// From edge to edge. Empty while nobody has won.
    pub fn cells(&self) -> Vec<Cell> {
        self.stones.iter().sort_by_key::<&WinningStone, _>(|stone| stone.0).map(|(cell, _)| cell.0).collect()
    }

    pub fn length(&self) -> usize {
        self.stones.count()
    }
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
    for cell in &cells {
        commands.entity(cell).despawn();
    }
    *motion = Motion::default();
    if view.subject.is_none() {
        return;
    }
    for cell in view.position.size().cells().iter() {
        let mut entity = commands.spawn(BoardCell(cell));
        if let Some(color) = view.position.stone_at(cell) {
            entity.insert(Stone { color, age: SETTLED, flown_from: None });
        }
    }
}

/// The stone that a step over a swap of pieces, in either direction, has moved to make `position`.
fn swapped_from(before: &[(Cell, Color)], position: &Position) -> Option<Cell> {
    let [(cell, color)] = *before else { return None };
    (position.swappable_stone(color) == Some(cell.transposed())).then_some(cell)
}

/// Lifts and drops the stones by which the cells still differ from the view.
pub(super) fn catch_up(
    mut commands: Commands,
    view: Res<BoardView>,
    cells: Query<(Entity, &BoardCell, Option<&Stone>)>,
) {
    let before: Vec<_> = cells.iter().filter_map(|(_, cell, stone)| Some((cell.0, stone?.color))).collect();
    let flown_from = swapped_from(&before, &view.position);
    for (entity, cell, shown) in &cells {
        let wanted = view.position.stone_at(cell.0);
        if shown.map(|stone| stone.color) == wanted {
            continue;
        }
        let mut entity = commands.entity(entity);
        entity.remove::<Stone>();
        if let Some(stone) = shown
            && flown_from.is_none()
        {
            entity.insert(Lifting { color: stone.color, age: 0.0 });
        }
        if let Some(color) = wanted {
            entity.insert(Stone { color, age: 0.0, flown_from });
        }
    }
}

//! What a move does to the cell entities. The rules have allowed it by now.

use bevy::prelude::*;
use hex_core::{Cell, Move, Position, Setup, Swap};

use super::Happened;
use crate::board::{BoardCell, BoardView, Stone, WinningStone};

/// Drops each new stone on its cell.
pub(super) fn place_stone(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    view: Res<BoardView>,
    empty_cells: Query<(Entity, &BoardCell), Without<Stone>>,
) {
    for event in happened.read() {
        if let Happened::Played(Move::Place(played)) = *event
            && let Some(color) = view.position.stone_at(played)
            && let Some((entity, _)) = empty_cells.iter().find(|(_, cell)| cell.0 == played)
        {
            commands.entity(entity).insert(Stone::dropping(color));
        }
    }
}

/// A swap of pieces flies the first stone to its mirror cell, in the other colour. After a swap of sides
/// it stays, and its new owner puts it down again.
pub(super) fn swap(
    mut commands: Commands,
    mut happened: MessageReader<Happened>,
    stones: Query<(Entity, &BoardCell, &Stone)>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for event in happened.read() {
        let Happened::Played(Move::Swap(kind)) = *event else { continue };
        let Ok((old_entity, &BoardCell(from), stone)) = stones.single() else { continue };
        let (to, new_stone) = match kind {
            Swap::Sides => (from, Stone::dropping(stone.color)),
            Swap::Pieces => (from.transposed(), Stone::flying(stone.color.opponent(), from)),
        };
        if let Some((new_entity, _)) = cells.iter().find(|(_, cell)| cell.0 == to) {
            commands.entity(old_entity).remove::<Stone>();
            commands.entity(new_entity).insert(new_stone);
        }
    }
}

/// Whenever the stones have changed, marks those that join a player's two edges, or else a conceded chain.
pub(super) fn check_win(
    mut commands: Commands,
    added: Query<(), Added<Stone>>,
    mut removed: RemovedComponents<Stone>,
    cells: Query<(Entity, &BoardCell, Option<&Stone>, Has<WinningStone>)>,
    view: Res<BoardView>,
    mut conceded: Local<Vec<Cell>>,
) {
    if removed.read().count() == 0 && added.is_empty() && *conceded == view.conceded {
        return;
    }
    conceded.clone_from(&view.conceded);
    let mut stones = Setup::default();
    for (_, cell, stone, _) in &cells {
        if let Some(stone) = stone {
            stones.stones[stone.color].insert(cell.0);
        }
    }
    let mut position = Position::new(view.position.size());
    let chain = position.set_up(&stones).ok().and_then(|()| position.winning_chain());
    let chain = chain.unwrap_or_else(|| conceded.clone());
    for (entity, cell, _, was_winning) in &cells {
        if let Some(place) = chain.iter().position(|&link| link == cell.0) {
            commands.entity(entity).insert(WinningStone(place));
        } else if was_winning {
            commands.entity(entity).remove::<WinningStone>();
        }
    }
}

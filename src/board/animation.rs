//! The ages of things that move. Painting turns an age into a picture.

use bevy::prelude::*;
use hex_core::{Cell, CellSet, Color};

use super::picking::Pointer;
use super::{BoardCell, BoardView, Keys, Stone, WinningChain, WinningStone, timing};
use crate::base::pace::Pace;

/// The age at which a stone has certainly come to rest.
pub(super) const SETTLED: f32 = timing::SWAP + timing::LINK;
/// The first frame after a sleep seems long, and would make a motion jump.
const LONGEST_FRAME: f32 = 0.1;

/// Motion of the whole board, in seconds since it began.
#[derive(Resource, Default, PartialEq)]
pub struct Motion {
    pub ripple: f32,
    /// Since the last change of position; it drives the light on a winning chain.
    pub light: f32,
    /// The chain that the latest stone has joined, by its stones' distance from that one.
    pub echo: Vec<CellSet>,
    /// Since the view's line began.
    pub line: f32,
}

/// A stone of the view's line has been put down.
#[derive(Message)]
pub struct LineStone;

/// A stone on its way off the board.
#[derive(Component)]
pub(super) struct Lifting {
    pub color: Color,
    pub age: f32,
}

/// Asks a cell to shake, because a pick was refused.
#[derive(Message)]
pub struct Shake(pub Cell);

#[derive(Component)]
pub(super) struct Shaking(pub f32);

/// A half-clear stone that previews a move.
#[derive(Component, Default, PartialEq)]
pub struct Ghost {
    pub color: Option<Color>,
    pub strength: f32,
}

fn frame_time(time: &Time<Real>) -> f32 {
    time.delta_secs().min(LONGEST_FRAME)
}

pub(super) fn advance(
    mut commands: Commands,
    time: Res<Time<Real>>,
    chain: WinningChain,
    mut motion: ResMut<Motion>,
    mut cells: Query<(Entity, AnyOf<(&mut Stone, &mut Lifting, &mut Shaking)>)>,
    mut pace: ResMut<Pace>,
) {
    let step = frame_time(&time);
    // Ages something, and says whether it is still moving.
    let mut age = |age: &mut f32, limit: f32| {
        *age = (*age + step).min(limit);
        pace.animate();
        *age < limit
    };
    if motion.ripple < timing::RIPPLE {
        age(&mut motion.ripple, timing::RIPPLE);
    }
    let light_time = match (chain.length(), motion.echo.len()) {
        (0, 0) => 0.0,
        (0, rings) => timing::DROP + timing::ECHO_STEP * rings as f32 + timing::ECHO,
        (stones, _) => timing::LIGHT_DELAY + timing::light_run(stones) + timing::FLARE,
    };
    if motion.light < light_time {
        age(&mut motion.light, light_time);
    }
    for (entity, (stone, lifting, shaking)) in &mut cells {
        if let Some(mut stone) = stone.filter(|stone| stone.age < SETTLED) {
            age(&mut stone.age, SETTLED);
        }
        if lifting.is_some_and(|mut lifting| !age(&mut lifting.age, timing::LIFT)) {
            commands.entity(entity).remove::<Lifting>();
        }
        if shaking.is_some_and(|mut shaking| !age(&mut shaking.0, timing::SHAKE)) {
            commands.entity(entity).remove::<Shaking>();
        }
    }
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

/// Restarts the light whenever the stones change or a chain wins. A single new stone also sends a ripple through its chain.
pub(super) fn start_echo(
    added: Query<(&BoardCell, &Stone), Added<Stone>>,
    mut removed: RemovedComponents<Stone>,
    won: Query<(), Added<WinningStone>>,
    view: Res<BoardView>,
    mut motion: ResMut<Motion>,
    mut pace: ResMut<Pace>,
) {
    let is_any_removed = removed.read().count() > 0;
    if !is_any_removed && added.is_empty() && won.is_empty() {
        return;
    }
    motion.light = 0.0;
    motion.echo = match added.single() {
        Ok((cell, stone)) if !is_any_removed => rings_around(cell.0, view.position.stones(stone.color)),
        _ => vec![],
    };
    pace.animate();
}

pub(super) fn play_line(
    view: Res<BoardView>,
    time: Res<Time<Real>>,
    mut shown: Local<Vec<(Cell, Color)>>,
    mut motion: ResMut<Motion>,
    mut pace: ResMut<Pace>,
    mut stones: MessageWriter<LineStone>,
) {
    if *shown != view.line {
        shown.clone_from(&view.line);
        motion.line = 0.0;
    }
    let before = motion.line;
    let end = timing::LINE_STEP * view.line.len() as f32;
    if before < end {
        // A slow device shows every stone, and takes no longer over it.
        motion.line = (before + time.delta_secs().min(timing::LINE_STEP / 2.0)).min(end);
        let [earlier, now] = [before, motion.line].map(|age| (age / timing::LINE_STEP).ceil());
        if now > earlier && motion.line < end {
            stones.write(LineStone);
        }
        pace.animate();
    }
}

pub(super) fn fade_ghosts(
    view: Res<BoardView>,
    pointer: Res<Pointer>,
    keys: Res<Keys>,
    time: Res<Time<Real>>,
    mut ghosts: Query<(&BoardCell, &mut Ghost, Has<Stone>)>,
    mut pace: ResMut<Pace>,
) {
    let step = frame_time(&time) / timing::HOVER;
    let previewed = [keys.aim().or(pointer.hovered), view.pending];
    for (cell, mut ghost, occupied) in &mut ghosts {
        // The swap's preview may lie on the stone itself, if that is on the long diagonal.
        let wanted = view.swap_target() == Some(cell.0) || !occupied && previewed.contains(&Some(cell.0));
        let next = match view.playable_color {
            Some(color) if wanted => Ghost { color: Some(color), strength: (ghost.strength + step).min(1.0) },
            _ if ghost.strength > step => Ghost { color: ghost.color, strength: ghost.strength - step },
            _ => Ghost::default(),
        };
        if ghost.set_if_neq(next) {
            pace.animate();
        }
    }
}

pub(super) fn start_shakes(
    mut commands: Commands,
    mut shakes: MessageReader<Shake>,
    cells: Query<(Entity, &BoardCell)>,
) {
    for Shake(shaken) in shakes.read() {
        for (entity, _) in cells.iter().filter(|(_, cell)| cell.0 == *shaken) {
            commands.entity(entity).insert(Shaking(0.0));
        }
    }
}

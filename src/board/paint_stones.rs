//! What lies on the board, from the bottom up.

use std::f32::consts::FRAC_PI_3;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, CellMap, CellSet, Color};
use hex_library::StoneStyle;

use super::animation::{Lifting, Shaking};
use super::paint_lights::{paint_echo, paint_landing};
use super::paint_marks::{paint_marks, paint_mirror, paint_refusal};
use super::paint_win::WinningLight;
use super::scene::{Pose, Scene};
use super::shapes::{RADIUS, Shapes};
use super::{BoardCell, Figure, Ghost, Stone, StoneShapes, timing};

/// Half clear to the eye, on a light board and on a dark one; blending is linear in light.
const GHOST_OPACITY: [f32; 2] = [0.8, 0.36];

pub(super) fn paint(
    scene: Scene,
    cells: Query<(&BoardCell, &Ghost, Option<&Stone>, Option<&Lifting>, Option<&Shaking>)>,
    mut shapes: ResMut<StoneShapes>,
) {
    shapes.0.clear();
    paint_figures(&scene, &mut shapes, false);
    let chain: CellSet = scene.chain.cells().into_iter().collect();
    let mut poses = CellMap::filled(None);
    let mut loose = vec![];
    let light = WinningLight::of(&scene);
    if let Some(light) = &light {
        light.paint_halo(&scene, &mut shapes);
        loose.extend(light.promised_stones(&scene));
    }
    for (&BoardCell(cell), _, stone, lifting, shaking) in &cells {
        let jolt = shaking.map_or(Vec2::ZERO, |shaking| paint_refusal(&scene, &mut shapes, cell, shaking));
        let pose = stone.map(|stone| scene.pose(cell, stone, &chain));
        let pose = pose.map(|pose| light.as_ref().map_or(pose, |light| light.kindled(cell, pose)));
        poses[cell] = pose.map(|pose| Pose {
            center: pose.center + jolt,
            fused: pose.fused * f32::from(jolt == Vec2::ZERO),
            ..pose
        });
        loose.extend(lifting.map(|lifting| scene.lifted_pose(cell, lifting)));
        if let Some(stone) = stone {
            paint_landing(&scene, &mut shapes, cell, stone);
        }
    }
    paint_mirror(&scene, &mut shapes, cells.iter().filter_map(|(_, _, stone, ..)| stone));

    let standing =
        cells.iter().filter_map(|(cell, ..)| Some((poses[cell.0]?, bonds(&scene, cell.0, &poses))));
    let stones: Vec<_> = standing.chain(loose.into_iter().map(|pose| (pose, [0.0; 6]))).collect();
    for &(pose, _) in &stones {
        paint_shadow(&scene, &mut shapes, pose);
    }
    for &(pose, bonds) in &stones {
        paint_stone(&scene, &mut shapes, pose, bonds);
    }
    for pose in scene.line_poses() {
        paint_line_stone(&scene, &mut shapes, pose);
    }
    for (&BoardCell(cell), ghost, stone, ..) in &cells {
        paint_ghost(&scene, &mut shapes, cell, ghost, stone.is_some());
    }
    paint_echo(&scene, &mut shapes);
    paint_marks(&scene, &mut shapes, scene.view.last.and_then(|cell| poses[cell]));
    if let Some(light) = &light {
        light.paint(&scene, &mut shapes);
    }
    paint_figures(&scene, &mut shapes, true);
}

fn paint_figures(scene: &Scene, shapes: &mut Shapes, over_stones: bool) {
    if scene.motion.ripple < timing::RIPPLE {
        return;
    }
    let mut layer: Vec<_> =
        scene.view.figures.iter().filter(|figure| figure.is_over_stones() == over_stones).collect();
    layer.sort_by_key(|figure| !matches!(figure, Figure::Tint(..)));
    for figure in layer {
        figure.paint(shapes, &scene.view.position, &scene.frame, &scene.theme);
    }
}

/// How far a stone has fused with each neighbour. A winning chain lets go of the stones that it does not need.
fn bonds(scene: &Scene, cell: Cell, poses: &CellMap<Option<Pose>>) -> [f32; 6] {
    let mut bonds = [0.0; 6];
    let Some(own) = poses[cell] else { return bonds };
    let around = cell.neighbors(scene.view.position.size()).filter_map(|other| poses[other]);
    for ally in around.filter(|other| other.side == own.side) {
        let sixths = scene.frame.row_direction().angle_to(ally.center - own.center) / FRAC_PI_3;
        bonds[(sixths.round() + 6.0) as usize % 6] =
            own.fused.min(ally.fused) * (1.0 - (own.dimmed - ally.dimmed).abs());
    }
    bonds
}

fn paint_shadow(scene: &Scene, shapes: &mut Shapes, pose: Pose) {
    let length = 0.07 + 0.1 * scene.theme.board.gloss + 0.6 * pose.height.max(0.0);
    let center = pose.center + Vec2::new(0.55, 1.0) * length;
    let tint = pose.color.lerp_to_gamma(Color32::BLACK, 0.82);
    let strength = (0.45 + 0.3 * scene.theme.board.gloss) * pose.opacity * (1.0 - 0.6 * pose.dimmed);
    shapes.haze(center, RADIUS * pose.scale, 0.04 + length, tint).opacity(strength);
    if scene.theme.stone_style == StoneStyle::Glass {
        // The light that has passed through it.
        let spot = center + Vec2::new(0.24, 0.32) * pose.scale;
        let glow = pose.color.lerp_to_gamma(Color32::WHITE, 0.35);
        shapes.haze(spot, 0.32 * pose.scale, 0.16, glow).opacity(strength);
    }
}

fn paint_stone(scene: &Scene, shapes: &mut Shapes, pose: Pose, bonds: [f32; 6]) {
    let theme = &scene.theme;
    let Pose { side, center, scale, opacity, .. } = pose;
    let gloss = theme.board.gloss * (1.0 - 0.5 * pose.dimmed);
    shapes
        .stone(center, scene.frame.row_direction() * scale, bonds, theme.stone_style, gloss, pose.color)
        .opacity(opacity);
    if !theme.shapes {
        return;
    }
    let ink = theme.on_stones[side];
    let opacity = opacity * (1.0 - 0.5 * pose.dimmed);
    let slant = Vec2::new(0.14, -0.24) * scale;
    // A move number takes the middle, so there the colours differ by a ring.
    match (side, scene.view.numbers.is_some()) {
        (Color::Black, false) => {
            shapes.line(center - slant, center + slant, 0.085 * scale, ink).opacity(opacity)
        }
        (Color::White, false) => shapes.disc(center, 0.19 * scale, ink).opacity(opacity),
        (Color::White, true) => shapes.ring(center, 0.58 * scale, 0.07, ink).opacity(opacity),
        (Color::Black, true) => {}
    }
}

/// A move that might follow is a flat ring round its number, so that nobody takes it for a stone that was played.
fn paint_line_stone(
    scene: &Scene,
    shapes: &mut Shapes,
    Pose { side, center, scale, opacity, color, .. }: Pose,
) {
    let theme = &scene.theme;
    let radius = RADIUS * scale;
    shapes.disc(center, radius, color).opacity(opacity);
    if let Some(rim) = theme.rim {
        shapes.ring(center, radius - 0.06, 0.19, rim).opacity(opacity);
    }
    shapes.ring(center, radius - 0.06, 0.13, theme.stones[side]).opacity(opacity);
    if theme.shapes && side == Color::White {
        shapes.ring(center, radius - 0.23, 0.05, theme.stones[side]).opacity(opacity);
    }
}

fn paint_ghost(scene: &Scene, shapes: &mut Shapes, cell: Cell, ghost: &Ghost, is_occupied: bool) {
    let Some(side) = ghost.color else { return };
    if is_occupied && scene.view.swap_target() != Some(cell) {
        return;
    }
    // Over a stone the preview is a smaller, solid one, so that both colours show.
    let (radius, opacity) = if is_occupied {
        (0.55 * RADIUS, 1.0)
    } else {
        (RADIUS, GHOST_OPACITY[usize::from(scene.theme.board.is_dark)])
    };
    shapes.disc(scene.frame.center(cell), radius, scene.theme.stones[side]).opacity(opacity * ghost.strength);
}

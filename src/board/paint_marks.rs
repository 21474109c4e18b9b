//! The marks of play: the last move, the cell that is aimed at, a refusal, and the swap's mirror.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, Swap};

use super::animation::Shaking;
use super::paint_table::LINE;
use super::scene::{Pose, Scene};
use super::shapes::{APOTHEM, RADIUS, Shapes};
use super::timing::share;
use super::{Figure, Stone, timing};

fn outline(scene: &Scene, shapes: &mut Shapes, center: Vec2, color: Color32, opacity: f32) {
    let stroke = (2.0 / scene.frame.scale).max(0.075);
    shapes
        .hexagon(center, scene.frame.row_direction(), APOTHEM - LINE - stroke / 2.0, stroke, color)
        .opacity(opacity);
}

/// Outlines a refused cell, and returns how far it has shaken aside.
pub(super) fn paint_refusal(scene: &Scene, shapes: &mut Shapes, cell: Cell, shaking: &Shaking) -> Vec2 {
    let left = 1.0 - share(shaking.0, timing::SHAKE);
    let jolt = if scene.theme.reduced_motion {
        Vec2::ZERO
    } else {
        Vec2::X * 0.16 * left * (2.0 * TAU * left + 1.0).sin()
    };
    outline(scene, shapes, scene.frame.center(cell) + jolt, scene.theme.board.ink, left);
    jolt
}

/// The long diagonal, while a swap of pieces is previewed or under way.
pub(super) fn paint_mirror<'a>(
    scene: &Scene,
    shapes: &mut Shapes,
    mut stones: impl Iterator<Item = &'a Stone>,
) {
    let (radius, opacity) = match stones.find(|stone| stone.flown_from.is_some() && stone.age < timing::SWAP)
    {
        Some(stone) => (0.09, (PI * share(stone.age, timing::SWAP)).sin()),
        None if scene.view.swap_target().is_some() => (0.035, 0.9),
        None => return,
    };
    let point = |along: f32| Vec2::from(scene.frame.layout.point(along, along));
    for start in (0..6 * (scene.view.position.size().width() - 1)).map(|dash| dash as f32 / 6.0) {
        shapes
            .line(point(start + 0.05), point(start + 0.11), radius, scene.theme.board.accent)
            .opacity(opacity);
    }
}

pub(super) fn paint_marks(scene: &Scene, shapes: &mut Shapes, last: Option<Pose>) {
    let view = &scene.view;
    let theme = &scene.theme;
    if scene.chain.length() == 0
        && let Some(pose) = last
    {
        let is_marked =
            view.figures.iter().any(|figure| matches!(figure, Figure::Mark(at, _) if Some(*at) == view.last));
        let may_be_taken = matches!(view.swap, Some((Swap::Sides, _)));
        if theme.shapes || view.numbers.is_some() || is_marked || may_be_taken {
            let color = if may_be_taken { theme.board.accent } else { theme.board.ink };
            let stroke = (1.6 / scene.frame.scale).max(0.07);
            shapes.ring(pose.center, (RADIUS + 0.08) * pose.scale, stroke, color).opacity(pose.opacity);
        } else {
            shapes.disc(pose.center, 0.17 * pose.scale, theme.on_stones[pose.side]).opacity(pose.opacity);
        }
    }
    for cell in [view.pending, view.swap_target()].into_iter().flatten() {
        outline(scene, shapes, scene.frame.center(cell), theme.board.accent, 1.0);
    }
    let aim =
        scene.keys.aim().filter(|&cell| view.position.size().contains(cell) && view.pending != Some(cell));
    if let Some(cell) = aim {
        outline(scene, shapes, scene.frame.center(cell), theme.board.ink, 1.0);
    }
}

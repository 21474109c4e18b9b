//! Light effects for a stone that lands, and for a win.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, Color};

use super::scene::Scene;
use super::shapes::{RADIUS, Shapes};
use super::timing::share;
use super::{Stone, timing};

/// Rises from 0 to 1, and falls again.
fn pulse(age: f32, duration: f32) -> f32 {
    if (0.0..duration).contains(&age) { (PI * age / duration).sin().powi(2) } else { 0.0 }
}

/// A ring that runs out from under a stone.
pub(super) fn paint_landing(scene: &Scene, shapes: &mut Shapes, cell: Cell, stone: &Stone) {
    let spread = share(stone.age - 0.6 * timing::DROP, 0.3);
    if spread > 0.0 && spread < 1.0 && stone.flown_from.is_none() && !scene.theme.reduced_motion {
        let radius = RADIUS + 0.6 * EaseFunction::QuadraticOut.sample_clamped(spread);
        shapes
            .ring(scene.frame.center(cell), radius, 0.09, scene.theme.board.ink)
            .opacity(0.4 * (1.0 - spread).powi(2));
    }
}

pub(super) fn paint_echo(scene: &Scene, shapes: &mut Shapes) {
    if scene.chain.length() > 0 {
        return;
    }
    let step = if scene.theme.reduced_motion { 0.0 } else { timing::ECHO_STEP };
    for (distance, ring) in (0_u8..).zip(&scene.motion.echo) {
        let glow = pulse(scene.motion.light - timing::DROP - step * f32::from(distance), timing::ECHO);
        if glow <= 0.0 {
            continue;
        }
        for cell in ring.iter() {
            let strength = 0.3 * glow * (1.0 - f32::from(distance) / 16.0);
            shapes.haze(scene.frame.center(cell), 0.48, 0.3, Color32::WHITE).opacity(strength);
        }
    }
}

/// Light runs along the winning chain from one edge to the other, and then both flare.
pub(super) fn paint_win(scene: &Scene, shapes: &mut Shapes) {
    let chain = scene.chain.cells();
    let theme = &scene.theme;
    let Some(side) = chain.first().and_then(|&cell| scene.view.position.stone_at(cell)) else { return };
    let outwards = if side == Color::Black { Vec2::new(0.33, -0.66) } else { Vec2::new(-0.66, 0.33) };
    let beyond = |cell: Cell, step: Vec2| {
        Vec2::from(scene.frame.layout.point(cell.col() as f32 + step.x, cell.row() as f32 + step.y))
    };
    let mut points = vec![beyond(chain[0], outwards)];
    points.extend(chain.iter().map(|&cell| scene.frame.center(cell)));
    points.push(beyond(chain[chain.len() - 1], -outwards));

    let age = scene.motion.light - timing::LIGHT_DELAY;
    let run_time = timing::light_run(chain.len());
    let (run, shown) =
        if theme.reduced_motion { (1.0, share(age, timing::FADE)) } else { (share(age, run_time), 1.0) };
    let color = theme.stones[side].lerp_to_gamma(theme.on_stones[side], 0.92 * shown);
    let reached = run * (points.len() - 1) as f32;
    let glow = theme.stones[side].lerp_to_gamma(Color32::WHITE, 0.65);
    for (index, pair) in
        points.windows(2).enumerate().filter(|&(index, _)| age > 0.0 && (index as f32) < reached)
    {
        let tip = pair[0].lerp(pair[1], (reached - index as f32).min(1.0));
        shapes.line(pair[0], tip, 0.085, color);
        if reached < index as f32 + 1.0 {
            shapes.haze(tip, 0.55, 0.55, glow).opacity(0.8);
            shapes.disc(tip, 0.2, color);
        }
    }

    // The flare spreads from where the chain meets each edge.
    for point in scene.frame.layout.edges(side).into_iter().flatten().map(Vec2::from) {
        let distance = point.distance(points[0]).min(point.distance(points[points.len() - 1]));
        let delay =
            if theme.reduced_motion { 0.0 } else { run_time + (0.02 * distance).min(0.3 * timing::FLARE) };
        let flare = pulse(age - delay, 0.7 * timing::FLARE);
        if flare > 0.0 {
            shapes.haze(point, 0.5, 0.5, glow).opacity(0.7 * flare);
        }
    }
}

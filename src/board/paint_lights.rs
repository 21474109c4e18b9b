//! Light effects for a stone that lands.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::Cell;

use super::scene::Scene;
use super::shapes::{RADIUS, Shapes};
use super::timing::share;
use super::{Stone, timing};

/// Rises from 0 to 1, and falls again.
pub(super) fn pulse(age: f32, duration: f32) -> f32 {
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

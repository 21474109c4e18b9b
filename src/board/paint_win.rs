//! The light of a win. It enters at one edge, kindles each stone of the chain in turn, and leaves them glowing.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, Color};

use super::paint_lights::pulse;
use super::scene::{Pose, Scene};
use super::shapes::{RADIUS, Shapes};
use super::timing::{self, share};

const WARM: Color32 = Color32::from_rgb(0xff, 0xf8, 0xdc);
/// How long a stone flashes as the light passes.
const FLASH: f32 = 0.45;
/// The soft spots that make up the light between two stones.
const SPOTS: u8 = 7;
const SPARKS: u8 = 5;

/// A stone's colour as a lamp would have it. Mixing it with white would only make it grey.
fn luminous(color: Color32) -> Color32 {
    let channels = [color.r(), color.g(), color.b()].map(|channel| f32::from(channel) + 1.0);
    let brightest = channels.into_iter().fold(1.0, f32::max);
    let [red, green, blue] = channels.map(|channel| (255.0 * (channel / brightest).sqrt()) as u8);
    Color32::from_rgb(red, green, blue)
}

pub(super) struct WinningLight {
    chain: Vec<Cell>,
    side: Color,
    /// The chain's stones, with a point beyond each end.
    points: Vec<Vec2>,
    /// The seconds since it set out.
    age: f32,
    /// The seconds from one point to the next. With reduced motion there are none, and it fades in as a whole.
    step: f32,
}

impl WinningLight {
    pub fn of(scene: &Scene) -> Option<Self> {
        let chain = scene.chain.cells();
        let side = chain.iter().find_map(|&cell| scene.view.position.stone_at(cell))?;
        let outwards = if side == Color::Black { Vec2::new(0.33, -0.66) } else { Vec2::new(-0.66, 0.33) };
        let beyond = |cell: Cell, step: Vec2| {
            Vec2::from(scene.frame.layout.point(cell.col() as f32 + step.x, cell.row() as f32 + step.y))
        };
        let mut points = vec![beyond(chain[0], outwards)];
        points.extend(chain.iter().map(|&cell| scene.frame.center(cell)));
        points.push(beyond(chain[chain.len() - 1], -outwards));
        let run = if scene.theme.reduced_motion { 0.0 } else { timing::light_run(chain.len()) };
        let step = run / (points.len() - 1) as f32;
        Some(Self { chain, side, points, age: scene.motion.light - timing::LIGHT_DELAY, step })
    }

    /// The seconds since it passed a place, which is counted in points.
    fn since(&self, place: f32) -> f32 {
        self.age - self.step * place
    }

    fn glow(&self, place: f32) -> f32 {
        share(self.since(place), timing::FADE)
    }

    fn flash(&self, place: f32) -> f32 {
        let since = self.since(place);
        if self.step > 0.0 { self.glow(place) * (1.0 - share(since, FLASH)).powi(2) } else { 0.0 }
    }

    /// A stone of the chain brightens as the light passes, and stays brighter.
    pub fn kindled(&self, cell: Cell, pose: Pose) -> Pose {
        let Some(index) = self.chain.iter().position(|&link| link == cell) else { return pose };
        let place = index as f32 + 1.0;
        let glowing = pose.color.lerp_to_gamma(luminous(pose.color), 0.3 * self.glow(place));
        Pose { color: glowing.lerp_to_gamma(WARM, self.flash(place)), ..pose }
    }

    /// The stones that a conceded chain still lacked. Each falls as the light comes to it, and stays half clear.
    pub fn promised_stones(&self, scene: &Scene) -> Vec<Pose> {
        let gaps =
            (1_u16..).zip(&self.chain).filter(|(_, cell)| scene.view.position.stone_at(**cell).is_none());
        let arrived = gaps
            .map(|(place, &cell)| (self.since(place.into()) + timing::DROP, cell))
            .filter(|(age, _)| *age > 0.0);
        arrived
            .map(|(age, cell)| {
                scene.dropping(Pose { scale: 0.72, opacity: 0.8, ..scene.at_rest(cell, self.side) }, age)
            })
            .collect()
    }

    /// What it casts on the board, under the stones.
    pub fn paint_halo(&self, scene: &Scene, shapes: &mut Shapes) {
        let is_dark = scene.theme.board.is_dark;
        let (color, strength) =
            if is_dark { (luminous(scene.theme.stones[self.side]), 0.35) } else { (WARM, 0.85) };
        for (place, &point) in (0_u16..).map(f32::from).zip(&self.points) {
            let reach = 1.0 + 0.7 * self.flash(place);
            shapes.haze(point, reach, 0.6, color).opacity(strength * self.glow(place));
        }
    }

    /// What shines out of the stones.
    pub fn paint(&self, scene: &Scene, shapes: &mut Shapes) {
        let color = luminous(scene.theme.stones[self.side]);
        for (start, pair) in (0_u16..).map(f32::from).zip(self.points.windows(2)) {
            for along in (0..SPOTS).map(|spot| f32::from(spot) / f32::from(SPOTS)) {
                let place = start + along;
                // It gathers in the stones, and narrows in the necks between them.
                let radius = 0.2 + 0.2 * (2.0 * along - 1.0).powi(2) + 0.5 * self.flash(place);
                let strength = 0.3 * self.glow(place) + 0.6 * self.flash(place);
                let color = color.lerp_to_gamma(WARM, self.flash(place));
                shapes.haze(pair[0].lerp(pair[1], along), radius, radius, color).opacity(strength);
            }
        }
        for (place, &cell) in (1_u16..).map(f32::from).zip(&self.chain) {
            let center = scene.frame.center(cell);
            shapes.haze(center, 0.17, 0.2, Color32::WHITE).opacity(0.9 * self.glow(place));
            self.paint_sparks(shapes, center, place);
        }
        self.paint_flare(scene, shapes, color.lerp_to_gamma(WARM, 0.6));
    }

    fn paint_sparks(&self, shapes: &mut Shapes, center: Vec2, place: f32) {
        let flown = share(self.since(place), 0.7);
        if self.step == 0.0 || flown <= 0.0 || flown >= 1.0 {
            return;
        }
        for spark in (0..SPARKS).map(f32::from) {
            let way = Vec2::from_angle(TAU * spark / f32::from(SPARKS) + 2.4 * place);
            let reach = RADIUS + (0.7 + 0.4 * (spark % 2.0)) * EaseFunction::CubicOut.sample_clamped(flown);
            shapes.disc(center + reach * way, 0.11 * (1.0 - flown), Color32::WHITE);
        }
    }

    /// Once it is across, both edges flare from where the chain meets them.
    fn paint_flare(&self, scene: &Scene, shapes: &mut Shapes, color: Color32) {
        let last = self.points.len() - 1;
        for point in scene.frame.layout.edges(self.side).into_iter().flatten().map(Vec2::from) {
            let distance = point.distance(self.points[0]).min(point.distance(self.points[last]));
            let delay = if self.step > 0.0 { (0.02 * distance).min(0.3 * timing::FLARE) } else { 0.0 };
            let flare = pulse(self.since(last as f32) - delay, 0.7 * timing::FLARE);
            if flare > 0.0 {
                shapes.haze(point, 0.5, 0.5, color).opacity(0.7 * flare);
            }
        }
    }
}

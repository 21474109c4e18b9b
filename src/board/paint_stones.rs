//! What lies on the board: stones, the necks that fuse them, previews and marks.

use std::f32::consts::{PI, TAU};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, CellMap, CellSet, Color, Swap};

use super::animation::{Lifting, Shaking};
use super::paint_table::{LINE, arrival};
use super::shapes::{APOTHEM, Shapes};
use super::timing::share;
use super::{BoardCell, BoardView, Frame, Ghost, Keys, Motion, Stone, StoneShapes, timing};
use crate::base::theme::Theme;

pub(super) const RADIUS: f32 = 0.69;
/// Half clear to the eye, on a light board and on a dark one; blending is linear in light.
const GHOST_OPACITY: [f32; 2] = [0.68, 0.36];
/// How far the stones outside a winning chain fade into the board.
const DIMMING: f32 = 0.5;

#[derive(SystemParam)]
pub(super) struct Scene<'w> {
    view: Res<'w, BoardView>,
    frame: Res<'w, Frame>,
    theme: Res<'w, Theme>,
    motion: Res<'w, Motion>,
    keys: Res<'w, Keys>,
}

/// A stone as it looks at this moment.
#[derive(Clone, Copy)]
struct Pose {
    side: Color,
    center: Vec2,
    scale: f32,
    opacity: f32,
    color: Color32,
    dimmed: f32,
    /// Whether the winning light runs over it.
    lit: bool,
    /// How far its necks have grown.
    fused: f32,
}

pub(super) fn paint(
    scene: Scene,
    cells: Query<(&BoardCell, &Ghost, Option<&Stone>, Option<&Lifting>, Option<&Shaking>)>,
    mut shapes: ResMut<StoneShapes>,
) {
    shapes.0.clear();
    scene.paint_figures(&mut shapes, false);
    let chain: CellSet = scene.view.chain.iter().copied().collect();
    let mut poses = CellMap::filled(None);
    for (&BoardCell(cell), _, stone, _, shaking) in &cells {
        let jolt = shaking.map_or(Vec2::ZERO, |shaking| scene.paint_refusal(&mut shapes, cell, shaking));
        let pose = stone.map(|stone| scene.pose(cell, stone, &chain));
        poses[cell] = pose.map(|pose| Pose { center: pose.center + jolt, ..pose });
        if let Some(stone) = stone.filter(|stone| stone.flown_from.is_some() && stone.age < timing::SWAP) {
            scene.paint_diagonal(&mut shapes, 0.09, (PI * share(stone.age, timing::SWAP)).sin());
        }
    }
    if scene.view.swap_target().is_some() {
        scene.paint_diagonal(&mut shapes, 0.035, 0.8);
    }

    let standing: Vec<(Cell, Pose)> =
        cells.iter().filter_map(|(cell, ..)| Some((cell.0, poses[cell.0]?))).collect();
    for (_, pose) in &standing {
        let height = 0.06 + 0.5 * (pose.scale - 1.0).max(0.0);
        let strength = 0.4 * pose.opacity * (1.0 - pose.dimmed);
        shapes.shadow(pose.center + Vec2::Y * height, RADIUS * pose.scale, 0.06 + height).opacity(strength);
    }
    standing.iter().for_each(|&(cell, pose)| paint_necks(&mut shapes, cell, pose, &poses));
    standing.iter().for_each(|&(_, pose)| scene.paint_stone(&mut shapes, pose));

    for (&BoardCell(cell), ghost, stone, lifting, _) in &cells {
        if let Some(lifting) = lifting {
            scene.paint_stone(&mut shapes, scene.lifted_pose(cell, lifting));
        }
        if let Some(side) = ghost.color.filter(|_| stone.is_none() || scene.view.swap_target() == Some(cell))
        {
            // Over a stone the preview is a smaller, solid one, so that both colours show.
            let (radius, opacity) = if stone.is_some() {
                (0.55 * RADIUS, 1.0)
            } else {
                (RADIUS, GHOST_OPACITY[usize::from(scene.theme.is_dark)])
            };
            shapes
                .disc(scene.frame.center(cell), radius, scene.theme.stones[side])
                .opacity(opacity * ghost.strength);
        }
    }
    scene.paint_marks(&mut shapes, &poses);
    scene.paint_light(&mut shapes);
    scene.paint_figures(&mut shapes, true);
}

/// Fuses a stone with three of its neighbours; the other three do the same for it.
fn paint_necks(shapes: &mut Shapes, cell: Cell, pose: Pose, poses: &CellMap<Option<Pose>>) {
    let ally = |(cols, rows)| poses[cell.offset(cols, rows)?].filter(|other: &Pose| other.side == pose.side);
    let allies = [(1, 0), (0, 1), (-1, 1)].map(ally);
    let dimmest = |group: &[Pose]| {
        group.iter().max_by(|a, b| a.dimmed.total_cmp(&b.dimmed)).map_or(pose.color, |pose| pose.color)
    };
    for pair in allies.windows(2) {
        if let [Some(a), Some(b)] = *pair {
            let fused = pose.fused.min(a.fused).min(b.fused);
            let middle = (pose.center + a.center + b.center) / 3.0;
            shapes.disc(middle, 0.5 * fused, dimmest(&[pose, a, b])).opacity(fused.ceil());
        }
    }
    for other in allies.into_iter().flatten() {
        let fused = pose.fused.min(other.fused);
        shapes
            .neck(pose.center, other.center, RADIUS - 0.005, 0.19 + 0.33 * fused, dimmest(&[pose, other]))
            .opacity(fused.ceil());
    }
}

impl Scene<'_> {
    fn paint_figures(&self, shapes: &mut Shapes, over_stones: bool) {
        let figures = self.view.figures.iter().filter(|_| self.motion.ripple >= timing::RIPPLE);
        let mut layer: Vec<_> = figures.filter(|figure| figure.is_over_stones() == over_stones).collect();
        layer.sort_by_key(|figure| !matches!(figure, super::Figure::Wash(..)));
        layer
            .into_iter()
            .for_each(|figure| figure.paint(shapes, &self.view.position, &self.frame, &self.theme));
    }

    fn pose(&self, cell: Cell, stone: &Stone, chain: &CellSet) -> Pose {
        let theme = &self.theme;
        let shown = arrival(cell, self.view.position.size(), &self.frame, &self.motion, theme);
        let lit = chain.contains(cell);
        let dimmed = if !lit && !chain.is_empty() {
            DIMMING * share(self.motion.light - timing::LIGHT_DELAY, 0.3)
        } else {
            0.0
        };
        let color = theme.stones[stone.color].lerp_to_gamma(theme.cell, dimmed);
        let center = self.frame.center(cell);
        let rest = Pose {
            side: stone.color,
            center,
            scale: 1.0,
            opacity: shown,
            color,
            dimmed,
            lit,
            fused: shown.floor(),
        };
        if theme.reduced_motion {
            let opacity = shown * share(stone.age, timing::FADE);
            return Pose { opacity, fused: opacity.floor(), ..rest };
        }
        let Some(origin) = stone.flown_from.map(|from| self.frame.center(from)) else {
            let fall = share(stone.age, timing::DROP);
            let scale = 1.3 - 0.3 * EaseFunction::BackOut.sample_clamped(fall);
            let fused = rest.fused * share(stone.age - timing::DROP, timing::LINK);
            return Pose { scale, opacity: shown * (0.4 + 2.0 * fall).min(1.0), fused, ..rest };
        };
        let way = EaseFunction::SmoothStep.sample_clamped(share(stone.age, timing::SWAP));
        let lift = (PI * way).sin();
        Pose {
            center: origin.lerp(center, way) + (center - origin).perp() * 0.18 * lift,
            scale: 1.0 + 0.45 * lift,
            color: theme.stones[stone.color.opponent()].lerp_to_gamma(color, share(way - 0.3, 0.4)),
            fused: way.floor(),
            ..rest
        }
    }

    fn lifted_pose(&self, cell: Cell, lifting: &Lifting) -> Pose {
        let gone = share(lifting.age, timing::LIFT);
        let rise = if self.theme.reduced_motion { 0.0 } else { gone };
        Pose {
            side: lifting.color,
            center: self.frame.center(cell) - Vec2::Y * 0.3 * rise,
            scale: 1.0 + 0.25 * rise,
            opacity: (1.0 - gone).powi(2),
            color: self.theme.stones[lifting.color],
            dimmed: 0.0,
            lit: false,
            fused: 0.0,
        }
    }

    fn paint_stone(&self, shapes: &mut Shapes, pose: Pose) {
        let Pose { side, center, scale, opacity, .. } = pose;
        shapes.stone(center, RADIUS * scale, pose.color).opacity(opacity);
        // The light is itself a bar.
        if !self.theme.shapes || pose.lit && side == Color::Black {
            return;
        }
        let (ink, opacity) = (self.theme.on_stones[side], opacity * (1.0 - pose.dimmed));
        let slant = Vec2::new(0.14, -0.24) * scale;
        // A move number takes the middle, so there the colours differ by a ring.
        match (side, self.view.numbers.is_some()) {
            (Color::Black, false) => {
                shapes.line(center - slant, center + slant, 0.085 * scale, ink).opacity(opacity)
            }
            (Color::White, false) => shapes.disc(center, 0.19 * scale, ink).opacity(opacity),
            (Color::White, true) => shapes.ring(center, 0.56 * scale, 0.07, ink).opacity(opacity),
            (Color::Black, true) => {}
        }
    }

    /// Outlines a refused cell, and returns how far it has shaken aside.
    fn paint_refusal(&self, shapes: &mut Shapes, cell: Cell, shaking: &Shaking) -> Vec2 {
        let left = 1.0 - share(shaking.0, timing::SHAKE);
        let jolt = if self.theme.reduced_motion {
            Vec2::ZERO
        } else {
            Vec2::X * 0.16 * left * (2.0 * TAU * left + 1.0).sin()
        };
        self.outline(shapes, self.frame.center(cell) + jolt, self.theme.muted, left);
        jolt
    }

    fn outline(&self, shapes: &mut Shapes, center: Vec2, color: Color32, opacity: f32) {
        let stroke = (2.0 / self.frame.scale).max(0.075);
        shapes
            .hexagon(center, self.frame.row_direction(), APOTHEM - LINE - stroke / 2.0, stroke, color)
            .opacity(opacity);
    }

    /// The mirror of a swap of pieces.
    fn paint_diagonal(&self, shapes: &mut Shapes, radius: f32, opacity: f32) {
        let last = self.view.position.size().width() - 1;
        let point = |along: f32| Vec2::from(self.frame.layout.point(along, along));
        for start in (0..6 * last).map(|dash| dash as f32 / 6.0) {
            shapes.line(point(start + 0.05), point(start + 0.11), radius, self.theme.accent).opacity(opacity);
        }
    }

    fn paint_marks(&self, shapes: &mut Shapes, poses: &CellMap<Option<Pose>>) {
        let view = &self.view;
        if let Some(pose) = view.last.and_then(|cell| poses[cell]).filter(|_| view.chain.is_empty()) {
            // A stone that can be taken over has the colour of the Swap button.
            let color =
                if matches!(view.swap, Some((Swap::Sides, _))) { self.theme.accent } else { self.theme.text };
            let stroke = (1.5 / self.frame.scale).max(0.06);
            shapes.ring(pose.center, (RADIUS + 0.1) * pose.scale, stroke, color).opacity(pose.opacity);
        }
        for cell in [view.pending, view.swap_target()].into_iter().flatten() {
            self.outline(shapes, self.frame.center(cell), self.theme.accent, 1.0);
        }
        if let Some(cell) =
            self.keys.aim().filter(|&cell| view.position.size().contains(cell) && view.pending != Some(cell))
        {
            self.outline(shapes, self.frame.center(cell), self.theme.text, 1.0);
        }
    }

    /// The light that runs along the winning chain, from one edge to the other.
    fn paint_light(&self, shapes: &mut Shapes) {
        let chain = &self.view.chain;
        let Some(side) = chain.first().and_then(|&cell| self.view.position.stone_at(cell)) else { return };
        let outwards = if side == Color::Black { Vec2::new(0.33, -0.66) } else { Vec2::new(-0.66, 0.33) };
        let beyond = |cell: Cell, step: Vec2| {
            Vec2::from(self.frame.layout.point(cell.col() as f32 + step.x, cell.row() as f32 + step.y))
        };
        let mut points = vec![beyond(chain[0], outwards)];
        points.extend(chain.iter().map(|&cell| self.frame.center(cell)));
        points.push(beyond(chain[chain.len() - 1], -outwards));

        let age = self.motion.light - timing::LIGHT_DELAY;
        let (run, shown) = match self.theme.reduced_motion {
            true => (1.0, share(age, timing::FADE)),
            false => (share(age, timing::light_run(chain.len())), 1.0),
        };
        let color = self.theme.stones[side].lerp_to_gamma(self.theme.on_stones[side], 0.92 * shown);
        let reached = run * (points.len() - 1) as f32;
        for (index, pair) in
            points.windows(2).enumerate().filter(|&(index, _)| age > 0.0 && (index as f32) < reached)
        {
            let tip = pair[0].lerp(pair[1], (reached - index as f32).min(1.0));
            shapes.line(pair[0], tip, 0.085, color);
            if reached < index as f32 + 1.0 {
                shapes.disc(tip, 0.2, color);
            }
        }
    }
}

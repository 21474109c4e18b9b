//! What the painters work from, and how a stone looks at this moment.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use hex_core::{Cell, CellSet, Color};

use super::animation::Lifting;
use super::paint_table::arrival;
use super::timing::share;
use super::{BoardView, Frame, Keys, Motion, Stone, WinningChain, timing};
use crate::base::theme::Theme;

/// How far the stones outside a winning chain fade into the board.
const DIMMING: f32 = 0.5;
/// The stones of a line are smaller than those that were played.
const LINE_SCALE: f32 = 0.9;

#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    pub chain: WinningChain<'w, 's>,
    pub view: Res<'w, BoardView>,
    pub frame: Res<'w, Frame>,
    pub theme: Res<'w, Theme>,
    pub motion: Res<'w, Motion>,
    pub keys: Res<'w, Keys>,
}

#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub side: Color,
    pub center: Vec2,
    pub scale: f32,
    /// Above the board.
    pub height: f32,
    pub opacity: f32,
    pub color: Color32,
    pub dimmed: f32,
    /// How far its bonds to neighbouring stones have grown, from 0 to 1.
    pub fused: f32,
}

/// The stones of the view's line that have been put down so far, each with its age.
pub(super) fn line_so_far(view: &BoardView, motion: &Motion) -> impl Iterator<Item = (Cell, Color, f32)> {
    let ages = (0..).map(|place: u8| motion.line - timing::LINE_STEP * f32::from(place));
    view.line
        .iter()
        .zip(ages)
        .map(|(&(cell, side), age)| (cell, side, age))
        .take_while(|(.., age)| *age > 0.0)
}

/// Inside its ring, a stone of a line is only a tint of the board.
pub(super) fn line_stone_color(theme: &Theme, side: Color) -> Color32 {
    theme.board.face.lerp_to_gamma(theme.stones[side], 0.22)
}

impl Scene<'_, '_> {
    pub fn at_rest(&self, cell: Cell, side: Color) -> Pose {
        let center = self.frame.center(cell);
        let color = self.theme.stones[side];
        Pose { side, center, scale: 1.0, height: 0.0, opacity: 1.0, color, dimmed: 0.0, fused: 0.0 }
    }

    pub fn dropping(&self, rest: Pose, age: f32) -> Pose {
        if self.theme.reduced_motion {
            let opacity = rest.opacity * share(age, timing::FADE);
            return Pose { opacity, fused: rest.fused * opacity.floor(), ..rest };
        }
        let fall = share(age, timing::DROP);
        let height = 0.3 - 0.3 * EaseFunction::BackOut.sample_clamped(fall);
        Pose {
            scale: rest.scale * (1.0 + height),
            height,
            opacity: rest.opacity * (0.4 + 2.0 * fall).min(1.0),
            fused: rest.fused * share(age - timing::DROP, timing::LINK),
            ..rest
        }
    }

    pub fn pose(&self, cell: Cell, stone: &Stone, chain: &CellSet) -> Pose {
        let theme = &self.theme;
        let shown = arrival(cell, self.view.position.size(), &self.frame, &self.motion, theme);
        let lit = chain.contains(cell);
        let dimmed =
            if lit || chain.is_empty() { 0.0 } else { share(self.motion.light - timing::LIGHT_DELAY, 0.3) };
        let color = theme.stones[stone.color].lerp_to_gamma(theme.board.face, DIMMING * dimmed);
        let rest =
            Pose { opacity: shown, color, dimmed, fused: shown.floor(), ..self.at_rest(cell, stone.color) };
        let origin = match stone.flown_from {
            Some(from) if !theme.reduced_motion => self.frame.center(from),
            _ => return self.dropping(rest, stone.age),
        };
        let progress = EaseFunction::SmoothStep.sample_clamped(share(stone.age, timing::SWAP));
        let lift = (PI * progress).sin();
        Pose {
            center: origin.lerp(rest.center, progress) + (rest.center - origin).perp() * 0.18 * lift,
            scale: 1.0 + 0.45 * lift,
            height: 0.45 * lift,
            color: theme.stones[stone.color.opponent()].lerp_to_gamma(color, share(progress - 0.3, 0.4)),
            fused: progress.floor(),
            ..rest
        }
    }

    pub fn lifted_pose(&self, cell: Cell, lifting: &Lifting) -> Pose {
        let rest = self.at_rest(cell, lifting.color);
        let gone = share(lifting.age, timing::LIFT);
        let height = if self.theme.reduced_motion { 0.0 } else { 0.25 * gone };
        Pose {
            center: rest.center - Vec2::Y * height,
            scale: 1.0 + height,
            height,
            opacity: (1.0 - gone).powi(2),
            ..rest
        }
    }

    pub fn line_poses(&self) -> Vec<Pose> {
        line_so_far(&self.view, &self.motion)
            .map(|(cell, side, age)| {
                let color = line_stone_color(&self.theme, side);
                self.dropping(Pose { scale: LINE_SCALE, color, ..self.at_rest(cell, side) }, age)
            })
            .collect()
    }
}

//! A portrait that is alive. It moves for a moment after each change, and then rests.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{Id, Pos2, Ui};

use super::{Mood, Portrait, Pose};
use crate::kit::style::theme;

/// The seconds from one pose to the next.
const TURN: f32 = 0.22;
const SPEECH: f32 = 0.9;
/// At this distance from the face, the pointer draws its eyes all the way.
const GAZE_REACH: f32 = 240.0;

#[derive(Clone, Copy)]
struct Motion {
    mood: Mood,
    speech: Option<Id>,
    began: f64,
    is_speaking: bool,
    from: Pose,
    latest: Pose,
}

/// The seconds for which a mood moves the face.
const fn duration(mood: Mood) -> f32 {
    match mood {
        Mood::Rest | Mood::Thinks => TURN,
        Mood::Pleased | Mood::Worried => 1.1,
        Mood::Wins | Mood::Loses => 2.4,
    }
}

impl Portrait {
    /// Draws it in motion. Its mouth moves when `speech` is new.
    pub fn animate(self, ui: &Ui, id: Id, center: Pos2, radius: f32, speech: Option<&str>) {
        if theme(ui).reduced_motion {
            return self.draw(ui, center, radius);
        }
        let now = ui.input(|input| input.time);
        let mut motion = self.motion_at(ui, id, now, speech.map(Id::new));
        let age = (now - motion.began) as f32;
        let length = duration(self.mood).max(if motion.is_speaking { SPEECH } else { 0.0 });
        // Thinking goes on in the frames in which the engine is looked at, and asks for none of its own.
        let strength =
            if self.mood == Mood::Thinks { 1.0 } else { (2.0 - 2.0 * age / length).clamp(0.0, 1.0) };
        let beat = strength * (TAU * self.character().tempo * age).sin();
        let mut pose = self.character().pose(self.mood, beat);
        if self.mood == Mood::Rest
            && let Some(pointer) = ui.input(|input| input.pointer.hover_pos())
        {
            pose.gaze =
                (Vec2::new(pointer.x - center.x, pointer.y - center.y) / GAZE_REACH).clamp_length_max(0.9);
        }
        if motion.is_speaking && age < SPEECH {
            pose.jaw = pose.jaw.max(0.55 * (2.0 * TAU * age / SPEECH).sin().abs());
        }
        if age < TURN {
            pose = motion.from.towards(&pose, easing::quadratic_out(age / TURN));
        }
        if age < length {
            ui.ctx().request_repaint();
        }
        motion.latest = pose;
        ui.data_mut(|data| data.insert_temp(id, motion));
        self.draw_pose(ui, center, radius, pose, beat);
    }

    fn motion_at(self, ui: &Ui, id: Id, now: f64, speech: Option<Id>) -> Motion {
        let old: Option<Motion> = ui.data(|data| data.get_temp(id));
        let is_speaking = speech.is_some() && old.is_none_or(|old| old.speech != speech);
        match old {
            Some(old) if old.mood == self.mood && !is_speaking => Motion { speech, ..old },
            _ => {
                let from = old.map_or(Pose::REST, |old| old.latest);
                Motion { mood: self.mood, speech, began: now, is_speaking, from, latest: from }
            }
        }
    }
}

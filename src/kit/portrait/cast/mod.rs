//! The ten rivals, each with its looks and its manner.

mod badger;
mod beaver;
mod fox;
mod hedgehog;
mod owl;
mod queen_bee;
mod rabbit;
mod raven;
mod snail;
mod tortoise;

use bevy_egui::egui::Color32;

use super::canvas::{Canvas, MEDAL, Mark};
use super::features::sign;
use super::outline::{disc, polygon};
use super::pose::{Mood, Pose};

pub struct Character {
    /// The colour behind it.
    pub ground: Color32,
    /// Its beats in a second.
    pub tempo: f32,
    /// Changes a mood's plain pose, at a beat, into its own.
    manner: fn(&mut Pose, Mood, f32),
    draw: fn(&mut Canvas, &Pose),
}

/// From level 1 up.
pub static CAST: [Character; 10] = [
    snail::SNAIL,
    rabbit::RABBIT,
    tortoise::TORTOISE,
    hedgehog::HEDGEHOG,
    beaver::BEAVER,
    badger::BADGER,
    fox::FOX,
    raven::RAVEN,
    owl::OWL,
    queen_bee::QUEEN_BEE,
];

impl Character {
    pub fn pose(&self, mood: Mood, beat: f32) -> Pose {
        let mut pose = Pose::of(mood, beat);
        (self.manner)(&mut pose, mood, beat);
        pose
    }

    /// All that lies on its medal.
    pub fn marks(&self, pose: &Pose, mood: Mood, beat: f32) -> Vec<Mark> {
        let mut canvas = Canvas::new();
        let halo = disc(-6., -8., 74.).within(&polygon(&MEDAL));
        canvas.fill(&halo, self.ground.lerp_to_gamma(Color32::WHITE, 0.13));
        (self.draw)(&mut canvas, pose);
        sign(&mut canvas, mood, beat);
        canvas.marks
    }
}

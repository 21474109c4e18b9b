//! Snail is dreamy. Its eyes wander on their stalks, and in trouble it draws them in.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, cheeks, head, mouth};
use crate::kit::portrait::outline::{disc, oval, symmetric};
use crate::kit::portrait::pose::{Mood, Pose};

pub const SNAIL: Character = Character { ground: rgb(0x2f7468), tempo: 0.6, manner, draw };

const SKIN: Color32 = rgb(0xcfe07c);
const SHELL: Color32 = rgb(0xec9553);

/// The gesture draws it in.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => pose.droop = [0.1 * beat, 0.12],
        Mood::Thinks => {
            pose.droop = [-0.25, 0.3 + 0.15 * beat];
            pose.lids = [0.35, 0.0];
        }
        Mood::Pleased => pose.droop = [0.25 + 0.2 * beat, -0.1 - 0.2 * beat],
        Mood::Worried => {
            pose.gesture = 0.8;
            pose.droop = [0.0; 2];
        }
        // It is the most surprised of all.
        Mood::Wins => {
            pose.lids = [0.0; 2];
            pose.pupils = 1.15;
            pose.gaze = vec2(0.0, 0.0);
            pose.droop = [0.25 + 0.25 * beat, 0.25 - 0.25 * beat];
        }
        Mood::Loses => pose.gesture = 0.2,
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    canvas.solid(&disc(36., 26., 49.), SHELL);
    let spiral: Vec<_> = (0..14_u8)
        .map(|step| {
            let reach = 3.0 + 2.9 * f32::from(step);
            let (sin, cos) = (0.9 * f32::from(step) + 1.2).sin_cos();
            (42.0 + reach * cos, 24.0 + reach * sin)
        })
        .collect();
    canvas.line(&spiral, 5.0, rgb(0xa9532f));
    canvas.solid(&oval(-4., 98., 70., 40.), shaded(SKIN));
    canvas.at((-17., 12.0 * pose.gesture), 0.0, |canvas| {
        head(canvas, pose, |canvas| {
            canvas.pair(|canvas, side| draw_stalk(canvas, pose, side));
            canvas.solid(&symmetric(&[(30., -14.), (50., 30.), (34., 92.)]), SKIN);
            for (x, y, radius) in [(-14., 2., 3.5), (-4., -4., 2.5), (-22., 10., 2.5)] {
                canvas.fill(&disc(x, y, radius), rgb(0xa8c25c));
            }
            cheeks(canvas, pose, 29., 30.);
            mouth(canvas, pose, 30., 17.);
        });
    });
}

fn draw_stalk(canvas: &mut Canvas, pose: &Pose, side: usize) {
    let length = 46.0 - 28.0 * pose.gesture;
    let (sin, cos) = (0.2 + 0.95 * pose.droop[side]).sin_cos();
    let (x, y) = (14.0 + length * sin, -6.0 - length * cos);
    canvas.line(&[(14., 0.), (16., -0.8 * length), (x, y)], 11.0, SKIN);
    canvas.at((x, y), 0.0, |canvas| {
        canvas.solid(&oval(0., 0., 20.5, 22.), SKIN);
        Eyes::new(15.5, rgb(0x7a5a2e), rgb(0xb4cb66), rgb(0x7f9c45)).draw_one(canvas, pose, side);
    });
}

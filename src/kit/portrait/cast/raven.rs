//! Raven is a solemn seer. It looks inwards to think, and its crest betrays it.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, PINK, THROAT, WHITE, head, shoulders, wings};
use crate::kit::portrait::outline::{Outline, blob, disc, oval, symmetric};
use crate::kit::portrait::pose::{LOWERED, Mood, Pose};

pub const RAVEN: Character = Character { ground: rgb(0x8d8fd0), tempo: 0.9, manner, draw };

const FEATHERS: Color32 = rgb(0x33365a);
const SHEEN: Color32 = rgb(0x50578c);
const BEAK: Color32 = rgb(0xb8bdd1);

/// The gesture ruffles its feathers.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => {
            pose.lids = [0.3; 2];
            pose.sorrow = -0.3;
            pose.smile = 0.2;
        }
        Mood::Thinks => {
            pose.lids = [1.0; 2];
            pose.brows = [0.2; 2];
            pose.sorrow = -0.6;
            pose.paws[1] = vec2(50.0, 8.0 + 3.0 * beat);
        }
        Mood::Pleased => {
            pose.lids = [0.5; 2];
            pose.brows = [0.0, 1.0];
            pose.tilt = 12.0;
            pose.gaze = vec2(0.6, 0.5);
        }
        Mood::Worried => {
            pose.gesture = 1.0 + 0.15 * beat;
            pose.droop = [0.0; 2];
        }
        Mood::Wins => {
            pose.tilt = 15.0 + 4.0 * beat;
            pose.sorrow = -0.5;
            pose.gesture = 0.4;
            pose.paws = [LOWERED, vec2(76.0, -6.0 + 12.0 * beat)];
        }
        // It veils its face.
        Mood::Loses => {
            pose.tilt = -12.0;
            pose.paws = [LOWERED, vec2(-8.0, 46.0)];
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    canvas.solid(&shoulders(), FEATHERS);
    for step in -3..=3_i8 {
        canvas.at((4., 20.), 180.0 + f32::from(step) * (17.0 + 9.0 * pose.gesture), |canvas| {
            canvas.solid(&feather(60.0 + 16.0 * pose.gesture), SHEEN);
        });
    }
    head(canvas, pose, |canvas| {
        for (degrees, length) in [(-6.0, 44.), (20.0, 54.), (46.0, 46.)] {
            let degrees = degrees + 42.0 * pose.droop[1] + (degrees - 44.0) * 0.7 * pose.gesture;
            canvas.at((6., -36.), degrees, |canvas| {
                canvas.fill(&feather(length + 10.0 * pose.gesture), FEATHERS)
            });
        }
        let skull = oval(4., -2., 55., 53.);
        canvas.fill(&skull, SHEEN);
        canvas.fill(&disc(9., 5., 55.).within(&skull), FEATHERS);
        let eyes = Eyes::new(14., rgb(0xa776e8), SHEEN, rgb(0x9aa2dc));
        Eyes { lash: WHITE, ..eyes }.draw(canvas, pose, 22., -11.);
        canvas.at((4., 20.), 0.0, |canvas| draw_beak(canvas, pose));
    });
    wings(canvas, pose, SHEEN);
}

fn feather(length: f32) -> Outline {
    symmetric(&[(0., -length), (14., -0.55 * length), (7., 0.)])
}

/// It points to the left, where the board is.
fn draw_beak(canvas: &mut Canvas, pose: &Pose) {
    canvas.at((16., 2.), -32.0 * pose.jaw, |canvas| {
        canvas.fill(&blob(&[(2., -4.), (-52., -18.0 * pose.jaw), (-46., 12.), (0., 8.)]), THROAT);
        canvas.fill(&oval(-26., 5., 15., 5.), PINK);
        canvas.solid(&blob(&[(4., -2.), (-66., 14.), (-66., 14.), (-24., 22.), (2., 14.)]), shaded(BEAK));
    });
    canvas.solid(&blob(&[(22., 4.), (22., 4.), (2., -22.), (-42., -12.), (-66., 20.), (-66., 20.)]), BEAK);
    canvas.fill(&oval(-12., -5., 4., 2.2), FEATHERS);
    canvas.line(&[(12., 6.), (22., 6.), (28., 4.0 - 8.0 * pose.smile)], 4.0, BEAK);
}

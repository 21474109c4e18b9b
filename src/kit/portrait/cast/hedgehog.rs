//! Hedgehog is small and fierce. It bristles, and rolls up when it has lost.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, INK, PINK, cheeks, chest, head, mouth, nose, paws};
use crate::kit::portrait::outline::{blob, disc, oval, symmetric};
use crate::kit::portrait::pose::{AT_CHEEK, AT_CHIN, Mood, Pose};

pub const HEDGEHOG: Character = Character { ground: rgb(0x6f9d54), tempo: 1.8, manner, draw };

const FACE: Color32 = rgb(0xf6d9ae);
const SPINES: Color32 = rgb(0x8a5a3b);
const DARK_SPINES: Color32 = rgb(0x553627);

/// The gesture raises its spines. Below zero it rolls up.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => pose.sorrow = -0.35,
        Mood::Thinks => {
            pose.sorrow = -0.8;
            pose.lids = [0.3; 2];
            pose.brows = [-0.3; 2];
            pose.gaze = vec2(beat - 0.4, 0.7);
        }
        // It folds its arms.
        Mood::Pleased => {
            pose.sorrow = -0.5;
            pose.smirk = 0.6;
            pose.gesture = 0.25;
            pose.paws = [AT_CHIN + vec2(-34.0, 14.0); 2];
        }
        Mood::Worried => pose.gesture = 1.0 + 0.2 * beat,
        Mood::Wins => {
            pose.sorrow = -0.6;
            pose.gesture = 0.5 + 0.4 * beat;
        }
        Mood::Loses => {
            pose.gesture = -1.0;
            pose.tilt = 14.0 + 8.0 * beat;
            pose.paws = [AT_CHEEK + vec2(-14.0, 14.0); 2];
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    chest(canvas, SPINES, FACE);
    let curl = (-pose.gesture).max(0.0);
    head(canvas, pose, |canvas| {
        let reach = 79.0 + 12.0 * pose.gesture;
        draw_spines(canvas, 15, reach, DARK_SPINES);
        draw_spines(canvas, 14, reach - 11.0, SPINES);
        canvas.fill(&disc(0., 4., 54.), SPINES);
        canvas.at((0., 10.0 * curl), 0.0, |canvas| {
            let size = 1.0 - 0.18 * curl;
            canvas.scaled(size, size, |canvas| draw_face(canvas, pose));
        });
    });
    paws(canvas, pose, SPINES, FACE);
}

fn draw_spines(canvas: &mut Canvas, count: u8, reach: f32, color: Color32) {
    for index in 0..count {
        let degrees = 19.0 * (f32::from(index) - f32::from(count - 1) / 2.0);
        canvas.at((0., 2.), degrees, |canvas| {
            canvas.fill(&blob(&[(0., -reach), (0., -reach), (17., -44.), (-17., -44.)]), color);
        });
    }
}

fn draw_face(canvas: &mut Canvas, pose: &Pose) {
    canvas.pair(|canvas, side| {
        let y = -20.0 + 10.0 * pose.droop[side];
        canvas.solid(&disc(46., y, 12.), FACE);
        canvas.fill(&disc(46., y, 6.5), PINK);
    });
    canvas.solid(&symmetric(&[(40., -38.), (58., 14.), (40., 56.), (8., 66.)]), FACE);
    canvas.fill(&symmetric(&[(30., -46.), (0., -18.)]), SPINES);
    canvas.fill(&oval(0., 35., 23., 20.), rgb(0xfdeed6));
    cheeks(canvas, pose, 36., 27.);
    Eyes::new(12.5, rgb(0x5a3a28), shaded(FACE), DARK_SPINES).draw(canvas, pose, 23., 3.);
    mouth(canvas, pose, 39., 14.);
    nose(canvas, 25., 10., INK);
}

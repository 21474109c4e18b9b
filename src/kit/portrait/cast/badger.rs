//! Badger is gruff, and shows little. It sinks into its scarf, and sleeps on a loss.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, INK, WHITE, cheeks, chest, head, mouth, nose, paws};
use crate::kit::portrait::outline::{blob, disc, oval, symmetric};
use crate::kit::portrait::pose::{LOWERED, Mood, Pose};

pub const BADGER: Character = Character { ground: rgb(0x9a7350), tempo: 0.8, manner, draw };

const FUR: Color32 = rgb(0xf2efe9);
const STRIPE: Color32 = rgb(0x3b3944);
const COAT: Color32 = rgb(0x8a8d9c);
const SCARF: Color32 = rgb(0xd2483f);

/// The gesture pulls its scarf up.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => {
            pose.lids = [0.25; 2];
            pose.sorrow = -0.4;
            pose.smile = 0.15;
        }
        Mood::Thinks => {
            pose.lids = [1.0, 0.3];
            pose.sorrow = -0.7;
            pose.gaze = vec2(-0.6 + 0.3 * beat, 0.7);
        }
        Mood::Pleased => {
            pose.lids = [1.0; 2];
            pose.tilt = -4.0;
            pose.smirk = 0.5;
        }
        Mood::Worried => pose.gesture = 1.0,
        Mood::Wins => {
            pose.sorrow = -0.5;
            pose.jaw = 0.6;
            pose.paws[1] = LOWERED;
        }
        Mood::Loses => {
            pose.lids = [1.0; 2];
            pose.tilt = 17.0 + 2.0 * beat;
            pose.gesture = 0.3;
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    chest(canvas, COAT, COAT);
    canvas.solid(&oval(0., 56., 54., 22.), SCARF);
    canvas.solid(&blob(&[(14., 62.), (38., 62.), (44., 100.), (16., 100.)]), SCARF);
    head(canvas, pose, |canvas| {
        canvas.pair(|canvas, side| {
            let place = vec2(46., -46.) + vec2(8., 12.) * pose.droop[side];
            canvas.solid(&disc(place.x, place.y, 17.), FUR);
            canvas.fill(&disc(place.x - 1.0, place.y + 2.0, 12.), STRIPE);
        });
        let skull = symmetric(&[(38., -60.), (66., -16.), (72., 22.), (20., 64.)]);
        canvas.solid(&skull, FUR);
        canvas.pair(|canvas, _| {
            let stripe = blob(&[(14., -74.), (50., -70.), (54., -4.), (18., 34.), (8., 30.), (8., -10.)]);
            canvas.fill(&stripe.within(&skull), STRIPE);
        });
        cheeks(canvas, pose, 48., 20.);
        let eyes = Eyes::new(12.5, rgb(0xb07a3a), rgb(0x656272), rgb(0xc9c7d1));
        Eyes { lash: WHITE, ..eyes }.draw(canvas, pose, 28., -8.);
        mouth(canvas, pose, 41., 15.);
        nose(canvas, 26., 12.5, INK);
    });
    if pose.gesture > 0.05 {
        canvas.solid(&oval(0., 72.0 - 16.0 * pose.gesture, 52., 17.), SCARF);
        canvas.fill(&oval(0., 74.0 - 16.0 * pose.gesture, 36., 2.), shaded(SCARF));
    }
    paws(canvas, pose, COAT, STRIPE);
}

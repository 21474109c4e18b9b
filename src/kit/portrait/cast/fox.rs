//! Fox is sly. It smirks and winks, and hides behind its tail when it is caught out.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, INK, WHITE, cheeks, chest, head, mouth, nose, paws};
use crate::kit::portrait::outline::{blob, oval, symmetric};
use crate::kit::portrait::pose::{AT_CHIN, LOWERED, Mood, Pose};

pub const FOX: Character = Character { ground: rgb(0x2d5f73), tempo: 1.1, manner, draw };

const FUR: Color32 = rgb(0xf5873a);
const SOCKS: Color32 = rgb(0x5a3230);

/// The gesture brings its tail round.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest | Mood::Thinks => {
            pose.lids = [0.36; 2];
            pose.sorrow = -0.45;
            pose.smile = 0.6;
            pose.smirk = 0.7;
            pose.gaze = if mood == Mood::Thinks { vec2(-1.0, 0.2 * beat) } else { vec2(0.3, 0.2) };
            pose.gesture = 0.06 * beat;
        }
        Mood::Pleased => {
            pose.lids = [0.3, 2.0];
            pose.brows = [1.0, -0.3];
            pose.smirk = 0.8;
            pose.jaw = 0.2;
        }
        Mood::Worried => pose.droop = [0.9, 0.25],
        // It laughs behind its paw.
        Mood::Wins => {
            pose.sorrow = -0.6;
            pose.tilt = -13.0 + 3.0 * beat;
            pose.jaw = 0.75;
            pose.paws = [LOWERED, AT_CHIN + vec2(8.0, -12.0)];
        }
        Mood::Loses => {
            pose.gaze = vec2(1.0, 0.4);
            pose.gesture = 1.0;
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    chest(canvas, FUR, WHITE);
    head(canvas, pose, |canvas| {
        canvas.pair(|canvas, side| canvas.at((33., -26.), 16.0 + 44.0 * pose.droop[side], draw_ear));
        let skull = symmetric(&[(34., -48.), (56., -16.), (74., 20.), (74., 20.), (12., 68.)]);
        canvas.solid(&skull, FUR);
        canvas.pair(|canvas, _| canvas.fill(&oval(44., 52., 50., 42.).within(&skull), WHITE));
        canvas.fill(&oval(0., 52., 22., 22.).within(&skull), WHITE);
        cheeks(canvas, pose, 42., 24.);
        Eyes::new(13.5, rgb(0x62a24a), rgb(0xd4662c), SOCKS).draw(canvas, pose, 26., -4.);
        mouth(canvas, pose, 41., 16.);
        nose(canvas, 28., 9., INK);
    });
    paws(canvas, pose, FUR, SOCKS);
    canvas.at(
        (-62.0 + 4.0 * pose.gesture, 92.0 - 22.0 * pose.gesture),
        -8.0 + 84.0 * pose.gesture,
        |canvas| {
            let length = 66.0 + 46.0 * pose.gesture;
            let tail = symmetric(&[(0., -length), (28., -0.6 * length), (16., 10.)]);
            canvas.solid(&tail, FUR.lerp_to_gamma(shaded(FUR), 0.4));
            canvas.fill(&oval(0., -length, 34., 0.36 * length).within(&tail), WHITE);
        },
    );
}

fn draw_ear(canvas: &mut Canvas) {
    let ear = blob(&[(-2., -66.), (2., -66.), (28., -14.), (16., 14.), (-26., 6.)]);
    canvas.solid(&ear, FUR);
    canvas.fill(&blob(&[(0., -50.), (1., -50.), (16., -10.), (-14., -2.)]), rgb(0xffe3c9));
    canvas.fill(&ear.below((1., -45.), (0., -45.)), SOCKS);
}

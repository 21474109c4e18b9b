//! Beaver is a hearty builder, with a hard hat that never sits still.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, GOLD, INK, cheeks, chest, head, mouth, nose, paws, teeth};
use crate::kit::portrait::outline::{disc, oval, symmetric};
use crate::kit::portrait::pose::{AT_CHEEK, LOWERED, Mood, Pose};

pub const BEAVER: Character = Character { ground: rgb(0x3f86b5), tempo: 1.5, manner, draw };

const FUR: Color32 = rgb(0xb5744a);
const MUZZLE: Color32 = rgb(0xecc9a0);
const TAIL: Color32 = rgb(0x5d3d31);

/// The gesture lifts its hat. Below zero the hat slides over its eyes.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => {}
        // It scratches its head.
        Mood::Thinks => {
            pose.paws = [vec2(58.0, -12.0 + 5.0 * beat), LOWERED];
            pose.gesture = 0.3;
            pose.tilt = 6.0;
        }
        Mood::Pleased => {
            pose.lids = [0.0, 2.0];
            pose.jaw = 0.35;
            pose.paws[1] = vec2(62.0, 40.0 + 4.0 * beat);
        }
        Mood::Worried => pose.paws = [AT_CHEEK + vec2(6.0, 0.0); 2],
        Mood::Wins => pose.gesture = 0.9 + 0.4 * beat.abs(),
        Mood::Loses => pose.gesture = -1.0,
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    canvas.at((-44., 70.), -24.0 - 3.0 * pose.tilt.clamp(-4.0, 4.0), |canvas| {
        canvas.solid(&oval(0., -32., 21., 42.), TAIL)
    });
    chest(canvas, FUR, MUZZLE);
    head(canvas, pose, |canvas| {
        canvas.pair(|canvas, side| {
            let y = -22.0 + 8.0 * pose.droop[side];
            canvas.solid(&disc(52., y, 12.), FUR);
            canvas.fill(&disc(53., y, 6.), TAIL);
        });
        canvas.solid(&symmetric(&[(40., -50.), (56., -6.), (66., 42.), (26., 66.)]), FUR);
        cheeks(canvas, pose, 43., 23.);
        Eyes::new(12.5, rgb(0x4c3122), shaded(FUR), TAIL).draw(canvas, pose, 24., -1.);
        canvas.fill(&oval(0., 42., 26., 19.), MUZZLE);
        mouth(canvas, pose, 39., 22.);
        teeth(canvas, 37., 10., 19.);
        canvas.pair(|canvas, _| canvas.solid(&oval(13., 29., 17., 12.), MUZZLE));
        nose(canvas, 19., 11., INK);
        canvas.at((0., -36.0 - 20.0 * pose.gesture), 11.0 * pose.gesture.abs() - 3.0, draw_hat);
    });
    paws(canvas, pose, FUR, shaded(FUR));
}

fn draw_hat(canvas: &mut Canvas) {
    canvas.solid(&oval(0., 0., 43., 38.).below((1., 0.), (0., 0.)), GOLD);
    canvas.fill(&symmetric(&[(8., -42.), (8., -38.), (7., -6.), (7., -2.)]), rgb(0xffe48f));
    canvas.solid(&symmetric(&[(44., -6.), (56., -3.), (56., 4.), (30., 7.)]), rgb(0xf5b72e));
}

//! Tortoise is old and calm. It stretches its neck in joy, and hides in its shell.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, MEDAL, rgb, shaded};
use crate::kit::portrait::features::{Eyes, INK, WHITE, cheeks, head, mouth, paws};
use crate::kit::portrait::outline::{disc, oval, polygon, symmetric};
use crate::kit::portrait::pose::{LOWERED, Mood, Pose};

pub const TORTOISE: Character = Character { ground: rgb(0xc28f45), tempo: 0.45, manner, draw };

const SKIN: Color32 = rgb(0x86cf9b);
const SHELL: Color32 = rgb(0x3d6b4a);
const RIM: Color32 = rgb(0xf0dc9a);

/// The gesture draws its head in.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => pose.lids = [0.32; 2],
        Mood::Thinks => {
            pose.lids = [0.55, 0.35];
            pose.gaze = vec2(0.7 * beat, 0.6);
        }
        Mood::Pleased => {
            pose.lids = [1.0; 2];
            pose.gesture = -0.15;
        }
        Mood::Worried => pose.gesture = 0.55,
        Mood::Wins => {
            pose.gesture = -0.45;
            pose.jaw = 0.7;
            pose.paws[0] = LOWERED;
        }
        Mood::Loses => {
            pose.gesture = 1.0;
            pose.tilt = 0.0;
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    let shell = oval(0., 52., 84., 84.);
    canvas.solid(&shell, SHELL);
    canvas.pair(|canvas, _| {
        for (x, y) in [(66., 42.), (62., 2.), (24., -14.)] {
            let plate = polygon(&MEDAL.map(|corner| (x + 0.2 * corner.0, y + 0.2 * corner.1)));
            canvas.fill(&plate.within(&shell), rgb(0x5b9161));
        }
    });
    canvas.solid(&oval(0., 48., 54., 40.), RIM);
    canvas.fill(&oval(0., 46., 44., 30.), rgb(0x24352c));
    let sunk = 36.0 * pose.gesture;
    canvas.solid(&oval(0., 44. + 0.5 * sunk, 25., 46.), shaded(SKIN));
    canvas.at((0., sunk - 12.0), 0.0, |canvas| {
        head(canvas, pose, |canvas| {
            canvas.solid(&symmetric(&[(34., -50.), (54., -6.), (54., 36.), (20., 52.)]), SKIN);
            for (x, y, radius) in [(-4., -42., 4.), (8., -40., 2.8), (1., -34., 2.2)] {
                canvas.fill(&disc(x, y, radius), rgb(0x5fae7c));
            }
            cheeks(canvas, pose, 37., 19.);
            Eyes::new(14., rgb(0x6b4a26), rgb(0x62b080), WHITE).draw(canvas, pose, 23., -6.);
            canvas.pair(|canvas, _| canvas.fill(&disc(4.5, 14., 1.9), INK));
            mouth(canvas, pose, 25., 23.);
        });
    });
    let plastron = oval(0., 112., 78., 48.);
    canvas.solid(&plastron, RIM);
    canvas.line(&[(0., 68.), (0., 94.)], 3.0, shaded(RIM));
    paws(canvas, pose, SKIN, SKIN);
}

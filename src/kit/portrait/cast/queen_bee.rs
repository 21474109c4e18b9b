//! Queen Bee is regal. She looks down her nose, and only a loss moves her crown.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, GOLD, INK, WHITE, cheeks, head, mouth, paws, shoulders};
use crate::kit::portrait::outline::{disc, oval, polygon, symmetric};
use crate::kit::portrait::pose::{AT_CHEEK, LOWERED, Mood, Pose};

pub const QUEEN_BEE: Character = Character { ground: rgb(0x7a3580), tempo: 1.3, manner, draw };

const SKIN: Color32 = rgb(0xffc93f);
const STRIPE: Color32 = rgb(0x45302c);
const WING: Color32 = rgb(0xd4ecfa);

/// The gesture lets her crown slip.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => {
            pose.lids = [0.33; 2];
            pose.brows = [0.5; 2];
        }
        Mood::Thinks => {
            pose.lids = [0.45; 2];
            pose.gaze = vec2(-0.6 + 0.3 * beat, 0.8);
            pose.droop = [0.25 * beat - 0.2, -0.25 * beat - 0.2];
            pose.paws[1] = AT_CHEEK;
        }
        Mood::Pleased => {
            pose.lids = [1.0; 2];
            pose.brows = [1.0; 2];
            pose.head.y -= 4.0;
            pose.tilt = -9.0;
        }
        Mood::Worried => {
            pose.gesture = 0.25;
            pose.paws[0] = vec2(20.0, 56.0);
        }
        // She waves to her people.
        Mood::Wins => {
            pose.jaw = 0.6;
            pose.tilt = -6.0;
            pose.paws = [LOWERED, vec2(66.0 + 6.0 * beat, 8.0)];
        }
        Mood::Loses => {
            pose.lids = [1.0; 2];
            pose.gesture = 1.0;
            pose.tilt = 10.0;
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    canvas.pair(|canvas, side| {
        for (degrees, length) in [(76.0, 28.), (42.0, 42.)] {
            canvas.at((28., 54.), degrees + 26.0 * pose.droop[side], |canvas| {
                canvas.solid(&oval(0., -length, 0.42 * length, length), WING);
            });
        }
    });
    canvas.solid(&shoulders(), SKIN);
    canvas.fill(&oval(0., 80., 70., 8.).within(&shoulders()), STRIPE);
    for (x, y) in [(-38., 50.), (38., 50.), (-21., 58.), (21., 58.), (0., 61.)] {
        canvas.solid(&disc(x, y, 14.), WHITE);
    }
    head(canvas, pose, |canvas| {
        canvas.pair(|canvas, side| {
            canvas.at((28., -32.), 12.0 + 52.0 * pose.droop[side], |canvas| {
                canvas.line(&[(0., 0.), (2., -34.), (16., -42.)], 4.5, STRIPE);
                canvas.solid(&disc(17., -42., 7.5), GOLD);
            });
        });
        let skull = symmetric(&[(40., -46.), (58., 4.), (42., 46.), (10., 56.)]);
        canvas.solid(&skull, SKIN);
        canvas.pair(|canvas, _| canvas.fill(&oval(34., -52., 42., 27.).within(&skull), STRIPE));
        cheeks(canvas, pose, 35., 24.);
        canvas.pair(|canvas, _| canvas.line(&[(36., 0.), (42., -1.), (45., -6.)], 3.5, INK));
        Eyes::new(13.5, rgb(0x8b45a8), rgb(0xb377c9), STRIPE).draw(canvas, pose, 23., 3.);
        mouth(canvas, pose, 31., 13.);
        canvas.at((24.0 * pose.gesture, 6.0 * pose.gesture - 42.0), 34.0 * pose.gesture, draw_crown);
    });
    paws(canvas, pose, STRIPE, WHITE);
}

fn draw_crown(canvas: &mut Canvas) {
    for (x, height) in [(-24., 29.), (24., 29.), (0., 38.)] {
        canvas.fill(&polygon(&[(x, -height), (0.45 * x + 13.0, 0.), (0.45 * x - 13.0, 0.)]), GOLD);
        canvas.fill(&disc(x, -height, 4.5), WHITE);
    }
    canvas.fill(&symmetric(&[(24., -6.), (25., -4.), (25., 3.), (20., 5.)]), shaded(GOLD));
    canvas.solid(&oval(0., -13., 5., 6.5), rgb(0xe0405a));
}

//! Owl is a kindly scholar. It turns its head right over to think, and its spectacles slip.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, GOLD, THROAT, cheeks, chest, head, wings};
use crate::kit::portrait::outline::{blob, disc, oval, symmetric};
use crate::kit::portrait::pose::{LOWERED, Mood, Pose};

pub const OWL: Character = Character { ground: rgb(0x3a3f80), tempo: 0.7, manner, draw };

const FEATHERS: Color32 = rgb(0xa87c62);
const FACE: Color32 = rgb(0xf5e6cf);
const BROWS: Color32 = rgb(0x5d3d35);

/// The gesture lets its spectacles slip.
fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => pose.lids = [0.15; 2],
        Mood::Thinks => {
            pose.tilt = -32.0 + 9.0 * beat;
            pose.head.x = 14.0;
            pose.gaze = vec2(-0.5, 0.3);
            pose.paws = [LOWERED; 2];
        }
        // It makes a point.
        Mood::Pleased => pose.paws[1] = vec2(70.0, 34.0 + 5.0 * beat),
        Mood::Worried => {
            pose.pupils = 0.42;
            pose.gesture = 0.3;
            pose.droop = [-0.35; 2];
        }
        Mood::Wins => {
            pose.tilt = 12.0 * beat;
            pose.paws = [vec2(78.0, 6.0 + 12.0 * beat); 2];
        }
        Mood::Loses => pose.gesture = 1.0,
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    chest(canvas, FEATHERS, FACE);
    for (x, y) in [(-10., 68.), (10., 68.), (0., 81.)] {
        canvas.line(&[(x - 5.0, y), (x, y + 8.0), (x + 5.0, y)], 3.0, shaded(FEATHERS));
    }
    head(canvas, pose, |canvas| {
        canvas.pair(|canvas, side| {
            canvas.at((36., -36.), 30.0 + 48.0 * pose.droop[side], |canvas| {
                canvas.solid(
                    &blob(&[(4., -48.), (4., -48.), (22., -6.), (-22., 6.), (-16., -20.)]),
                    shaded(FEATHERS),
                );
            });
        });
        canvas.solid(&symmetric(&[(50., -56.), (72., -6.), (62., 44.), (20., 58.)]), FEATHERS);
        canvas.pair(|canvas, _| canvas.fill(&oval(27., 2., 35., 40.), FACE));
        cheeks(canvas, pose, 40., 29.);
        Eyes::new(17., rgb(0xf2a12c), rgb(0xcba585), BROWS).draw(canvas, pose, 27., -3.);
        canvas.fill(&oval(0., 32., 9., 5.0 + 13.0 * pose.jaw), THROAT);
        canvas
            .solid(&symmetric(&[(11., 32.0 + 11.0 * pose.jaw), (1., 42.0 + 13.0 * pose.jaw)]), rgb(0xd9822b));
        canvas.solid(&symmetric(&[(6., 12.), (15., 24.), (0., 41.)]), rgb(0xf5a63a));
        canvas.at((0., 17.0 * pose.gesture - 3.0), 10.0 * pose.gesture, |canvas| {
            canvas.pair(|canvas, _| canvas.ring(&disc(27., 0., 23.5), 4.0, shaded(GOLD)));
            canvas.line(&[(-4., -2.), (0., -6.), (4., -2.)], 4.0, shaded(GOLD));
        });
    });
    wings(canvas, pose, shaded(FEATHERS));
}

//! Rabbit is eager, and all its feelings are in its ears.

use bevy::math::vec2;
use bevy_egui::egui::Color32;

use super::Character;
use crate::kit::portrait::canvas::{Canvas, rgb, shaded};
use crate::kit::portrait::features::{Eyes, PINK, WHITE, cheeks, chest, head, mouth, nose, paws, teeth};
use crate::kit::portrait::outline::{oval, symmetric};
use crate::kit::portrait::pose::{AT_CHIN, Mood, Pose};

pub const RABBIT: Character = Character { ground: rgb(0xb9566e), tempo: 2.4, manner, draw };

const FUR: Color32 = rgb(0xf3e2cc);

fn manner(pose: &mut Pose, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => pose.droop = [0.0, 0.18 + 0.1 * beat],
        Mood::Thinks => pose.droop = [0.75 + 0.1 * beat, 0.0],
        Mood::Pleased => {
            pose.droop = [0.12 * beat, -0.12 * beat];
            pose.jaw = 0.4;
        }
        Mood::Worried => pose.paws = [AT_CHIN + vec2(-4.0, 6.0 + 2.0 * beat); 2],
        Mood::Wins => {
            pose.head.y = -2.0 - 14.0 * beat.abs();
            pose.droop = [0.35 * beat.abs(); 2];
        }
        Mood::Loses => {
            pose.lids = [0.1; 2];
            pose.pupils = 1.25;
            pose.droop = [1.25; 2];
        }
    }
}

fn draw(canvas: &mut Canvas, pose: &Pose) {
    chest(canvas, FUR, WHITE);
    head(canvas, pose, |canvas| {
        canvas.pair(|canvas, side| draw_ear(canvas, pose.droop[side]));
        canvas.solid(&symmetric(&[(32., -36.), (56., 8.), (62., 50.), (22., 70.)]), FUR);
        canvas.pair(|canvas, _| canvas.fill(&oval(11., 40., 19., 17.), WHITE));
        cheeks(canvas, pose, 39., 35.);
        Eyes::new(13.5, rgb(0x8a5236), shaded(FUR), rgb(0xa98a70)).draw(canvas, pose, 24., 10.);
        mouth(canvas, pose, 42., 15.);
        teeth(canvas, if pose.jaw < 0.12 { 46.0 + 3.0 * pose.smile } else { 41. }, 6.5, 10.);
        nose(canvas, 30., 7.5, rgb(0xe8738a));
    });
    paws(canvas, pose, FUR, WHITE);
}

/// It folds in the middle as it falls.
fn draw_ear(canvas: &mut Canvas, droop: f32) {
    canvas.at((20., -22.), 9.0 + 42.0 * droop, |canvas| {
        canvas.solid(&oval(0., -22., 14.5, 31.), FUR);
        canvas.fill(&oval(0., -22., 7., 24.), PINK);
        canvas.at((0., -36.), 88.0 * droop, |canvas| {
            canvas.solid(&oval(0., -16., 15., 30.), FUR);
            canvas.fill(&oval(0., -8., 7.5, 28.), PINK.gamma_multiply((1.0 - 1.3 * droop).clamp(0.0, 1.0)));
        });
    });
}

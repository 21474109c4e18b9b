//! The parts that all the faces share.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;

use super::canvas::{Canvas, rgb, shaded};
use super::outline::{Outline, blob, disc, oval, symmetric};
use super::pose::{Mood, Pose};

pub const INK: Color32 = rgb(0x2a1c26);
pub const WHITE: Color32 = rgb(0xfffdf7);
pub const PINK: Color32 = rgb(0xf58f9b);
pub const GOLD: Color32 = rgb(0xffd04d);
pub const THROAT: Color32 = rgb(0x5c1f33);
const WATER: Color32 = rgb(0x9be0ff);

#[derive(Clone, Copy)]
pub struct Eyes {
    pub radius: f32,
    pub iris: Color32,
    pub lid: Color32,
    /// Of a brow, and of an eye that is shut.
    pub brow: Color32,
    pub lash: Color32,
}

impl Eyes {
    pub const fn new(radius: f32, iris: Color32, lid: Color32, brow: Color32) -> Self {
        Self { radius, iris, lid, brow, lash: INK }
    }

    /// Both, with the right one at that point.
    pub fn draw(self, canvas: &mut Canvas, pose: &Pose, x: f32, y: f32) {
        canvas.pair(|canvas, side| canvas.at((x, y), 0.0, |canvas| self.draw_one(canvas, pose, side)));
    }

    /// The right one, with its brow, at the origin.
    pub fn draw_one(self, canvas: &mut Canvas, pose: &Pose, side: usize) {
        let r = self.radius;
        let lid = pose.lids[side];
        if lid > 0.85 {
            let bend = if lid > 1.4 { -1.0 } else { 0.8 } * r;
            let ends = 0.15 * r - 0.2 * bend;
            let middle = ends + 0.7 * bend;
            canvas.line(
                &[(-0.8 * r, ends), (-0.4 * r, middle), (0.4 * r, middle), (0.8 * r, ends)],
                5.5,
                self.lash,
            );
        } else {
            self.draw_open(canvas, pose, side);
        }
        let height = -1.1 * r - 7.0 - 5.0 * pose.brows[side];
        let slant = 5.5 * pose.sorrow;
        let arch = height - 5.0 + 7.0 * pose.sorrow.abs();
        canvas.line(&[(-0.65 * r, height - slant), (0., arch), (0.75 * r, height + slant)], 5.0, self.brow);
    }

    fn draw_open(self, canvas: &mut Canvas, pose: &Pose, side: usize) {
        let r = self.radius;
        let ball = oval(0., 0., r, 1.1 * r);
        let top = (2.2 * pose.lids[side] - 1.1) * r;
        let slant = 0.3 * r * pose.sorrow;
        let under = |depth: f32| ball.below((-r, top + depth - slant), (r, top + depth + slant));
        canvas.fill(&oval(0., -0.6, r + 1.6, 1.1 * r + 2.0), INK);
        let open = if pose.lids[side] > 0.08 {
            canvas.fill(
                &oval(0., -0.6, r + 2.0, 1.1 * r + 2.4).below((r, top + slant), (-r, top - slant)),
                self.lid,
            );
            under(3.5)
        } else {
            ball.clone()
        };
        canvas.fill(&open, WHITE);
        // The left eye is a mirror image, but it looks the same way and has the same light.
        let right = if side == 0 { -1.0 } else { 1.0 };
        let size = 0.78 * r * pose.pupils;
        let Vec2 { x, y } = pose.gaze * Vec2::new(right, 1.0) * (1.15 * r - size);
        canvas.fill(&disc(x, y, size).within(&open), self.iris);
        canvas.fill(&disc(x, y, 0.72 * size).within(&open), INK);
        canvas.fill(&disc(x - 0.35 * size * right, y - 0.38 * size, 0.33 * size).within(&open), WHITE);
    }
}

/// Draws the head where the pose has it. It turns about its chin.
pub fn head(canvas: &mut Canvas, pose: &Pose, draw: impl FnOnce(&mut Canvas)) {
    canvas.at(pose.head + Vec2::Y * 35.0, pose.tilt, |canvas| canvas.at((0., -35.), 0.0, draw));
}

pub fn shoulders() -> Outline {
    oval(0., 100., 56., 56.)
}

/// Shoulders, with a bib.
pub fn chest(canvas: &mut Canvas, fur: Color32, bib: Color32) {
    canvas.solid(&shoulders(), shaded(fur));
    canvas.fill(&oval(0., 92., 26., 40.), shaded(bib));
}

pub fn mouth(canvas: &mut Canvas, pose: &Pose, y: f32, half_width: f32) {
    canvas.at((6.0 * pose.smirk, y), -14.0 * pose.smirk * pose.smile.signum(), |canvas| {
        let w = half_width * (0.65 + 0.35 * pose.smile.max(0.0));
        let bend = 7.0 * pose.smile;
        if pose.jaw < 0.12 {
            let [corners, middle] = [2.0 - 0.5 * bend, 2.0 + 0.9 * bend];
            return canvas.line(
                &[(-w, corners), (-0.5 * w, middle), (0.5 * w, middle), (w, corners)],
                4.5,
                INK,
            );
        }
        let depth = 7.0 + 17.0 * pose.jaw;
        let [upper, lower] = if pose.smile > 0.0 { [1.25, 0.8] } else { [0.7, 1.3] };
        let opening = symmetric(&[(upper * w, -2.), (lower * w, depth)]);
        canvas.fill(&opening, THROAT);
        canvas.fill(&oval(0., depth, 0.65 * w, 0.42 * depth).within(&opening), PINK);
    });
}

/// Two front teeth.
pub fn teeth(canvas: &mut Canvas, y: f32, width: f32, length: f32) {
    let (left, right, end) = (0.6, width, y + length);
    canvas.pair(|canvas, _| {
        let corners = [
            (left, y),
            (left, y),
            (right, y),
            (right, y),
            (right, end - 2.0),
            (right, end),
            (left, end),
            (left, end),
        ];
        canvas.ring(&blob(&corners), 2.0, shaded(shaded(WHITE)));
        canvas.fill(&blob(&corners), WHITE);
    });
}

pub fn nose(canvas: &mut Canvas, y: f32, size: f32, color: Color32) {
    canvas.fill(&symmetric(&[(1.5 * size, y - 0.75 * size), (0.3 * size, y + size)]), color);
    canvas
        .fill(&oval(-0.3 * size, y - 0.35 * size, 0.35 * size, 0.2 * size), color.lerp_to_gamma(WHITE, 0.55));
}

pub fn cheeks(canvas: &mut Canvas, pose: &Pose, x: f32, y: f32) {
    canvas.pair(|canvas, _| canvas.fill(&oval(x, y, 10., 6.5), PINK.gamma_multiply(0.75 * pose.blush)));
}

/// Each on an arm that comes from the shoulder.
pub fn paws(canvas: &mut Canvas, pose: &Pose, arm: Color32, paw: Color32) {
    canvas.pair(|canvas, side| {
        let place = pose.paws[side];
        let reach = Vec2::new(46.0, 105.0) - place;
        canvas.at(place, Vec2::Y.angle_to(reach).to_degrees(), |canvas| {
            canvas.solid(&oval(0., 0.5 * reach.length(), 12., 0.55 * reach.length() + 1.0), shaded(arm));
            canvas.fill(&oval(0., 0., 14.5, 15.5), shaded(shaded(paw)));
            canvas.solid(&oval(0., 0., 13., 14.), paw);
            for x in [-4.5, 4.5] {
                canvas.fill(&oval(x, -8., 1.2, 4.5), shaded(shaded(paw)));
            }
        });
    });
}

/// A bird's, in place of paws.
pub fn wings(canvas: &mut Canvas, pose: &Pose, color: Color32) {
    canvas.pair(|canvas, side| {
        let shoulder = Vec2::new(58.0, 100.0);
        let reach = pose.paws[side] - shoulder;
        let length = reach.length() + 18.0;
        for (spread, share) in [(-13.0, 0.8), (13.0, 0.88), (0.0, 1.0)] {
            canvas.at(shoulder, Vec2::NEG_Y.angle_to(reach).to_degrees() + spread, |canvas| {
                canvas.solid(&oval(0., -0.5 * share * length, 13., 0.5 * share * length), color);
            });
        }
    });
}

/// The sign beside a face, which makes its mood plain even where it is small or still.
pub fn sign(canvas: &mut Canvas, mood: Mood, beat: f32) {
    match mood {
        Mood::Rest => {}
        Mood::Thinks => {
            for (x, y, radius, swing) in [(60., -44., 4.5, -1.0), (70., -61., 7., 0.0), (73., -85., 11., 1.0)]
            {
                let radius = radius * (1.0 + 0.15 * swing * beat);
                canvas.fill(&disc(x, y, radius + 1.5), shaded(shaded(WHITE)));
                canvas.fill(&disc(x, y, radius), WHITE);
            }
        }
        Mood::Pleased => sparkle(canvas, (-68., -58.), 15.0 + 3.0 * beat),
        Mood::Worried => droplet(canvas, (66., -34. + 4.0 * beat), 1.0),
        Mood::Wins => {
            for (x, y, size, swing) in
                [(-66., -72., 19., 4.), (68., -76., 15., -4.), (-76., -38., 9., -3.), (74., -44., 10., 3.)]
            {
                sparkle(canvas, (x, y), size + swing * beat);
            }
        }
        Mood::Loses => {
            for (x, y) in [(-74., -52.), (-62., -45.), (-50., -52.)] {
                droplet(canvas, (x, y + 3.0 * beat), 0.4);
            }
            for (x, y, radius) in [(-74., -73., 11.), (-48., -73., 11.), (-61., -79., 16.)] {
                canvas.fill(&disc(x, y, radius), rgb(0xa9b6cc));
            }
        }
    }
}

fn sparkle(canvas: &mut Canvas, place: (f32, f32), size: f32) {
    for degrees in [0.0, 90.0] {
        canvas.at(place, degrees, |canvas| {
            canvas.fill(
                &blob(&[
                    (0., -size),
                    (0., -size),
                    (0.42 * size, 0.),
                    (0., size),
                    (0., size),
                    (-0.42 * size, 0.),
                ]),
                GOLD,
            );
        });
    }
}

fn droplet(canvas: &mut Canvas, place: (f32, f32), size: f32) {
    canvas.at(place, 0.0, |canvas| {
        canvas.scaled(size, size, |canvas| {
            canvas.solid(&symmetric(&[(0., -19.), (13., 3.), (7., 13.)]), WATER)
        });
    });
}

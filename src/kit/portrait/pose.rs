//! How a face is held. Each mood has a plain pose, which each rival changes to suit itself.

use bevy::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Rest,
    Thinks,
    Pleased,
    Worried,
    Wins,
    Loses,
}

/// A paw that is out of sight, below the medal.
pub const LOWERED: Vec2 = vec2(40.0, 125.0);
pub const AT_CHIN: Vec2 = vec2(22.0, 62.0);
pub const AT_CHEEK: Vec2 = vec2(46.0, 42.0);
pub const RAISED: Vec2 = vec2(68.0, -2.0);

/// Of a pair, the left comes first. The right one's measures hold for both, mirrored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub head: Vec2,
    /// Clockwise, in degrees.
    pub tilt: f32,
    /// From -1 to 1 each way.
    pub gaze: Vec2,
    /// From 0, wide open, to 1, shut. At 2 an eye is shut with laughter.
    pub lids: [f32; 2],
    pub pupils: f32,
    /// How far they are raised, from -1 to 1.
    pub brows: [f32; 2],
    /// At 1 the brows and lids plead, and at -1 they frown.
    pub sorrow: f32,
    /// From -1 to 1.
    pub smile: f32,
    /// How far the mouth is drawn to the right.
    pub smirk: f32,
    /// How far it is open, from 0 to 1.
    pub jaw: f32,
    pub blush: f32,
    /// How far ears, feelers or tufts hang, from 0 to 1.
    pub droop: [f32; 2],
    pub paws: [Vec2; 2],
    /// The rival's own gesture, such as drawing into a shell.
    pub gesture: f32,
}

impl Pose {
    pub const REST: Self = Self {
        head: Vec2::ZERO,
        tilt: 0.0,
        gaze: vec2(-0.1, 0.1),
        lids: [0.0; 2],
        pupils: 1.0,
        brows: [0.0; 2],
        sorrow: 0.0,
        smile: 0.55,
        smirk: 0.0,
        jaw: 0.0,
        blush: 0.3,
        droop: [0.0; 2],
        paws: [LOWERED; 2],
        gesture: 0.0,
    };

    /// `beat` swings between -1 and 1 while the face moves, and is 0 once it is still.
    pub fn of(mood: Mood, beat: f32) -> Self {
        let mut pose = Self::REST;
        match mood {
            Mood::Rest => pose.tilt = 2.0 * beat,
            Mood::Thinks => {
                pose.tilt = -7.0 + 2.0 * beat;
                pose.gaze = vec2(0.65 + 0.35 * beat, -0.8);
                pose.brows = [-0.5, 0.9];
                pose.smile = -0.1;
                pose.smirk = -0.7;
                pose.paws[1] = AT_CHIN;
            }
            Mood::Pleased => {
                pose.head.y = -2.0 + 3.0 * beat;
                pose.tilt = 7.0;
                pose.lids = [2.0; 2];
                pose.brows = [0.4; 2];
                pose.smile = 1.0;
                pose.blush = 0.9;
            }
            Mood::Worried => {
                pose.head = vec2(2.0 * beat, 3.0);
                pose.gaze = vec2(-0.4 + 0.5 * beat, 0.3);
                pose.pupils = 0.62;
                pose.brows = [0.5; 2];
                pose.sorrow = 1.0;
                pose.smile = -0.7;
                pose.jaw = 0.3;
                pose.blush = 0.0;
                pose.droop = [0.4; 2];
            }
            Mood::Wins => {
                pose.head.y = -4.0 - 6.0 * beat.abs();
                pose.tilt = -5.0 + 6.0 * beat;
                pose.lids = [2.0; 2];
                pose.brows = [1.0; 2];
                pose.smile = 1.0;
                pose.jaw = 1.0;
                pose.blush = 1.0;
                pose.paws = [RAISED + Vec2::Y * 10.0 * beat, RAISED - Vec2::Y * 10.0 * beat];
            }
            Mood::Loses => {
                pose.head = vec2(3.0 * beat, 8.0);
                pose.tilt = 6.0;
                pose.gaze = vec2(0.0, 0.9);
                pose.lids = [0.45; 2];
                pose.sorrow = 1.0;
                pose.smile = -0.9;
                pose.blush = 0.0;
                pose.droop = [1.0; 2];
            }
        }
        pose
    }

    /// So far on the way to another.
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        let mix_pair = |from: [f32; 2], to: [f32; 2]| [mix(from[0], to[0]), mix(from[1], to[1])];
        Self {
            head: self.head.lerp(other.head, share),
            tilt: mix(self.tilt, other.tilt),
            gaze: self.gaze.lerp(other.gaze, share),
            lids: mix_pair(self.lids, other.lids),
            pupils: mix(self.pupils, other.pupils),
            brows: mix_pair(self.brows, other.brows),
            sorrow: mix(self.sorrow, other.sorrow),
            smile: mix(self.smile, other.smile),
            smirk: mix(self.smirk, other.smirk),
            jaw: mix(self.jaw, other.jaw),
            blush: mix(self.blush, other.blush),
            droop: mix_pair(self.droop, other.droop),
            paws: [0, 1].map(|side| self.paws[side].lerp(other.paws[side], share)),
            gesture: mix(self.gesture, other.gesture),
        }
    }
}

//! How long each motion takes, in seconds.

pub const RIPPLE: f32 = 0.4;
pub const HOVER: f32 = 0.08;
pub const DROP: f32 = 0.18;
pub const LINK: f32 = 0.12;
pub const SHAKE: f32 = 0.15;
pub const SWAP: f32 = 0.5;
pub const LIFT: f32 = 0.2;
/// The ripple with which a chain answers a new stone: at one stone, and from one to the next.
pub const ECHO: f32 = 0.32;
pub const ECHO_STEP: f32 = 0.055;
pub const FLARE: f32 = 0.8;
/// From one stone of a line that is being shown to the next.
pub const LINE_STEP: f32 = 0.75;
/// What each of them becomes under reduced motion.
pub const FADE: f32 = 0.12;
/// The winning stone lands before the light sets out.
pub const LIGHT_DELAY: f32 = DROP + LINK;

/// How long the light takes along a chain of this many stones.
pub fn light_run(stones: usize) -> f32 {
    (0.07 * stones as f32).clamp(0.5, 1.2)
}

/// How far a motion has come, from 0 to 1.
pub fn share(age: f32, duration: f32) -> f32 {
    (age / duration).clamp(0.0, 1.0)
}

//! The sounds, which `scripts/assets/make_sounds.py` makes.

#[derive(Clone, Copy)]
pub enum Sound {
    Stone,
    Undo,
    Swap,
    Refusal,
    Note,
    Loss,
}

/// In the order of [`Sound`].
pub const FILES: [&[u8]; 6] = [
    include_bytes!("../../assets/sounds/stone.wav"),
    include_bytes!("../../assets/sounds/undo.wav"),
    include_bytes!("../../assets/sounds/swap.wav"),
    include_bytes!("../../assets/sounds/refusal.wav"),
    include_bytes!("../../assets/sounds/note.wav"),
    include_bytes!("../../assets/sounds/loss.wav"),
];

pub struct Tone {
    pub sound: Sound,
    /// Zero is as loud as it gets.
    pub decibels: f32,
    pub pitch: f64,
}

//! The sounds, which `scripts/assets/make_sounds.py` makes.

#[derive(Clone, Copy)]
pub enum Sound {
    Wood,
    Slate,
    Paper,
    Flat,
    Pad,
    Undo,
    Swap,
    Refusal,
    Note,
    Loss,
}

/// In the order of [`Sound`].
pub const FILES: [&[u8]; 10] = [
    include_bytes!("../../assets/sounds/wood.wav"),
    include_bytes!("../../assets/sounds/slate.wav"),
    include_bytes!("../../assets/sounds/paper.wav"),
    include_bytes!("../../assets/sounds/flat.wav"),
    include_bytes!("../../assets/sounds/pad.wav"),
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

//! The open audio device.
//!
//! An open stream costs 2% of a core even in silence, and `bevy_kira_audio` cannot close its own.
//! So it runs in a small app of its own, which can be dropped.

use std::io::Cursor;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioPlugin, AudioSource, Decibels, PlaybackState, StaticSoundData,
};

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
const FILES: [&[u8]; 6] = [
    include_bytes!("../../assets/sounds/stone.wav"),
    include_bytes!("../../assets/sounds/undo.wav"),
    include_bytes!("../../assets/sounds/swap.wav"),
    include_bytes!("../../assets/sounds/refusal.wav"),
    include_bytes!("../../assets/sounds/note.wav"),
    include_bytes!("../../assets/sounds/loss.wav"),
];

pub struct Tone {
    pub sound: Sound,
    /// From 0 to 1.
    pub volume: f32,
    pub pitch: f64,
}

pub struct Device {
    app: App,
    sounds: [Handle<AudioSource>; 6],
}

impl Device {
    /// There is none on a machine that cannot play sound.
    pub fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        let mut sources = app.world_mut().resource_mut::<Assets<AudioSource>>();
        let decode =
            |file| StaticSoundData::from_cursor(Cursor::new(file)).expect("the sounds are well formed");
        let sounds = FILES.map(|file| sources.add(AudioSource { sound: decode(file) }));
        let mut device = Self { app, sounds };
        // With no device, kira never drains its queue, and says so nowhere else.
        (device.start(Sound::Stone, Decibels::SILENCE, 1.0) != PlaybackState::Queued).then_some(device)
    }

    pub fn play(&mut self, Tone { sound, volume, pitch }: Tone) {
        self.start(sound, Decibels(30.0 * volume.log10()), pitch);
    }

    fn start(&mut self, sound: Sound, loudness: Decibels, pitch: f64) -> PlaybackState {
        let source = self.sounds[sound as usize].clone();
        let instance = self
            .app
            .world()
            .resource::<Audio>()
            .play(source)
            .with_volume(loudness)
            .with_playback_rate(pitch)
            .handle();
        self.app.update();
        self.app.world().resource::<Audio>().state(&instance)
    }
}

//! The open audio device.
//!
//! An open stream costs 2% of a core even in silence, and `bevy_kira_audio` cannot close its own.
//! So it runs in a small app of its own, which can be dropped.

use std::io::Cursor;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioPlugin, AudioSource, Decibels, PlaybackState, StaticSoundData,
};

use crate::platform::sounds::{FILES, Sound, Tone};

pub struct Device {
    app: App,
    sounds: [Handle<AudioSource>; FILES.len()],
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
        (device.start(Sound::Wood, Decibels::SILENCE, 1.0) != PlaybackState::Queued).then_some(device)
    }

    pub fn play(&mut self, Tone { sound, decibels, pitch }: Tone) {
        self.start(sound, Decibels(decibels), pitch);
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

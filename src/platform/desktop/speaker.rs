//! The loudspeaker on the desktop: a thread that opens the device when it is wanted, which takes
//! longer than a frame may, and closes it when the game is left alone.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::Resource;

use super::audio_device::Device;
use crate::platform::Tone;

const LINGER: Duration = Duration::from_secs(5);
/// Each failure prints a page of the driver's complaints, so the pauses between tries grow.
const REST: RangeInclusive<Duration> = Duration::from_secs(1)..=Duration::from_secs(60);

#[derive(Resource)]
pub struct Speaker {
    tones: Sender<Option<Tone>>,
    is_missing: Arc<AtomicBool>,
}

impl Speaker {
    pub fn new() -> Self {
        let (tones, inbox) = mpsc::channel();
        let is_missing = Arc::<AtomicBool>::default();
        let shared = Arc::clone(&is_missing);
        thread::spawn(move || {
            serve(&inbox, &shared, || Device::open().map(|mut device| move |tone| device.play(tone)))
        });
        Self { tones, is_missing }
    }

    /// Has the device ready, and plays the tone if there is one.
    pub fn send(&self, tone: Option<Tone>) {
        self.tones.send(tone).ok();
    }

    /// Whether the latest attempt found no device.
    pub fn is_missing(&self) -> bool {
        self.is_missing.load(Ordering::Relaxed)
    }
}

fn serve<Play: FnMut(Tone)>(
    inbox: &Receiver<Option<Tone>>,
    is_missing: &AtomicBool,
    mut open: impl FnMut() -> Option<Play>,
) {
    let mut tried_at = Instant::now();
    let mut rest = Duration::ZERO;
    // A missing device is looked for again at a later sound, but not at each move of the mouse.
    while let Some(first) = inbox
        .iter()
        .find(|tone| !is_missing.load(Ordering::Relaxed) || tone.is_some() && tried_at.elapsed() >= rest)
    {
        let device = open();
        let was_missing = is_missing.swap(device.is_none(), Ordering::Relaxed);
        tried_at = Instant::now();
        rest = if was_missing { (2 * rest).clamp(*REST.start(), *REST.end()) } else { Duration::ZERO };
        if let Some(mut play) = device {
            let following = std::iter::from_fn(|| inbox.recv_timeout(LINGER).ok());
            for tone in [first].into_iter().chain(following).flatten() {
                play(tone);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Sound;

    #[test]
    fn a_device_that_was_missing_once_plays_the_next_sound() {
        let (tones, inbox) = mpsc::channel();
        let (heard, hearing) = mpsc::channel();
        for pitch in [Some(1.0), None, Some(2.0), Some(3.0)] {
            tones.send(pitch.map(|pitch| Tone { sound: Sound::Wood, decibels: 0.0, pitch })).unwrap();
        }
        drop(tones);
        let is_missing = AtomicBool::new(false);
        let mut devices = [None, Some(|tone: Tone| heard.send(tone.pitch).unwrap())].into_iter();
        serve(&inbox, &is_missing, || devices.next().unwrap());
        assert_eq!(
            (hearing.try_iter().collect::<Vec<_>>(), is_missing.into_inner()),
            (vec![2.0, 3.0], false)
        );
    }
}

//! The loudspeaker on the desktop: a thread that opens the device when it is wanted, which takes
//! longer than a frame may, and closes it when the game is left alone.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::Resource;

use super::audio_device::Device;
use crate::audio::Tone;

const LINGER: Duration = Duration::from_secs(5);

#[derive(Resource)]
pub struct Speaker {
    tones: Sender<Option<Tone>>,
    /// It ends by itself only if there is no device.
    thread: JoinHandle<()>,
}

impl Speaker {
    pub fn new() -> Self {
        let (tones, inbox) = mpsc::channel();
        Self { tones, thread: thread::spawn(move || serve(&inbox)) }
    }

    /// Has the device ready, and plays the tone if there is one.
    pub fn send(&self, tone: Option<Tone>) {
        self.tones.send(tone).ok();
    }

    pub fn is_missing(&self) -> bool {
        self.thread.is_finished()
    }
}

fn serve(inbox: &Receiver<Option<Tone>>) {
    while let Ok(first) = inbox.recv()
        && let Some(mut device) = Device::open()
    {
        let following = std::iter::from_fn(|| inbox.recv_timeout(LINGER).ok());
        [first].into_iter().chain(following).flatten().for_each(|tone| device.play(tone));
    }
}

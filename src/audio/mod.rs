//! Sounds for what happened. `scripts/assets/make_sounds.py` makes them.

use std::io::Cursor;
use std::time::Duration;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, Decibels, PlaybackState, StaticSoundData,
};
use hex_core::Move;

use crate::Step;
use crate::board::timing;
use crate::notices::Notices;
use crate::pace::Pace;
use crate::session::{Active, Happened, Purpose, Session};
use crate::settings::Settings;
use crate::words::tr;

/// A major pentatonic scale, in semitones.
const RISING_RUN: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
/// Successive stones differ slightly in pitch, as real ones do.
const STONE_PITCHES: [f64; 7] = [1.0, 0.96, 1.03, 0.98, 1.05, 0.95, 1.01];

#[derive(Clone, Copy)]
enum Sound {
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

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .add_systems(Startup, load_sounds)
        .add_systems(Update, (cue_events, cue_volume, play_cues).chain().in_set(Step::React));
}

struct Cue {
    due: Duration,
    sound: Sound,
    pitch: f64,
}

#[derive(Resource)]
struct Speaker {
    sounds: [Handle<AudioSource>; 6],
    cues: Vec<Cue>,
    /// The sound that was started last, until it is seen to have left kira's queue.
    unconfirmed: Option<Handle<AudioInstance>>,
    is_missing: bool,
}

fn load_sounds(mut commands: Commands, mut sources: ResMut<Assets<AudioSource>>) {
    let decode = |file| StaticSoundData::from_cursor(Cursor::new(file)).expect("the sounds are well formed");
    let sounds = FILES.map(|file| sources.add(AudioSource { sound: decode(file) }));
    commands.insert_resource(Speaker { sounds, cues: vec![], unconfirmed: None, is_missing: false });
}

fn cue_events(
    mut happened: MessageReader<Happened>,
    session: Single<&Session, With<Active>>,
    time: Res<Time<Real>>,
    mut speaker: ResMut<Speaker>,
) {
    let game = session.game();
    for event in happened.read().filter(|_| session.purpose != Purpose::Demo) {
        if matches!(event, Happened::Began | Happened::WentBack) {
            speaker.cues.clear();
        }
        let mut cue = |sound, seconds, pitch| {
            speaker.cues.push(Cue { due: time.elapsed() + Duration::from_secs_f32(seconds), sound, pitch });
        };
        match *event {
            Happened::Played(Move::Place(_)) | Happened::WentForward => {
                cue(Sound::Stone, 0.0, STONE_PITCHES[game.moves().len() % STONE_PITCHES.len()]);
            }
            Happened::Played(Move::Swap(_)) => cue(Sound::Swap, 0.0, 1.0),
            Happened::Played(Move::Pass) => cue(Sound::Undo, 0.0, 0.7),
            Happened::WentBack => cue(Sound::Undo, 0.0, 1.0),
            Happened::Refused(..) => cue(Sound::Refusal, 0.0, 1.0),
            Happened::Won(seat) if session.table.is_you(seat.other()) => {
                cue(Sound::Loss, timing::LIGHT_DELAY, 1.0)
            }
            Happened::Won(_) => {
                let stones = game.position().winning_chain().map_or(4, |chain| chain.len());
                let notes = stones.min(RISING_RUN.len());
                for (step, semitones) in RISING_RUN.into_iter().take(notes).enumerate() {
                    let seconds =
                        timing::LIGHT_DELAY + timing::light_run(stones) * step as f32 / notes as f32;
                    cue(Sound::Note, seconds, (f64::from(semitones) / 12.0).exp2());
                }
            }
            _ => {}
        }
    }
}

/// Lets the player hear the volume while setting it.
fn cue_volume(
    settings: Res<Settings>,
    active: Query<(), With<Active>>,
    mut heard: Local<Option<u8>>,
    mut speaker: ResMut<Speaker>,
) {
    if !active.is_empty() && heard.replace(settings.volume).is_some_and(|before| before != settings.volume) {
        speaker.cues.push(Cue { due: Duration::ZERO, sound: Sound::Stone, pitch: 1.0 });
    }
}

fn play_cues(
    mut speaker: ResMut<Speaker>,
    audio: Res<Audio>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    // With no device, kira never drains its queue, and says so nowhere else.
    if speaker.unconfirmed.take().is_some_and(|sound| audio.state(&sound) == PlaybackState::Queued) {
        speaker.is_missing = true;
        notices.remark(tr!("notice.no-audio"));
    }
    if speaker.is_missing || settings.muted || settings.volume == 0 {
        speaker.cues.clear();
    }
    if !speaker.cues.is_empty() {
        pace.animate();
    }
    let loudness = Decibels(30.0 * (f32::from(settings.volume) / 100.0).log10());
    let Speaker { sounds, cues, unconfirmed, .. } = &mut *speaker;
    for Cue { sound, pitch, .. } in cues.extract_if(.., |cue| cue.due <= time.elapsed()) {
        *unconfirmed = Some(
            audio
                .play(sounds[sound as usize].clone())
                .with_volume(loudness)
                .with_playback_rate(pitch)
                .handle(),
        );
    }
}

//! Sounds for what happened.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use hex_core::Move;

use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::step::Step;
use crate::base::text::tr;
use crate::base::trail::Active;
use crate::board::{BoardView, timing};
use crate::platform::{Sound, Speaker, Tone};
use crate::session::{Happened, Session};

/// A major pentatonic scale, in semitones.
const RISING_RUN: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
/// Successive stones differ slightly in pitch, as real ones do.
const STONE_PITCHES: [f64; 7] = [1.0, 0.96, 1.03, 0.98, 1.05, 0.95, 1.01];

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>()
        .insert_resource(Speaker::new())
        .add_systems(Update, (cue_events, cue_volume, wake_speaker, play_cues).chain().in_set(Step::Animate));
}

struct Cue {
    due: Duration,
    sound: Sound,
    pitch: f64,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Cues(Vec<Cue>);

fn cue_events(
    mut happened: MessageReader<Happened>,
    session: Option<Single<&Session, With<Active>>>,
    view: Res<BoardView>,
    time: Res<Time<Real>>,
    mut cues: ResMut<Cues>,
) {
    for event in happened.read() {
        if matches!(event, Happened::Began | Happened::WentBack) {
            cues.clear();
        }
        let mut cue = |sound, seconds, pitch| {
            cues.push(Cue { due: time.elapsed() + Duration::from_secs_f32(seconds), sound, pitch });
        };
        match *event {
            Happened::Played(Move::Place(_)) | Happened::WentForward => {
                cue(Sound::Stone, 0.0, STONE_PITCHES[view.position.occupied().len() % STONE_PITCHES.len()]);
            }
            Happened::Played(Move::Swap(_)) => cue(Sound::Swap, 0.0, 1.0),
            Happened::Played(Move::Pass) => cue(Sound::Undo, 0.0, 0.7),
            Happened::WentBack => cue(Sound::Undo, 0.0, 1.0),
            Happened::Refused(..) => cue(Sound::Refusal, 0.0, 1.0),
            Happened::Failed => cue(Sound::Loss, 0.0, 1.2),
            Happened::Won(seat)
                if session
                    .as_ref()
                    .is_some_and(|session| session.sheet.players.you() == Some(seat.other())) =>
            {
                cue(Sound::Loss, timing::LIGHT_DELAY, 1.0)
            }
            Happened::TimeIsShort => {
                [0.0, 0.18].into_iter().for_each(|seconds| cue(Sound::Note, seconds, 2.0))
            }
            Happened::Won(_) | Happened::Solved => {
                let stones = view.chain.len().max(4);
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
    mut cues: ResMut<Cues>,
) {
    if !active.is_empty() && heard.replace(settings.volume).is_some_and(|before| before != settings.volume) {
        cues.push(Cue { due: Duration::ZERO, sound: Sound::Stone, pitch: 1.0 });
    }
}

/// The device opens as soon as the player stirs, so that it is ready before the first sound.
fn wake_speaker(speaker: Res<Speaker>, mut events: MessageReader<WindowEvent>, settings: Res<Settings>) {
    let stirs = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_) | WindowEvent::TouchInput(_)
        )
    };
    if events.read().filter(stirs).count() > 0 && !settings.muted {
        speaker.send(None);
    }
}

fn play_cues(
    speaker: Res<Speaker>,
    mut cues: ResMut<Cues>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut reported: Local<bool>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    if settings.muted || settings.volume == 0 {
        cues.clear();
    }
    if !speaker.is_missing() && std::mem::take(&mut *reported) {
        notices.withdraw(&tr!("notice-no-audio"));
    }
    if cues.is_empty() {
        return;
    }
    pace.animate();
    if speaker.is_missing() && !std::mem::replace(&mut *reported, true) {
        notices.remark(tr!("notice-no-audio"));
    }
    for Cue { sound, pitch, .. } in cues.extract_if(.., |cue| cue.due <= time.elapsed()) {
        speaker.send(Some(Tone {
            sound,
            decibels: 30.0 * (f32::from(settings.volume) / 100.0).log10(),
            pitch,
        }));
    }
}

//! Sound effects and the ambient music.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use hex_core::Move;
use hex_library::BoardStyle;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::base::sight::Sight;
use crate::base::text::tr;
use crate::board::{BoardInput, BoardView, CellStep, LineStone, WinningChain, timing};
use crate::platform::{self, Sound, Speaker, Tone};
use crate::session::{Happened, Sessions};

/// A major pentatonic scale, in semitones.
const RISING_RUN: [i32; 8] = [0, 2, 4, 7, 9, 12, 14, 16];
/// Successive stones differ slightly in pitch, as real ones do.
const STONE_PITCHES: [f64; 7] = [1.0, 0.96, 1.03, 0.98, 1.05, 0.95, 1.01];

/// The ambience's notes, in semitones, and the seconds from one to the next.
const CALM_NOTES: [i32; 7] = [-5, -3, 0, 2, 4, 7, 9];
const CALM_PAUSES: std::ops::Range<f32> = 1.5..3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cues>().insert_resource(Speaker::new()).add_systems(
        Update,
        (cue_events, cue_line, cue_volume, cue_ambience, wake_speaker, play_cues, vibrate)
            .chain()
            .in_set(CellStep::Animate),
    );
}

struct Cue {
    due: Duration,
    sound: Sound,
    pitch: f64,
}

#[derive(Resource, Default, Deref, DerefMut)]
struct Cues(Vec<Cue>);

fn stone_sound(settings: &Settings) -> Sound {
    match settings.board_style {
        BoardStyle::Wood | BoardStyle::Bamboo | BoardStyle::Walnut => Sound::Wood,
        BoardStyle::Slate | BoardStyle::Marble | BoardStyle::Night => Sound::Slate,
        BoardStyle::Paper | BoardStyle::Sand => Sound::Paper,
        BoardStyle::Flat => Sound::Flat,
    }
}

fn pitch_of(semitones: i32) -> f64 {
    (f64::from(semitones) / 12.0).exp2()
}

fn cue_events(
    mut happened: MessageReader<Happened>,
    sessions: Sessions,
    chain: WinningChain,
    view: Res<BoardView>,
    settings: Res<Settings>,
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
                cue(
                    stone_sound(&settings),
                    0.0,
                    STONE_PITCHES[view.position.occupied().len() % STONE_PITCHES.len()],
                );
            }
            Happened::Played(Move::Swap(_)) => cue(Sound::Swap, 0.0, 1.0),
            Happened::Played(Move::Pass) => cue(Sound::Undo, 0.0, 0.7),
            Happened::WentBack => cue(Sound::Undo, 0.0, 1.0),
            Happened::Refused(..) => cue(Sound::Refusal, 0.0, 1.0),
            Happened::Failed => cue(Sound::Loss, 0.0, 1.2),
            Happened::Won(seat)
                if sessions
                    .active()
                    .is_some_and(|session| session.info.players.lone_person() == Some(seat.other())) =>
            {
                cue(Sound::Loss, timing::LIGHT_DELAY, 1.0)
            }
            Happened::Awaited => {
                cue(Sound::Note, 0.1, pitch_of(7));
                cue(Sound::Note, 0.28, pitch_of(12));
            }
            Happened::TimeIsShort => {
                cue(Sound::Note, 0.0, 2.0);
                cue(Sound::Note, 0.18, 2.0);
            }
            Happened::Won(_) | Happened::Solved => {
                let stones = chain.length().max(4);
                let notes = stones.min(RISING_RUN.len());
                for (step, semitones) in RISING_RUN.into_iter().take(notes).enumerate() {
                    let seconds =
                        timing::LIGHT_DELAY + timing::light_run(stones) * step as f32 / notes as f32;
                    cue(Sound::Note, seconds, pitch_of(semitones));
                }
            }
            _ => {}
        }
    }
}

fn cue_line(mut stones: MessageReader<LineStone>, settings: Res<Settings>, mut cues: ResMut<Cues>) {
    cues.extend(stones.read().map(|_| Cue {
        due: Duration::ZERO,
        sound: stone_sound(&settings),
        pitch: 1.25,
    }));
}

/// Lets the player hear the volume and the board's style while setting them.
fn cue_volume(
    settings: Res<Settings>,
    active: Query<(), With<Active>>,
    mut heard: Local<Option<(u8, BoardStyle)>>,
    mut cues: ResMut<Cues>,
) {
    let now = (settings.volume, settings.board_style);
    if !active.is_empty() && heard.replace(now).is_some_and(|before| before != now) {
        cues.push(Cue { due: Duration::ZERO, sound: stone_sound(&settings), pitch: 1.0 });
    }
}

/// It has a generator of its own, so that it changes no seeded game.
fn cue_ambience(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    speaker: Res<Speaker>,
    sight: Res<Sight>,
    mut due: Local<Duration>,
    mut cues: ResMut<Cues>,
    mut pace: ResMut<Pace>,
) {
    let is_silent = settings.muted || settings.volume == 0 || speaker.is_missing();
    if !settings.ambience || is_silent || *sight == Sight::Hidden {
        return;
    }
    if *due <= time.elapsed() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(platform::entropy());
        let note = CALM_NOTES[rng.random_range(0..CALM_NOTES.len())];
        cues.push(Cue { due: Duration::ZERO, sound: Sound::Pad, pitch: pitch_of(note) });
        *due = time.elapsed() + Duration::from_secs_f32(rng.random_range(CALM_PAUSES));
    }
    pace.wake_in(*due - time.elapsed());
}

/// For a stone, and for each cell that a finger's preview comes to.
fn vibrate(
    mut happened: MessageReader<Happened>,
    mut inputs: MessageReader<BoardInput>,
    settings: Res<Settings>,
) {
    let stones = happened.read().filter(|event| matches!(event, Happened::Played(_))).count();
    let cells = inputs.read().filter(|input| matches!(input, BoardInput::Dragged(_))).count();
    if stones + cells > 0 && settings.vibration {
        platform::vibrate();
    }
}

/// The device opens at the player's first input, so that it is ready before the first sound.
fn wake_speaker(speaker: Res<Speaker>, mut events: MessageReader<WindowEvent>, settings: Res<Settings>) {
    let is_input = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_) | WindowEvent::KeyboardInput(_) | WindowEvent::TouchInput(_)
        )
    };
    if events.read().filter(is_input).count() > 0 && !settings.muted {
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
        speaker.send(Some(Tone { sound, decibels: decibels(&settings), pitch }));
    }
}

fn decibels(settings: &Settings) -> f32 {
    30.0 * (f32::from(settings.volume) / 100.0).log10()
}

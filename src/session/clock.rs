//! The clocks. Only each move's time is kept, so they follow the seats through a swap, and rewind
//! with the moves.

use std::time::Duration;

use bevy::prelude::*;

use super::{Active, Current, Happened, Intent, Intents, Seat, Session, Stamp};
use crate::coach::Coach;
use crate::pace::Pace;

/// With less than this left, a clock warns.
pub const SHORT_TIME: Duration = Duration::from_secs(20);

/// The window or the page has gone out of sight.
#[derive(Message)]
pub struct Hidden;

/// The state whose clock was running when the last frame ended. The app may sleep between frames,
/// and only then does that time count.
#[derive(Resource, Default)]
pub(super) struct Running(Option<Stamp>);

impl Session {
    pub fn clock_runs(&self) -> bool {
        self.table.clock.is_some() && self.on_turn().is_some() && !self.is_paused
    }

    /// A seat's time once that many moves had been made.
    pub fn time_after(&self, seat: Seat, moves: usize) -> Option<Duration> {
        let clock = self.table.clock?;
        let own = self.history().zip(&self.table.times).take(moves).filter(|((mover, ..), _)| *mover == seat);
        Some(own.fold(
            Duration::from_secs(60 * u64::from(clock.minutes)),
            |left, ((_, color, mv), &millis)| {
                let earned = if mv.concession(color).is_some() { 0 } else { clock.increment };
                left.saturating_sub(Duration::from_millis(millis.into())) + Duration::from_secs(earned.into())
            },
        ))
    }

    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let left = self.time_after(seat, self.game().moves().len())?;
        let outcome = self.game().outcome().filter(|outcome| outcome.ending == hex_core::Ending::Time);
        Some(match outcome {
            Some(outcome) if self.seat_of(outcome.winner) != seat => Duration::ZERO,
            _ if self.on_turn() == Some(seat) => left.saturating_sub(self.table.thinking),
            _ => left,
        })
    }

    /// What a computer on turn can afford. Few games fill half of the cells that are left.
    pub fn time_for_a_move(&self) -> Option<Duration> {
        let (left, clock) = (self.time_left(self.on_turn()?)?, self.table.clock?);
        let moves_to_come = 6 + self.game().position().empty_cells().len() as u32 / 4;
        Some((left / moves_to_come + Duration::from_secs(clock.increment.into()) / 2).min(left / 4))
    }

    /// Notes the time of the move that `seat` is about to make. A resignation out of turn takes none.
    pub(super) fn press_clock(&mut self, seat: Option<Seat>) {
        if self.table.clock.is_some() {
            let taken = if seat == self.on_turn() { self.table.thinking } else { Duration::ZERO };
            self.table.times.resize(self.game().moves().len(), 0);
            self.table.times.push(taken.as_millis() as u32);
        }
    }
}

pub(super) fn tick(
    mut session: Single<&mut Session, With<Active>>,
    running: Res<Running>,
    time: Res<Time<Real>>,
    mut hidden: MessageReader<Hidden>,
    mut intents: ResMut<Intents>,
    mut happened: MessageWriter<Happened>,
) {
    let was_hidden = hidden.read().count() > 0;
    let Some(seat) = session.on_turn().filter(|_| running.0 == Some(session.stamp())) else { return };
    if was_hidden {
        // A hidden page has no frames, so this one's time may be all of the absence.
        return intents.push(Intent::Pause(true));
    }
    let before = session.time_left(seat);
    session.table.thinking = session.table.thinking.saturating_add(time.delta());
    match session.time_left(seat) {
        Some(Duration::ZERO) => intents.push(Intent::TimeOut(session.stamp())),
        Some(left) if left < SHORT_TIME && before >= Some(SHORT_TIME) && session.table.is_person(seat) => {
            happened.write(Happened::TimeIsShort);
        }
        _ => {}
    }
}

pub(super) fn pause_or_end(
    current: Res<Current>,
    mut session: Single<&mut Session, With<Active>>,
    mut happened: MessageWriter<Happened>,
) {
    match *current {
        Current::Asked(Intent::Pause(is_paused)) if session.may_pause() => {
            (session.is_paused, session.pending) = (is_paused, None);
        }
        Current::Asked(Intent::TimeOut(stamp)) if stamp == session.stamp() => {
            session.change().lose_on_time().unwrap_or_default()
        }
        // The time that has run is saved before the game is left.
        Current::Asked(Intent::Back) if session.clock_runs() => session.set_changed(),
        _ => return,
    }
    happened.write(Happened::Adjusted);
}

pub(super) fn keep_running(
    session: Option<Single<&Session, With<Active>>>,
    coach: Res<Coach>,
    mut running: ResMut<Running>,
    mut pace: ResMut<Pace>,
) {
    let session = session.filter(|session| session.clock_runs() && !coach.holds_the_game());
    running.0 = session.as_ref().map(|session| session.stamp());
    match session.and_then(|session| session.time_left(session.on_turn()?)) {
        Some(left) if left < SHORT_TIME => pace.poll(),
        Some(_) => pace.wake_in(Duration::from_millis(500)),
        None => {}
    }
}

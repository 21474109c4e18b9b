//! The choice of a clock. Only a game through a server is offered one of days.

use bevy_egui::egui::Ui;
use hex_table::Clock;

use super::controls::{choice, stepper, stepper_showing, switch};
use crate::base::text::tr;

const MINUTES: [u8; 11] = [1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60];
const INCREMENTS: [u8; 8] = [0, 1, 2, 3, 5, 10, 20, 30];
/// What each kind begins as.
const LIVE: Clock = Clock::Live { minutes: 5, increment: 5 };
const PER_MOVE: Clock = Clock::PerMove { days_per_move: 3 };
const DAYS: Clock = Clock::Days { days: 7, increment: 1 };

pub fn choose_clock_or_none(ui: &mut Ui, chosen: &mut Option<Clock>, offers_days: bool) {
    let mut has_clock = chosen.is_some();
    let detail = if offers_days { tr!("new-clock-detail") } else { String::new() };
    switch(ui, &tr!("new-clock"), &detail, &mut has_clock);
    *chosen = has_clock.then(|| chosen.unwrap_or(LIVE));
    if let Some(clock) = chosen {
        choose_clock(ui, clock, offers_days);
    }
}

pub fn choose_clock(ui: &mut Ui, clock: &mut Clock, offers_days: bool) {
    if offers_days || clock.is_slow() {
        choose_kind(ui, clock);
    }
    let days = |ui: &mut Ui, label: String, detail: String, value: &mut u8, least| {
        *value = stepper(ui, &label, &detail, *value, least..=Clock::MOST_DAYS).unwrap_or(*value);
    };
    match clock {
        Clock::Live { minutes, increment } => {
            let kind = increment_kind(*increment);
            choose_step(ui, &tr!("new-minutes"), "", minutes, &MINUTES);
            choose_step(ui, &tr!("new-increment"), &kind, increment, &INCREMENTS);
        }
        Clock::PerMove { days_per_move } => {
            days(ui, tr!("new-days-per-move"), tr!("new-days-per-move-detail"), days_per_move, 1);
        }
        Clock::Days { days: initial, increment } => {
            days(ui, tr!("new-days"), String::new(), initial, 1);
            days(ui, tr!("new-days-per-move"), increment_kind(*increment), increment, 0);
        }
    }
}

fn increment_kind(increment: u8) -> String {
    if increment == 0 { tr!("new-sudden-death") } else { tr!("new-fischer") }
}

fn choose_kind(ui: &mut Ui, clock: &mut Clock) {
    let kinds =
        [(LIVE, tr!("new-pace-live")), (PER_MOVE, tr!("new-days-per-move")), (DAYS, tr!("new-pace-days"))];
    let kind = match clock {
        Clock::Live { .. } => LIVE,
        Clock::PerMove { .. } => PER_MOVE,
        Clock::Days { .. } => DAYS,
    };
    let mut wanted = kind;
    choice(ui, &tr!("new-pace"), &mut wanted, &kinds);
    if wanted != kind {
        *clock = wanted;
    }
}

fn choose_step(ui: &mut Ui, label: &str, detail: &str, value: &mut u8, steps: &[u8]) {
    let last = steps.len() as u8 - 1;
    let place = last.min(steps.partition_point(|step| step < value) as u8);
    *value = stepper_showing(ui, label, detail, place, 0..=last, &value.to_string())
        .map_or(*value, |place| steps[usize::from(place)]);
}

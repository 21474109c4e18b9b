//! The player's record with template drills, and which of them are due again.

use std::collections::{BTreeMap, BTreeSet};

use hex_coach::{Drill, DrillTask, drills};
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The days from a miss to the drill's return, and from each clean return to the next. Then it is learned.
const PAUSES: [i32; 4] = [1, 3, 7, 21];

/// How far one go through a drill has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillProgress {
    /// The drill's.
    pub id: String,
    /// Chooses the cell that the broken template lacks.
    round: usize,
    pub step: usize,
    /// Whether it has had a wrong move or a hint.
    pub is_missed: bool,
    /// Whether its last task has been solved.
    pub is_finished: bool,
}

impl DrillProgress {
    /// The drill, with its place among all of them.
    pub fn drill(&self) -> Option<(usize, &'static Drill)> {
        drills().iter().enumerate().find(|(_, drill)| drill.id() == self.id)
    }

    pub fn tasks(&self) -> Vec<DrillTask> {
        self.drill().map(|(_, drill)| drill.tasks(self.round)).unwrap_or_default()
    }

    pub fn task(&self) -> Option<DrillTask> {
        self.tasks().get(self.step).copied()
    }

    /// None after the last task.
    pub fn next(&self) -> Option<Self> {
        let next = Self { step: self.step + 1, ..self.clone() };
        next.task().map(|_| next)
    }
}

/// Only days are kept, so that two copies merge by their union.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Days {
    /// The latest with a wrong move or a hint.
    missed: Option<Date>,
    finished: BTreeSet<Date>,
    /// Those on which it was finished without either.
    clean: BTreeSet<Date>,
}

impl Days {
    fn due(&self) -> Option<Date> {
        let mut pauses = PAUSES.into_iter();
        let mut after = |day: Date| Some(day.saturating_add(pauses.next()?.days()));
        let mut due = after(self.missed?)?;
        for &day in &self.clean {
            if day >= due {
                due = after(day)?;
            }
        }
        Some(due)
    }
}

/// Where a player stands with one drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStanding {
    New,
    /// The latest go had a wrong move or a hint.
    Missed,
    Clean,
    /// It comes back in so many days, and is due with none.
    BackIn(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DrillLog {
    /// How often the wish for repeats has been changed. They begin off, so they are on while it is odd.
    switches: u32,
    /// By the drills' ids.
    days: BTreeMap<String, Days>,
}

impl DrillLog {
    /// Whether missed drills come back.
    pub const fn repeats(&self) -> bool {
        self.switches % 2 == 1
    }

    pub(crate) fn set_repeats(&mut self, is_on: bool) {
        self.switches = self.switches.saturating_add((is_on != self.repeats()).into());
    }

    pub(crate) fn note_miss(&mut self, id: &str, day: Date) {
        let days = self.days.entry(id.into()).or_default();
        days.missed = days.missed.max(Some(day));
    }

    pub(crate) fn note_finish(&mut self, progress: &DrillProgress, day: Date) {
        let days = self.days.entry(progress.id.clone()).or_default();
        days.finished.insert(day);
        if !progress.is_missed {
            days.clean.insert(day);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.switches = self.switches.max(other.switches);
        for (id, theirs) in &other.days {
            let own = self.days.entry(id.clone()).or_default();
            own.missed = own.missed.max(theirs.missed);
            own.finished.extend(&theirs.finished);
            own.clean.extend(&theirs.clean);
        }
    }

    pub fn standing(&self, drill: &Drill, today: Date) -> DrillStanding {
        let Some(days) = self.days.get(&drill.id()) else { return DrillStanding::New };
        match days.due() {
            Some(due) if self.repeats() => {
                DrillStanding::BackIn((due - today).get_days().try_into().unwrap_or(0))
            }
            _ if days.clean.last() >= days.missed.as_ref() => DrillStanding::Clean,
            _ => DrillStanding::Missed,
        }
    }

    pub fn finished_count(&self) -> usize {
        self.days.values().filter(|days| !days.finished.is_empty()).count()
    }

    pub fn due(&self, today: Date) -> impl Iterator<Item = &'static Drill> {
        drills().iter().filter(move |drill| self.standing(drill, today) == DrillStanding::BackIn(0))
    }

    /// One that is due, or else the first that has not been finished, or else the stalest.
    pub fn next(&self, today: Date) -> Option<&'static Drill> {
        let last_finished = |drill: &&Drill| self.days.get(&drill.id()).and_then(|days| days.finished.last());
        self.due(today).next().or_else(|| drills().iter().min_by_key(last_finished))
    }

    pub fn begin(&self, drill: &Drill) -> DrillProgress {
        let id = drill.id();
        let round = self.days.get(&id).map_or(0, |days| days.finished.len());
        DrillProgress { id, round, step: 0, is_missed: false, is_finished: false }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::DrillStanding::{BackIn, Clean, Missed, New};
    use super::*;

    fn day(number: i32) -> Date {
        date(2027, 2, 27) + number.days()
    }

    fn finish(log: &mut DrillLog, drill: &Drill, number: i32) {
        log.note_finish(&log.begin(drill), day(number));
    }

    #[test]
    fn a_missed_drill_comes_back_only_if_wished_and_ever_more_rarely() {
        let drill = &drills()[5];
        let mut log = DrillLog::default();
        assert_eq!(log.standing(drill, day(0)), New);
        log.note_miss(&drill.id(), day(0));
        assert_eq!((log.standing(drill, day(1)), log.next(day(1))), (Missed, Some(&drills()[0])));
        log.set_repeats(true);
        assert_eq!((log.standing(drill, day(0)), log.next(day(1))), (BackIn(1), Some(drill)));
        // The second of these is early, and the third is late.
        let standings = [1, 2, 9, 16, 37].map(|number| {
            finish(&mut log, drill, number);
            log.standing(drill, day(number))
        });
        assert_eq!(standings, [BackIn(3), BackIn(2), BackIn(7), BackIn(21), Clean]);
        log.note_miss(&drill.id(), day(40));
        assert_eq!([40, 41, 90].map(|number| log.due(day(number)).count()), [0, 1, 1]);
    }

    #[test]
    fn the_next_round_lacks_another_cell() {
        let drill = &drills()[0];
        let mut log = DrillLog::default();
        let first = log.begin(drill).tasks();
        finish(&mut log, drill, 0);
        assert_ne!(log.begin(drill).tasks().last(), first.last());
        assert_eq!((log.finished_count(), log.next(day(0))), (1, Some(&drills()[1])));
    }

    #[test]
    fn two_copies_merge_alike_in_either_order_and_keep_the_latest_wish() {
        let drill = &drills()[0];
        let mut laptop = DrillLog::default();
        laptop.set_repeats(true);
        laptop.note_miss(&drill.id(), day(0));
        let mut phone = laptop.clone();
        finish(&mut laptop, drill, 1);
        phone.set_repeats(false);
        let before = laptop.clone();
        laptop.merge(&phone);
        phone.merge(&before);
        assert!(laptop == phone && !phone.repeats());
        phone.set_repeats(true);
        assert_eq!(phone.standing(drill, day(1)), BackIn(3));
    }
}

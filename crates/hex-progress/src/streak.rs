//! The days on which a goal was met, or one of the day's puzzles was solved.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::daily::day_number;

/// One day off never ends a streak, and so neither does a date that a flight to the east skips.
const LONGEST_STEP: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Streak(pub(crate) BTreeSet<Date>);

impl Streak {
    pub fn has(&self, day: Date) -> bool {
        self.0.contains(&day)
    }

    /// The days of the streak that is going on. After a flight to the west, its last may be tomorrow.
    pub fn length(&self, today: Date) -> usize {
        let today = day_number(today);
        let is_near = |day: &usize| day.abs_diff(today) <= LONGEST_STEP;
        self.runs().iter().filter(|run| run.iter().any(is_near)).map(Vec::len).max().unwrap_or(0)
    }

    pub fn longest(&self) -> usize {
        self.runs().iter().map(Vec::len).max().unwrap_or(0)
    }

    fn runs(&self) -> Vec<Vec<usize>> {
        let days: Vec<_> = self.0.iter().copied().map(day_number).collect();
        days.chunk_by(|day, next| next - day <= LONGEST_STEP).map(Vec::from).collect()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_outlasts_one_day_off_and_ends_with_two() {
        let streak = Streak([date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)].into());
        assert_eq!([1, 2, 3, 4].map(|day| streak.length(date(2027, 1, day))), [3, 3, 3, 0]);
        assert_eq!(streak.longest(), 3);
    }

    #[test]
    fn a_date_that_has_gone_back_loses_nothing() {
        let streak = Streak([date(2027, 1, 1), date(2027, 1, 2)].into());
        assert_eq!(streak.length(date(2027, 1, 1)), 2);
    }
}

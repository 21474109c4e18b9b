//! A profile's days, and the stars that their goals have earned.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::daily::day_number;
use crate::{DailyGoal, Day, Deed, Difficulty, Profile};

/// A day's details are kept while it is this near to the latest deed, either way.
const DAYS_IN_DETAIL: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DayLog {
    /// In the order of their dates.
    recent: Vec<Day>,
    /// For good.
    goals_met: BTreeMap<Date, u8>,
}

impl DayLog {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn find(&self, date: Date) -> Option<&Day> {
        self.recent.iter().find(|day| day.date == date)
    }

    fn note_goals_met(&mut self, date: Date, count: u8) {
        let most = self.goals_met.entry(date).or_default();
        *most = count.max(*most);
    }
}

impl Profile {
    /// Its goals are fitted to the profile until its first deed, and stay from then on.
    pub fn day(&self, date: Date) -> Day {
        self.days.find(date).cloned().unwrap_or_else(|| Day::new(date, DailyGoal::fitted_to(self, date)))
    }

    /// Each goal that was met has earned one.
    pub fn goal_stars(&self) -> usize {
        self.days.goals_met.values().copied().map(usize::from).sum()
    }

    pub(crate) fn note_deed(&mut self, date: Date, deed: Deed) {
        // Yesterday's puzzle may have been opened before midnight.
        let is_late =
            |yesterday: &Date| deed.puzzle_key().and_then(|key| Difficulty::of(key, *yesterday)).is_some();
        for date in date.yesterday().ok().filter(is_late).into_iter().chain([date]) {
            let mut day = self.day(date);
            day.note(deed);
            self.keep_day(day);
        }
        self.days.recent.retain(|day| day_number(day.date).abs_diff(day_number(date)) <= DAYS_IN_DETAIL);
    }

    pub(crate) fn merge_days(&mut self, other: &DayLog) {
        for theirs in &other.recent {
            let mut day = theirs.clone();
            if let Some(own) = self.days.find(day.date) {
                day.merge(own);
            }
            self.keep_day(day);
        }
        for (&date, &count) in &other.goals_met {
            self.days.note_goals_met(date, count);
        }
    }

    fn keep_day(&mut self, day: Day) {
        let count = day.goals_met();
        if count > 0 {
            self.days.note_goals_met(day.date, count);
        }
        if count > 0 || day.has_solved_a_daily_puzzle() {
            self.streak.0.insert(day.date);
        }
        match self.days.recent.binary_search_by_key(&day.date, |other| other.date) {
            Ok(place) => self.days.recent[place] = day,
            Err(place) => self.days.recent.insert(place, day),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::{Merit, PuzzleResult, puzzle_of_the_day};

    const DAY: Date = date(2027, 3, 10);

    fn key(difficulty: Difficulty) -> u64 {
        puzzle_of_the_day(DAY, difficulty).key()
    }

    fn after(mut profile: Profile, deeds: &[Deed]) -> Profile {
        for &deed in deeds {
            profile.note_deed(DAY, deed);
        }
        profile
    }

    fn strong() -> Profile {
        let mut profile = Profile::default();
        profile.puzzles.rating = 1500;
        profile
    }

    #[test]
    fn goals_stay_once_the_day_is_begun_and_each_earns_one_star() {
        let mut profile = after(Profile::default(), &[Deed::FinishedGame, Deed::FinishedGame]);
        let goals = profile.day(DAY).goals;
        profile.puzzles.rating = 1500;
        assert_eq!((profile.day(DAY).goals, profile.goal_stars(), profile.streak.length(DAY)), (goals, 1, 1));
        assert_ne!(profile.day(DAY.tomorrow().unwrap()).goals[1], goals[1]);
    }

    #[test]
    fn either_puzzle_keeps_the_streak_and_its_result_is_that_of_the_first_solve() {
        let easy = key(Difficulty::Easy);
        let profile = after(strong(), &[Deed::SawHint(easy), Deed::Solved(easy), Deed::Missed(easy)]);
        let merit = Merit { had_help: true, had_second_try: false };
        assert_eq!(profile.day(DAY).result(Difficulty::Easy), PuzzleResult { is_solved: true, merit });
        assert_eq!((profile.goal_stars(), profile.streak.length(DAY)), (0, 1));
    }

    #[test]
    fn old_days_lose_their_details_and_keep_their_stars() {
        let mut profile = Profile::default();
        for day in DAY.series(jiff::Span::new().days(1)).take(30) {
            profile.note_deed(day, Deed::FinishedGame);
        }
        assert_eq!((profile.days.recent.len(), profile.goal_stars(), profile.streak.longest()), (4, 30, 30));
    }

    #[test]
    fn two_copies_of_a_day_merge_alike_either_way_and_keep_what_each_has_met() {
        let one = after(Profile::default(), &[Deed::Solved(key(Difficulty::Easy)), Deed::FinishedStop]);
        let other = after(strong(), &[Deed::FinishedGame, Deed::Missed(key(Difficulty::Easy))]);
        let merged = |mut own: Profile, theirs: &Profile| {
            own.merge(theirs);
            own
        };
        let both = merged(one.clone(), &other);
        assert_eq!((both.day(DAY).goals_met(), both.goal_stars()), (3, 3));
        assert_eq!(merged(other.clone(), &one).days, both.days);
        assert_eq!(merged(both.clone(), &other), both);
    }
}

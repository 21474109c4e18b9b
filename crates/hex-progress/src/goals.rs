//! A day's three small goals: one to play, one to solve, and one to learn or to practise.

use hex_engine::Level;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::daily::day_number;
use crate::{Difficulty, Profile};

/// With either rating at this, the goal is the hard puzzle, and no longer the journey.
const STRONG_RATING: i32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DailyGoal {
    /// Against anyone, whoever wins.
    FinishGame,
    /// That rival, or a stronger one.
    Beat(Level),
    /// The same, with all three stars.
    BeatUnaided(Level),
    DailyPuzzle(Difficulty),
    JourneyStop,
    Solve(u8),
    /// With no hint and no wrong move.
    SolveUnaided(u8),
    /// In one timed run.
    Score(u8),
}

impl DailyGoal {
    /// How many steps it has.
    pub const fn target(self) -> u8 {
        match self {
            Self::Solve(count) | Self::SolveUnaided(count) | Self::Score(count) => count,
            _ => 1,
        }
    }

    /// Their kinds take turns, so that no day looks like the one before.
    pub(crate) fn fitted_to(profile: &Profile, date: Date) -> [Self; 3] {
        let turn = day_number(date);
        let is_strong = profile.rating().points().max(profile.puzzles.rating) >= STRONG_RATING;
        let difficulty = if is_strong { Difficulty::Hard } else { Difficulty::Easy };
        let is_journeys_turn = !is_strong && (turn % 3 == 2 || profile.stars_earned() == 0);
        let third = if is_journeys_turn && profile.next_stop().is_some() {
            Self::JourneyStop
        } else {
            Self::for_practice(profile, turn)
        };
        [Self::for_play(profile, turn), Self::DailyPuzzle(difficulty), third]
    }

    fn for_play(profile: &Profile, turn: usize) -> Self {
        let results = profile.results();
        // The same rival is far weaker with one engine than with the other.
        let evaluator = results.last().map(|(_, result)| result.against.evaluator).unwrap_or_default();
        let even = profile.rating().best_match(evaluator);
        let weaker = Level::new(even.number() - 1).unwrap_or(even);
        match turn % 3 {
            0 if !results.is_empty() => Self::Beat(even),
            1 if results.iter().any(|(_, result)| result.won) => Self::BeatUnaided(weaker),
            _ => Self::FinishGame,
        }
    }

    fn for_practice(profile: &Profile, turn: usize) -> Self {
        let is_practised = profile.puzzles.solved_count() >= 10;
        match turn % 3 {
            0 if is_practised => Self::Score((profile.best_run / 3 * 2).max(3)),
            1 if is_practised => Self::SolveUnaided(3),
            1 => Self::SolveUnaided(2),
            _ if is_practised => Self::Solve(5),
            _ => Self::Solve(3),
        }
    }
}

#[cfg(test)]
mod tests {
    use hex_core::Size;
    use hex_engine::EvaluatorKind;
    use jiff::civil::date;

    use super::*;
    use crate::{Computer, CountedResult, Merit, ProfileChange};

    fn week_of(profile: &Profile) -> Vec<[DailyGoal; 3]> {
        (1..=7).map(|day| DailyGoal::fitted_to(profile, date(2027, 3, day))).collect()
    }

    fn winner_against(level: Level, games: i64) -> Profile {
        winner_with(Computer { level, evaluator: EvaluatorKind::default() }, games)
    }

    fn winner_with(against: Computer, games: i64) -> Profile {
        let mut profile = Profile::default();
        for ended in 0..games {
            let merit = Merit::default();
            let size = Size::STANDARD;
            let result = CountedResult { against, size, won: true, merit, opponent_rating: None, ended };
            profile.record(&ProfileChange::EndedGame(ended.to_string(), result));
        }
        profile
    }

    #[test]
    fn a_newcomer_need_not_win_anything() {
        let gentle =
            [DailyGoal::FinishGame, DailyGoal::DailyPuzzle(Difficulty::Easy), DailyGoal::JourneyStop];
        assert_eq!(week_of(&Profile::default()), [gentle; 7]);
    }

    #[test]
    fn after_a_first_star_no_goal_to_learn_is_that_of_the_two_days_before() {
        let week: Vec<_> =
            week_of(&winner_against(Level::new(1).unwrap(), 1)).iter().map(|day| day[2]).collect();
        assert!(week.array_windows().all(|[first, second, third]| first != second && first != third));
    }

    #[test]
    fn the_rival_to_beat_is_an_even_match_with_the_engine_of_the_last_game() {
        let evaluator = EvaluatorKind::Distance;
        let profile = winner_with(Computer { level: Level::new(7).unwrap(), evaluator }, 10);
        let even = profile.rating().best_match(evaluator);
        assert!(even > profile.rating().best_match(EvaluatorKind::Network));
        assert!(week_of(&profile).concat().contains(&DailyGoal::Beat(even)));
    }

    #[test]
    fn a_strong_player_gets_strong_rivals_and_the_hard_puzzle() {
        let goals = week_of(&winner_against(Level::new(7).unwrap(), 10)).concat();
        assert!(goals.iter().any(|goal| matches!(goal, DailyGoal::Beat(level) if level.number() >= 6)));
        assert!(goals.contains(&DailyGoal::DailyPuzzle(Difficulty::Hard)));
        assert!(!goals.contains(&DailyGoal::JourneyStop));
    }
}

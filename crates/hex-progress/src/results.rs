//! Results against the computer, and the rating that they give.

use hex_core::Size;
use hex_engine::{EvaluatorKind, Level};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::Merit;

/// Each level's rating with the network. A result keeps the rating that its opponent had, so these may change.
const NETWORK_RATINGS: [i32; 10] = [400, 550, 800, 1050, 1250, 1550, 1750, 1950, 2100, 2500];
/// The same with connection distance, from matches against the network's levels: `measure distance`.
const DISTANCE_RATINGS: [i32; 10] = [520, 730, 890, 1030, 1230, 1280, 1380, 1380, 1520, 1760];
/// What every level was rated, with either evaluator, when results were stored without a rating.
const UNSTORED_RATINGS: [i32; 10] = [400, 550, 800, 1050, 1250, 1550, 1750, 1950, 2100, 2500];
const FIRST_RATING: i32 = 400;
const LEVEL_DEVIATION: f64 = 60.0;
const FIRST_DEVIATION: f64 = 250.0;
const LOWEST_RATING: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub evaluator: EvaluatorKind,
}

impl Computer {
    pub fn rating(self) -> i32 {
        let ratings =
            if self.evaluator == EvaluatorKind::Network { NETWORK_RATINGS } else { DISTANCE_RATINGS };
        ratings[usize::from(self.level.number()) - 1]
    }
}

/// A finished game against the computer, on even terms and outside training mode.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountedResult {
    pub against: Computer,
    pub size: Size,
    pub won: bool,
    #[serde(default = "Merit::least")]
    pub merit: Merit,
    /// The opponent's rating when the game ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent_rating: Option<i32>,
    /// When the game ended, in milliseconds since 1970. Zero is before any that is known.
    #[serde(default)]
    pub ended: i64,
}

impl CountedResult {
    pub fn stars(&self) -> u8 {
        if self.won { self.merit.stars() } else { 0 }
    }
}

/// A Glicko-2 rating, with each game as a period of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self::at(FIRST_RATING, FIRST_DEVIATION)
    }
}

impl Rating {
    fn at(points: i32, deviation: f64) -> Self {
        Self(Glicko2Rating { rating: points.into(), deviation, ..Glicko2Rating::new() })
    }

    /// As uncertain as a newcomer's, so that a few games correct it.
    pub(crate) fn placed_at(points: i32) -> Self {
        Self::at(points, FIRST_DEVIATION)
    }

    pub fn of_level(level: Level) -> Self {
        Self::at(NETWORK_RATINGS[usize::from(level.number()) - 1], LEVEL_DEVIATION)
    }

    #[must_use]
    pub fn after(self, result: &CountedResult) -> Self {
        let outcome = if result.won { Outcomes::WIN } else { Outcomes::LOSS };
        let unstored = UNSTORED_RATINGS[usize::from(result.against.level.number()) - 1];
        let opponent = Self::at(result.opponent_rating.unwrap_or(unstored), LEVEL_DEVIATION);
        let (next, _) = glicko2(&self.0, &opponent.0, &outcome, &Glicko2Config::new());
        Self(Glicko2Rating { rating: next.rating.max(LOWEST_RATING), ..next })
    }

    pub const fn points(self) -> i32 {
        self.0.rating.round() as i32
    }

    /// The level that makes the most even game.
    pub fn best_match(self, evaluator: EvaluatorKind) -> Level {
        let levels = (1..).map_while(|number| Level::new(number).ok());
        levels
            .min_by_key(|&level| Computer { level, evaluator }.rating().abs_diff(self.points()))
            .unwrap_or(Level::TOP)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(level: Level, won: bool) -> CountedResult {
        let against = Computer { level, evaluator: EvaluatorKind::Network };
        let opponent_rating = Some(against.rating());
        CountedResult {
            against,
            size: Size::STANDARD,
            won,
            merit: Merit::default(),
            opponent_rating,
            ended: 0,
        }
    }

    #[test]
    fn a_newcomer_meets_the_first_level_and_settles_where_the_wins_end() {
        let mut rating = Rating::default();
        assert_eq!(rating.best_match(EvaluatorKind::Network).number(), 1);
        let met: Vec<_> = (0..60)
            .map(|_| {
                let level = rating.best_match(EvaluatorKind::Network);
                rating = rating.after(&result(level, level.number() <= 3));
                level.number()
            })
            .collect();
        assert_eq!(met[..2], [1, 2]);
        assert!(met[30..].iter().all(|level| (3..=4).contains(level)), "{met:?}");
    }

    #[test]
    fn the_best_match_is_the_nearest_rival_of_the_chosen_engine() {
        for evaluator in [EvaluatorKind::Network, EvaluatorKind::Distance] {
            let rating_of = |level| Computer { level, evaluator }.rating();
            for level in (1..=10).map(|number| Level::new(number).unwrap()) {
                let suggested = Rating::at(rating_of(level) + 5, FIRST_DEVIATION).best_match(evaluator);
                assert_eq!(rating_of(suggested), rating_of(level));
            }
        }
    }

    #[test]
    fn no_run_of_losses_goes_below_the_floor() {
        let lost = result(Level::new(1).unwrap(), false);
        assert_eq!((0..200).fold(Rating::default(), |rating, _| rating.after(&lost)).points(), 100);
    }
}

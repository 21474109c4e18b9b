//! A member's Glicko-2 rating. Each game is a rating period of its own, so that it counts at once.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// A rating whose deviation is greater is provisional.
const TRUSTED_DEVIATION: f64 = 150.0;
/// Bounds the work that a wrong date can cause.
const MOST_IDLE_WEEKS: i64 = 520;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    value: f64,
    deviation: f64,
    volatility: f64,
    games: u32,
    /// Of the latest game.
    day: i64,
}

impl Rating {
    pub fn new(day: i64) -> Self {
        Self::from_glicko(Glicko2Rating::new(), 0, day)
    }

    fn from_glicko(rating: Glicko2Rating, games: u32, day: i64) -> Self {
        Self { value: rating.rating, deviation: rating.deviation, volatility: rating.volatility, games, day }
    }

    /// It grows less certain with each week without a game.
    fn on(&self, day: i64) -> Glicko2Rating {
        let rating =
            Glicko2Rating { rating: self.value, deviation: self.deviation, volatility: self.volatility };
        let weeks = ((day - self.day) / 7).min(MOST_IDLE_WEEKS);
        (0..weeks).fold(rating, |rating, _| decay_deviation(&rating))
    }

    pub fn value(&self) -> i32 {
        self.value.round() as i32
    }

    pub const fn games(&self) -> u32 {
        self.games
    }

    pub fn is_provisional(&self, day: i64) -> bool {
        self.on(day).deviation > TRUSTED_DEVIATION
    }

    /// The winner's new rating, and the loser's.
    pub fn after_game(winner: Self, loser: Self, day: i64) -> [Self; 2] {
        let (won, lost) = glicko2(&winner.on(day), &loser.on(day), &Outcomes::WIN, &Glicko2Config::new());
        [Self::from_glicko(won, winner.games + 1, day), Self::from_glicko(lost, loser.games + 1, day)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_settle_a_rating_and_idle_years_unsettle_it() {
        let [mut first, mut second] = Rating::after_game(Rating::new(0), Rating::new(0), 0);
        assert_eq!([first.value(), second.value()], [1662, 1338]);
        assert!(first.is_provisional(0));
        for _ in 0..6 {
            [second, first] = Rating::after_game(second, first, 0);
            [first, second] = Rating::after_game(first, second, 0);
        }
        assert!(!first.is_provisional(30));
        assert!(first.is_provisional(5 * 365));
    }
}

//! What a score shows. Hex has no draws, so games are taken as independent coin tosses; paired
//! openings only make that cautious.

use std::fmt;

use super::log::PlayedGame;

use crate::words::counted;

#[derive(Clone, Copy)]
pub struct Score {
    pub wins: usize,
    pub games: usize,
}

impl Score {
    /// A's score.
    pub fn of(games: &[PlayedGame]) -> Self {
        Self { wins: games.iter().filter(|game| game.winner == 0).count(), games: games.len() }
    }

    /// Wilson's 95% interval, which stays honest near 0 and 100%.
    fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let wins = self.wins as f64;
        let games = self.games as f64;
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|spread| ((wins + Z * Z / 2.0 + spread) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = self.wins as f64 / self.games as f64;
        let [low, high] = self.interval().map(|bound| 100.0 * bound);
        write!(
            f,
            "{} of {}, {:.1}% (95% interval {low:.0}-{high:.0}%)",
            self.wins,
            counted(self.games, "game"),
            100.0 * share
        )?;
        if 0 < self.wins && self.wins < self.games {
            write!(f, ", {:+.0} Elo", 400.0 * (share / (1.0 - share)).log10())?;
        }
        Ok(())
    }
}

/// Wald's sequential test between two Elo differences.
pub struct Sprt([f64; 2]);

impl Sprt {
    /// ln(0.95 / 0.05), for 5% errors either way.
    const BOUND: f64 = 2.944;

    pub fn new(elo0: f64, elo1: f64) -> anyhow::Result<Self> {
        anyhow::ensure!(
            -2000.0 <= elo0 && elo0 < elo1 && elo1 <= 2000.0,
            "--sprt needs ELO0 below ELO1, both within ±2000"
        );
        Ok(Self([elo0, elo1]))
    }

    fn log_likelihood_ratio(&self, score: Score) -> f64 {
        let [low, high] = self.0.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        score.wins as f64 * (high / low).ln()
            + (score.games - score.wins) as f64 * ((1.0 - high) / (1.0 - low)).ln()
    }

    /// Whether the higher difference holds, once the games tell.
    pub fn conclusion(&self, score: Score) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(score);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }

    pub fn describe(&self, score: Score) -> String {
        let verdict = match self.conclusion(score) {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        let ratio = self.log_likelihood_ratio(score);
        let [low, high] = self.0;
        format!("{verdict} for [{low}, {high}] Elo, log-likelihood ratio {ratio:.2} of ±{:.2}", Self::BOUND)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_published_values() {
        assert_eq!(
            Score { wins: 34, games: 40 }.to_string(),
            "34 of 40 games, 85.0% (95% interval 71-93%), +301 Elo"
        );
        assert_eq!(
            Score { wins: 100, games: 100 }.to_string(),
            "100 of 100 games, 100.0% (95% interval 96-100%)"
        );
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let conclusion = |wins, games| Sprt::new(0.0, 50.0).unwrap().conclusion(Score { wins, games });
        assert_eq!(
            [conclusion(12, 20), conclusion(70, 100), conclusion(200, 400)],
            [None, Some(true), Some(false)]
        );
    }
}

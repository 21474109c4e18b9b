//! Sets the levels and the rivals so that they score what the yardstick asks.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use hex_coach::Rival;
use hex_engine::training::LevelSettings;
use hex_engine::{EvaluatorKind, Level, Network};

use crate::games::Contestant;
use crate::yardstick::{Arguments, held_levels, score, target};

const CARELESSNESS: RangeInclusive<f32> = 0.0..=6.0;
/// These two never fall so low that a player would not notice the weakness.
const TUNNEL_VISION: RangeInclusive<f32> = 0.05..=1.0;
const HABIT_CHANCE: RangeInclusive<f32> = 0.15..=1.0;
const MOST_MATCHES: usize = 8;
/// In standard errors: a score that ends the search, and the worst that is accepted.
const CLOSE: f32 = 1.0;
const ACCEPTABLE: f32 = 3.0;

struct Fit {
    setting: f32,
    score: f32,
    /// From the target, in standard errors.
    distance: f32,
}

/// Bisects `range` for a setting that scores `target`, where a higher one plays worse. `current` has the
/// first try, so it stays if it still fits.
fn fit(
    current: f32,
    range: RangeInclusive<f32>,
    target: f32,
    games: u64,
    mut score_of: impl FnMut(f32) -> Result<f32>,
) -> Result<Fit> {
    let standard_error = (target * (1.0 - target) / games as f32).sqrt();
    let mut low = *range.start();
    let mut high = *range.end();
    let mut setting = current;
    let mut best = Fit { setting, score: 0.0, distance: f32::INFINITY };
    for _ in 0..MOST_MATCHES {
        let score = score_of(setting)?;
        let distance = (score - target).abs() / standard_error;
        if distance < best.distance {
            best = Fit { setting, score, distance };
        }
        if score > target {
            low = setting;
        } else {
            high = setting;
        }
        // The files have two decimals.
        let next = (100.0 * f32::midpoint(low, high)).round() / 100.0;
        if distance <= CLOSE || next == setting {
            break;
        }
        setting = next;
    }
    Ok(best)
}

fn check(name: &str, fit: &Fit, target: f32) -> Result<()> {
    eprintln!("{name} scores {:.3}, and should score {target:.3}", fit.score);
    ensure!(fit.distance <= ACCEPTABLE, "no setting of {name} is as strong as the yardstick asks");
    Ok(())
}

/// Prints `levels.txt`. It fits a level's tunnel vision if it has any, and otherwise its carelessness.
pub fn levels(network: &Network, &Arguments { games }: &Arguments) -> Result<()> {
    for level in held_levels() {
        let current = LevelSettings::of_network(level);
        let has_tunnel_vision = current.tunnel_vision > 0.0;
        let settings_with = |setting| {
            if has_tunnel_vision {
                LevelSettings { tunnel_vision: setting, ..current }
            } else {
                LevelSettings { carelessness: setting, ..current }
            }
        };
        let score_of = |setting| {
            let contestant = Contestant::plain(level, EvaluatorKind::Network, network);
            score(contestant.with_settings(settings_with(setting)), level, games, network)
        };
        let target = target("level", level)?;
        let found = if has_tunnel_vision {
            fit(current.tunnel_vision, TUNNEL_VISION, target, games, score_of)?
        } else {
            fit(current.carelessness, CARELESSNESS, target, games, score_of)?
        };
        check(&format!("level {level}"), &found, target)?;
        let LevelSettings { simulations, carelessness, tunnel_vision, .. } = settings_with(found.setting);
        println!("{simulations} {carelessness:.2} {tunnel_vision:.2}");
    }
    Ok(())
}

/// Prints `rivals.txt`. Where no chance of the habit will do, the other moves go a level up or down.
pub fn rivals(network: &Network, &Arguments { games }: &Arguments) -> Result<()> {
    for level in held_levels() {
        let Some(mut rival) = Rival::of(level) else { break };
        let target = target("rival", level)?;
        let fit_chance = |rival: Rival| {
            fit(rival.habit_chance, HABIT_CHANCE, target, games, |habit_chance| {
                let contestant = Contestant::plain(level, EvaluatorKind::Network, network);
                score(contestant.with_rival(Rival { habit_chance, ..rival }), level, games, network)
            })
        };
        let mut found = fit_chance(rival)?;
        if found.distance > ACCEPTABLE {
            let number = rival.other_level.number();
            rival.other_level = Level::new(if found.score > target { number - 1 } else { number + 1 })?;
            found = fit_chance(rival)?;
        }
        check(&format!("rival {level}"), &found, target)?;
        println!("{:.2} {}", found.setting, rival.other_level);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// For a player who scores a half at a setting of 2.
    fn fitted(current: f32, range: RangeInclusive<f32>) -> Fit {
        fit(current, range, 0.5, 500, |setting| Ok(1.0 / (1.0 + (setting - 2.0).exp()))).unwrap()
    }

    #[test]
    fn a_setting_that_still_fits_stays() {
        assert_eq!(fitted(2.05, CARELESSNESS).setting, 2.05);
    }

    #[test]
    fn a_setting_that_is_too_strong_or_too_weak_is_moved() {
        for current in [0.0, 1.5, 5.0] {
            assert!((fitted(current, CARELESSNESS).setting - 2.0).abs() < 0.1, "{current}");
        }
    }

    #[test]
    fn a_target_out_of_reach_is_refused() {
        assert!(check("level 1", &fitted(0.5, TUNNEL_VISION), 0.5).is_err());
    }

    #[test]
    fn the_settings_on_trial_are_the_ones_that_play() {
        let network = Network::built_in();
        let level = Level::new(3).unwrap();
        let plain = || Contestant::plain(level, EvaluatorKind::Network, &network);
        let blind = LevelSettings { tunnel_vision: 1.0, ..LevelSettings::of_network(level) };
        let sound =
            Rival { habit_chance: 0.0, other_level: Level::new(7).unwrap(), ..Rival::of(level).unwrap() };
        assert!(score(plain().with_settings(blind), level, 30, &network).unwrap() < 0.2);
        assert!(score(plain().with_rival(sound), level, 30, &network).unwrap() > 0.8);
    }
}

//! The ratings of the rivals that play by connection distance, on the scale of the network's rivals.

use anyhow::Result;
use hex_engine::{EvaluatorKind, Level, Network};
use hex_progress::Rating;

use crate::games::{Contestant, Opener, play};
use crate::rivals::Arguments;

/// Points of rating for each natural unit of the odds, as in Elo's scale.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;

struct Outcome {
    opponent_rating: f64,
    is_win: bool,
}

fn rating_of(level: Level) -> f64 {
    Rating::of_level(level).points().into()
}

fn chance(rating: f64, outcome: &Outcome) -> f64 {
    1.0 / (1.0 + ((outcome.opponent_rating - rating) / SCALE).exp())
}

/// The rating at which as many wins would be expected as there were.
fn likeliest_rating(outcomes: &[Outcome]) -> f64 {
    let wins = outcomes.iter().filter(|outcome| outcome.is_win).count() as f64;
    let mut range = 0.0..3000.0;
    while range.end - range.start > 0.5 {
        let middle = f64::midpoint(range.start, range.end);
        let expected: f64 = outcomes.iter().map(|outcome| chance(middle, outcome)).sum();
        range = if expected < wins { middle..range.end } else { range.start..middle };
    }
    range.start
}

/// Half the width of the 95% interval.
fn margin(rating: f64, outcomes: &[Outcome]) -> f64 {
    let chances = outcomes.iter().map(|outcome| chance(rating, outcome));
    let information: f64 = chances.map(|chance| chance * (1.0 - chance)).sum();
    1.96 * SCALE / information.sqrt()
}

fn nearest_level(rating: f64) -> Level {
    let distance = |level: &Level| (rating_of(*level) - rating).abs() as u32;
    // The top level is left out, as its strength depends on the machine.
    let levels = (1..Level::TOP.number()).filter_map(|number| Level::new(number).ok());
    levels.min_by_key(distance).unwrap_or(Level::TOP)
}

/// Each pair of games is against the network's rival that is nearest to the estimate so far.
pub fn measure(network: &Network, arguments: &Arguments) -> Result<()> {
    println!("level\tgames\twins\trating\tmargin");
    for &level in &arguments.levels {
        let mut outcomes = vec![];
        let mut rating = rating_of(level);
        for first_game in (arguments.seed..arguments.seed + arguments.games).step_by(2) {
            let opponent = nearest_level(rating);
            let sides = [
                Contestant::rival(level, EvaluatorKind::Distance, network),
                Contestant::rival(opponent, EvaluatorKind::Network, network),
            ];
            let wins = play(sides, Opener::EachInTurn, first_game..first_game + 2)?.wins;
            outcomes.extend(
                (0..2).map(|game| Outcome { opponent_rating: rating_of(opponent), is_win: game < wins }),
            );
            // A run of losses at the start would otherwise send it to the bottom of the scale.
            rating = likeliest_rating(&outcomes).clamp(rating - 300.0, rating + 300.0);
        }
        let rating = likeliest_rating(&outcomes);
        let wins = outcomes.iter().filter(|outcome| outcome.is_win).count();
        println!("{level}\t{}\t{wins}\t{rating:.0}\t{:.0}", outcomes.len(), margin(rating, &outcomes));
    }
    Ok(())
}

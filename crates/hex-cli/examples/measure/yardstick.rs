//! What the levels and rivals are held to: their scores against connection distance, which has no weights.

use anyhow::{Context, Result};
use hex_coach::Rival;
use hex_engine::{EvaluatorKind, Level, Network};

use crate::games::{Contestant, Opener, play};

/// For each level from 1 to 9, the level of its opponent. A score near 0 or 1 says little, so the
/// stronger levels give their opponent the first move.
const OPPONENTS: [(u8, Opener); 9] = [
    (1, Opener::EachInTurn),
    (1, Opener::EachInTurn),
    (3, Opener::EachInTurn),
    (4, Opener::EachInTurn),
    (5, Opener::EachInTurn),
    (5, Opener::SecondSide),
    (6, Opener::SecondSide),
    (6, Opener::SecondSide),
    (7, Opener::SecondSide),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The games of each match
    #[arg(long, default_value = "500", value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
}

/// The levels that are set by effort. The top one is as strong as it can be.
pub fn held_levels() -> impl Iterator<Item = Level> {
    (1..Level::TOP.number()).filter_map(|number| Level::new(number).ok())
}

/// The share of the games that `contestant` wins against the opponent of that level.
pub fn score(contestant: Contestant, level: Level, games: u64, network: &Network) -> Result<f32> {
    let (opponent, opener) = OPPONENTS[usize::from(level.number()) - 1];
    let opponent = Contestant::plain(Level::new(opponent)?, EvaluatorKind::Distance, network);
    Ok(play([contestant, opponent], opener, 0..games)?.wins as f32 / games as f32)
}

/// The score that `yardstick.txt` asks of a "level" or a "rival".
pub fn target(kind: &str, level: Level) -> Result<f32> {
    let name = format!("{kind} {level} ");
    let score = include_str!("yardstick.txt").lines().find_map(|line| line.strip_prefix(&name));
    Ok(score.with_context(|| format!("yardstick.txt lacks {name}"))?.parse()?)
}

/// Prints `yardstick.txt`, as the levels and rivals play now.
pub fn measure(network: &Network, arguments: &Arguments) -> Result<()> {
    for level in held_levels() {
        let contestant = Contestant::plain(level, EvaluatorKind::Network, network);
        println!("level {level} {:.3}", score(contestant, level, arguments.games, network)?);
    }
    for level in held_levels().filter(|&level| Rival::of(level).is_some()) {
        let contestant = Contestant::rival(level, EvaluatorKind::Network, network);
        println!("rival {level} {:.3}", score(contestant, level, arguments.games, network)?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The higher levels take too long.
    #[test]
    fn the_lower_levels_and_their_rivals_score_what_the_yardstick_asks() {
        let network = Network::built_in();
        for level in held_levels().take(5) {
            let plain = Contestant::plain(level, EvaluatorKind::Network, &network);
            let rival = Contestant::rival(level, EvaluatorKind::Network, &network);
            for (kind, contestant) in [("level", plain), ("rival", rival)] {
                let score = score(contestant, level, 100, &network).unwrap();
                assert!((score - target(kind, level).unwrap()).abs() < 0.17, "{kind} {level}: {score}");
            }
        }
    }
}

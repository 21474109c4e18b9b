//! How the search's chances relate to the results of the engine's own strong games.

use anyhow::Result;
use hex_core::{Move, Position, Size};
use hex_engine::{Engine, Network, Question};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::{fixed_budget, uncalibrated};

const SIDES: [usize; 10] = [7, 9, 9, 11, 11, 11, 13, 13, 13, 15];
const SIMULATIONS: u32 = 100;
/// A game that the network's search is this sure of is not played out.
const DECIDED: f32 = 0.995;

struct ChanceSample {
    position: Position,
    chance: f32,
    was_won: bool,
}

/// A game from a few random stones, with the mover's chance in each position that was not proven.
fn strong_game(network: &Network, seed: u64) -> Result<Vec<ChanceSample>> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut question = Question::new(Position::new(Size::square(SIDES[seed as usize % SIDES.len()])?), None);
    for _ in 0..rng.random_range(1..=4) {
        let cell = question.position().empty_cells().iter().choose(&mut rng).expect("an empty cell");
        question = question.after(Move::Place(cell))?;
    }
    let mut engine = Engine::with_network(network.clone());
    let mut seen = vec![];
    let winner = loop {
        let position = *question.position();
        let decision = engine.decide(question, fixed_budget(SIMULATIONS), seed)?;
        match decision.win_chance {
            DECIDED.. => break position.to_move(),
            chance if chance <= 1.0 - DECIDED => break position.to_move().opponent(),
            chance => seen.push((position, chance)),
        }
        question = question.after(decision.mv)?;
    };
    Ok(seen
        .into_iter()
        .map(|(position, chance)| ChanceSample { position, chance, was_won: position.to_move() == winner })
        .collect())
}

/// Prints `calibration.txt`: the weights under which the results are most likely.
pub fn fit(games: u64) -> Result<()> {
    let network = uncalibrated()?;
    let mut rows = vec![];
    for seed in 0..games {
        rows.extend(strong_game(&network, seed)?.iter().map(|ChanceSample { position, chance, was_won }| {
            let area = position.size().area() as f64;
            let features = [1.0, position.empty_cells().len() as f64 / area, area.sqrt() - 11.0];
            let winners = f64::from(if *was_won { *chance } else { 1.0 - chance });
            (features, (winners / (1.0 - winners)).ln())
        }));
    }
    let loss = |weights: [f64; 3]| {
        let factor =
            |features: &[f64; 3]| weights.iter().zip(features).map(|(a, b)| a * b).sum::<f64>().exp();
        rows.iter().map(|(features, odds)| (-odds * factor(features)).exp().ln_1p()).sum::<f64>()
            / rows.len() as f64
    };
    let mut weights = [0.0; 3];
    let mut step = 0.5;
    while step > 1e-3 {
        let moved = |code: u32| {
            std::array::from_fn(|axis| {
                weights[axis] + step * (f64::from(code / 3_u32.pow(axis as u32) % 3) - 1.0)
            })
        };
        match (0..27).map(moved).find(|&other| loss(other) < loss(weights)) {
            Some(better) => weights = better,
            None => step /= 2.0,
        }
    }
    eprintln!(
        "{} positions of {games} games: log loss {:.3}, from {:.3}",
        rows.len(),
        loss(weights),
        loss([0.0; 3])
    );
    println!("{:.3} {:.3} {:.3}", weights[0], weights[1], weights[2]);
    Ok(())
}

pub fn confidence(network: &Network) -> Result<()> {
    let mut results = vec![];
    let mut games = 0;
    while results.len() < 500 {
        let samples = strong_game(network, (1 << 32) + games)?.into_iter();
        let confident = samples.filter(|it| (0.3..=0.4).contains(&(it.chance - 0.5).abs()));
        // A game's positions share one result, so none may count for much.
        results.extend(confident.step_by(2).take(5).map(|it| it.was_won == (it.chance > 0.5)));
        games += 1;
    }
    println!(
        "{} of 500 positions were won, in {games} games",
        results[..500].iter().filter(|&&won| won).count()
    );
    Ok(())
}

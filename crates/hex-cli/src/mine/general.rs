//! Puzzles for every player, mostly on small boards.

use std::time::Duration;

use hex_coach::Puzzle;
use hex_core::Position;
use hex_engine::Level;
use hex_tactics::{Routes, winning_cells};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Players;

const SIDES: [usize; 16] = [5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 8, 8, 9, 9, 11];
const BEGINNERS_SIDE: usize = 6;
/// A position that takes more to prove would keep a player waiting for a refutation.
const MAX_POSITIONS: u64 = 600;
const LISTING_TIME: Duration = Duration::from_millis(250);

/// Whether either colour is about to connect.
pub fn is_obvious(position: &Position) -> bool {
    let mover = position.to_move();
    !winning_cells(position, mover.opponent()).is_empty()
        || Routes::of(position, mover).is_none_or(|routes| routes.length < 3)
}

/// Plays a game, and gives the positions that make puzzles.
pub fn in_a_game(players: &mut Players) -> anyhow::Result<Vec<Puzzle>> {
    let side = SIDES.choose(&mut players.rng).copied().unwrap_or(7);
    let level = Level::new(players.rng.random_range(3..=6))?;
    let moments = players.play(side, |players, question, seed| players.move_of(level, question, seed))?;
    let mut prover = players.prover();
    let mut found = vec![];
    for moment in moments.iter().skip(4).rev() {
        let position = moment.position();
        let mover = position.to_move();
        // On a small board even the plainest position is a puzzle, for a beginner.
        if position.winner().is_some() || is_obvious(position) && side > BEGINNERS_SIDE {
            continue;
        }
        let Some(proof) = prover.step(position, MAX_POSITIONS).proof else { break };
        let after_pass = prover.step(&position.with_turn(mover.opponent()), MAX_POSITIONS).proof;
        if proof.winner == mover
            && after_pass.is_some_and(|proof| proof.winner != mover)
            && let Some(cells) = prover.winning_cells(position, LISTING_TIME)
            && let Some(puzzle) = Puzzle::new(moment, cells)
        {
            found.push(players.graded(puzzle));
        }
    }
    Ok(found)
}

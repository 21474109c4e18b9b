//! Finds puzzles in the engine's games against itself.

mod general;
mod hard;
mod players;

use std::collections::HashSet;
use std::io::{self, Write};

use hex_coach::{Puzzle, all_puzzles, hard_puzzles, puzzles};
use players::Players;

use crate::stderr;
use crate::words::counted;

const MAX_PER_GAME: usize = 2;
const MOVES_APART: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many puzzles to write. The shipped ones come first, graded again
    #[arg(long, value_name = "N")]
    count: usize,
    /// Chooses the games
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The set for strong players, on 11x11 and 13x13
    #[arg(long)]
    hard: bool,
}

/// How many of the puzzles are on the same theme, with more weight for those on a board of the same size.
fn similar_count(kept: &[Puzzle], puzzle: &Puzzle) -> usize {
    let alike = kept.iter().filter(|other| other.motif == puzzle.motif);
    alike.map(|other| if other.position.size() == puzzle.position.size() { 5 } else { 1 }).sum()
}

pub fn run(Arguments { count, seed, hard }: Arguments) -> anyhow::Result<()> {
    let mut players = Players::new(seed);
    let mut output = io::stdout();
    writeln!(output, "// Written by `hex-cli mine{}`.\n[", if hard { " --hard" } else { "" })?;
    // Each is written at once, so that a run that is stopped keeps what it has found.
    let mut keep = |kept: &mut Vec<Puzzle>, puzzle: Puzzle| {
        writeln!(output, "{},", ron::to_string(&puzzle)?)?;
        kept.push(puzzle);
        stderr::say_in_line(format_args!("\r{}", counted(kept.len(), "puzzle")));
        anyhow::Ok(())
    };
    let mut kept = vec![];
    for puzzle in if hard { hard_puzzles() } else { puzzles() }.iter().take(count) {
        keep(&mut kept, players.graded(puzzle.clone()))?;
    }
    let mut keys: HashSet<_> = all_puzzles().map(Puzzle::key).collect();
    while kept.len() < count {
        let mut fresh =
            if hard { hard::in_a_game(&mut players, &kept)? } else { general::in_a_game(&mut players)? };
        for _ in 0..MAX_PER_GAME.min(count - kept.len()) {
            let unseen = fresh.iter().rev().filter(|puzzle| !keys.contains(&puzzle.key()));
            let Some(puzzle) = unseen.min_by_key(|puzzle| similar_count(&kept, puzzle)).cloned() else {
                break;
            };
            let stones = |puzzle: &Puzzle| puzzle.position.occupied().len();
            fresh.retain(|other| {
                other.motif != puzzle.motif && stones(other).abs_diff(stones(&puzzle)) >= MOVES_APART
            });
            keys.insert(puzzle.key());
            keep(&mut kept, puzzle)?;
        }
    }
    stderr::say("");
    Ok(writeln!(output, "]")?)
}

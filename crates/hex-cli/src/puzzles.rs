//! Lists the shipped puzzles, or proves them again.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use hex_coach::all_puzzles;
use hex_engine::{Network, Prover};
use serde_json::json;

use crate::show::{names, summary};

const PROOF_TIME: Duration = Duration::from_secs(600);

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// Prove every puzzle again, and fail if one is wrong
    #[arg(long, conflicts_with = "json")]
    prove: bool,
}

pub fn run(Arguments { json, prove }: Arguments) -> anyhow::Result<()> {
    let mut output = io::stdout();
    if json {
        let objects = all_puzzles().map(|puzzle| {
            let mut object = summary(&puzzle.position, None);
            object["solutions"] = json!(names(puzzle.solutions));
            object["theme"] = json!(format!("{:?}", puzzle.motif).to_lowercase());
            object["level"] = json!(puzzle.level);
            object
        });
        return Ok(writeln!(output, "{}", json!(objects.collect::<Vec<_>>()))?);
    }
    let network = Network::built_in();
    for (number, puzzle) in (1..).zip(all_puzzles()) {
        if prove {
            let found = Prover::new(network.clone()).winning_cells(&puzzle.position, PROOF_TIME);
            ensure!(found == Some(puzzle.solutions), "puzzle {number} has the winning moves {found:?}");
        }
        let size = puzzle.position.size().to_string();
        let level = puzzle.level.map_or(0, |level| level.number());
        let motif = format!("{:?}", puzzle.motif);
        let solutions = names(puzzle.solutions).join(" ");
        writeln!(output, "{number:>4}  {size:<6} level {level:<3}{motif:<12}{solutions}")?;
    }
    if prove {
        writeln!(output, "All {} puzzles are proven.", all_puzzles().count())?;
    }
    Ok(())
}

//! Proves who wins a position.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::input::{InputArguments, SolverArguments};
use crate::stderr;
use crate::words::counted;

const REPORT_EVERY: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    #[command(flatten)]
    limits: SolverArguments,
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { input, limits, json }: Arguments) -> anyhow::Result<()> {
    let tree = input.read()?;
    let position = tree.position_at(tree.end())?;
    let mut prover = limits.prover();
    let time = limits.time;
    let began = Instant::now();
    let mut positions = 0;
    let shows_progress = io::stderr().is_terminal();
    let proof = loop {
        let status = prover.work(&position, time.saturating_sub(began.elapsed()).min(REPORT_EVERY));
        positions += status.positions;
        if status.proof.is_some() || began.elapsed() >= time {
            break status.proof;
        }
        if shows_progress {
            stderr::say_in_line(format_args!(
                "\r\x1b[K{}, {} still open",
                counted(positions, "position"),
                counted(status.open.len(), "move")
            ));
        }
    };
    if shows_progress {
        stderr::say_in_line("\r\x1b[K");
    }

    let seconds = began.elapsed().as_secs_f64();
    let winner = proof.map(|proof| proof.winner);
    let is_open_win = winner == Some(position.to_move()) && position.winner().is_none();
    let cell = if is_open_win { proof.and_then(|proof| proof.best) } else { None };
    let text = if json {
        let winner = winner.map(|color| color.to_string());
        json!({"winner": winner, "move": cell, "positions": positions, "seconds": seconds}).to_string()
    } else {
        let answer = match (winner, cell) {
            (Some(winner), Some(cell)) => format!("{winner} wins by playing {cell}"),
            (Some(winner), None) if position.winner().is_some() => format!("{winner} has won"),
            (Some(winner), None) => format!("{winner} wins, whatever {} plays", winner.opponent()),
            (None, _) => "unknown: the time ran out".into(),
        };
        format!("{answer} ({}, {seconds:.2} s)", counted(positions, "position"))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

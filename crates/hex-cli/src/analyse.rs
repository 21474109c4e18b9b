//! The best moves in a position.

use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use hex_coach::Moment;
use hex_core::{Move, Swap};
use hex_engine::{Budget, Engine, Level, Network, PrincipalVariation, Question};
use serde_json::{Value, json};

use crate::input::{InputArguments, all_cores, parse_seconds, parse_threads};

const MAX_LINES: usize = 10;
const USUAL_TIME: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// The time to think [default: 3, or no limit with --simulations]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// A fixed effort, which on one thread gives the same answer on every machine
    #[arg(long, value_name = "N")]
    simulations: Option<NonZeroU32>,
    /// Threads to search on [default: all cores, or one with --simulations]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
    /// The first stone may still be swapped
    #[arg(long)]
    swap: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

pub fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

pub fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1000.0).round() / 1000.0
}

/// Only a proof reads as certain.
pub fn chance_in_words(chance: f32, is_proven: bool) -> String {
    if !is_proven {
        format!("{:.0}%", 100.0 * chance.clamp(0.01, 0.99))
    } else if chance > 0.5 {
        "won".into()
    } else {
        "lost".into()
    }
}

fn as_json(line: &PrincipalVariation) -> Value {
    json!({
        "moves": names(&line.moves),
        "win_chance": rounded(line.win_chance),
        "proven": line.verdict.is_some(),
    })
}

pub fn run(Arguments { input, time, simulations, threads, swap, json }: Arguments) -> anyhow::Result<()> {
    let tree = input.read()?;
    let question = Moment::at(&tree, tree.end(), swap.then_some(Swap::Pieces)).question;
    let position = *question.position();
    let mover = question.position().to_move();
    let is_fixed = simulations.is_some();
    let threads = threads.unwrap_or_else(|| if is_fixed { NonZeroUsize::MIN } else { all_cores() });
    let mut engine = Engine::with_network(Network::built_in()).threads(threads);
    let time = time.unwrap_or(if is_fixed { Duration::MAX } else { USUAL_TIME });
    let budget = Budget {
        time,
        simulations: simulations.map(NonZeroU32::get),
        thorough: true,
        ..Budget::of(Level::TOP)
    };
    let question = if swap { question } else { Question::new(position, None) };
    let (chance, is_proven) = match engine.decide(question, budget, 0) {
        Ok(decision) => (decision.win_chance, decision.verdict.is_some()),
        Err(_) => (f32::from(position.winner() == Some(mover)), true),
    };
    let mut lines = engine.principal_variations();
    // The engine sorts by visits. No move is shown as better than its choice, which has had the most.
    lines.truncate(MAX_LINES);
    for line in &mut lines {
        line.win_chance = line.win_chance.min(chance);
    }
    lines.sort_by(|a, b| b.win_chance.total_cmp(&a.win_chance));

    let mut output = io::stdout();
    if json {
        let lines: Vec<_> = lines.iter().map(as_json).collect();
        let whole = json!({
            "to_move": mover.to_string(),
            "win_chance": rounded(chance),
            "proven": is_proven,
            "lines": lines,
        });
        return Ok(writeln!(output, "{whole}")?);
    }
    writeln!(output, "{mover} to move: {}", chance_in_words(chance, is_proven))?;
    for line in lines {
        writeln!(
            output,
            "{:>6}  {}",
            chance_in_words(line.win_chance, line.verdict.is_some()),
            names(&line.moves).join(" ")
        )?;
    }
    Ok(())
}

//! The Hex Text Protocol: GTP's framing, with Hex's moves.

mod analysis;
mod board;
mod clock;
mod commands;
mod stdin;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use hex_engine::{Budget, Level};

use crate::input::{parse_seconds, parse_threads};
use crate::player::{MoveGenerator, PlayerKind};
use commands::HtpSession;
use stdin::MAX_LINE_BYTES;

#[derive(clap::Args)]
pub struct Arguments {
    /// The longest that a move or a solve may take [default: 3 at full strength]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Threads at full strength [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
    /// From 1 to 10, which is full strength
    #[arg(long, value_name = "N", default_value_t = Level::TOP)]
    level: Level,
    /// Simulations a move, in place of the level's
    #[arg(long, value_name = "N")]
    simulations: Option<NonZeroU32>,
    /// What chooses the moves
    #[arg(long, value_enum, default_value_t = PlayerKind::Network)]
    evaluator: PlayerKind,
    /// A weights file to use in place of the built-in one
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Makes games repeatable, at a fixed effort on one thread
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Resign a game that is proven lost
    #[arg(long)]
    resign: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let player =
        MoveGenerator::new(arguments.evaluator, arguments.weights.as_deref(), arguments.threads, seed)?;
    let mut budget = Budget::of(arguments.level);
    budget.time = arguments.time.unwrap_or(budget.time);
    budget.simulations = arguments.simulations.map(NonZeroU32::get);
    let mut session = HtpSession::new(player, budget, arguments.resign);

    let mut output = io::stdout().lock();
    for line in stdin::listen() {
        let (Some(line), interrupt) = line? else {
            write!(output, "? a line may have at most {MAX_LINE_BYTES} bytes\n\n")?;
            continue;
        };
        let line = line.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default();
        let mut words = line.split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        let words: Vec<&str> = words.collect();
        if id.is_none() && words.is_empty() {
            continue;
        }
        let id = id.unwrap_or_default();
        let name = words.first().unwrap_or(&"").to_ascii_lowercase();
        match session.answer(&name, words.get(1..).unwrap_or_default(), interrupt) {
            Ok(answer) => {
                writeln!(output, "={id} {answer}")?;
                session.stream(&mut output)?;
                writeln!(output)?;
            }
            Err(error) => write!(output, "?{id} {error:#}\n\n")?,
        }
        output.flush()?;
        if name == "quit" {
            break;
        }
    }
    Ok(())
}

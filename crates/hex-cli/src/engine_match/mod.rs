//! A match between two HTP programs: each opening twice, with the colours exchanged.

mod log;
mod program;
mod referee;
mod statistics;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use hex_core::{Cell, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::input::parse_seconds;
use crate::stderr;
use log::{MatchLog, MatchSettings};
use program::Contestant;
use statistics::{Score, Sprt};

use crate::words::counted;

const NAMES: [&str; 2] = ["A", "B"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The command of the first program, in quotes
    a: String,
    /// The command of the second program, in quotes
    b: String,
    /// The board
    #[arg(long, value_name = "N", default_value = "11")]
    size: Size,
    /// The number of games; with --sprt, the most to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// An HTP command to send to A when it starts; may be repeated
    #[arg(long, value_name = "COMMAND")]
    init_a: Vec<String>,
    /// An HTP command to send to B when it starts; may be repeated
    #[arg(long, value_name = "COMMAND")]
    init_b: Vec<String>,
    /// Stop once the games show that A is ELO0 or ELO1 stronger, with 5% errors
    #[arg(long, num_args = 2, value_names = ["ELO0", "ELO1"], allow_negative_numbers = true)]
    sprt: Option<Vec<f64>>,
    /// Add each game to this file, and go on from the games that it holds
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Orders the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The longest wait for an answer, after which a program counts as crashed
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = parse_seconds)]
    timeout: Duration,
}

/// There is no swap, so games start from first moves that are about even: the second row, and the
/// side columns short of their middle.
fn openings(size: Size, seed: u64) -> Vec<Cell> {
    let inset = |line: usize, lines: usize| line.min(lines - 1 - line);
    let even = |cell: &Cell| match inset(cell.row(), size.height()) {
        0 => size.height() < 3,
        1 => true,
        rows => inset(cell.col(), size.width()) == 0 && rows <= size.height() / 3,
    };
    let mut cells: Vec<Cell> = size.cells().iter().filter(even).collect();
    cells.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    cells
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { a, b, size, games, init_a, init_b, sprt, log, seed, timeout } = arguments;
    let sprt = sprt.map(|elos| Sprt::new(elos[0], elos[1])).transpose()?;
    let settings = MatchSettings::new([a, b], [init_a, init_b], size, seed);
    let [a, b] =
        [0, 1].map(|side| Contestant::start(&settings.commands[side], &settings.setup[side], timeout));
    let mut programs = [a?, b?];
    let mut log = MatchLog::open(log.as_deref(), &settings)?;
    let openings = openings(size, seed);

    let concluded = |log: &MatchLog| sprt.as_ref().and_then(|sprt| sprt.conclusion(Score::of(log.games())));
    while log.games().len() < games as usize && (log.games().len() % 2 == 1 || concluded(&log).is_none()) {
        let number = log.games().len();
        let game = referee::play(&mut programs, number % 2, size, openings[number / 2 % openings.len()])?;
        let line = format!(
            "game {}: {} won by {} in {}",
            number + 1,
            NAMES[game.winner],
            game.ending,
            counted(game.moves.len(), "move")
        );
        log.add(game)?;
        let score = Score::of(log.games());
        stderr::say(format_args!("{line}; {}-{}", score.wins, score.games - score.wins));
    }

    let mut output = io::stdout();
    let score = Score::of(log.games());
    writeln!(output, "{size}: A won {score}")?;
    for (side, name) in NAMES.into_iter().enumerate() {
        let seconds: f64 = log.games().iter().map(|game| game.seconds[side]).sum();
        let turns: u32 = log.games().iter().map(|game| game.turns[side]).sum();
        let crashes: u32 = log.games().iter().map(|game| game.crashes[side]).sum();
        let crashes = if crashes > 0 { format!(", {crashes} crashes") } else { String::new() };
        writeln!(
            output,
            "{name}: {:.3} s a move{crashes}: {}",
            seconds / f64::from(turns.max(1)),
            settings.commands[side]
        )?;
    }
    if let Some(sprt) = sprt {
        writeln!(output, "SPRT: {}", sprt.describe(score))?;
    }
    Ok(())
}

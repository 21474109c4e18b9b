//! Arguments that more than one command takes.

use std::collections::HashSet;
use std::io;
use std::num::{NonZeroUsize, ParseIntError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};
use hex_core::{Size, Tree};
use hex_engine::{Network, Prover};
use hex_records::{Caveat, Collection, ReadError, Record};

use crate::stderr;

/// Each thread holds memory, and those beyond the cores add no speed.
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

/// The game that a command works on.
#[derive(clap::Args)]
pub struct InputArguments {
    /// A file, a link, or - for standard input
    input: PathBuf,
    /// The board of a move list, such as 9 or 7x6 [default: the one where its last stone wins, or else
    /// the smallest usual one that holds it]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Read a record that says it is of Go (GM[1]) as Hex, as KataHex writes them
    #[arg(long)]
    as_hex: bool,
}

impl InputArguments {
    /// The first game.
    pub fn read(&self) -> anyhow::Result<Tree> {
        let (name, bytes) = load(&self.input)?;
        Ok(first_game(name, Collection::new(&bytes, self.size).go_as_hex(self.as_hex))?.tree)
    }

    /// Every game, one at a time; there is at least one.
    pub fn read_each(&self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Tree>>> {
        Ok(self.read_records()?.map(|record| Ok(record?.tree)))
    }

    /// The same, with what a link carries beside its game.
    pub fn read_records(&self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Record>>> {
        let (name, bytes) = load(&self.input)?;
        let mut sizes_told = HashSet::new();
        let games = Collection::new(&bytes, self.size).go_as_hex(self.as_hex);
        Ok(games.zip(1..).map(move |(game, number)| {
            let record = game.map_err(|damaged| with_go_hint(damaged.error)).with_context(|| name.clone())?;
            for caveat in &record.caveats {
                if !matches!(caveat, Caveat::SizeAssumed(size) if !sizes_told.insert(*size)) {
                    tell(caveat, number);
                }
            }
            Ok(record)
        }))
    }
}

fn tell(caveat: &Caveat, game: usize) {
    let place = if game > 1 { format!("Game {game}: ") } else { String::new() };
    let advice = if let Caveat::SizeAssumed(_) = caveat { " Use --size for another board." } else { "" };
    stderr::say(format_args!("{place}{caveat}{advice}"));
}

fn first_game(name: String, mut games: Collection) -> anyhow::Result<Record> {
    let game = games.next().context("the input is empty")?;
    let record = game.map_err(|damaged| with_go_hint(damaged.error)).context(name)?;
    for caveat in &record.caveats {
        tell(caveat, 1);
    }
    if games.next().is_some() {
        stderr::say("The input holds more than one game: the first was taken.");
    }
    Ok(record)
}

/// What a command may spend on a proof.
#[derive(clap::Args)]
pub struct SolverArguments {
    /// The time after which the answer is "unknown"
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    pub time: Duration,
    /// Threads to search on [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
}

impl SolverArguments {
    pub fn prover(&self) -> Prover {
        Prover::new(Network::built_in()).threads(self.threads.unwrap_or_else(all_cores))
    }
}

fn with_go_hint(error: ReadError) -> anyhow::Error {
    if error.fault.may_be_hex() {
        anyhow!("{error}; if a Hex program such as KataHex wrote it, add --as-hex")
    } else {
        error.into()
    }
}

/// The name and the bytes of a file, a link, or `-` for standard input.
fn load(input: &Path) -> anyhow::Result<(String, Vec<u8>)> {
    let (name, bytes) = match input.to_str() {
        Some("-") => ("standard input".into(), hex_records::load_from(io::stdin())),
        _ => (input.display().to_string(), hex_records::load(input)),
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    Ok((name, bytes))
}

pub fn read_record(input: &Path, list_size: Option<Size>) -> anyhow::Result<Record> {
    let (name, bytes) = load(input)?;
    first_game(name, Collection::new(&bytes, list_size))
}

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

pub fn parse_threads(text: &str) -> Result<NonZeroUsize, ParseIntError> {
    let asked = text.parse::<NonZeroUsize>()?;
    let most = all_cores().max(MAX_THREADS);
    if asked > most {
        stderr::say(format_args!("Using {most} threads, which is the limit."));
    }
    Ok(asked.min(most))
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds from 0 to 1000000".into())
}

//! Arguments that more than one command takes.

use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use hex_core::{Size, Tree};
use hex_records::{Collection, Record};

/// The game that a command works on.
#[derive(clap::Args)]
pub struct Input {
    /// A file, a link, or - for standard input
    input: PathBuf,
    /// The board of a move list, such as 9 or 7x6 [default: 11]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
}

impl Input {
    /// The first game.
    pub fn read(&self) -> anyhow::Result<Tree> {
        Ok(tree_of(read_record(&self.input, self.size)?))
    }

    /// Every game, one at a time; there is at least one.
    pub fn read_each(&self) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Tree>>> {
        let (name, bytes) = load(&self.input)?;
        let games = Collection::new(&bytes, self.size);
        Ok(games.map(move |game| {
            game.map(tree_of).map_err(|damaged| damaged.error).with_context(|| name.clone())
        }))
    }
}

fn tree_of(record: Record) -> Tree {
    if record.size_assumed {
        eprintln!("A move list has no size: read as 11x11. Use --size for another board.");
    }
    record.tree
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
    hex_records::read(&bytes, list_size).context(name)
}

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds from 0 to 1000000".into())
}

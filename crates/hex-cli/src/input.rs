//! Arguments that more than one command takes.

use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use hex_core::Size;
use hex_records::Record;

/// Reads a game from a file, a link, or `-` for standard input.
pub fn read_record(input: &Path, list_size: Option<Size>) -> anyhow::Result<Record> {
    let (name, bytes) = match input.to_str() {
        Some("-") => ("standard input".into(), hex_records::load_from(io::stdin())),
        _ => (input.display().to_string(), hex_records::load(input)),
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    hex_records::read(&bytes, list_size).context(name)
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds from 0 to 1000000".into())
}

//! Arguments that more than one command takes.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use hex_core::Size;
use hex_records::{MAX_BYTES, Record};

/// Reads a game from a file, a link, or `-` for standard input.
pub fn read_record(input: &Path, list_size: Option<Size>) -> anyhow::Result<Record> {
    let name = input.to_string_lossy();
    if !input.exists() && hex_records::is_link(&name) {
        return Ok(hex_records::read(name.as_bytes(), list_size)?);
    }
    let mut bytes = vec![];
    let mut read = |source: &mut dyn Read| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    if name == "-" {
        read(&mut io::stdin()).context("cannot read standard input")?;
        return Ok(hex_records::read(&bytes, list_size)?);
    }
    File::open(input).and_then(|mut file| read(&mut file)).with_context(|| format!("cannot read {name}"))?;
    hex_records::read(&bytes, list_size).with_context(|| name.into_owned())
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "expected a number of seconds from 0 to 1000000".into())
}

//! Shards: positions of one board size, ready for the trainer.
//!
//! The name is `<time>-<id>-<side>-<processor milliseconds>.shard`. Each record is the network's
//! input planes as bytes, then the policy for each cell and the value as little-endian `f32`.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use hex_engine::training::NetworkInput;

use crate::game::Sample;

pub fn write(folder: &Path, id: u32, samples: &[Sample], work: Duration) -> anyhow::Result<()> {
    let size = samples.first().context("a shard needs a position")?.position.size();
    let mut bytes = vec![];
    for sample in samples {
        let input = NetworkInput::new(&sample.position, false);
        let mut targets = vec![0.0_f32; size.area()];
        for &(cell, share) in sample.policy.iter() {
            targets[input.index(cell)] = share;
        }
        targets.push(sample.value);
        bytes.extend_from_slice(input.planes().as_flattened());
        bytes.extend(targets.into_iter().flat_map(f32::to_le_bytes));
    }
    let time = SystemTime::UNIX_EPOCH.elapsed()?.as_millis();
    let path = folder.join(format!("{time}-{id:08x}-{}-{}.shard", size.width(), work.as_millis()));
    // The trainer must never see half a shard.
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, &path))
        .with_context(|| format!("cannot write {}", path.display()))
}

//! Shards: positions of one board size, ready for the trainer.
//!
//! The name is `<time>-<id>-<side>-<processor milliseconds>.shard`. Each record is the network's
//! input planes as bytes, and then the policy for each cell and the value as little-endian `f32`.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use hex_engine::training::NetworkInput;

use crate::sample::Sample;

fn record(sample: &Sample) -> Vec<u8> {
    let input = NetworkInput::new(&sample.position, false);
    let area = sample.position.size().area();
    let mut targets = vec![0.0_f32; area];
    for &(cell, share) in &sample.policy {
        targets[input.index(cell)] = share;
    }
    targets.push(sample.value);

    let mut bytes = input.planes().into_flattened();
    bytes.extend(targets.into_iter().flat_map(f32::to_le_bytes));
    bytes
}

pub fn write(folder: &Path, id: u32, samples: &[Sample], work: Duration) -> anyhow::Result<()> {
    let size = samples.first().context("a shard needs a position")?.position.size();
    let bytes: Vec<u8> = samples.iter().flat_map(record).collect();
    let time = SystemTime::UNIX_EPOCH.elapsed()?.as_millis();
    let path = folder.join(format!("{time}-{id:08x}-{}-{}.shard", size.width(), work.as_millis()));
    // The trainer must never see half a shard.
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, &path))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use hex_core::{Cell, Color, Move, Position, Size};
    use hex_engine::training::PLANES;

    use super::*;

    #[test]
    fn the_targets_are_written_as_the_mover_sees_the_board() {
        let cell = |name: &str| name.parse::<Cell>().unwrap();
        let mut position = Position::new(Size::square(5).unwrap());
        position.play(Color::Black, Move::Place(cell("c3"))).unwrap();
        let sample = Sample { policy: vec![(cell("b1"), 1.0)], value: -0.5, ..Sample::even(position) };
        // White's board is transposed.
        let mut expected = [0.0_f32; 26];
        expected[5] = 1.0;
        expected[25] = -0.5;
        assert_eq!(&record(&sample)[7 * 7 * PLANES..], expected.map(f32::to_le_bytes).as_flattened());
    }
}

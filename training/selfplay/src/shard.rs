//! Shards: positions of one board size, ready for the trainer.
//!
//! The name is `<time>-<id>-<side>-<processor milliseconds>.shard2`. Each record is the network's
//! input planes as bytes, then the policy for each cell and the value as little-endian `f32`, and
//! then each cell's [`ExtraTargets`]. The records of a `.shard` lack those.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use hex_engine::training::NetworkInput;

use crate::sample::Sample;

/// A cell's targets for the heads that only training has. Zeros in every cell mean no target.
#[derive(Clone, Copy, Default)]
struct ExtraTargets {
    /// 1 in the mover's winning chain, and −1 in the opponent's.
    connection: i8,
    /// The cell's share of the opponent's reply, in 127ths.
    reply: i8,
    /// The mover's value after playing here, in 127ths.
    move_value: i8,
    /// The simulations behind that value.
    visits: i8,
}

fn in_127ths(number: f32) -> i8 {
    (127.0 * number).round() as i8
}

fn record(sample: &Sample) -> Vec<u8> {
    let input = NetworkInput::new(&sample.position, false);
    let area = sample.position.size().area();
    let mut targets = vec![0.0_f32; area];
    for &(cell, share) in &sample.policy {
        targets[input.index(cell)] = share;
    }
    targets.push(sample.value);

    let mut extras = vec![ExtraTargets::default(); area];
    if let Some((winner, chain)) = sample.connection {
        for cell in chain.iter() {
            extras[input.index(cell)].connection = if winner == sample.position.to_move() { 1 } else { -1 };
        }
    }
    for &(cell, share) in &sample.reply {
        extras[input.index(cell)].reply = in_127ths(share);
    }
    for searched in &sample.searched {
        let extra = &mut extras[input.index(searched.cell)];
        extra.move_value = in_127ths(searched.value);
        extra.visits = i8::try_from(searched.visits).unwrap_or(i8::MAX);
    }

    let mut bytes = input.planes().into_flattened();
    bytes.extend(targets.into_iter().flat_map(f32::to_le_bytes));
    for extra in extras {
        bytes.extend([extra.connection, extra.reply, extra.move_value, extra.visits].map(i8::cast_unsigned));
    }
    bytes
}

pub fn write(folder: &Path, id: u32, samples: &[Sample], work: Duration) -> anyhow::Result<()> {
    let size = samples.first().context("a shard needs a position")?.position.size();
    let bytes: Vec<u8> = samples.iter().flat_map(record).collect();
    let time = SystemTime::UNIX_EPOCH.elapsed()?.as_millis();
    let path = folder.join(format!("{time}-{id:08x}-{}-{}.shard2", size.width(), work.as_millis()));
    // The trainer must never see half a shard.
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)
        .and_then(|()| fs::rename(&partial, &path))
        .with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use hex_core::{Cell, Color, Move, Position, Size};
    use hex_engine::training::{PLANES, SearchedMove};

    use super::*;

    #[test]
    fn extra_targets_are_written_as_the_mover_sees_the_board() {
        let cell = |name: &str| name.parse::<Cell>().unwrap();
        let mut position = Position::new(Size::square(5).unwrap());
        position.play(Color::Black, Move::Place(cell("c3"))).unwrap();
        let sample = Sample {
            connection: Some((Color::Black, cell("b1").into())),
            reply: vec![(cell("a2"), 1.0)],
            searched: vec![SearchedMove { cell: cell("a3"), value: -0.5, visits: 300 }],
            ..Sample::even(position)
        };
        // White's board is transposed.
        let mut expected = [[0_i8; 4]; 25];
        expected[5] = [-1, 0, 0, 0];
        expected[1] = [0, 127, 0, 0];
        expected[2] = [0, 0, -64, 127];
        let expected = expected.map(|extra| extra.map(i8::cast_unsigned));
        assert_eq!(&record(&sample)[7 * 7 * PLANES + 4 * 26..], expected.as_flattened());
    }
}

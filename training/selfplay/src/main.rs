//! A self-play worker. It follows the plan and the weights in a run folder, and adds shards to it.

mod game;
mod shard;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use cpu_time::ProcessTime;
use hex_core::Size;
use hex_engine::{Kernel, Network};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

/// Small enough that new weights are taken up every few seconds.
const SHARD_POSITIONS: usize = 800;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The trainer's run folder; other machines may share it
    folder: PathBuf,
    /// Stop after this many shards
    #[arg(long)]
    shards: Option<usize>,
}

/// What the trainer asks for, in `plan.json`.
#[derive(Deserialize)]
struct Plan {
    /// Board sides, each listed as often as it should be played.
    sides: Vec<usize>,
    /// The number of moves that each search looks at.
    breadth: usize,
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn main() -> anyhow::Result<()> {
    let Arguments { folder, shards } = Arguments::parse();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(RandomState::new().hash_one(0));
    for _ in 0..shards.unwrap_or(usize::MAX) {
        let began = ProcessTime::now();
        let plan: Plan =
            serde_json::from_slice(&read(&folder.join("plan.json"))?).context("plan.json is damaged")?;
        let network = Network::from_bytes(&read(&folder.join("latest.hexnet"))?, Kernel::fastest())?;
        let size = Size::square(*plan.sides.choose(&mut rng).context("the plan lists no board size")?)?;
        let mut samples = vec![];
        while samples.len() < SHARD_POSITIONS {
            samples.extend(game::play(&network, size, plan.breadth, &mut rng));
        }
        shard::write(&folder.join("shards"), rng.random(), &samples, began.elapsed())?;
    }
    Ok(())
}

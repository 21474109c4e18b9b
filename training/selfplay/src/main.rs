//! A self-play worker. It follows the plan and the weights in a run folder, and adds shards to it.

mod batched;
mod game;
mod opening;
mod sample;
mod shard;
mod value_targets;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use cpu_time::ProcessTime;
use futures_executor::block_on;
use hex_core::Size;
use hex_engine::{Kernel, Network};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use batched::GamePool;
use sample::Sample;

type Rng = rand::rngs::Xoshiro256PlusPlus;

/// Small enough that new weights are taken up every few seconds.
const SHARD_POSITIONS: usize = 500;

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The trainer's run folder; other machines may share it
    folder: PathBuf,
    /// Stop after this many shards
    #[arg(long)]
    shards: Option<usize>,
    /// Play this board side alone, on a network that answers over standard input and output
    #[arg(long, value_name = "SIDE")]
    served: Option<usize>,
    /// The positions in each request to that network
    #[arg(long, default_value = "256", requires = "served")]
    batch: NonZeroUsize,
}

/// What the trainer asks for, in `plan.json`.
#[derive(Deserialize)]
struct SelfPlayPlan {
    /// Board sides, each listed as often as it should be played.
    sides: Vec<usize>,
    /// The number of moves that a full search looks at.
    breadth: usize,
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn play_locally(folder: &Path, plan: &SelfPlayPlan, rng: &mut Rng) -> anyhow::Result<Vec<Sample>> {
    let network = Network::from_bytes(&read(&folder.join("latest.hexnet"))?, Kernel::fastest())?;
    let size = Size::square(*plan.sides.choose(rng).context("the plan lists no board size")?)?;
    let mut samples = vec![];
    while samples.len() < SHARD_POSITIONS {
        samples.extend(block_on(game::play_with_branches(&network, &network, size, plan.breadth, rng)));
    }
    Ok(samples)
}

fn main() -> anyhow::Result<()> {
    let Arguments { folder, shards, served, batch } = Arguments::parse();
    let mut rng = Rng::seed_from_u64(RandomState::new().hash_one(0));
    let size = served.map(Size::square).transpose()?;
    let mut pool = size.map(|size| GamePool::new(batched::over_standard_streams, size, batch.get()));
    for _ in 0..shards.unwrap_or(usize::MAX) {
        let began = ProcessTime::now();
        let plan: SelfPlayPlan =
            serde_json::from_slice(&read(&folder.join("plan.json"))?).context("plan.json is damaged")?;
        let samples = match &mut pool {
            Some(pool) => pool.collect(SHARD_POSITIONS, plan.breadth, &mut rng)?,
            None => play_locally(&folder, &plan, &mut rng)?,
        };
        shard::write(&folder.join("shards"), rng.random(), &samples, began.elapsed())?;
    }
    Ok(())
}

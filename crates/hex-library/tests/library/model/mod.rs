//! Two devices do things in a seeded order. After each step, what they hold and what a new instance
//! would read are compared with a plain model.

mod check;
mod expected;
mod steps;

use std::collections::BTreeMap;

use expected::{Expected, SavedFile};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use steps::Turn;

use crate::device::Device;

const SEEDS: u64 = 40;
const STEPS: usize = 150;

/// What the two devices share.
struct World {
    rng: Xoshiro256PlusPlus,
    /// The backups and exports so far.
    files: Vec<SavedFile>,
    /// Numbers the notes and the endings.
    counter: usize,
    /// How often each case has come up.
    seen: BTreeMap<&'static str, usize>,
}

impl World {
    const fn next_number(&mut self) -> usize {
        self.counter += 1;
        self.counter
    }

    fn saw(&mut self, case: &'static str) {
        *self.seen.entry(case).or_default() += 1;
    }
}

/// Returns how often each case came up.
fn run(seed: u64) -> BTreeMap<&'static str, usize> {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut world = World { rng, files: vec![], counter: 0, seen: BTreeMap::new() };
    let mut devices = ["Ann", "Bo"].map(Device::of);
    let mut models = devices.each_ref().map(|device| Expected::of_one(device.progress().active_id()));
    for step in 0..STEPS {
        let which = world.rng.random_range(0..2);
        let mut turn = Turn { device: &mut devices[which], expected: &mut models[which], world: &mut world };
        // A failing test shows its output, and the last line names the step.
        print!("seed {seed}, step {step}, device {which}: ");
        turn.take_random_step();
        check::compare(turn.device, turn.expected);
    }
    world.seen
}

#[test]
fn no_result_changes_no_game_doubles_and_no_note_is_lost() {
    let mut seen = BTreeMap::<_, usize>::new();
    for (case, count) in (0..SEEDS).flat_map(run) {
        *seen.entry(case).or_default() += count;
    }
    println!("{seen:?}");
    for case in ["counted", "practice", "lost on time", "parted", "played further", "undeleted"] {
        assert!(seen.get(case) >= Some(&5), "too few of {case}: {seen:?}");
    }
}

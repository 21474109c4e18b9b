//! The coach, through its public items.

mod course;
mod drills;
mod endings;
mod hard_puzzles;
mod inquiries;
mod reasons;
mod reviews;
mod shapes;

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_coach::{EngineCommand, Queue};

const AMPLE: Duration = Duration::from_secs(600);

fn counting_queue() -> Queue {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    queue.receive(EngineCommand::CountPositions);
    queue
}

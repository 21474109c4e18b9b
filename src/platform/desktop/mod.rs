//! The desktop: threads, files and the system's dialogs.

mod audio_device;
mod engine;
mod exchange;
mod speaker;
mod store;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub use engine::EnginePort;
pub use exchange::{Exchange, copy, link_to, load};
pub use speaker::Speaker;
pub use store::{Disk, Worker};

/// A first review of a long game.
pub const REVIEW_TIME: Duration = Duration::from_secs(9);

pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// A desktop has nothing to do it with.
pub const fn vibrate() {}

//! The desktop: threads, files and the system's dialogs.

mod audio_device;
mod dial;
mod engine;
mod exchange;
mod heartbeats;
mod notifier;
mod socket;
mod speaker;
mod storage;

use std::hash::{BuildHasher, RandomState};
use std::task::Poll;
use std::time::Duration;

pub use engine::EnginePort;
pub use exchange::{Exchange, copy, load};
pub use notifier::{Notifier, notification_permission, push_address};
pub use socket::{Socket, WAKE};
pub use speaker::Speaker;
pub use storage::{Background, storage};

use super::Extra;

/// A first review of a long game.
pub const REVIEW_TIME: Duration = Duration::from_secs(9);

pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

pub fn local_date() -> jiff::civil::Date {
    jiff::Zoned::now().date()
}

/// The codes of the system's languages, the best first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// On the desktop the extra files are built into the program, so they are ready at once.
pub fn extras(names: Vec<String>) -> Poll<Option<Vec<Extra>>> {
    static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/extras.rs"));
    let unpacked = |name: &String| {
        let (_, compressed) = FILES.iter().find(|file| file.0 == name)?;
        Some(miniz_oxide::inflate::decompress_to_vec(compressed).ok()?.into())
    };
    Poll::Ready(names.iter().map(unpacked).collect())
}

/// A desktop cannot vibrate.
pub const fn vibrate() {}

pub fn secret() -> [u8; 16] {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

/// The address of the game's page, which a desktop has not.
pub const fn site() -> Option<String> {
    None
}

/// The server that the game's page names.
pub const fn site_server() -> Option<String> {
    None
}

/// Whether [`share`] opens the system's sheet, and does not copy.
pub const fn has_share_sheet() -> bool {
    false
}

pub use {copy as share, copy as share_text};

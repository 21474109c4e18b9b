//! Where the library is kept on the desktop, and the threads that wait for the disk.

use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use hex_library::FileStorage;

pub(super) fn data_folder(chosen: Option<&Path>) -> Option<PathBuf> {
    chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("hex")))
}

pub fn storage(data_dir: Option<&Path>) -> FileStorage {
    FileStorage::new(data_folder(data_dir))
}

/// Runs work on a thread of its own. Dropping it waits until the work has ended.
pub struct Background(Option<JoinHandle<()>>);

impl Background {
    pub fn spawn(work: impl AsyncFnOnce() + Send + 'static) -> Self {
        Self(Some(thread::spawn(|| bevy::tasks::block_on(work()))))
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            // A panic has already been reported by its own thread.
            thread.join().ok();
        }
    }
}

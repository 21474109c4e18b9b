//! Storage that takes its time, as a browser's does, and that can fill up.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use futures_lite::future::yield_now;
use hex_library::{MemoryStorage, Storage, StoredText, Version};

/// Each access needs a second poll, so that the workers and the player take turns.
#[derive(Clone)]
pub struct Disk {
    pub contents: MemoryStorage,
    pub is_full: Rc<Cell<bool>>,
}

impl Storage for Disk {
    async fn read(&self, key: &str) -> io::Result<Option<StoredText>> {
        yield_now().await;
        self.contents.read(key).await
    }

    async fn write(&self, key: &str, text: &str, expected: Option<&Version>) -> io::Result<Option<Version>> {
        yield_now().await;
        if self.is_full.get() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.contents.write(key, text, expected).await
    }

    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        yield_now().await;
        self.contents.rename(key, new_key).await
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        yield_now().await;
        self.contents.remove(key).await
    }

    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>> {
        yield_now().await;
        self.contents.list(folder).await
    }
}

//! What the platform offers to keep things in.

use std::io;

/// Text under keys such as `games/x.sgf`.
pub trait Store {
    /// Keeps other instances out while it lives.
    type Lock;

    async fn lock(&self) -> Self::Lock;
    async fn read(&self, key: &str) -> io::Result<Option<String>>;
    /// Replaces the text whole, or not at all.
    async fn write(&self, key: &str, text: &str) -> io::Result<()>;
    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;
    async fn remove(&self, key: &str) -> io::Result<()>;
    /// The names in a folder, each with a stamp that changes whenever its text does.
    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>>;

    /// Lets frames be drawn during long work, where the two share a thread.
    async fn breathe(&self) {}

    /// Moves the text to a key that nothing uses, and returns that key.
    async fn set_aside(&self, key: &str) -> io::Result<String> {
        for aside in (1..).map(|number| format!("{key}.unread-{number}")) {
            if self.read(&aside).await?.is_none() {
                return self.rename(key, &aside).await.map(|()| aside);
            }
        }
        Err(io::ErrorKind::StorageFull.into())
    }
}

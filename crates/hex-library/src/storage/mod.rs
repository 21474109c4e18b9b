//! What the library is kept in: files, a browser's database, or memory.

#[cfg(not(target_family = "wasm"))]
mod files;
mod memory;

use std::io;

use futures_util::future::join_all;

#[cfg(not(target_family = "wasm"))]
pub use files::FileStorage;
pub use memory::MemoryStorage;

/// Tells one state of a key from any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version(pub String);

pub struct StoredText {
    pub text: String,
    pub version: Version,
}

/// Text under keys such as `games/x.sgf`. Several instances of the game may share one.
#[expect(async_fn_in_trait, reason = "a browser's futures cannot be sent to another thread")]
pub trait Storage: Clone {
    async fn read(&self, key: &str) -> io::Result<Option<StoredText>>;

    /// Replaces the text whole, or not at all, and gives its new version. If the key holds any other
    /// version than `expected`, it changes nothing and gives none.
    async fn write(&self, key: &str, text: &str, expected: Option<&Version>) -> io::Result<Option<Version>>;

    /// Writes texts under keys that should be free, all at once, and gives for each what `write` would.
    async fn add_all(&self, texts: &[(String, String)]) -> Vec<io::Result<Option<Version>>> {
        join_all(texts.iter().map(|(key, text)| self.write(key, text, None))).await
    }

    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;

    async fn remove(&self, key: &str) -> io::Result<()>;

    /// The names in a folder, each with a stamp that changes whenever its text does.
    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>>;

    /// Lets frames be drawn during long work, where the two share a thread.
    async fn yield_now(&self) {}
}

//! One document in storage, and the changes that have yet to reach it.

use std::io;

use super::Replies;
use crate::document::{Document, version_of};
use crate::{Problem, Storage, StoredText, Unreadable, Version};

pub(super) struct DocumentFile<T: Document> {
    /// As it was last read or written. None until it could be read.
    known: Option<T>,
    /// None while there is no file.
    version: Option<Version>,
    /// Whether the file is missing, or in an earlier release's format.
    is_outdated: bool,
    pub changes: Vec<T::Change>,
}

impl<T: Document> DocumentFile<T> {
    pub const fn new() -> Self {
        Self { known: None, version: None, is_outdated: false, changes: vec![] }
    }

    /// Without the changes that are not written yet.
    pub fn stored(&self) -> T {
        self.known.clone().unwrap_or_default()
    }

    pub fn with_changes(&self) -> T {
        let mut document = self.stored();
        for change in &self.changes {
            document.apply(change);
        }
        document
    }

    /// Takes in what another instance has written.
    pub async fn refresh(&mut self, storage: &impl Storage, replies: &Replies) -> io::Result<()> {
        let stored = storage.read(T::KEY).await?;
        // A migration draws new ids, so one text is parsed only once.
        if self.known.is_some() && stored.as_ref().map(|stored| &stored.version) == self.version.as_ref() {
            return Ok(());
        }
        if let Some(StoredText { text, version }) = stored {
            match T::parse(&text) {
                Ok(document) => {
                    self.known = Some(document);
                    self.version = Some(version);
                    self.is_outdated = version_of(&text) != Some(T::VERSION);
                    return Ok(());
                }
                Err(cause) => set_aside(storage, T::KEY, cause, replies).await?,
            }
        }
        self.known.get_or_insert_default();
        self.version = None;
        self.is_outdated = true;
        Ok(())
    }

    /// Writes the changes, if there are any, and returns their number.
    pub async fn save(&mut self, storage: &impl Storage, replies: &Replies) -> io::Result<usize> {
        if self.changes.is_empty() {
            return Ok(0);
        }
        self.write(storage, replies).await
    }

    /// The same, and a file that is missing or outdated is written even with no changes.
    pub async fn write(&mut self, storage: &impl Storage, replies: &Replies) -> io::Result<usize> {
        // A real change is written with no read before it: a page that is being left has time for one step.
        if self.known.as_ref().is_none_or(|known| *known == self.with_changes()) {
            self.refresh(storage, replies).await?;
        }
        loop {
            let document = self.with_changes();
            if !self.is_outdated && self.known.as_ref() == Some(&document) {
                break;
            }
            if let Some(version) = storage.write(T::KEY, &document.to_text(), self.version.as_ref()).await? {
                self.known = Some(document);
                self.version = Some(version);
                self.is_outdated = false;
                break;
            }
            self.refresh(storage, replies).await?;
        }
        Ok(std::mem::take(&mut self.changes).len())
    }
}

/// Moves a text that cannot be understood to a key that nothing uses, so that nothing overwrites it.
pub(super) async fn set_aside(
    storage: &impl Storage,
    key: &str,
    cause: Unreadable,
    replies: &Replies,
) -> io::Result<()> {
    let mut number = 1;
    while storage.read(&format!("{key}.unread-{number}")).await?.is_some() {
        number += 1;
    }
    let new_key = format!("{key}.unread-{number}");
    storage.rename(key, &new_key).await?;
    replies.report(Problem::SetAside { key: key.into(), new_key, cause });
    Ok(())
}

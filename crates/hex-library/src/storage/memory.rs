//! Storage that lasts as long as any of its clones, for tests.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Storage, StoredText, Version};

#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, (String, Version)>,
    writes: u64,
}

impl MemoryStorage {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    async fn read(&self, key: &str) -> io::Result<Option<StoredText>> {
        let stored = self.contents().texts.get(key).cloned();
        Ok(stored.map(|(text, version)| StoredText { text, version }))
    }

    async fn write(&self, key: &str, text: &str, expected: Option<&Version>) -> io::Result<Option<Version>> {
        let mut contents = self.contents();
        if contents.texts.get(key).is_some_and(|(_, stored)| Some(stored) != expected) {
            return Ok(None);
        }
        contents.writes += 1;
        let version = Version(contents.writes.to_string());
        contents.texts.insert(key.into(), (text.into(), version.clone()));
        Ok(Some(version))
    }

    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let mut contents = self.contents();
        let stored = contents.texts.remove(key).ok_or(io::ErrorKind::NotFound)?;
        contents.texts.insert(new_key.into(), stored);
        Ok(())
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        self.contents().texts.remove(key);
        Ok(())
    }

    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>> {
        let prefix = format!("{folder}/");
        let contents = self.contents();
        let inside = contents.texts.iter().filter_map(|(key, (_, version))| {
            Some((key.strip_prefix(&prefix)?.to_owned(), version.0.clone()))
        });
        Ok(inside.collect())
    }
}

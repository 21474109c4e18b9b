//! A file for each key.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::thread;
use std::time::UNIX_EPOCH;

use super::{Storage, StoredText, Version};

#[derive(Clone)]
pub struct FileStorage {
    /// A system may have no folder for data.
    folder: Option<PathBuf>,
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

fn version_of(bytes: &[u8]) -> Version {
    Version(format!("{}-{}", bytes.len(), crc32fast::hash(bytes)))
}

impl FileStorage {
    pub const fn new(folder: Option<PathBuf>) -> Self {
        Self { folder }
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(ErrorKind::NotFound)?.join(key))
    }

    /// Keeps other instances out while the file lives. Some file systems have no locks.
    fn lock(&self) -> Option<File> {
        let path = self.path(".lock").ok()?;
        let file = File::options().create(true).write(true).truncate(false).open(path).ok()?;
        file.lock().ok()?;
        Some(file)
    }

    fn bytes(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        match self.path(key).and_then(fs::read) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if is_absent(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn replace(&self, key: &str, text: &str, expected: Option<&Version>) -> io::Result<Option<Version>> {
        let path = self.path(key)?;
        fs::create_dir_all(path.parent().ok_or(ErrorKind::NotFound)?)?;
        // The draft lies outside `games`, so that a kill leaves nothing there but whole games.
        let mut draft = tempfile::Builder::new().prefix(".draft").tempfile_in(self.path("")?)?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_data()?;

        let _lock = self.lock();
        if self.bytes(key)?.is_some_and(|stored| Some(&version_of(&stored)) != expected) {
            return Ok(None);
        }
        draft.persist(path)?;
        Ok(Some(version_of(text.as_bytes())))
    }
}

impl Storage for FileStorage {
    async fn read(&self, key: &str) -> io::Result<Option<StoredText>> {
        let Some(bytes) = self.bytes(key)? else { return Ok(None) };
        Ok(Some(StoredText { text: encoding_rs::UTF_8.decode(&bytes).0.into(), version: version_of(&bytes) }))
    }

    async fn write(&self, key: &str, text: &str, expected: Option<&Version>) -> io::Result<Option<Version>> {
        self.replace(key, text, expected)
    }

    /// Each file waits for the disk on a thread of its own, so that one flush serves many.
    async fn add_all(&self, texts: &[(String, String)]) -> Vec<io::Result<Option<Version>>> {
        thread::scope(|scope| {
            let writers: Vec<_> = texts
                .iter()
                .map(|(key, text)| {
                    thread::Builder::new().spawn_scoped(scope, || self.replace(key, text, None))
                })
                .collect();
            writers.into_iter().map(|writer| writer?.join().expect("a write does not panic")).collect()
        })
    }

    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        fs::rename(self.path(key)?, self.path(new_key)?)
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key)?)
    }

    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>> {
        let entries = match fs::read_dir(self.path(folder)?) {
            Err(error) if is_absent(&error) => return Ok(vec![]),
            entries => entries?,
        };
        let describe = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok()?;
            let changed = metadata.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default();
            let stamp = format!("{}-{}", changed.as_nanos(), metadata.len());
            Some((entry.file_name().into_string().ok()?, stamp))
        };
        Ok(entries.flatten().filter_map(describe).collect())
    }
}

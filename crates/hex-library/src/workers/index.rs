//! The worker for jobs on many games, and the index that it keeps.

use std::collections::{BTreeMap, HashSet};
use std::io;

use async_channel::Receiver;
use futures_util::future::join_all;
use hex_progress::SecondTry;
use serde::{Deserialize, Serialize};

use super::{Failures, LongJob, READS_AT_ONCE, Replies, Reply, read_game};
use crate::{Concern, GameId, IndexEntry, JudgedMove, LibraryEvent, Problem, Storage};

const INDEX_KEY: &str = "library-index.json";
const INDEX_VERSION: u32 = 6;

/// A cache. It is made again from the games wherever it is missing, stale or of another version.
#[derive(Serialize, Deserialize)]
struct IndexFile {
    version: u32,
    entries: Vec<IndexEntry>,
}

/// Imports, exports, backs up and lists. It only ever adds games: what is to be merged into one that is
/// there goes to the library.
pub struct ImportWorker<S> {
    pub(super) storage: S,
    pub(super) replies: Replies,
    jobs: Receiver<LongJob>,
    pub(super) entries: BTreeMap<GameId, IndexEntry>,
    failures: Failures,
}

impl<S: Storage> ImportWorker<S> {
    pub(crate) fn new(storage: S, jobs: Receiver<LongJob>, replies: Replies) -> Self {
        Self { storage, replies, jobs, entries: BTreeMap::new(), failures: Failures::default() }
    }

    /// Ends soon after the library has been dropped.
    pub async fn run(mut self) {
        while let Ok(job) = self.jobs.recv().await {
            match job {
                LongJob::List => self.list().await,
                LongJob::Import(request, owner, stop) => self.import(*request, owner, &stop).await,
                LongJob::Restore(backup, stop) => self.restore(&backup, &stop).await,
                LongJob::SecondTries(moves) => self.fetch_second_tries(moves).await,
                LongJob::ExportAll(first_profile) => {
                    let files = self.export_all(first_profile).await;
                    self.deliver(files.map(LibraryEvent::Exported));
                }
                LongJob::Backup(draft) => {
                    let text = self.write_backup(*draft).await;
                    self.deliver(text.map(LibraryEvent::BackupWritten));
                }
            }
            self.replies.send(Reply::LongJobDone);
        }
    }

    fn deliver(&self, export: io::Result<LibraryEvent>) {
        self.replies.tell(export.unwrap_or_else(|error| LibraryEvent::Problem(Problem::NotExported(error))));
    }

    /// Long work is not finished for a window that has closed.
    pub(super) fn check_wanted(&self) -> io::Result<()> {
        if self.replies.is_closed() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
    }

    async fn read_cache(&self) -> Option<Vec<IndexEntry>> {
        let file: IndexFile = serde_json::from_str(&self.storage.read(INDEX_KEY).await.ok()??.text).ok()?;
        (file.version == INDEX_VERSION).then_some(file.entries)
    }

    async fn write_cache(&self) -> io::Result<()> {
        let file = IndexFile { version: INDEX_VERSION, entries: self.entries.values().cloned().collect() };
        let version = self.storage.read(INDEX_KEY).await?.map(|stored| stored.version);
        self.storage.write(INDEX_KEY, &serde_json::to_string(&file)?, version.as_ref()).await.map(drop)
    }

    /// Returns the number of files that could not be read.
    pub(super) async fn refresh_index(&mut self) -> io::Result<usize> {
        if self.entries.is_empty() {
            let entries = self.read_cache().await.unwrap_or_default();
            self.entries = entries.into_iter().map(|entry| (entry.info.id.clone(), entry)).collect();
        }
        let files = self.storage.list(GameId::FOLDER).await?;
        let mut cached = std::mem::take(&mut self.entries);
        let mut stale = vec![];
        for (name, stamp) in files {
            let Some(id) = GameId::of_file(&name) else { continue };
            match cached.remove(&id).filter(|entry| entry.stamp == stamp) {
                Some(entry) => drop(self.entries.insert(id, entry)),
                None => stale.push((id, stamp)),
            }
        }
        let mut unreadable = 0;
        for batch in stale.chunks(READS_AT_ONCE) {
            self.check_wanted()?;
            let games = join_all(batch.iter().map(|(id, _)| read_game(&self.storage, id))).await;
            for ((id, stamp), game) in batch.iter().zip(games) {
                let Some(game) = game else {
                    unreadable += 1;
                    continue;
                };
                let mut entry = IndexEntry::of(&game);
                entry.stamp.clone_from(stamp);
                self.entries.insert(id.clone(), entry);
            }
        }
        if stale.len() > unreadable || !cached.is_empty() {
            // Without it the next start is only slower.
            self.write_cache().await.ok();
        }
        Ok(unreadable)
    }

    pub(super) async fn list(&mut self) {
        let problem = match self.refresh_index().await {
            Ok(0) => None,
            Ok(count) => Some(Problem::Unlisted(count)),
            Err(error) => Some(Problem::Failing(Concern::Listing, error)),
        };
        self.failures.update(Concern::Listing, problem, &self.replies);
        self.send_entries();
    }

    pub(super) fn send_entries(&self) {
        let followed: HashSet<_> = self.entries.values().flat_map(|entry| &entry.info.earlier).collect();
        let mut entries: Vec<_> = self.entries.values().rev().filter(|it| it.is_begun()).cloned().collect();
        // A match goes on from its latest game alone.
        for entry in &mut entries {
            entry.can_continue &= !followed.contains(&entry.info.id);
        }
        self.replies.send(Reply::Index(entries));
    }

    /// A move whose game or review has gone meanwhile is left out.
    async fn fetch_second_tries(&self, moves: Vec<(GameId, u16)>) {
        let mut tries = vec![];
        for (id, number) in moves {
            let number = usize::from(number);
            if let Some(place) = number.checked_sub(1)
                && let Some(game) = read_game(&self.storage, &id).await
                && let Some(JudgedMove { turn, judgement, .. }) = game.judged_moves().into_iter().nth(place)
                && let Some(goal) = judgement.and_then(|judgement| judgement.second_try())
            {
                tries.push((id, SecondTry { number, turn, goal }));
            }
        }
        self.replies.tell(LibraryEvent::SecondTries(tries));
    }
}

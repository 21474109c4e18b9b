//! The keeper's work for the library: its index, its export, and deleting.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::jobs::News;
use super::keeper::{Keeper, game_key};
use super::{Entry, SavedGame, Store};
use crate::session::{GameId, Origin};
use crate::words::{io_cause, tr};

const INDEX_KEY: &str = "library-index.json";
const INDEX_VERSION: u32 = 1;

/// A cache. It is made again from the games wherever it is missing, stale or of another version.
#[derive(Serialize, Deserialize)]
struct Index {
    version: u32,
    entries: Vec<Entry>,
}

#[derive(Default)]
pub(super) struct Shelf {
    pub entries: BTreeMap<GameId, Entry>,
    /// The games that this run has deleted, the latest last.
    deleted: Vec<(GameId, String)>,
}

impl<S: Store> Keeper<S> {
    /// Returns the number of files that could not be read.
    pub(super) async fn refresh_index(&mut self) -> io::Result<usize> {
        if self.shelf.entries.is_empty() {
            let stored = self.store.read(INDEX_KEY).await.ok().flatten();
            let index = stored.and_then(|text| serde_json::from_str::<Index>(&text).ok());
            let entries =
                index.filter(|index| index.version == INDEX_VERSION).map_or(vec![], |index| index.entries);
            self.shelf.entries = entries.into_iter().map(|entry| (entry.id.clone(), entry)).collect();
        }
        let files = self.store.list("games").await?;
        let (mut cached, mut unreadable, mut is_changed) =
            (std::mem::take(&mut self.shelf.entries), 0, false);
        for (name, stamp) in files {
            let Some(id) = name.strip_suffix(".sgf").and_then(|id| GameId::try_from(id.to_owned()).ok())
            else {
                continue;
            };
            let mut entry = cached.remove(&id).filter(|entry| entry.stamp == stamp);
            if entry.is_none() {
                let game = self
                    .store
                    .read(&game_key(&id))
                    .await
                    .ok()
                    .flatten()
                    .and_then(|text| SavedGame::parse(&text).ok());
                entry = game.and_then(|game| Entry::of(&game, id.clone(), stamp));
                is_changed |= entry.is_some();
            }
            unreadable += usize::from(entry.is_none());
            self.shelf.entries.extend(entry.map(|entry| (id, entry)));
        }
        if is_changed || !cached.is_empty() {
            let index =
                Index { version: INDEX_VERSION, entries: self.shelf.entries.values().cloned().collect() };
            // Without it the next start is only slower.
            self.store.write(INDEX_KEY, &serde_json::to_string(&index)?).await.ok();
        }
        Ok(unreadable)
    }

    pub(super) async fn list(&mut self) {
        match self.refresh_index().await {
            Ok(0) => {}
            Ok(count) => self.report(tr!("error.unlisted", count = count)),
            Err(error) => self.report(tr!("error.library", cause = io_cause(&error))),
        }
        let is_begun =
            |entry: &&Entry| entry.origin != Origin::Played || entry.moves > 0 || entry.winner.is_some();
        self.tell(News::Library(self.shelf.entries.values().rev().filter(is_begun).cloned().collect()));
    }

    pub(super) async fn export_all(&mut self) {
        match self.all_games().await {
            Ok(text) if text.len() > hex_records::MAX_BYTES => {
                self.tell(News::Exported(text));
                self.tell(News::Trouble(tr!("error.export-large")));
            }
            Ok(text) => self.tell(News::Exported(text)),
            Err(error) => self.tell(News::Trouble(tr!("error.export", cause = io_cause(&error)))),
        }
    }

    async fn all_games(&mut self) -> io::Result<String> {
        self.refresh_index().await?;
        let mut text = String::new();
        for id in self.shelf.entries.keys() {
            text.extend(self.store.read(&game_key(id)).await?);
        }
        Ok(text)
    }

    pub(super) async fn delete(&mut self, id: GameId) {
        let key = game_key(&id);
        let removed =
            async { Ok::<_, io::Error>((self.store.read(&key).await?, self.store.remove(&key).await?)) };
        match removed.await {
            Ok((text, ())) => {
                self.shelf.deleted.extend(text.map(|text| (id.clone(), text)));
                self.forget_if_gone(&id).await;
                self.tell(News::Deleted(id));
            }
            Err(error) => self.tell(News::Trouble(tr!("error.delete", cause = io_cause(&error)))),
        }
        self.list().await;
    }

    pub(super) async fn undo_delete(&mut self) {
        let Some((id, text)) = self.shelf.deleted.pop() else { return };
        if let Err(error) = self.store.write(&game_key(&id), &text).await {
            self.tell(News::Trouble(tr!("error.save-game", cause = io_cause(&error))));
            self.tell(News::Deleted(id.clone()));
            self.shelf.deleted.push((id, text));
        }
        self.list().await;
    }
}

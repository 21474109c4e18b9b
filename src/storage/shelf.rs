//! The keeper's work for the library: its index, and games coming in and going out.

use std::collections::{BTreeMap, HashMap};
use std::io;

use hex_records::Damaged;
use serde::{Deserialize, Serialize};

use super::jobs::News;
use super::keeper::{Keeper, game_key};
use super::{Entry, Import, Prompt, SavedGame, Store, Use};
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
    entries: BTreeMap<GameId, Entry>,
    /// The games that this run has deleted, the latest last.
    deleted: Vec<(GameId, String)>,
}

/// What came of a file's games.
#[derive(Default)]
struct Tally {
    added: usize,
    known: usize,
    faults: Vec<String>,
    damaged: Option<Damaged>,
    first: Option<SavedGame>,
    names: HashMap<String, usize>,
}

impl<S: Store> Keeper<S> {
    /// Returns the number of files that could not be read.
    async fn refresh_index(&mut self) -> io::Result<usize> {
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

    pub(super) async fn import(&mut self, import: Import) {
        let tally = self.take_in(&import).await;
        let Import { incoming, .. } = import;
        let message = |cause: &String| tr!("error.open", name = incoming.name, cause = cause);
        match (tally.added + tally.known + tally.faults.len(), tally.first, tally.faults.first()) {
            (1, Some(game), _) => return self.tell(News::Found(Box::new(game), incoming.wanted_for)),
            (_, None, Some(cause)) => {
                return self.tell(match tally.damaged.and_then(|damaged| damaged.good_part) {
                    Some(part) => {
                        News::Prompt(Prompt::Damaged(message(cause), part.into(), incoming.wanted_for))
                    }
                    None => News::Trouble(message(cause)),
                });
            }
            (_, Some(game), _) if incoming.wanted_for == Use::Play => {
                self.tell(News::Found(Box::new(game), Use::Play))
            }
            _ => {
                let mut names: Vec<_> =
                    tally.names.into_iter().map(|(name, count)| (std::cmp::Reverse(count), name)).collect();
                names.sort();
                if let [(_, first), (_, second), ..] = &names[..] {
                    self.tell(News::Prompt(Prompt::WhoAreYou([first.clone(), second.clone()])));
                }
            }
        }
        self.tell(News::Remark(tr!("import.summary", added = tally.added, known = tally.known)));
        if let Some(cause) = tally.faults.first() {
            self.tell(News::Trouble(tr!("import.skipped", count = tally.faults.len(), cause = cause)));
        }
        self.list().await;
    }

    async fn take_in(&mut self, Import { incoming, options }: &Import) -> Tally {
        self.refresh_index().await.ok();
        let entries = self.shelf.entries.values();
        let mut held: HashMap<_, _> =
            entries.flat_map(|entry| entry.identities().map(|it| (it, entry.id.clone()))).collect();
        let mut tally = Tally::default();
        for record in hex_records::read_all(&incoming.bytes, incoming.list_size) {
            if record.as_ref().is_ok_and(|record| record.size_assumed) {
                self.tell(News::Remark(tr!("notice.size-assumed")));
            }
            let record = record.map_err(|damaged| {
                let cause = damaged.error.to_string();
                tally.damaged.get_or_insert(damaged);
                cause
            });
            let mut game = match record.and_then(|record| SavedGame::from_record(record, options)) {
                Ok(game) => game,
                Err(cause) => {
                    tally.faults.push(cause);
                    continue;
                }
            };
            let Some(entry) = Entry::of(&game, game.table.id.clone(), String::new()) else { continue };
            // A record that is taken up against the computer is a new game.
            let is_new_game = options.opponent != crate::settings::Opponent::Human;
            if let Some(id) = entry.identities().next().and_then(|it| held.get(&it)).filter(|_| !is_new_game)
            {
                tally.known += 1;
                if tally.first.is_none() {
                    tally.first =
                        self.load_game(id, incoming.wanted_for).await.map(|game| *game).or(Some(game));
                }
                continue;
            }
            while matches!(self.store.read(&game_key(&game.table.id)).await, Ok(Some(_))) {
                game.table.id = GameId::fresh();
            }
            held.extend(entry.identities().map(|it| (it, game.table.id.clone())));
            if matches!(entry.origin, Origin::Imported { you: None, .. }) {
                let names = game
                    .table
                    .players
                    .iter()
                    .map(|player| player.name.clone())
                    .filter(|name| !name.is_empty());
                names.for_each(|name| *tally.names.entry(name).or_default() += 1);
            }
            tally.first.get_or_insert_with(|| game.clone());
            if let Err(error) = self.write_game(game).await {
                self.report(tr!("error.save-game", cause = io_cause(&error)));
                // One game can still be looked at, and the rest are still in their file.
                tally.added = tally.added.max(1);
                break;
            }
            tally.added += 1;
        }
        tally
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

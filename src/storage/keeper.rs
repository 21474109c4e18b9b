//! What is read and written when, so that nothing is lost: every write reads first, under a lock,
//! and what cannot be understood is set aside.

use std::collections::{HashMap, HashSet};
use std::io;

use async_channel::{Receiver, Sender};

use super::document::{Document, Unreadable, merge};
use super::jobs::{Job, News, Standing};
use super::shelf::Shelf;
use super::{Deed, Opened, Progress, SavedGame, Store, Use};
use crate::session::{GameId, Purpose};
use crate::settings::Settings;
use crate::words::{io_cause, tr};

pub struct Keeper<S> {
    pub(super) store: S,
    pub(super) shelf: Shelf,
    news: Sender<News>,
    /// A checksum of each game as this instance last read or wrote it.
    known: HashMap<GameId, u32>,
    copies: HashMap<GameId, GameId>,
    /// The settings before and after the changes that are not saved yet. Each job tries again.
    unsaved: Option<[Settings; 2]>,
    deeds: Vec<Deed>,
    /// A full disk is reported once, not at every move.
    reported: HashSet<String>,
}

pub(super) fn game_key(id: &GameId) -> String {
    format!("games/{id}.sgf")
}

impl<S: Store> Keeper<S> {
    pub fn new(store: S, news: Sender<News>) -> Self {
        Self {
            store,
            shelf: Shelf::default(),
            news,
            deeds: vec![],
            known: HashMap::new(),
            copies: HashMap::new(),
            unsaved: None,
            reported: HashSet::new(),
        }
    }

    pub async fn serve(mut self, jobs: Receiver<Job>) {
        while let Ok(job) = jobs.recv().await {
            let _lock = self.store.lock().await;
            match job {
                Job::Open => self.open().await,
                Job::SaveGame(game, standing) => match self.save_game(*game, standing).await {
                    Ok(()) => self.reported.clear(),
                    Err(error) => self.report(tr!("error.save-game", cause = io_cause(&error))),
                },
                Job::SaveSettings(change) => {
                    let [before, after] = *change;
                    let before = self.unsaved.take().map_or(before, |[earlier, _]| earlier);
                    self.unsaved = Some([before, after]);
                }
                Job::Record(deed) => {
                    self.deeds.push(deed);
                    if let Err(error) = self.update_progress(|_| {}).await {
                        self.report(tr!("error.save-progress", cause = io_cause(&error)));
                    }
                }
                Job::Load(id, wanted_for) => {
                    if let Some(game) = self.load_game(&id, wanted_for).await {
                        self.tell(News::Found(game, wanted_for));
                    }
                }
                Job::List => self.list().await,
                Job::Import(import) => self.import(*import).await,
                Job::ExportAll => self.export_all().await,
                Job::Delete(id) => self.delete(id).await,
                Job::UndoDelete => self.undo_delete().await,
            }
            self.save_settings().await;
            self.tell(News::JobDone);
        }
    }

    pub(super) fn tell(&self, news: News) {
        // Nobody listens once the window has closed.
        self.news.try_send(news).ok();
    }

    pub(super) fn report(&mut self, trouble: String) {
        if self.reported.insert(trouble.clone()) {
            self.tell(News::Trouble(trouble));
        }
    }

    /// Succeeds only if the key is then safe to write: it was understood, or is now free.
    async fn load<T>(
        &mut self,
        key: &str,
        parse: fn(&str) -> Result<T, Unreadable>,
    ) -> io::Result<Option<(T, String)>> {
        let Some(text) = self.store.read(key).await? else { return Ok(None) };
        let fault = match parse(&text) {
            Ok(value) => return Ok(Some((value, text))),
            Err(fault) => fault,
        };
        let aside = self.store.set_aside(key).await?;
        self.report(match fault {
            Unreadable::Damaged => tr!("error.damaged", file = key, aside = aside),
            Unreadable::Newer => tr!("error.newer", file = key, aside = aside),
        });
        Ok(None)
    }

    async fn load_or_report<T>(
        &mut self,
        key: &str,
        parse: fn(&str) -> Result<T, Unreadable>,
    ) -> Option<(T, String)> {
        let loaded = self.load(key, parse).await;
        loaded
            .inspect_err(|error| self.report(tr!("error.open", name = key, cause = io_cause(error))))
            .ok()?
    }

    async fn load_document<T: Document>(&mut self) -> T {
        self.load_or_report(T::KEY, T::parse).await.map(|(document, _)| document).unwrap_or_default()
    }

    pub(super) async fn load_game(&mut self, id: &GameId, wanted_for: Use) -> Option<Box<SavedGame>> {
        let key = game_key(id);
        if matches!(self.store.read(&key).await, Ok(None)) {
            self.report(tr!("error.open", name = key, cause = tr!("cause.not-found")));
        }
        let Some((mut game, text)) = self.load_or_report(&key, SavedGame::parse).await else {
            self.forget_if_gone(id).await;
            return None;
        };
        game.table.id = id.clone();
        if matches!(wanted_for, Use::Play | Use::Review) {
            self.known.insert(id.clone(), checksum(&text));
        }
        Some(Box::new(game))
    }

    /// A loss that has been reported is not offered, and reported, again.
    pub(super) async fn forget_if_gone(&mut self, id: &GameId) {
        let forget = |progress: &mut Progress| {
            progress.current_game.take_if(|current| current == id);
            progress.unfinished.remove(id);
        };
        if matches!(self.store.read(&game_key(id)).await, Ok(None)) {
            self.update_progress(forget).await.ok();
        }
    }

    async fn update<T: Document>(&mut self, change: impl FnOnce(&mut T)) -> io::Result<T> {
        let stored = self.load(T::KEY, T::parse).await?.map(|(document, _)| document);
        let mut document = stored.clone().unwrap_or_default();
        change(&mut document);
        if stored.as_ref() != Some(&document) {
            self.store.write(T::KEY, &document.to_text()).await?;
        }
        Ok(document)
    }

    async fn open(&mut self) {
        let mut settings: Settings = self.load_document().await;
        settings.mend();
        if matches!(self.store.read(Settings::KEY).await, Ok(None)) {
            // A file to edit by hand. If this fails, the first real save will say why.
            self.store.write(Settings::KEY, &settings.to_text()).await.ok();
        }
        let progress: Progress = self.load_document().await;
        self.tell(News::Progress(Box::new(progress.clone())));
        let game = match &progress.current_game {
            Some(id) => {
                self.load_game(id, Use::Play).await.and_then(|game| game.session(Purpose::Play)).map(Box::new)
            }
            None => None,
        };
        self.tell(News::Opened(Opened { settings, game }));
    }

    async fn save_settings(&mut self) {
        let Some([before, after]) = self.unsaved.take() else { return };
        if let Err(error) = self.update(|stored| merge(stored, &before, &after)).await {
            self.unsaved = Some([before, after]);
            self.report(tr!("error.save-settings", cause = io_cause(&error)));
        }
    }

    /// Returns the id under which it was written.
    pub(super) async fn write_game(&mut self, mut game: SavedGame) -> io::Result<GameId> {
        let mut id = game.table.id.clone();
        while let Some(copy) = self.copies.get(&id) {
            id = copy.clone();
        }
        let stored = self.store.read(&game_key(&id)).await?;
        if stored.is_some_and(|text| self.known.get(&id) != Some(&checksum(&text))) {
            let from = std::mem::replace(&mut id, GameId::fresh());
            self.copies.insert(from.clone(), id.clone());
            self.tell(News::Copied { from, to: id.clone() });
            self.report(tr!("error.copied"));
        }
        game.table.id = id.clone();
        let text = game.text();
        self.store.write(&game_key(&id), &text).await?;
        self.known.insert(id.clone(), checksum(&text));
        Ok(id)
    }

    async fn save_game(&mut self, game: SavedGame, standing: Option<Standing>) -> io::Result<()> {
        let table = game.table.clone();
        let id = self.write_game(game).await?;
        let Some(Standing { result, is_unfinished }) = standing else { return Ok(()) };
        self.update_progress(|progress| {
            progress.current_game = Some(id.clone()).filter(|_| !table.abandoned);
            progress.results.remove(&id);
            progress
                .unfinished
                .retain(|other| *other != id && table.earlier.iter().all(|(earlier, _)| earlier != other));
            progress.unfinished.extend(is_unfinished.then(|| id.clone()));
            progress.results.extend(result.map(|result| (id, result)));
        })
        .await
    }

    /// Deeds that could not be saved are tried again with each change, and count meanwhile.
    pub(super) async fn update_progress(&mut self, change: impl FnOnce(&mut Progress)) -> io::Result<()> {
        let deeds = self.deeds.clone();
        let progress = self.update(|progress: &mut Progress| {
            deeds.iter().for_each(|deed| progress.record(deed));
            change(progress);
        });
        let progress = progress.await?;
        self.deeds.clear();
        self.tell(News::Progress(Box::new(progress)));
        Ok(())
    }
}

/// Of the text as it reads back.
fn checksum(text: &str) -> u32 {
    crc32fast::hash(hex_records::decode_text(text.as_bytes()).as_bytes())
}

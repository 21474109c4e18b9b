//! What is read and written when, so that nothing is lost: every write reads first, under a lock,
//! and what cannot be understood is set aside.

use std::collections::{HashMap, HashSet};
use std::io;

use async_channel::{Receiver, Sender};

use super::document::{Document, Unreadable, merge};
use super::saved_game::{self, SavedGame};
use super::{Opened, Progress};
use crate::session::{GameId, Purpose, Session};
use crate::settings::Settings;
use crate::words::{io_cause, tr};

/// Text under keys such as `games/x.sgf`.
pub trait Store {
    /// Keeps other instances out while it lives.
    type Lock;

    async fn lock(&self) -> Self::Lock;
    async fn read(&self, key: &str) -> io::Result<Option<String>>;
    /// Replaces the text whole, or not at all.
    async fn write(&self, key: &str, text: &str) -> io::Result<()>;
    /// Moves the text to a key that nothing uses, and returns that key.
    async fn set_aside(&self, key: &str) -> io::Result<String>;
}

pub enum Job {
    Open,
    SaveGame(Box<SavedGame>),
    /// The settings before and after a change.
    SaveSettings(Box<[Settings; 2]>),
    Load(GameId, Purpose),
}

pub enum News {
    Opened(Opened),
    Found(Box<Session>),
    Progress(Progress),
    /// Another instance changed this game, so it goes on under a new id.
    Copied {
        from: GameId,
        to: GameId,
    },
    Trouble(String),
    JobDone,
}

pub struct Keeper<S> {
    store: S,
    news: Sender<News>,
    /// The game in progress as this instance last read or wrote it.
    known: Option<(GameId, String)>,
    copies: HashMap<GameId, GameId>,
    /// The settings before and after the changes that are not saved yet. Each job tries again.
    unsaved: Option<[Settings; 2]>,
    /// A full disk is reported once, not at every move.
    reported: HashSet<String>,
}

fn game_key(id: &GameId) -> String {
    format!("games/{id}.sgf")
}

impl<S: Store> Keeper<S> {
    pub fn new(store: S, news: Sender<News>) -> Self {
        Self { store, news, known: None, copies: HashMap::new(), unsaved: None, reported: HashSet::new() }
    }

    pub async fn serve(mut self, jobs: Receiver<Job>) {
        while let Ok(job) = jobs.recv().await {
            let _lock = self.store.lock().await;
            match job {
                Job::Open => self.open().await,
                Job::SaveGame(game) => match self.save_game(*game).await {
                    Ok(()) => self.reported.clear(),
                    Err(error) => self.report(tr!("error.save-game", cause = io_cause(&error))),
                },
                Job::SaveSettings(change) => {
                    let [before, after] = *change;
                    let before = self.unsaved.take().map_or(before, |[earlier, _]| earlier);
                    self.unsaved = Some([before, after]);
                }
                Job::Load(id, purpose) => {
                    if let Some(session) = self.load_game(&id, purpose).await {
                        self.tell(News::Found(session));
                    }
                }
            }
            self.save_settings().await;
            self.tell(News::JobDone);
        }
    }

    fn tell(&self, news: News) {
        // Nobody listens once the window has closed.
        self.news.try_send(news).ok();
    }

    fn report(&mut self, trouble: String) {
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

    async fn load_game(&mut self, id: &GameId, purpose: Purpose) -> Option<Box<Session>> {
        let key = game_key(id);
        if matches!(self.store.read(&key).await, Ok(None)) {
            self.report(tr!("error.open", name = key, cause = tr!("cause.not-found")));
        }
        let Some((mut session, text)) = self.load_or_report(&key, saved_game::parse).await else {
            self.forget_if_gone(id).await;
            return None;
        };
        (session.table.id, session.purpose) = (id.clone(), purpose);
        if purpose == Purpose::Play {
            self.known = Some((id.clone(), text));
        }
        Some(Box::new(session))
    }

    /// A loss that has been reported is not offered, and reported, again.
    async fn forget_if_gone(&mut self, id: &GameId) {
        let forget = |progress: &mut Progress| {
            progress.current_game.take_if(|current| current == id);
            progress.unfinished.remove(id);
        };
        if matches!(self.store.read(&game_key(id)).await, Ok(None))
            && let Ok(progress) = self.update(forget).await
        {
            self.tell(News::Progress(progress));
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
        self.tell(News::Progress(progress.clone()));
        let game = match &progress.current_game {
            Some(id) => self.load_game(id, Purpose::Play).await,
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

    async fn save_game(&mut self, mut game: SavedGame) -> io::Result<()> {
        let mut id = game.table().id.clone();
        while let Some(copy) = self.copies.get(&id) {
            id = copy.clone();
        }
        let stored = self.store.read(&game_key(&id)).await?;
        if stored.is_some_and(|text| self.known != Some((id.clone(), text))) {
            let from = std::mem::replace(&mut id, GameId::fresh());
            self.copies.insert(from.clone(), id.clone());
            self.tell(News::Copied { from, to: id.clone() });
            self.report(tr!("error.copied"));
        }
        game.table().id = id.clone();
        let text = game.text();
        self.store.write(&game_key(&id), &text).await?;
        self.known = Some((id.clone(), hex_records::decode_text(text.as_bytes())));

        let table = game.table().clone();
        let progress = self.update(|progress: &mut Progress| {
            progress.current_game = Some(id.clone()).filter(|_| !table.abandoned);
            progress.results.remove(&id);
            progress
                .unfinished
                .retain(|other| *other != id && table.earlier.iter().all(|(earlier, _)| earlier != other));
            progress.unfinished.extend(game.is_unfinished.then(|| id.clone()));
            progress.results.extend(game.result.map(|result| (id, result)));
        });
        let progress = progress.await?;
        self.tell(News::Progress(progress));
        Ok(())
    }
}

//! What the save worker does beside saving: opening the library, loading games, and reading links.

use std::io;
use std::sync::Arc;

use hex_core::Tree;
use hex_online::club::ClubLink;
use hex_online::{GameLink, TaskLink};
use hex_progress::ProfileChange;

use super::document_file::set_aside;
use super::export::BackupDraft;
use super::{LoadedGame, LongJob, Reply, Request, SaveWorker, read_game};
use crate::progress::ProgressChange;
use crate::settings::SettingsChange;
use crate::{
    Concern, GameId, ImportRequest, LibraryEvent, LibraryGame, Opponent, Problem, ProfileId, Settings,
    Storage,
};

/// Anything longer is no link to a position.
const LONGEST_LINK: usize = 4096;
/// Anything longer is no message with a friend's link in it.
const LONGEST_MESSAGE: usize = 64 << 10;

impl<S: Storage> SaveWorker<S> {
    pub(super) async fn answer(&mut self, request: Request) {
        match request {
            Request::Open => {
                if !self.open().await {
                    self.replies.send(Reply::Opened(Box::default(), None));
                }
            }
            Request::Seats => self.refresh_seats().await,
            Request::Load(id) => {
                let game = self.load(&id).await;
                self.replies.send(Reply::Loaded(id, game));
            }
            Request::Delete(id) => {
                let outcome = self.delete(id).await;
                self.replies.send(Reply::Deleted(outcome.is_ok()));
                if let Err(error) = outcome {
                    self.replies.report(Problem::NotDeleted(error));
                }
            }
            Request::Discard(id) => self.discard(&id).await,
            Request::UndoDelete => match self.undo_delete().await {
                Ok(id) => self.replies.send(Reply::Undeleted(Some(id))),
                Err(error) => {
                    self.replies.send(Reply::Undeleted(None));
                    self.replies.report(Problem::NotUndeleted(error));
                }
            },
            Request::Backup(profile) => match self.draft_backup(profile).await {
                Ok(draft) => self.pass_on(LongJob::Backup(draft.into())),
                Err(error) => {
                    self.replies.report(Problem::NotExported(error));
                    self.replies.send(Reply::LongJobDone);
                }
            },
            Request::Long(job) => {
                if let LongJob::Import(request, ..) = &job
                    && (self.take_friend_link(request).await || self.continue_by_link(request).await)
                {
                    self.replies.send(Reply::LongJobDone);
                } else {
                    self.pass_on(job);
                }
            }
        }
    }

    async fn refresh_seats(&mut self) {
        if self.seats.refresh(&self.storage, &self.replies).await.is_ok() {
            self.tell_seats();
        }
    }

    pub(super) fn tell_seats(&mut self) {
        self.replies.send(Reply::Seats(self.seats.with_changes(), std::mem::take(&mut self.untold_seats)));
    }

    fn pass_on(&self, job: LongJob) {
        self.long_jobs.try_send(job).ok();
    }

    /// Tells what is stored, and says whether it could.
    pub(super) async fn open(&mut self) -> bool {
        let error = self.read_documents().await.err();
        let is_open = error.is_none();
        self.note_failure(Concern::Reading, error);
        if is_open {
            self.tell_seats();
            self.replies.send(Reply::Memberships(self.memberships.with_changes()));
            self.replies.send(Reply::Programs(self.programs.with_changes()));
            let current = match self.progress.with_changes().current_game {
                Some(id) => self.load(&id).await,
                None => None,
            };
            self.replies.send(Reply::Opened(self.settings.with_changes().into(), current));
        }
        is_open
    }

    async fn read_documents(&mut self) -> io::Result<()> {
        self.settings.refresh(&self.storage, &self.replies).await?;
        self.progress.refresh(&self.storage, &self.replies).await?;
        self.seats.refresh(&self.storage, &self.replies).await?;
        self.memberships.refresh(&self.storage, &self.replies).await?;
        self.programs.refresh(&self.storage, &self.replies).await?;

        // Both files are written at once: the profiles' ids must be the same at the next start, and the
        // settings are there to be edited. If that fails, the first real save will say why.
        let own_names = self.settings.stored().own_names;
        let library_changes = self.progress.changes.len();
        let known_as = |name| ProgressChange::Profile(ProfileId::FIRST, ProfileChange::KnownAs(name));
        self.progress.changes.extend(own_names.iter().cloned().map(known_as));
        let is_written = self.progress.write(&self.storage, &self.replies).await.is_ok();
        self.progress.changes.truncate(library_changes);
        let saved = if is_written { library_changes } else { 0 };
        self.replies.send(Reply::Progress(self.progress.stored().into(), saved));
        if is_written && !own_names.is_empty() {
            let before = Settings { own_names, ..Settings::default() };
            self.settings.changes.push(SettingsChange { before, after: Settings::default() });
        }
        self.settings.write(&self.storage, &self.replies).await.ok();
        Ok(())
    }

    fn unsaved_game(&self, id: &GameId) -> Option<Arc<LibraryGame>> {
        self.games.unsaved().find(|snapshot| snapshot.game.info.id == *id).map(|it| it.game.clone())
    }

    /// Reports why there is none.
    async fn load(&self, id: &GameId) -> Option<LoadedGame> {
        if let Some(game) = self.unsaved_game(id) {
            return Some(LoadedGame { game, version: None, is_changed_elsewhere: false });
        }
        match self.load_file(id).await {
            Ok(Some(loaded)) => return Some(loaded),
            Ok(None) => self.replies.send(Reply::Missing(id.clone())),
            Err(error) => {
                if error.kind() == io::ErrorKind::NotFound {
                    self.replies.send(Reply::Missing(id.clone()));
                }
                self.replies.report(Problem::NotOpened(id.storage_key(), error));
            }
        }
        None
    }

    /// None if the file has been set aside.
    async fn load_file(&self, id: &GameId) -> io::Result<Option<LoadedGame>> {
        let key = id.storage_key();
        let stored = self.storage.read(&key).await?.ok_or(io::ErrorKind::NotFound)?;
        match LibraryGame::parse(&stored.text) {
            Ok(mut game) => {
                // The file may have been renamed.
                game.info.id = id.clone();
                let is_changed_elsewhere = self.games.versions.get(id) != Some(&stored.version);
                Ok(Some(LoadedGame {
                    game: game.into(),
                    version: Some(stored.version),
                    is_changed_elsewhere,
                }))
            }
            Err(cause) => set_aside(&self.storage, &key, cause, &self.replies).await.map(|()| None),
        }
    }

    /// With what could not be saved, since a failing disk is when a backup matters most.
    async fn draft_backup(&mut self, profile: Option<ProfileId>) -> io::Result<BackupDraft> {
        self.settings.refresh(&self.storage, &self.replies).await?;
        self.progress.refresh(&self.storage, &self.replies).await?;
        self.seats.refresh(&self.storage, &self.replies).await?;
        self.memberships.refresh(&self.storage, &self.replies).await?;
        Ok(BackupDraft {
            profile,
            progress: self.progress.with_changes(),
            settings: self.settings.with_changes(),
            seats: self.seats.with_changes(),
            memberships: self.memberships.with_changes(),
            unsaved: self.games.unsaved().cloned().collect(),
        })
    }

    /// Says whether what has come is a friend's link, a club's or a task's.
    async fn take_friend_link(&mut self, request: &ImportRequest) -> bool {
        if request.bytes.len() > LONGEST_MESSAGE || crate::is_backup(&request.bytes) {
            return false;
        }
        // A record may quote one.
        let text = str::from_utf8(&request.bytes).ok().filter(|text| !text.contains("(;"));
        if let Some(link) = text.and_then(ClubLink::find) {
            // Another instance may have joined that club.
            if self.memberships.refresh(&self.storage, &self.replies).await.is_ok() {
                self.replies.send(Reply::Memberships(self.memberships.with_changes()));
            }
            self.replies.tell(LibraryEvent::ClubLink(link));
            return true;
        }
        if let Some(link) = text.and_then(TaskLink::find) {
            self.replies.tell(LibraryEvent::TaskLink(link));
            return true;
        }
        let Some(link) = text.and_then(GameLink::find) else { return false };
        // Another instance may have begun the game, or have moved in it.
        self.refresh_seats().await;
        self.replies.tell(LibraryEvent::FriendLink(link));
        true
    }

    /// Finds the game that a link goes on from, if one has been played here. The longest fits best.
    async fn continue_by_link(&mut self, request: &ImportRequest) -> bool {
        let is_link = request.bytes.len() <= LONGEST_LINK && request.bytes.contains(&b'#');
        if !is_link || request.options.opponent != Opponent::Human || crate::is_backup(&request.bytes) {
            return false;
        }
        let mut games = hex_records::read_all(&request.bytes, None);
        let (Some(Ok(link)), None) = (games.next(), games.next()) else { return false };
        // Only its moves would go into the game, so a link that has more to it is imported.
        let has_branches = link.tree.line_from(Tree::ROOT).any(|id| link.tree[id].children().len() > 1);
        if has_branches || !link.caveats.is_empty() {
            return false;
        }
        self.progress.refresh(&self.storage, &self.replies).await.ok();
        let progress = self.progress.with_changes();
        let mut fitting = vec![];
        for id in progress.unfinished.into_keys().chain(progress.current_game) {
            if let Some(further) = self.moves_ahead(&id, &link.tree).await {
                fitting.push((id, further));
            }
        }
        let Some((id, _)) = fitting.into_iter().rev().min_by_key(|(_, further)| *further) else {
            return false;
        };
        self.replies.send(Reply::Continue(id, link.tree.into()));
        true
    }

    /// By how many moves a link goes on from a game, if it does.
    async fn moves_ahead(&self, id: &GameId, link: &Tree) -> Option<usize> {
        let game = match self.unsaved_game(id) {
            Some(game) => game,
            None => read_game(&self.storage, id).await?.into(),
        };
        Some(game.continuation_in(link)?.len())
    }
}

//! Many games on their way out: as SGF, or in a backup.

use std::io;
use std::time::Duration;

use futures_util::future::try_join_all;

use super::{ImportWorker, READS_AT_ONCE, Snapshot};
use crate::memberships::Memberships;
use crate::online::Seats;
use crate::{Backup, GameInfo, IndexEntry, LibraryGame, ProfileId, Progress, Settings, Storage};

/// A backup that still lacks the stored games.
pub(crate) struct BackupDraft {
    /// The only profile that is wanted, if not all are.
    pub profile: Option<ProfileId>,
    pub progress: Progress,
    pub settings: Settings,
    pub seats: Seats,
    pub memberships: Memberships,
    pub unsaved: Vec<Snapshot>,
}

/// On another device, [`ProfileId::FIRST`] would name another person.
fn portable_text(mut game: LibraryGame, first_profile: ProfileId, now: Duration) -> io::Result<String> {
    if game.info.owner == ProfileId::FIRST {
        game.info.owner = first_profile;
    }
    game.to_text(now)
}

impl<S: Storage> ImportWorker<S> {
    /// None if it has been deleted meanwhile.
    async fn stored_text(&self, entry: &IndexEntry, first_profile: ProfileId) -> io::Result<Option<String>> {
        self.check_wanted()?;
        let Some(stored) = self.storage.read(&entry.info.id.storage_key()).await? else { return Ok(None) };
        if entry.info.owner == ProfileId::FIRST
            && let Ok(game) = LibraryGame::parse(&stored.text)
        {
            return portable_text(game, first_profile, Duration::ZERO).map(Some);
        }
        Ok(Some(stored.text))
    }

    async fn stored_texts(
        &self,
        entries: Vec<&IndexEntry>,
        first_profile: ProfileId,
    ) -> io::Result<Vec<String>> {
        let mut texts = vec![];
        for batch in entries.chunks(READS_AT_ONCE) {
            let found =
                try_join_all(batch.iter().map(|entry| self.stored_text(entry, first_profile))).await?;
            texts.extend(found.into_iter().flatten());
        }
        Ok(texts)
    }

    /// In as many files as it takes for each to be read again.
    pub(super) async fn export_all(&mut self, first_profile: ProfileId) -> io::Result<Vec<String>> {
        self.refresh_index().await?;
        let mut files: Vec<String> = vec![];
        let entries = self.entries.values().filter(|entry| entry.is_begun()).collect();
        for text in self.stored_texts(entries, first_profile).await? {
            match files.last_mut().filter(|file| file.len() + text.len() <= hex_records::MAX_BYTES) {
                Some(file) => file.push_str(&text),
                None => files.push(text),
            }
        }
        Ok(files)
    }

    pub(super) async fn write_backup(&mut self, draft: BackupDraft) -> io::Result<String> {
        let BackupDraft { profile, mut progress, settings, mut seats, mut memberships, unsaved } = draft;
        self.refresh_index().await?;
        let first_profile = progress.resolve(ProfileId::FIRST);
        let profile = profile.map(|id| progress.resolve(id));
        let is_wanted = |info: &GameInfo| profile.is_none_or(|id| info.concerns(id, &progress));

        let is_saved = |info: &GameInfo| unsaved.iter().all(|snapshot| snapshot.game.info.id != info.id);
        let entries =
            self.entries.values().filter(|it| it.is_begun() && is_wanted(&it.info) && is_saved(&it.info));
        let mut games = self.stored_texts(entries.collect(), first_profile).await?;
        for Snapshot { game, taken_at } in unsaved.iter().filter(|snapshot| is_wanted(&snapshot.game.info)) {
            games.push(portable_text(LibraryGame::clone(game), first_profile, *taken_at)?);
        }
        for seat in seats.rooms.values_mut() {
            seat.owner = progress.resolve(seat.owner);
        }
        for membership in &mut memberships.clubs {
            membership.owner = progress.resolve(membership.owner);
        }
        if let Some(id) = profile {
            memberships.clubs.retain(|membership| membership.owner == id);
            seats.rooms.retain(|_, seat| seat.owner == id);
            progress = progress.only(id);
        }
        let settings = profile.is_none().then_some(settings);
        Backup { progress, settings, seats, memberships, games }.into_text()
    }
}

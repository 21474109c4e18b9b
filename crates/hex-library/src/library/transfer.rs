//! Many games at once: the index, imports, exports and backups.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use hex_online::ServerAddress;

use super::Library;
use crate::document::Document;
use crate::memberships::MembershipChange;
use crate::progress::{GameStatus, ProgressChange};
use crate::settings::SettingsChange;
use crate::workers::{LongJob, Request};
use crate::{Backup, GameId, ImportRequest, IndexEntry, LibraryEvent, Membership, ProfileId, Settings};

impl Library {
    /// The newest first. None until they have been listed.
    pub fn index(&self) -> Option<&[IndexEntry]> {
        self.index.as_deref()
    }

    /// Counts the listings, so that a search knows when to run again.
    pub const fn index_edition(&self) -> u32 {
        self.index_edition
    }

    /// Whether a game has been saved since the last listing was asked for.
    pub const fn is_index_stale(&self) -> bool {
        self.is_index_stale
    }

    pub fn list(&mut self) {
        self.is_index_stale = false;
        self.start(LongJob::List);
    }

    pub(super) fn take_index(&mut self, mut entries: Vec<IndexEntry>) {
        // A match goes on from its latest game alone.
        let earlier: HashSet<_> = entries.iter().flat_map(|entry| entry.info.earlier.clone()).collect();
        for entry in &mut entries {
            entry.can_continue &= !earlier.contains(&entry.info.id);
        }
        self.index = Some(entries);
        self.index_edition += 1;
    }

    /// Asks for marked moves, by their games and their numbers.
    pub fn fetch_second_tries(&mut self, moves: Vec<(GameId, u16)>) {
        self.start(LongJob::SecondTries(moves));
    }

    /// The records become the games of the profile in use, unless they say whose they are.
    pub fn import(&mut self, request: ImportRequest) {
        self.start(LongJob::Import(request.into(), self.progress.active, self.stop_flag.clone()));
    }

    pub fn stop_imports(&mut self) {
        std::mem::take(&mut self.stop_flag).store(true, Ordering::Relaxed);
    }

    /// Every game as SGF. It holds no token.
    pub fn export_all(&mut self) {
        self.start(LongJob::ExportAll(self.progress.resolve(ProfileId::FIRST)));
    }

    /// Everything, or one profile with its games, its seats and its clubs. It is private, since it holds tokens.
    pub fn back_up(&mut self, profile: Option<ProfileId>) {
        self.request(Request::Backup(profile));
    }

    fn start(&mut self, job: LongJob) {
        self.request(Request::Long(job));
    }

    /// Whether nobody has played, learned or given a name here.
    fn is_unused(&self) -> bool {
        let profile = self.profile();
        let has_games = self.index().is_none_or(|entries| !entries.is_empty()) || !self.rooms.is_empty();
        let is_blank = profile.is_untouched() && profile.name.is_empty() && self.memberships.clubs.is_empty();
        self.progress.profiles.len() == 1 && is_blank && !has_games
    }

    /// The profile here that is known to be the same person as one of a backup's.
    fn counterpart(&self, backup: &Backup, id: ProfileId) -> Option<ProfileId> {
        let known = backup.progress.all_ids_of(id).find(|&id| self.progress.profile(id).is_some())?;
        Some(self.progress.resolve(known))
    }

    /// A backup's only profile, if it might be the person who uses this device under another id. Only
    /// they can tell.
    pub fn possible_double(&self, backup: &Backup) -> Option<ProfileId> {
        let [id] = backup.progress.ids()[..] else { return None };
        (self.counterpart(backup, id).is_none() && !self.is_unused()).then_some(id)
    }

    /// Merges a backup into what is here. Its profiles are added unless they are known, or unless
    /// `same_person` says which of them is the one in use. Only an unused device takes its settings.
    pub fn restore(
        &mut self,
        backup: Arc<Backup>,
        same_person: Option<ProfileId>,
        site_server: Option<&ServerAddress>,
    ) {
        // Asked before the seats come in, which would count as use.
        let is_unused = self.is_unused();
        self.restore_seats_and_clubs(&backup, site_server);
        if is_unused {
            // Its blank profile is nobody yet, unless the backup knows it.
            let ids = backup.progress.ids();
            let is_known = ids.iter().any(|&id| self.counterpart(&backup, id).is_some());
            self.restore_profiles(&backup, if is_known { None } else { ids.first().copied() });
            self.switch_profile(backup.progress.active);
            self.hand_over_current_game();
            if let Some(theirs) = &backup.settings {
                self.change_settings(self.settings.clone(), self.restored_settings(theirs));
                self.events.push(LibraryEvent::SettingsRestored);
            }
        } else {
            self.restore_profiles(&backup, same_person);
        }
        self.start(LongJob::Restore(backup, self.stop_flag.clone()));
    }

    /// On an unused device it has no move yet, and is for whoever is about to play it.
    fn hand_over_current_game(&mut self) {
        let owner = self.progress.active;
        if let Some(id) = self.current.clone()
            && let Ok((game, _)) = self.game_mut(&id)
        {
            game.info.owner = owner;
            self.refresh_status(&id);
            self.save(&id);
        }
    }

    pub(super) fn take_restored(&mut self, status: GameStatus) {
        // The match has gone on elsewhere, so Continue must not begin its next game again.
        if self.current.take_if(|current| status.earlier.contains(current)).is_some() {
            self.change_progress(ProgressChange::CurrentGame(None));
        }
        self.change_progress(ProgressChange::Game(status));
    }

    fn restore_profiles(&mut self, backup: &Backup, same_person: Option<ProfileId>) {
        for id in backup.progress.ids() {
            let chosen = (same_person == Some(id)).then_some(self.progress.active);
            let own_id = self.counterpart(backup, id).or(chosen).unwrap_or(id);
            let profile = backup.progress.profiles[&id].clone();
            self.change_progress(ProgressChange::MergeProfile(own_id, profile.into()));
            for other in backup.progress.all_ids_of(id) {
                if self.progress.profile(other).is_none() {
                    self.change_progress(ProgressChange::SamePerson(other, own_id));
                }
            }
        }
    }

    fn restore_seats_and_clubs(&mut self, backup: &Backup, site_server: Option<&ServerAddress>) {
        let in_use =
            self.online_games().filter(|(_, it)| !it.needs_consent).filter_map(|(_, it)| it.server());
        let mut known: Vec<_> = in_use.chain(site_server).cloned().collect();
        known.extend(self.settings.server.parse::<ServerAddress>());
        known
            .extend(self.memberships.clubs.iter().filter(|it| !it.needs_consent).map(|it| it.server.clone()));
        for membership in backup.memberships.clubs.iter().cloned() {
            let needs_consent = !known.contains(&membership.server);
            self.change_memberships(MembershipChange::Restore(Membership { needs_consent, ..membership }));
        }
        for (id, seat) in &backup.seats.rooms {
            if self.online_game(id).is_none_or(|own| own.is_behind(seat)) {
                let mut seat = seat.clone();
                seat.needs_consent = seat.server().is_some_and(|server| !known.contains(server));
                self.keep_room(id, seat);
            }
        }
    }

    /// A backup's settings, under whatever has been chosen here. The window and notifications are this device's
    /// own affair, and a file does not get to name the server.
    fn restored_settings(&self, theirs: &Settings) -> Settings {
        let mut settings = theirs.clone();
        settings.apply(&SettingsChange { before: Settings::default(), after: self.settings.clone() });
        settings.window = self.settings.window;
        settings.notifies = self.settings.notifies;
        settings.knows_notifications = self.settings.knows_notifications;
        settings.server.clone_from(&self.settings.server);
        settings
    }
}

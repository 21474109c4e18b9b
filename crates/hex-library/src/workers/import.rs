//! Taking in the games of a file or a backup, each one once.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::mem::discriminant;
use std::sync::atomic::Ordering;
use std::time::Duration;

use hex_records::{Caveat, Collection, Damaged, Record};

use super::{ImportWorker, Reply, StopFlag, read_game, write_under_free_id};
use crate::game::{Kinship, check_length};
use crate::index::Identity;
use crate::progress::GameStatus;
use crate::{
    Backup, GameId, ImportFault, ImportReport, ImportRequest, IndexEntry, LibraryEvent, LibraryGame,
    MAX_BACKUP_BYTES, Opponent, Origin, Problem, ProfileId, Storage,
};

/// Games are written, progress is told, and a stop is heeded, once in this many.
const BATCH: usize = 25;

/// An import that is under way.
#[derive(Default)]
struct Import {
    report: ImportReport,
    /// The library's games, by what another copy of each would have.
    known: HashMap<Identity, Vec<GameId>>,
    /// The games that have taken in more, as they will be once the library has saved them.
    merged: HashMap<GameId, LibraryGame>,
    /// The new games that have yet to be written.
    unwritten: Vec<UnwrittenGame>,
    /// How often each name comes in games of which nobody has said who they are.
    names: HashMap<String, usize>,
}

struct UnwrittenGame {
    game: LibraryGame,
    entry: IndexEntry,
    /// For a backup's game that can be continued, or that continues a match.
    status: Option<GameStatus>,
}

impl Import {
    fn index(&mut self, entry: &IndexEntry) {
        for identity in entry.identities() {
            self.known.entry(identity).or_default().push(entry.info.id.clone());
        }
    }

    fn count_known(&mut self, id: &GameId) {
        self.report.known += 1;
        self.report.first.get_or_insert_with(|| id.clone());
    }

    fn count_added(&mut self, entry: &IndexEntry) {
        let info = &entry.info;
        self.index(entry);
        self.report.added += 1;
        self.report.first.get_or_insert_with(|| info.id.clone());
        if !self.report.owners.contains(&info.owner) {
            self.report.owners.push(info.owner);
        }
        if matches!(info.origin, Origin::Imported { owners_seat: None, .. }) {
            for player in info.players.0.iter().filter(|player| !player.name.is_empty()) {
                *self.names.entry(player.name.clone()).or_default() += 1;
            }
        }
    }

    fn note(&mut self, caveat: &Caveat) {
        let is_like = |known: &Caveat| match caveat {
            Caveat::SizeAssumed(_) => known == caveat,
            _ => discriminant(known) == discriminant(caveat),
        };
        if !self.report.caveats.iter().any(is_like) {
            self.report.caveats.push(caveat.clone());
        }
    }

    fn refuse(&mut self, fault: ImportFault) {
        self.report.unreadable += 1;
        self.report.first_fault.get_or_insert(fault);
    }

    fn into_report(mut self) -> ImportReport {
        self.report.names = self.names.into_iter().collect();
        self.report.names.sort_by_cached_key(|(name, count)| (Reverse(*count), name.clone()));
        self.report
    }
}

impl<S: Storage> ImportWorker<S> {
    pub(super) async fn import(&mut self, request: ImportRequest, owner: ProfileId, stop: &StopFlag) {
        if crate::is_backup(&request.bytes) {
            return self.read_backup(&request).await;
        }
        let mut import = self.begin_import().await;
        let mut records = Collection::new(&request.bytes, request.list_size).go_as_hex(request.takes_go);
        while let Some(record) = records.next() {
            if !self.may_go_on(&mut import, records.share_read(), stop).await {
                break;
            }
            match record {
                Ok(record) => self.take_record(&mut import, record, &request, owner).await,
                Err(Damaged { error, good_part }) => {
                    import.report.has_go |= error.fault.may_be_hex();
                    import.refuse(ImportFault::Unreadable(error, good_part));
                }
            }
        }
        import.report.request = Some(request);
        self.end_import(import).await;
    }

    async fn read_backup(&mut self, request: &ImportRequest) {
        let name = request.name.clone();
        if request.bytes.len() > MAX_BACKUP_BYTES {
            return self.replies.report(Problem::NotOpened(name, io::ErrorKind::FileTooLarge.into()));
        }
        match Backup::parse(&request.bytes) {
            Ok(backup) => {
                // How it is restored depends on whether there are games here.
                self.list().await;
                self.replies.tell(LibraryEvent::BackupFound(backup.into()));
            }
            Err(cause) => self.replies.report(Problem::BadBackup(name, cause)),
        }
    }

    pub(super) async fn restore(&mut self, backup: &Backup, stop: &StopFlag) {
        let mut import = self.begin_import().await;
        for (done, text) in backup.games.iter().enumerate() {
            if !self.may_go_on(&mut import, done as f32 / backup.games.len() as f32, stop).await {
                break;
            }
            let Ok(game) = LibraryGame::parse(text) else {
                import.refuse(ImportFault::Damaged);
                continue;
            };
            let mut status = game.status();
            status.is_unfinished &= backup.progress.unfinished.contains_key(&status.id);
            let status = (status.is_unfinished || !status.earlier.is_empty()).then_some(status);
            self.take_own_game(&mut import, game, status).await;
        }
        self.end_import(import).await;
    }

    async fn begin_import(&mut self) -> Import {
        self.refresh_index().await.ok();
        let mut import = Import::default();
        for entry in self.entries.values() {
            import.index(entry);
        }
        import
    }

    /// Now and then it tells how far the import has come, and lets a frame be drawn.
    async fn may_go_on(&self, import: &mut Import, share_done: f32, stop: &StopFlag) -> bool {
        if (import.report.count() + import.unwritten.len()) % BATCH == BATCH - 1 {
            self.write_games(import).await;
            let report = &mut import.report;
            if report.count() < BATCH {
                // The library can be looked at meanwhile.
                self.send_entries();
            }
            self.replies.tell(LibraryEvent::ImportProgress(report.count(), share_done));
            self.storage.yield_now().await;
            report.is_stopped = stop.load(Ordering::Relaxed) || self.replies.is_closed();
        }
        !import.report.is_stopped && import.report.write_error.is_none()
    }

    async fn end_import(&mut self, mut import: Import) {
        self.write_games(&mut import).await;
        let report = import.into_report();
        // A single record is opened, and should not wait for the list.
        let is_listed = report.count() > 1 || report.request.is_none();
        if !is_listed {
            self.replies.send(Reply::IndexStale);
        }
        self.replies.tell(LibraryEvent::Imported(report.into()));
        if is_listed {
            self.list().await;
        }
    }

    async fn take_record(
        &self,
        import: &mut Import,
        record: Record,
        request: &ImportRequest,
        owner: ProfileId,
    ) {
        import.report.orientation = record.orientation;
        for caveat in &record.caveats {
            import.note(caveat);
        }
        if let Err(fault) = check_length(&record.tree, record.undone.len()) {
            return import.refuse(fault);
        }
        if let Ok(mut game) = LibraryGame::from_own_record(&record.tree) {
            // An earlier release's export does not say whose its games are.
            if game.info.owner == ProfileId::FIRST {
                game.info.owner = owner;
            }
            self.take_own_game(import, game, None).await;
            return;
        }
        let mut game = match LibraryGame::from_record(record, &request.options) {
            Ok(game) => game,
            Err(fault) => return import.refuse(fault),
        };
        game.info.owner = owner;
        let entry = IndexEntry::of(&game);
        // A live game's own link opens that game, and not a copy that the engine may be asked about.
        let guarded = if request.is_for_play { None } else { entry.guarded_identity() };
        let identities = Vec::from_iter(guarded.into_iter().chain([entry.record_identity()]));
        self.write_any_copy(import, &identities).await;
        match identities.iter().find_map(|identity| import.known.get(identity)).map(|ids| ids[0].clone()) {
            // A record that is taken up against the computer is a new game.
            Some(id) if request.options.opponent == Opponent::Human => import.count_known(&id),
            _ => import.unwritten.push(UnwrittenGame { game, entry, status: None }),
        }
    }

    /// Merges a game that this program wrote into its other copy, or else adds it.
    async fn take_own_game(&self, import: &mut Import, game: LibraryGame, status: Option<GameStatus>) {
        let entry = IndexEntry::of(&game);
        self.write_any_copy(import, &entry.own_identities()).await;
        let Some(mut stored) = self.closest_copy(import, &game, &entry).await else {
            return import.unwritten.push(UnwrittenGame { game, entry, status });
        };
        import.count_known(&stored.info.id);
        if stored.merge(&game) {
            self.replies.send(Reply::Merge(stored.info.id.clone(), game.into()));
            import.merged.insert(stored.info.id.clone(), stored);
        }
    }

    /// Copies are looked for only among the games that have been written.
    async fn write_any_copy(&self, import: &mut Import, identities: &[Identity]) {
        let mut waiting = import.unwritten.iter().flat_map(|unwritten| unwritten.entry.identities());
        if waiting.any(|identity| identities.contains(&identity)) {
            self.write_games(import).await;
        }
    }

    async fn closest_copy(
        &self,
        import: &Import,
        game: &LibraryGame,
        entry: &IndexEntry,
    ) -> Option<LibraryGame> {
        let mut copies = vec![];
        for id in entry.own_identities().iter().filter_map(|identity| import.known.get(identity)).flatten() {
            match import.merged.get(id) {
                Some(merged) => copies.push(merged.clone()),
                None => copies.extend(read_game(&self.storage, id).await),
            }
        }
        copies.retain(|copy| copy.kinship(game) != Kinship::Parted);
        copies.into_iter().min_by_key(|copy| (copy.kinship(game), copy.info.id != game.info.id))
    }

    /// Writes the games that wait, together, which is much quicker than one after another.
    async fn write_games(&self, import: &mut Import) {
        let mut games = vec![];
        let mut texts = vec![];
        for unwritten in std::mem::take(&mut import.unwritten) {
            match unwritten.game.to_text(Duration::ZERO) {
                Ok(text) => {
                    texts.push((unwritten.game.info.id.storage_key(), text));
                    games.push(unwritten);
                }
                Err(error) => self.conclude(import, unwritten, Err(error)),
            }
        }
        for (mut unwritten, written) in games.into_iter().zip(self.storage.add_all(&texts).await) {
            let written = match written {
                Ok(None) => write_under_free_id(&self.storage, &mut unwritten.game).await,
                other => other.map(drop),
            };
            self.conclude(import, unwritten, written);
        }
    }

    fn conclude(&self, import: &mut Import, unwritten: UnwrittenGame, written: io::Result<()>) {
        let UnwrittenGame { game, mut entry, status } = unwritten;
        match written {
            Ok(()) => {
                entry.info.id = game.info.id;
                import.count_added(&entry);
                if let Some(status) = status {
                    self.replies.send(Reply::Restored(GameStatus { id: entry.info.id, ..status }));
                }
            }
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => import.refuse(ImportFault::TooLarge),
            // One game can still be looked at, and the rest are still in their file.
            Err(error) => {
                if import.report.count() == 0 && import.report.write_error.is_none() {
                    import.report.first = Some(game.info.id.clone());
                    self.replies.send(Reply::Unwritten(game.into()));
                }
                import.report.write_error = Some(error);
            }
        }
    }
}

//! A library with its two workers, which run only when a test lets them.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use futures_lite::future::{block_on, poll_once};
use hex_coach::Judgement;
use hex_core::{Move, NodeId, Tree};
use hex_library::{
    Backup, Edit, GameId, GameKey, ImportReport, ImportRequest, IndexEntry, Library, LibraryEvent,
    LibraryGame, MemoryStorage, NewGame, Opponent, Problem, ProfileId, Storage,
};
use hex_progress::ProfileChange;
use hex_table::{Action, Seat};

use crate::disk::Disk;

/// On a board of five, the opener wins with these moves.
pub const OPENER_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";
pub const OPENER_LOSES: &str = "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2";

type Worker = Pin<Box<dyn Future<Output = ()>>>;

pub struct Device {
    library: Library,
    pub storage: MemoryStorage,
    pub is_disk_full: Rc<Cell<bool>>,
    saves: Worker,
    imports: Worker,
    pub now: Duration,
}

impl Deref for Device {
    type Target = Library;

    fn deref(&self) -> &Library {
        &self.library
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Library {
        &mut self.library
    }
}

pub fn against_computer() -> NewGame {
    NewGame { side: 5, ..NewGame::default() }
}

pub fn between_people() -> NewGame {
    against_computer().against(Opponent::Human)
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

/// The moves that lead to a node.
pub fn path_to(record: &Tree, node: NodeId) -> Vec<Move> {
    record.line_to(node).into_iter().filter_map(|id| Some(record[id].action().as_move()?.1)).collect()
}

pub fn main_line(game: &LibraryGame) -> Vec<Move> {
    path_to(game.record(), game.record().end())
}

/// The node that these moves lead to.
pub fn node_at(record: &Tree, path: &[Move]) -> Option<NodeId> {
    path.iter().try_fold(Tree::ROOT, |node, &mv| {
        let is_next = |&id: &NodeId| record[id].action().as_move().is_some_and(|(_, played)| played == mv);
        record[node].children().iter().copied().find(is_next)
    })
}

/// Empty where the record has the moves but no comment.
pub fn comment_at<'a>(game: &'a LibraryGame, path: &[Move]) -> Option<&'a str> {
    let node = node_at(game.record(), path)?;
    Some(game.record()[node].property("C").unwrap_or_default())
}

/// All of a game that a restart must bring back, but for the time on a running clock.
pub fn describe(game: &LibraryGame) -> String {
    let table = game.table();
    let board = table.game();
    format!(
        "{:?}\n{}\n{:?}\n{:?}\n{:?}",
        game.info,
        hex_records::write_sgf(game.record()),
        (board.moves(), Vec::from_iter(board.undone()), board.outcome()),
        (table.played().moves(), table.result(), table.is_final(), table.terms()),
        (&table.state().winners, &table.state().times, &table.state().thinking_at_undo, table.seating()),
    )
}

pub fn write(storage: &MemoryStorage, key: &str, text: &str) {
    let version = block_on(storage.read(key)).unwrap().map(|stored| stored.version);
    block_on(storage.write(key, text, version.as_ref())).unwrap().unwrap();
}

pub fn read(storage: &MemoryStorage, key: &str) -> Option<String> {
    block_on(storage.read(key)).unwrap().map(|stored| stored.text)
}

pub fn blunder(mv: Move) -> Judgement {
    let mv = ron::to_string(&mv).unwrap();
    let best = "(chance:1.0,verdict:None,line:[Place(\"e5\")])";
    let played = format!("(chance:0.0,verdict:None,line:[{mv}])");
    ron::from_str(&format!("(best:{best},played:{played},grade:Some(Blunder),reason:None)")).unwrap()
}

impl Device {
    /// One that nobody has used.
    pub fn unused() -> Self {
        Self::on(MemoryStorage::default())
    }

    /// One whose only profile has this name.
    pub fn of(name: &str) -> Self {
        let mut device = Self::unused();
        device.record(ProfileChange::Named(name.into()));
        device
    }

    /// An instance that has read what is stored.
    pub fn on(storage: MemoryStorage) -> Self {
        let is_disk_full = Rc::default();
        let disk = Disk { contents: storage.clone(), is_full: Rc::clone(&is_disk_full) };
        let (library, saves, imports) = Library::open(disk, |label| format!("{label:?}"));
        let mut device = Self {
            library,
            storage,
            is_disk_full,
            saves: Box::pin(saves.run()),
            imports: Box::pin(imports.run()),
            now: Duration::ZERO,
        };
        device.settle();
        assert!(device.is_open());
        device
    }

    /// Quits at once, as a window that is closed does, and starts again.
    pub fn restart(&mut self) {
        let old = std::mem::replace(self, Self::unused());
        drop(old.library);
        block_on(old.saves);
        *self = Self::on(old.storage);
    }

    /// Lets each worker go on by one access to the storage, so many times.
    pub fn work(&mut self, accesses: usize) {
        for _ in 0..accesses {
            assert!(block_on(poll_once(&mut self.saves)).is_none());
            assert!(block_on(poll_once(&mut self.imports)).is_none());
            self.library.poll(self.now);
        }
    }

    /// Lets the workers do all that they have been asked.
    pub fn settle(&mut self) {
        for _ in 0..10_000 {
            self.work(1);
            if !self.is_busy() {
                return;
            }
        }
        panic!("the workers never come to rest");
    }

    /// What has happened since the last call, which must all have gone well.
    pub fn events(&mut self) -> Vec<LibraryEvent> {
        self.settle();
        let events = self.take_events();
        for event in &events {
            if let LibraryEvent::Problem(problem) = event {
                panic!("{problem:?}");
            }
        }
        events
    }

    pub fn problems(&mut self) -> Vec<Problem> {
        self.settle();
        let problem = |event| if let LibraryEvent::Problem(problem) = event { Some(problem) } else { None };
        self.take_events().into_iter().filter_map(problem).collect()
    }

    pub fn add_named_profile(&mut self, name: &str) -> ProfileId {
        let id = self.add_profile();
        self.record(ProfileChange::Named(name.into()));
        id
    }

    pub fn start(&mut self, options: &NewGame) -> GameId {
        let game = LibraryGame::new(options, Seat::One, 1, self.now);
        self.begin(game)
    }

    /// Starts a game, and plays these moves for both sides.
    pub fn start_with(&mut self, options: &NewGame, text: &str) -> GameId {
        let id = self.start(options);
        self.plays(&id, text);
        id
    }

    pub fn start_next_game(&mut self, id: &GameId) -> GameId {
        let now = self.now;
        let next = self.get(id).next_game(1, now).unwrap();
        self.begin(next)
    }

    /// Loads the game unless it is open.
    pub fn get(&mut self, id: &GameId) -> &LibraryGame {
        if self.stored_game(id).is_none() {
            self.load(id);
            self.settle();
        }
        self.stored_game(id).expect("a stored game")
    }

    pub fn act(&mut self, id: &GameId, seat: Seat, action: Action) {
        self.get(id);
        self.library.play(&GameKey::Stored(id.clone()), seat, action, self.now).unwrap();
    }

    pub fn plays(&mut self, id: &GameId, text: &str) {
        for mv in moves(text) {
            let seat = self.get(id).table().on_turn().unwrap();
            self.act(id, seat, Action::Play(mv));
        }
    }

    pub fn undo(&mut self, id: &GameId) {
        let target = self.get(id).table().undo_target().unwrap();
        self.act(id, Seat::One, Action::Seek(target));
    }

    pub fn redo(&mut self, id: &GameId) {
        let target = self.get(id).table().redo_target().unwrap();
        self.act(id, Seat::One, Action::Seek(target));
    }

    /// Comments on the end of these moves. Those that the record lacks become a variation.
    pub fn comment(&mut self, id: &GameId, path: &str, text: &str) {
        self.get(id);
        let node = self.edit(id, Tree::ROOT, Edit::Play(moves(path))).unwrap();
        self.edit(id, node, Edit::Comment(text.into())).unwrap();
    }

    /// Calls every move a blunder.
    pub fn review(&mut self, id: &GameId) {
        let turns: Vec<_> = self.get(id).judged_moves().into_iter().map(|judged| judged.turn).collect();
        let judgements = turns.iter().map(|turn| blunder(turn.mv)).enumerate().collect();
        self.store_review(id, &turns, &judgements).unwrap();
    }

    /// The newest first.
    pub fn listed(&mut self) -> Vec<IndexEntry> {
        self.settle();
        self.list();
        self.settle();
        self.index().unwrap().into()
    }

    pub fn listed_ids(&mut self) -> Vec<GameId> {
        self.listed().into_iter().map(|entry| entry.info.id).collect()
    }

    /// The texts of the stored games and documents, by their keys.
    pub fn files(&mut self) -> BTreeMap<String, String> {
        self.settle();
        let games = block_on(self.storage.list("games")).unwrap();
        let games = games.into_iter().map(|(name, _)| format!("games/{name}"));
        let keys = games.chain(["progress.ron", "settings.ron", "online.ron"].map(String::from));
        keys.filter_map(|key| read(&self.storage, &key).map(|text| (key, text))).collect()
    }

    pub fn export(&mut self) -> String {
        self.export_all();
        let files = |event| if let LibraryEvent::Exported(files) = event { Some(files) } else { None };
        self.events().into_iter().find_map(files).unwrap().concat()
    }

    pub fn backup(&mut self, profile: Option<ProfileId>) -> String {
        self.back_up(profile);
        let text = |event| if let LibraryEvent::BackupWritten(text) = event { Some(text) } else { None };
        self.events().into_iter().find_map(text).unwrap()
    }

    /// As when a file is dropped on the window.
    pub fn drop_file(&mut self, bytes: impl Into<Arc<[u8]>>) {
        self.import(ImportRequest {
            name: "file".into(),
            bytes: bytes.into(),
            list_size: None,
            takes_go: false,
            options: between_people(),
            is_for_play: false,
        });
    }

    pub fn import_text(&mut self, text: &str) -> ImportReport {
        self.drop_file(text.as_bytes());
        self.report()
    }

    pub fn report(&mut self) -> ImportReport {
        let report = |event| if let LibraryEvent::Imported(report) = event { Some(report) } else { None };
        *self.events().into_iter().find_map(report).unwrap()
    }

    pub fn read_backup(&mut self, text: &str) -> Arc<Backup> {
        self.drop_file(text.as_bytes());
        let backup = |event| if let LibraryEvent::BackupFound(backup) = event { Some(backup) } else { None };
        self.events().into_iter().find_map(backup).unwrap()
    }

    /// Restores, and calls none of the backup's people the one who uses this device.
    pub fn restore_text(&mut self, text: &str) -> ImportReport {
        let backup = self.read_backup(text);
        self.restore(backup, None, None);
        self.report()
    }

    /// A new device, on which all of this one has been restored.
    pub fn copy(&mut self) -> Self {
        let mut copy = Self::unused();
        copy.restore_text(&self.backup(None));
        copy
    }
}

//! What a player may do. Each step acts on the device, and on the model.

use std::time::Duration;

use hex_core::{Ending, Move, Tree};
use hex_engine::Level;
use hex_library::{Edit, GameId, GameKey, LibraryGame, NewGame};
use hex_table::{Action, Clock, Seat};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::World;
use super::check::{assert_no_double, take_arrivals};
use super::expected::{Deleted, Expected, ExpectedGame, Games, Line, Note, Results, SavedFile};
use crate::device::{Device, against_computer, between_people, path_to};

#[derive(Clone, Copy, Debug)]
enum Step {
    Begin,
    Play,
    Undo,
    Redo,
    GiveUp,
    Wait,
    NextGame,
    Browse,
    AddNote,
    Review,
    Delete,
    UndoDelete,
    ChangeProfile,
    BackUp,
    Export,
    TakeInFile,
    Restart,
}

const WEIGHTS: [(Step, usize); 17] = [
    (Step::Begin, 4),
    (Step::Play, 22),
    (Step::Undo, 9),
    (Step::Redo, 3),
    (Step::GiveUp, 3),
    (Step::Wait, 2),
    (Step::NextGame, 2),
    (Step::Browse, 3),
    (Step::AddNote, 12),
    (Step::Review, 3),
    (Step::Delete, 3),
    (Step::UndoDelete, 3),
    (Step::ChangeProfile, 2),
    (Step::BackUp, 7),
    (Step::Export, 3),
    (Step::TakeInFile, 12),
    (Step::Restart, 2),
];

pub struct Turn<'a> {
    pub device: &'a mut Device,
    pub expected: &'a mut Expected,
    pub world: &'a mut World,
}

impl Turn<'_> {
    pub fn take_random_step(&mut self) {
        let steps = WEIGHTS.iter().flat_map(|&(step, weight)| std::iter::repeat_n(step, weight));
        let step = steps.choose(&mut self.world.rng).unwrap();
        let game = self.choose_game();
        println!("{step:?} {game:?}");
        match (step, game) {
            (Step::UndoDelete, _) => self.undo_delete(),
            (Step::ChangeProfile, _) => self.change_profile(),
            (Step::TakeInFile, _) => self.take_in_file(),
            (Step::Restart, _) => self.restart(),
            (Step::Begin, _) | (_, None) => self.begin(),
            (Step::BackUp, _) => self.back_up(),
            (Step::Export, _) => self.export(),
            (Step::Play, Some(id)) => self.play(&id),
            (Step::Undo, Some(id)) => self.seek(&id, hex_table::Table::undo_target),
            (Step::Redo, Some(id)) => self.seek(&id, hex_table::Table::redo_target),
            (Step::GiveUp, Some(id)) => self.give_up(&id),
            (Step::Wait, Some(id)) => self.wait(&id),
            (Step::NextGame, Some(id)) => self.next_game(&id),
            (Step::Browse, Some(id)) => self.browse(&id),
            (Step::AddNote, Some(id)) => self.add_note(&id),
            (Step::Review, Some(id)) => self.device.review(&id),
            (Step::Delete, Some(id)) => self.delete(id),
        }
        // The window may close before anything of the step has been written.
        if self.world.rng.random_bool(0.04) {
            self.restart();
        }
        self.device.close_unused(|_| false);
    }

    /// The newest games come up most, so that both devices work on the same ones.
    fn choose_game(&mut self) -> Option<GameId> {
        let mut games: Vec<_> = self.expected.games.iter().collect();
        // No seed decides a copy's id, so copies are ordered by their moves.
        games.sort_by_cached_key(|(id, game)| (id.original(), format!("{:?}", game.line)));
        let reach = self.world.rng.random_range(1..8);
        games.into_iter().rev().take(reach).choose(&mut self.world.rng).map(|(id, _)| id.clone())
    }

    fn restart(&mut self) {
        self.device.restart();
        self.expected.deleted.clear();
    }

    fn begin(&mut self) {
        let rng = &mut self.world.rng;
        let has_computer = rng.random_bool(0.65);
        let mut options = NewGame {
            level: Level::new(rng.random_range(1..=10)).unwrap(),
            best_of: *[1, 1, 3].choose(rng).unwrap(),
            clock: rng.random_bool(0.4).then_some(Clock::Live { minutes: 1, increment: 1 }),
            ..if has_computer { against_computer() } else { between_people() }
        };
        if !has_computer {
            options.profiles = [(); 2].map(|()| self.device.progress().ids().choose(rng).copied());
        }
        let game = LibraryGame::new(&options, *Seat::BOTH.choose(rng).unwrap(), 1, self.device.now);
        let model = ExpectedGame {
            owner: self.expected.active,
            seated: options.profiles.into_iter().flatten().collect(),
            has_computer,
            follows_a_game: false,
            line: Line::default(),
            notes: vec![],
        };
        self.insert(game, model);
    }

    fn next_game(&mut self, id: &GameId) {
        let now = self.device.now;
        let game = self.device.get(id);
        let Some(next) = game.next_game(1, now) else { return };
        let follows_a_game = game.table().match_winner().is_none();
        let earlier = self.expected.games[id].clone();
        let owner = if follows_a_game { earlier.owner } else { self.expected.active };
        let line = Line::default();
        self.insert(next, ExpectedGame { owner, follows_a_game, line, notes: vec![], ..earlier });
    }

    fn insert(&mut self, game: LibraryGame, model: ExpectedGame) {
        // A game in which only the computer has moved gives way to the new one, unless it has notes.
        let untouched = self.device.current_game().filter(|old| old.table().is_untouched());
        let untouched = untouched.map(|old| old.info.id.clone());
        let id = self.device.begin(game);
        self.expected.games.insert(id, model);
        if let Some(old) = untouched
            && self.device.stored_game(&old).is_none()
        {
            let old = self.expected.games.remove(&old).unwrap();
            assert!(old.notes.is_empty() && !old.follows_a_game, "{old:?} was discarded");
        }
    }

    /// Tries an action. Until the game is final, the model follows its board.
    fn act(&mut self, id: &GameId, seat: Seat, action: Action) {
        let now = self.device.now;
        self.device.play(&GameKey::Stored(id.clone()), seat, action, now).ok();
        self.device.work(self.world.rng.random_range(0..3));
        let game = self.device.stored_game(id).unwrap();
        let model = self.expected.games.get_mut(id).unwrap();
        let on_board = Line::of(game.table().game());
        if model.is_final() {
            if on_board != model.line {
                self.world.saw("practice");
            }
            return;
        }
        if on_board.outcome.is_some_and(|outcome| outcome.ending == Ending::Time) {
            self.world.saw("lost on time");
        }
        model.set_line(on_board);
        // A game that came in an export may be of somebody whom this device does not know.
        if model.is_final()
            && let Some(results) = self.expected.profiles.get_mut(&model.owner)
            && !results.contains_key(id.original())
        {
            let profile = self.device.progress().profile(model.owner).unwrap();
            let result = *profile.result_of(id.original()).expect("a result");
            assert_eq!(result.won, game.table().winner() == Some(Seat::One));
            assert_eq!(result.opponent_rating, game.info.players.computer().map(|it| it.rating()));
            results.insert(id.original().into(), (self.world.next_number(), result));
            self.world.saw("counted");
        }
    }

    fn sit_down(&mut self, id: &GameId) {
        self.device.get(id);
        self.device.resume(id).unwrap();
        self.act(id, Seat::One, Action::Pause(false));
    }

    fn play(&mut self, id: &GameId) {
        self.sit_down(id);
        for _ in 0..self.world.rng.random_range(1..7) {
            let table = self.device.get(id).table();
            let Some(seat) = table.on_turn() else { return };
            let rng = &mut self.world.rng;
            // With few cells to choose from, two devices often play the same.
            let cell = table.game().position().empty_cells().iter().take(3).choose(rng).unwrap();
            let mv = match table.game().swap_on_offer() {
                Some(kind) if rng.random_bool(0.3) => Move::Swap(kind),
                _ => Move::Place(cell),
            };
            self.device.now += Duration::from_millis(rng.random_range(0..4000));
            self.act(id, seat, Action::Play(mv));
        }
    }

    fn seek(&mut self, id: &GameId, target: fn(&hex_table::Table) -> Option<usize>) {
        self.sit_down(id);
        for _ in 0..self.world.rng.random_range(1..4) {
            if let Some(moves) = target(self.device.get(id).table()) {
                self.act(id, Seat::One, Action::Seek(moves));
            }
        }
    }

    fn give_up(&mut self, id: &GameId) {
        self.sit_down(id);
        let seat = *Seat::BOTH.choose(&mut self.world.rng).unwrap();
        self.act(id, seat, Action::Play(Move::Resign));
        if self.world.rng.random() {
            self.act(id, Seat::One, Action::PlayItOut);
        }
    }

    fn wait(&mut self, id: &GameId) {
        self.sit_down(id);
        self.device.now += Duration::from_secs(100);
        self.act(id, Seat::One, Action::CallTime);
    }

    /// Goes to any move, and perhaps back from practice.
    fn browse(&mut self, id: &GameId) {
        self.sit_down(id);
        let moves = self.world.rng.random_range(0..=self.expected.games[id].line.moves.len());
        self.act(id, Seat::One, Action::Seek(moves));
        if self.world.rng.random() {
            self.act(id, Seat::One, Action::EndPractice);
        }
    }

    /// Adds a comment, a variation or both, somewhere on the main line.
    fn add_note(&mut self, id: &GameId) {
        let rng = &mut self.world.rng;
        let record = self.device.get(id).record();
        let is_step = |&node: &_| node == Tree::ROOT || record[node].action().as_move().is_some();
        let mut node = record.line_from(Tree::ROOT).filter(is_step).choose(rng).unwrap();
        for _ in 0..rng.random_range(0..3) {
            let position = self.device.get(id).record().position_at(node).unwrap();
            let Some(cell) = position.empty_cells().iter().take(4).choose(rng) else { break };
            node = self.device.edit(id, node, Edit::Play(vec![Move::Place(cell)])).unwrap_or(node);
        }
        let record = self.device.get(id).record();
        let mut note = Note { path: path_to(record, node), text: String::new() };
        if rng.random_bool(0.7) {
            note.text = format!("<{}>", self.world.next_number());
            let separator = [" ", "\n\n"].choose(&mut self.world.rng).unwrap();
            let parts: Vec<_> = record[node].property("C").into_iter().chain([note.text.as_str()]).collect();
            let comment = parts.join(separator);
            self.device.edit(id, node, Edit::Comment(comment)).unwrap();
        }
        let model = self.expected.games.get_mut(id).unwrap();
        model.notes.push(note);
        model.set_line(model.line.clone());
    }

    fn delete(&mut self, id: GameId) {
        self.device.delete(&id);
        let game = self.expected.games.remove(&id).unwrap();
        let others = self.expected.games.keys().cloned().collect();
        self.expected.deleted.push(Deleted { id, game, others });
    }

    fn undo_delete(&mut self) {
        assert_eq!(self.device.may_undo_delete(), !self.expected.deleted.is_empty());
        let Some(Deleted { id, game, others }) = self.expected.deleted.pop() else { return };
        let known = self.expected.games.clone();
        self.device.undo_delete();
        take_arrivals(self.device, self.expected, &[(id, game)].into(), self.world);
        // It was a game of its own beside those that were there then.
        assert_no_double(&self.expected.games, &known, |id| !others.contains(id), self.world);
        self.world.saw("undeleted");
    }

    fn change_profile(&mut self) {
        if self.world.rng.random_bool(0.3) {
            self.expected.active = self.device.add_profile();
            self.expected.profiles.insert(self.expected.active, Results::new());
        } else {
            self.expected.active = *self.device.progress().ids().choose(&mut self.world.rng).unwrap();
            self.device.switch_profile(self.expected.active);
        }
    }

    /// The games that a file would hold.
    fn listed_games(&mut self) -> Games {
        let listed = self.device.listed_ids();
        let mut games = self.expected.games.clone();
        games.retain(|id, _| listed.contains(id));
        games
    }

    fn back_up(&mut self) {
        let only = self.world.rng.random_bool(0.3).then_some(self.expected.active);
        let mut games = self.listed_games();
        let mut profiles = self.expected.profiles.clone();
        if let Some(id) = only {
            games.retain(|_, game| game.owner == id || game.seated.contains(&id));
            profiles.retain(|other, _| *other == id);
        }
        self.world.files.push(SavedFile { text: self.device.backup(only), games, profiles });
    }

    fn export(&mut self) {
        let games = self.listed_games();
        if !games.is_empty() {
            self.world.files.push(SavedFile { text: self.device.export(), games, profiles: [].into() });
        }
    }

    /// Restores or imports a recent file of either device, twice.
    fn take_in_file(&mut self) {
        let Some(file) = self.world.files.iter().rev().take(4).choose(&mut self.world.rng).cloned() else {
            return;
        };
        let take_in = |device: &mut Device| {
            if file.profiles.is_empty() {
                device.import_text(&file.text)
            } else {
                device.restore_text(&file.text)
            }
        };
        let known = self.expected.games.clone();
        let report = take_in(self.device);
        self.expected.merge_profiles(&file.profiles);
        take_arrivals(self.device, self.expected, &file.games, self.world);
        assert_no_double(&self.expected.games, &known, |_| true, self.world);
        assert_eq!(report.added, self.expected.games.len() - known.len());
        assert_eq!(report.added + report.known, file.games.len());

        let mut before = self.device.files();
        assert_eq!(take_in(self.device).added, 0);
        let mut after = self.device.files();
        // Where a game has several copies, its notes may now reach another of them.
        for id in self.expected.games.keys().filter(|id| id.original() != id.to_string()) {
            before.retain(|key, _| !key.contains(id.original()));
            after.retain(|key, _| !key.contains(id.original()));
        }
        assert_eq!(after, before);
    }
}

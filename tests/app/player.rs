//! A player at the headless game.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use hex_game::Driver;
use hex_library::Progress;
use hex_progress::CountedResult;
use serde_json::Value;
use tempfile::TempDir;

/// The opener wins on 5 × 5, down the first column.
pub const OPENER_WINS: &str = "a1 b1 a2 b2 a3 b3 a4 b4 a5";

pub struct Player {
    // Dropped first, so that the last save lands before the folder goes.
    driver: Driver,
    folder: PathBuf,
    owned: Option<TempDir>,
}

pub fn start(flags: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    let player = start_in(folder.path(), flags);
    Player { owned: Some(folder), ..player }
}

pub fn start_in(folder: &Path, flags: &str) -> Player {
    let flags: Vec<_> =
        ["--data-dir", folder.to_str().unwrap()].into_iter().chain(flags.split_whitespace()).collect();
    Player { driver: Driver::new(&flags).unwrap(), folder: folder.into(), owned: None }
}

pub fn hot_seat(flags: &str) -> Player {
    start(&format!("--new --opponent human --size 5 {flags}"))
}

/// The games in a data folder, the oldest first.
pub fn saved_games(folder: &Path) -> Vec<String> {
    let mut paths: Vec<_> =
        fs::read_dir(folder.join("games")).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "sgf"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

impl Player {
    /// Sends commands, which are separated by semicolons.
    #[track_caller]
    pub fn does(&mut self, commands: &str) -> &mut Self {
        for command in commands.split("; ") {
            if let Err(error) = self.driver.send(command) {
                panic!("{command}: {error}");
            }
        }
        self
    }

    /// Types each move.
    pub fn plays(&mut self, moves: &str) -> &mut Self {
        moves.split(' ').fold(self, |player, mv| player.does(&format!("type {mv}; key Enter")))
    }

    /// Opens the journey from the first screen.
    #[track_caller]
    pub fn opens_journey(&mut self) -> &mut Self {
        self.does("press Journey")
    }

    /// Begins a lesson from the journey's map.
    #[track_caller]
    pub fn takes_lesson(&mut self, id: &str) -> &mut Self {
        let number = hex_progress::journey().iter().position(|stop| stop.id == id).unwrap() + 1;
        self.presses_first(&format!("{number}. ")).presses_first("Play")
    }

    /// Quits, and starts again on the same data.
    pub fn restart(self, flags: &str) -> Self {
        let Self { driver, folder, owned } = self;
        drop(driver);
        Self { owned, ..start_in(&folder, flags) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn saved_games(&mut self) -> Vec<String> {
        saved_games(self.does("settle").folder())
    }

    /// Who is on this device, as it is stored.
    pub fn progress(&mut self) -> Progress {
        let text = fs::read_to_string(self.does("save").folder.join("progress.ron"));
        text.map(|text| ron::from_str(&text).unwrap()).unwrap_or_default()
    }

    /// Every profile's counted results, by their games.
    pub fn results(&mut self) -> BTreeMap<String, CountedResult> {
        let progress = self.progress();
        let profiles = progress.ids().into_iter().filter_map(|id| progress.profile(id));
        profiles.flat_map(|profile| profile.results()).map(|(game, result)| (game.into(), *result)).collect()
    }

    pub fn look(&mut self) -> Value {
        serde_json::from_str(&self.driver.send("look").unwrap()).unwrap()
    }

    /// Cells whose `stone` or `ghost` has a colour, as `a1=black`.
    fn cells_with(&mut self, thing: &str) -> Vec<String> {
        let look = self.look();
        let cells = look["cells"].as_object().unwrap().iter();
        cells.filter_map(|(name, cell)| Some(format!("{name}={}", cell[thing].as_str()?))).collect()
    }

    pub fn stones(&mut self) -> Vec<String> {
        self.cells_with("stone")
    }

    pub fn ghosts(&mut self) -> Vec<String> {
        self.does("settle").cells_with("ghost")
    }

    /// All the text on the screen, in the order in which it is drawn.
    pub fn text(&mut self) -> String {
        let look = self.look();
        look["texts"]
            .as_array()
            .unwrap()
            .iter()
            .map(|text| text.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" | ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in: {text}");
        self
    }

    /// Whether a control is enabled; none if it is not there.
    pub fn control(&mut self, name: &str) -> Option<bool> {
        self.look()["controls"][name]["enabled"].as_bool()
    }

    /// Presses the first control whose name begins so.
    #[track_caller]
    pub fn presses_first(&mut self, start: &str) -> &mut Self {
        let look = self.look();
        let name = look["controls"].as_object().unwrap().keys().find(|name| name.starts_with(start));
        self.driver.send(&format!("press {}", name.unwrap_or(&start.into()))).unwrap();
        self
    }

    /// The engine's news may take a control away while it is scrolled to.
    #[track_caller]
    pub fn presses_if_it_stays(&mut self, name: &str) -> &mut Self {
        if let Err(error) = self.driver.send(&format!("press {name}")) {
            assert!(self.control(name).is_none(), "{error}");
        }
        self
    }

    /// Brings in a record, which may hold semicolons, and waits until it has been read.
    pub fn pastes(&mut self, text: &str) -> &mut Self {
        self.driver.send(&format!("paste {text}")).unwrap();
        self.does("settle")
    }

    /// The files that have been exported, by name.
    pub fn exports(&mut self) -> Vec<PathBuf> {
        let mut paths: Vec<_> = fs::read_dir(self.does("settle").folder.join("exports"))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        paths.sort();
        paths
    }

    pub fn newest_export(&mut self) -> PathBuf {
        self.exports().into_iter().max_by_key(|path| path.metadata().unwrap().modified().unwrap()).unwrap()
    }

    pub fn place_of(&mut self, cell: &str) -> [f64; 2] {
        serde_json::from_value(self.look()["cells"][cell]["at"].take()).unwrap()
    }

    pub fn first_empty_cell(&mut self) -> String {
        let look = self.look();
        look["cells"].as_object().unwrap().iter().find(|(_, cell)| cell["stone"].is_null()).unwrap().0.clone()
    }
}

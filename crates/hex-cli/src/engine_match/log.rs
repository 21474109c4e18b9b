//! A match's log: JSON lines, the settings first and then one for each game.

use std::fs::{File, OpenOptions};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use hex_core::Size;
use serde::{Deserialize, Serialize};

/// What must be the same for a match to go on from a log.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct MatchSettings {
    version: u32,
    pub commands: [String; 2],
    pub setup: [Vec<String>; 2],
    size: Size,
    seed: u64,
}

impl MatchSettings {
    pub fn new(commands: [String; 2], setup: [Vec<String>; 2], size: Size, seed: u64) -> Self {
        Self { version: 1, commands, setup, size, seed }
    }
}

/// Programs are numbered 0 for A and 1 for B.
#[derive(Default, Serialize, Deserialize)]
pub struct PlayedGame {
    pub black: usize,
    pub winner: usize,
    pub ending: String,
    pub seconds: [f64; 2],
    pub turns: [u32; 2],
    pub crashes: [u32; 2],
    pub moves: Vec<String>,
}

pub struct MatchLog {
    file: Option<File>,
    games: Vec<PlayedGame>,
}

impl MatchLog {
    pub fn open(path: Option<&Path>, settings: &MatchSettings) -> Result<Self> {
        let Some(path) = path else { return Ok(Self { file: None, games: vec![] }) };
        Self::resume(path, settings).with_context(|| format!("cannot use the log {}", path.display()))
    }

    fn resume(path: &Path, settings: &MatchSettings) -> Result<Self> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(path)?;
        let mut text = String::new();
        file.read_to_string(&mut text)?;
        if text.is_empty() {
            file.write_all((serde_json::to_string(settings)? + "\n").as_bytes())?;
            return Ok(Self { file: Some(file), games: vec![] });
        }
        // A kill may have left half a line.
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        let mut lines = whole.lines();
        let logged: MatchSettings =
            serde_json::from_str(lines.next().unwrap_or_default()).context("it is not a match log")?;
        ensure!(logged == *settings, "it is of another match: the commands, size or seed differ");
        let games =
            lines.map(serde_json::from_str).collect::<Result<_, _>>().context("a game in it is damaged")?;
        file.set_len(whole.len() as u64)?;
        Ok(Self { file: Some(file), games })
    }

    pub fn games(&self) -> &[PlayedGame] {
        &self.games
    }

    pub fn add(&mut self, game: PlayedGame) -> Result<()> {
        if let Some(file) = &mut self.file {
            file.write_all((serde_json::to_string(&game)? + "\n").as_bytes())
                .context("cannot write the log")?;
        }
        self.games.push(game);
        Ok(())
    }
}

//! The other Hex programs that the player has added. They are stored as `programs.ron`.
//!
//! A command is run, so it must come from nobody but the player at this device. That is why they have a
//! file of their own, which no backup holds and no import writes. A game knows a program only by its name.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::document::Document;

pub const PROGRAM_SECONDS: RangeInclusive<u8> = 1..=60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgramEntry {
    /// No two have the same.
    pub name: String,
    pub command: String,
    /// For each move of a game.
    pub seconds: u8,
    /// As its last trial has shown.
    pub can_analyse: bool,
}

impl Default for ProgramEntry {
    fn default() -> Self {
        Self { name: String::new(), command: String::new(), seconds: 3, can_analyse: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Programs {
    version: u32,
    pub entries: Vec<ProgramEntry>,
    /// The one that judges in analysis and review, by its name.
    judge: Option<String>,
}

#[derive(Clone, Debug)]
pub enum ProgramChange {
    /// Adds a program, or replaces the one that had this name.
    Put(String, ProgramEntry),
    Remove(String),
    ChooseJudge(Option<String>),
}

impl Programs {
    pub fn named(&self, name: &str) -> Option<&ProgramEntry> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    /// None stands for the built-in engine.
    pub fn judge(&self) -> Option<&ProgramEntry> {
        self.named(self.judge.as_ref()?).filter(|entry| entry.can_analyse)
    }
}

impl Default for Programs {
    fn default() -> Self {
        Self { version: Self::VERSION, entries: vec![], judge: None }
    }
}

impl Document for Programs {
    const KEY: &str = "programs.ron";
    const VERSION: u32 = 1;
    type Change = ProgramChange;

    fn apply(&mut self, change: &ProgramChange) {
        match change {
            ProgramChange::Put(earlier, new) => {
                let is_replaced = |entry: &ProgramEntry| entry.name == *earlier || entry.name == new.name;
                let place = self.entries.iter().position(is_replaced).unwrap_or(self.entries.len());
                self.entries.retain(|entry| !is_replaced(entry));
                self.entries.insert(place, new.clone());
                if self.judge.as_ref() == Some(earlier) {
                    self.judge = Some(new.name.clone());
                }
            }
            ProgramChange::Remove(name) => {
                self.entries.retain(|entry| entry.name != *name);
                self.judge.take_if(|judge| judge == name);
            }
            ProgramChange::ChooseJudge(name) => self.judge.clone_from(name),
        }
    }
}

//! What the keeper is asked, and what it tells.

use std::sync::Arc;

use hex_records::Record;

use super::progress::{CountedResult, Deed};
use super::{Entry, Opened, Progress, SavedGame};
use crate::inbox::Incoming;
use crate::session::GameId;
use crate::settings::{NewGame, Settings};

/// What a game is fetched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Play,
    /// To step through, as an earlier game of the match.
    Look,
    Review,
    Export,
}

pub struct Import {
    pub incoming: Incoming,
    /// The terms for a record that has none of its own.
    pub options: NewGame,
}

/// How the game in progress stands.
pub struct Standing {
    pub result: Option<CountedResult>,
    pub is_unfinished: bool,
}

pub enum Job {
    Open,
    /// With no standing, only the game's notes have changed.
    SaveGame(Box<SavedGame>, Option<Standing>),
    /// The settings before and after a change.
    SaveSettings(Box<[Settings; 2]>),
    Record(Deed),
    Load(GameId, Use),
    List,
    Import(Box<Import>),
    ExportAll,
    Delete(GameId),
    UndoDelete,
}

/// What the player has to decide.
#[derive(bevy::prelude::Message, Clone)]
pub enum Prompt {
    Export(Arc<SavedGame>),
    /// A message, and what can be saved of the record.
    Damaged(String, Arc<Record>, Use),
    /// The commonest names in a collection.
    WhoAreYou([String; 2]),
}

pub enum News {
    Opened(Opened),
    Found(Box<SavedGame>, Use),
    Progress(Box<Progress>),
    /// Another instance changed this game, so it goes on under a new id.
    Copied {
        from: GameId,
        to: GameId,
    },
    /// The newest first.
    Library(Vec<Entry>),
    Exported(String),
    Deleted(GameId),
    Prompt(Prompt),
    Remark(String),
    Trouble(String),
    JobDone,
}

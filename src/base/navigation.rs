//! How the features meet: by asking for each other's screens, in plain data.

use bevy::prelude::*;
use hex_coach::{Goal, Moment, Motif, Puzzle, Turn};
use hex_core::Size;
use serde::{Deserialize, Serialize};

use super::game_id::GameId;
use super::settings::NewGame;

/// A request for another screen. The feature that owns the screen reads it.
#[derive(Message, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Go {
    Back,
    /// To the game in progress.
    Continue,
    NewGame(NewGame),
    GuidedGame,
    /// The match's next game, or a new match once it is decided.
    PlayAgain,
    /// A new game like the one in progress, on a board with this side.
    Resize(u8),
    Stored(GameId, Use),
    NewAnalysis(Size),
    Library,
    Course,
    Puzzles,
    /// With how far it has come, if it was begun.
    Exercise(Task, Option<Box<Moment>>),
}

/// What a game is fetched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Use {
    Play,
    /// To have it ready for Continue.
    Restore,
    /// To step through, as an earlier game of the match.
    Look,
    /// To list on the first screen.
    Preview,
    Review,
    Analyse,
    Export,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// With the lesson's id, and the place of the stage.
    Lesson(String, usize),
    Puzzle(Box<Puzzle>, Series),
    /// A move of the player's own to do better than, and then their later mistakes.
    Retry(Vec<SecondTry>),
    /// A decided game, to be saved if that can be done.
    Break(Box<Moment>),
}

impl Task {
    pub const fn go(self) -> Go {
        Go::Exercise(self, None)
    }
}

/// Where the next puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Series {
    Rated(Option<Motif>),
    Daily,
    Own,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SecondTry {
    /// The move's number in its game.
    pub number: usize,
    pub turn: Turn,
    pub goal: Goal,
}

/// What leads to a screen again, after a browser's reload.
#[derive(Component, Default, PartialEq)]
pub struct Bookmark(pub Option<Go>);

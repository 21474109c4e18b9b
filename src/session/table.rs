//! Who plays a game, and on what terms. This is stored with the game.

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use hex_core::Rules;
use hex_engine::{EvaluatorKind, Level};
use serde::{Deserialize, Serialize};

use crate::settings::{NewGame, Opponent, Preset};

/// A place at the table. It is not a colour: a swap of sides exchanges the seats' colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    pub evaluator: EvaluatorKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub computer: Option<Computer>,
}

/// Names a game and its file. Ids sort by age.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(String);

impl GameId {
    /// Never drawn from `--seed`, or two runs would share a file.
    pub fn fresh() -> Self {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S%3f");
        Self(format!("{time}-{:04x}", RandomState::new().hash_one(0) as u16))
    }

    /// The day on which the game began, as SGF writes it.
    pub fn date(&self) -> Option<&str> {
        self.0.get(..10)
    }
}

/// An id from a file becomes part of a path, so it may hold nothing that a path would heed.
impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain =
            (1..=64).contains(&text.len()) && text.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        if plain { Ok(Self(text)) } else { Err("a game's id has only letters, digits and hyphens") }
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub id: GameId,
    pub players: [Player; 2],
    /// The seat that makes the first move.
    pub opener: Seat,
    pub preset: Preset,
    pub rules: Rules,
    /// The result is not counted.
    pub training: bool,
    /// No undo and no hints.
    pub strict: bool,
    pub best_of: u8,
    /// The match's finished games, with their winners.
    pub earlier: Vec<(GameId, Seat)>,
    /// The computer has been asked not to resign.
    pub played_out: bool,
    pub abandoned: bool,
    /// Seeds the computer's moves.
    pub seed: u64,
}

impl Table {
    pub fn new(options: &NewGame, opener: Seat, seed: u64) -> Self {
        let mut players =
            options.names.each_ref().map(|name| Player { name: name.trim().into(), computer: None });
        if options.opponent == Opponent::Ai {
            let computer = Computer { level: options.level, evaluator: options.evaluator };
            players[1] = Player { name: String::new(), computer: Some(computer) };
        }
        Self {
            id: GameId::fresh(),
            players,
            opener,
            preset: options.preset,
            rules: options.rules,
            training: options.training,
            strict: options.strict && !options.training,
            best_of: if options.training { 1 } else { options.best_of },
            earlier: vec![],
            played_out: false,
            abandoned: false,
            seed,
        }
    }

    /// The same players and terms, at the start of a new match.
    pub fn renewed(&self, seed: u64) -> Self {
        Self {
            id: GameId::fresh(),
            earlier: vec![],
            played_out: false,
            abandoned: false,
            seed,
            ..self.clone()
        }
    }

    pub const fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    pub const fn is_person(&self, seat: Seat) -> bool {
        self.player(seat).computer.is_none()
    }

    /// Whether `seat` is the only person at the table, whom the game calls "you".
    pub const fn is_you(&self, seat: Seat) -> bool {
        self.is_person(seat) && !self.is_person(seat.other())
    }

    pub fn computer(&self) -> Option<Computer> {
        self.players.iter().find_map(|player| player.computer)
    }
}

//! Who plays a game, and on what terms. This is stored with the game.

use std::fmt;
use std::time::Duration;

use hex_core::{Color, Rules};
use hex_engine::{EvaluatorKind, Level};
use serde::{Deserialize, Serialize};

use crate::platform::entropy;
use crate::settings::{Clock, NewGame, Opponent, Preset};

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
        Self(format!("{time}-{:04x}", entropy() as u16))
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

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Played,
    Imported {
        /// A checksum of the record as it came.
        print: u32,
        /// Whether the player has said who they are in it, and the seat if they have one.
        you: Option<Option<Seat>>,
    },
    /// Begun on the analysis board, so its main line is as open to change as the rest.
    Analysis,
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
    #[serde(default)]
    pub origin: Origin,
    #[serde(default)]
    pub coach: bool,
    #[serde(default)]
    pub handicap: u8,
    #[serde(default)]
    pub clock: Option<Clock>,
    /// With a clock, the milliseconds that each move took, the undone ones too.
    #[serde(default)]
    pub times: Vec<u32>,
    /// With a clock, the time that the mover has taken so far.
    #[serde(default)]
    pub thinking: Duration,
}

impl Table {
    pub fn new(options: &NewGame, opener: Seat, seed: u64) -> Self {
        let mut players =
            options.names.each_ref().map(|name| Player { name: name.trim().into(), computer: None });
        let computer = |level| Player {
            name: String::new(),
            computer: Some(Computer { level, evaluator: options.evaluator }),
        };
        match options.opponent {
            Opponent::Human => {}
            Opponent::Ai => players[1] = computer(options.level),
            Opponent::Watch => players = [options.watched_level, options.level].map(computer),
        }
        let strict = options.strict && !options.training;
        Self {
            id: GameId::fresh(),
            players,
            opener,
            preset: options.preset,
            rules: options.rules,
            training: options.training,
            strict,
            best_of: if options.training { 1 } else { options.best_of },
            earlier: vec![],
            played_out: false,
            abandoned: false,
            seed,
            origin: Origin::Played,
            coach: (options.coach || options.training) && !strict,
            handicap: options.handicap,
            clock: options.clock,
            times: vec![],
            thinking: Duration::ZERO,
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
            origin: Origin::Played,
            times: vec![],
            thinking: Duration::ZERO,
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

    pub fn you(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_you(seat))
    }

    pub const fn is_watched(&self) -> bool {
        !self.is_person(Seat::One) && !self.is_person(Seat::Two)
    }

    /// The seat of the one whose library this is, given the names that they go by.
    pub fn own_seat(&self, own_names: &[String]) -> Option<Seat> {
        match self.origin {
            Origin::Imported { you: Some(answer), .. } => answer,
            Origin::Imported { .. } if self.computer().is_none() => {
                Seat::BOTH.into_iter().find(|&seat| own_names.contains(&self.player(seat).name))
            }
            _ => self.you(),
        }
    }

    pub fn seat_with(&self, color: Color, sides_swapped: bool) -> Seat {
        if (color == Color::Black) != sides_swapped { self.opener } else { self.opener.other() }
    }

    pub fn color_of(&self, seat: Seat, sides_swapped: bool) -> Color {
        if self.seat_with(Color::Black, sides_swapped) == seat { Color::Black } else { Color::White }
    }

    pub fn computer(&self) -> Option<Computer> {
        self.players.iter().find_map(|player| player.computer)
    }
}

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::EvaluatorKind;

/// A strength from 1 to 10. Levels below the top are set by effort, so they play alike everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// A level that does not exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 10")]
pub struct LevelError;

/// How a level plays.
#[derive(Clone, Copy)]
pub struct LevelSettings {
    /// The length of its search.
    pub simulations: u32,
    /// How freely the plausible moves are reordered before the search.
    pub carelessness: f32,
    /// The chance of overlooking the opponent, and just adding to one's own chain.
    pub tunnel_vision: f32,
    /// Whether it is never careless when its likeliest move saves a bridge.
    pub keeps_bridges: bool,
}

impl LevelSettings {
    /// How that level plays with the network.
    #[cfg(feature = "training")]
    pub fn of_network(level: Level) -> Self {
        level.settings(EvaluatorKind::Network)
    }
}

/// The first three figures of [`LevelSettings`] for levels 1 to 9.
type Ladder = [(u32, f32, f32); 9];

/// A saved level must keep its strength, so `measure fit-levels` writes this anew for new weights. The
/// policy alone reaches level 8. More search with more carelessness is as strong, but overlooks plainer moves.
static NETWORK_LADDER: LazyLock<Ladder> = LazyLock::new(|| {
    let mut numbers = include_str!("../levels.txt").split_whitespace();
    let mut next = || numbers.next().and_then(|number| number.parse::<f32>().ok()).expect("27 numbers");
    std::array::from_fn(|_| (next() as u32, next(), next()))
});
/// These are also the yardstick that the network's levels are held to.
const PLAYOUT_LADDER: Ladder = [
    (1, 2.5, 0.75),
    (1, 1.6, 0.35),
    (2, 1.2, 0.12),
    (5, 1.0, 0.0),
    (32, 0.6, 0.0),
    (200, 0.3, 0.0),
    (800, 0.0, 0.0),
    (3000, 0.0, 0.0),
    (15000, 0.0, 0.0),
];

impl Level {
    /// Full strength: limited by time alone, and on every thread that the engine was given.
    pub const TOP: Self = Self(10);

    /// From this level up the network plays with the solver's help.
    pub(crate) const WITH_SOLVER: Self = Self(8);

    /// From this level up the network saves its bridges. With playouts, the search does so by itself.
    const KEEPING_BRIDGES: Self = Self(4);

    /// The level with this number.
    pub const fn new(number: u8) -> Result<Self, LevelError> {
        if number >= 1 && number <= Self::TOP.0 { Ok(Self(number)) } else { Err(LevelError) }
    }

    /// The level's number.
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn settings(self, evaluator: EvaluatorKind) -> LevelSettings {
        let ladder = if evaluator == EvaluatorKind::Network { *NETWORK_LADDER } else { PLAYOUT_LADDER };
        let (simulations, carelessness, tunnel_vision) =
            ladder.get(usize::from(self.0) - 1).copied().unwrap_or((u32::MAX, 0.0, 0.0));
        let keeps_bridges = evaluator == EvaluatorKind::Network && self >= Self::KEEPING_BRIDGES;
        LevelSettings { simulations, carelessness, tunnel_vision, keeps_bridges }
    }

    /// A swap that is not on the map gets a full search at every level, since it can decide the game.
    pub(crate) fn settings_for_a_swap(self, evaluator: EvaluatorKind) -> LevelSettings {
        let least = if evaluator == EvaluatorKind::Network { 300 } else { 3000 };
        let simulations = self.settings(evaluator).simulations.max(least);
        LevelSettings { simulations, carelessness: 0.0, tunnel_vision: 0.0, keeps_bridges: false }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.parse().map_err(|_| LevelError)?)
    }
}

impl TryFrom<u8> for Level {
    type Error = LevelError;

    fn try_from(number: u8) -> Result<Self, LevelError> {
        Self::new(number)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

/// How hard to think about one move. The search ends at whichever limit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// Sets the effort, and the mistakes.
    pub level: Level,
    /// The longest that the search may take.
    pub time: Duration,
    /// A number of simulations to use in place of the level's.
    pub simulations: Option<u32>,
    /// Whether to go on when the choice of move can no longer change, as a proof or a
    /// benchmark needs.
    pub thorough: bool,
    /// Whether to do without the solver, one step of which can take long on a large board.
    #[serde(default)]
    pub without_solver: bool,
}

impl Budget {
    /// A level's own budget: 3 s at the top, and below it a cap of 5 s for slow machines.
    pub fn of(level: Level) -> Self {
        let seconds = if level == Level::TOP { 3 } else { 5 };
        Self {
            level,
            time: Duration::from_secs(seconds),
            simulations: None,
            thorough: false,
            without_solver: false,
        }
    }
}

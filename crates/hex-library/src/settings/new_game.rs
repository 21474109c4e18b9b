//! The choices for a new game, which are remembered for the next one.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use hex_core::{Rules, Size};
use hex_engine::{EvaluatorKind, Level};
use hex_progress::JourneyGame;
use hex_table::{Clock, Seat, Terms};
use serde::{Deserialize, Serialize};

use super::Palette;
use crate::ProfileId;

pub const SIDES: RangeInclusive<u8> = 5..=19;
pub const MATCH_LENGTHS: [u8; 4] = [1, 3, 5, 7];
pub const HANDICAPS: RangeInclusive<u8> = 0..=4;
pub const LONGEST_NAME: usize = hex_online::LONGEST_NAME;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Opponent {
    Human,
    Ai,
    /// Two levels play each other.
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum First {
    Me,
    Opponent,
    Random,
}

/// A rule set: its options, and the defaults that go with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
pub enum Preset {
    Classic,
    Arena,
}

impl Preset {
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Arena => Rules::ARENA,
        }
    }

    pub const fn palette(self) -> Palette {
        match self {
            Self::Classic => Palette::BlueVermilion,
            Self::Arena => Palette::RedBlue,
        }
    }

    pub const fn confirms_moves(self) -> bool {
        matches!(self, Self::Arena)
    }

    const fn usual_side(self) -> u8 {
        match self {
            Self::Classic => 9,
            Self::Arena => 11,
        }
    }

    pub const fn sides_offered_first(self, training: bool) -> &'static [u8] {
        match self {
            Self::Classic => &[7, 9, 11],
            Self::Arena if training => &[6, 11, 12, 13, 14, 15],
            Self::Arena => &[11, 12, 13, 14, 15],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGame {
    pub opponent: Opponent,
    pub level: Level,
    pub evaluator: EvaluatorKind,
    pub side: u8,
    pub first: First,
    pub preset: Preset,
    pub rules: Rules,
    /// An empty name is shown as "You" or "Player 1".
    pub names: [String; 2],
    /// Between two people at one device, the profile in each seat.
    pub profiles: [Option<ProfileId>; 2],
    pub best_of: u8,
    pub training: bool,
    pub strict: bool,
    pub coach: bool,
    /// Between two people, the only seat that has the coach and hints.
    pub helped: Option<Seat>,
    pub clock: Option<Clock>,
    /// The stones that the opener starts with, in place of a first move.
    pub handicap: u8,
    /// The first seat's level, when two computers play.
    pub watched_level: Level,
    /// The name of another program, which takes the place of the opponent or of the first of two computers.
    /// It is chosen for one match, and not remembered.
    #[serde(skip)]
    pub program: Option<String>,
}

impl NewGame {
    pub fn choose_preset(&mut self, preset: Preset) {
        if preset != self.preset {
            self.side = preset.usual_side();
        }
        self.preset = preset;
        self.rules = preset.rules();
    }

    /// A newcomer's first game: small, gentle, and without the swap.
    pub fn guided() -> Self {
        Self { side: *SIDES.start() + 1, rules: Rules::new(None, false), training: true, ..Self::default() }
    }

    /// A game of the journey. Of these choices it keeps only the name and the engine.
    pub fn for_journey(&self, JourneyGame { level, side, has_swap }: JourneyGame) -> Self {
        let rules = if has_swap { Rules::CLASSIC } else { Rules::new(None, false) };
        Self { level, side, rules, names: self.names.clone(), evaluator: self.evaluator, ..Self::default() }
    }

    /// These choices against `opponent`. Who opens and what help there is were chosen with one kind of
    /// opponent in mind, and do not carry over to another.
    pub fn against(&self, opponent: Opponent) -> Self {
        if opponent == self.opponent {
            return self.clone();
        }
        Self { opponent, first: First::Me, strict: false, training: false, helped: None, ..self.clone() }
    }

    /// These choices without those that a game with a friend far away lacks. A clock needs a server.
    pub fn far_away(&self, has_server: bool) -> Self {
        let clock = if has_server { self.clock } else { None };
        Self { clock, training: false, strict: false, helped: None, ..self.clone() }
    }

    /// These choices with nobody named.
    pub(crate) fn anonymous(&self) -> Self {
        Self { names: Default::default(), profiles: [None; 2], ..self.clone() }
    }

    pub fn terms(&self) -> Terms {
        Terms {
            rules: self.rules,
            strict: self.strict && !self.training,
            best_of: if self.training { 1 } else { self.best_of },
            handicap: self.handicap,
            clock: self.clock,
        }
    }

    pub fn size(&self) -> Size {
        Size::square(self.side.into()).unwrap_or(Size::STANDARD)
    }

    pub(super) fn clamp(&mut self) {
        self.side = self.side.clamp(*SIDES.start(), *SIDES.end());
        self.handicap = self.handicap.min(*HANDICAPS.end());
        if let Some(Clock::Live { minutes, .. }) = &mut self.clock {
            *minutes = (*minutes).max(1);
        }
        self.clock = self.clock.filter(|clock| clock.check().is_ok());
        if !MATCH_LENGTHS.contains(&self.best_of) {
            self.best_of = 1;
        }
    }
}

impl Default for NewGame {
    fn default() -> Self {
        let preset = Preset::Classic;
        Self {
            opponent: Opponent::Ai,
            level: Level::new(1).unwrap_or(Level::TOP),
            evaluator: EvaluatorKind::default(),
            side: preset.usual_side(),
            first: First::Me,
            preset,
            rules: preset.rules(),
            names: Default::default(),
            profiles: [None; 2],
            best_of: 1,
            training: false,
            strict: false,
            coach: false,
            helped: None,
            clock: None,
            handicap: 0,
            watched_level: Level::new(5).unwrap_or(Level::TOP),
            program: None,
        }
    }
}

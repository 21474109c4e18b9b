//! What is known about a game beside its moves: who plays it, whose it is, and where it came from.

use hex_engine::Level;
use hex_progress::{Computer, Merit};
use hex_table::{Occupant, Seat, Seating};
use serde::{Deserialize, Serialize};

use crate::{GameId, NamedAt, NewGame, Opponent, Preset, ProfileId, Progress};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// As it was typed or read; empty if none was.
    pub name: String,
    pub computer: Option<Computer>,
    /// Another Hex program. Which one is known only by its name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_program: bool,
    /// A person at another device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_remote: bool,
    /// Between two people at one device, the profile that sits here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<ProfileId>,
}

impl Player {
    /// Whether it is a rival or another program.
    pub const fn is_machine(&self) -> bool {
        self.computer.is_some() || self.is_program
    }
}

/// What to call a player, for the screen to put into words.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayerLabel {
    Named(String),
    Computer(Level),
    You,
    Friend,
    /// "Player 1", and so on.
    Numbered(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Players(pub [Player; 2]);

impl Players {
    pub fn of(options: &NewGame) -> Self {
        let person = |seat: usize| Player { name: options.names[seat].trim().into(), ..Player::default() };
        let seated = |seat: usize| Player { profile: options.profiles[seat], ..person(seat) };
        let computer = |level| Player {
            computer: Some(Computer { level, evaluator: options.evaluator }),
            ..Player::default()
        };
        let program_or = |level| match &options.program {
            Some(name) => Player { name: name.clone(), is_program: true, ..Player::default() },
            None => computer(level),
        };
        Self(match options.opponent {
            Opponent::Human => [seated(0), seated(1)],
            Opponent::Ai => [person(0), program_or(options.level)],
            Opponent::Watch => [program_or(options.watched_level), computer(options.level)],
        })
    }

    pub const fn at(&self, seat: Seat) -> &Player {
        &self.0[seat as usize]
    }

    pub(crate) fn seating(&self, opener: Seat) -> Seating {
        let occupant = |player: &Player| match player.computer {
            Some(_) => Occupant::Computer,
            None if player.is_program => Occupant::Computer,
            None if player.is_remote => Occupant::Remote,
            None => Occupant::Local,
        };
        Seating { occupants: self.0.each_ref().map(occupant), opener }
    }

    /// Whether it is a person at this device.
    pub const fn is_person(&self, seat: Seat) -> bool {
        !self.at(seat).is_machine() && !self.at(seat).is_remote
    }

    /// Whether a name was typed or read for either seat.
    pub fn has_names(&self) -> bool {
        self.0.iter().any(|player| !player.name.is_empty())
    }

    /// The seat of the only person at this device, if there is just one.
    pub fn lone_person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.is_person(seat) && !self.is_person(seat.other()))
    }

    pub fn are_all_people(&self) -> bool {
        !self.0.iter().any(Player::is_machine)
    }

    pub fn computer(&self) -> Option<Computer> {
        self.0.iter().find_map(|player| player.computer)
    }
}

/// Where a game came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Played,
    Imported {
        /// Of the record as it came.
        #[serde(rename = "print")]
        checksum: u32,
        /// Whether its owner has said who they are in it, and the seat if they have one.
        #[serde(rename = "you")]
        owners_seat: Option<Option<Seat>>,
    },
    /// Begun on the analysis board, so its main line is as open to change as the rest.
    Analysis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameInfo {
    pub id: GameId,
    /// Who began or imported it. A result counts for them.
    pub owner: ProfileId,
    pub players: Players,
    pub preset: Preset,
    /// The result is not counted.
    pub training: bool,
    /// The match's finished games.
    pub earlier: Vec<GameId>,
    /// Seeds the computer's moves. In a game with a friend far away, it is the same on every device.
    pub seed: u64,
    pub origin: Origin,
    pub coach: bool,
    /// The only seat that has the coach and hints, if not both.
    pub helped: Option<Seat>,
    /// Whether this is a newcomer's first game.
    pub is_guided: bool,
    pub merit: Merit,
    /// When it became final, as in [`hex_progress::CountedResult::ended`].
    pub ended: i64,
    pub named_at: NamedAt,
}

impl GameInfo {
    /// The library gives it its owner.
    pub(crate) fn new(options: &NewGame, seed: u64) -> Self {
        let helped = if options.opponent == Opponent::Human { options.helped } else { None };
        Self {
            id: GameId::fresh(),
            owner: ProfileId::FIRST,
            players: Players::of(options),
            preset: options.preset,
            training: options.training,
            earlier: vec![],
            seed,
            origin: Origin::Played,
            coach: (options.coach || options.training || helped.is_some()) && !options.terms().strict,
            helped,
            is_guided: false,
            merit: Merit::default(),
            ended: 0,
            named_at: NamedAt::default(),
        }
    }

    /// For the same players, at the start of a new match.
    pub(crate) fn for_new_match(&self, seed: u64) -> Self {
        Self {
            id: GameId::fresh(),
            earlier: vec![],
            seed,
            origin: Origin::Played,
            is_guided: false,
            merit: Merit::default(),
            ended: 0,
            ..self.clone()
        }
    }

    /// Whether it belongs to a profile on this device, other than the one in use.
    pub fn is_anothers(&self, progress: &Progress) -> bool {
        progress.profile(self.owner).is_some() && !progress.is_active(self.owner)
    }

    /// Where the profile in use sits, if it played in this game.
    pub fn own_seat(&self, progress: &Progress) -> Option<Seat> {
        let is_owner = progress.is_active(self.owner);
        let is_known_as = |seat: &Seat| progress.active().aliases.contains(&self.players.at(*seat).name);
        let is_seated = |seat: &Seat| self.players.at(*seat).profile.is_some_and(|id| progress.is_active(id));
        match self.origin {
            Origin::Imported { owners_seat: Some(answer), .. } if is_owner => answer,
            Origin::Imported { .. } => Seat::BOTH.into_iter().find(is_known_as),
            _ if is_owner && self.players.lone_person().is_some() => self.players.lone_person(),
            _ => Seat::BOTH.into_iter().find(is_seated),
        }
    }

    /// Whether it belongs in a backup of that profile alone.
    pub(crate) fn concerns(&self, profile: ProfileId, progress: &Progress) -> bool {
        let seated = self.players.0.iter().filter_map(|player| player.profile);
        seated.chain([self.owner]).any(|id| progress.resolve(id) == profile)
    }

    /// Only the profile in use is ever "you".
    pub fn label(&self, seat: Seat, progress: &Progress) -> PlayerLabel {
        let player = self.players.at(seat);
        let numbered = PlayerLabel::Numbered(seat as usize + 1);
        if let Some(computer) = player.computer {
            return PlayerLabel::Computer(computer.level);
        }
        if let Some(label) = player.profile.and_then(|id| progress.label(id)) {
            return label;
        }
        match self.players.lone_person() {
            _ if !player.name.is_empty() => PlayerLabel::Named(player.name.clone()),
            Some(person) if person != seat => PlayerLabel::Friend,
            Some(_) if progress.is_active(self.owner) => PlayerLabel::You,
            Some(_) => progress.label(self.owner).unwrap_or(numbered),
            None => numbered,
        }
    }
}

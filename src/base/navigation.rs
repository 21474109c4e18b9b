//! How the features meet: by asking for each other's screens and forms, in plain data.

use std::collections::VecDeque;

use bevy::prelude::*;
use hex_coach::Puzzle;
use hex_core::Size;
use hex_library::{GameId, NewGame};
use hex_online::club::ClubId;
use hex_online::{RoomId, ServerAddress};
use hex_progress::{
    Activity, Assignment, ChallengeState, ClassTask, ExerciseState, JourneyGame, Profile, Run, Series,
    StopProgress,
};
use serde::{Deserialize, Serialize};

/// A request for another screen. The feature that owns the screen reads it.
#[derive(Message, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Go {
    Back,
    /// To the library's current game.
    Continue,
    NewGame(NewGame),
    GuidedGame,
    JourneyGame(JourneyGame),
    /// One of a rival's challenges, with how far it has come.
    Challenge(ChallengeState),
    /// The match's next game, or a new match once it is decided.
    PlayAgain,
    /// A new game like the current one, on a board with this side.
    Resize(u8),
    Stored(GameId, Purpose),
    /// Begins a game with a friend far away: on this server, or else by links.
    Invite(NewGame, Option<ServerAddress>),
    /// Such a game. One that is only watched is known by its server.
    Room(RoomId, Option<ServerAddress>),
    /// The player's clubs, and the ways into another.
    Clubs,
    Club(ClubId),
    /// One of a club's tournaments, by its number.
    Tournament(ClubId, u32),
    /// A club's members against their stars.
    ClassStars(ClubId),
    /// A club for a projector, with whether it shows the code in place of the tournament.
    Projector(ClubId, bool),
    NewAnalysis(Size),
    Games,
    Puzzles,
    Drills,
    /// The puzzles that set the ratings of someone who already plays.
    Placement,
    /// An open page may still know it as the list of lessons.
    #[serde(alias = "Course")]
    Journey,
    Progress,
    Today,
    /// The boards and stones.
    Collection,
    /// With how far it has come, if it was begun.
    Exercise(Assignment, Option<Box<ExerciseState>>),
}

impl Go {
    pub const fn exercise(assignment: Assignment) -> Self {
        Self::Exercise(assignment, None)
    }

    pub fn puzzle(puzzle: &Puzzle, series: Series) -> Self {
        Self::exercise(Assignment::Puzzle(puzzle.clone().into(), series))
    }

    /// A stop that is taken `on_journey` leads on to the map. Any other leads back to where it was opened.
    pub fn to_task(task: ClassTask, profile: &Profile, on_journey: bool) -> Option<Self> {
        match task {
            ClassTask::Stop(stop) => match stop.activity {
                Activity::Game(game) => Some(Self::JourneyGame(game)),
                _ => StopProgress::first(&stop.id, on_journey).assignment().map(Self::exercise),
            },
            ClassTask::Challenge(challenge) => Some(Self::Challenge(challenge.beginning())),
            ClassTask::Puzzles(filter) => {
                Some(Self::puzzle(profile.puzzles.next(filter)?, Series::Rated(filter)))
            }
            ClassTask::DailyPuzzles => Some(Self::Today),
            ClassTask::TimedRun => Self::new_run(),
            ClassTask::Drills => Some(Self::Drills),
        }
    }

    pub fn new_run() -> Option<Self> {
        let run = Run::new(crate::platform::entropy() as u32);
        Some(Self::puzzle(run.puzzle()?, Series::Run(run)))
    }
}

/// What a stored game is opened for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Play,
    /// To step through, as an earlier game of the match.
    Replay,
    Review,
    /// To review, from the position after this many moves.
    ReviewAt(u16),
    Analyse,
    /// To go on with a review or an analysis. `path` has the branch to take at each node from the root.
    Study {
        is_review: bool,
        path: Vec<usize>,
    },
    Export,
    /// To name it and its players.
    Name,
}

impl Purpose {
    /// Whether the engine says what it thinks there.
    pub const fn is_study(&self) -> bool {
        matches!(self, Self::Review | Self::ReviewAt(_) | Self::Analyse | Self::Study { .. })
    }
}

/// A request for a form. The feature that owns the form reads it.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum OpenForm {
    NewGame,
    /// A new game against the program in this place of the list.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser runs no programs"))]
    AgainstProgram(usize),
    Invitation,
    /// With the side of the board to offer.
    Analysis(u8),
    Import,
    Backup,
}

/// A request to hand over how the day's puzzles went.
#[derive(Message)]
pub struct ShareDay;

/// The screens that are yet to be opened at the start, each on top of the last.
#[derive(Resource, Default)]
pub struct WaitingScreens(pub VecDeque<Go>);

/// What leads to a screen again, after a browser's reload.
#[derive(Component, Default, PartialEq)]
pub struct Bookmark(pub Option<Go>);

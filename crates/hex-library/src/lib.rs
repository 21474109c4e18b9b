//! The only owner of a player's games, results, profiles, settings, seats and memberships.
//!
//! A [`Library`] answers at once and never waits. Screens read a game from it by its id, and send it
//! commands. Each change goes straight to a [`SaveWorker`], and work on many games to an
//! [`ImportWorker`]. Both are futures over a [`Storage`], for the caller to run where it likes.
//!
//! ```
//! use std::time::Duration;
//!
//! use hex_library::{GameKey, Library, LibraryGame, MemoryStorage, NewGame};
//! use hex_table::{Action, Seat};
//!
//! let (mut library, _saves, _imports) = Library::open(MemoryStorage::default(), |_| "Someone".into());
//! let now = Duration::ZERO;
//! let game = GameKey::Stored(library.begin(LibraryGame::new(&NewGame::default(), Seat::One, 0, now)));
//! library.play(&game, Seat::One, Action::Play("c3".parse()?), now)?;
//! assert!(library.play(&game, Seat::One, Action::Play("d4".parse()?), now).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(missing_docs, reason = "most names say enough")]

mod backup;
mod document;
mod events;
mod game;
mod ids;
mod index;
mod kept_profile;
mod library;
mod memberships;
mod online;
mod programs;
mod progress;
mod settings;
mod storage;
mod workers;

pub use backup::{Backup, MAX_BACKUP_BYTES, is_backup};
pub use document::Unreadable;
pub use events::{Concern, ImportFault, ImportReport, LibraryEvent, Problem};
pub use game::{
    Edit, GameInfo, JudgedMove, LONGEST_TITLE, LibraryGame, MistakeKind, NamedAt, Names, Origin, Player,
    PlayerLabel, Players, ReviewSummary,
};
pub use ids::{GameId, GameKey, ProfileId};
pub use index::{Branch, Explored, IndexEntry, Insights, Mean, Tally, Trend, explore};
pub use kept_profile::{KeepFault, ProfileSync};
pub use library::{CommandError, Library};
pub use memberships::Membership;
pub use online::{OnlineGame, Transport};
pub use programs::{PROGRAM_SECONDS, ProgramChange, ProgramEntry, Programs};
pub use progress::Progress;
pub use settings::{
    BoardStyle, First, HANDICAPS, LONGEST_NAME, MATCH_LENGTHS, Material, Materials, NewGame, Opponent,
    Overlays, Palette, Preset, SCALES, SIDES, Settings, StoneStyle, WindowPlace,
};
#[cfg(not(target_family = "wasm"))]
pub use storage::FileStorage;
pub use storage::{MemoryStorage, Storage, StoredText, Version};
pub use workers::{ImportRequest, ImportWorker, SaveWorker};

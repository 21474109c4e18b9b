//! A club: its members, its lobby, its ratings and its tournaments. `docs/tournaments.md` has the rules.
//!
//! Nothing here does input or output, or reads a clock. The server tells a [`Club`] what its members ask and
//! how its games stand, stores it, and carries out the [`Effect`]s that come of that.

#![allow(missing_docs, reason = "most names say enough")]

mod club;
mod csv;
mod history;
mod pairing;
mod rating;
mod standings;
mod tournament;

pub use club::{Club, Effect, Time};
pub use tournament::Tournament;

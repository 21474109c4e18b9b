//! A game at its table.
//!
//! A [`Table`] knows who sits where, on what terms, and how the clocks and the match stand. Only
//! [`Table::apply`] plays on it. It has no clock of its own: `now` is the time since any moment that
//! the caller likes.
//!
//! ```
//! use std::time::Duration;
//!
//! use hex_core::{Move, Size};
//! use hex_table::{Action, Clock, Occupant, Refusal, Seat, Seating, Table, Terms};
//!
//! let terms = Terms { clock: Some(Clock::Live { minutes: 1, increment: 5 }), ..Terms::default() };
//! let seating = Seating { occupants: [Occupant::Local, Occupant::Remote], opener: Seat::One };
//! let mut table = Table::new(Size::square(7)?, terms, seating, Duration::ZERO);
//! let stone = Action::Play(Move::Place("c3".parse()?));
//! let now = Duration::from_secs(20);
//! assert_eq!(table.apply(Seat::Two, stone, now), Err(Refusal::NotOnTurn));
//! assert_eq!(table.apply(Seat::One, stone, now)?.number, 1);
//! assert_eq!(table.time_left(Seat::One, now), Some(Duration::from_secs(45)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![allow(missing_docs, reason = "most names say enough")]

mod apply;
mod clocks;
mod event;
mod score;
mod seats;
mod table;
mod terms;
mod time_control;

pub use event::{Action, Event, Refusal};
pub use seats::{Occupant, Seat, Seating};
pub use table::{Table, TableState};
pub use terms::Terms;
pub use time_control::Clock;

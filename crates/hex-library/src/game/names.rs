//! Naming a game and its players.

use hex_core::Tree;
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use super::{LibraryGame, NAME_PROPERTIES, Origin};
use crate::ids::next_timestamp;

const TITLE_PROPERTY: &str = "GN";
/// The root's properties that only naming changes.
pub(super) const NAMING_PROPERTIES: [&str; 3] = [TITLE_PROPERTY, "PB", "PW"];

/// In letters.
pub const LONGEST_TITLE: usize = 80;

/// What a game and its seats are called. Each is empty if it has no name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Names {
    pub title: String,
    pub players: [String; 2],
}

/// When each name was last changed, in milliseconds; zero if never. Of two copies, the later change wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedAt {
    title: i64,
    players: [i64; 2],
}

impl NamedAt {
    pub(super) fn is_never(&self) -> bool {
        *self == Self::default()
    }
}

/// Takes what was typed, and notes the time if that is a change.
fn change(name: &mut String, changed_at: &mut i64, typed: &str) {
    let typed = typed.trim();
    if typed != name.trim() {
        *name = typed.replace(char::is_control, " ").chars().take(LONGEST_TITLE).collect();
        // The name that it replaces may come from a device whose clock is ahead.
        *changed_at = next_timestamp().as_millisecond().max(changed_at.saturating_add(1));
    }
}

/// The later change wins, and otherwise any name over none.
fn merge(own: (&mut String, &mut i64), other: (&str, i64)) {
    if (other.1, !other.0.is_empty()) > (*own.1, !own.0.is_empty()) {
        *own.0 = other.0.into();
        *own.1 = other.1;
    }
}

impl LibraryGame {
    /// Empty if it has none.
    pub fn title(&self) -> &str {
        self.record[Tree::ROOT].property(TITLE_PROPERTY).unwrap_or_default().trim()
    }

    pub fn names(&self) -> Names {
        Names {
            title: self.title().into(),
            players: self.info.players.0.each_ref().map(|it| it.name.clone()),
        }
    }

    /// A computer has its own name, and so has a profile that sits at the board.
    pub const fn may_name(&self, seat: Seat) -> bool {
        let player = self.info.players.at(seat);
        !player.is_machine() && player.profile.is_none()
    }

    /// Says whether anything changed.
    pub(crate) fn name(&mut self, typed: &Names) -> bool {
        let mut names = self.names();
        let mut named_at = self.info.named_at;
        change(&mut names.title, &mut named_at.title, &typed.title);
        for seat in Seat::BOTH.into_iter().filter(|&seat| self.may_name(seat)).map(|seat| seat as usize) {
            change(&mut names.players[seat], &mut named_at.players[seat], &typed.players[seat]);
        }
        let is_changed = named_at != self.info.named_at;
        self.set_names(names, named_at);
        is_changed
    }

    /// Each name as whichever of the two copies changed it last.
    pub(super) fn merged_names(&self, other: &Self) -> (Names, NamedAt) {
        let mut names = self.names();
        let mut named_at = self.info.named_at;
        let theirs = other.names();
        let their_times = other.info.named_at;
        merge((&mut names.title, &mut named_at.title), (&theirs.title, their_times.title));
        for seat in 0..2 {
            let own = (&mut names.players[seat], &mut named_at.players[seat]);
            merge(own, (&theirs.players[seat], their_times.players[seat]));
        }
        (names, named_at)
    }

    pub(super) fn set_names(&mut self, Names { title, players }: Names, named_at: NamedAt) {
        let unless_empty = |name: &str| (!name.is_empty()).then(|| name.to_owned());
        if title != self.title() {
            self.record[Tree::ROOT].set_property(TITLE_PROPERTY, unless_empty(&title));
        }
        for (color, property) in NAME_PROPERTIES {
            let seat = self.table.seating().seat_with(color, self.table.played().sides_swapped()) as usize;
            if self.info.players.0[seat].name != players[seat] {
                self.info.players.0[seat].name.clone_from(&players[seat]);
                self.record[Tree::ROOT].set_property(property, unless_empty(&players[seat]));
            }
        }
        self.info.named_at = named_at;
    }

    /// Whether the record names players that have no name of their own, as "You" or "Player 1".
    pub(crate) fn is_described(&self) -> bool {
        self.info.origin == Origin::Played
    }
}

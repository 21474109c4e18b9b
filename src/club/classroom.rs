//! What a class adds to a club's page.

use bevy::prelude::App;
use bevy_egui::egui::Ui;
use hex_library::Library;

use super::Club;
use crate::kit::shell::Shell;

/// What reads `FromClub` and sends `ToClub` goes in `Step::Consult`. A screen of its own is a `Screen::Subpage`.
pub const fn plugin(_: &mut App) {}

/// For every member, under their games and the tournament.
pub const fn cards(_: &mut Ui, _: &mut Shell, _: Club, _: &Library) {}

/// The last rows of the organiser's card.
pub const fn organiser_buttons(_: &mut Ui, _: &mut Shell, _: Club) {}

/// In the "…" menu of the club's page.
pub const fn menu_items(_: &mut Ui, _: &mut Shell, _: Club) {}

//! The first time that a rival takes a player's stone: it is shown and explained, and can be taken back.

use bevy::prelude::*;
use hex_core::{Cell, Move};
use hex_table::Action;

use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::board::{Figure, Ink};
use crate::coach::marked_cells;
use crate::kit::button::Button;
use crate::kit::shell::Effect;
use crate::session::{Session, SessionCommands};

/// On the screen of a game in which the rival has given the first stone back, and leaves it alone.
#[derive(Component)]
pub struct NoSwap;

/// The player's first stone, if the other side has just swapped it and that is new to them.
pub fn taken_stone(session: &Session, settings: &Settings) -> Option<Cell> {
    let [(_, Move::Place(cell)), (_, Move::Swap(_))] = *session.game().moves() else { return None };
    let has_opened = session.info.players.lone_person() == Some(session.seating().opener);
    (has_opened && !settings.knows_swap && !session.is_replay()).then_some(cell)
}

/// Marks the stone where it now is, and the edges that the player has to join.
pub fn figures(session: &Session) -> Vec<Figure> {
    let position = session.game().position();
    let color = position.to_move();
    let edges = position.size().edges(color).map(|edge| Figure::Tint(edge, Ink::Side(color)));
    [edges.into(), marked_cells(position.occupied())].concat()
}

pub fn take_back_offer(session: &Session, settings: &Settings) -> Option<(Button, Effect)> {
    let cell = taken_stone(session, settings).filter(|_| session.rival().is_some())?;
    session.undo_target()?;
    let screen = session.screen;
    let effect = Effect::new(move |world| world.commands().run_system_cached_with(take_back, (screen, cell)));
    Some((Button::new(tr!("button-take-swap-back")), effect))
}

/// The game goes back to its start and the stone is put down again, since a table never rests at a computer's turn.
fn take_back(
    In((screen, cell)): In<(Entity, Cell)>,
    mut sessions: SessionCommands,
    mut settings: ResMut<Settings>,
) {
    settings.knows_swap = true;
    sessions.commands.entity(screen).try_insert(NoSwap);
    sessions.ask(screen, Action::Seek(0));
    sessions.ask(screen, Action::Play(Move::Place(cell)));
}

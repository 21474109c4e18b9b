//! From the board's input to intents, and from a refusal back to the board.

use bevy::prelude::*;
use hex_core::{Move, MoveError, Swap};

use super::{Happened, Intent};
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::screens::Screen;
use crate::base::text::tr;
use crate::board::{BoardInput, BoardView, Shake};

pub(super) fn take_board_input(
    mut commands: Commands,
    mut inputs: MessageReader<BoardInput>,
    screen: Res<State<Screen>>,
    view: Res<BoardView>,
    mut go: MessageWriter<Go>,
    mut notices: ResMut<Notices>,
) {
    for input in inputs.read() {
        let intent = match input {
            &BoardInput::Picked { cell, by_touch } => Intent::Pick { mv: Move::Place(cell), by_touch },
            &BoardInput::Dragged(cell) => Intent::Aim(Move::Place(cell)),
            BoardInput::Typed(text) => match text.trim().parse() {
                Ok(mv @ Move::Place(_)) => Intent::Play(mv),
                Ok(Move::Swap(_)) => {
                    Intent::Play(Move::Swap(view.swap.map_or(Swap::Sides, |(kind, _)| kind)))
                }
                Ok(Move::Pass) => Intent::Pick { mv: Move::Pass, by_touch: false },
                _ => {
                    notices.remark(tr!("refused-not-a-cell", text = text));
                    continue;
                }
            },
            BoardInput::Confirm => Intent::Confirm,
            // Escape leaves any screen but a game, where it has other work.
            BoardInput::Cancel if *screen != Screen::Game => {
                go.write(Go::Back);
                continue;
            }
            BoardInput::Cancel => Intent::Cancel,
            BoardInput::Undo => Intent::Undo,
            BoardInput::Redo => Intent::Redo,
            BoardInput::Hint => Intent::AskHint,
            BoardInput::Browse(_) => continue,
        };
        commands.queue(move |world: &mut World| intent.send(world));
    }
}

pub(super) fn explain_refusals(
    mut happened: MessageReader<Happened>,
    mut shakes: MessageWriter<Shake>,
    mut notices: ResMut<Notices>,
) {
    for event in happened.read() {
        let Happened::Refused(mv, cause) = *event else { continue };
        if let Some(cell) = mv.cell() {
            shakes.write(Shake(cell));
        }
        notices.remark(match cause {
            Some(MoveError::OffBoard(cell, _)) => tr!("refused-off-board", cell = cell),
            Some(MoveError::NoSwap) => tr!("refused-swap"),
            Some(MoveError::NoPass) => tr!("refused-pass"),
            Some(MoveError::ThirdPass) => tr!("refused-third-pass"),
            // The shake says the rest.
            _ => continue,
        });
    }
}

//! Between the board and the intents, and between the active session and the board.

use bevy::prelude::*;
use hex_core::{Cell, Move, MoveError, Orientation, Swap};

use super::{Active, Happened, Intent, Intents, Purpose, Session};
use crate::board::{BoardInput, BoardView, Shake};
use crate::coach::{self, Coach};
use crate::notices::Notices;
use crate::settings::Settings;
use crate::words::tr;

const DIAMOND: Orientation = Orientation { turns: 11, mirrored: false };

pub(super) fn take_board_input(
    mut inputs: MessageReader<BoardInput>,
    session: Option<Single<&Session, With<Active>>>,
    view: Res<BoardView>,
    mut intents: ResMut<Intents>,
    mut notices: ResMut<Notices>,
) {
    for input in inputs.read() {
        intents.push(match input {
            &BoardInput::Picked { cell, by_touch } => Intent::Pick { mv: Move::Place(cell), by_touch },
            &BoardInput::Dragged(cell) => Intent::Aim(Move::Place(cell)),
            BoardInput::Typed(text) => match text.trim().parse() {
                Ok(mv @ Move::Place(_)) => Intent::Play(mv),
                Ok(Move::Swap(_)) => {
                    Intent::Play(Move::Swap(view.swap.map_or(Swap::Sides, |(kind, _)| kind)))
                }
                Ok(Move::Pass) => Intent::Pick { mv: Move::Pass, by_touch: false },
                _ => {
                    notices.remark(tr!("refused.not-a-cell", text = text));
                    continue;
                }
            },
            BoardInput::Confirm => {
                match session.as_ref().map_or(view.pending.map(Move::Place), |session| session.pending) {
                    Some(mv) => Intent::Play(mv),
                    None => continue,
                }
            }
            BoardInput::Cancel
                if session.as_ref().is_some_and(|session| session.purpose == Purpose::Look) =>
            {
                Intent::Back
            }
            BoardInput::Cancel => Intent::Cancel,
            BoardInput::Undo => Intent::Undo,
            BoardInput::Redo => Intent::Redo,
            BoardInput::Hint => Intent::AskHint,
            &BoardInput::Browse(way) => Intent::Study(crate::study::Step::Go(way)),
        });
    }
}

pub(super) fn show_on_board(
    active: Single<(Entity, &Session), With<Active>>,
    settings: Res<Settings>,
    coach: Res<Coach>,
    mut view: ResMut<BoardView>,
) {
    let (entity, session) = *active;
    let (game, is_demo) = (session.game(), session.purpose == Purpose::Demo);
    let position = *game.position();
    let last = game.moves().iter().fold(None, |last, (_, mv)| match mv {
        Move::Swap(Swap::Pieces) => last.map(Cell::transposed),
        mv => mv.cell().or(last),
    });
    let record = (settings.move_numbers && !is_demo).then(|| game.record());
    let offer = game.swap_on_offer().filter(|_| session.awaits_person());
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position,
        last: last.filter(|&cell| !is_demo && position.stone_at(cell).is_some()),
        numbers: record.map(|record| record.move_numbers(record.end())),
        invites: session.awaits_person().then_some(position.to_move()),
        pending: session.pending.and_then(Move::cell),
        figures: coach::figures_in_play(&coach, session, settings.overlays),
        browses: false,
        swap: offer.zip(position.swappable_stone(position.to_move())),
        chain: position.winning_chain().unwrap_or_default(),
        orientation: if is_demo { Some(DIAMOND) } else { settings.orientation },
        coordinates: !is_demo,
    });
}

pub(super) fn explain_refusals(
    mut happened: MessageReader<Happened>,
    mut shakes: MessageWriter<Shake>,
    mut notices: ResMut<Notices>,
) {
    for event in happened.read() {
        let Happened::Refused(mv, cause) = *event else { continue };
        shakes.write_batch(mv.cell().map(Shake));
        notices.remark(match cause {
            Some(MoveError::OffBoard(cell, _)) => tr!("refused.off-board", cell = cell),
            Some(MoveError::NoSwap) => tr!("refused.swap"),
            Some(MoveError::NoPass) => tr!("refused.pass"),
            Some(MoveError::ThirdPass) => tr!("refused.third-pass"),
            // The shake says the rest.
            _ => continue,
        });
    }
}

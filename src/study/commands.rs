//! What a study's controls do: move about in the record, edit it, and ask the engine.

use std::cmp::Ordering;

use bevy::prelude::*;
use hex_core::{Cell, Color, Move, MoveError, NodeId};
use hex_library::{CommandError, Edit, GameId};
use hex_table::{Refusal, Seat};
use hex_tactics::End;

use super::ask::Ask;
use super::state::{Mode, ShownLine, Study};
use super::tool::Tool;
use crate::base::notices::Notices;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::board::{BoardInput, BrowseStep};
use crate::kit::shell::Effect;
use crate::library::{Library, ShownGame};
use crate::session::{Happened, Intent, IntentEvent};

/// For the study on show.
#[derive(Event, Clone)]
pub enum StudyCommand {
    Go(BrowseStep),
    GoTo(NodeId),
    /// At the cursor.
    Edit(Edit),
    UndoEdit,
    RedoEdit,
    NextMistake,
    Switch(Mode),
    Show(ShownLine),
    Deepen,
    /// Says which seat is the player's.
    Claim(Option<Seat>),
    Use(Tool),
    ShowBestMoves(bool),
    ShowFirstSight(bool),
    Solve(bool),
    /// Gives the question to the board its target.
    AskAbout(End),
    /// Begins a trial of the question in that colour, or ends it.
    Try(Option<Color>),
    EndQuestion,
    ShowLadder(Option<usize>),
}

impl From<StudyCommand> for Effect {
    fn from(step: StudyCommand) -> Self {
        Self::new(|world| world.trigger(step))
    }
}

pub(super) fn browse(mut commands: Commands, mut inputs: MessageReader<BoardInput>) {
    for input in inputs.read() {
        if let BoardInput::Browse(direction) = *input {
            commands.trigger(StudyCommand::Go(direction));
        }
    }
}

/// Edits the record at the cursor, and goes where that leads.
fn edit(study: &mut Study, library: &mut Library, id: &GameId, edit: Edit) -> Result<(), CommandError> {
    let reached = library.edit(id, study.cursor(), edit)?;
    if reached != study.cursor()
        && let Some(game) = library.stored_game(id)
    {
        study.go_to(game, reached);
    }
    Ok(())
}

pub(super) fn run_command(
    step: On<StudyCommand>,
    active: Single<(&mut Study, &ShownGame), With<Active>>,
    mut library: ResMut<Library>,
    mut happened: MessageWriter<Happened>,
) {
    let (mut study, shown) = active.into_inner();
    let Some((id, game)) = shown.stored_id().zip(library.game(shown)) else { return };
    let depth_before = study.depth(game);
    let own = game.info.own_seat(library.progress());
    let mut target = None;
    match step.clone() {
        StudyCommand::Go(direction) => target = study.target(game, direction),
        StudyCommand::GoTo(node) => target = Some(node),
        StudyCommand::Edit(change) => {
            edit(&mut study, &mut library, id, change).ok();
        }
        StudyCommand::UndoEdit => target = library.undo_edit(id),
        StudyCommand::RedoEdit => target = library.redo_edit(id),
        StudyCommand::NextMistake => target = study.next_mistake(own),
        StudyCommand::Switch(mode) => study.switch_to(game, mode),
        StudyCommand::Show(shown_line) => study.shown_line = shown_line,
        StudyCommand::Deepen => study.review.deepen(),
        StudyCommand::Claim(seat) => {
            library.claim_seat(id, seat).ok();
            // A short review has opened before the player says who they are.
            if study.mode == Mode::Review && study.review.opening_move(None) == Some(study.cursor()) {
                target = study.review.opening_move(seat);
            }
        }
        StudyCommand::Use(tool) => {
            study.tool = tool;
            try_as(&mut study, None);
        }
        StudyCommand::ShowBestMoves(is_on) => study.shows_best_moves = is_on,
        StudyCommand::ShowFirstSight(is_on) => study.shows_first_sight = is_on,
        StudyCommand::Solve(is_on) => study.is_solving = is_on,
        StudyCommand::AskAbout(to) => {
            if let Some(ask) = &mut study.ask {
                ask.to = Some(to);
            }
        }
        StudyCommand::Try(player) => try_as(&mut study, player),
        StudyCommand::EndQuestion => study.ask = None,
        StudyCommand::ShowLadder(place) => {
            study.ladder_place = place;
            try_as(&mut study, None);
        }
    }
    let Some(game) = library.stored_game(id) else { return };
    if let Some(node) = target {
        study.go_to(game, node);
    }
    match study.depth(game).cmp(&depth_before) {
        Ordering::Less => {
            happened.write(Happened::WentBack);
        }
        Ordering::Greater => {
            happened.write(Happened::WentForward);
        }
        Ordering::Equal => {}
    }
}

fn try_as(study: &mut Study, player: Option<Color>) {
    match (&mut study.ask, player) {
        (Some(ask), Some(player)) => ask.begin_trial(player),
        (Some(ask), None) => ask.trial = None,
        (None, _) => {}
    }
}

/// Chooses an end of the question to the board.
fn ask_about(study: &mut Study, cell: Cell) {
    study.ladder_place = None;
    study.ask = match study.ask.take() {
        Some(ask) => ask.clicked(cell),
        None => Ask::new(study.moment().position(), cell),
    };
}

pub(super) fn take_intent(
    event: On<IntentEvent>,
    mut commands: Commands,
    mut studies: Query<(&mut Study, &ShownGame)>,
    mut library: ResMut<Library>,
    mut happened: MessageWriter<Happened>,
    mut notices: ResMut<Notices>,
) {
    let Ok((mut study, shown)) = studies.get_mut(event.entity) else { return };
    let Some(id) = shown.stored_id() else { return };
    let is_analysis = study.mode == Mode::Analysis;
    if let Some(trial) = study.ask.as_mut().and_then(|ask| ask.trial.as_mut()) {
        match event.intent {
            Intent::Pick { mv, .. } | Intent::Play(mv) => {
                happened.write(match mv.cell().map(|cell| trial.play(cell)) {
                    Some(Ok(())) => Happened::Played(mv),
                    refusal => Happened::Refused(mv, refusal.and_then(Result::err)),
                });
            }
            Intent::Undo if !trial.undo() => commands.trigger(StudyCommand::Try(None)),
            _ => {}
        }
        return;
    }
    match event.intent {
        Intent::Pick { by_touch: true, .. } if !is_analysis => notices.remark(tr!("notice-review-tap")),
        Intent::Pick { mv, .. } | Intent::Play(mv) => match use_tool(&mut study, &mut library, id, mv) {
            Ok(()) if study.tool == Tool::Play || mv.cell().is_none() => {
                happened.write(Happened::Played(mv));
            }
            Err(CommandError::Refused(Refusal::Illegal(cause))) => {
                happened.write(Happened::Refused(mv, Some(cause)));
            }
            _ => {}
        },
        Intent::Undo if is_analysis && library.may_undo_edit(id) => commands.trigger(StudyCommand::UndoEdit),
        Intent::Redo if is_analysis && library.may_redo_edit(id) => commands.trigger(StudyCommand::RedoEdit),
        Intent::Undo => commands.trigger(StudyCommand::Go(BrowseStep::Back)),
        Intent::Redo => commands.trigger(StudyCommand::Go(BrowseStep::Forward)),
        _ => {}
    }
}

fn use_tool(study: &mut Study, library: &mut Library, id: &GameId, mv: Move) -> Result<(), CommandError> {
    let position = *study.moment().position();
    let node = &library.stored_game(id).ok_or(CommandError::NotOpen)?.record()[study.cursor()];
    let change = match mv {
        Move::Place(cell) if !position.size().contains(cell) => {
            return Err(MoveError::OffBoard(cell, position.size()).into());
        }
        Move::Place(cell) if study.tool == Tool::Ask => {
            ask_about(study, cell);
            None
        }
        Move::Place(cell) => study.tool.click(cell, node, &position),
        Move::Swap(kind) => {
            let on_offer = study.moment().question.swap_on_offer();
            Some(Edit::Play(vec![Move::Swap(on_offer.unwrap_or(kind))]))
        }
        _ => Some(Edit::Play(vec![mv])),
    };
    change.map_or(Ok(()), |change| edit(study, library, id, change))
}

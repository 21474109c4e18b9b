//! Playing a challenge: the player's moves and hints, and the rival's replies.

use bevy::prelude::*;
use hex_coach::Finding;
use hex_core::{Cell, Color, Move, MoveError};
use hex_progress::{ChallengeEnd, ChallengeGame, ProfileChange};
use rand::RngExt;

use super::ChallengeScreen;
use crate::base::GameRng;
use crate::base::navigation::{Bookmark, Go};
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::screens::{Active, Screen, Screens};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::board::{BoardView, Figure, Ink};
use crate::engine::Engine;
use crate::learn::play::SHORTEST_REPLY;
use crate::library::Library;
use crate::session::{
    Confirmation, Happened, Hint, Intent, IntentEvent, MoveChosen, MoveConfirmed, PendingMove,
    PositionChanged,
};

pub(super) fn open(mut requests: MessageReader<Go>, mut screens: Screens, mut rng: ResMut<GameRng>) {
    for request in requests.read() {
        if let Go::Challenge(state) = request
            && let Some(game) = ChallengeGame::resume(state)
        {
            let screen =
                ChallengeScreen { game, seed: rng.0.random(), moved_at: default(), query: default() };
            screens.open(Screen::Exercise, screen);
        }
    }
}

pub(super) fn choose_move(
    event: On<IntentEvent>,
    mut commands: Commands,
    screens: Query<&ChallengeScreen>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut happened: MessageWriter<Happened>,
) {
    let IntentEvent { entity, intent } = *event;
    let Ok(ChallengeScreen { game, .. }) = screens.get(entity) else { return };
    let confirms_picks = |by_touch| settings.confirm_moves.unwrap_or(by_touch);
    let Some((mv, confirmation)) = Confirmation::of(intent, confirms_picks) else { return };
    let fault = match mv {
        _ if game.to_move() != Some(Color::Black) => return,
        Move::Place(_) => game.engine_position().play(Color::Black, mv).err(),
        Move::Swap(_) => Some(MoveError::NoSwap),
        _ => Some(MoveError::NoPass),
    };
    if fault.is_none() {
        commands.trigger(MoveChosen { entity, mv, confirmation });
    } else if confirmation != Confirmation::Later {
        if let Some(wall) = mv.cell().filter(|&cell| game.challenge.walls().contains(cell)) {
            notices.remark(tr!("challenges-refused", cell = wall));
        }
        happened.write(Happened::Refused(mv, fault));
    }
}

/// Puts down either side's stone, and tells of the end if that is one.
fn play(game: &mut ChallengeGame, cell: Cell, library: &mut Library, happened: &mut MessageWriter<Happened>) {
    if !game.play(cell) {
        return;
    }
    happened.write(Happened::Played(Move::Place(cell)));
    match game.end() {
        Some(ChallengeEnd::Won) => {
            library.record(ProfileChange::Finished(game.challenge.id.clone(), game.merit));
            happened.write(Happened::Solved);
        }
        Some(_) => {
            happened.write(Happened::Failed);
        }
        None => {}
    }
}

pub(super) fn play_move(
    confirmed: On<MoveConfirmed>,
    mut commands: Commands,
    mut screens: Query<&mut ChallengeScreen>,
    time: Res<Time<Real>>,
    mut library: ResMut<Library>,
    mut happened: MessageWriter<Happened>,
) {
    let MoveConfirmed { entity, mv } = *confirmed;
    if let (Ok(mut screen), Some(cell)) = (screens.get_mut(entity), mv.cell()) {
        screen.moved_at = time.elapsed();
        play(&mut screen.game, cell, &mut library, &mut happened);
        commands.trigger(PositionChanged { entity });
    }
}

pub(super) fn hint_or_undo(
    event: On<IntentEvent>,
    mut commands: Commands,
    mut screens: Query<&mut ChallengeScreen>,
    mut happened: MessageWriter<Happened>,
) {
    let IntentEvent { entity, intent } = *event;
    let Ok(mut screen) = screens.get_mut(entity) else { return };
    match intent {
        Intent::AskHint if screen.game.to_move() == Some(Color::Black) => {
            screen.game.merit.had_help = true;
            commands.entity(entity).insert(Hint(1));
        }
        Intent::Undo if screen.game.may_undo() => {
            screen.game.undo();
            commands.trigger(PositionChanged { entity });
            happened.write(Happened::WentBack);
        }
        _ => {}
    }
}

pub(super) fn consult_engine(
    active: Single<(&mut ChallengeScreen, Has<Hint>), With<Active>>,
    mut engine: ResMut<Engine>,
    time: Res<Time<Real>>,
    mut library: ResMut<Library>,
    mut happened: MessageWriter<Happened>,
    mut pace: ResMut<Pace>,
) {
    let (screen, has_hint) = active.into_inner();
    let ChallengeScreen { game, seed, moved_at, query } = screen.into_inner();
    if game.to_move() != Some(Color::White) {
        return query.follow(&mut engine, has_hint.then(|| game.proof_topic()));
    }
    query.follow(&mut engine, Some(game.reply_topic(*seed)));
    if query.is_working() || time.elapsed() < *moved_at + SHORTEST_REPLY {
        return pace.poll();
    }
    let reply = match query.findings().last() {
        Some(Finding::Move(decision)) => decision.mv.cell(),
        Some(Finding::Solve(solution)) => solution.cell,
        // The engine has given up, and has said so.
        _ => None,
    };
    if let Some(cell) = reply {
        play(game, cell, &mut library, &mut happened);
        pace.animate();
    }
}

pub(super) fn show_on_board(
    active: Single<(Entity, &ChallengeScreen, Option<&PendingMove>, Has<Hint>, &mut Bookmark), With<Active>>,
    settings: Res<Settings>,
    mut view: ResMut<BoardView>,
) {
    let (entity, screen, pending, has_hint, mut bookmark) = active.into_inner();
    let game = &screen.game;
    bookmark.set_if_neq(Bookmark(Some(Go::Challenge(game.state()))));
    let mut figures = vec![Figure::Walls(game.challenge.walls())];
    if let Some(cell) = screen.hint().filter(|_| has_hint).and_then(|solution| solution.cell) {
        figures
            .extend([Figure::SuggestedStone(cell, Color::Black), Figure::Outline(cell.into(), Ink::Accent)]);
    }
    view.set_if_neq(BoardView {
        subject: Some(entity),
        position: game.position(),
        last: game.last(),
        playable_color: game.to_move().filter(|&color| color == Color::Black),
        pending: pending.and_then(|pending| pending.0.cell()),
        figures,
        orientation: settings.orientation,
        coordinates: true,
        ..default()
    });
}

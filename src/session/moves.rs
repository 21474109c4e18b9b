//! From a game's intents to the library's commands.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use hex_coach::Turn;
use hex_core::Move;
use hex_library::CommandError;
use hex_table::{Action, Seat};

use super::state::SessionParts;
use super::{
    Confirmation, FreshMove, Happened, Intent, IntentEvent, MoveChosen, MoveConfirmed, PendingMove, Replay,
    Session, Sessions, events,
};
use crate::base::causes::online_cause;
use crate::base::notices::Notices;
use crate::base::settings::Settings;
use crate::library::{Library, publish_events};

/// Reads a game's screen, and sends its game commands.
#[derive(SystemParam)]
pub struct SessionCommands<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub library: ResMut<'w, Library>,
    screens: Query<'w, 's, SessionParts>,
    time: Res<'w, Time<Real>>,
}

impl SessionCommands<'_, '_> {
    pub fn session(&self, screen: Entity) -> Option<Session<'_>> {
        Session::new(self.screens.get(screen).ok()?, &self.library)
    }

    /// Acts for a seat. Observers get the resulting events before any later command runs.
    pub fn act(&mut self, screen: Entity, seat: Seat, action: Action) -> Result<(), CommandError> {
        let game = self.screens.get(screen).map_err(|_| CommandError::NotOpen)?.game;
        self.library.play(game, seat, action, self.time.elapsed())?;
        self.commands.run_system_cached(publish_events);
        Ok(())
    }

    /// Sends an action that belongs to no particular seat, such as a pause. A refusal is ignored.
    pub fn ask(&mut self, screen: Entity, action: Action) {
        let person = self.session(screen).and_then(|session| session.info.players.lone_person());
        self.act(screen, person.unwrap_or(Seat::One), action).ok();
    }
}

/// Lets a person's move through if it is legal, and it is their turn or they may premove. Picking a premove
/// again takes it away.
pub(super) fn choose_move(
    event: On<IntentEvent>,
    mut commands: Commands,
    sessions: Sessions,
    settings: Res<Settings>,
    mut happened: MessageWriter<Happened>,
) {
    let IntentEvent { entity, intent } = *event;
    let Some(session) = sessions.get(entity).filter(|session| session.on_turn().is_some()) else { return };
    let confirms_picks =
        |by_touch| settings.confirm_moves.unwrap_or(by_touch || session.info.preset.confirms_moves());
    let Some((mv, confirmation)) = Confirmation::of(intent, confirms_picks) else { return };
    if matches!(intent, Intent::Pick { .. }) && session.premove().map(Move::Place) == Some(mv) {
        return commands.trigger(IntentEvent { entity, intent: Intent::CancelPremove });
    }
    match session.check_choice(mv) {
        Ok(()) => commands.trigger(MoveChosen { entity, mv, confirmation }),
        Err(_) if confirmation == Confirmation::Later => {}
        Err(cause) => {
            happened.write(Happened::Refused(mv, cause));
        }
    }
}

pub(super) fn play_move(
    confirmed: On<MoveConfirmed>,
    mut sessions: SessionCommands,
    mut notices: ResMut<Notices>,
) {
    let MoveConfirmed { entity, mv } = *confirmed;
    let Some(session) = sessions.session(entity) else { return };
    let Some(mover) = session.on_turn() else { return };
    let is_premove = session.premove_color().is_some();
    let turn = session.helps_the_mover().then(|| Turn { moment: session.moment(), mv });
    // Neither a premove nor a move that waits for the server changes the position, which would clear it.
    sessions.commands.entity(entity).remove::<PendingMove>();
    if is_premove {
        return sessions.set_premove(entity, mv.cell());
    }
    if let Err(CommandError::Online(error)) = sessions.act(entity, mover, Action::Play(mv)) {
        return notices.remark(online_cause(&error));
    }
    let goes_on = sessions.session(entity).is_some_and(|session| session.on_turn().is_some());
    if goes_on && let Some(turn) = turn {
        sessions.commands.entity(entity).insert(FreshMove { turn, shows_line: false });
    }
}

/// What is asked of the table, and is no move on the board.
pub(super) fn command_table(event: On<IntentEvent>, mut sessions: SessionCommands) {
    let IntentEvent { entity, intent } = *event;
    let Some(session) = sessions.session(entity) else { return };
    let action = match intent {
        Intent::Resign(seat) => {
            // A resignation that is refused has come after the game's end.
            sessions.act(entity, seat, Action::Play(Move::Resign)).ok();
            return;
        }
        Intent::Undo => session.undo_target().map(Action::Seek),
        Intent::Redo => session.redo_target().map(Action::Seek),
        Intent::JumpTo(moves) => session.stop_from(moves).map(Action::Seek),
        Intent::PlayItOut => Some(Action::PlayItOut),
        Intent::EndPractice => Some(Action::EndPractice),
        Intent::Pause(is_paused) => Some(Action::Pause(is_paused)),
        Intent::Abandon => Some(Action::Abandon),
        _ => None,
    };
    match action {
        Some(Action::Seek(moves)) if session.is_replay() => {
            sessions.commands.run_system_cached_with(step_through_replay, (entity, moves));
        }
        Some(action) if !session.is_replay() => sessions.ask(entity, action),
        _ => {}
    }
}

/// A replay has a table of its own, so stepping through it leaves the stored game unchanged.
fn step_through_replay(
    In((screen, moves)): In<(Entity, usize)>,
    mut replays: Query<&mut Replay>,
    mut happened: MessageWriter<Happened>,
) {
    if let Ok(mut replay) = replays.get_mut(screen)
        && let Ok(event) = replay.0.apply(Seat::One, Action::Seek(moves), default())
    {
        happened.write_batch(events::happening(&event));
    }
}

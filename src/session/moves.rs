//! The systems that change the active game, in the order in which they run.

use bevy::prelude::*;
use hex_coach::Turn;
use hex_core::Move;

use super::intent::Current;
use super::{Active, Happened, Intent, Purpose, Session, Stamp};
use crate::coach::HINT_STEPS;
use crate::settings::Settings;

type ActiveSession<'w, 's> = Single<'w, 's, &'static mut Session, With<Active>>;

/// Every move passes here, whoever asks for it.
pub(super) fn confirm_move(
    mut current: ResMut<Current>,
    mut session: ActiveSession,
    settings: Res<Settings>,
    mut happened: MessageWriter<Happened>,
) {
    let (mv, its_turn, must_confirm) = match *current {
        Current::Asked(Intent::Pick { mv, by_touch }) => {
            let usual = by_touch || session.table.preset.confirms_moves();
            (mv, session.awaits_person(), settings.confirm_moves.unwrap_or(usual))
        }
        Current::Asked(Intent::Play(mv)) => (mv, session.awaits_person(), false),
        Current::Asked(Intent::Answer(stamp, mv)) if stamp == session.stamp() => (mv, true, false),
        Current::Asked(Intent::Aim(mv)) if session.awaits_person() && session.game().check(mv).is_ok() => {
            session.pending = Some(mv);
            return;
        }
        Current::Asked(Intent::Cancel) => {
            session.pending = None;
            return;
        }
        _ => return,
    };
    if session.on_turn().is_none() {
        return;
    }
    let cause = session.game().check(mv).err();
    if !its_turn || cause.is_some() {
        happened.write(Happened::Refused(mv, cause.filter(|_| its_turn)));
    } else if must_confirm && session.pending != Some(mv) {
        session.pending = Some(mv);
    } else {
        *current = Current::Approved(mv);
    }
}

fn play(session: &mut Session, mv: Move, happened: &mut MessageWriter<Happened>) {
    let turn = session.awaits_person().then(|| Turn { moment: session.moment(), mv });
    session.press_clock(session.on_turn());
    session.change().play(mv).expect("an approved move is legal");
    session.fresh_turn = turn;
    happened.write(Happened::Played(mv));
}

pub(super) fn place_stone(
    current: Res<Current>,
    mut session: ActiveSession,
    mut happened: MessageWriter<Happened>,
) {
    if let Current::Approved(mv @ Move::Place(_)) = *current {
        play(&mut session, mv, &mut happened);
    }
}

/// The seats' colours follow from the moves, so a swap of sides needs no more than this.
pub(super) fn swap(current: Res<Current>, mut session: ActiveSession, mut happened: MessageWriter<Happened>) {
    if let Current::Approved(mv @ Move::Swap(_)) = *current {
        play(&mut session, mv, &mut happened);
    }
}

pub(super) fn pass_or_resign(
    current: Res<Current>,
    mut session: ActiveSession,
    mut happened: MessageWriter<Happened>,
) {
    match *current {
        Current::Approved(mv @ (Move::Pass | Move::Resign)) => play(&mut session, mv, &mut happened),
        Current::Asked(Intent::Resign(seat)) if session.on_turn().is_some() => {
            let color = session.color_of(seat);
            session.press_clock(Some(seat));
            session.change().resign(color).expect("the game is not over");
            happened.write(Happened::Played(Move::Resign));
        }
        _ => {}
    }
}

pub(super) fn navigate(
    current: Res<Current>,
    mut session: ActiveSession,
    mut happened: MessageWriter<Happened>,
) {
    let now = session.game().moves().len();
    let target = match *current {
        Current::Asked(Intent::Undo) => session.undo_target(),
        Current::Asked(Intent::Redo) => session.redo_target(),
        Current::Asked(Intent::JumpTo(moves)) => session.jump_target(moves),
        Current::Asked(Intent::ReplayTo(moves)) if session.purpose == Purpose::Demo => Some(moves),
        Current::Asked(Intent::PlayItOut) if session.computer_resigned() => {
            session.table.played_out = true;
            Some(now - 1)
        }
        _ => None,
    };
    let Some(target) = target.filter(|&target| target != now) else { return };
    session.change().seek(target);
    happened.write(if target < now { Happened::WentBack } else { Happened::WentForward });
}

pub(super) fn ask_coach(
    current: Res<Current>,
    mut session: ActiveSession,
    mut settings: ResMut<Settings>,
    mut happened: MessageWriter<Happened>,
) {
    match *current {
        Current::Asked(Intent::AskHint) if session.may_hint() => {
            (session.hint_steps, session.fresh_turn) = (HINT_STEPS.min(session.hint_steps + 1), None);
        }
        Current::Asked(Intent::KeepMove) => session.fresh_turn = None,
        Current::Asked(Intent::Coach(is_on)) if session.purpose == Purpose::Play => {
            (session.table.coach, session.fresh_turn, settings.new_game.coach) = (is_on, None, is_on);
            happened.write(Happened::Adjusted);
        }
        _ => {}
    }
}

/// Announces a result that a change has just brought about, and not one that a game came with.
pub(super) fn check_win(
    active: Single<(Entity, &Session), With<Active>>,
    mut last_seen: Local<Option<(Entity, Stamp)>>,
    mut happened: MessageWriter<Happened>,
) {
    let (entity, session) = *active;
    let before = last_seen.replace((entity, session.stamp()));
    let changed = before.is_some_and(|(same, stamp)| same == entity && stamp != session.stamp());
    if let Some(winner) = session.winner().filter(|_| changed) {
        happened.write(Happened::Won(winner));
    }
}

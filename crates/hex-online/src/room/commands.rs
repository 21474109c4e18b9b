//! What a player asks for. A command names the position that it was meant for, so one that comes late
//! or twice does no harm.

use hex_core::Move;
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use super::{LogEntry, Offer, Room, RoomAction};
use crate::OnlineError;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomCommand {
    #[serde(rename = "deed")]
    pub action: RoomAction,
    /// The number of moves so far.
    pub ply: usize,
    /// The number of take-backs and new games so far. None stands for the present one.
    pub round: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CommandStatus {
    New,
    /// It has been carried out before.
    Done,
}

impl Room {
    /// A command for the position as it is.
    pub fn command(&self, action: RoomAction) -> RoomCommand {
        RoomCommand { action, ply: self.table.game().moves().len(), round: Some(self.round) }
    }

    pub(crate) fn check_command(
        &self,
        seat: Seat,
        RoomCommand { action, ply, round }: &RoomCommand,
    ) -> Result<CommandStatus, OnlineError> {
        let moves = self.table.game().moves().len();
        if round.is_some_and(|round| round != self.round) || *ply > moves {
            return Err(OnlineError::Stale(moves));
        }
        // These stand, though the other player has just moved.
        let ends = matches!(action, RoomAction::Play(Move::Resign) | RoomAction::Cancel);
        let mut since = self.table.history().take(moves).skip(*ply).take(if ends { moves } else { 1 });
        let is_done = match action {
            RoomAction::Join(_) | RoomAction::CallTime | RoomAction::CallOff => {
                return Err(OnlineError::NotNow);
            }
            RoomAction::Play(mv) => since.any(|(mover, _, played)| (mover, played) == (seat, *mv)),
            RoomAction::AskTakeBack => self.offer == Some(Offer::TakeBack(seat)),
            RoomAction::Again => self.offer == Some(Offer::Again(seat)),
            RoomAction::AskCancel => self.offer == Some(Offer::Cancel(seat)),
            RoomAction::Cancel | RoomAction::GrantCancel => self.is_cancelled(),
            RoomAction::GrantTakeBack | RoomAction::DenyTakeBack | RoomAction::DenyCancel => false,
        };
        if is_done {
            Ok(CommandStatus::Done)
        } else if *ply < moves && !ends {
            Err(OnlineError::Stale(moves))
        } else {
            self.check(seat, action).map(|()| CommandStatus::New)
        }
    }

    pub fn execute(&mut self, seat: Seat, command: &RoomCommand, at: u64) -> Result<(), OnlineError> {
        match self.check_command(seat, command)? {
            CommandStatus::New => self.apply(LogEntry { at, seat, action: command.action.clone() }),
            CommandStatus::Done => Ok(()),
        }
    }
}

//! The games of ordinary players.

use std::time::Duration;

use hex_core::{Cell, Move};
use hex_online::{ClientMessage, GameTerms, RoomAction, RoomCommand, SeatClaim};
use tokio::time::{Instant, sleep_until};

use crate::client::{Client, Result, Socket, tokens};
use crate::stored::{SLOW, SLOW_MOVES};

pub const PAUSE: Duration = Duration::from_secs(5);
const LIVE: u8 = 0;

/// Fills a board of 19 × 19 row by row, which joins nothing before the last row.
pub fn stone(ply: usize) -> Move {
    Move::Place(Cell::new(ply % 19, ply / 19).expect("the board has room"))
}

fn play(ply: usize, mv: Move) -> ClientMessage {
    ClientMessage::Command(RoomCommand { action: RoomAction::Play(mv), ply, round: Some(0) })
}

/// Answers each update as the game does, until the log has this many entries.
async fn attend(socket: &mut Socket, entries: usize) -> Result {
    loop {
        let update = socket.update().await?;
        socket.send(&ClientMessage::Here).await?;
        if update.after + update.entries.len() >= entries {
            return Ok(());
        }
    }
}

pub async fn play_live(client: Client, number: u32, first: Instant, moves: u32) -> Result<Vec<Duration>> {
    let [maker, guest] = tokens(LIVE, number);
    let id = maker.room();
    let terms = GameTerms { clock: "30+5".parse().ok(), ..GameTerms::plain(19) };
    let mut mover = client.follow(&id, Some(&maker), Some(SeatClaim::Create(terms))).await?;
    attend(&mut mover, 0).await?;
    let other = client.follow(&id, Some(&guest), Some(SeatClaim::Join("Guest".into()))).await?;
    exchange_moves([mover, other], first, (0..moves as usize).map(stone)).await
}

/// Each move's delay, from when it was due, so that a stall cannot hide the moves that it held up.
pub async fn exchange_moves(
    [mut mover, mut other]: [Socket; 2],
    first: Instant,
    moves: impl Iterator<Item = Move>,
) -> Result<Vec<Duration>> {
    let mut delays = vec![];
    // After its last move it only stays, since the other games are still being measured.
    for (ply, mv) in moves.map(Some).chain([None]).enumerate() {
        let due = first + PAUSE * ply as u32;
        tokio::select! {
            () = sleep_until(due) => {}
            Err(error) = attend(&mut mover, usize::MAX) => return Err(error),
            Err(error) = attend(&mut other, usize::MAX) => return Err(error),
        }
        if let Some(mv) = mv {
            mover.send(&play(ply, mv)).await?;
            attend(&mut other, ply + 2).await?;
            delays.push(due.elapsed());
            std::mem::swap(&mut mover, &mut other);
        }
    }
    Ok(delays)
}

/// Opens a slow game and moves. The delay runs from then until the opponent's conditional move has come back.
pub async fn visit_slow(client: Client, number: u32, due: Instant) -> Result<Vec<Duration>> {
    let [maker, _] = tokens(SLOW, number);
    let mut socket = client.follow(&maker.room(), Some(&maker), None).await?;
    attend(&mut socket, 0).await?;
    socket.send(&play(SLOW_MOVES, stone(SLOW_MOVES))).await?;
    attend(&mut socket, SLOW_MOVES + 3).await?;
    Ok(vec![due.elapsed()])
}

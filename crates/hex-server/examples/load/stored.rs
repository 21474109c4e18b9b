//! The games that are in the database from the start. Playing them through the server would take too long.

use std::path::Path;

use hex_core::Move;
use hex_online::{ConditionalMoves, GameTerms, LogEntry, Room, RoomAction};
use hex_table::Seat;
use rusqlite::{Connection, params};
use serde_json::to_string;

use crate::client::{Result, tokens};
use crate::games::stone;

pub const SLOW: u8 = 1;
pub const SLOW_MOVES: usize = 30;
pub const LONG: u8 = 2;
/// More than the server keeps in memory.
pub const LONG_GAMES: u32 = 100;
/// The server's clock at the start, which is also a slow game's time for a move.
const NOW: u64 = 3 * 24 * 60 * 60 * 1_000;

fn apply(room: &mut Room, at: u64, seat: Seat, action: RoomAction) -> Result {
    Ok(room.apply(LogEntry { at, seat, action })?)
}

/// The maker is to move, if the number of moves is even.
fn slow_room(at: u64, moves: usize) -> Result<Room> {
    let mut room = Room::new(GameTerms { clock: Some("3d".parse()?), ..GameTerms::plain(19) })?;
    apply(&mut room, at, Seat::Two, RoomAction::Join("Guest".into()))?;
    for ply in 0..moves {
        apply(&mut room, at, Seat::BOTH[ply % 2], RoomAction::Play(stone(ply)))?;
    }
    Ok(room)
}

/// The slowest log to replay: take-backs on a board that is nearly full, each of another move.
pub fn room_of_take_backs() -> Result<Room> {
    let mut room = slow_room(NOW, 320)?;
    for cell in (320..361).cycle() {
        if room.log().len() > 3_996 {
            break;
        }
        apply(&mut room, NOW, Seat::One, RoomAction::Play(stone(cell)))?;
        apply(&mut room, NOW, Seat::One, RoomAction::AskTakeBack)?;
        apply(&mut room, NOW, Seat::Two, RoomAction::GrantTakeBack)?;
    }
    Ok(room)
}

/// The largest room to hold and to copy: over a thousand games.
fn room_of_rematches() -> Result<Room> {
    let mut room = slow_room(NOW, 0)?;
    while room.log().len() <= 3_996 {
        apply(&mut room, NOW, Seat::One, RoomAction::Play(Move::Resign))?;
        apply(&mut room, NOW, Seat::One, RoomAction::Again)?;
        apply(&mut room, NOW, Seat::Two, RoomAction::Again)?;
    }
    Ok(room)
}

fn insert(database: &Connection, kind: u8, number: u32, room: &Room) -> Result<i64> {
    let [maker, guest] = tokens(kind, number);
    let row =
        "INSERT INTO rooms (id, charter, maker, guest, made, changed, deadline) VALUES (?, ?, ?, ?, 0, 0, ?)";
    let deadline = room.deadline().map(u64::cast_signed);
    let id = maker.room();
    let values = params![id.as_str(), to_string(room.terms())?, maker.hash(), guest.hash(), deadline];
    let key = database.prepare_cached(row)?.insert(values)?;
    let mut add_entry = database.prepare_cached("INSERT INTO entries VALUES (?, ?, ?)")?;
    for (number, entry) in (1..).zip(room.log()) {
        add_entry.execute(params![key, number, to_string(entry)?])?;
    }
    Ok(key)
}

/// The slow games' deadlines are spread evenly over the next three days, in the order of their numbers. Of the
/// long games, those with even numbers have the take-backs.
pub fn fill(folder: &Path, slow_games: u32, has_long_games: bool) -> Result {
    let mut database = Connection::open(folder.join("hex.sqlite"))?;
    let transaction = database.transaction()?;
    transaction.execute("UPDATE clock SET now = ?", [NOW.cast_signed()])?;
    for number in 0..slow_games {
        let room = slow_room(NOW * u64::from(number) / u64::from(slow_games), SLOW_MOVES)?;
        let key = insert(&transaction, SLOW, number, &room)?;
        let mut lines = ConditionalMoves::default();
        lines.add_line(&room, Seat::Two, (SLOW_MOVES..SLOW_MOVES + 4).map(stone).collect())?;
        let statement = "INSERT INTO conditional_moves VALUES (?, 1, ?)";
        transaction.prepare_cached(statement)?.execute(params![key, to_string(&lines)?])?;
    }
    if has_long_games {
        let rooms = [room_of_take_backs()?, room_of_rematches()?];
        for (number, room) in (0..LONG_GAMES).zip(rooms.iter().cycle()) {
            insert(&transaction, LONG, number, room)?;
        }
    }
    Ok(transaction.commit()?)
}

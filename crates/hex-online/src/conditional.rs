//! Moves that a player leaves with the server: if the opponent plays this, answer that.

use hex_core::{Game, Move};
use hex_table::Seat;
use serde::{Deserialize, Serialize};

use crate::{OnlineError, Room};

/// One seat's lines, which only that seat is ever sent. Each line is a move of the opponent's, the answer to
/// it, and so on in pairs. No two lines answer the same position differently, so together they are a tree.
///
/// A device edits the copy that its last [`Update`](crate::Update) had, and sends the whole of it. Each
/// edit raises the revision, and the server takes only a higher one than it has, so a copy that comes late or
/// twice does no harm. An update with that revision or a higher one is the acknowledgement.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConditionalMoves {
    revision: u32,
    /// With `ply`, the position where the lines begin, as in a [`RoomCommand`](crate::RoomCommand).
    round: u32,
    ply: usize,
    #[serde(with = "as_text")]
    lines: Vec<Vec<Move>>,
}

impl ConditionalMoves {
    pub const MOST_LINES: usize = 30;
    /// In all the lines together.
    pub const MOST_MOVES: usize = 300;

    /// Zero until the first edit.
    pub const fn revision(&self) -> u32 {
        self.revision
    }

    /// They begin at the position that was last followed or edited.
    pub fn lines(&self) -> &[Vec<Move>] {
        &self.lines
    }

    /// Adds a line from the room's position, where the opponent is to move. It replaces the lines that it
    /// extends, and those that answer one of its positions differently.
    pub fn add_line(&mut self, room: &Room, seat: Seat, line: Vec<Move>) -> Result<(), OnlineError> {
        if !room.allows_conditional_moves(seat) {
            return Err(OnlineError::NotNow);
        }
        check_line(room.table().game(), &line)?;
        let mut edited = self.clone();
        edited.follow(room);
        if !edited.lines.iter().any(|old| old.starts_with(&line)) {
            edited.lines.retain(|old| !line.starts_with(old) && !contradict(old, &line));
            edited.lines.push(line);
        }
        edited.check_size()?;
        *self = Self { revision: self.revision.saturating_add(1), ..edited };
        Ok(())
    }

    pub fn remove_line(&mut self, line: &[Move]) {
        self.lines.retain(|old| old != line);
        self.revision = self.revision.saturating_add(1);
    }

    /// Keeps what is left of the lines that the game has followed. A take-back or the game's end leaves none.
    pub fn follow(&mut self, room: &Room) {
        let moves = room.table().game().moves();
        let goes_on = self.round == room.round() && room.table().on_turn().is_some();
        match moves.get(self.ply..).filter(|_| goes_on) {
            Some(played) => {
                let played: Vec<_> = played.iter().map(|&(_, mv)| mv).collect();
                let rests = self.lines.iter().filter_map(|line| line.strip_prefix(&played[..]));
                self.lines = rests.filter(|rest| !rest.is_empty()).map(Vec::from).collect();
            }
            None => self.lines.clear(),
        }
        self.round = room.round();
        self.ply = moves.len();
    }

    /// The answer that is due, once the opponent's move has been followed.
    pub fn answer(&self) -> Option<Move> {
        self.lines.iter().find(|line| line.len() % 2 == 1).map(|line| line[0])
    }

    /// Takes the lines that a seat has sent, unless they are old. The game may have gone on meanwhile.
    pub fn replace(&mut self, room: &Room, seat: Seat, mut sent: Self) -> Result<(), OnlineError> {
        if sent.revision <= self.revision {
            return Ok(());
        }
        sent.check_size()?;
        if sent.round == room.round() && !sent.lines.is_empty() {
            sent.check_lines(room, seat)?;
        }
        sent.follow(room);
        *self = sent;
        Ok(())
    }

    fn check_size(&self) -> Result<(), OnlineError> {
        let moves: usize = self.lines.iter().map(Vec::len).sum();
        if self.lines.len() > Self::MOST_LINES || moves > Self::MOST_MOVES {
            return Err(OnlineError::TooManyLines);
        }
        Ok(())
    }

    fn check_lines(&self, room: &Room, seat: Seat) -> Result<(), OnlineError> {
        let table = room.table();
        let played = table.game().moves().len();
        if self.ply > played {
            return Err(OnlineError::Stale(played));
        }
        let mut start = table.game().clone();
        start.seek(self.ply);
        let mover = table.seating().seat_with(start.position().to_move(), start.sides_swapped());
        if room.terms().is_live() || mover == seat {
            return Err(OnlineError::NotNow);
        }
        for (index, line) in self.lines.iter().enumerate() {
            check_line(&start, line)?;
            if self.lines[..index].iter().any(|earlier| contradict(earlier, line)) {
                return Err(OnlineError::malformed("two lines answer the same position differently"));
            }
        }
        Ok(())
    }
}

/// Whether two lines part at one of the player's own moves.
fn contradict(one: &[Move], other: &[Move]) -> bool {
    one.iter().zip(other).position(|(one, other)| one != other).is_some_and(|place| place % 2 == 1)
}

fn check_line(start: &Game, line: &[Move]) -> Result<(), OnlineError> {
    if line.is_empty() || line.len() % 2 == 1 {
        return Err(OnlineError::malformed("a line has an answer to each move of the opponent's"));
    }
    let mut game = start.clone();
    for &mv in line {
        if matches!(mv, Move::Resign | Move::Forfeit) {
            return Err(OnlineError::Illegal("nobody gives up in a line".into()));
        }
        game.play(mv).map_err(|error| OnlineError::Illegal(error.to_string()))?;
    }
    Ok(())
}

/// Moves are written as `"e5"`, so that the most lines fit in one message.
mod as_text {
    use hex_core::Move;
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(lines: &[Vec<Move>], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(lines.iter().map(|line| Vec::from_iter(line.iter().map(Move::to_string))))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Vec<Move>>, D::Error> {
        let read = |line: Vec<String>| line.iter().map(|mv| mv.parse().map_err(D::Error::custom)).collect();
        Vec::<Vec<String>>::deserialize(deserializer)?.into_iter().map(read).collect()
    }
}

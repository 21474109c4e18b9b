//! The end of a game that is decided: what the winner still needs, and the moves that finish it.

use hex_core::{Cell, CellSet, Color, Position};
use hex_tactics::{Connection, Connections, Routes, winning_cells};
use serde::{Deserialize, Serialize};

use crate::Moment;
use crate::idea::stones_needed;
use crate::moment::{with_stone, without_stone};

/// How the mover completes a connection that nothing can break.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// Both colours' stones in turn, up to the one that wins. The loser tries each gap.
    pub moves: Vec<Cell>,
    /// The fewest cells that would complete the chain, beginning with the answer to an intrusion.
    pub needed: CellSet,
    /// That answer, if the last stone calls for one.
    pub answer: Option<Cell>,
    /// Whether each gap was a choice of two cells before that stone, so that anyone can see it is over.
    pub is_plain: bool,
}

impl Finish {
    /// There is one if the mover is connected, or was before the last stone.
    pub fn of(moment: &Moment) -> Option<Self> {
        let position = moment.position();
        let winner = position.to_move();
        if moment.question.swap_pending() || position.winner().is_some() {
            return None;
        }
        let whole = |position: &Position| {
            let connection = connection_across(position, winner)?;
            Some((is_plain(position, winner, connection.carrier()), connection))
        };
        let (is_plain, answer, connection) = match whole(position) {
            Some((is_plain, connection)) => (is_plain, None, connection),
            None => {
                let last = moment.last()?;
                let (was_plain, connection) = whole(&without_stone(position, last))?;
                let (answer, rest) = connection.answer(last)?;
                (was_plain, Some(answer), rest)
            }
        };
        let answered = answer.map_or(*position, |cell| with_stone(position, winner, cell));
        let carrier = connection.carrier();
        Some(Self {
            needed: fewest_cells(&answered, winner, carrier) | answer.into_iter().collect(),
            answer,
            is_plain,
            moves: play_out(*position, connection, answer)?,
        })
    }
}

/// The search is spared while a colour has too few stones to reach across by bridges.
pub(crate) fn connection_across(position: &Position, color: Color) -> Option<Connection> {
    if stones_needed(position, color) > 2 * position.stones(color).len() + 1 {
        return None;
    }
    Connections::of(position, color).across()
}

pub(crate) fn is_plain(position: &Position, winner: Color, carrier: CellSet) -> bool {
    let outside = position.empty_cells() - carrier;
    let mut walls = hex_core::Setup::default();
    walls.stones[winner.opponent()] = outside;
    let mut walled = *position;
    walled.set_up(&walls).is_ok() && carrier.len() <= stones_needed(&walled, winner).saturating_mul(2)
}

/// The next cell of a shortest way across, from `liked` if that has one.
fn next_step(position: &Position, color: Color, liked: CellSet) -> Option<Cell> {
    Routes::of(position, color)?.cells.iter().min_by_key(|&cell| !liked.contains(cell))
}

/// The empty cells of one shortest way across, which keeps to `liked` where it can.
pub(crate) fn fewest_cells(position: &Position, color: Color, liked: CellSet) -> CellSet {
    let mut built = *position;
    while let Some(cell) = next_step(&built, color, liked) {
        built = with_stone(&built, color, cell);
    }
    built.occupied() - position.occupied()
}

/// A colour's shortest chain from edge to edge, with the empty cells that it still has to fill.
pub fn promised_chain(position: &Position, color: Color) -> Option<Vec<Cell>> {
    let gaps = fewest_cells(position, color, CellSet::EMPTY);
    let built = gaps.iter().fold(*position, |built, cell| with_stone(&built, color, cell));
    if built.winner() == Some(color) { built.winning_chain() } else { None }
}

fn play_out(
    mut position: Position,
    mut connection: Connection,
    mut answer: Option<Cell>,
) -> Option<Vec<Cell>> {
    let winner = position.to_move();
    let mut moves = vec![];
    while position.winner().is_none() {
        let mover = position.to_move();
        let step = next_step(&position, winner, connection.carrier());
        let cell = if mover == winner {
            // The answer may be a cell that the winner has filled already.
            let answer = answer.take().filter(|&cell| position.stone_at(cell).is_none());
            winning_cells(&position, winner).iter().next().or(answer).or(step)?
        } else {
            if let Some((reply, rest)) = connection.answer(step?) {
                answer = Some(reply);
                connection = rest;
            }
            step?
        };
        position = with_stone(&position, mover, cell);
        moves.push(cell);
    }
    (position.winner() == Some(winner)).then_some(moves)
}

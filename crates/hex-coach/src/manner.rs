//! How a rival behaves at the table: how it takes the game, how long it thinks, and what it does once it is lost.

use std::time::Duration;

use hex_core::{Cell, CellSet, Color, Move, Position};
use hex_engine::{Decision, Level, Verdict};
use hex_tactics::{Connections, Routes, winning_cells};

use crate::Moment;
use crate::finish::{connection_across, is_plain};
use crate::idea::stones_needed;
use crate::moment::with_stone;

/// From this level up a rival resigns a game that is plainly lost. The others fight to the last stone.
const RESIGNS_FROM: u8 = 5;
/// A lost rival compares at most this many tries.
const MOST_TRIES: usize = 6;

/// A quicker reply would be hard to follow.
pub const SHORTEST_REPLY: Duration = Duration::from_millis(350);
/// What a rival of even temper adds to that for the hardest move.
const LONGEST_THOUGHT: Duration = Duration::from_millis(1200);
/// How long each rival ponders beside one of even temper, from level 1 up.
const PATIENCE: [f32; 10] = [1.0, 0.5, 1.25, 0.8, 0.9, 1.1, 0.8, 1.0, 1.2, 1.0];

/// How the race stands for a colour, by the stones that each side still needs. Anyone can count those,
/// so a face that follows it gives away nothing of what the engine thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It needs clearly fewer.
    Ahead,
    /// The two need about as many.
    Level,
    /// It needs clearly more.
    Behind,
}

impl Standing {
    /// Counts them.
    pub fn of(position: &Position, color: Color) -> Self {
        let [own, theirs] = [color, color.opponent()].map(|color| stones_needed(position, color));
        // Near the end, one stone is a clear lead.
        let clear_lead = if own.min(theirs) <= 3 { 1 } else { 2 };
        match own.abs_diff(theirs) {
            lead if lead < clear_lead => Self::Level,
            _ if own < theirs => Self::Ahead,
            _ => Self::Behind,
        }
    }
}

/// How long a rival should seem to think before it plays `mv`. Its search is the same whatever this says.
pub fn thinking_time(level: Level, moment: &Moment, mv: Move) -> Duration {
    let patience = PATIENCE[usize::from(level.number()) - 1];
    SHORTEST_REPLY + LONGEST_THOUGHT.mul_f32(patience * hardness(moment, mv))
}

/// From 0 for a forced move to 1 for an open fight in a close race.
fn hardness(moment: &Moment, mv: Move) -> f32 {
    let position = moment.position();
    let mover = position.to_move();
    let Some(cell) = mv.cell() else { return 1.0 };
    let ends_the_game = Color::BOTH.into_iter().any(|color| winning_cells(position, color).contains(cell));
    if ends_the_game || moment.last().is_some_and(|last| saves_a_bridge(position, last, cell)) {
        return 0.0;
    }
    let [own, theirs] = [mover, mover.opponent()].map(|color| Routes::of(position, color));
    let Some((own, theirs)) = own.zip(theirs) else { return 0.0 };
    let choice = ((own.cells | theirs.cells).len() as f32 / 16.0).min(1.0);
    let closeness = 1.0 / (1 + own.length.abs_diff(theirs.length).saturating_sub(1)) as f32;
    // The first stones are played from memory.
    let depth = (position.occupied().len() as f32 / 6.0).min(1.0);
    0.2 + 0.8 * choice * closeness * depth
}

/// Whether the two cells are all that lies between two of the mover's stones, or a stone and the rim.
fn saves_a_bridge(position: &Position, intrusion: Cell, answer: Cell) -> bool {
    let around = |cell: Cell| cell.neighbors(position.size()).collect::<CellSet>();
    let ends = around(intrusion) & around(answer);
    intrusion.distance(answer) == 1 && (ends - position.stones(position.to_move())).is_empty()
}

/// Whether a rival gives up rather than play this.
pub fn concedes(level: Level, decision: &Decision) -> bool {
    level.number() >= RESIGNS_FROM && decision.verdict == Some(Verdict::Loss) && decision.is_obvious
}

/// Leaves a decision alone unless the opponent is proven to be connected. Then its move becomes one that
/// the opponent has to answer.
pub(crate) fn keep_trying(moment: &Moment, mut decision: Decision) -> Decision {
    let position = moment.position();
    let loser = position.to_move();
    let winner = loser.opponent();
    if moment.question.swap_pending() {
        return decision;
    }
    let Some(connection) = connection_across(position, winner) else { return decision };
    let carrier = connection.carrier();
    let last_gaps = winning_cells(position, winner);
    let [own, theirs] =
        [loser, winner].map(|color| Routes::of(position, color).map_or(CellSet::EMPTY, |it| it.cells));
    let mut tries = Vec::from(if last_gaps.is_empty() { carrier } else { last_gaps });
    // Its own choice comes first, so that it stays itself.
    tries
        .sort_by_key(|&cell| (decision.mv.cell() != Some(cell), !theirs.contains(cell), !own.contains(cell)));
    let needs_an_answer =
        |cell: &&Cell| Connections::of(&with_stone(position, loser, **cell), winner).across().is_none();
    if let Some(&cell) = tries.iter().take(MOST_TRIES).find(needs_an_answer).or(tries.first()) {
        decision.mv = Move::Place(cell);
    }
    decision.is_obvious |= is_plain(position, winner, carrier);
    decision.verdict = Some(Verdict::Loss);
    decision.win_chance = 0.0;
    decision
}

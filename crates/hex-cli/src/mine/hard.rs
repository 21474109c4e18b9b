//! Puzzles for strong players, on large boards.
//!
//! Listing a position's winning moves costs the most, so it comes last: only where a strong level goes wrong.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use hex_coach::{Moment, Motif, Puzzle};
use hex_core::{Cell, Move};
use hex_engine::{Level, Prover, Question};

use super::Players;
use super::general::is_obvious;

const SIDES: [usize; 2] = [11, 13];
/// With fewer than one cell in this many taken, few proofs are short.
const CELLS_PER_STONE: usize = 4;
/// The positions for the proof of a win, of a pass's loss, and of a wrong move's loss.
const WIN_POSITIONS: u64 = 120;
const PASS_POSITIONS: u64 = 12;
const MISS_POSITIONS: u64 = 30;
/// After so many positions without a proof, the earlier ones of a game are not tried.
const MOST_UNPROVEN: usize = 2;
/// In counted time, so 800 positions for all moves together. More would keep a player waiting for an answer.
const LISTING_TIME: Duration = Duration::from_millis(200);

/// The levels that have to fail: at an escape, at another ladder, and at any other puzzle. The network reads
/// ladders more easily than people do.
const LEVELS_TO_BEAT: [u8; 3] = [4, 5, 6];

const fn level_to_beat(motif: Motif) -> u8 {
    match motif {
        Motif::Escape => LEVELS_TO_BEAT[0],
        Motif::Ladder => LEVELS_TO_BEAT[1],
        _ => LEVELS_TO_BEAT[2],
    }
}

/// Plays a game on the board that has fewer puzzles so far, and gives the positions that make hard ones.
pub fn in_a_game(players: &mut Players, kept: &[Puzzle]) -> anyhow::Result<Vec<Puzzle>> {
    let count_on = |side| kept.iter().filter(|puzzle| puzzle.position.size().width() == side).count();
    let side = SIDES[usize::from(count_on(SIDES[1]) < count_on(SIDES[0]))];
    let moments = players.play(side, closest_move)?;
    let mut prover = players.prover();
    let mut found = vec![];
    let mut tries_left = MOST_UNPROVEN;
    // From the end, so that each proof helps with the next.
    for moment in moments.iter().rev().filter(|moment| !is_obvious(moment.position())) {
        let position = moment.position();
        if position.occupied().len() * CELLS_PER_STONE < side * side || tries_left == 0 {
            break;
        }
        let Some(proof) = prover.step(position, WIN_POSITIONS).proof else {
            tries_left -= 1;
            continue;
        };
        if proof.winner == position.to_move()
            && let Some(best) = proof.best
            && seems_hard(players, &mut prover, moment, best)
        {
            found.extend(puzzle_at(players, moment));
        }
    }
    // Among equals, the last is taken.
    found.sort_by_key(|puzzle| (puzzle.level, Reverse(puzzle.position.occupied().len())));
    Ok(found)
}

/// Of the moves of ever weaker levels, the one that leaves the game closest. Such a game is still open when the
/// board is full enough for the solver.
fn closest_move(players: &Players, question: Question, seed: u64) -> Option<Move> {
    if is_obvious(question.position()) {
        return None;
    }
    let mut tried = vec![];
    for (number, level) in (0..).zip([7, 6, 5, 4, 3, 3]) {
        let mv = players.move_of(Level::new(level).ok()?, question, seed.wrapping_add(number))?;
        let chance = players.chance_after(question, mv);
        tried.push((mv, (chance - 0.5).abs()));
        if chance < 0.75 && (chance > 0.25 || number > 0) {
            break;
        }
    }
    tried.into_iter().min_by(|one, other| one.1.total_cmp(&other.1)).map(|(mv, _)| mv)
}

/// Whether short proofs show that a pass loses, and the moves of a strong level too. `best` is a winning move.
fn seems_hard(players: &Players, prover: &mut Prover, moment: &Moment, best: Cell) -> bool {
    let mover = moment.position().to_move();
    let mut refutation = |mv, positions| {
        prover.step(moment.after(mv)?.position(), positions).proof.filter(|proof| proof.winner != mover)
    };
    let Some(threat) = refutation(Move::Pass, PASS_POSITIONS) else { return false };
    let mut known = HashMap::new();
    let mut may_win = |cell| {
        let is_open =
            || threat.carrier.contains(cell) && refutation(Move::Place(cell), MISS_POSITIONS).is_none();
        *known.entry(cell).or_insert_with(is_open)
    };
    let mut fails =
        |level| Level::new(level).is_ok_and(|level| !players.solves(level, moment.question, &mut may_win));
    let [lowest, _, highest] = LEVELS_TO_BEAT;
    // The theme takes longer to find than the levels take to try.
    fails(highest) || fails(lowest) && fails(level_to_beat(Motif::of(moment, best)))
}

fn puzzle_at(players: &Players, moment: &Moment) -> Option<Puzzle> {
    // A new prover, since the player's engine has not seen the rest of the game.
    let cells = players.prover().winning_cells(moment.position(), LISTING_TIME)?;
    let puzzle = players.graded(Puzzle::new(moment, cells)?);
    (puzzle.level?.number() > level_to_beat(puzzle.motif)).then_some(puzzle)
}

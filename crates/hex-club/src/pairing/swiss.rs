//! Swiss pairing, as a matching of the least cost among players who have not met.

use std::cmp::Reverse;

use mwmatching::Edge;

use super::{Pair, best_matching};
use crate::history::History;

/// A player is first tried against this many below them in the order. That keeps a large round quick.
const NEIGHBOURS: usize = 32;

/// More than any game costs, so that every weight is positive.
const GAME_WEIGHT: i32 = 30_000_000;

// The costs, each far greater than the next.
/// For each bye that a player has had, up to two.
const REPEATED_BYE: i32 = 100_000_000;
/// One of the two would then have opened three games more than they did not, or three fewer.
const UNFAIR_OPENING: i32 = 20_000_000;
/// Times the square of the difference in points.
const UNEQUAL_POINTS: i32 = 10_000;
/// Both players are due the opening, or both are due the other side.
const SAME_SIDE_DUE: i32 = 500;
/// Each place between two players in the order costs one, up to this.
const FARTHEST: usize = 40;

/// The pairs, the leaders' first. Anyone who is ready and left out has a bye.
pub fn pair(ready: &[usize], histories: &[History]) -> Vec<Pair> {
    let order = pairing_order(ready, histories);
    let mut neighbours = NEIGHBOURS;
    let matched = loop {
        let matched = best_matching(edges(&order, histories, neighbours));
        if matched.len() == order.len() / 2 || neighbours >= order.len() {
            break matched;
        }
        neighbours *= 4;
    };
    let with_opener = |(board, pair): (usize, Pair)| opener_first(pair.map(|it| order[it]), board, histories);
    matched.into_iter().enumerate().map(with_opener).collect()
}

/// By points. Among equal points the upper half is dealt between the lower, so that neighbours are the usual
/// Swiss pairs: of eight, the first meets the fifth.
fn pairing_order(ready: &[usize], histories: &[History]) -> Vec<usize> {
    let mut ranked = ready.to_vec();
    ranked.sort_by_key(|&player| (Reverse(histories[player].points), player));
    let mut order = Vec::with_capacity(ranked.len());
    for group in ranked.chunk_by(|&a, &b| histories[a].points == histories[b].points) {
        // After an odd number of players, the group's best meets the one who is left over.
        let (floater, group) = group.split_at(order.len() % 2);
        order.extend(floater);
        let half = group.len() / 2;
        order.extend((0..half).flat_map(|place| [group[place], group[half + place]]));
        order.extend(&group[2 * half..]);
    }
    order
}

/// The vertices are places in the order. A game is worth the two byes that it saves, less its own cost.
fn edges(order: &[usize], histories: &[History], neighbours: usize) -> Vec<Edge> {
    let distance = |upper: usize, lower: usize| (lower - upper).min(FARTHEST) as i32;
    let bye = |place: usize| bye_cost(&histories[order[place]]) + distance(place, order.len());
    let mut edges = vec![];
    for (upper, &player) in order.iter().enumerate() {
        let history = &histories[player];
        for (lower, &opponent) in order.iter().enumerate().skip(upper + 1).take(neighbours) {
            if !history.has_met(opponent) {
                let cost = game_cost(history, &histories[opponent]) + distance(upper, lower);
                edges.push((upper, lower, GAME_WEIGHT + bye(upper) + bye(lower) - cost));
            }
        }
    }
    edges
}

fn game_cost(first: &History, second: &History) -> i32 {
    let is_same_side_due = first.balance * second.balance > 0;
    let is_unfair = is_same_side_due && first.balance.abs().min(second.balance.abs()) >= 2;
    let difference = first.points.abs_diff(second.points) as i32;
    i32::from(is_unfair) * UNFAIR_OPENING
        + difference.pow(2) * UNEQUAL_POINTS
        + i32::from(is_same_side_due) * SAME_SIDE_DUE
}

/// The bye is an opponent with one point less than none.
fn bye_cost(history: &History) -> i32 {
    history.byes.min(2) as i32 * REPEATED_BYE + (history.points as i32 + 1).pow(2) * UNEQUAL_POINTS
}

/// The opener is the one who has opened less, or else the one who did not open last time. Where that is
/// equal too, it alternates down the boards.
fn opener_first([upper, lower]: Pair, board: usize, histories: &[History]) -> Pair {
    let claim = |player: usize| {
        let history = &histories[player];
        let last = history.opened_last.map_or(0, |opened| if opened { 1 } else { -1 });
        (history.balance, last, (player == upper) == (board % 2 == 1))
    };
    if claim(upper) < claim(lower) { [upper, lower] } else { [lower, upper] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_round_sets_the_upper_half_against_the_lower() {
        let players: Vec<_> = (0..9).collect();
        assert_eq!(pair(&players, &vec![History::default(); 9]), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    }

    #[test]
    fn a_player_who_has_met_all_of_their_neighbours_is_paired_further_away() {
        let players: Vec<_> = (0..100).collect();
        let mut histories = vec![History::default(); 100];
        histories[0].opponents = (1..99).collect();
        let pairs = pair(&players, &histories);
        assert_eq!((pairs.len(), pairs[0]), (50, [0, 99]));
    }
}

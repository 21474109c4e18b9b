//! Round robin pairing. Those who were there at the start follow the circle method. Latecomers play whoever
//! is free, and the rest of their games in further rounds.

use super::{Pair, best_matching};
use crate::history::History;

/// The number of rounds in which so many players all meet.
pub const fn rounds_for(players: usize) -> usize {
    (players + players % 2).saturating_sub(1)
}

/// The pairs of a round, which is numbered from zero. The first `starters` players were there at the start.
/// Players who are not ready are paired too, and forfeit.
pub fn pair(round: usize, starters: usize, histories: &[History]) -> Vec<Pair> {
    let mut pairs = circle(round, starters);
    let free: Vec<_> = (0..histories.len()).filter(|player| !pairs.as_flattened().contains(player)).collect();
    let mut edges = vec![];
    for (place, &player) in free.iter().enumerate() {
        for &opponent in free[place + 1..].iter().filter(|&&opponent| !histories[player].has_met(opponent)) {
            // Those with the most games left go first, so that few further rounds are needed.
            let left = |it: usize| histories.len() - histories[it].opponents.len();
            edges.push((player, opponent, (left(player) + left(opponent)) as i32));
        }
    }
    pairs.extend(best_matching(edges));
    pairs.into_iter().map(opener_first).collect()
}

/// One player stays, and the others move round a circle. With an odd number, the one who stays is the bye.
fn circle(round: usize, players: usize) -> Vec<Pair> {
    let places = rounds_for(players);
    if round >= places {
        return vec![];
    }
    let across = (1..=places / 2).map(|step| [(round + step) % places, (round + places - step) % places]);
    let with_fixed = (places < players).then_some([round, places]);
    with_fixed.into_iter().chain(across).collect()
}

/// Each player opens against every second one in the list, and so in half of their games.
fn opener_first([first, second]: Pair) -> Pair {
    if (first < second) == ((first + second) % 2 == 1) { [first, second] } else { [second, first] }
}

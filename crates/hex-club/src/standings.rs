//! The order of a tournament's players, and its tie-breaks.

use std::cmp::Reverse;

use hex_online::club::{Format, Standing};

use crate::tournament::{Entrant, Tournament};

impl Tournament {
    /// By points, Buchholz, Sonneborn–Berger, and then the wins among the players who are still tied.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let histories = self.histories();
        let points_of = |players: &[usize]| players.iter().map(|&it| histories[it].points).sum::<u32>();
        let is_swiss = self.terms.format != Format::RoundRobin;
        let scores: Vec<[u32; 3]> = histories
            .iter()
            .map(|it| [it.points, if is_swiss { points_of(&it.opponents) } else { 0 }, points_of(&it.beaten)])
            .collect();
        let key = |&player: &usize| {
            let direct_wins =
                histories[player].beaten.iter().filter(|&&it| scores[it] == scores[player]).count();
            Reverse((scores[player], direct_wins))
        };
        let mut order: Vec<usize> = (0..histories.len()).collect();
        order.sort_by_cached_key(key);

        let mut standings = vec![];
        for tied in order.chunk_by(|first, second| key(first) == key(second)) {
            let place = standings.len() + 1;
            for &player in tied {
                let Entrant { member, state } = self.entrants[player];
                let [points, buchholz, sonneborn_berger] = scores[player];
                standings.push(Standing { place, member, state, points, buchholz, sonneborn_berger });
            }
        }
        standings
    }
}

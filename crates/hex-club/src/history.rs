//! What each player of a tournament has done so far. A player is their place in the list of entrants.

use std::collections::HashMap;

use hex_online::club::{Format, MemberId, Outcome};

use crate::Tournament;

#[derive(Clone, Debug, Default)]
pub struct History {
    pub points: u32,
    /// Forfeits count too.
    pub opponents: Vec<usize>,
    pub beaten: Vec<usize>,
    /// The games that they opened, less those that they did not. Only games that were played count.
    pub balance: i32,
    pub opened_last: Option<bool>,
    pub byes: u32,
}

impl History {
    pub fn has_met(&self, player: usize) -> bool {
        self.opponents.contains(&player)
    }
}

impl Tournament {
    pub(crate) fn histories(&self) -> Vec<History> {
        let places: HashMap<MemberId, usize> =
            self.entrants.iter().enumerate().map(|(place, entrant)| (entrant.member, place)).collect();
        let mut histories = vec![History::default(); self.entrants.len()];
        for round in &self.rounds {
            for pairing in &round.pairings {
                let players = pairing.players.map(|member| places[&member]);
                let winner = pairing.outcome.and_then(Outcome::winner).map(|seat| players[seat as usize]);
                for (player, opponent, opens) in
                    [(players[0], players[1], true), (players[1], players[0], false)]
                {
                    let history = &mut histories[player];
                    history.opponents.push(opponent);
                    if winner == Some(player) {
                        history.points += 1;
                        history.beaten.push(opponent);
                    }
                    if matches!(pairing.outcome, Some(Outcome::Won(_))) {
                        history.balance += if opens { 1 } else { -1 };
                        history.opened_last = Some(opens);
                    }
                }
            }
            for member in &round.byes {
                let history = &mut histories[places[member]];
                history.byes += 1;
                history.points += u32::from(self.terms.format != Format::RoundRobin);
            }
        }
        histories
    }
}

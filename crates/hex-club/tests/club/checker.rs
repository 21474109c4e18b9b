//! Checks a tournament against the rules in `docs/tournaments.md`. It is written from that page, by brute force
//! where it can be, and uses nothing of the crate but its views.

use std::collections::{BTreeMap, BTreeSet};

use hex_online::club::{MemberId, Outcome, Round, Standing};
use hex_table::Seat;

/// Up to this many players, every possible pairing of a round is tried.
const FEW: usize = 9;

/// What some rounds come to.
#[derive(Default)]
pub struct Ledger {
    /// For each player and opponent, whether the player won.
    met: BTreeMap<MemberId, BTreeMap<MemberId, bool>>,
    byes: BTreeMap<MemberId, i64>,
    /// Games opened, less games not opened.
    pub balance: BTreeMap<MemberId, i64>,
    is_swiss: bool,
}

/// What a Swiss round is judged by, the weightiest first. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Badness {
    left_out: usize,
    repeated_byes: i64,
    unfair_openings: usize,
    squared_differences: i64,
    same_side_due: usize,
}

impl Ledger {
    /// Also checks that no pair meets twice, and that nobody is in a round twice.
    pub fn of(rounds: &[Round], is_swiss: bool) -> Self {
        let mut ledger = Self { is_swiss, ..Self::default() };
        for round in rounds {
            let mut seen = BTreeSet::new();
            for pairing in &round.pairings {
                let [opener, other] = pairing.players;
                assert!(seen.insert(opener) && seen.insert(other), "in a round twice");
                let (is_played, winner) = match pairing.outcome.expect("every game has ended") {
                    Outcome::Won(seat) => (true, Some(seat)),
                    Outcome::Forfeit(seat) => (false, Some(seat)),
                    Outcome::Void => (false, None),
                };
                for (player, opponent, seat, step) in
                    [(opener, other, Seat::One, 1), (other, opener, Seat::Two, -1)]
                {
                    let earlier =
                        ledger.met.entry(player).or_default().insert(opponent, winner == Some(seat));
                    assert_eq!(earlier, None, "a pair has met twice");
                    *ledger.balance.entry(player).or_default() += if is_played { step } else { 0 };
                }
            }
            for &player in &round.byes {
                assert!(seen.insert(player), "a bye and a game");
                *ledger.byes.entry(player).or_default() += 1;
            }
        }
        ledger
    }

    fn games(&self, player: MemberId) -> impl Iterator<Item = (MemberId, bool)> {
        self.met.get(&player).into_iter().flatten().map(|(&opponent, &won)| (opponent, won))
    }

    pub fn have_met(&self, player: MemberId, opponent: MemberId) -> bool {
        self.games(player).any(|(it, _)| it == opponent)
    }

    fn byes(&self, player: MemberId) -> i64 {
        self.byes.get(&player).copied().unwrap_or(0)
    }

    fn balance(&self, player: MemberId) -> i64 {
        self.balance.get(&player).copied().unwrap_or(0)
    }

    fn points(&self, player: MemberId) -> i64 {
        self.games(player).filter(|&(_, won)| won).count() as i64
            + i64::from(self.is_swiss) * self.byes(player)
    }

    fn badness(&self, pairs: &[[MemberId; 2]], left_out: &[MemberId]) -> Badness {
        let mut badness = Badness { left_out: left_out.len(), ..Badness::default() };
        for &[first, second] in pairs {
            let (a, b) = (self.balance(first), self.balance(second));
            badness.unfair_openings += usize::from(a.min(b) >= 2 || a.max(b) <= -2);
            badness.same_side_due += usize::from(a.min(b) >= 1 || a.max(b) <= -1);
            badness.squared_differences += (self.points(first) - self.points(second)).pow(2);
        }
        for &bye in left_out {
            badness.repeated_byes += self.byes(bye).min(2);
            badness.squared_differences += (self.points(bye) + 1).pow(2);
        }
        badness
    }

    fn least_badness(&self, players: &[MemberId], pairs: &[[MemberId; 2]], left_out: &[MemberId]) -> Badness {
        let Some((&first, rest)) = players.split_first() else { return self.badness(pairs, left_out) };
        let mut least = self.least_badness(rest, pairs, &[left_out, &[first]].concat());
        for &second in rest.iter().filter(|&&second| !self.have_met(first, second)) {
            let others: Vec<_> = rest.iter().copied().filter(|&it| it != second).collect();
            least = least.min(self.least_badness(&others, &[pairs, &[[first, second]]].concat(), left_out));
        }
        least
    }

    /// Checks the round that follows these, for which those players were ready.
    pub fn check_swiss_round(&self, round: &Round, ready: &BTreeSet<MemberId>) {
        let pairs: Vec<_> = round.pairings.iter().map(|pairing| pairing.players).collect();
        let in_round: BTreeSet<_> = pairs.iter().flatten().chain(&round.byes).copied().collect();
        assert_eq!(&in_round, ready);
        for &[opener, other] in &pairs {
            assert!(self.balance(opener) <= self.balance(other), "the opener has opened more");
        }
        for &first in &round.byes {
            assert!(round.byes.iter().all(|&second| first == second || self.have_met(first, second)));
        }
        let badness = self.badness(&pairs, &round.byes);
        if ready.len() <= FEW {
            assert_eq!(badness, self.least_badness(&Vec::from_iter(in_round), &[], &[]), "{round:?}");
        } else if ready.len() >= 40 {
            assert_eq!(
                (badness.left_out, badness.repeated_byes, badness.unfair_openings),
                (ready.len() % 2, 0, 0)
            );
        }
    }

    pub fn check_standings(&self, standings: &[Standing]) {
        let points: BTreeMap<_, _> = standings.iter().map(|it| (it.member, self.points(it.member))).collect();
        let scores = |player| {
            let sum = |only_beaten: bool| -> i64 {
                self.games(player).filter(|&(_, won)| won || !only_beaten).map(|(it, _)| points[&it]).sum()
            };
            [points[&player], if self.is_swiss { sum(false) } else { 0 }, sum(true)]
        };
        let scores: BTreeMap<_, _> = points.keys().map(|&player| (player, scores(player))).collect();
        let merit = |player| {
            (
                scores[&player],
                self.games(player).filter(|&(it, won)| won && scores[&it] == scores[&player]).count(),
            )
        };
        let merits: Vec<_> = standings.iter().map(|it| merit(it.member)).collect();
        for (standing, own) in standings.iter().zip(&merits) {
            assert_eq!([standing.points, standing.buchholz, standing.sonneborn_berger].map(i64::from), own.0);
            assert_eq!(standing.place, 1 + merits.iter().filter(|&other| other > own).count());
        }
        assert!(standings.is_sorted_by_key(|standing| standing.place));
    }
}

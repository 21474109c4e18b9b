//! Seeded tournaments, with latecomers, leavers, no-shows and restarts of the server.

use std::collections::BTreeSet;

use hex_core::Move;
use hex_online::RoomAction;
use hex_online::club::{
    ClubAction, ClubTerms, EntrantState, Format, MemberId, Outcome, Stage, TournamentTerms,
};
use hex_table::Seat;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::checker::Ledger;
use crate::host::Host;

struct Run {
    host: Host,
    random: Xoshiro256PlusPlus,
    is_swiss: bool,
    is_slow: bool,
    /// Whether everyone is there from the start to the end, and plays.
    is_calm: bool,
    members: BTreeSet<MemberId>,
    rounds_checked: usize,
}

impl Run {
    fn start(seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let is_swiss = !seed.is_multiple_of(4);
        let most: f64 = if is_swiss { 200.0 } else { 32.0 };
        // Small fields are the hard ones to pair, so most are small. Both ends come up.
        let players = match seed % 100 {
            0 | 1 => most as usize,
            _ => (2.0 * (most / 2.0).powf(random.random::<f64>().powi(2))) as usize,
        };
        let format =
            if is_swiss { Format::Swiss { rounds: random.random_range(1..=9) } } else { Format::RoundRobin };
        let is_slow = random.random_bool(0.2);
        let clock = if is_slow { "3d" } else { "3+2" }.parse().unwrap();
        let games = ClubTerms { size: 5, clock, ..ClubTerms::default() };
        let mut host = Host::new();
        let members = (0..players).map(|_| host.add_member()).collect();
        host.start(TournamentTerms { format, games, ..TournamentTerms::lesson() });
        let is_calm = random.random_bool(0.25);
        Self { host, random, is_swiss, is_slow, is_calm, members, rounds_checked: 0 }
    }

    /// Checks a round that has just been paired.
    fn check_new_round(&mut self) {
        let rounds = self.host.club.tournament().unwrap().rounds();
        if std::mem::replace(&mut self.rounds_checked, rounds.len()) == rounds.len() || !self.is_swiss {
            return;
        }
        let standings = self.host.tournament().standings;
        let ready =
            standings.iter().filter(|it| it.state == EntrantState::Ready).map(|it| it.member).collect();
        let (round, earlier) = rounds.split_last().unwrap();
        Ledger::of(earlier, true).check_swiss_round(round, &ready);
    }

    fn disturb(&mut self) {
        let Some(&member) = self.members.iter().choose(&mut self.random) else { return };
        match self.random.random_range(0..12) {
            0 => {
                self.members.insert(self.host.add_member());
            }
            1 => self.host.act(member, ClubAction::Withdraw).unwrap(),
            2 => drop(self.host.act(member, ClubAction::Enter)),
            3 => {
                self.members.remove(&member);
                self.host.connected.remove(&member);
                self.host.act(member, ClubAction::Leave).unwrap();
            }
            4 | 5 => self.host.disconnect(member),
            6 | 7 => self.host.connect(member),
            8 => self.host.restart(),
            9 => {
                let outcome = [Outcome::Won(Seat::Two), Outcome::Forfeit(Seat::One), Outcome::Void];
                let outcome = outcome[self.random.random_range(0..3)];
                let round = self.random.random_range(1..=self.rounds_checked);
                self.host.organise(ClubAction::SetResult { round, board: 0, outcome });
            }
            _ => {}
        }
        self.check_new_round();
    }

    /// Whoever is connected moves, and soon resigns. The others let their time pass.
    fn play(&mut self) {
        for game in self.host.club.games().to_vec() {
            let id = &game.room;
            while let Some(seat) = self.host.rooms[id].table().on_turn()
                && self.host.connected.contains(&game.players[seat as usize])
                && (self.is_calm || self.random.random_bool(0.8))
            {
                let moves = self.host.rooms[id].table().game().moves().len();
                if moves >= 4 || moves >= 2 && self.random.random_bool(0.6) {
                    self.host.apply(id, seat, RoomAction::Play(Move::Resign));
                } else {
                    self.host.play_a_move(id);
                }
            }
        }
    }

    fn finish(&mut self) {
        self.check_new_round();
        for _ in 0..1_000 {
            if self.host.tournament().stage == Stage::Finished {
                return;
            }
            if !self.is_calm {
                for _ in 0..=self.members.len() / 16 {
                    self.disturb();
                }
            }
            self.play();
            self.host.store();
            let seconds = self.random.random_range(1..60);
            self.host.wait(if self.is_slow { 2_000 * seconds } else { seconds });
            self.check_new_round();
        }
        panic!("the tournament has not ended");
    }

    fn check_result(&self) {
        let tournament = self.host.club.tournament().unwrap();
        let ledger = Ledger::of(tournament.rounds(), self.is_swiss);
        let standings = self.host.tournament().standings;
        ledger.check_standings(&standings);
        assert!(self.host.rooms.values().all(hex_online::Room::is_over));
        assert_eq!(self.host.club.due(self.host.time.now), None);
        let ready = standings.iter().filter(|it| it.state == EntrantState::Ready).count();
        if !self.is_swiss && ready >= 2 {
            for (place, first) in standings.iter().enumerate() {
                assert!(standings[..place].iter().all(|second| ledger.have_met(first.member, second.member)));
            }
        }
        if self.is_calm {
            let most = if self.is_swiss { 2 + i64::from(standings.len() < 12) } else { 1 };
            assert!(ledger.balance.values().all(|balance| balance.abs() <= most), "{:?}", ledger.balance);
            assert!(self.is_swiss || tournament.rounds().len() <= standings.len());
        }
    }
}

#[test]
fn a_thousand_tournaments_end_and_the_checker_agrees_with_them() {
    for seed in 0..1_000 {
        println!("seed {seed}");
        let mut run = Run::start(seed);
        run.finish();
        run.check_result();
    }
}

//! Times the pairing of each round of a large Swiss tournament: `pairing [PLAYERS]`. The time includes opening
//! the round's rooms, and the results are drawn by chance.

use std::time::Instant;

use hex_club::{Club, Effect, Time};
use hex_core::{Cell, Move};
use hex_online::club::{ClubAction, ClubId, Format, MOST_ROUNDS, TournamentTerms};
use hex_online::{LogEntry, RoomAction, SeatToken};
use hex_table::Seat;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

fn main() {
    let players: u128 =
        std::env::args().nth(1).map_or(500, |text| text.parse().expect("a number of players"));
    let token = |number: u128| SeatToken::new(number.to_le_bytes());
    let mut time = Time { now: 0, day: 0 };
    let mut club =
        Club::new(ClubId::made_by(&token(0)), "Club", (token(0).hash(), "0"), [0; 32], time).unwrap();
    let organiser = club.member_with(token(0).hash()).unwrap();
    let code = club.codes().next().cloned();
    for number in 1..=players {
        let member = club.join(token(number).hash(), code.as_ref(), &number.to_string(), time).unwrap();
        club.arrive(member, time);
    }
    let terms =
        TournamentTerms { format: Format::Swiss { rounds: MOST_ROUNDS }, ..TournamentTerms::lesson() };
    club.act(organiser, &ClubAction::AnnounceTournament(terms), time).unwrap();

    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 1..=MOST_ROUNDS {
        let began = Instant::now();
        if round == 1 {
            club.act(organiser, &ClubAction::StartTournament, time).unwrap();
        }
        club.tick(time);
        println!("round {round}: {} games in {:.1?}", club.games().len(), began.elapsed());
        for effect in club.take_effects() {
            let Effect::OpenRoom { id, mut room, .. } = effect else { continue };
            let stone = |column| Move::Place(Cell::new(column, 0).unwrap());
            let loser = Seat::BOTH[random.random_range(0..2)];
            for (seat, mv) in [(Seat::One, stone(0)), (Seat::Two, stone(1)), (loser, Move::Resign)] {
                room.apply(LogEntry { at: time.now, seat, action: RoomAction::Play(mv) }).unwrap();
            }
            club.observe(&id, &room, time);
        }
        time.now += 60_000;
    }
}

//! Clocks that count in days.

use std::time::Duration;

use hex_core::{Size, Tree};
use hex_table::{Action, Clock, Occupant, Seat, Seating, Table, Terms};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The opener takes so many days for each move, and the other none. Gives the opener's days left after each.
fn play(clock: &str, days: &[u32]) -> (Table, Vec<u64>) {
    let terms = Terms { clock: Some(clock.parse().unwrap()), ..Terms::default() };
    let seating = Seating { occupants: [Occupant::Local; 2], opener: Seat::One };
    let mut now = Duration::ZERO;
    let mut table = Table::new(Size::square(9).unwrap(), terms, seating, now);
    let mut left = vec![];
    for (row, &taken) in (1..).zip(days) {
        now += DAY * taken;
        for (seat, column) in [(Seat::One, 'a'), (Seat::Two, 'b')] {
            table.apply(seat, Action::Play(format!("{column}{row}").parse().unwrap()), now).ok();
        }
        left.push(table.time_left(Seat::One, now).unwrap().as_secs() / DAY.as_secs());
    }
    (table, left)
}

#[test]
fn days_a_move_are_not_saved_up_and_an_increment_is_up_to_a_limit() {
    assert_eq!(play("3d", &[0, 2, 2, 3]).1, [3, 3, 3, 0]);
    assert_eq!(play("7d+1d", &[0, 5, 3, 2]).1, [8, 4, 2, 0]);
    assert_eq!(play("14d+14d", &[0, 0, 29, 1]).1, [28, 30, 15, 28]);
}

#[test]
fn a_record_has_them_in_seconds() {
    for (clock, expected) in
        [("3d", ["259200", "simple 259200", "259200.0"]), ("7d+1d", ["604800", "fischer 86400", "518400.0"])]
    {
        let (table, _) = play(clock, &[2]);
        let mut tree = table.game().record();
        table.note_clocks(&mut tree);
        let first_move = tree[Tree::ROOT].children()[0];
        let found = [(Tree::ROOT, "TM"), (Tree::ROOT, "OT"), (first_move, "BL")];
        assert_eq!(found.map(|(node, name)| tree[node].property(name).unwrap()), expected);
    }
}

#[test]
fn they_are_read_from_text_within_their_limits() {
    assert_eq!("14d".parse(), Ok(Clock::PerMove { days_per_move: 14 }));
    assert_eq!("7d 0d".parse(), Ok(Clock::Days { days: 7, increment: 0 }));
    for text in ["0d", "15d", "7d+15d", "7d+1", "7+1d", "d", "0+1", ""] {
        assert!(text.parse::<Clock>().is_err(), "{text}");
    }
}

#[test]
fn every_kind_is_stored_as_its_bare_fields() {
    for (clock, stored) in
        [("5+3", "(minutes:5,increment:3)"), ("3d", "(days_per_move:3)"), ("7d+1d", "(days:7,increment:1)")]
    {
        let clock: Clock = clock.parse().unwrap();
        assert_eq!((ron::to_string(&clock).unwrap(), ron::from_str(stored)), (stored.into(), Ok(clock)));
    }
}

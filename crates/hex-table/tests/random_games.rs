//! Seeded games of random actions at random times, and the cases that they seldom reach.

use std::time::Duration;

use hex_core::{Cell, Ending, Move, Rules, Size, Swap};
use hex_table::{Action, Clock, Occupant, Refusal, Seat, Seating, Table, TableState, Terms};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const PEOPLE: Seating = Seating { occupants: [Occupant::Local; 2], opener: Seat::One };

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn stone(cell: &str) -> Action {
    Action::Play(Move::Place(cell.parse().unwrap()))
}

fn timed(best_of: u8) -> Table {
    let terms = Terms { clock: Some(Clock::Live { minutes: 1, increment: 0 }), best_of, ..Terms::default() };
    Table::new(Size::square(5).unwrap(), terms, PEOPLE, seconds(0))
}

fn random_table(rng: &mut Rng) -> Table {
    let terms = Terms {
        rules: *[Rules::CLASSIC, Rules::ARENA].choose(rng).unwrap(),
        strict: rng.random_bool(0.2),
        best_of: *[1, 3].choose(rng).unwrap(),
        handicap: *[0, 0, 0, 1].choose(rng).unwrap(),
        clock: rng.random_bool(0.7).then(|| Clock::Live { minutes: 1, increment: rng.random_range(0..3) }),
    };
    let kinds = [Occupant::Local, Occupant::Local, Occupant::Local, Occupant::Computer, Occupant::Remote];
    let occupants = [(); 2].map(|()| *kinds.choose(rng).unwrap());
    let seating = Seating { occupants, opener: *Seat::BOTH.choose(rng).unwrap() };
    Table::new(Size::square(4).unwrap(), terms, seating, Duration::ZERO)
}

fn random_action(rng: &mut Rng) -> Action {
    match rng.random_range(0..100) {
        0..55 => {
            Action::Play(Move::Place(Cell::new(rng.random_range(0..5), rng.random_range(0..4)).unwrap()))
        }
        55..70 => Action::Play(
            *[Move::Swap(Swap::Sides), Move::Swap(Swap::Pieces), Move::Pass].choose(rng).unwrap(),
        ),
        70..72 => Action::Play(Move::Resign),
        72..84 => Action::Seek(rng.random_range(0..10)),
        84..90 => Action::Pause(rng.random_bool(0.3)),
        90..94 => Action::Hold(rng.random()),
        94..96 => Action::CallTime,
        96..98 => Action::EndPractice,
        _ if rng.random_bool(0.1) => Action::Abandon,
        _ => Action::PlayItOut,
    }
}

/// Shows `check` each table before and after each try, with the seat, the action and the time.
fn for_random_games(mut check: impl FnMut(&Table, &Table, Seat, Action, Duration)) {
    for seed in 0..200 {
        let mut rng = Rng::seed_from_u64(seed);
        let mut table = random_table(&mut rng);
        let mut now = Duration::ZERO;
        for _ in 0..60 {
            now += Duration::from_millis(rng.random_range(0..6000));
            let before = table.clone();
            let seat = *Seat::BOTH.choose(&mut rng).unwrap();
            let action = random_action(&mut rng);
            if table.apply(seat, action, now).is_err() {
                assert_eq!(format!("{table:?}"), format!("{before:?}"), "a refusal changed the table");
            }
            check(&before, &table, seat, action, now);
        }
    }
}

fn last_action(before: &Table, after: &Table) -> Option<Action> {
    after.events_since(before.events_since(0).len()).first().map(|event| event.action)
}

#[test]
fn replaying_the_events_gives_the_state() {
    let mut results = 0;
    for_random_games(|before, table, _, _, _| {
        if last_action(before, table).is_none() {
            return;
        }
        let mut copy =
            Table::new(table.game().position().size(), *table.terms(), *table.seating(), seconds(0));
        for (number, event) in (1..).zip(table.events_since(0)) {
            assert_eq!((copy.apply(event.seat, event.action, event.at), event.number), (Ok(*event), number));
        }
        assert_eq!(format!("{copy:?}"), format!("{table:?}"));
        results += usize::from(table.events_since(0).last().unwrap().result.is_some());
    });
    assert!(results > 100, "{results}");
}

#[test]
fn only_the_seat_on_turn_can_move_and_it_can_make_any_legal_move() {
    let mut moves = 0;
    for_random_games(|before, after, seat, action, now| {
        let Action::Play(mv @ (Move::Place(_) | Move::Swap(_) | Move::Pass)) = action else { return };
        let may = before.on_turn() == Some(seat) && !before.is_paused() && !before.is_out_of_time(now);
        let is_made = last_action(before, after) == Some(action);
        assert_eq!(is_made, may && before.game().check(mv).is_ok());
        moves += usize::from(is_made);
    });
    assert!(moves > 1000, "{moves}");
}

#[test]
fn undo_restores_the_turn_as_it_began_and_redo_the_one_after() {
    let seen = |table: &Table, now| {
        let times = Seat::BOTH.map(|seat| table.time_left(seat, now));
        (*table.game().position(), table.on_turn(), Seat::BOTH.map(|seat| table.score(seat)), times)
    };
    let mut undone = 0;
    for_random_games(|before, after, seat, _, now| {
        let ply = before.game().moves().len();
        let mut table = after.clone();
        if matches!(last_action(before, after), Some(Action::Play(_)))
            && !after.is_final()
            && table.apply(seat, Action::Seek(ply), now).is_ok()
        {
            let (position, mover, score, _) = seen(before, now);
            assert_eq!(
                seen(&table, now),
                (position, mover, score, Seat::BOTH.map(|seat| before.time_after(seat, ply)))
            );
            assert!(
                table.apply(seat, Action::Seek(ply + 1), now).is_err()
                    || seen(&table, now) == seen(after, now)
            );
            undone += 1;
        }
    });
    assert!(undone > 300, "{undone}");
}

#[test]
fn only_the_movers_clock_runs_and_a_table_that_is_resumed_keeps_its_times() {
    for_random_games(|_, table, _, _, now| {
        for seat in Seat::BOTH {
            let Some(left) = table.time_left(seat, now) else { return };
            let runs = table.on_turn() == Some(seat) && !table.is_paused() && !table.is_held();
            let state = TableState { thinking: table.thinking(now), ..table.state().clone() };
            let resumed = Table::resume(table.game().clone(), *table.terms(), *table.seating(), state);
            assert_eq!(
                table.time_left(seat, now + seconds(7)),
                Some(left.saturating_sub(seconds(7 * u64::from(runs))))
            );
            assert_eq!(resumed.time_left(seat, now + seconds(500)), Some(left));
        }
    });
}

#[test]
fn a_late_move_loses_on_time_and_after_an_undo_the_same_move_goes_on() {
    let mut table = timed(1);
    table.apply(Seat::One, stone("c3"), seconds(1)).unwrap();
    assert_eq!(table.apply(Seat::One, Action::CallTime, seconds(60)), Err(Refusal::NotNow));
    let late = table.apply(Seat::Two, stone("b2"), seconds(61)).unwrap();
    assert_eq!((late.action, late.result.unwrap().ending), (Action::CallTime, Ending::Time));
    table.apply(Seat::One, Action::Seek(0), seconds(70)).unwrap();
    table.apply(Seat::One, stone("c3"), seconds(71)).unwrap();
    assert_eq!(
        (table.on_turn(), table.time_left(Seat::Two, seconds(71))),
        (Some(Seat::Two), Some(seconds(60)))
    );
}

#[test]
fn a_match_alternates_its_opener_and_can_be_abandoned_between_games() {
    let mut table = timed(3);
    assert!(table.next_game(seconds(0)).is_none());
    table.apply(Seat::Two, Action::Play(Move::Resign), seconds(1)).unwrap();
    let mut second = table.next_game(seconds(2)).unwrap();
    assert_eq!((second.on_turn(), second.score(Seat::One)), (Some(Seat::Two), 1));
    table.apply(Seat::One, Action::Abandon, seconds(2)).unwrap();
    assert!(!table.is_unfinished() && table.next_game(seconds(3)).is_none());

    second.apply(Seat::Two, Action::Play(Move::Resign), seconds(3)).unwrap();
    assert_eq!(second.apply(Seat::Two, Action::Abandon, seconds(4)), Err(Refusal::NotNow));
    assert_eq!(
        (second.match_winner(), second.next_game(seconds(5)).unwrap().score(Seat::One)),
        (Some(Seat::One), 0)
    );
}

#[test]
fn redo_brings_back_both_clocks_as_undo_left_them() {
    let mut redone = 0;
    for_random_games(|before, after, seat, _, now| {
        let ply = before.game().moves().len();
        let is_undo = matches!(last_action(before, after), Some(Action::Seek(moves)) if moves < ply);
        let mut table = after.clone();
        if is_undo && table.apply(seat, Action::Seek(ply), now).is_ok() {
            let clocks = |table: &Table| Seat::BOTH.map(|seat| table.time_left(seat, now));
            assert_eq!(clocks(&table), clocks(before));
            redone += usize::from(before.thinking(now) > Duration::ZERO);
        }
    });
    assert!(redone > 50, "{redone}");
}

#[test]
fn no_action_but_undo_or_a_move_gives_time_back() {
    let mut resignations = 0;
    for_random_games(|before, after, _, _, now| {
        match last_action(before, after) {
            Some(Action::Play(Move::Resign)) => resignations += 1,
            Some(Action::Pause(_) | Action::Hold(_) | Action::Abandon) => {}
            _ => return,
        }
        let clocks = |table: &Table| Seat::BOTH.map(|seat| table.time_left(seat, now));
        assert!(before.is_final() || clocks(after) == clocks(before), "{before:?}");
    });
    assert!(resignations > 50, "{resignations}");
}

#[test]
fn a_game_with_the_computer_keeps_its_first_ending_and_one_between_people_does_not() {
    let mut practised = 0;
    for_random_games(|before, after, _, _, _| {
        let has_computer = after.seating().occupants.contains(&Occupant::Computer);
        if has_computer && before.result().is_some() {
            assert_eq!(after.result(), before.result());
            assert_eq!(after.played().moves(), before.played().moves());
            assert!(!after.clock_runs());
            practised += usize::from(after.is_practice());
        } else {
            assert_eq!(after.result(), after.winner());
        }
    });
    assert!(practised > 100, "{practised}");
}

//! Rated puzzles, the day's, and the timed run.

use hex_coach::{Puzzle, all_puzzles};
use hex_progress::PuzzleLog;

use crate::learning::position_shown;
use crate::player::{Player, start};

pub fn puzzle_shown(player: &mut Player) -> &'static Puzzle {
    let side = player.does("settle").look()["cells"].as_object().unwrap().len().isqrt();
    let position = position_shown(player, hex_core::Size::square(side).unwrap());
    all_puzzles().find(|puzzle| puzzle.position == position).unwrap()
}

pub fn right(puzzle: &Puzzle) -> String {
    puzzle.solutions.iter().next().unwrap().to_string()
}

pub fn wrong(puzzle: &Puzzle) -> String {
    (puzzle.position.empty_cells() - puzzle.solutions).iter().next().unwrap().to_string()
}

#[test]
fn a_puzzle_moves_the_rating_once_and_a_wrong_move_is_refuted() {
    let mut player = start("");
    let puzzle = puzzle_shown(player.does("press Puzzles; press Make the connection"));
    let log = PuzzleLog::default();
    let stake = log.stake(puzzle).unwrap();
    assert!(stake.gain() > 0 && stake.loss > 0);
    player.sees(&format!(
        "Puzzle rating {} · +{} for a solve, −{} for a miss",
        log.rating,
        stake.gain(),
        stake.loss
    ));
    let rating = log.rating - stake.loss;
    player
        .plays(&wrong(puzzle))
        .does("settle")
        .sees(&format!("{} loses", wrong(puzzle)))
        .sees(&format!("Puzzle rating {rating} (−{})", stake.loss));
    assert_eq!(player.stones().len(), puzzle.position.occupied().len() + 2);
    for (number, solution) in puzzle.solutions.iter().enumerate() {
        player.does(if number == 0 { "press Try again" } else { "type u" });
        player.plays(&solution.to_string()).does("settle").sees("proven win");
    }
    player.does("press Play it out; settle").sees("Now finish it");
    player.restart("").does("press Puzzles").sees(&format!("Rating {rating}"));
}

#[test]
fn a_hint_shows_its_price_and_leaving_does_not_undo_it() {
    let mut player = start("");
    let puzzle = puzzle_shown(player.does("press Puzzles; press Make the connection"));
    let log = PuzzleLog::default();
    let stake = log.stake(puzzle).unwrap();
    let gain = stake.gain() - stake.price_of(2);
    assert!(0 < gain && gain < stake.gain());
    player.sees(&format!("costs {} points", stake.price_of(1)));
    player.does("press Hint; press Hint; settle").sees(&format!("+{gain} for a solve"));
    let mut player = player.restart("");
    player
        .does("press Puzzles; press Make the connection")
        .plays(&right(puzzle))
        .does("settle")
        .sees(&format!("Puzzle rating {} (+{gain})", log.rating + gain));
}

#[test]
fn the_filters_hold_from_one_puzzle_to_the_next_and_a_far_harder_one_costs_nothing() {
    let mut player = start("");
    player.does("press Puzzles; press Board size: 13; press Level: 1–3").sees("No puzzle has both");
    player.does("press Level: 8");
    assert_eq!(player.control("The last stone"), None);
    player.does("press Reach the edge");
    for _ in 0..2 {
        let puzzle = puzzle_shown(&mut player);
        let found = (puzzle.position.size().width(), puzzle.level.unwrap().number(), puzzle.motif);
        assert_eq!(found, (13, 8, hex_coach::Motif::Template));
        player.sees("no change for a miss").plays(&right(puzzle)).does("settle; press Next puzzle");
    }
    player.does("press Back").sees("2 of ");
}

#[test]
fn the_days_puzzle_is_solved_after_a_miss_too_and_begins_a_streak() {
    let mut player = start("");
    let puzzle = puzzle_shown(player.does("press Today; press Easy"));
    player.plays(&wrong(puzzle)).does("settle; press Try again").plays(&right(puzzle)).does("settle");
    player.restart("").sees("1 of 3 goals · Streak: one day");
}

#[test]
fn a_run_ends_with_the_third_miss_or_the_time_and_keeps_its_best_score() {
    let mut player = start("");
    player.does("press Puzzles; press Timed run");
    for answer in [right, wrong, right, wrong, wrong] {
        let mv = answer(puzzle_shown(&mut player));
        player.plays(&mv).does("settle");
    }
    player
        .sees("THE RUN IS OVER | 2 solved | That is your best run.")
        .does("press Again; settle; wait 100")
        .sees("1:");
    let mv = right(puzzle_shown(&mut player));
    let stones = player.stones();
    player.does("wait 80").plays(&mv).sees("TIME IS UP | 0 solved | Your best is 2.");
    assert_eq!(player.stones(), stones);
    player
        .restart("")
        .does("press Puzzles")
        .sees("best 2")
        .sees(&format!("Rating {}", PuzzleLog::default().rating));
}

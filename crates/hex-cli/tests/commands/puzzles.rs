//! Listing and mining puzzles and templates.

use crate::{json, run};

#[test]
fn puzzles_lists_positions_with_their_solutions() {
    let puzzles = json("puzzles --json", "");
    let is_whole =
        |puzzle: &serde_json::Value| puzzle["to_move"] == "black" && puzzle["solutions"][0].is_string();
    assert!(puzzles.as_array().is_some_and(|all| all.len() >= 300 && all.iter().all(is_whole)));
}

#[test]
fn templates_finds_the_shipped_drills_of_the_third_row() {
    let (code, output, _) = run(&["templates", "--rows", "3"], "");
    let found: Vec<hex_coach::Drill> = ron::from_str(&output).unwrap();
    let shipped = hex_coach::drills().iter().filter(|drill| drill.row() == 3);
    assert_eq!(
        (code, Vec::from_iter(found.iter().map(hex_coach::Drill::id))),
        (0, shipped.map(hex_coach::Drill::id).collect())
    );
}

#[test]
fn mine_keeps_the_shipped_hard_puzzles_first() {
    let (code, output, _) = run(&["mine", "--hard", "--count", "2"], "");
    let written: Vec<hex_coach::Puzzle> = ron::from_str(&output).unwrap();
    let shipped = hex_coach::hard_puzzles()[..2].iter();
    assert_eq!(
        (code, Vec::from_iter(written.iter().map(|it| it.position))),
        (0, shipped.map(|it| it.position).collect())
    );
}

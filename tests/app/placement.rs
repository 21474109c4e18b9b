//! "I already play".

use crate::player::start;
use crate::puzzles::{puzzle_shown, right, wrong};
use crate::reload::reloaded;

#[test]
fn six_puzzles_set_both_ratings_turn_the_terms_on_and_skip_the_guided_game() {
    let mut player = start("");
    player.does("press I already play");
    for step in 1..=4 {
        let mv = right(puzzle_shown(&mut player));
        assert_eq!(player.sees(&format!("Puzzle {step} of 6")).control("Hint"), None);
        player.plays(&mv).does("settle").sees("Well done").does("press Next puzzle");
    }
    let mv = wrong(puzzle_shown(&mut player));
    // There is no second try, by Undo or by a reload.
    player.plays(&mv).does("settle; type u; settle").sees("The solution:").sees("Puzzle 5 of 6");
    let mut player = reloaded(player);
    player.does("press Next puzzle; press I don’t see it; settle").sees("4 OF 6 SOLVED");
    player.sees("Playing 1750 · Puzzles 1750");

    let mut player = player.restart("");
    assert_eq!([player.control("I already play"), player.control("Skip the guided game")], [None; 2]);
    player
        .sees("Level 7")
        .does("press Your progress")
        .sees("PLAYING RATING | 1750")
        .sees("Rating 1750 · 0 solved");
    assert_eq!(player.control("I already play"), None);
    let settings = std::fs::read_to_string(player.folder().join("settings.ron")).unwrap();
    assert!(settings.contains("all_terms: true"), "{settings}");
}

#[test]
fn leaving_halfway_changes_nothing_and_the_progress_page_offers_it_too() {
    let mut player = start("");
    let mv = right(puzzle_shown(player.does("press I already play")));
    player.plays(&mv).does("settle; press Next puzzle; press Back; settle").sees("New to Hex?");
    player
        .does("press Your progress")
        .sees("PLAYING RATING | 400")
        .does("press I already play")
        .sees("Puzzle 1 of 6");
}

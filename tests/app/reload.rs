//! A page's reload, which hands the game the bookmarks of its screens.

use crate::player::{Player, hot_seat, start};
use crate::puzzles::{puzzle_shown, right};

/// Reloads, and checks that the screen is as it was.
pub fn reloaded(mut player: Player) -> Player {
    let text = player.does("settle; wait 5").text();
    let stones = player.stones();
    let flag = format!("--screens={}", player.look()["bookmarks"].as_str().unwrap());
    let mut player = player.restart(&flag);
    assert_eq!((player.does("settle").text(), player.stones()), (text, stones));
    player
}

#[test]
fn a_lesson_comes_back_at_its_step_and_its_move() {
    let mut player = start("");
    player.opens_journey().takes_lesson("edges").plays("c3").does("settle; press Continue").plays("a5");
    player.does("settle; press Continue").plays("b2").sees("step 3 of 3");
    reloaded(player).does("press Back").sees("NEXT · CHAPTER 1");
}

#[test]
fn a_page_that_showed_the_list_of_lessons_comes_back_on_the_journey() {
    start(r#"--screens=["Course"]"#).does("settle").sees("NEXT · CHAPTER 1");
}

#[test]
fn a_puzzle_comes_back() {
    let mut player = start("");
    player.does("press Puzzles; press Cut through");
    reloaded(player).sees("move that wins");
}

#[test]
fn the_guided_game_keeps_its_guidance() {
    let mut player = start("");
    player.does("press New to Hex? Play a guided game").plays("c3");
    assert_eq!(reloaded(player).control("Thinnest link"), None);
}

#[test]
fn a_review_comes_back_on_top_of_its_game() {
    let mut player = hot_seat("");
    player.plays(crate::player::OPENER_WINS).does("press Review");
    reloaded(player).sees("Accuracy").does("press Back").sees("Rematch");
}

#[test]
fn bookmarks_that_lead_nowhere_give_the_first_screen() {
    for bookmarks in [
        "[oops",
        r#"[{"Challenge":{"id":"challenge-1-walls","moves":["a3"]}},{"Challenge":{"id":"challenge-11-walls"}}]"#,
        r#"[{"Exercise":[{"Lesson":{"id":"edges","step":99,"merit":{},"is_on_journey":false}},null]},{"Exercise":[{"Retry":[]},null]}]"#,
    ] {
        start(&format!("--screens={bookmarks}")).sees("Same device");
    }
}

#[test]
fn an_analysis_comes_back_in_its_variation() {
    let mut player = hot_seat("");
    player.plays("a1 b2 c3").does("press More; press Analyse; press Previous move");
    player.plays("d4 e5");
    assert_eq!(reloaded(player).stones(), ["a1=black", "b2=white", "d4=black", "e5=white"]);
}

#[test]
fn an_empty_board_comes_back_with_its_note() {
    let mut player = start("--size 5");
    player.does("press Games; press More; press New analysis board…; press Start; resize 1280 1000");
    player.does("press Comment on this move; type a note; key Escape; resize 1280 720");
    reloaded(player).does("resize 1280 1000").sees("a note");
}

#[test]
fn a_solved_puzzle_comes_back_solved() {
    let mut player = start("");
    let puzzle = puzzle_shown(player.does("press Puzzles; press Make the connection"));
    player.plays(&right(puzzle));
    reloaded(player).sees("proven win");
}

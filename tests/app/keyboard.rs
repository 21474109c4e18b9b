//! Play without a mouse.

use crate::player::{hot_seat, start};

#[test]
fn arrows_move_as_the_board_lies_on_the_screen() {
    let mut player = hot_seat("");
    assert_eq!(player.does("key ArrowUp").ghosts(), ["c3=black"]);
    assert_eq!(player.does("key ArrowRight; key Enter").stones(), ["d3=black"]);
    // Two steps up come out straight above the start.
    assert_eq!(player.does("key ArrowUp; key ArrowUp; key ArrowUp").ghosts(), ["e1=white"]);

    player.does("press Options; press Mirror; key Escape; key ArrowRight; key ArrowRight; key Enter");
    assert_eq!(player.stones(), ["d1=white", "d3=black"]);
}

#[test]
fn a_typed_name_is_previewed_and_needs_no_confirmation() {
    let mut player = hot_seat("--rules arena");
    assert_eq!(player.does("type B29; key Backspace").ghosts(), ["b2=black"]);
    assert_eq!(player.does("key Enter").stones(), ["b2=black"]);
    player.plays("f1").sees("This board has no f1.").plays("zz").sees("“zz” is not a cell");
    assert_eq!(player.does("type a1; key Escape; key Enter").stones(), ["b2=black"]);
}

#[test]
fn tab_and_enter_reach_the_buttons_and_typing_returns_to_the_board() {
    let mut player = start("--size 5");
    player
        .does("press Skip the guided game; key Tab; key Tab; key Tab; key Enter")
        .sees("Player 1 | Your move")
        .plays("c3");
    player.does("key Tab; key Tab; key Tab; key Enter").sees("Player 2 swapped");
    assert_eq!(player.does("key Tab").plays("a1").stones(), ["a1=white", "c3=black"]);
}

#[test]
fn typing_in_a_dialog_plays_nothing() {
    let mut player = hot_seat("");
    player.does("press More; press New game…; press Player 1").plays("a1");
    assert!(player.does("press Close; key Enter").stones().is_empty());
}

#[test]
fn tab_and_escape_lead_into_every_screen_and_out_again() {
    let mut reached = vec![];
    for tabs in 1..=13 {
        let mut player = crate::player::start("");
        player.does(&vec!["key Tab"; tabs].join("; ")).does("key Enter; settle");
        let text = player.text();
        let page = ["NEXT · CHAPTER 1", "Each one is proven", "in your library"]
            .into_iter()
            .find(|words| text.contains(words));
        if let Some(page) = page {
            reached.push(page);
            player
                .does("key F1")
                .sees("Undo, redo, hint")
                .does("key Escape")
                .sees(page)
                .does("key Escape")
                .sees("Same device");
        }
    }
    assert_eq!(reached.len(), 3, "{reached:?}");
}

#[test]
fn one_escape_goes_back_one_screen() {
    start("").opens_journey().takes_lesson("edges").does("key Escape; settle").sees("NEXT · CHAPTER 1");
}

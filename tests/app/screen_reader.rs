//! What a screen reader finds and is told.

use crate::player::{Player, hot_seat, start};

fn words(player: &mut Player, kind: &str) -> String {
    serde_json::from_value::<Vec<String>>(player.look()[kind].take()).unwrap().join(" | ")
}

#[test]
fn text_is_read_in_its_place_among_the_controls() {
    let read = words(start("").does("press New game…"), "read");
    let level = "Queen Bee · Level 10 | Snail | Level 1 · A good match for you | Makes for the nearest edge";
    assert!(read.contains(level), "{read}");
}

#[test]
fn the_offer_of_a_swap_a_hint_and_a_refusal_are_told() {
    let mut player = hot_seat("");
    assert!(words(player.plays("c3"), "said").starts_with("Take over Blue and its stone on c3"));
    assert!(words(player.plays("c3"), "read").contains("c3 is taken."));
    assert!(words(player.plays("b2").does("press Hint; settle"), "said").contains("Press Hint again"));
    assert_eq!(words(player.plays("d4 f1"), "said"), "This board has no f1.");
}

#[test]
fn a_stepper_tells_its_value() {
    let mut player = start("");
    player.does("press Games; press More; press New analysis board…; key Tab; key Tab; key Tab; key Enter");
    assert_eq!(words(&mut player, "said"), "Board size: 10");
}

#[test]
fn a_message_goes_with_its_screen() {
    let mut player = start("");
    assert!(words(player.opens_journey().takes_lesson("edges"), "said").len() > 20);
    assert_eq!(words(player.does("press Back"), "said"), "");
}

#[test]
fn a_result_is_told_once() {
    let mut player = hot_seat("");
    player.plays(crate::player::OPENER_WINS).does("settle");
    assert!(words(&mut player, "read").contains("Player 1 won. Blue joined top to bottom."));
    assert_eq!(words(&mut player, "said"), "");
}

#[test]
fn a_new_game_is_told_with_the_edges_as_they_will_lie() {
    let read = words(start("--size 5").does("resize 960 600; press Play the computer"), "read");
    assert!(read.contains("You: Blue, top to bottom."), "{read}");
}

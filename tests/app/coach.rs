//! The coach at the table.

use crate::player::{Player, start};

/// Vermilion has just played into Blue's bridge from e5 to f6.
fn under_attack() -> Player {
    let mut player = under_attack_untaught();
    player.does("press Options; press The coach uses every term; key Escape; settle");
    player
}

fn under_attack_untaught() -> Player {
    let mut player = start("--new --opponent human --size 9");
    player.plays("e5 d7 f6 f3 d4 e2 c3 g7 e7 c6 f7 f5").does("press Coach; settle");
    player
}

#[test]
fn a_hint_comes_in_three_steps_and_ends_with_a_reason() {
    let mut player = under_attack();
    player.sees("Your bridge is under attack").does("press Hint; settle").sees("attacks one of your bridges");
    assert!(!player.text().contains("e6"));
    player
        .does("press Hint")
        .sees("marked area")
        .does("press Hint")
        .sees("e6 keeps the bridge from f6 to e5.");
    assert_eq!(player.control("Hint"), Some(false));
}

#[test]
fn a_blunder_is_named_and_can_be_taken_back_and_the_decided_game_tried() {
    let mut player = under_attack();
    player.plays("a1").does("settle").sees("a1 is a blunder | An unanswered intrusion");
    player.does("press Take it back").plays("e6").does("settle").sees("Blue is connected");
    let game = player.stones();
    player.does("press Try to break it").plays("d3").does("settle");
    assert_eq!(player.stones().len(), game.len() + 2);
    assert_eq!(player.does("press Back").stones(), game);
}

#[test]
fn the_computer_waits_while_a_take_back_is_on_offer() {
    let mut player = start("#6,d2b3c4e3c6b5a1d5 --opponent ai --level 4");
    player
        .does("press Coach")
        .plays("f6")
        .does("settle; wait 10")
        .sees("f6 is a blunder")
        .sees("Hedgehog | Waiting");
    assert_eq!(player.stones().len(), 9);
    assert_eq!(player.does("press Keep it; settle").stones().len(), 10);
}

#[test]
fn a_spectator_can_call_the_coach_and_send_it_away_and_is_offered_no_hint() {
    let mut player = start("--new --size 7 --opponent watch --level 1");
    player.does("press Pause; press Coach; press Overlays").sees("Choose what to see on the board.");
    assert_eq!([player.control("Routes"), player.control("Hint")], [Some(true), None]);
    assert_eq!(player.does("press Coach").control("Routes"), None);
}

#[test]
fn each_overlay_has_a_switch_and_a_key_and_a_strict_game_has_no_coach() {
    let mut player = under_attack();
    let bare = player.does("press Overlays; settle").look()["figures"].as_u64();
    player.does("press Routes").sees("Stones to go: Blue 7, Vermilion 7.");
    assert!(player.look()["figures"].as_u64() > bare);
    player.does("press Must play; press Thinnest link; press Dead cells").sees("Blue: e6");
    assert!(!player.sees("Dead cells: none on the board.").text().contains("Crosses"));
    player.does("press More; press New game…; press More choices; press Strict; press Start");
    assert_eq!([player.control("Coach"), player.control("Bridges")], [None; 2]);
}

#[test]
fn the_coach_does_without_a_term_until_it_is_known_and_then_explains_it() {
    let mut player = under_attack_untaught();
    let alert = player.sees("You are being cut off").sees("answer at e6").text();
    let reason = player.plays("a1").does("settle").sees("e6 would have kept them together").text();
    assert!(!(alert + &reason).contains("ridge") && !reason.contains("ntrusion"));
    under_attack().does("press Explain: Bridge").sees("Two stones that share two empty neighbours");
}

/// Blue has a ladder along the sixth row, which f6 escapes, and Vermilion is to move.
const LADDER: &str = "#7,b1a7b2b7b3c5b4d5b5c4b6c3f6c2a1c1a2 --opponent human";

#[test]
fn a_ladder_is_named_in_the_learners_words_leads_to_its_lesson_and_has_the_same_reason_in_the_review() {
    let mut player = start(LADDER);
    player.does("press Coach").plays("f2").does("settle").sees("c6 leads a chase on the second row");
    player.does("press Lesson: The ladder escape; settle").sees("Now the ladder is yours");
    player.does("press Back; press Options; press The coach uses every term; key Escape; settle");
    let said = player.text();
    let reason = said.split(" | ").find(|part| part.contains("c6 pushes a ladder")).unwrap();
    assert!(reason.contains("f6 as its escape"), "{said}");

    player.does("press Keep it; press Coach").plays("c6 c7 d6 d7 e6 e7 f7").does("settle");
    player.does("press Review; settle").sees("f2 was a blunder").sees(reason);
    assert_eq!(player.control("Lesson: The ladder escape"), Some(true));
}

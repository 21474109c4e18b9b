//! Each rule, through the screens.

use crate::player::{OPENER_WINS, hot_seat, start};

#[test]
fn one_click_starts_a_classic_game_on_nine_against_level_three() {
    let mut player = start("");
    player
        .does("press Play the computer")
        .sees("You | Your move · top to bottom | Snail | Left to right")
        .sees("9 × 9 · Classic");
    assert_eq!(player.look()["cells"].as_object().unwrap().len(), 81);
}

#[test]
fn players_take_turns_and_an_occupied_cell_is_refused() {
    let mut player = hot_seat("");
    player.does("click c3; click c3; click b2").sees("Player 1 | Your move");
    assert_eq!(player.stones(), ["b2=white", "c3=black"]);
    assert_eq!(player.look()["last"], "b2");
}

#[test]
fn a_chain_ends_the_game_and_lights_up_from_edge_to_edge() {
    let mut player = hot_seat("");
    player.plays(OPENER_WINS).does("click e5; settle").sees("Player 1 won | Blue joined top to bottom.");
    assert_eq!(player.look()["chain"].to_string(), r#"["a1","a2","a3","a4","a5"]"#);
    assert_eq!(player.stones().len(), 9);
    player.does("press Rematch").sees("Player 2 | Your move · top to bottom");
    assert!(player.stones().is_empty());
}

#[test]
fn a_swap_of_sides_leaves_the_stone_and_exchanges_the_colours() {
    let mut player = hot_seat("");
    assert_eq!(player.control("Swap"), None);
    player.plays("b4").sees("Take over Blue and its stone on b4").does("press Swap");
    player.sees("Player 1 | Your move · left to right | Player 2 | Top to bottom");
    assert_eq!(player.control("Swap"), None);
    player.plays("a1 a2 a3").sees("Player 1 is now Vermilion: left to right");
    assert_eq!(player.stones(), ["a1=white", "a2=black", "a3=white", "b4=black"]);

    // Once dismissed, the explanation only stays for a move.
    player.does("press Got it; press Back; press Same device").plays("b4 swap").sees("swapped").plays("a1");
    assert!(!player.text().contains("swapped"));
}

#[test]
fn a_swap_of_pieces_is_previewed_and_mirrors_the_stone() {
    for (opening, mirrored, offer) in
        [("b4", "d2=white", "for Blue, mirrored to d2"), ("c3", "c3=white", "for Blue where it stands")]
    {
        let mut player = hot_seat("--rules arena");
        assert_eq!(player.plays(opening).ghosts(), [mirrored]);
        player.sees(offer);
        assert_eq!(player.plays("swap").sees("Player 1 | Your move · top to bottom").stones(), [mirrored]);
        assert!(player.ghosts().is_empty());
        assert_eq!(player.does("press Undo").stones(), [format!("{opening}=black")]);
        assert_eq!(player.control("Swap"), Some(true));
    }
}

#[test]
fn the_swap_is_offered_on_one_turn_only_and_can_be_off() {
    assert_eq!(hot_seat("").plays("a1 a2").control("Swap"), None);
    assert_eq!(hot_seat("--rules arena").plays("pass").does("key Enter").plays("a2").control("Swap"), None);
    let mut player = start("--opponent human");
    player
        .does("press New game…; press More choices; press The swap: Off; press Start")
        .plays("a1 swap")
        .sees("no swap on offer")
        .sees("No swap");
    assert_eq!(player.control("Swap"), None);
}

#[test]
fn classic_has_no_pass() {
    assert_eq!(hot_seat("").plays("pass").sees("no pass").does("press More").control("Pass"), None);
}

#[test]
fn a_pass_is_confirmed_a_third_is_refused_and_undo_allows_it_again() {
    let mut player = hot_seat("--rules arena");
    player
        .does("press More; press Pass")
        .sees("Player 1 | Your move")
        .does("press Confirm pass")
        .sees("Player 1 passed.");
    player.does("press More; press Pass; press Confirm pass; press More");
    assert_eq!(player.control("Pass"), Some(false));
    player
        .does("key Escape")
        .plays("pass")
        .sees("must be a stone")
        .does("press Undo")
        .sees("Player 2 | Your move");
    assert_eq!(player.does("press More").control("Pass"), Some(true));
}

#[test]
fn arena_confirms_by_a_second_click_or_a_button() {
    let mut player = hot_seat("--rules arena");
    assert!(player.does("click a1; click b2; press Cancel").stones().is_empty());
    assert!(player.ghosts().is_empty());
    assert_eq!(
        player.does("click b2; click b2; click d4; press Confirm d4").stones(),
        ["b2=black", "d4=white"]
    );
    assert_eq!(player.does("press Options; press Confirm moves; key Escape; click e5").stones().len(), 3);
}

#[test]
fn a_slow_press_of_a_button_counts() {
    assert_eq!(hot_seat("").does("tap b2; hold Confirm b2").stones(), ["b2=black"]);
}

#[test]
fn classic_confirms_a_finger_but_not_a_mouse() {
    let mut player = hot_seat("");
    assert_eq!(player.does("click a1; tap b2").stones(), ["a1=black"]);
    assert_eq!(player.does("tap b2").stones(), ["a1=black", "b2=white"]);
}

#[test]
fn a_pending_move_survives_a_resize_but_no_change_of_position() {
    let mut player = hot_seat("--rules arena");
    player.plays("a1 a2").does("tap c3; resize 390 844");
    assert_eq!(player.ghosts(), ["c3=black"]);
    for change in ["key Escape", "type u", "type y", "type e5; key Enter"] {
        player.does("tap c3").does(change);
        assert_eq!(player.control("Confirm c3"), None, "after {change}");
        assert!(!player.ghosts().iter().any(|ghost| ghost.starts_with("c3")), "after {change}");
    }
}

#[test]
fn either_seat_may_resign_after_a_question() {
    let mut player = hot_seat("");
    player
        .plays("c3 swap")
        .does("press More; press Resign…; press Keep playing")
        .sees("Player 1 | Your move");
    player
        .does("press More; press Resign…; press Player 2 resigns; settle")
        .sees("Player 1 won | Player 2 resigned.");
    let record = &player.saved_games()[0];
    for expected in ["RE[W+Resign]", "PB[Player 2]", "PW[Player 1]", ";B[c3];W[swap-sides];B[resign])"] {
        assert!(record.contains(expected), "{record}");
    }
    player.does("press Undo").sees("Player 1 | Your move");
}

#[test]
fn an_abandoned_game_has_no_result_and_is_not_continued() {
    let mut player = hot_seat("");
    player.plays("c3").does("press More; press Abandon…; press Abandon").sees("Same device");
    assert!(player.saved_games()[0].contains("RE[Void]"));
    assert!(!player.text().contains("Continue") && !player.restart("").text().contains("Continue"));
}

#[test]
fn undo_redo_and_the_move_list_keep_the_turn_true() {
    let mut player = hot_seat("");
    assert_eq!([player.control("Undo"), player.control("Redo")], [Some(false); 2]);
    player.plays("a1 swap b1 c1").does("press Undo").sees("Player 2 | Your move · top to bottom");
    player.does("press 1. a1").sees("Player 2 | Your move · left to right");
    assert_eq!(player.does("press Redo; press Redo").stones(), ["a1=black", "b1=white"]);
    assert_eq!(player.plays("e5").control("Redo"), Some(false));
}

#[test]
fn each_rule_set_offers_its_own_sizes_and_any_other() {
    let mut player = start("");
    let offered = |player: &mut crate::player::Player| {
        (5..=19).filter(|side| player.control(&format!("Board: {side}")).is_some()).collect::<Vec<_>>()
    };
    assert_eq!(offered(player.does("press New game…")), [7, 9, 11]);
    assert_eq!(offered(player.does("press More choices; press Rules: Arena")), [11, 12, 13, 14, 15]);
    assert_eq!(offered(player.does("press Training mode")), [6, 11, 12, 13, 14, 15]);
    player.does("press Board: 6; press Other sizes; press Any size: less");
    assert_eq!(player.control("Any size: less"), Some(false));
    player.does("press Start").sees("5 × 5 · Arena · Training").sees("You are Red");
}

#[test]
fn a_click_beside_a_dialog_only_closes_it() {
    let mut player = hot_seat("");
    assert!(player.does("press Options; click a1").stones().is_empty());
    assert_eq!(player.does("click a1").stones(), ["a1=black"]);
}

//! Someone across the table: a rival's face and words, the ending, and what a loss teaches.

use serde_json::Value;

use crate::display::{WINDOWS, assert_fits};
use crate::journey::win;
use crate::player::{Player, start};

const RESIGN: &str = "press More; press Resign…; press Resign; settle";
/// Blue is joined by bridges from edge to edge, and is to move.
const CONNECTED: &str = "#7,e2a1d4a3c6a5 --opponent ai";

fn against(flags: &str) -> Player {
    start(&format!("--new --opponent ai --seed 1 {flags}"))
}

#[track_caller]
fn hears(player: &mut Player, words: &str) {
    let look = player.look();
    assert!(look["said"].to_string().contains(words), "{words:?} is not in {}", look["said"]);
}

fn face(player: &mut Player, name: &str) -> String {
    let read: Vec<String> = serde_json::from_value(player.look()["read"].take()).unwrap();
    read.into_iter().find(|words| words.starts_with(&format!("{name} "))).unwrap()
}

fn remark(player: &mut Player) -> Option<String> {
    let said: Vec<String> = serde_json::from_value(player.look()["said"].take()).unwrap();
    said.into_iter().find(|words| words.contains(": “"))
}

fn place(player: &mut Player, control: &str) -> [f64; 4] {
    serde_json::from_value(player.look()["controls"][control]["rect"].take()).unwrap()
}

#[test]
fn a_rival_introduces_itself_once_and_never_says_one_line_twice_running() {
    let mut player = against("--size 7 --level 4");
    player.does("resize 390 844").sees("Hedgehog. And that is close enough.").sees("Blocks right up");
    player.plays("a1").does("settle").plays("g7").does("settle; save");
    let mut player = player.restart("--new --size 7 --level 4");
    assert!(!player.text().contains("Blocks right up"));
    let mut lines = vec![];
    for _ in 0..3 {
        lines.push(remark(&mut player).unwrap());
        lines.push(remark(player.does("settle").does(RESIGN)).unwrap());
        player.does("press Rematch");
    }
    assert!(lines.array_windows().all(|[one, _, next]| one != next), "{lines:?}");
}

#[test]
fn its_face_follows_the_race_but_not_in_a_strict_game_and_reduced_motion_keeps_that() {
    let mut player = against("--size 5 --level 4");
    player.does("press Options; press Reduced motion; key Escape");
    assert_eq!(face(&mut player, "Hedgehog"), "Hedgehog is watching the board.");
    assert_eq!(face(player.plays("a1"), "Hedgehog"), "Hedgehog is thinking.");
    hears(player.does("settle").does(RESIGN), "Hedgehog is celebrating.");

    let mut behind = start("#7,d4a1d3a2d5a3 --opponent ai --level 1");
    assert_eq!(face(&mut behind, "Snail"), "Snail looks worried.");
    let mut ahead = start("#7,a1d4b1c4c1e4 --opponent ai --level 1");
    assert_eq!(face(&mut ahead, "Snail"), "Snail looks pleased.");

    let mut strict = start("--size 7 --level 6 --seed 1");
    strict.does("press New game…; press More choices; press Strict; press Start");
    for _ in 0..5 {
        let cell = strict.first_empty_cell();
        assert_eq!(face(strict.plays(&cell).does("settle"), "Badger"), "Badger is watching the board.");
    }
}

#[test]
fn the_bubble_is_never_over_a_cell_and_the_cells_stay_apart() {
    for side in [5, 9, 13] {
        let mut player = against(&format!("--size {side} --level 10"));
        for (window, pinch) in WINDOWS.into_iter().flat_map(|window| [(window, 1.0), (window, 2.0)]) {
            let look = player.does(&format!("resize {} {}; pinch {pinch}", window[0], window[1])).look();
            let radius = look["cell_radius"].as_f64().unwrap();
            let bubble = &look["text_places"]["We are Queen Bee. You may approach."];
            let is_phone = window == [390., 844.] && pinch == 1.0;
            assert!(!is_phone || bubble.is_array() && 3_f64.sqrt() * radius >= 28.0);
            let Ok([left, top, right, bottom]) = serde_json::from_value::<[f64; 4]>(bubble.clone()) else {
                continue;
            };
            let [.., board_right, _]: [f64; 4] = serde_json::from_value(look["board_area"].clone()).unwrap();
            for (name, cell) in look["cells"].as_object().unwrap().iter().filter(|_| left < board_right) {
                let [x, y]: [f64; 2] = serde_json::from_value(cell["at"].clone()).unwrap();
                let distance = (x - x.clamp(left, right)).hypot(y - y.clamp(top, bottom));
                assert!(distance > radius, "{name} of {side} in {window:?}");
            }
        }
    }
}

#[test]
fn finish_it_drops_the_last_stones_and_undo_stops_them() {
    let mut player = start(&format!("{CONNECTED} --level 1"));
    player.does("settle; press Coach; settle").sees("4 more stones finish the chain");
    player.does("press Finish it; press Undo; settle");
    assert!(!player.text().contains("You won"));
    player.does("press Coach; settle").sees("You are connected").does("press Finish it; settle");
    assert_eq!(player.sees("You won | Blue joined").stones().len(), 13);
    hears(&mut player, "Snail is downcast.");
}

#[test]
fn without_the_coach_only_a_plain_connection_can_be_finished() {
    let mut player = start("#5,c3a1d1a2 --opponent ai --level 1");
    assert_eq!(player.does("settle").control("Finish it"), None);
    assert_eq!(player.does("press Coach; settle").control("Finish it"), Some(true));
}

#[test]
fn the_light_runs_through_the_gaps_when_a_rival_concedes() {
    let mut player = start(&format!("{CONNECTED} --level 5"));
    player.plays("e1").does("settle").sees("Beaver resigned.").sees("Back to the drawing board.");
    assert_eq!(player.look()["chain"].as_array().unwrap().len(), 7);
    assert_eq!(player.does("press More; press Play it out; settle").look()["chain"], Value::Array(vec![]));
    assert!(remark(&mut player).is_none_or(|words| !words.contains("drawing board")));
}

#[test]
fn the_result_has_two_buttons_that_keep_their_places_and_are_in_sight() {
    let mut won = against("--size 5 --level 1");
    win(&mut won, 5);
    let mut lost = against("--size 5 --level 1");
    lost.plays("a1").does("settle").does(RESIGN);
    for window in WINDOWS.into_iter().chain([[960., 600.]]) {
        for player in [&mut won, &mut lost] {
            assert_fits(player, window);
        }
        for (after_a_win, after_a_loss) in [("Journey", "Rematch"), ("Review", "Lesson")] {
            let [one, other] = [place(&mut won, after_a_win), place(&mut lost, after_a_loss)];
            // In the smallest window, a scroll bar takes a little of the width.
            assert!(one[1] == other[1] && (one[0] - other[0]).abs() < 8.0, "{after_a_loss} in {window:?}");
        }
        assert_eq!(lost.look()["controls"]["Rematch"]["in_sight"], true, "in {window:?}");
        assert_eq!([won.control("Rematch"), lost.control("Review")], [Some(true); 2]);
    }
}

#[test]
fn the_first_swap_is_explained_and_taking_it_back_keeps_the_stone_and_the_star() {
    let mut player = against("--size 5 --level 3");
    player.does("resize 390 844").plays("c3").does("settle").sees("Tortoise swapped. You are now Vermilion");
    hears(&mut player, "may take over the first stone");
    let stones = player.does("press Take it back; settle").sees("You are Blue").stones();
    assert!(stones.len() == 2 && stones.contains(&"c3=black".into()), "{stones:?}");
    win(&mut player, 5);
    assert_eq!(player.results().into_values().next().unwrap().stars(), 3);

    let mut player = player.restart("--new --size 5 --level 3 --seed 1");
    assert_eq!(player.plays("c3").does("settle").sees("Tortoise swapped").control("Take it back"), None);
}

#[test]
fn a_game_that_was_lost_from_the_start_still_has_a_thing_to_learn_and_its_lesson() {
    for level in [4, 7] {
        let mut player = start(&format!("#5,c3c4d3d4e3e4d2e2 --opponent ai --level {level}"));
        player.does("settle").does(RESIGN).sees("ONE THING TO LEARN");
        assert_eq!(player.control("Lesson"), Some(true));
    }
    let mut player = start("#5,b1a1b2a2b3a3b4 --opponent ai --level 4");
    player.plays("a4").does("settle").sees("You blocked 4 times");
    assert_eq!(player.look()["figures"], 1);
    player.does("press Lesson; settle").sees("Block at a distance").does("press Back").sees("Hedgehog won");
}

#[test]
fn a_guided_loss_costs_nothing_and_the_guided_win_earns_stars() {
    let mut player = start("--seed 1");
    player.does("press New to Hex? Play a guided game; settle").plays("a1").does("settle").does(RESIGN);
    assert!(player.results().is_empty() && !player.text().contains("NOT COUNTED"));
    player.does("press Rematch; settle").sees("You are Blue");
    win(&mut player, 6).sees("YOUR FIRST WIN AGAINST SNAIL");
    assert_eq!(player.results().into_values().next().unwrap().stars(), 2);
}

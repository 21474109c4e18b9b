//! The guided game and the course.

use hex_coach::{Goal, LessonStage, course};
use hex_core::{Color, Position, Setup};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question};

use crate::display::assert_fits;
use crate::journey::of_all_stars;
use crate::player::{Player, start};

pub fn position_shown(player: &mut Player, size: hex_core::Size) -> Position {
    let mut position = Position::new(size);
    let mut setup = Setup::default();
    for stone in player.stones() {
        let (cell, color) = stone.split_once('=').unwrap();
        setup.stones[if color == "black" { Color::Black } else { Color::White }]
            .insert(cell.parse().unwrap());
    }
    position.set_up(&setup).unwrap();
    position
}

pub fn solve(player: &mut Player, stage: &LessonStage) {
    while !player.does("settle").text().contains("Well done") {
        let position = position_shown(player, stage.moment().position().size());
        let cell = match stage.goal {
            Goal::Fill => None,
            Goal::Swap(true) => None,
            Goal::Find(cells) | Goal::Choose(cells) | Goal::Cover(cells) => {
                (cells & position.empty_cells()).iter().next()
            }
            Goal::Win => Prover::new(Network::built_in()).step(&position, 1_000_000).proof.unwrap().best,
            _ => position.empty_cells().iter().next(),
        };
        let button = if stage.goal == Goal::Fill { "press Fill the rest at random" } else { "press Swap" };
        let text =
            player.does(&cell.map_or(button.into(), |cell| format!("click {cell}"))).does("settle").text();
        assert!(text.contains("Well done") || player.stones().len() > position.occupied().len(), "{text}");
    }
}

#[test]
fn the_whole_course_can_be_clicked_through_on_a_desktop_and_a_phone_and_is_remembered() {
    for window in [[1280.0, 720.0], [360.0, 640.0]] {
        let mut player = start("");
        player.does(&format!("resize {} {}", window[0], window[1])).opens_journey();
        for lesson in course() {
            player.takes_lesson(&lesson.id);
            for stage in &lesson.stages {
                assert!(!player.sees(&lesson.title).text().contains(['{', '}']));
                assert_fits(&mut player, window);
                solve(&mut player, stage);
                player.presses_first("Continue");
            }
        }
        player.restart("").opens_journey().sees(&of_all_stars(3 * course().len()));
    }
}

#[test]
fn a_wrong_try_is_explained_and_refuted_on_the_board() {
    let mut player = start("");
    player.opens_journey().takes_lesson("intrusion").plays("e5").does("settle");
    assert!(player.sees("e5 loses").sees("An unanswered intrusion").stones().contains(&"c3=white".into()));
    player.does("press Try again").plays("c3").does("settle").sees("Well done");
}

#[test]
fn a_newcomer_is_offered_a_guided_game_once() {
    let mut player = start("");
    player.does("press New to Hex? Play a guided game; settle").sees("You are Blue").sees("6 × 6");
    player.plays("c3").does("settle");
    assert_eq!([player.control("Swap"), player.control("Thinnest link")], [None; 2]);
    assert_eq!(player.restart("").sees("Snail · Level 1 · 9 × 9").control("Skip the guided game"), None);
    let mut skipper = start("");
    skipper.does("press Skip the guided game; settle");
    assert_eq!(skipper.restart("").control("Skip the guided game"), None);
}

#[test]
fn the_guided_game_gives_each_tip_and_then_says_to_finish() {
    let heard_in_game = |seed| {
        let mut player = start(&format!("--seed {seed}"));
        let mut heard = player.does("press New to Hex? Play a guided game; settle").text();
        while player.control("Journey").is_none() {
            let position = position_shown(&mut player, hex_core::Size::square(6).unwrap());
            heard += &player.plays(&strong_move(&position).to_string()).does("settle").text();
        }
        heard
    };
    let games = [0, 1, 2].map(heard_in_game);
    for heard in &games {
        let tips = ["You are Blue", "Take long steps", "Watch the other side", "One stone to go"];
        let places = tips.map(|tip| heard.find(tip).unwrap_or_else(|| panic!("no {tip:?} in {heard}")));
        assert!(places.is_sorted() && !heard.contains("threatens to win"), "{heard}");
    }
    // A chain that is solid all the way has nothing to fill in.
    assert!(games.iter().any(|heard| heard.contains("finish the chain")), "{games:?}");
}

pub fn strong_move(position: &Position) -> hex_core::Move {
    let question = Question::new(*position, None);
    let budget = Budget::of(Level::new(8).unwrap());
    Engine::with_network(Network::built_in()).decide(question, budget, 0).unwrap().mv
}

#[test]
fn a_hint_keeps_the_task_on_show_and_is_about_it() {
    let mut player = start("");
    player
        .opens_journey()
        .takes_lesson("dead")
        .does("press Hint; settle")
        .sees("Find the dead cell.")
        .sees("walled in");
    player.does("press Hint; press Hint; settle").sees("Find the dead cell.").sees("Look at d4.");
    player.plays("d4").does("settle").sees("2 STARS");
}

#[test]
fn a_move_beside_the_centre_is_called_close_and_a_beginners_board_gets_no_marks_to_read() {
    let mut player = start("");
    player.opens_journey().takes_lesson("middle").plays("d3").does("settle").sees("That is close.");
    assert!(!player.text().contains("four edges"));
    let marks = player.look()["figures"].as_u64();
    assert_eq!(player.does("press Try again; settle").look()["figures"].as_u64(), marks.map(|it| it - 1));
}

#[test]
fn each_mark_of_a_lesson_has_its_key_and_no_key_outlives_its_mark() {
    let mut player = start("");
    player.opens_journey().takes_lesson("wide").plays("b5").does("settle");
    player.sees("Marked cells: with these, Blue cannot be stopped.");
    assert!(!player.does("type u; settle").text().contains("Marked cells"));
    assert!(!player.does("press Back").takes_lesson("bridge").does("settle").text().contains("Dots:"));
    player.plays("d4").does("settle").sees("Dots: the two cells of each bridge.");
    player
        .does("press Back")
        .takes_lesson("behind")
        .does("settle")
        .sees("Lines: each side’s shortest route.");
}

#[test]
fn a_swap_in_a_lesson_says_that_it_changed_your_colour_whether_it_was_right_or_wrong() {
    let changed = "The swap changed your colour: you are now Blue, top to bottom.";
    let mut player = start("");
    player.opens_journey().takes_lesson("swap").sees("YOU ARE VERMILION");
    player.does("press Swap; settle").sees("Well done").sees(changed);
    player.does("press Continue; press Swap; settle").sees("Not this one").sees(changed);
    assert!(!player.does("press Try again").plays("c3").does("settle").text().contains(changed));
}

#[test]
fn on_a_phone_the_guided_game_and_the_first_chapters_lessons_are_played_from_top_to_bottom() {
    let is_upright = |player: &mut Player| player.place_of("a1")[1] == player.place_of("b1")[1];
    let mut player = start("");
    player.does("resize 390 844").opens_journey();
    let first_stops = hex_progress::journey().iter().take_while(|stop| stop.chapter <= 3);
    for lesson in first_stops.filter_map(|stop| course().iter().find(|lesson| lesson.id == stop.id)) {
        player.takes_lesson(&lesson.id);
        for stage in &lesson.stages {
            assert!(is_upright(player.does("settle")), "{}", lesson.id);
            solve(&mut player, stage);
            player.presses_first("Continue");
        }
    }
    assert!(is_upright(player.does("press More; press Guided game; settle").sees("top to bottom")));
}

//! The guided game and the course.

use hex_coach::{Goal, LessonStage, course};
use hex_core::{Color, Position, Setup};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question};

use crate::display::assert_fits;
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
        player.does(&format!("resize {} {}; press Learn; press Start", window[0], window[1]));
        for (lesson, stage) in
            course().iter().flat_map(|lesson| lesson.stages.iter().map(move |stage| (lesson, stage)))
        {
            assert!(!player.sees(&lesson.title).text().contains(['{', '}']));
            assert_fits(&mut player, window);
            solve(&mut player, stage);
            let onward =
                ["Continue", "Next lesson", "Done"].into_iter().find(|name| player.control(name).is_some());
            player.does(&format!("press {}", onward.unwrap()));
        }
        player.restart("").does("press Learn").sees(&format!("{0} of {0} lessons", course().len()));
    }
}

#[test]
fn a_wrong_try_is_explained_and_refuted_on_the_board() {
    let mut player = start("");
    player.does("press Learn; press Answer the intrusion").plays("e5").does("settle");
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
        .does("press Learn; press Dead cells; press Hint; settle")
        .sees("Find the dead cell.")
        .sees("walled in");
    player.does("press Hint; press Hint; settle").sees("Find the dead cell.").sees("Look at d4.");
    player.plays("d4").does("settle").sees("2 STARS");
}

//! The guided game, the course and the puzzles.

use hex_coach::{Goal, Stage, course, puzzles};
use hex_core::{Color, Position, Setup};
use hex_engine::{Network, Prover};

use crate::display::assert_fits;
use crate::player::{Player, start};

fn position_shown(player: &mut Player, size: hex_core::Size) -> Position {
    let (mut position, mut setup) = (Position::new(size), Setup::default());
    for stone in player.stones() {
        let (cell, color) = stone.split_once('=').unwrap();
        setup.stones[if color == "black" { Color::Black } else { Color::White }]
            .insert(cell.parse().unwrap());
    }
    position.set_up(&setup).unwrap();
    position
}

fn solve(player: &mut Player, stage: &Stage) {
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
    assert_eq!(player.restart("").sees("Level 3 · 9 × 9").control("Skip the guided game"), None);
    let mut skipper = start("");
    skipper.does("press Skip the guided game; settle");
    assert_eq!(skipper.restart("").control("Skip the guided game"), None);
}

#[test]
fn a_puzzle_moves_the_rating_once_and_a_wrong_move_is_refuted() {
    let mut player = start("");
    player.does("press Puzzles; press Next puzzle; settle");
    let shown = player.look()["stones_in_view"].clone();
    let puzzle =
        puzzles().iter().find(|puzzle| serde_json::json!(puzzle.position.occupied()) == shown).unwrap();
    let wrong = (puzzle.position.empty_cells() - puzzle.solutions).iter().next().unwrap();
    player.plays(&wrong.to_string()).does("settle").sees(&format!("{wrong} loses"));
    assert_eq!(player.stones().len(), puzzle.position.occupied().len() + 2);
    for (number, solution) in puzzle.solutions.iter().enumerate() {
        player.does(if number == 0 { "press Try again" } else { "type u" });
        player.plays(&solution.to_string()).does("settle").sees("proven win");
    }
    player.does("press Play it out; settle").sees("Now finish it");
    player.restart("").does("press Puzzles").sees("Rating 7");
}

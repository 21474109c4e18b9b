//! What a player has earned stands, and is theirs alone.

use hex_core::Size;
use hex_engine::{EvaluatorKind, Level};
use hex_progress::{Computer, CountedResult, Merit, Rating};

use crate::journey::win;
use crate::player::{OPENER_WINS, Player, hot_seat, start};

const SNAIL: &str = "--new --size 5 --opponent ai --level 1 --seed 1";

/// The page of progress, from the first screen and back to it.
pub fn progress_page(player: &mut Player) -> String {
    let text = player.does("settle; wait 30; press Your progress; settle").text();
    player.does("press Back; settle");
    text
}

/// How the page of progress words a newcomer's rating after one game.
fn rating_after(level: u8, evaluator: EvaluatorKind, won: bool) -> String {
    let against = Computer { level: Level::new(level).unwrap(), evaluator };
    let result = CountedResult {
        against,
        size: Size::square(5).unwrap(),
        won,
        merit: Merit::default(),
        opponent_rating: Some(against.rating()),
        ended: 0,
    };
    format!("PLAYING RATING | {} | From one counted game", Rating::default().after(&result).points())
}

fn stars_won(player: &mut Player) -> u8 {
    win(player, 5).does("save").results().into_values().next().unwrap().stars()
}

#[test]
fn a_win_stands_when_its_moves_are_looked_through_and_practice_loses() {
    let mut player = start(SNAIL);
    let results = win(player.does("resize 1700 1200"), 5).results();
    player.presses_first("1. ").does("settle").sees("This is practice");
    assert_eq!(player.results(), results);
    player.does("press More; press Resign…; press Resign; settle").sees("PRACTICE · NOT COUNTED");
    player
        .does("press More; press Show result; settle")
        .sees("You won")
        .presses_first("1. ")
        .does("press Back");

    let mut player = player.restart("");
    assert_eq!(player.results(), results);
    assert!(progress_page(&mut player).contains(&rating_after(1, EvaluatorKind::Network, true)));
    player.does("press Games; settle").sees("1 in your library").sees("You won");
    player.does("press More for game 1; press Delete; settle; press Results").sees("Snail | 1 – 0");
    assert_eq!(player.results(), results);
}

#[test]
fn undo_does_not_erase_a_loss_and_the_review_is_of_the_game_that_counted() {
    let mut player = start(SNAIL);
    player.plays("a1").does("settle; press More; press Resign…; press Resign; settle");
    let counted = player.stones();
    win(player.does("press Undo"), 5).sees("PRACTICE · NOT COUNTED");
    assert_eq!(player.does("press Review; settle; press Last move").stones(), counted);
    player.does("press Back; press Back");
    assert!(progress_page(&mut player).contains(&rating_after(1, EvaluatorKind::Network, false)));
}

#[test]
fn a_look_at_the_coach_costs_a_star_once_the_player_has_agreed() {
    let mut player = start(SNAIL);
    player.does("press Coach").sees("Help costs a star").does("press Keep the star");
    assert_eq!(player.control("Overlays"), None);
    assert_eq!(stars_won(&mut player), Merit::MOST_STARS);

    let mut player = start(SNAIL);
    player.does("press Coach; press Use help; press Overlays; press Must play; settle; press Coach");
    assert_eq!(stars_won(&mut player), Merit::MOST_STARS - 1);
}

#[test]
fn analysing_the_live_game_through_games_costs_a_star_once_the_player_has_agreed() {
    let mut player = start(SNAIL);
    player.plays("c3").does("settle; press Back; press Games; settle").presses_first("1. You");
    assert!(!player.does("settle").sees("Help costs a star").text().contains("WIN CHANCE"));
    player.does("press Use help; settle").sees("WIN CHANCE");
    player.does("press Back; press Back; settle").presses_first("Continue");
    assert_eq!(stars_won(&mut player), Merit::MOST_STARS - 1);
}

#[test]
fn the_question_about_a_star_can_be_switched_off_for_good() {
    let mut player = start(SNAIL);
    player.does("press Hint; press Use it, and stop asking; settle");
    let mut player = player.restart(SNAIL);
    assert!(!player.does("press Hint; settle").text().contains("Help costs a star"));
    assert_eq!(stars_won(&mut player), Merit::MOST_STARS - 1);
}

#[test]
fn a_game_against_the_distance_engine_is_rated_by_its_strength() {
    let mut player = start("--size 5 --level 1 --seed 1");
    player.does("press New game…; press More choices; press Engine: Connection distance; press Start");
    win(&mut player, 5).does("press Back");
    let expected = rating_after(1, EvaluatorKind::Distance, true);
    assert_ne!(expected, rating_after(1, EvaluatorKind::Network, true));
    assert!(progress_page(&mut player).contains(&expected));
}

/// From the first screen and back to it.
pub fn add_player(player: &mut Player, name: &str) {
    player.does("settle; press Your progress; press Players on this device; press Add a player");
    player.does(&format!("press Name; type {name}; key Escape; key Escape; settle"));
}

#[test]
fn another_profiles_game_bears_their_name_and_its_mistakes_are_their_puzzles() {
    // Blue wins with e4, and loses with a2.
    let mut player = start("#5,c3b4c4c2d2d1e1c5a1b5 --opponent ai --level 7 --seed 1");
    player.plays("a2").does("settle; press More; press Resign…; press Resign");
    add_player(player.does("press Back"), "Bo");
    assert!(!player.does("press Games; settle").text().contains("You"));
    player.sees("Player 1").presses_first("1. ").does("settle").sees("was a blunder");
    player.does("press Back; press Back; settle; press Puzzles");
    assert_eq!(player.control("From your games"), None);

    player.does("press Back; press Your progress; press Players on this device; press Player 1; key Escape");
    player.does("settle; press Back; press Games; settle").presses_first("1. ");
    player.does("settle; press Back; press Back; press Puzzles");
    assert_eq!(player.control("From your games"), Some(true));
}

#[test]
fn a_game_at_one_device_seats_two_profiles() {
    let mut player = start("--size 5 --opponent human");
    add_player(&mut player, "Bo");
    player.does("press New game…; press Player 1; type Ann; key Tab").sees("Ann opens");
    player
        .does("press Choose who is player 1; press Choose who is player 2")
        .sees("Player 1 opens")
        .does("press Start");
    player.plays(OPENER_WINS).does("press Back; press Your progress; press Players on this device");
    player.does("press Name; type b; key Escape; key Escape; settle; press Games; settle");
    player.sees("Player 1 – Bob");
}

#[test]
fn a_review_judges_only_what_was_played() {
    let mut undone = hot_seat("");
    undone.plays("c3 d4 e3 a1").does("press Undo; press Back");
    let mut linked = start("#5,c3d4e3,a1");
    linked.does("press Back; press Games; settle").presses_first("1. ");
    linked.does("settle; press Neither; press Back; press Back");
    for mut player in [undone, linked] {
        player.does("press Games; settle").sees("3 moves").presses_first("1. ").does("settle");
        let text = player.sees("Accuracy").text();
        assert!(text.contains("TURNING POINT") && !text.contains("4. a1"), "{text}");
        assert_eq!(player.does("press Last move").stones().len(), 3);
    }
}

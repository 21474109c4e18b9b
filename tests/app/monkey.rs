//! Random input, also during thought and animation.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::player::start;

fn stones_of(record: &str) -> Vec<String> {
    let tree = hex_records::read(record.as_bytes(), None).unwrap().tree;
    let position = tree.position_at(tree.end()).unwrap();
    let mut cells = Vec::from(position.occupied());
    cells.sort_by_key(|cell| cell.to_string());
    cells.into_iter().map(|cell| format!("{cell}={}", position.stone_at(cell).unwrap())).collect()
}

#[test]
fn whatever_is_pressed_the_game_on_the_board_is_a_saved_one() {
    const OTHERS: [&str; 10] = [
        "key Escape",
        "key Enter",
        "key Tab",
        "key ArrowLeft",
        "type u",
        "type y",
        "type swap; key Enter",
        "type pass; key Enter",
        "resize 360 640",
        "resize 1280 720",
    ];
    let mut compared = 0;
    for seed in 0..4 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let flags = ["--opponent human", "--opponent ai --rules arena"][seed as usize % 2];
        let mut player = start(&format!("--new --size 5 --level 1 --seed {seed} {flags}"));
        for step in 0..250 {
            let look = player.look();
            let any = |things: &str, rng: &mut Xoshiro256PlusPlus| {
                look[things].as_object().unwrap().keys().choose(rng).cloned()
            };
            let command = match (rng.random_range(0..10), any("controls", &mut rng), any("cells", &mut rng)) {
                (0..4, Some(control), _) => format!("press {control}"),
                (4..6, _, Some(cell)) => format!("click {cell}"),
                (6..8, _, Some(cell)) => format!("type {cell}; key Enter"),
                _ => OTHERS.choose(&mut rng).unwrap().to_string(),
            };
            player.does(&command);
            if step % 10 != 0 || player.control("Back").is_none() {
                continue;
            }
            let games = player.saved_games();
            if player.text().contains("You are looking at") {
                continue;
            }
            // The game on the board need not be the newest: the menu leads back to older ones.
            let shown = player.stones();
            assert!(games.iter().any(|game| stones_of(game) == shown), "seed {seed}, step {step}: {shown:?}");
            compared += 1;
        }
    }
    assert!(compared > 20, "only {compared} positions were compared");
}

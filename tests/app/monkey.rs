//! Random input, also during thought and animation.

use std::collections::BTreeMap;
use std::fs;

use hex_core::{NodeId, Tree};
use hex_library::ProfileId;
use hex_progress::CountedResult;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use crate::backup::back_up;
use crate::player::{Player, start};

const KEYS_AND_GESTURES: [&str; 21] = [
    "key Escape",
    "key Enter",
    "key Tab",
    "key ArrowLeft",
    "key ArrowDown",
    "key End",
    "type u",
    "type y",
    "type ?",
    "type swap; key Enter",
    "type pass; key Enter",
    "resize 360 640",
    "resize 1280 720",
    "resize 1280 1000",
    "pinch 1.5",
    "wheel 1",
    "hide; show",
    "wait 40",
    "paste #5,c3:sb2d4:rb; save",
    "paste #4x6,a1b2:pc3c3; save",
    "paste (;GM[11]SZ[5];B[c3]C[a note](;W[b4]C[a second])(;W[d2]C[a third])); save",
];

/// A record ends at the position on the board, unless that is practice, which is among its variations.
fn has_on_its_board(record: &str, shown: &[String]) -> bool {
    let tree = hex_records::read(record.as_bytes(), None).unwrap().tree;
    if record.contains("practice") {
        is_reached_from(&tree, Tree::ROOT, shown)
    } else {
        stones_at(&tree, tree.end()) == shown
    }
}

fn is_reached_from(tree: &Tree, node: NodeId, shown: &[String]) -> bool {
    stones_at(tree, node) == shown
        || tree[node].children().iter().any(|&child| is_reached_from(tree, child, shown))
}

fn stones_at(tree: &Tree, node: NodeId) -> Vec<String> {
    let position = tree.position_at(node).unwrap();
    let mut cells = Vec::from(position.occupied());
    cells.sort_by_key(|cell| cell.to_string());
    cells.into_iter().map(|cell| format!("{cell}={}", position.stone_at(cell).unwrap())).collect()
}

/// Says whether a game was on the screen, to compare with the saved ones.
fn check_saved(player: &mut Player) -> bool {
    let is_playing = |player: &mut Player| {
        // Options is also in an exercise's menu, which covers Back. A friend's game is kept elsewhere until it ends.
        let controls =
            ["Options", "Back", "Return", "Keys", "Link"].map(|name| player.control(name).is_some());
        controls == [true, true, false, false, false]
    };
    if !is_playing(player) {
        return false;
    }
    // The game on the board need not be the newest, and the computer may move meanwhile.
    let shown = player.stones();
    let games = crate::player::saved_games(player.does("save").folder());
    let is_unmoved = is_playing(player) && player.stones() == shown;
    assert!(
        !is_unmoved || games.iter().any(|game| has_on_its_board(game, &shown)),
        "{shown:?} in {}",
        player.text()
    );
    is_unmoved
}

/// What no input may take away, short of asking for just that.
#[derive(Default)]
struct Earned {
    results: BTreeMap<(ProfileId, String), CountedResult>,
    /// The comments in each game's file.
    notes: BTreeMap<String, Vec<String>>,
}

impl Earned {
    fn of(player: &mut Player) -> Self {
        let mut earned = Self::default();
        let progress = player.progress();
        for id in progress.ids() {
            for (game, result) in progress.profile(id).unwrap().results() {
                earned.results.insert((id, game.into()), *result);
            }
        }
        for entry in fs::read_dir(player.folder().join("games")).unwrap() {
            let path = entry.unwrap().path();
            // A save that is under way has a file of its own, and a deletion may be under way too.
            if path.extension().is_some_and(|extension| extension == "sgf")
                && let Ok(text) = fs::read_to_string(&path)
            {
                let notes = text.split("C[a ").skip(1).map(|rest| rest.split(']').next().unwrap().into());
                earned.notes.insert(path.file_stem().unwrap().to_str().unwrap().into(), notes.collect());
            }
        }
        earned
    }

    /// Checks that all of it is still there, and takes in what is new.
    fn check(&mut self, player: &mut Player, may_have_edited: bool) {
        let now = Self::of(player);
        let profiles = player.progress().ids();
        for (key, result) in self.results.iter().filter(|((profile, _), _)| profiles.contains(profile)) {
            assert_eq!(now.results.get(key), Some(result), "the result of {key:?}");
        }
        for (game, notes) in &now.notes {
            assert!(!game.contains("copy"), "{game} is a double");
            let before = self.notes.get(game).into_iter().flatten();
            let lost: Vec<_> = before.filter(|note| !notes.contains(note)).collect();
            assert!(may_have_edited || lost.is_empty(), "{game} has lost {lost:?}");
        }
        *self = now;
    }
}

/// Restoring a device's own backup adds nothing.
fn restart_and_restore(player: Player, flags: &str) -> Player {
    let mut player = player.restart(flags);
    let games = player.does("language en").saved_games();
    let file = back_up(&mut player, "Back up everything");
    player.does(&format!("drop {}; save; press Restore", file.display()));
    assert_eq!(player.saved_games(), games);
    player
}

fn rampage(seeds: std::ops::Range<u64>, steps: usize) {
    let mut compared = 0;
    let mut results = 0;
    let mut notes = 0;
    for seed in seeds {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let flags = ["--opponent human", "--opponent ai --rules arena"][seed as usize % 2];
        let flags = format!("--size 5 --level 1 --seed {seed} {flags}");
        let mut player = start(&format!("--new {flags}"));
        if seed % 2 == 1 {
            // Random input seldom ends a counted game, so there is one to begin with.
            player.plays("a1 a1").does("settle; press More; press Resign…; press Resign");
        }
        let mut earned = Earned::of(&mut player);
        let mut may_have_edited = false;
        for step in 0..steps {
            let look = player.look();
            assert_eq!(look["agrees"], true, "seed {seed}, step {step}: {look}");
            may_have_edited |= look["controls"].get("Tool: Triangle").is_some()
                || look["controls"].get("Comment on this move").is_some();
            let any = |things: &str, rng: &mut Xoshiro256PlusPlus| {
                look[things].as_object().unwrap().keys().choose(rng).cloned()
            };
            match (rng.random_range(0..10), any("controls", &mut rng), any("cells", &mut rng)) {
                (0..4, Some(control), _) => player.presses_if_it_stays(&control),
                (4..6, _, Some(cell)) => player.does(&format!("click {cell}")),
                (6..8, _, Some(cell)) => player.does(&format!("type {cell}; key Enter")),
                _ => player.does(KEYS_AND_GESTURES.choose(&mut rng).unwrap()),
            };
            if step % 10 == 0 {
                compared += usize::from(check_saved(&mut player));
                earned.check(&mut player, std::mem::take(&mut may_have_edited));
            }
        }
        // Whatever it was left doing must come to an end.
        player.does("key Escape; key Escape").pastes("#3,b2").does("settle");
        earned.check(&mut player, may_have_edited);
        earned.check(&mut restart_and_restore(player, &flags), false);
        results += earned.results.len();
        notes += earned.notes.values().flatten().count();
    }
    assert!(compared > 10, "only {compared} positions were compared");
    assert!(results > 0 && notes > 0, "only {results} results and {notes} notes were watched");
}

#[test]
fn whatever_is_pressed_the_cells_show_the_game_it_is_saved_and_nothing_earned_is_lost() {
    rampage(0..4, 400);
}

#[test]
#[ignore = "a soak test"]
fn a_hundred_thousand_random_inputs() {
    rampage(100..150, 2_000);
}

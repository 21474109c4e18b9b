use std::fs;
use std::path::PathBuf;

use hex_core::*;
use hex_records::{Caveat, MAX_BYTES, ReadFault, read, write_sgf};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Map, Value, json};

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(PathBuf::from("tests/samples").join(name)).unwrap()
}

pub fn expectations() -> Map<String, Value> {
    serde_json::from_slice(&sample("expected.json")).unwrap()
}

pub fn summary(tree: &Tree) -> Value {
    let position = tree.position_at(tree.end()).unwrap();
    let stones = |color| {
        let mut names: Vec<_> = position.stones(color).iter().map(String::from).collect();
        names.sort();
        names
    };
    let winner = tree.outcome_at(tree.end()).map(|outcome| outcome.winner.to_string());
    let to_move = winner.is_none().then(|| position.to_move().to_string());
    json!({"width": tree.size().width(), "height": tree.size().height(), "black": stones(Color::Black),
           "white": stones(Color::White), "winner": winner, "to_move": to_move})
}

pub fn tree(text: &str) -> Tree {
    read(text.as_bytes(), None).unwrap().tree
}

#[test]
fn every_sample_gives_its_position_or_refusal_and_survives_being_written() {
    for (name, expected) in expectations() {
        match read(&sample(&name), None) {
            Ok(record) => {
                assert_eq!(summary(&record.tree), expected, "{name}");
                assert_eq!(summary(&tree(&write_sgf(&record.tree))), expected, "{name}, written");
            }
            Err(error) => {
                let words = expected["refused"].as_array().unwrap_or_else(|| panic!("{name}: {error}"));
                assert!(
                    words.iter().any(|word| error.to_string().contains(word.as_str().unwrap())),
                    "{name}: {error}"
                );
            }
        }
    }
}

#[test]
fn other_spellings_read_like_the_clean_one() {
    let clean = summary(&tree("e3 swap j1"));
    let big_endian: Vec<u8> = "\u{feff}e3 swap j1".encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(summary(&read(&big_endian, None).unwrap().tree), clean);
    for text in [
        "1) E3,\r\n2) Swap-Pieces,\r\n3) J1.",
        "e3\u{a0}swap\tj1",
        "#11,e3:sj1",
        "Game #2 is at <https://hexworld.org/board/%2311r9m%2Ce3%3Asj1>.",
        "Hi (; see:\n> (;gm[11];b[e3]\n> ;w[swap];b[j1])",
        "(;PB[a]b]PW[c\\];W[ec];B[swap];W[ja])\n(;broken",
    ] {
        assert_eq!(summary(&tree(text)), clean, "{text}");
    }
    assert_eq!(summary(&tree("trmph.com/hex/board#11,e3e3j1")), summary(&tree("e3 swap-sides j1")));
}

#[test]
fn a_link_keeps_its_redo_list_and_a_move_list_says_what_it_assumed() {
    assert_eq!(read(&sample("hexworld.txt"), None).unwrap().undone.len(), 2);
    assert_eq!(read(b"a1", None).unwrap().caveats, [Caveat::SizeAssumed(Size::STANDARD)]);
    assert_eq!(read(b"a1", Size::square(5).ok()).unwrap().caveats, []);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    let message = |text: &str| read(text.as_bytes(), None).unwrap_err().to_string();
    assert_eq!(message(" \n"), "the input is empty");
    assert_eq!(message("e3\nf4 e3"), "line 2, column 4: move 3 is illegal: e3 is already occupied");
    assert_eq!(message("e3 hello"), "line 1, column 4: expected a move such as e5, but found \"hello\"");
    assert_eq!(
        message("(;GM[11];B[a1](;W[a2])\n(;W[a1]))"),
        "line 2, column 2: move 2 is illegal: a1 is already occupied"
    );
    assert_eq!(message("(;SZ[19];B[pd])"), "this is a record of Go (GM[1]), not of Hex");
    assert!(message("https://playhex.org/games/abc").contains("SGF"));
}

#[test]
fn random_trees_survive_a_round_trip() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let remarks = ["", "a]b", "back\\", "(;B[a1])", "two\nlines", "Ἀθηνᾶ 六角 🎲", "littlegolem"];
    for _ in 0..200 {
        let mut original = Tree::new(Size::new(rng.random_range(1..=19), rng.random_range(1..=19)).unwrap());
        let mut ids = vec![Tree::ROOT];
        for _ in 0..30 {
            let parent = *ids.choose(&mut rng).unwrap();
            let position = original.position_at(parent).unwrap();
            let cell = position.empty_cells().iter().choose(&mut rng);
            let setup =
                Setup { cleared: position.occupied(), to_move: Some(Color::White), ..Setup::default() };
            let action = match (rng.random_range(0..8), cell) {
                (0, _) => Action::Setup(Box::new(setup)),
                (1, _) | (_, None) => Action::None,
                (_, Some(cell)) => Action::Move(position.to_move(), Move::Place(cell)),
            };
            ids.push(original.add(parent, action));
            let name = ["C", "XY"].choose(&mut rng).unwrap();
            original[parent].set_property(name, remarks.choose(&mut rng).map(|remark| remark.to_string()));
        }
        let copy = tree(&write_sgf(&original));
        let mut pairs = vec![(Tree::ROOT, Tree::ROOT)];
        while let Some((a, b)) = pairs.pop() {
            let a = &original[a];
            let b = &copy[b];
            assert_eq!(
                (a.action(), a.properties(), a.children().len()),
                (b.action(), b.properties(), b.children().len())
            );
            pairs.extend(a.children().iter().copied().zip(b.children().iter().copied()));
        }
    }
}

#[test]
fn damaged_samples_are_refused_or_read_as_legal_games() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for name in expectations().keys() {
        for _ in 0..300 {
            let mut bytes = sample(name);
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..bytes.len());
                bytes[at] = *b"();[]\\:,#%BWa1 \0\xc3\xff".choose(&mut rng).unwrap();
            }
            if let Ok(record) = read(&bytes, None) {
                assert!(record.tree.position_at(record.tree.end()).is_ok());
            }
        }
    }
}

#[test]
fn deep_nesting_is_read_and_input_past_the_limits_is_refused() {
    let nested = format!("(;GM[11]{}{})", "(;C[x]".repeat(100_000), ")".repeat(100_000));
    assert_eq!(write_sgf(&tree(&nested)).matches("C[x]").count(), 100_000);
    let fault = |bytes: &[u8]| read(bytes, None).unwrap_err().fault;
    assert_eq!(fault(format!("(;GM[11]{})", ";".repeat(1_000_001)).as_bytes()), ReadFault::TooManyNodes);
    assert_eq!(fault(&vec![b' '; MAX_BYTES + 1]), ReadFault::TooLong);
}

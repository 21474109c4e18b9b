use hex_core::*;
use hex_records::{Collection, ReadFault, read, read_all, write_fragment, write_sgf};
use serde_json::{Map, Value, json};

use crate::collections::games;
use crate::reading::{sample, summary, tree};

fn links(text: &str) -> Vec<String> {
    read_all(text.as_bytes(), None).map(|game| write_fragment(&game.unwrap().tree).unwrap()).collect()
}

fn message(text: &str) -> String {
    read(text.as_bytes(), None).unwrap_err().to_string()
}

#[test]
fn every_sample_gives_its_position_its_number_of_games_and_its_text() {
    let expectations = ["more", "misread"].into_iter().flat_map(|folder| {
        let all: Map<String, Value> =
            serde_json::from_slice(&sample(&format!("{folder}/expected.json"))).unwrap();
        all.into_iter().map(move |(name, expected)| (format!("{folder}/{name}"), expected))
    });
    for (name, mut expected) in expectations {
        let bytes = sample(&name);
        let [count, keeps, refused] =
            ["games", "keeps", "refused"].map(|key| expected.as_object_mut().unwrap().remove(key));
        if let Some(Value::Array(words)) = refused {
            let error = read(&bytes, None).unwrap_err().to_string();
            assert!(words.iter().any(|word| error.contains(word.as_str().unwrap())), "{name}: {error}");
            continue;
        }
        // A game that goes on need not say that it has no winner.
        expected.as_object_mut().unwrap().entry("winner").or_insert(Value::Null);
        for color in ["black", "white"] {
            expected[color].as_array_mut().unwrap().sort_by_key(Value::to_string);
        }
        let all: Vec<_> = read_all(&bytes, None).map(|game| game.expect(&name).tree).collect();
        assert_eq!(
            (summary(&all[0]), json!(all.len())),
            (expected.clone(), count.unwrap_or(json!(1))),
            "{name}"
        );
        let written = write_sgf(&all[0]);
        assert_eq!(summary(&tree(&written)), expected, "{name}, written");
        assert!(keeps.is_none_or(|text| written.contains(text.as_str().unwrap())), "{written}");
    }
}

#[test]
fn every_link_of_a_text_is_a_game_and_markup_does_not_double_it() {
    let text = "See littlegolem.net/game?gid=5 and https://example.org/thread#12 (game #2).\n\
        <a href=\"https://hexworld.org/board/#5,a1\" rel=\"x\">hexworld.org/board/#5,a1</a>\n\
        [url=https://playhex.org/hexplorer#7r9,b2:s]this[/url], **https://hexworld.org/board/#c1,c3**\n\
        https://hexworld.org/board/#,d4,https://hexworld.org/board/#,d4\n[it](https://example.org/hex/#4x3,a2).";
    assert_eq!(links(text), ["#5,a1", "#7,b2:s", "#11,c3", "#11,d4", "#11,d4", "#4x3,a2"]);
    assert_eq!(games("#5,a1b\n#5,c3"), ["!a1", "c3"]);
    assert!(message("\n#5,a1a1\n#5,c3").starts_with("line 2, column 1: move 2 is illegal"));
    assert!(
        message("Mine: https://example.org/table?id=7")
            .starts_with("this address at example.org holds no moves")
    );
}

#[test]
fn a_list_takes_the_smallest_usual_board_unless_it_is_given_one() {
    assert_eq!(
        ["k11", "a1 l2", "a14", "a12 o1", "a12 a16"].map(|list| tree(list).size().width()),
        [11, 13, 14, 15, 19]
    );
    assert!(read(b"a14", Some(Size::STANDARD)).is_err());
    let sizes = read_all(b"a1 b2\na1 c3", Size::square(4).ok()).map(|game| game.unwrap().tree.size().width());
    assert_eq!(sizes.collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn lines_are_games_only_where_they_cannot_be_one() {
    assert_eq!(games("a1 b2\nc3 d4"), ["a1 b2 c3 d4"]);
    assert_eq!(
        games("1. a1 2. swap\n\n1. c3 2. swap\nc3 c3\ne5"),
        ["a1 swap-pieces", "c3 swap-pieces", "!c3", "e5"]
    );
    assert_eq!(games("a1 resign\nc3 d4"), ["a1 resign", "c3 d4"]);
    assert_eq!(games("1. a1 b2\n2. a1 c3"), ["!a1 b2"]);
}

#[test]
fn a_list_may_name_each_mover_and_then_the_winner() {
    assert_eq!(summary(&tree("White: b2\nblack b3\nB c1; W")), summary(&tree("(;RE[W+];W[b2];B[b3];B[c1])")));
    assert!(message("a1 b 2").ends_with("expected a move such as e5, but found \"b\""));
}

#[test]
fn tags_give_a_list_its_size_players_and_result() {
    let file = "[Site \"https://example.org/\"]\n[White \"w]\"]\n[Black \"b\"]\n[Size \"5\"]\n[Result \"0-1\"]\n\n\
        1. c3 b4 0-1\n\n[Red \"r\"]\n[Blue \"b\"]\n1. c3 *";
    let written: Vec<_> =
        read_all(file.as_bytes(), None).map(|game| write_sgf(&game.unwrap().tree)).collect();
    assert!(written[0].ends_with("SZ[5]RE[W+]PB[b]PW[w\\]]\n;B[c3];W[b4])\n"), "{written:?}");
    assert!(written[1].ends_with("SZ[11]PB[r]PW[b]\n;B[c3])\n"), "{written:?}");
}

#[test]
fn playhexs_export_gives_each_game_and_names_what_is_wrong_with_one() {
    let good = r#"{"boardsize": 5, "moves": "c3 pass", "playerRed": "(;B[a1])", "playerBlue": "b",
        "winner": "blue", "outcome": "time", "startedAt": "2025-03-04T05:06:07Z", "timeControl": {"a": [1]}}"#;
    let written = write_sgf(&tree(good));
    assert!(
        written.ends_with("SZ[5]RE[W+Time]PB[(;B[a1\\])]PW[b]DT[2025-03-04]\n;B[c3];W[pass])\n"),
        "{written}"
    );
    let fenced = "Here:\n```json\n[{\"boardsize\": 3, \"moves\": \"b2\"}]\n```";
    assert_eq!(links(fenced), ["#3,b2"]);
    let file = format!(r#"[{{"moves": ""}}, {{"boardsize": 3, "moves": "a1 d4"}}, {good}, {{"boards"#);
    assert_eq!(games(&file), ["!", "!a1", "c3 pass forfeit", "!"]);
    assert!(message(&file).ends_with("not a game as PlayHex exports it: missing field `boardsize`"));
}

#[test]
fn a_wiki_diagram_gives_its_stones_and_labels() {
    let page = "One: <hexboard size=\"3x4\" coords=\"none\" contents=\"S red:(a1 b1) R a1--a3 B 1:d1 E *:(b2 c2) c3\"/>\n\
        Two: <hexboard size=\"2x2\" contents=\"R c1\"/>";
    let mut diagrams = read_all(page.as_bytes(), None);
    let written = write_sgf(&diagrams.next().unwrap().unwrap().tree);
    assert!(
        written.ends_with("SZ[4:3]RE[B+]\n;AB[a1][a2][a3]AW[d1]PL[B]LB[d1:1][b2:*][c2:*])\n"),
        "{written}"
    );
    let error = diagrams.next().unwrap().unwrap_err().error.to_string();
    assert_eq!(error, "line 2, column 6: the set-up is impossible: c1 is off the 2x2 board");
}

#[test]
fn white_really_moves_first_except_at_little_golem() {
    for header in ["GM[11]", "PL[W]"] {
        assert_eq!(summary(&tree(&format!("(;{header};W[ba];B[cc])"))), summary(&tree("w b1 b c3")));
    }
    assert_eq!(summary(&tree("(;GM[11]SO[littlegolem.net];W[ba];B[cc])")), summary(&tree("b1 c3")));
}

#[test]
fn a_record_of_go_is_read_as_hex_only_on_request() {
    let file = b"(;GM[1]SZ[13]KM[0]RE[W+R];B[cb];W[tt];B[mm])(;SZ[9];B[aa])(;GM[2];B[aa])";
    let offers = Collection::new(file, None).map(|game| game.unwrap_err().error.fault.may_be_hex());
    assert_eq!(offers.collect::<Vec<_>>(), [true, true, false]);
    let opened: Vec<_> = Collection::new(file, None).go_as_hex(true).collect();
    assert_eq!(write_fragment(&opened[0].as_ref().unwrap().tree).unwrap(), "#13,c2:pm13:rb");
    assert!(
        opened[1].is_ok() && matches!(opened[2].as_ref().unwrap_err().error.fault, ReadFault::OtherGame(_))
    );
}

#[test]
fn a_link_that_was_parted_at_its_comma_keeps_its_moves() {
    let text = "hexworld.org/board/#5c1, a1b2\nhexworld.org/board/#5\ta1:s\n\"hexworld.org/board/#5\",\"c3\"\n\
        hexworld.org/board/#5;d4\nhexworld.org/board/#5, e5 is good\nhexworld.org/board/#5,a1 b2";
    assert_eq!(links(text), ["#5,a1b2", "#5,a1:s", "#5,c3", "#5,d4", "#5,", "#5,a1"]);
}

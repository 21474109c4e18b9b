//! Nothing that changes a game is passed over without a word.

use hex_core::*;
use hex_records::{Caveat, ReadFault, read, read_all, write_moves, write_sgf};

use crate::collections::games;
use crate::reading::{summary, tree};

fn caveats(text: &str) -> Vec<Caveat> {
    let all = read_all(text.as_bytes(), Some(Size::STANDARD));
    all.flat_map(|game| game.expect(text).caveats).collect()
}

fn fault(text: &str) -> ReadFault {
    read(text.as_bytes(), None).expect_err(text).fault
}

/// The record's nodes after its root.
fn nodes(text: &str) -> String {
    write_sgf(&tree(text)).split_once('\n').unwrap().1.replace('\n', "").strip_suffix(')').unwrap().into()
}

fn mover(text: &str) -> Color {
    let game = tree(text);
    game.position_at(game.end()).unwrap().to_move()
}

#[test]
fn brackets_hold_branches_in_a_link_in_its_text_and_in_a_list() {
    for text in [
        "https://hexworld.org/board/#7,a1b2(c3d4(e5))(f6)g7",
        "[it](https://hexworld.org/board/#7,a1b2(c3d4(e5))(f6)g7) (nice)",
        "hexworld.org/board/%237%2Ca1b2%28c3d4%28e5%29%29%28f6%29g7",
        "7,a1b2(c3d4(e5))(f6)g7",
        "1. a1 2. b2 (2. c3 3. d4 [e5]) (2. f6) 3. g7",
        "(a1 b2 (c3 d4 (e5)) (f6) g7)",
    ] {
        assert_eq!(nodes(text), ";B[a1](;W[b2];B[g7])(;W[c3](;B[d4])(;B[e5]))(;W[f6])", "{text}");
        assert_eq!(caveats(text), [], "{text}");
    }
    assert_eq!(nodes("(see hexworld.org/board/#7,a1b2(:s))."), ";B[a1](;W[b2])(;W[swap-pieces])");
    assert_eq!(fault("#7,a1b2(c3"), ReadFault::CutShort);
    assert!(matches!(fault("7,a1b2(a1)"), ReadFault::IllegalMove { number: 2, .. }));
    assert_eq!(fault(&format!("a1{}", "(".repeat(1_000_001))), ReadFault::TooManyNodes);
}

#[test]
fn brackets_that_are_only_punctuation_make_no_branch() {
    for text in [
        "(a2, swap), (c3, d4)",
        "(1) a2 (2) swap (3) c3 (4) d4",
        "a2 (swap) c3 d4",
        "B[a2] W[swap] B[c3] W[d4]",
    ] {
        assert_eq!(nodes(text), ";B[a2];W[swap-pieces];B[c3];W[d4]", "{text}");
    }
}

#[test]
fn a_links_cursor_ends_the_main_line_and_loses_no_branch() {
    let undone = |text: &str| read(text.as_bytes(), None).unwrap().undone.len();
    assert_eq!(
        (nodes("#7,a1,b2(c3)d4").as_str(), undone("#7,a1,b2(c3)d4")),
        (";B[a1](;)(;W[b2];B[d4])(;W[c3])", 2)
    );
    assert_eq!(
        (nodes("7,a1b2(c3,d4)e5").as_str(), undone("7,a1b2(c3,d4)e5")),
        (";B[a1](;W[c3])(;W[b2];B[e5])", 1)
    );
    assert_eq!(games("7,a1,b2,c3,d4"), ["a1 b2 c3 d4"]);
}

#[test]
fn a_size_before_the_moves_is_the_boards() {
    let size = |text: &str| {
        let record = read(text.as_bytes(), Size::square(19).ok()).expect(text);
        assert_eq!(
            (write_moves(&record.tree).unwrap().as_str(), &*record.caveats),
            ("a2 b3", &[][..]),
            "{text}"
        );
        record.tree.size().to_string()
    };
    for text in
        ["7,a2b3", "`7r4mnc1,a2b3`", "7, a2, b3", "7 a2 b3", "7\n1. a2 2. b3", "7x7: a2 b3", "Size: 7\na2 b3"]
    {
        assert_eq!(size(text), "7x7");
    }
    assert_eq!([size("5x3,a2b3"), size("5 × 3 a2 b3")], ["5x3"; 2]);
    assert_eq!([size("1,a2\n2,b3"), size("1 a2 2 b3")], ["19x19"; 2]);
    assert!(matches!(fault("21,a2b3"), ReadFault::Size(_)));
    assert_eq!(games("5,a1b2\n7c1,c3\n5,"), ["a1 b2", "c3", ""]);
}

#[test]
fn a_list_whose_last_stone_connects_on_a_smaller_board_takes_that_one() {
    for side in [3, 9, 12, 17] {
        let moves: Vec<_> = (1..=side).flat_map(|row| [format!("b{row}"), format!("a{row}")]).collect();
        let won = moves[..2 * side - 1].join(" ");
        for text in [won.clone(), format!("{won} resign")] {
            let record = read(text.as_bytes(), None).unwrap();
            assert_eq!(record.caveats, [Caveat::SizeAssumed(Size::square(side).unwrap())]);
            assert_eq!(summary(&record.tree)["winner"], "black");
        }
        // Play went on after the chain, so it did not reach the edge.
        assert!(tree(&moves.join(" ")).size().width() > side);
        assert_eq!(read(won.as_bytes(), Size::square(19).ok()).unwrap().tree.size().width(), 19);
    }
    assert_eq!(tree("a1").size(), Size::STANDARD);
}

#[test]
fn a_lists_numbers_and_score_are_heeded() {
    assert_eq!(caveats("1. a1 b2 2. c3 d4 3."), []);
    assert_eq!(caveats("1. a1 2. b2 4. c3 5. d4"), [Caveat::Misnumbered { place: 3, written: 4 }]);
    assert_eq!(caveats("17. a1 18. b2"), [Caveat::Misnumbered { place: 1, written: 17 }]);
    assert_eq!(caveats("a1 b2 33"), [Caveat::Misnumbered { place: 3, written: 33 }]);
    assert_eq!(nodes("1... a1"), ";W[a1]");
    assert_eq!(summary(&tree("a1 b2 0-1"))["winner"], "white");
    assert_eq!(games("a1 b2 1-0\nc3 d4 0-1"), ["a1 b2 :rw", "c3 d4 resign"]);
}

#[test]
fn tags_of_a_game_without_moves_do_not_pass_to_the_next() {
    let file = b"[Size \"5\"]\n[Result \"1-0\"]\n\n[Size \"7\"]\n[Blue \"b\"]\n[Result \"Red\"]\na1";
    let all: Vec<_> = read_all(file, None).map(|game| summary(&game.unwrap().tree)).collect();
    assert_eq!([&all[0]["width"], &all[1]["width"]], [5, 7]);
    assert_eq!([&all[0]["winner"], &all[1]["winner"]], ["black", "white"]);
}

#[test]
fn what_looks_like_part_of_the_game_and_is_not_used_is_named() {
    let cases = [
        ("hexworld.org/board/#7,a1b2\nc3d4", "c3d4"),
        ("hexworld.org/board/#7,a1b2 (c3) d4", "(c3) d4"),
        ("hexworld.org/board/#7, a1b2 nice", "a1b2 nice"),
        ("hexworld.org/board/#7,a1\n> b2c3 thanks", "> b2c3 thanks"),
        ("hexworld.org/board/#7a1b2", "a1b2"),
        ("9,e5f6\nhexworld.org/board/#7,a1", "9,e5f6"),
        ("(;GM[11];B[a1]);W[b2])", ";W[b2])"),
        ("(;GM[11];B[a1])\nhexworld.org/board/#7,a1", "hexworld.org/board/#7,a1"),
        ("<hexboard contents=\"R 1:a1\"/>\n(;GM[11];B[a1])", "<hexboard contents=\"R 1:a1\"/>"),
        ("<hexboard contents=\"R 1:a1 E a1\"/>", "E a1"),
        ("(;GM[11]SZ[9];SZ[7]B[a1])", "SZ[7]"),
        ("(;GM[11]RE[Red wins];B[a1])", "RE[Red wins]"),
        ("(;GM[11];B[a1]RE[B+])", "RE[B+]"),
        ("[FEN \"3/3/3\"]\na1", "FEN 3/3/3"),
        ("[Result \"Ann\"]\na1", "Result Ann"),
        (r#"{"boardsize": 5, "moves": "a1", "winner": "green"}"#, "winner: green"),
    ];
    for (text, left_out) in cases {
        assert_eq!(caveats(text), [Caveat::PassedOver(left_out.into())], "{text}");
    }
    for text in
        ["Hi!\n(;GM[11]RE[Void];B[a1])\nIs b2 better?", "See hexworld.org/board/#7r9nc1,a1 and play b2."]
    {
        assert_eq!(caveats(text), [], "{text}");
    }
    assert_eq!(caveats("(;GM[11]SZ[1]RE[W+];B[a1])"), [Caveat::ResultOverruled]);
    assert_eq!(tree("(;GM[11];SZ[7];B[a1])").size().width(), 7);
    assert!(matches!(fault("(;GM[11];B[a1][b2])"), ReadFault::Unexpected { .. }));
}

#[test]
fn a_diagrams_highest_number_moved_last_and_any_other_mover_is_a_guess() {
    let numbered = "<hexboard size=5x5 contents=\"R a1 a2 9:a3 B 10:c3 E 11:d4 x':e5 >:e4 R b5\" />";
    assert_eq!((mover(numbered), caveats(numbered)), (Color::Black, vec![]));
    assert_eq!(
        (&summary(&tree(numbered))["width"], summary(&tree(numbered))["black"].as_array().unwrap().len()),
        (&5.into(), 4)
    );
    assert_eq!(caveats("<hexboard contents='R a1 a2 B c3' />"), [Caveat::MoverAssumed(Color::White)]);
}

#[test]
fn part_of_a_board_is_refused() {
    for text in [
        "<hexboard size=\"4x4\" visible=\"-a1 b1\" contents=\"R c2\" />",
        "<hexboard size=\"4x4\" edges=\"left bottom\" />",
        "  a b\n 3 . B\n  4 W .",
        r#"{"boardsize": 4, "redStones": [], "disabledCells": ["a1"], "playerColor": 0}"#,
    ] {
        assert_eq!(fault(text), ReadFault::PartOfBoard, "{text}");
    }
    assert_eq!(caveats("<hexboard size=\"3x4\" edges=\"all\" visible=\"area(a1,a3,d3,d1)\" />"), []);
}

#[test]
fn a_board_in_text_gives_its_stones_and_its_mover() {
    let game = tree("12x11,l11a1j10");
    let position = game.position_at(game.end()).unwrap();
    assert_eq!(summary(&tree(&format!("{position}\nwhite to move"))), summary(&game));
    assert_eq!(mover("a b\n1 . .\nWhite\u{a0}to\tplay"), Color::White);
    let benzene = "= \n  a  b  c\n 1\\.  B  .\\1\n  2\\W  .  B\\2\n     a  b  c\n";
    assert_eq!(summary(&tree(benzene)), summary(&tree("3x2,b1a2c2")));
    assert_eq!(caveats("a b c\n1 X . .\n2 . . ."), [Caveat::MoverAssumed(Color::White)]);
    let error = read(b"a b c\n1 B . .\n2 . W\n3 . . .", None).unwrap_err();
    assert_eq!(error.place.unwrap().line, 3);
}

#[test]
fn a_puzzle_stops_at_its_position_and_keeps_its_answers_as_variations() {
    let puzzle = r#"{"title": "Cut", "boardsize": 5, "redStones": ["a1"], "blueStones": ["b2", "c3"], "playerColor": 1,
        "tree": {"message": "Go", "children": [{"move": "d4", "children": [{"move": "e5", "message": "So"}]},
        {"move": "a2", "result": "failed"}, {"else": "d4"}]}}"#;
    let answers = "(;)(;W[d4];B[e5]C[So])(;W[a2]LB[a2:?])(;W[pass];B[d4])";
    assert_eq!(nodes(puzzle), format!(";AB[a1]AW[b2][c3]PL[W]C[Go]{answers}"));
    assert_eq!(tree(puzzle)[Tree::ROOT].property("GN"), Some("Cut"));
    assert_eq!(mover(&puzzle.replace("\"title\"", "\"computerPlaysFirst\": true, \"title\"")), Color::Black);
    assert!(matches!(fault(&puzzle.replace("e5", "a1")), ReadFault::IllegalMove { number: 2, .. }));
}

#[test]
fn a_players_address_is_not_taken_for_a_games() {
    assert_eq!(fault("littlegolem.net/jsp/info/player.jsp?plid=77"), ReadFault::LittleGolemPlayer);
    assert_eq!(fault("littlegolem.net/web/game?id=77"), ReadFault::LittleGolemAddress("77".into()));
}

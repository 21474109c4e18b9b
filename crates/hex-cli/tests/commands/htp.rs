//! The engine, as HexGui and match tools speak to it.

use std::fs;

use crate::run;

pub const OUT_OF_TIME: &str = "? not solved: the time ran out; ask again to go on";

fn htp(flags: &str, commands: &str) -> Vec<String> {
    let arguments: Vec<_> = ["htp", "--seed", "1"].into_iter().chain(flags.split_whitespace()).collect();
    let (code, output, _) = run(&arguments, &commands.replace("; ", "\r\n"));
    assert_eq!(code, 0);
    output.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

pub fn last(flags: &str, commands: &str) -> String {
    htp(flags, commands).pop().unwrap()
}

#[test]
fn htp_frames_its_answers_and_survives_bad_commands() {
    let commands = format!(
        "7 name # who?; ; # nothing; 8 dance; boardsize 20; play red a1; play b z9; {}; undo; known_command genmove; quit; name",
        "x".repeat(70_000)
    );
    let expected = [
        "=7 Hex",
        "?8 unknown command",
        "? \"20\" is not a board size: each side must be from 1 to 19",
        "? \"red\" is not a colour: use black or white",
        "? \"z9\" is not a cell: cells run from a1 to s19",
        "? a line may have at most 65536 bytes",
        "? cannot undo: no move has been played",
        "= true",
        "=",
    ];
    assert_eq!(htp("", &commands), expected);
}

#[test]
fn htp_has_every_command_that_hexgui_and_match_tools_send() {
    let listed = last("", "list_commands");
    let commands = "name version hexgui-analyze_commands boardsize clear_board play showboard genmove undo quit \
        dfpn-solve-state protocol_version list_commands known_command loadsgf time_left final_score param_game \
        play-game time_settings reg_genmove";
    for command in commands.split(' ') {
        assert!(listed.split_whitespace().any(|name| name == command), "{command}");
    }
}

#[test]
fn either_colour_plays_at_any_time_and_undo_takes_it_back() {
    let board =
        last("", "boardsize 3 2; play W A1; play white b1; play BLACK c2; play b a2; undo; showboard");
    assert_eq!(board, "= \n  a b c\n 1 W W .\n  2 . . B");
    assert_eq!(
        htp("", "boardsize 3 2; play w a1; play w b1; genmove w; final_score; genmove b")[3..],
        ["= c1", "= W+", "= resign"]
    );
}

#[test]
fn it_swaps_only_when_allowed_and_only_once() {
    let flags = "--level 3";
    let allow = "param_game allow_swap 1; boardsize 7";
    assert!(!last(flags, "boardsize 7; play b d4; genmove w").contains("swap"));
    assert_eq!(last(flags, &format!("{allow}; play b d4; genmove w")), "= swap-pieces");
    assert_eq!(
        last(flags, &format!("{allow}; param_game swap_rule sides; play b d4; genmove w")),
        "= swap-sides"
    );
    for swapped in ["play w d4; genmove b", "play b d4; play w swap-sides; genmove w"] {
        assert_eq!(last(flags, &format!("{allow}; {swapped}")).len(), "= a1".len());
    }
}

#[test]
fn it_resigns_only_when_asked_to_and_solves_without_guessing() {
    let lost = "boardsize 3; play b b2; genmove w";
    assert_ne!(last("--simulations 500", lost), "= resign");
    assert_eq!(last("--simulations 500 --resign", lost), "= resign");
    assert_eq!(last("--time 60", "boardsize 3; play b b2; dfpn-solve-state w"), "= black");
    assert_eq!(last("--time 0.01", "boardsize 13; dfpn-solve-state b"), OUT_OF_TIME);
}

#[test]
fn loadsgf_stops_before_a_numbered_move() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my game.sgf");
    fs::write(&file, "(;GM[11]SZ[2];B[a1];W[b1];B[a2])").unwrap();
    assert_eq!(last("", &format!("loadsgf {}; final_score", file.display())), "= B+");
    assert_eq!(last("", &format!("loadsgf {} 2; showboard", file.display())), "= \n  a b\n 1 B .\n  2 . .");
}

#[test]
fn undo_passes_over_what_hexgui_takes_back_in_silence() {
    let board =
        |commands: &str| last("--simulations 500 --resign", &format!("boardsize 3; {commands}; showboard"));
    for silent in ["genmove w", "play w swap-sides", "play w swap-sides; play w forfeit"] {
        assert_eq!(board(&format!("play b b2; {silent}; undo")), board(""), "{silent}");
    }
    assert_eq!(board("play b a2; play w swap-pieces; undo"), board("play b a2"));
    assert!(last("", "play b a1; play w resign; play w b2; final_score").contains("not over"));
    let again =
        "param_game allow_swap 1; boardsize 7; play b d4; play w swap-sides; undo; play b d4; genmove w";
    assert_eq!(last("--level 3", again), "= swap-pieces");
}

#[test]
fn an_interrupt_ends_the_search_before_it_and_no_later_one() {
    let commands = "boardsize 19; play b j10; genmove w; # interrupt; dfpn-solve-state b; # interrupt; \
        boardsize 6; dfpn-solve-state b";
    let answers = htp("--time 100000 --threads 1", commands);
    assert!(answers[2][2..].parse::<hex_core::Cell>().is_ok(), "{answers:?}");
    assert_eq!(answers[3..], ["? not solved: interrupted", "=", "= black"]);
}

#[test]
fn a_game_is_set_up_whole_or_not_at_all_and_a_move_can_be_asked_for_without_playing_it() {
    let answers = htp("", "boardsize 3 2; play b c2; play-game a1 b1 c1 a2; play-game a1 a1; showboard");
    assert_eq!(
        answers[3..],
        ["? move 2: illegal move: a1 is already occupied", "= \n  a b c\n 1 B W B\n  2 W . ."]
    );
    assert_eq!(htp("", "boardsize 2; play-game a1 b1; reg_genmove b; play b a2")[2..], ["= a2", "="]);
}

#[test]
fn time_settings_bound_the_search_and_outlast_the_board() {
    let commands =
        "time_settings 2 0 0; boardsize 19; time_left w; play b j10; genmove w; time_left w; time_settings 1";
    let answers = htp("--time 100000", commands);
    assert!(answers[2] == "= 2" && ["= 0", "= 1"].contains(&&*answers[5]), "{answers:?}");
    assert_eq!(answers[6], "? expected: time_settings SECONDS OVERTIME STONES");
}

#[test]
fn lz_analyze_reports_until_the_next_line() {
    let answers =
        htp("", "boardsize 3; play b b1; play b b2; play w a3; 4 lz-analyze b 5; name; lz-analyze soon");
    let (start, reports) = answers[4].split_once('\n').unwrap();
    assert_eq!(start.trim(), "=4");
    assert!(
        reports.lines().all(|it| it.starts_with("info move b3 visits 1 winrate 10000 prior ")),
        "{reports}"
    );
    assert_eq!(answers[5..], ["= Hex", "? expected: lz-analyze [COLOUR] [CENTISECONDS]"]);
    assert!(last("", "lz-analyze interval 1000").contains(" order 0 pv "));
    assert_eq!(last("", "boardsize 1; play b a1; lz-analyze"), "? the game is over");
}

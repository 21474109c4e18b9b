//! The commands, through the real binary.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

const CLI: &str = env!("CARGO_BIN_EXE_hex-cli");
const OUT_OF_TIME: &str = "? not solved: the time ran out; ask again to go on";

/// The exit code, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(CLI);
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn htp(flags: &str, commands: &str) -> Vec<String> {
    let arguments: Vec<_> = ["htp", "--seed", "1"].into_iter().chain(flags.split_whitespace()).collect();
    let (code, output, _) = run(&arguments, &commands.replace("; ", "\r\n"));
    assert_eq!(code, 0);
    output.split_terminator("\n\n").map(|answer| answer.trim_end().to_owned()).collect()
}

fn last(flags: &str, commands: &str) -> String {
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
fn show_reads_standard_input_and_links_and_names_a_fault() {
    let (code, json, remark) = run(&["show", "-", "--json"], "1. e3 2. swap");
    assert_eq!(
        (code, json.trim()),
        (0, r#"{"black":[],"height":11,"to_move":"black","white":["c5"],"width":11,"winner":null}"#)
    );
    assert!(remark.contains("11x11"));
    assert!(run(&["show", "https://hexworld.org/board/#5,a1:rw"], "").1.contains("black has won"));
    assert_eq!(
        run(&["show", "-", "--size", "3"], "d4").2,
        "hex-cli: standard input: line 1, column 1: move 1 is illegal: d4 is off the 3x3 board\n"
    );
    let (code, _, error) = run(&["show", "missing.sgf"], "");
    assert!(code == 1 && error.contains("cannot read missing.sgf"));
}

#[test]
fn a_match_pairs_its_openings_and_resumes_from_its_log() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("match.jsonl");
    let strong = format!("'{CLI}' htp --level 7 --seed 1");
    let random = format!("'{CLI}' htp --evaluator random --seed 1");
    let play = |games, size| {
        run(
            &["match", &strong, &random, "--size", size, "--games", games, "--log", log.to_str().unwrap()],
            "",
        )
    };
    assert!(play("2", "7").1.contains("A won 2 of 2 games"));
    fs::write(&log, fs::read_to_string(&log).unwrap() + "{\"black\":0,\"win").unwrap();
    let (_, summary, progress) = play("4", "7");
    assert!(
        summary.contains("A won 4 of 4 games, 100.0% (95% interval 51-100%)")
            && progress.starts_with("game 3"),
        "{summary}"
    );

    let text = fs::read_to_string(&log).unwrap();
    let games: Vec<serde_json::Value> =
        text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(games[0]["moves"][0] == games[1]["moves"][0] && games[0]["black"] != games[1]["black"]);
    assert!(play("4", "8").2.contains("another match"));
    assert_eq!(fs::read_to_string(&log).unwrap(), text);
}

#[cfg(unix)]
#[test]
fn a_program_that_crashes_or_refuses_to_move_is_asked_who_has_won() {
    let honest = format!("'{CLI}' htp --evaluator random");
    for (failure, ending) in [("exit", "crash"), (r#"printf "? no\n\n" && continue"#, "illegal move")] {
        let play = |verdict| {
            let failing = format!(
                r#"sh -c 'while read -r c _; do [ $c = genmove ] && {failure}; printf "= {verdict}\n\n"; done'"#
            );
            run(&["match", &failing, &honest, "--size", "5", "--games", "2"], "")
        };
        let decided = play("black").2;
        assert!(decided.starts_with("game 1: A won by solver"), "{decided}");
        assert!(decided.contains("game 2: B won by solver"), "{decided}");
        let (_, summary, progress) = play("unknown");
        assert!(summary.contains("A won 0 of 2") && progress.contains(ending), "{progress}");
    }
}

#[test]
fn bench_gives_the_pinned_checksums_on_every_kernel() {
    let (_, output, _) = run(&["bench", "--size", "9", "--time", "0.01"], "");
    let mut checksums: Vec<_> =
        output.split("checksum ").skip(1).filter_map(|rest| rest.split_whitespace().next()).collect();
    checksums.dedup();
    // Network, distance, plain. Only a change to the search or to the weights may alter them.
    assert_eq!(checksums, ["976:a0c14457", "1412:4f7795d2", "1500:3d226665"], "{output}");
    assert!(output.contains("evaluations/s") && output.contains("playouts/s"));
}

fn json(arguments: &str, input: &str) -> serde_json::Value {
    let (code, output, error) = run(&arguments.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(code, 0, "{error}");
    serde_json::from_str(&output).unwrap()
}

#[test]
fn solve_names_the_winner_or_says_that_it_does_not_know() {
    let won = json("solve - --json", "#6,d2b3c4e3c6b5a1d5");
    assert_eq!([&won["winner"], &won["move"]], ["black", "c5"]);
    let lost = json("solve - --size 6 --json", "f6 c4");
    assert!(lost["winner"] == "white" && lost["move"].is_null());
    assert!(json("solve - --time 0.05 --json", "#19,a1")["winner"].is_null());
    assert_eq!(last("", "boardsize 4; dfpn-solver-find-winning black"), "= d1 c2 b3 a4");
    assert_eq!(last("--time 0.05", "boardsize 19; dfpn-solver-find-winning black"), OUT_OF_TIME);
}

#[test]
fn convert_writes_each_format_and_refuses_what_one_cannot_hold() {
    let convert = |format, input| run(&["convert", "-", "--to", format], input);
    assert_eq!(convert("moves", "#7,d4:sc3").1, "d4 swap-pieces c3\n");
    assert_eq!(
        convert("hexworld", "(;GM[11]SZ[7];B[d4];W[resign])").1,
        "https://hexworld.org/board/#7,d4:rw\n"
    );
    assert!(convert("sgf", "#7,d4:S").1.contains(";B[d4];W[swap-sides]"));
    assert!(convert("svg", "(;GM[11]PB[<i>];B[d4])").1.contains("&lt;i&gt;"));
    let (code, output, error) = convert("moves", "(;GM[11]AB[a1][b2];W[c3])");
    assert!(code == 1 && output.is_empty() && error.contains("set-up"), "{error}");
}

#[test]
fn review_gives_each_move_a_chance_a_loss_and_a_better_move() {
    let review = json("review - --no-swap --json", "#3,a1b2a2a3");
    let first = &review["moves"][0];
    assert_eq!((first["win_chance"].as_f64(), first["loss"].as_f64()), (Some(0.0), Some(1.0)));
    assert!(first["grade"] == "blunder" && first["proven"] == true && first["better"].is_string());
    assert!(review["moves"][1]["better"].is_null() && review["turning_point"] == 1);
    for odd in ["#5,", "#5,a1:p:pb2:rb", "#5,c3:Sb2", "(;GM[11]SZ[1];B[a1];W[resign])"] {
        assert!(json("review - --time 0.2 --json", odd)["moves"].is_array());
    }
}

#[test]
fn puzzles_lists_positions_with_their_solutions() {
    let puzzles = json("puzzles --json", "");
    let is_whole =
        |puzzle: &serde_json::Value| puzzle["to_move"] == "black" && puzzle["solutions"][0].is_string();
    assert!(puzzles.as_array().is_some_and(|all| all.len() >= 300 && all.iter().all(is_whole)));
}

#[test]
fn templates_finds_the_shipped_drills_of_the_third_row() {
    let (code, output, _) = run(&["templates", "--rows", "3"], "");
    let found: Vec<hex_coach::Drill> = ron::from_str(&output).unwrap();
    let shipped = hex_coach::drills().iter().filter(|drill| drill.row() == 3);
    assert_eq!(
        (code, Vec::from_iter(found.iter().map(hex_coach::Drill::id))),
        (0, shipped.map(hex_coach::Drill::id).collect())
    );
}

#[test]
fn mine_keeps_the_shipped_hard_puzzles_first() {
    let (code, output, _) = run(&["mine", "--hard", "--count", "2"], "");
    let written: Vec<hex_coach::Puzzle> = ron::from_str(&output).unwrap();
    let shipped = hex_coach::hard_puzzles()[..2].iter();
    assert_eq!(
        (code, Vec::from_iter(written.iter().map(|it| it.position))),
        (0, shipped.map(|it| it.position).collect())
    );
}

#[test]
fn analyse_gives_the_movers_chance_and_lines_with_the_best_first() {
    let won = json("analyse - --json", "#6,d2b3c4e3c6b5a1d5");
    assert!(
        won["win_chance"] == 1.0 && won["proven"] == true && won["lines"][0]["moves"][0] == "c5",
        "{won}"
    );
    let open = json("analyse - --time 0.1 --json", "#13,g7");
    let chances: Vec<_> =
        open["lines"].as_array().unwrap().iter().map(|line| line["win_chance"].as_f64().unwrap()).collect();
    assert!(
        chances.is_sorted_by(|a, b| a >= b) && open["win_chance"] == chances[0] && open["proven"] == false,
        "{open}"
    );
    assert_eq!(json("analyse - --swap --json", "#13,g7")["lines"][0]["moves"][0], "swap-pieces");
    let over = json("analyse - --json", "#2,a1b1a2");
    assert!(over["win_chance"] == 0.0 && over["lines"] == serde_json::json!([]), "{over}");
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
fn review_all_goes_on_past_a_damaged_game() {
    let file = "(;GM[11]SZ[3]PB[one];B[a1];W[b2])(;GM[11];B[a1];W[a1])(;GM[11]SZ[3];B[b2])";
    let (code, output, progress) = run(&["review", "-", "--all", "--no-swap", "--json"], file);
    let games: Vec<serde_json::Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(games[0]["players"]["black"] == "one" && games[0]["moves"][0]["grade"] == "blunder", "{output}");
    assert!(games[1]["error"].as_str().unwrap().contains("occupied"));
    assert!(games[2]["game"] == 3 && games[2]["moves"][0]["move"] == "b2");
    assert!(
        code == 1 && progress.starts_with("Game 1: one against ?") && progress.contains("1 of 3"),
        "{progress}"
    );
}

#[test]
fn a_record_of_go_needs_a_flag_and_threads_are_capped() {
    let record = "(;GM[1]SZ[3];B[bb])";
    assert!(run(&["show", "-"], record).2.contains("add --as-hex"));
    assert_eq!(json("show - --as-hex --json", record)["black"][0], "b2");
    let (code, _, remark) = run(&["analyse", "#3,b2", "--threads", "1000000"], "");
    assert!(code == 0 && remark.contains("the limit"), "{remark}");
    assert!(run(&["convert", "#3,b2", "--to", "html"], "").1.starts_with("<!doctype html>"));
}

#[test]
fn connects_gives_each_answer_with_its_cells_and_moves() {
    let ask = |link: &str, from: &str, to: &str, time: &str| {
        let (code, output, error) = run(&["connects", link, from, to, "--time", time, "--json"], "");
        assert_eq!(code, 0, "{error}");
        serde_json::from_str::<serde_json::Value>(&output).unwrap()
    };
    let bridge = ask("#9,e4a1d6", "e4", "D6", "600");
    assert_eq!(
        (&bridge["answer"], &bridge["cells"]),
        (&"connected".into(), &serde_json::json!(["d5", "e5"]))
    );
    assert!(bridge["move"].is_null());
    let last_cell = ask("#3,a1b1a2b2", "a1", "bottom", "600");
    assert_eq!([&last_cell["answer"], &last_cell["move"], &last_cell["cutting_move"]], ["first", "a3", "a3"]);
    assert_eq!(ask("#3,a1b2", "a1", "bottom", "600")["answer"], "cut");
    assert_eq!(ask("#15,j10", "j10", "bottom", "600")["answer"], "connected");
    assert!(ask("#13,g7", "g7", "top", "0")["answer"].is_null());

    let (_, sentence, _) = run(&["connects", "#9,e4a1d6", "e4", "d6"], "");
    assert!(
        sentence.starts_with("e4 to d6: connected, even if white moves first; the connection needs d5 e5")
    );
    for (from, to, cause) in
        [("b2", "top", "no stone on b2"), ("e4", "a1", "differ in colour"), ("e4", "up", "or top, bottom")]
    {
        let (code, _, error) = run(&["connects", "#9,e4a1d6", from, to], "");
        assert!(code != 0 && error.contains(cause), "{error}");
    }
}

#[test]
fn analyse_with_a_fixed_effort_repeats_itself() {
    let analyse = |simulations| run(&["analyse", "#11,c2d8h5", "--simulations", simulations, "--json"], "");
    assert_eq!(analyse("60").0, 0);
    assert_eq!(analyse("60"), analyse("60"));
    assert_ne!(analyse("60"), analyse("5"));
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

fn judged_review(engine: &str, game: &str) -> (i32, String, String) {
    run(&["review", "-", "--json", "--no-swap", "--time", "1", "--threads", "1", "--engine", engine], game)
}

#[test]
fn a_second_hex_cli_judges_a_review() {
    let (code, output, error) = judged_review(&format!("'{CLI}' htp --threads 1"), "#5x4,a1c2:pb3e1");
    assert_eq!(code, 0, "{error}");
    let review: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!(review["judge"], concat!("Hex ", env!("CARGO_PKG_VERSION")));
    assert_eq!(review["moves"].as_array().unwrap().len(), 5);
}

#[cfg(unix)]
#[test]
fn a_review_has_the_judges_estimates_and_our_proofs_and_a_judge_that_fails_is_named() {
    let judge = |commands: &str, report: &str| {
        let analyse = format!(r#"printf "=\n{report}\n"; read -r c; printf "\n=\n\n""#);
        let others =
            format!(r#"list_commands) printf "= {commands}\n\n";; quit) exit;; *) printf "= Sure\n\n""#);
        format!("sh -c 'while read -r c _; do case $c in lz-analyze) {analyse};; {others};; esac; done'")
    };
    let moves = |game| {
        let (_, output, error) = judged_review(&judge("lz-analyze", "info move c3 winrate 7000"), game);
        serde_json::from_str::<serde_json::Value>(&output).expect(&error)["moves"].take()
    };
    // Our own engine would not dare to judge a move on so large a board.
    let estimated = &moves("#19,a1")[0];
    assert!(estimated["win_chance"] == 0.3 && estimated["better"] == "c3", "{estimated}");
    assert!(estimated["grade"] == "mistake" && estimated["unsure"] == false, "{estimated}");
    let proven = &moves("#3,a1b1a2b2a3")[4];
    assert!(proven["win_chance"] == 1.0 && proven["proven"] == true, "{proven}");

    // A judge that sees an even game does not keep the solver from a plain win.
    let even = judge("lz-analyze", "info move a1 winrate 5000");
    let (_, output, _) = judged_review(&even, "#11,h2:pg4:pf6:pe8:pd10");
    let review: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!(review["moves"][8]["proven"], true, "{review}");

    for (engine, cause) in [
        (judge("genmove", ""), "neither kata-analyze nor lz-analyze"),
        (judge("lz-analyze", "info move z9 winrate 7000"), "not possible there"),
        ("sh -c 'echo no model >&2'".into(), "after writing: no model"),
    ] {
        let path = tempfile::NamedTempFile::new().unwrap();
        fs::write(&path, "#9,a1").unwrap();
        let (code, output, error) = run(&["review", path.path().to_str().unwrap(), "--engine", &engine], "");
        assert!(code == 1 && output.is_empty() && error.contains(cause), "{error}");
    }
}

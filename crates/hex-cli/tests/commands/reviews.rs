//! Reviews, by the built-in engine and by another.

use std::fs;

use crate::{CLI, json, run};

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

//! Matches between programs, and the benchmark.

use std::fs;

use crate::{CLI, run};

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

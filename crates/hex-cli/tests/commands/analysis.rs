//! Searching, solving, and asking about one connection.

use crate::htp::{OUT_OF_TIME, last};
use crate::{json, run};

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

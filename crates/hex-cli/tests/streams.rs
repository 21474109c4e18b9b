//! What the commands say beside their results, and what they do when nobody listens.

use std::io;
use std::process::{Command, Stdio};

const CLI: &str = env!("CARGO_BIN_EXE_hex-cli");

fn closed_pipe() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn no_command_panics_when_its_output_or_its_standard_error_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list"), "a1 b1 a2 b2\na1 c3").unwrap();
    std::fs::write(folder.path().join("commands"), "loadsgf list\nname\n").unwrap();
    let engine = format!("'{CLI}' htp --level 1");
    let lines = [
        "show list",
        "convert list --to moves",
        "solve list --size 3 --threads 9999",
        "connects list a1 top",
        "analyse list --size 3 --simulations 5",
        "review list --size 3 --all --time 0.1",
        "puzzles",
        "htp --level 1",
        "--help",
    ];
    let mut commands: Vec<(Vec<&str>, i32)> = lines.map(|line| (line.split(' ').collect(), 0)).into();
    commands.push((vec!["match", &engine, &engine, "--size", "3", "--games", "2"], 0));
    commands.extend([(vec!["show", "missing"], 1), (vec!["dance"], 2)]);
    for (arguments, code) in commands {
        for closes_output in [false, true] {
            let mut command = Command::new(CLI);
            command.args(&arguments).current_dir(&folder).stderr(closed_pipe());
            command.stdin(std::fs::File::open(folder.path().join("commands")).unwrap());
            command.stdout(if closes_output { closed_pipe() } else { Stdio::null() });
            assert_eq!(command.status().unwrap().code(), Some(code), "{arguments:?}");
        }
    }
}

#[test]
fn one_of_a_thing_is_singular() {
    let engine = format!("'{CLI}' htp --level 1");
    let output =
        Command::new(CLI).args(["match", &engine, &engine, "--size", "3", "--games", "1"]).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains(" of 1 game,"));
}

#[test]
fn what_is_assumed_or_left_out_is_said_on_standard_error() {
    let cases = [
        ("show 5,a1b2", ""),
        ("show #5a1b2", "\"a1b2\" was left out, though it may belong to the game.\n"),
        (
            "show http://a.b/#5,a1,http://a.b/#5,b2",
            "The input holds more than one game: the first was taken.\n",
        ),
        ("convert 5,a1,b2 --to sgf", "A link has moves to redo"),
        ("convert ../hex-records/tests/samples/misread/png-labels.sgf --to png", "The fonts lack \"א\","),
    ];
    for (line, words) in cases {
        let output = Command::new(CLI).args(line.split(' ')).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.success() && said.starts_with(words) && said.is_empty() == words.is_empty(),
            "{line}: {said}"
        );
    }
}

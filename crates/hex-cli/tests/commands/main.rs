//! The commands, through the real binary.

mod analysis;
mod htp;
mod matches;
mod puzzles;
mod records;
mod reviews;

use std::io::Write;
use std::process::{Command, Stdio};

const CLI: &str = env!("CARGO_BIN_EXE_hex-cli");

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

fn json(arguments: &str, input: &str) -> serde_json::Value {
    let (code, output, error) = run(&arguments.split(' ').collect::<Vec<_>>(), input);
    assert_eq!(code, 0, "{error}");
    serde_json::from_str(&output).unwrap()
}

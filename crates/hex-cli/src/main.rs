//! Hex without a window.

mod bench;
mod htp;
mod input;
mod player;
mod show;
mod versus;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(name = "hex-cli", version, about)]
enum Command {
    /// Speak the Hex Text Protocol on standard input and output, as HexGui expects
    Htp(htp::Arguments),
    /// Print the last position of a game's main line
    Show(show::Arguments),
    /// Play two HTP programs against each other
    Match(versus::Arguments),
    /// Measure the speed of each kernel and each evaluator
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Htp(arguments) => htp::run(arguments),
        Command::Show(arguments) => show::run(arguments),
        Command::Match(arguments) => versus::run(arguments),
        Command::Bench(arguments) => bench::run(arguments),
    };
    // A reader such as `head` may leave early, which is no fault.
    let reader_left = |error: &anyhow::Error| {
        error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !reader_left(&error) => {
            eprintln!("hex-cli: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

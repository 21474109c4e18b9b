//! Hex without a window.

// The printing macros panic when nobody reads.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod analyse;
mod bench;
mod connects;
mod convert;
mod engine_match;
mod fonts;
mod htp;
mod input;
mod judge;
mod mine;
mod player;
mod puzzles;
mod review;
mod show;
mod solve;
mod stderr;
mod templates;
mod words;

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
    /// Write a game in another format
    Convert(convert::Arguments),
    /// Prove who wins the last position of a game's main line, without the swap
    Solve(solve::Arguments),
    /// Prove whether a group reaches a side or another group, in the last position of a game's main line
    Connects(connects::Arguments),
    /// Give the best moves, with their chances, in the last position of a game's main line
    Analyse(analyse::Arguments),
    /// Judge each move of a game's main line
    Review(review::Arguments),
    /// List the puzzles that ship with the game
    Puzzles(puzzles::Arguments),
    /// Find puzzles in self-play, and write them as RON
    Mine(mine::Arguments),
    /// Find edge templates, and write their drills as RON
    Templates(templates::Arguments),
    /// Play two HTP programs against each other
    Match(engine_match::Arguments),
    /// Measure the speed of each kernel and each evaluator
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Htp(arguments) => htp::run(arguments),
        Command::Show(arguments) => show::run(arguments),
        Command::Convert(arguments) => convert::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Connects(arguments) => connects::run(arguments),
        Command::Analyse(arguments) => analyse::run(arguments),
        Command::Review(arguments) => review::run(arguments),
        Command::Puzzles(arguments) => puzzles::run(arguments),
        Command::Mine(arguments) => mine::run(arguments),
        Command::Templates(arguments) => templates::run(arguments),
        Command::Match(arguments) => engine_match::run(arguments),
        Command::Bench(arguments) => bench::run(arguments),
    };
    // A reader such as `head` may leave early, which is no fault.
    let reader_left = |error: &anyhow::Error| {
        error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !reader_left(&error) => {
            stderr::say(format_args!("hex-cli: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

//! Proves whether a group reaches a side of the board, or another group.

use std::io::{self, Write};
use std::time::Instant;

use hex_coach::{Inquiry, InquirySearch, Reading};
use hex_core::{Cell, Color};
use hex_tactics::{Answer, Target};
use serde_json::json;

use crate::input::{InputArguments, SolverArguments};
use crate::words::counted;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// A cell with a stone
    from: Cell,
    /// Another stone of that colour, or top, bottom, left or right
    to: Target,
    #[command(flatten)]
    limits: SolverArguments,
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { input, from, to, limits, json }: Arguments) -> anyhow::Result<()> {
    let tree = input.read()?;
    let inquiry = Inquiry::new(tree.position_at(tree.end())?, from, to)?;
    let began = Instant::now();
    let reading = InquirySearch::new(inquiry).work(&mut limits.prover(), limits.time);
    let seconds = began.elapsed().as_secs_f64();
    let positions = reading.positions;

    let text = if json {
        let proven = if reading.answer.is_some() { reading } else { Reading::default() };
        let whole = json!({
            "answer": proven.answer,
            "cells": proven.carrier,
            "move": proven.makes,
            "cutting_move": proven.cuts,
            "positions": positions,
            "seconds": seconds,
        });
        whole.to_string()
    } else {
        let answer = in_words(reading, inquiry.owner());
        format!("{from} to {to}: {answer} ({}, {seconds:.2} s)", counted(positions, "position"))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn in_words(Reading { answer, carrier, makes, cuts, .. }: Reading, owner: Color) -> String {
    let cutter = owner.opponent();
    let words = match (answer, makes, cuts) {
        (Some(Answer::First), Some(mv), Some(cut)) => {
            format!("{owner} connects by playing {mv}, and {cutter} cuts by playing {cut}")
        }
        (Some(Answer::First), ..) => format!("connected only if {owner} moves first"),
        (Some(Answer::Connected), ..) => format!("connected, even if {cutter} moves first"),
        (Some(Answer::Cut), ..) => format!("cut, even if {owner} moves first"),
        (None, Some(mv), _) => format!("unknown: the time ran out, but {owner} connects by playing {mv}"),
        (None, _, Some(cut)) => format!("unknown: the time ran out, but {cutter} cuts by playing {cut}"),
        (None, None, None) => "unknown: the time ran out".into(),
    };
    if answer.is_none() || carrier.is_empty() {
        return words;
    }
    let cells: Vec<_> = carrier.iter().map(String::from).collect();
    let subject = if answer == Some(Answer::Cut) { "cut" } else { "connection" };
    format!("{words}; the {subject} needs {}", cells.join(" "))
}

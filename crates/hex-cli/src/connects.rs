//! Proves whether a group reaches a side of the board, or another group.

use std::io::{self, Write};
use std::time::Instant;

use hex_core::{Cell, CellSet, Color};
use hex_engine::Prover;
use hex_tactics::{Answer, LocalProof, LocalQuestion, LocalSolver, Target};
use serde_json::json;

use crate::input::{InputArguments, SolverArguments};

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
    let question = LocalQuestion::new(&tree.position_at(tree.end())?, from, to)?;
    let began = Instant::now();
    let mut solver = LocalSolver::new(question, Prover::MEMORY);
    let mut prover = limits.prover();
    let proof = prover.work_on(&mut solver, limits.time);
    let seconds = began.elapsed().as_secs_f64();
    let positions = solver.positions();

    let text = if json {
        let whole = json!({
            "answer": proof.map(|proof| proof.answer),
            "cells": proof.map_or(CellSet::EMPTY, |proof| proof.carrier),
            "move": proof.and_then(|proof| proof.mv),
            "cutting_move": proof.and_then(|proof| proof.cut),
            "positions": positions,
            "seconds": seconds,
        });
        whole.to_string()
    } else {
        let answer = match proof {
            Some(proof) => in_words(proof, question.owner()),
            None => so_far(&solver, question.owner()),
        };
        format!("{from} to {to}: {answer} ({positions} positions, {seconds:.2} s)")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn in_words(proof: LocalProof, owner: Color) -> String {
    let cutter = owner.opponent();
    let answer = match (proof.answer, proof.mv.zip(proof.cut)) {
        (Answer::First, Some((mv, cut))) => {
            format!("{owner} connects by playing {mv}, and {cutter} cuts by playing {cut}")
        }
        (Answer::First, None) => format!("connected only if {owner} moves first"),
        (Answer::Connected, _) => format!("connected, even if {cutter} moves first"),
        (Answer::Cut, _) => format!("cut, even if {owner} moves first"),
    };
    if proof.carrier.is_empty() {
        return answer;
    }
    let cells: Vec<_> = proof.carrier.iter().map(String::from).collect();
    let subject = if proof.answer == Answer::Cut { "cut" } else { "connection" };
    format!("{answer}; the {subject} needs {}", cells.join(" "))
}

/// The half of the question that was proven before the time ran out, if any.
fn so_far(solver: &LocalSolver, owner: Color) -> String {
    let first_move = |color| solver.proof_with(color)?.best;
    match (first_move(owner), first_move(owner.opponent())) {
        (Some(mv), _) => format!("unknown: the time ran out, but {owner} connects by playing {mv}"),
        (_, Some(cut)) => {
            format!("unknown: the time ran out, but {} cuts by playing {cut}", owner.opponent())
        }
        (None, None) => "unknown: the time ran out".into(),
    }
}

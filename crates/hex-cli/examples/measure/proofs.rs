//! The solver's proofs as a table of positions, for `scripts/bench/solvers.py` to put to another solver.
//! The loser is given every cell outside the carrier, so that is checked too.

use anyhow::Result;
use hex_core::{Cell, CellSet, Color, Position};
use hex_engine::{Network, Prover};
use hex_tactics::{Answer, LocalQuestion, LocalSolver, Side, Target};

use crate::mid_level_game;

const WHOLE_BOARD: usize = 200;
const LOCAL: usize = 100;
/// In positions. A larger proof would take the other solver too long.
const BUDGET: u64 = 300;

pub fn table(network: &Network) -> Result<()> {
    println!("size\tmoves\tmover\twinner\tclaim");
    let mut whole_board = 0;
    let mut local = 0;
    for seed in 0.. {
        let turns = mid_level_game(network, 8 + seed as usize % 4, 5000 + seed)?;
        let positions: Vec<_> = turns.iter().map(|turn| *turn.moment.position()).collect();
        if whole_board < WHOLE_BOARD {
            whole_board += usize::from(print_earliest_proof(network, &positions));
        }
        if local < LOCAL {
            local += usize::from(positions.iter().skip(10).step_by(5).any(print_local_proof));
        }
        if (whole_board, local) == (WHOLE_BOARD, LOCAL) {
            break;
        }
    }
    Ok(())
}

/// Proves backwards with one solver, as a review does, and says whether any position needed a search.
fn print_earliest_proof(network: &Network, positions: &[Position]) -> bool {
    let mut prover = Prover::new(network.clone());
    prover.step(&positions[0], 1);
    let statuses = positions.iter().rev().map(|position| (position, prover.step(position, BUDGET)));
    let proven = statuses.map_while(|(position, status)| Some((position, status.proof?, status.positions)));
    let Some((position, proof, _)) = proven.filter(|&(.., work)| work >= 10).last() else { return false };
    print_row(position, proof.winner, position.stones(proof.winner), proof.carrier, "whole-board");
    true
}

/// A group that a search proves to reach its edge wins the game, once it has a road to the other edge.
fn print_local_proof(position: &Position) -> bool {
    let size = position.size();
    let owner = position.to_move().opponent();
    let claim = |stone: Cell, side: Side| {
        let question = LocalQuestion::new(position, stone, Target::Side(side)).ok()?;
        let mut solver = LocalSolver::new(question, 1 << 24);
        let proof = solver.advance(BUDGET)?;
        let own = position.stones(owner);
        let group = CellSet::from(stone).flooded(&own);
        let used = (proof.carrier | group).flooded(&(proof.carrier | own)) & own;
        // The road touches nothing of the proof but the group, so it is of no other help.
        let in_use = proof.carrier | (used - group) | side.cells(size);
        let free = size.cells() - in_use.grown(&size.cells());
        let road = group.flooded(&(free | group));
        let arrives = !(road & side.opposite().cells(size)).is_empty();
        let is_fit = proof.answer == Answer::Connected && solver.positions() >= 5 && arrives;
        is_fit.then_some((used | road, proof.carrier))
    };
    let mut claims =
        position.stones(owner).iter().flat_map(|stone| Side::of(owner).map(|side| (stone, side)));
    let Some((stones, carrier)) = claims.find_map(|(stone, side)| claim(stone, side)) else { return false };
    print_row(position, owner, stones, carrier, "local");
    true
}

fn print_row(position: &Position, winner: Color, stones: CellSet, carrier: CellSet, kind: &str) {
    let size = position.size();
    let color = |cell| if stones.contains(cell) { winner } else { winner.opponent() };
    let moves: Vec<_> =
        (size.cells() - carrier).iter().map(|cell| format!("{}:{cell}", color(cell))).collect();
    println!("{}\t{}\t{}\t{winner}\t{kind}", size.width(), moves.join(" "), position.to_move());
}

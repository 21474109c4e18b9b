//! Which cells matter in a local game: those that carry most current, if each empty cell is a resistor.

use hex_core::Color;

use crate::graph::{Graph, Numbering};
use crate::solver::{Guide, State};

const SWEEPS: usize = 40;
/// Going this far past each new voltage reaches the solution in far fewer sweeps.
const OVER_RELAXATION: f32 = 1.6;
/// Between two empty cells the current passes half of each, and to a chain only half of one.
const TO_A_CELL: f32 = 0.5;
const TO_A_CHAIN: f32 = 1.0;

/// A move is as likely as this power of its cell's current.
const SHARPNESS: f32 = 3.0;
/// What the move is worth, and how the prospects rise with the logarithm of the whole current. That says
/// little, so both are small, and the search goes by the size of each proof.
const TEMPO: f32 = 0.1;
const STEEPNESS: f32 = 0.5;

pub struct Flow;

impl<const W: usize> Guide<W> for Flow {
    fn evaluate(&mut self, state: &State<W>, numbering: &Numbering<W>, logits: &mut [f32]) -> f32 {
        let whole = currents(&state.graph, numbering, logits);
        for cell in state.graph.empty.iter() {
            logits[cell] = SHARPNESS * libm::logf(logits[cell] + 1e-6);
        }
        let for_black = STEEPNESS * libm::logf(whole + 1e-6);
        libm::tanhf(TEMPO + if state.mover == Color::Black { for_black } else { -for_black })
    }
}

/// Sets each empty cell's current, and returns the whole, with one volt between Black's two ends.
fn currents<const W: usize>(graph: &Graph<W>, numbering: &Numbering<W>, currents: &mut [f32]) -> f32 {
    let cells = numbering.neighbors.len();
    let chains = &graph.chains[Color::Black];
    let mut wires: Vec<Vec<(usize, f32)>> = vec![vec![]; cells + chains.len()];
    for cell in graph.empty.iter() {
        wires[cell].extend((numbering.neighbors[cell] & graph.empty).iter().map(|other| (other, TO_A_CELL)));
    }
    for (chain, liberties) in (cells..).zip(chains) {
        for cell in liberties.iter() {
            wires[cell].push((chain, TO_A_CHAIN));
            wires[chain].push((cell, TO_A_CHAIN));
        }
    }
    let mut voltages = vec![0.5; wires.len()];
    voltages[cells] = 1.0;
    voltages[cells + 1] = 0.0;
    let free = graph.empty.iter().chain(cells + 2..wires.len());
    let free: Vec<_> = free.filter(|&node| !wires[node].is_empty()).collect();
    for _ in 0..SWEEPS {
        for &node in &free {
            let total: f32 = wires[node].iter().map(|(_, conductance)| conductance).sum();
            let pull: f32 =
                wires[node].iter().map(|&(other, conductance)| conductance * voltages[other]).sum();
            voltages[node] += OVER_RELAXATION * (pull / total - voltages[node]);
        }
    }
    let through = |node: usize| -> f32 {
        wires[node]
            .iter()
            .map(|&(other, conductance)| conductance * (voltages[node] - voltages[other]).abs())
            .sum()
    };
    for cell in graph.empty.iter() {
        currents[cell] = through(cell) / 2.0;
    }
    through(cells)
}

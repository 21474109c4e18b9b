//! For this workspace's trainer alone: the gradient of a network of 32 channels, in bfloat16 on
//! Intel's matrix unit (AMX), as a C library.
//!
//! Parameters are `f32`, in the order of the engine's weights file. The crate is empty on other
//! systems than Linux on x86-64.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]
#![allow(unsafe_code, reason = "matrix and vector instructions, and PyTorch's buffers")]

mod convolution;
mod dense;
mod gradient;
mod grid;
mod network;
mod row;
#[cfg(test)]
mod tests;
mod tiles;

use std::slice::{from_raw_parts, from_raw_parts_mut};

use gradient::{Gradient, Sample};
use grid::Grid;
use network::Network;
use tiles::MatrixUnit;

/// The number of inputs for each cell.
const PLANES: usize = 16;

/// An even number of positions on one board size, with their targets.
#[repr(C)]
pub struct TrainingBatch {
    boards: usize,
    side: usize,
    planes: *const [u8; PLANES],
    policy: *const f32,
    value: *const f32,
}

/// Whether [`learn`] can run here.
#[unsafe(no_mangle)]
pub extern "C" fn is_available() -> bool {
    MatrixUnit::configure().is_some()
}

/// Writes the gradient of the mean loss over all positions, and the two parts of that loss.
///
/// # Safety
/// `parameters` and `gradient` must hold `length` numbers, and `batches` `count` batches, whose
/// pointers lead to buffers of their size. What is written must overlap nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn learn(
    parameters: *const f32,
    gradient: *mut f32,
    length: usize,
    batches: *const TrainingBatch,
    count: usize,
    value_weight: f32,
    losses: &mut [f32; 2],
) {
    let unit = MatrixUnit::configure().expect("the caller has asked whether there is a matrix unit");
    // SAFETY: this function's contract, and `unit` proves that the processor has the instructions.
    unsafe {
        let network = Network::new(from_raw_parts(parameters, length)).expect("a network of 32 channels");
        let batches = from_raw_parts(batches, count);
        let share = 1.0 / batches.iter().map(|batch| batch.boards).sum::<usize>() as f32;
        let mut sum = Gradient::new(&network, [share, share * value_weight]);
        for &TrainingBatch { boards, side, planes, policy, value } in batches {
            let cells = side * side;
            let slots = (side + 2) * (side + 2);
            let sample = |board| Sample {
                planes: from_raw_parts(planes.add(board * slots), slots),
                policy: from_raw_parts(policy.add(board * cells), cells),
                value: *value.add(board),
            };
            sum.add(unit, &Grid::new(side), &(0..boards).map(sample).collect::<Vec<_>>());
        }
        *losses = sum.losses.map(|loss| loss * share);
        from_raw_parts_mut(gradient, length).copy_from_slice(&sum.flattened());
    }
}

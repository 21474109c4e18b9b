//! The convolution in 8 bits on Intel's matrix unit, which Rust has no stable intrinsics for. Tiles 0
//! to 3 hold the sums of 32 slots and 32 channels, 4 and 5 the slots' inputs, and 6 and 7 the weights.

use std::arch::asm;
use std::mem::MaybeUninit;

use super::bytes::{ByteVector, biases_of, finish, quantize_input, runs};
use super::tiled::arranged_biases;
use super::{Operands, Quantization};

/// A tile's rows, and the bytes in each.
const ROWS: usize = 16;
pub(super) const DEPTH: usize = 64;

/// Linux gives a program the unit only when it is asked.
pub(super) fn is_granted() -> bool {
    cfg_select! {
        target_os = "linux" => {
            const REQUEST_PERMISSION: libc::c_long = 0x1023;
            const TILE_DATA: libc::c_long = 18;
            // SAFETY: the call takes no pointer, and fails where there is no matrix unit.
            unsafe { libc::syscall(libc::SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA) == 0 }
        }
        _ => false,
    }
}

/// The first palette, with eight whole tiles.
static LAYOUT: [u8; 64] = {
    let mut layout = [0; 64];
    let mut tile = 0;
    layout[0] = 1;
    while tile < 8 {
        layout[16 + 2 * tile] = DEPTH as u8;
        layout[48 + tile] = ROWS as u8;
        tile += 1;
    }
    layout
};

/// # Safety
/// The unit must have been granted, and the processor must have the instructions of `V`.
#[inline(always)]
pub(super) unsafe fn convolve<V: ByteVector>(
    mut operands: Operands,
    quantization: Quantization,
    bytes: &mut Vec<u8>,
) {
    let grid = operands.grid;
    let inputs = operands.inputs;
    let runs = runs(&operands);
    let depth: usize = runs.iter().map(|(_, length)| length.next_multiple_of(DEPTH)).sum();
    assert!(size_of::<V>() == DEPTH && 2 * operands.weights.len() == depth * operands.biases.len());
    quantize_input::<V, 0>(&operands, quantization, bytes, 2 * ROWS * inputs + DEPTH);
    let biases = arranged_biases::<V>(operands.biases);
    let mut sums = MaybeUninit::<[[V; 2]; 2 * ROWS]>::uninit();
    // SAFETY: this function's contract. `bytes` has room for the tiles that begin at any cell, and the
    // weights hold two tiles for each group and step. Sums are read only after they have been stored.
    unsafe {
        asm!("ldtilecfg [{}]", in(reg) &LAYOUT, options(nostack, readonly));
        for group in (0..operands.biases.len()).step_by(2 * ROWS) {
            let biases = biases_of::<V>(&biases, group);
            let mut waiting = grid.cells();
            let mut stored = &grid.cells()[..0];
            while !(waiting.is_empty() && stored.is_empty()) {
                let first = waiting.first().copied().unwrap_or_default();
                let (cells, rest) =
                    waiting.split_at(waiting.partition_point(|slot| *slot < first + 2 * ROWS));
                if let Some(last) = cells.last() {
                    let above = bytes.as_ptr().add((first - grid.stride()) * inputs);
                    let weights = operands.weights.as_ptr().byte_add(group * depth);
                    multiply(above, inputs, runs, weights, last - first >= ROWS);
                }
                // The vector units finish the cells before while the matrix unit works on these.
                for &slot in stored {
                    finish(
                        &mut operands,
                        quantization,
                        (*sums.as_ptr())[slot - stored[0]],
                        biases,
                        (slot, group),
                    );
                }
                if !cells.is_empty() {
                    asm!(
                        "tilestored [{sums} + {stride}], tmm0",
                        "tilestored [{sums} + {stride} + 64], tmm1",
                        "tilestored [{sums} + {stride} + 2048], tmm2",
                        "tilestored [{sums} + {stride} + 2112], tmm3",
                        sums = in(reg) sums.as_mut_ptr(), stride = in(reg) 2 * DEPTH, options(nostack),
                    );
                }
                waiting = rest;
                stored = cells;
            }
        }
    }
}

/// Sums the products of 16 slots, or of 32 if `both`.
///
/// # Safety
/// The tiles must be laid out, and the pointers must lead to all that they read.
#[inline(always)]
unsafe fn multiply(
    above: *const u8,
    inputs: usize,
    runs: [(usize, usize); 3],
    mut weights: *const i16,
    both: bool,
) {
    // SAFETY: this function's contract.
    unsafe {
        asm!("tilezero tmm0", "tilezero tmm1", "tilezero tmm2", "tilezero tmm3", options(nostack, nomem));
        for (start, length) in runs {
            for step in 0..length.div_ceil(DEPTH) {
                let upper = above.add(start + step * DEPTH);
                asm!(
                    "tileloadd tmm4, [{upper} + {inputs}]",
                    "tileloadd tmm6, [{weights} + {stride}]",
                    "tdpbusd tmm0, tmm4, tmm6",
                    "tileloadd tmm7, [{weights} + {stride} + 1024]",
                    "tdpbusd tmm1, tmm4, tmm7",
                    upper = in(reg) upper, inputs = in(reg) inputs, weights = in(reg) weights,
                    stride = in(reg) DEPTH, options(nostack, readonly),
                );
                if both {
                    asm!(
                        "tileloadd tmm5, [{lower} + {inputs}]",
                        "tdpbusd tmm2, tmm5, tmm6",
                        "tdpbusd tmm3, tmm5, tmm7",
                        lower = in(reg) upper.add(ROWS * inputs), inputs = in(reg) inputs,
                        options(nostack, readonly),
                    );
                }
                weights = weights.byte_add(2 * ROWS * DEPTH);
            }
        }
    }
}

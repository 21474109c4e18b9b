//! The convolution in 8 bits, for processors that multiply and add four bytes in a lane. A batch of
//! cells times two vectors of channels stays in registers while the weights stream past.

use std::ops::Range;

use super::tiled::{Vector, arranged_biases, channel_at};
use super::winograd::EXTRA_BITS;
use super::{MAX_CHANNELS, Operands, Quantization, TAPS};

/// # Safety
/// As for [`Vector`].
pub(super) trait ByteVector: Vector {
    /// Adds to each lane the products of four neighbouring activations with that lane's four weights.
    unsafe fn add_quads(self, activations: Self, weights: Self) -> Self;
    unsafe fn shifted_left(self, bits: u32) -> Self;

    /// Rounds activations to bytes. There are a multiple of sixteen.
    #[inline(always)]
    fn quantize(input: &[i16], quantization: Quantization, offset: u8, bytes: &mut [u8]) {
        for (byte, &activation) in bytes.iter_mut().zip(input) {
            *byte = (quantization.quantize(activation) as u8).wrapping_sub(offset);
        }
    }
}

/// A kernel that this processor can run, and how it wants its weights.
#[derive(Clone, Copy)]
pub(super) struct ByteKernel {
    /// Its last argument is a buffer for the input.
    pub convolve: fn(Operands, Quantization, &mut Vec<u8>),
    pub lanes: usize,
    /// The inputs that a vector of channels takes in one go. Each run is padded to a multiple.
    pub depth: usize,
    /// What is taken off each activation, where both factors must be signed.
    pub offset: u8,
}

/// The taps that lie side by side.
const RUNS: [Range<usize>; 3] = [0..2, 2..5, 5..7];

/// For each run, how many bytes after the cell's upper neighbour it begins, and how many it has.
#[inline(always)]
pub(super) fn runs(operands: &Operands) -> [(usize, usize); 3] {
    let stride = operands.grid.stride();
    let starts = [0, stride - 1, 2 * stride - 1];
    std::array::from_fn(|run| (starts[run] * operands.inputs, RUNS[run].len() * operands.inputs))
}

/// Two products of −128 and −128 overflow the 16-bit sums that a browser may use on ARM. The trainer writes
/// no such weight.
pub(super) fn can_take(weights: &[i16], quantization: Quantization) -> bool {
    weights.iter().all(|weight| weight >> quantization.weight > i8::MIN.into())
}

/// Lays weights that run output by output out in bytes, two to a number, and takes the offset into
/// the biases.
pub(super) fn arrange(
    weights: &[i16],
    biases: &mut [i32],
    quantization: Quantization,
    kernel: ByteKernel,
) -> Vec<i16> {
    let ByteKernel { lanes, depth, offset, .. } = kernel;
    let inputs = weights.len() / biases.len() / TAPS;
    let rows: Vec<_> = weights.chunks_exact(TAPS * inputs).collect();
    for (bias, row) in biases.iter_mut().zip(&rows) {
        let total: i32 = row.iter().copied().map(i32::from).sum();
        *bias = bias.wrapping_add(total.wrapping_mul(i32::from(offset) << quantization.activation));
    }
    let mut bytes = vec![];
    for (group, run) in rows.chunks_exact(2 * lanes).flat_map(|group| RUNS.map(|run| (group, run))) {
        let run = run.start * inputs..run.end * inputs;
        for (first, vector) in run.clone().step_by(depth).flat_map(|first| [(first, 0), (first, 1)]) {
            for at in 0..depth * lanes {
                let input = first + at / (4 * lanes) * 4 + at % 4;
                let lane = at / 4 % lanes;
                let row = group[channel_at(vector * lanes + lane, lanes)];
                bytes.push(if run.contains(&input) { (row[input] >> quantization.weight) as u8 } else { 0 });
            }
        }
    }
    bytes.as_chunks().0.iter().copied().map(i16::from_ne_bytes).collect()
}

/// Fills `bytes` with the input, and leaves that much room behind it.
#[inline(always)]
pub(super) fn quantize_input<V: ByteVector, const OFFSET: u8>(
    operands: &Operands,
    quantization: Quantization,
    bytes: &mut Vec<u8>,
    room: usize,
) {
    bytes.resize(bytes.len().max(operands.input.len() + room), 0);
    V::quantize(operands.input, quantization, OFFSET, bytes);
}

/// Takes one cell's sums of bytes to its activations, in the group of channels that begins at `group`.
///
/// # Safety
/// As for [`Vector`], and `slot` and `group` must lie in the output.
#[inline(always)]
pub(super) unsafe fn finish<V: ByteVector>(
    operands: &mut Operands,
    quantization: Quantization,
    [low, high]: [V; 2],
    biases: [V; 2],
    (slot, group): (usize, usize),
) {
    let bits = quantization.activation + quantization.weight + EXTRA_BITS;
    // SAFETY: this function's contract.
    unsafe {
        let sums = [low.shifted_left(bits).plus(biases[0]), high.shifted_left(bits).plus(biases[1])];
        V::finish(
            sums,
            operands.output.as_mut_ptr().add(slot * operands.biases.len() + group),
            operands.residual,
        );
    }
}

/// # Safety
/// As for [`Vector`].
#[inline(always)]
pub(super) unsafe fn biases_of<V: Vector>(biases: &[i32; MAX_CHANNELS], group: usize) -> [V; 2] {
    let (low, high) = biases[group..][..2 * V::LANES].split_at(V::LANES);
    // SAFETY: this function's contract, and each half is a whole vector.
    unsafe { [V::load(low.as_ptr().cast()), V::load(high.as_ptr().cast())] }
}

/// # Safety
/// The processor must have the instructions of `V`.
#[inline(always)]
pub(super) unsafe fn convolve<V: ByteVector, const BATCH: usize, const OFFSET: u8>(
    mut operands: Operands,
    quantization: Quantization,
    bytes: &mut Vec<u8>,
) {
    quantize_input::<V, OFFSET>(&operands, quantization, bytes, 0);
    assert!(operands.inputs.is_multiple_of(16));
    assert_eq!(2 * operands.weights.len(), TAPS * operands.inputs * operands.biases.len());
    let biases = arranged_biases::<V>(operands.biases);
    let (batches, rest) = operands.grid.cells().as_chunks::<BATCH>();
    // SAFETY: this function's contract, and the checks above.
    unsafe {
        for slots in batches {
            convolve_batch::<V, BATCH>(&mut operands, quantization, bytes, &biases, slots);
        }
        for &slot in rest {
            convolve_batch::<V, 1>(&mut operands, quantization, bytes, &biases, &[slot]);
        }
    }
}

/// # Safety
/// As for [`convolve`], and the operands must have passed its checks.
#[inline(always)]
unsafe fn convolve_batch<V: ByteVector, const BATCH: usize>(
    operands: &mut Operands,
    quantization: Quantization,
    bytes: &[u8],
    biases: &[i32; MAX_CHANNELS],
    slots: &[usize; BATCH],
) {
    let mut weights = operands.weights.as_ptr();
    let vector = 2 * V::LANES;
    // SAFETY: `bytes` has a place for each input of the grid, which has room for all that its cells
    // read. The weights hold two vectors for each group and four inputs.
    unsafe {
        let mut above = [bytes.as_ptr(); BATCH];
        for (above, slot) in above.iter_mut().zip(slots) {
            *above = above.add((slot - operands.grid.stride()) * operands.inputs);
        }
        for group in (0..operands.biases.len()).step_by(vector) {
            let mut sums = [[V::load([0; 32].as_ptr()); 2]; BATCH];
            for (start, length) in runs(operands) {
                for quad in 0..length / 4 {
                    let low = V::load(weights);
                    let high = V::load(weights.add(vector));
                    weights = weights.add(2 * vector);
                    for (sum, above) in sums.iter_mut().zip(above) {
                        let activations = V::splat_pair(above.add(start + 4 * quad).cast());
                        *sum = [sum[0].add_quads(activations, low), sum[1].add_quads(activations, high)];
                    }
                }
            }
            let biases = biases_of(biases, group);
            for (sums, &slot) in sums.into_iter().zip(slots) {
                finish(operands, quantization, sums, biases, (slot, group));
            }
        }
    }
}

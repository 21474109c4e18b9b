//! The convolution on vectors of any width: at each point, a batch of tiles times two vectors of
//! channels stays in registers while the weights stream past.

use std::array::from_fn;
use std::hint::black_box;
use std::mem::MaybeUninit;

use super::grid::Tile;
use super::winograd::{EXTRA_BITS, POINTS, SHARED_POINT, input_points, tile_sums, weight_points};
use super::{MAX_CHANNELS, Operands, TAPS};
use crate::network::WEIGHT_BITS;

/// From a tile's sums to activations.
pub(super) const SHIFT: u32 = WEIGHT_BITS + EXTRA_BITS;
/// The input channels that are turned into points at a time.
const RUN: usize = 16;

/// A vector of 32-bit sums, or of twice as many 16-bit numbers.
///
/// # Safety
/// Every method needs the instructions of the implementing type, and pointers to a whole vector.
pub(super) trait Vector: Copy {
    /// The number of 32-bit lanes.
    const LANES: usize;

    /// Takes a step in an inner loop.
    #[inline(always)]
    unsafe fn advanced(pointer: *const i16, count: usize) -> *const i16 {
        // SAFETY: the caller stays within its buffer.
        unsafe { pointer.add(count) }
    }

    unsafe fn load(from: *const i16) -> Self;
    /// Two neighbouring activations, in every lane.
    unsafe fn splat_pair(from: *const i16) -> Self;
    /// Adds to each lane the products of the two activations with that lane's two weights.
    unsafe fn add_products(self, pair: Self, weights: Self) -> Self;
    unsafe fn plus(self, other: Self) -> Self;
    unsafe fn minus(self, other: Self) -> Self;
    /// Narrows both vectors into one, four lanes of each in turn, adds what `to` holds if
    /// `residual`, and stores the result, clamped to the range of an activation.
    unsafe fn finish(pair: [Self; 2], to: *mut i16, residual: bool);
}

/// The channel, within a group, that is summed at a place in the two vectors. This order makes
/// [`Vector::finish`] come out straight.
pub(super) const fn channel_at(place: usize, lanes: usize) -> usize {
    let vector = place / lanes;
    let lane = place % lanes;
    lane / 4 * 8 + vector * 4 + lane % 4
}

/// How a vector holds the weights for a pair of inputs.
#[derive(Clone, Copy)]
pub(super) struct WeightLayout {
    pub lanes: usize,
    /// Whether each lane has its two weights side by side, rather than one in each half.
    pub interleaved: bool,
}

/// Turns weights that run output by output into points, in the order in which [`convolve`] reads them.
pub(super) fn arrange(
    weights: &[i16],
    outputs: usize,
    WeightLayout { lanes, interleaved }: WeightLayout,
) -> Option<Vec<i16>> {
    let inputs = weights.len() / outputs / TAPS;
    let points = weights
        .chunks_exact(TAPS * inputs)
        .flat_map(|row| (0..inputs).map(move |input| weight_points(from_fn(|tap| row[tap * inputs + input]))))
        .collect::<Option<Vec<_>>>()?;
    let mut arranged = Vec::with_capacity(points.len() * POINTS);
    for group in (0..outputs).step_by(2 * lanes) {
        for (point, pair) in
            (0..POINTS).flat_map(|point| (0..inputs).step_by(2).map(move |pair| (point, pair)))
        {
            for (vector, slot) in (0..4 * lanes).map(|at| (at / (2 * lanes), at % (2 * lanes))) {
                let (lane, input) =
                    if interleaved { (slot / 2, slot % 2) } else { (slot % lanes, slot / lanes) };
                let output = group + channel_at(vector * lanes + lane, lanes);
                arranged.push(points[output * inputs + pair + input][point]);
            }
        }
    }
    Some(arranged)
}

/// The biases in the order and on the scale of the sums.
#[inline(always)]
pub(super) fn arranged_biases<V: Vector>(biases: &[i32]) -> [i32; MAX_CHANNELS] {
    let mut arranged = [0; MAX_CHANNELS];
    let group_size = 2 * V::LANES;
    assert!(biases.len().is_multiple_of(group_size) && biases.len() <= MAX_CHANNELS);
    for (to, from) in arranged.chunks_exact_mut(group_size).zip(biases.chunks_exact(group_size)) {
        for (place, bias) in to.iter_mut().enumerate() {
            *bias = from[channel_at(place, V::LANES)] << EXTRA_BITS;
        }
    }
    arranged
}

/// # Safety
/// The processor must have the instructions of `V`.
#[inline(always)]
pub(super) unsafe fn convolve<V: Vector, const BATCH: usize>(mut operands: Operands) {
    assert!(operands.inputs.is_multiple_of(RUN) && operands.inputs <= MAX_CHANNELS);
    assert_eq!(operands.weights.len(), POINTS * operands.inputs * operands.biases.len());
    let biases = arranged_biases::<V>(operands.biases);
    let (batches, rest) = operands.grid.tiles().as_chunks::<BATCH>();
    // SAFETY: this function's contract, and the checks above.
    unsafe {
        for tiles in batches {
            convolve_batch::<V, BATCH>(&mut operands, &biases, tiles);
        }
        for &tile in rest {
            convolve_batch::<V, 1>(&mut operands, &biases, &[tile]);
        }
    }
}

/// Each run of channels has all its points together, so that the offsets among them are constants.
#[repr(align(64))]
struct Points<const BATCH: usize>([[[[i16; RUN]; BATCH]; POINTS]; MAX_CHANNELS / RUN]);

/// # Safety
/// As for [`convolve`], and the operands must have passed its checks.
#[inline(always)]
unsafe fn convolve_batch<V: Vector, const BATCH: usize>(
    operands: &mut Operands,
    biases: &[i32; MAX_CHANNELS],
    tiles: &[Tile; BATCH],
) {
    let inputs = operands.inputs;
    let outputs = operands.biases.len();
    let group_size = 2 * V::LANES;
    let stride = operands.grid.stride();
    let mut points = MaybeUninit::<Points<BATCH>>::uninit();
    let points = points.as_mut_ptr();
    // Hidden from the optimiser, which would unroll the loop over pairs and spill its sums.
    let pairs = black_box(RUN / 2);
    // SAFETY: `Convolution::apply` checked the buffers against the grid, which has room for all that
    // its tiles read and write. The weights hold two vectors for each group, point and pair of
    // inputs. Points and products are read only where they have been written.
    unsafe {
        for (at, tile) in tiles.iter().enumerate() {
            for run in 0..inputs / RUN {
                let corner = operands.input.as_ptr().add(tile.corner * inputs + run * RUN);
                let mut around = [[[0; RUN]; 4]; 4];
                for (slot, channels) in around.as_flattened_mut().iter_mut().enumerate() {
                    *channels =
                        corner.add((slot / 4 * stride + slot % 4) * inputs).cast::<[i16; RUN]>().read();
                }
                for (point, channels) in input_points(around).iter().enumerate() {
                    (*points).0[run][point][at] = *channels;
                }
            }
        }

        let mut weights = operands.weights.as_ptr();
        for group in (0..outputs).step_by(group_size) {
            let mut products = MaybeUninit::<[[[V; POINTS]; 2]; BATCH]>::uninit();
            let products = products.as_mut_ptr();
            for point in 0..POINTS {
                let bias = if point == SHARED_POINT { &biases[group..] } else { &[0; 32] }.as_ptr();
                let mut sums = [[V::load(bias.cast()), V::load(bias.add(V::LANES).cast())]; BATCH];
                for run in 0..inputs / RUN {
                    let mut first = (&raw const (*points).0[run][point]).cast::<i16>();
                    for _ in 0..pairs {
                        let low = V::load(weights);
                        let high = V::load(weights.add(group_size));
                        weights = V::advanced(weights, 2 * group_size);
                        for (at, sum) in sums.iter_mut().enumerate() {
                            let taps = V::splat_pair(first.add(at * RUN));
                            *sum = [sum[0].add_products(taps, low), sum[1].add_products(taps, high)];
                        }
                        first = V::advanced(first, 2);
                    }
                }
                for (at, sum) in sums.iter().enumerate() {
                    [(*products)[at][0][point], (*products)[at][1][point]] = *sum;
                }
            }
            for (at, tile) in tiles.iter().enumerate() {
                let low = tile_sums((*products)[at][0]);
                let high = tile_sums((*products)[at][1]);
                for cell in 0..4 {
                    let row = cell / 2;
                    let column = cell % 2;
                    if row < tile.rows && column < tile.columns {
                        let slot = tile.corner + (row + 1) * stride + column + 1;
                        let to = operands.output.as_mut_ptr().add(slot * outputs + group);
                        V::finish([low[row][column], high[row][column]], to, operands.residual);
                    }
                }
            }
        }
    }
}

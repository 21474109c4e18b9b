//! The convolution on vectors of any width: a tile of cells times two vectors of channels stays
//! in registers while the taps stream past.

use super::Job;

/// A vector of 32-bit sums, or of twice as many 16-bit numbers.
///
/// # Safety
/// Every method needs the instructions of the implementing type, and pointers to a whole vector.
pub(super) trait Vector: Copy {
    /// The number of 32-bit lanes.
    const LANES: usize;

    unsafe fn load(from: *const i16) -> Self;
    /// Two neighbouring activations, in every lane.
    unsafe fn splat_pair(from: *const i16) -> Self;
    /// Adds to each lane the products of the two activations with that lane's two weights.
    unsafe fn add_products(self, pair: Self, weights: Self) -> Self;
    /// Narrows both vectors into one, four lanes of each in turn, adds what `to` holds if
    /// `residual`, and stores the result after a ReLU.
    unsafe fn finish(pair: [Self; 2], to: *mut i16, residual: bool);
}

/// The channel, within a group, that is summed at a place in the two vectors. This order makes
/// [`Vector::finish`] come out straight.
const fn channel_at(place: usize, lanes: usize) -> usize {
    let (vector, lane) = (place / lanes, place % lanes);
    lane / 4 * 8 + vector * 4 + lane % 4
}

/// How a vector holds the weights for a pair of inputs.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub lanes: usize,
    /// Whether each lane has its two weights side by side, rather than one in each half.
    pub interleaved: bool,
}

/// Reorders weights that run output by output into the order in which [`convolve`] reads them.
pub(super) fn arrange(weights: &[i16], outputs: usize, Order { lanes, interleaved }: Order) -> Vec<i16> {
    let row = weights.len() / outputs;
    let mut arranged = Vec::with_capacity(weights.len());
    for group in (0..outputs).step_by(2 * lanes) {
        for pair in (0..row).step_by(2) {
            for (vector, slot) in (0..4 * lanes).map(|at| (at / (2 * lanes), at % (2 * lanes))) {
                let (lane, input) =
                    if interleaved { (slot / 2, slot % 2) } else { (slot % lanes, slot / lanes) };
                arranged
                    .push(weights[(group + channel_at(vector * lanes + lane, lanes)) * row + pair + input]);
            }
        }
    }
    arranged
}

/// # Safety
/// The processor must have the instructions of `V`.
#[inline(always)]
pub(super) unsafe fn convolve<V: Vector, const TILE: usize>(job: Job) {
    let Job { grid, inputs, input, weights, biases, output, residual } = job;
    let (outputs, group_size) = (biases.len(), 2 * V::LANES);
    assert!(outputs.is_multiple_of(group_size) && inputs.is_multiple_of(2) && group_size <= 32);
    let groups = weights.chunks_exact(weights.len() / outputs * group_size);
    for (group, weights) in (0..outputs).step_by(group_size).zip(groups) {
        let bias: [i32; 32] =
            std::array::from_fn(|place| biases[group + channel_at(place % group_size, V::LANES)]);
        for tile in grid.cells().chunks(TILE) {
            // SAFETY: `Convolution::apply` checked the buffers against the grid, whose cells have
            // a border on all sides, so each run and each store is in bounds. `weights` holds two
            // vectors for each pair of inputs in the runs, and `bias` holds two vectors.
            unsafe {
                // A short last tile repeats its last cell, and stores it once.
                let cells: [*const i16; TILE] =
                    std::array::from_fn(|at| input.as_ptr().add(tile[at.min(tile.len() - 1)] * inputs));
                let mut sums =
                    [[V::load(bias.as_ptr().cast()), V::load(bias.as_ptr().add(V::LANES).cast())]; TILE];
                let mut next_weights = weights.as_ptr();
                for (first, length) in grid.runs() {
                    let start = first * inputs as isize;
                    for pair in 0..(length * inputs / 2) as isize {
                        let (low, high) = (V::load(next_weights), V::load(next_weights.add(group_size)));
                        next_weights = next_weights.add(2 * group_size);
                        for at in 0..TILE {
                            let taps = V::splat_pair(cells[at].offset(start + 2 * pair));
                            sums[at] =
                                [sums[at][0].add_products(taps, low), sums[at][1].add_products(taps, high)];
                        }
                    }
                }
                for (at, pair) in sums.into_iter().enumerate() {
                    if let Some(slot) = tile.get(at) {
                        V::finish(pair, output.as_mut_ptr().add(slot * outputs + group), residual);
                    }
                }
            }
        }
    }
}

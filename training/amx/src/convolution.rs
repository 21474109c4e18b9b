//! A convolution and the gradient of its weights, as products of tiles. A tap is 32 inputs that lie
//! at a fixed offset from each slot.

use bytemuck::{Zeroable, cast, cast_slice_mut};

use crate::row::{Bf16Row, CHANNELS, Floats, bfloat, interleave, transpose};
use crate::tiles::{HEIGHT, MatrixUnit, Sums, Tile, tile_at};

/// For each tap, the right factors of the lower and the upper 16 outputs.
pub struct PackedFilter(Vec<[Tile; 2]>);

impl PackedFilter {
    /// `weight` takes a tap, an input and an output.
    pub fn new(taps: usize, weight: impl Fn(usize, usize, usize) -> f32) -> Self {
        let mut tiles = vec![<[Tile; 2]>::zeroed(); taps];
        for (at, pairs) in cast_slice_mut::<_, [[u16; 2]; HEIGHT]>(&mut tiles).iter_mut().enumerate() {
            let tap = at / (2 * HEIGHT);
            let half = at / HEIGHT % 2;
            let input = at % HEIGHT * 2;
            for (output, pair) in (half * HEIGHT..).zip(pairs) {
                *pair = [bfloat(weight(tap, input, output)), bfloat(weight(tap, input + 1, output))];
            }
        }
        Self(tiles)
    }

    /// Calls `finish` with the sums of each tile of slots, with the number of that tile.
    #[inline]
    #[target_feature(enable = "avx512bf16")]
    pub fn apply(
        &self,
        unit: MatrixUnit,
        ConvolutionInput { rows, taps, slots }: ConvolutionInput,
        bias: &Floats,
        mut finish: impl FnMut(usize, &[Floats; HEIGHT]),
    ) {
        let mut sums = Sums::zeroed();
        let count = slots / HEIGHT;
        let mut finish_two = |first: usize, sums: &Sums| {
            for (tile, sums) in (first..count).zip(sums.as_chunks().0) {
                finish(tile, sums);
            }
        };
        for tile in (0..count).step_by(2) {
            unit.fill(bias);
            for (tap, [low, high]) in taps.iter().zip(&self.0) {
                let first = tap + tile * HEIGHT;
                let lower = (tile + 1 < count).then(|| tile_at(rows, first + HEIGHT));
                unit.multiply(tile_at(rows, first), lower, [low, high]);
            }
            // The vector units finish the tiles before while the matrix unit works on these.
            if tile > 0 {
                finish_two(tile - 2, &sums);
            }
            unit.store(&mut sums);
        }
        finish_two((count - 1) / 2 * 2, &sums);
    }
}

/// What a convolution reads.
#[derive(Clone, Copy)]
pub struct ConvolutionInput<'a> {
    pub rows: &'a [Bf16Row],
    /// The rows that slot 0 reads.
    pub taps: &'a [usize],
    pub slots: usize,
}

/// The factors of a weight's gradient, which is a sum over cells. The unit sums pairs of products, so
/// two boards go together.
#[derive(Default)]
pub struct GradientFactors {
    grad_outputs: Vec<[Tile; 2]>,
    inputs: [Vec<Bf16Row>; 2],
}

impl GradientFactors {
    /// Adds to the sums of each tap, which have a row for each output and a column for each input.
    #[target_feature(enable = "avx512bf16")]
    pub fn add_gradient(
        &mut self,
        unit: MatrixUnit,
        inputs: [ConvolutionInput; 2],
        grad_outputs: [&[Bf16Row]; 2],
        to: &mut [Sums],
    ) {
        let [low, high] = &mut self.inputs;
        low.resize(inputs[0].rows.len(), Bf16Row::zeroed());
        high.resize(low.len(), Bf16Row::zeroed());
        for ((low, high), (&a, &b)) in
            low.iter_mut().zip(&mut *high).zip(inputs[0].rows.iter().zip(inputs[1].rows))
        {
            [*low, *high] = interleave(a, b);
        }
        self.grad_outputs.resize(inputs[0].slots / HEIGHT, Zeroable::zeroed());
        for (tile, factors) in self.grad_outputs.iter_mut().enumerate() {
            let [a, b] = grad_outputs.map(|rows| tile_at(rows, tile * HEIGHT));
            for (half, factor) in factors.iter_mut().enumerate() {
                let mut rows = Tile::zeroed();
                for at in 0..HEIGHT {
                    rows[at] = interleave(a[at], b[at])[half];
                }
                *factor = transpose(rows);
            }
        }
        for (tap, sums) in inputs[0].taps.iter().zip(to) {
            unit.load(sums);
            for (tile, [upper, lower]) in self.grad_outputs.iter().enumerate() {
                let first = tap + tile * HEIGHT;
                unit.multiply(upper, Some(lower), [tile_at(low, first), tile_at(high, first)]);
            }
            unit.store(sums);
        }
    }
}

/// The sums of [`GradientFactors::add_gradient`] in the order of the parameters, with that many inputs.
pub fn weight_order(sums: &[Sums], inputs: usize) -> Vec<f32> {
    let mut weights = Vec::with_capacity(CHANNELS * CHANNELS * sums.len());
    for output in 0..CHANNELS {
        for tap in sums.iter() {
            weights.extend(cast::<_, [f32; CHANNELS]>(tap[output]));
        }
        weights.truncate((output + 1) * inputs);
    }
    weights
}

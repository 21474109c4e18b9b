//! A layer's passes, one board at a time, so that all its points stay in the cache.

use std::array::from_fn;

use crate::product::{AlignedRow, LANES, Matrix, add_transposed, multiply};
use crate::winograd::{Lanes, POINTS, TAPS, gradient_points, input_points, tap_coefficients, tile_sums};

pub struct ResidualLayer<const C: usize> {
    side: usize,
    /// For each tap, outputs by inputs.
    taps: Vec<Matrix<C>>,
}

pub struct Gradients<'a, const C: usize> {
    pub input: &'a mut [[f32; C]],
    pub weights: &'a mut [[f32; C]],
    pub bias: &'a mut [f32; C],
    pub skip: &'a mut [[f32; C]],
}

/// One board's tiles, point by point.
struct Points<const C: usize> {
    side: usize,
    tiles: usize,
    rows: Vec<AlignedRow<C>>,
    /// The board within a border of zeros.
    padded: Vec<AlignedRow<C>>,
}

impl<const C: usize> Points<C> {
    fn new(side: usize) -> Self {
        let tiles = side.div_ceil(2).pow(2);
        Self {
            side,
            tiles,
            rows: vec![AlignedRow::ZERO; POINTS * tiles],
            padded: vec![AlignedRow::ZERO; (side + 3).pow(2)],
        }
    }

    fn each(&self) -> impl Iterator<Item = &[AlignedRow<C>]> {
        self.rows.chunks(self.tiles)
    }

    /// Each tile's first row and column.
    fn corners(&self) -> impl Iterator<Item = (usize, usize)> + use<C> {
        let side = self.side;
        (0..side).step_by(2).flat_map(move |row| (0..side).step_by(2).map(move |col| (row, col)))
    }

    /// Computes the points of `board`, from the `N` by `N` cells around each tile's middle.
    #[inline(always)]
    fn transform<const N: usize>(
        &mut self,
        board: &[[f32; C]],
        points: impl Fn([[Lanes; N]; N]) -> [Lanes; POINTS],
    ) {
        let stride = self.side + 3;
        for (row, cells) in board.chunks(self.side).enumerate() {
            for (to, cell) in self.padded[(row + 1) * stride + 1..].iter_mut().zip(cells) {
                to.0 = *cell;
            }
        }
        for (tile, (row, col)) in self.corners().enumerate() {
            let first = row * stride + col + (2 - N / 2) * (stride + 1);
            for run in 0..C / LANES {
                let mut cells = [[Lanes::default(); N]; N];
                for (down, cells) in cells.iter_mut().enumerate() {
                    for (cell, channels) in cells.iter_mut().zip(&self.padded[first + down * stride..][..N]) {
                        *cell = Lanes(channels.0.as_chunks().0[run]);
                    }
                }
                for (point, channels) in points(cells).iter().enumerate() {
                    self.rows[point * self.tiles + tile].0.as_chunks_mut().0[run] = channels.0;
                }
            }
        }
    }

    /// Writes the convolution of the board that `inputs` were computed from.
    fn convolve(&mut self, inputs: &Self, weights: &[Matrix<C>], board: &mut [[f32; C]]) {
        for ((inputs, weights), products) in inputs.each().zip(weights).zip(self.rows.chunks_mut(self.tiles))
        {
            multiply(inputs, weights, products);
        }
        for (tile, (row, col)) in self.corners().enumerate() {
            for run in 0..C / LANES {
                let mut products = [Lanes::default(); POINTS];
                for (point, product) in products.iter_mut().enumerate() {
                    *product = Lanes(self.rows[point * self.tiles + tile].0.as_chunks().0[run]);
                }
                let sums = tile_sums(products);
                for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    if row + down < self.side && col + across < self.side {
                        let cell = &mut board[(row + down) * self.side + col + across];
                        cell.as_chunks_mut().0[run] = sums[down][across].0;
                    }
                }
            }
        }
    }
}

/// For each row of `coefficients`, the sum of `parts` times those coefficients.
fn weighted_sums<const C: usize>(
    coefficients: impl IntoIterator<Item = impl IntoIterator<Item = f32>>,
    parts: &[Matrix<C>],
) -> Vec<Matrix<C>> {
    let mixes = coefficients.into_iter().map(|coefficients| {
        let mut sum = [AlignedRow::ZERO; C];
        for (coefficient, part) in
            coefficients.into_iter().zip(parts).filter(|(coefficient, _)| *coefficient != 0.0)
        {
            for (sum, row) in sum.iter_mut().zip(part) {
                sum.0 = from_fn(|at| coefficient.mul_add(row.0[at], sum.0[at]));
            }
        }
        sum
    });
    mixes.collect()
}

impl<const C: usize> ResidualLayer<C> {
    pub fn new(side: usize, weights: &[[f32; C]]) -> Self {
        Self {
            side,
            taps: (0..TAPS).map(|tap| from_fn(|output| AlignedRow(weights[output * TAPS + tap]))).collect(),
        }
    }

    pub fn forward(
        &self,
        input: &[[f32; C]],
        bias: &[f32; C],
        skip: Option<&[[f32; C]]>,
        output: &mut [[f32; C]],
    ) {
        let area = self.side * self.side;
        let [mut inputs, mut products] = [self.side; 2].map(Points::new);
        let transposed =
            |tap: &Matrix<C>| from_fn(|input| AlignedRow(from_fn(|output| tap[output].0[input])));
        let weights =
            weighted_sums(tap_coefficients(), &self.taps.iter().map(transposed).collect::<Vec<_>>());
        let nothing = vec![[0.0; C]; area];
        for (board, (input, output)) in input.chunks(area).zip(output.chunks_mut(area)).enumerate() {
            inputs.transform(input, input_points);
            products.convolve(&inputs, &weights, output);
            for (cell, &skip) in output.iter_mut().zip(skip.map_or(&nothing[..], |it| &it[board * area..])) {
                let sum: [f32; C] = from_fn(|channel| cell[channel] + bias[channel] + skip[channel]);
                *cell = sum.map(|sum| if sum > 0.0 { sum } else { 0.0 });
            }
        }
    }

    pub fn backward(
        &self,
        input: &[[f32; C]],
        output: &[[f32; C]],
        grad_output: &[[f32; C]],
        gradients: Gradients<C>,
    ) {
        let area = self.side * self.side;
        let [mut inputs, mut others] = [self.side; 2].map(Points::new);
        // Gradients flow back through the same layer, turned half round.
        let weights =
            weighted_sums(tap_coefficients().map(|coefficients| coefficients.into_iter().rev()), &self.taps);
        let mut grad_points = vec![[AlignedRow::ZERO; C]; POINTS];
        let mut grad_bias = [0.0; C];
        for first in (0..input.len()).step_by(area) {
            let cells = first..first + area;
            let grad_sums = &mut gradients.skip[cells.clone()];
            for (grad_sum, (&cell, &grad_cell)) in
                grad_sums.iter_mut().zip(output[first..].iter().zip(&grad_output[first..]))
            {
                *grad_sum = from_fn(|channel| if cell[channel] > 0.0 { grad_cell[channel] } else { 0.0 });
                grad_bias = from_fn(|channel| grad_bias[channel] + grad_sum[channel]);
            }
            inputs.transform(&input[cells.clone()], input_points);
            others.transform(grad_sums, gradient_points);
            for ((inputs, grad_products), sums) in inputs.each().zip(others.each()).zip(&mut grad_points) {
                add_transposed(grad_products, inputs, sums);
            }
            inputs.transform(grad_sums, input_points);
            others.convolve(&inputs, &weights, &mut gradients.input[cells]);
        }
        *gradients.bias = grad_bias;
        let grad_taps = weighted_sums(
            (0..TAPS).map(|tap| tap_coefficients().map(|coefficients| coefficients[tap])),
            &grad_points,
        );
        for (row, grad_weights) in gradients.weights.iter_mut().enumerate() {
            *grad_weights = grad_taps[row % TAPS][row / TAPS].0;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const C: usize = 16;

    /// Each cell of each board, with each of its taps that is on the board and that tap's cell.
    fn neighbours(side: usize, boards: usize) -> Vec<(usize, usize, usize)> {
        let all = (0..boards * side * side).flat_map(|cell| (0..TAPS).map(move |tap| (cell, tap)));
        let on_board = all.filter_map(|(cell, tap)| {
            let row = (cell / side % side + (tap + 1) / 3).checked_sub(1).filter(|&row| row < side)?;
            let col = (cell % side + (tap + 1) % 3).checked_sub(1).filter(|&col| col < side)?;
            Some((cell, tap, cell - cell % (side * side) + row * side + col))
        });
        on_board.collect()
    }

    fn assert_close(found: &[[f32; C]], expected: &[[f32; C]]) {
        let mut pairs = found.as_flattened().iter().zip(expected.as_flattened());
        assert_eq!(pairs.find(|(found, expected)| (*found - *expected).abs() > 1e-3), None);
    }

    #[test]
    fn both_passes_match_the_definition_on_odd_and_even_boards() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for side in [1, 4, 5] {
            let cells = 2 * side * side;
            let mut random = |rows| (0..rows).map(|_| from_fn(|_| rng.random_range(-1.0..1.0))).collect();
            let [weights, bias, input, skip, grad_output]: [Vec<[f32; C]>; 5] =
                [C * TAPS, 1, cells, cells, cells].map(&mut random);
            let terms = neighbours(side, 2);
            let terms = || terms.iter().flat_map(|&term| (0..C * C).map(move |at| (term, at / C, at % C)));

            let mut sums: Vec<[f32; C]> =
                skip.iter().map(|skip| from_fn(|at| skip[at] + bias[0][at])).collect();
            for ((cell, tap, other), to, from) in terms() {
                sums[cell][to] += weights[to * TAPS + tap][from] * input[other][from];
            }
            let layer = ResidualLayer::new(side, &weights);
            let mut output = random(cells);
            layer.forward(&input, &bias[0], Some(&skip), &mut output);
            assert_close(&output, &sums.iter().map(|sum| sum.map(|it| it.max(0.0))).collect::<Vec<_>>());

            let grad_sums: Vec<[f32; C]> = (0..cells)
                .map(|cell| from_fn(|at| grad_output[cell][at] * f32::from(sums[cell][at] > 0.0)))
                .collect();
            let mut grad_input = vec![[0.0; C]; cells];
            let mut grad_weights = vec![[0.0; C]; C * TAPS];
            for ((cell, tap, other), to, from) in terms() {
                grad_input[other][from] += weights[to * TAPS + tap][from] * grad_sums[cell][to];
                grad_weights[to * TAPS + tap][from] += input[other][from] * grad_sums[cell][to];
            }
            let mut found = [cells, C * TAPS, 1, cells].map(&mut random);
            let [a, b, c, d] = &mut found;
            layer.backward(
                &input,
                &output,
                &grad_output,
                Gradients { input: a, weights: b, bias: &mut c[0], skip: d },
            );
            assert_close(a, &grad_input);
            assert_close(b, &grad_weights);
            assert_close(c, &[from_fn(|at| grad_sums.iter().map(|cell| cell[at]).sum())]);
            assert_close(d, &grad_sums);
        }
    }
}

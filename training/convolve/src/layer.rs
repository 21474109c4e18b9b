//! A layer's two passes: a convolution, a bias for each board, a skip connection and a ReLU.

use std::array::from_fn;

use crate::convolution::{convolve, weight_gradient};
use crate::tiles::Tiling;
use crate::vector::{GROUP, Group, Halves, Lanes, channels_of, gated, halves_of, prefetch};
use crate::winograd::TAPS;

pub struct ResidualLayer<'a> {
    pub boards: usize,
    pub side: usize,
    /// In groups, as are the outputs.
    pub inputs: usize,
    pub outputs: usize,
    pub weights: &'a [f32],
}

pub struct Gradients<'a> {
    pub input: &'a mut [Group],
    pub weights: &'a mut [[f32; GROUP]],
    pub biases: &'a mut [[f32; GROUP]],
    pub skip: &'a mut [Group],
}

impl ResidualLayer<'_> {
    fn weight(&self, output: usize, tap: usize, input: usize) -> f32 {
        self.weights[(output * TAPS + tap) * self.inputs * GROUP + input]
    }

    pub fn forward(
        &self,
        input: &[Group],
        biases: &[[f32; GROUP]],
        skip: Option<&[Group]>,
        output: &mut [Group],
    ) {
        let biases: Vec<Halves> = biases.iter().map(|biases| halves_of(|channel| biases[channel])).collect();
        let next_board = self.side * self.side * self.outputs;
        let weight = |output, tap, input| self.weight(output, tap, input);
        let tiling = Tiling::new(self.side, self.boards);
        convolve(
            &tiling,
            (input, self.inputs),
            self.outputs,
            weight,
            #[inline(always)]
            |board, cell, group, sums| {
                let at = cell * self.outputs + group;
                prefetch(output, at + next_board);
                prefetch(skip.unwrap_or(input), at + next_board);
                let skip = skip.map_or_else(Group::default, |skip| skip[at]);
                let biases = &biases[board * self.outputs + group];
                let even = sums[0] + biases[0] + skip.half(0);
                let odd = sums[1] + biases[1] + skip.half(1);
                output[at] = Group::new([even.fast_max(Lanes::ZERO), odd.fast_max(Lanes::ZERO)]);
            },
        );
    }

    pub fn backward(&self, input: &[Group], output: &[Group], grad_output: &[Group], gradients: Gradients) {
        let area = self.side * self.side;
        for (at, grad_biases) in gradients.biases.iter_mut().enumerate() {
            let first = at / self.outputs * area * self.outputs + at % self.outputs;
            let mut total = Halves::default();
            for at in (first..).step_by(self.outputs).take(area) {
                let sums: Halves = from_fn(|half| gated(grad_output[at].half(half), output[at].half(half)));
                total = [total[0] + sums[0], total[1] + sums[1]];
                gradients.skip[at] = Group::new(sums);
            }
            *grad_biases = channels_of(&total);
        }
        let grad_sums = (&*gradients.skip, self.outputs);
        let tiling = Tiling::new(self.side, self.boards);
        weight_gradient(&tiling, (input, self.inputs), grad_sums, gradients.weights);
        // Gradients flow back through the same layer, turned half round.
        let weight = |input, tap, output| self.weight(output, TAPS - 1 - tap, input);
        convolve(
            &tiling,
            grad_sums,
            self.inputs,
            weight,
            #[inline(always)]
            |_, cell, group, sums| {
                prefetch(gradients.input, (cell + area) * self.inputs + group);
                gradients.input[cell * self.inputs + group] = Group::new(sums);
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::vector::{floats_of, groups_of};

    const BOARDS: usize = 3;

    /// Each cell of each board, with each of its taps that is on the board and that tap's cell.
    fn neighbours(side: usize) -> Vec<(usize, usize, usize)> {
        let all = (0..BOARDS * side * side).flat_map(|cell| (0..TAPS).map(move |tap| (cell, tap)));
        let on_board = all.filter_map(|(cell, tap)| {
            let row = (cell / side % side + (tap + 1) / 3).checked_sub(1).filter(|&row| row < side)?;
            let col = (cell % side + (tap + 1) % 3).checked_sub(1).filter(|&col| col < side)?;
            Some((cell, tap, cell - cell % (side * side) + row * side + col))
        });
        on_board.collect()
    }

    /// As it is once it has been stored in bfloat16.
    fn rounded(numbers: &[f32]) -> Vec<f32> {
        floats_of(&groups_of(numbers))
    }

    /// The numbers are small and whole, so that even in bfloat16 no product is rounded.
    #[test]
    fn both_passes_match_the_definition_on_odd_and_even_boards_and_at_any_width() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for (side, inputs, outputs) in [(1, 32, 32), (4, 64, 32), (5, 32, 32), (3, 64, 96)] {
            let area = side * side;
            let cells = BOARDS * area;
            let mut random = |count| (0..count).map(|_| f32::from(rng.random_range(-3..=3_i8))).collect();
            let [weights, biases, input, skip, grad_output]: [Vec<f32>; 5] =
                [outputs * TAPS * inputs, BOARDS * outputs, cells * inputs, cells * outputs, cells * outputs]
                    .map(&mut random);
            // The places of a sum, of one of its weights, and of that weight's input.
            let neighbours = neighbours(side);
            let terms = || {
                neighbours.iter().flat_map(|&(cell, tap, other)| {
                    let channels = (0..outputs).flat_map(|to| (0..inputs).map(move |from| (to, from)));
                    channels.map(move |(to, from)| {
                        (cell * outputs + to, (to * TAPS + tap) * inputs + from, other * inputs + from)
                    })
                })
            };
            let bias_at = |sum: usize| sum / outputs / area * outputs + sum % outputs;

            let mut sums: Vec<f32> =
                skip.iter().enumerate().map(|(at, skip)| skip + biases[bias_at(at)]).collect();
            for (sum, weight, from) in terms() {
                sums[sum] += weights[weight] * input[from];
            }
            let layer = ResidualLayer {
                boards: BOARDS,
                side,
                inputs: inputs / GROUP,
                outputs: outputs / GROUP,
                weights: &weights,
            };
            let mut output = groups_of(&random(cells * outputs));
            layer.forward(&groups_of(&input), biases.as_chunks().0, Some(&groups_of(&skip)), &mut output);
            assert_eq!(floats_of(&output), rounded(&sums.iter().map(|sum| sum.max(0.0)).collect::<Vec<_>>()));

            let grad_sums: Vec<f32> =
                grad_output.iter().zip(&sums).map(|(grad, &sum)| grad * f32::from(sum > 0.0)).collect();
            let [mut grad_input, mut grad_weights, mut grad_biases] =
                [&input, &weights, &biases].map(|like| vec![0.0; like.len()]);
            for (sum, weight, from) in terms() {
                grad_input[from] += weights[weight] * grad_sums[sum];
                grad_weights[weight] += input[from] * grad_sums[sum];
            }
            for (at, grad_sum) in grad_sums.iter().enumerate() {
                grad_biases[bias_at(at)] += grad_sum;
            }
            let [mut found_weights, mut found_biases] = [weights.len(), biases.len()].map(&mut random);
            let [mut found_input, mut found_skip] =
                [input.len(), skip.len()].map(|count| groups_of(&random(count)));
            let gradients = Gradients {
                input: &mut found_input,
                weights: found_weights.as_chunks_mut().0,
                biases: found_biases.as_chunks_mut().0,
                skip: &mut found_skip,
            };
            layer.backward(&groups_of(&input), &output, &groups_of(&grad_output), gradients);
            assert_eq!(floats_of(&found_input), rounded(&grad_input));
            assert_eq!(found_weights, grad_weights);
            assert_eq!(found_biases, grad_biases);
            assert_eq!(floats_of(&found_skip), grad_sums);
        }
    }
}

//! Each channel's mean over a board, and its maximum.

use std::array::from_fn;

use crate::vector::{GROUP, Group, Halves, Lanes, channels_of, gated, halves_of};

pub struct Pooling {
    pub area: usize,
    pub groups: usize,
}

impl Pooling {
    /// Gives each board its means, and then its maxima. No input is below zero.
    pub fn forward(&self, input: &[Group], pooled: &mut [[f32; GROUP]]) {
        for (board, pooled) in input.chunks(self.area * self.groups).zip(pooled.chunks_mut(2 * self.groups)) {
            for group in 0..self.groups {
                let mut sums = Halves::default();
                let mut maxima = Halves::default();
                for cell in board[group..].iter().step_by(self.groups).map(Group::halves) {
                    for half in 0..2 {
                        sums[half] += cell[half];
                        maxima[half] = maxima[half].fast_max(cell[half]);
                    }
                }
                pooled[group] = channels_of(&sums.map(|sums| sums / self.area as f32));
                pooled[self.groups + group] = channels_of(&maxima);
            }
        }
    }

    /// Of several cells that have the maximum, the first gets its gradient.
    pub fn backward(
        &self,
        input: &[Group],
        pooled: &[[f32; GROUP]],
        grad_pooled: &[[f32; GROUP]],
        grad_input: &mut [Group],
    ) {
        let boards =
            input.chunks(self.area * self.groups).zip(grad_input.chunks_mut(self.area * self.groups));
        for (board, (cells, grad_cells)) in boards.enumerate() {
            for group in 0..self.groups {
                let mean = 2 * board * self.groups + group;
                let maximum = mean + self.groups;
                let shares = halves_of(|channel| grad_pooled[mean][channel] / self.area as f32);
                let maxima = halves_of(|channel| pooled[maximum][channel]);
                let mut owed = halves_of(|channel| grad_pooled[maximum][channel]);
                for (cell, grad_cell) in cells.iter().zip(&mut *grad_cells).skip(group).step_by(self.groups) {
                    let left: [Lanes; 2] = from_fn(|half| gated(owed[half], maxima[half] - cell.half(half)));
                    *grad_cell = Group::new(from_fn(|half| shares[half] + (owed[half] - left[half])));
                    owed = left;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vector::{floats_of, groups_of};

    #[test]
    fn a_mean_shares_its_gradient_out_and_a_maximum_gives_it_to_one_cell() {
        // The last channel of the second board, of two with four cells and two groups.
        let at = |cell: usize| (4 + cell + 1) * 2 * GROUP - 1;
        let mut input = vec![0.0; 2 * 4 * 2 * GROUP];
        for (cell, number) in [1.0, 5.0, 5.0, 3.0].into_iter().enumerate() {
            input[at(cell)] = number;
        }
        let input = groups_of(&input);
        let pooling = Pooling { area: 4, groups: 2 };
        let mut pooled = [[9.0; GROUP]; 8];
        pooling.forward(&input, &mut pooled);
        let mut expected = [[0.0; GROUP]; 8];
        expected[5][GROUP - 1] = 3.5;
        expected[7][GROUP - 1] = 5.0;
        assert_eq!(pooled, expected);

        let mut found = input.clone();
        pooling.backward(&input, &pooled, &expected, &mut found);
        let mut expected = vec![0.0; 2 * 4 * 2 * GROUP];
        for (cell, gradient) in [0.875, 5.875, 0.875, 0.875].into_iter().enumerate() {
            expected[at(cell)] = gradient;
        }
        assert_eq!(floats_of(&found), expected);
    }
}

//! One pass through the network. Only the convolutions are left to a kernel.

use hex_core::CellMap;

use super::features::{NetworkInput, PLANES};
use super::kernel::{Grid, MAX_ACTIVATION, QuantizedInput, dot, narrow};
use super::weights::{Dense, Weights};
use super::{ACTIVATION_BITS, WEIGHT_BITS};
use crate::evaluator::Evaluation;

/// The policy and the value for one position.
pub struct NetworkOutput {
    /// Row by row, with 8 fractional bits.
    pub logits: Box<[i16]>,
    /// Before its tanh, with 19 fractional bits.
    pub value: i32,
}

impl NetworkOutput {
    /// From −1, a sure loss for the mover, to 1.
    pub fn value(&self) -> f32 {
        libm::tanhf(self.value as f32 / (1 << (ACTIVATION_BITS + WEIGHT_BITS)) as f32)
    }

    pub(super) fn to_evaluation(&self, view: &NetworkInput, logits: Option<&mut CellMap<f32>>) -> Evaluation {
        if let Some(logits) = logits {
            for cell in view.position.empty_cells().iter() {
                logits[cell] = f32::from(self.logits[view.index(cell)]) / (1 << ACTIVATION_BITS) as f32;
            }
        }
        Evaluation { value: self.value(), playouts: None }
    }
}

/// Buffers that one thread reuses. Their borders stay zero, because only cells are written.
#[derive(Default)]
pub(super) struct Scratch {
    grid: Grid,
    input: Vec<i16>,
    trunk: Vec<i16>,
    inner: Vec<i16>,
    quantized: QuantizedInput,
}

impl Scratch {
    pub fn run(&mut self, weights: &Weights, view: &NetworkInput) -> NetworkOutput {
        let Self { grid, input, trunk, inner, quantized } = self;
        let channels = weights.channels;
        if grid.shape() != (view.width, view.height) {
            *grid = Grid::new(view.width, view.height);
            *trunk = vec![0; grid.slots() * channels];
            *inner = vec![0; grid.slots() * weights.inner_channels];
        }
        input.clear();
        input.extend(view.planes().as_flattened().iter().copied().map(i16::from));
        input.resize(grid.slots() * PLANES, 0);

        weights.stem.apply((grid, quantized), input, None, trunk, false);
        for block in &weights.blocks {
            block.first.apply((grid, quantized), trunk, None, inner, false);
            let bias = block
                .pooling
                .as_ref()
                .map(|layer| layer.apply(&pool(grid, inner, weights.inner_channels)).collect::<Vec<_>>());
            block.second.apply((grid, quantized), inner, bias.as_deref(), trunk, true);
        }

        let cells = grid.cells().iter().map(|slot| &trunk[slot * channels..][..channels]);
        let logits = cells.map(|cell| narrow(dot(cell, &weights.policy.weights))).collect();
        let pooled = pool(grid, trunk, channels);
        let hidden: Vec<i16> = weights.value_hidden.apply(&pooled).map(|sum| narrow(sum).max(0)).collect();
        NetworkOutput { logits, value: weights.value.apply(&hidden).sum() }
    }
}

impl Dense {
    fn apply(&self, input: &[i16]) -> impl Iterator<Item = i32> {
        let rows = self.weights.chunks_exact(input.len());
        rows.zip(&self.biases).map(|(row, bias)| bias.wrapping_add(dot(input, row)))
    }
}

/// Each channel's mean over the board, then each one's maximum.
fn pool(grid: &Grid, activations: &[i16], channels: usize) -> Vec<i16> {
    const GROUP: usize = 32;
    /// This many activations can be summed in 16 bits, which doubles the lanes of a vector.
    const RUN: usize = (u16::MAX / MAX_ACTIVATION as u16) as usize;
    let mut pooled = vec![0; 2 * channels];
    let cells = grid.cells().len() as u32;
    for first in (0..channels).step_by(GROUP) {
        let mut sums = [0_u32; GROUP];
        let mut maxima = [0_i16; GROUP];
        for slots in grid.cells().chunks(RUN) {
            let mut part = [0_u16; GROUP];
            for slot in slots {
                let group = &activations[slot * channels + first..][..GROUP];
                for lane in 0..GROUP {
                    part[lane] += group[lane] as u16;
                    maxima[lane] = maxima[lane].max(group[lane]);
                }
            }
            for (sum, part) in sums.iter_mut().zip(part) {
                *sum += u32::from(part);
            }
        }
        pooled[first..][..GROUP].copy_from_slice(&sums.map(|sum| ((sum + cells / 2) / cells) as i16));
        pooled[channels + first..][..GROUP].copy_from_slice(&maxima);
    }
    pooled
}

//! The loss and its gradient. Two boards at a time go forwards and backwards, so all stays in the cache.

use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};

use crate::PLANES;
use crate::convolution::{ConvolutionInput, GradientFactors, PackedFilter, weight_order};
use crate::dense::Dense;
use crate::grid::{Grid, TAPS};
use crate::network::{ForwardPass, Network, POOLED, has_skip, pool};
use crate::row::{
    Bf16Row, CHANNELS, Floats, argmax_rows, bfloat, float, floats, plus, plus_multiple, relu_backward, total,
    widen,
};
use crate::tiles::{HEIGHT, MatrixUnit, Sums, tile_at};

const EMPTY_PLANE: usize = 8;

pub struct Sample<'a> {
    /// With the border.
    pub planes: &'a [[u8; PLANES]],
    pub policy: &'a [f32],
    pub value: f32,
}

struct LayerGradient {
    /// The layer's weights with the taps turned round, and inputs and outputs exchanged.
    reversed: PackedFilter,
    weights: Vec<Sums>,
    biases: Floats,
    pooling: Option<Dense>,
}

/// A sum of gradients.
pub struct Gradient<'a> {
    network: &'a Network,
    /// What the policy's loss and the value's are multiplied by.
    scales: [f32; 2],
    pub losses: [f32; 2],
    layers: Vec<LayerGradient>,
    policy: Floats,
    value_hidden: Dense,
    value: Dense,
}

/// One board's pass, and the gradients before the ReLUs of three layers, in a ring buffer.
struct BoardBuffers {
    pass: ForwardPass,
    gradients: [Vec<Bf16Row>; 3],
}

impl<'a> Gradient<'a> {
    pub fn new(network: &'a Network, scales: [f32; 2]) -> Self {
        let layers = network.layers.iter().enumerate().map(|(index, layer)| {
            let weights = &layer.parameters.weights;
            LayerGradient {
                reversed: PackedFilter::new(if index == 0 { 0 } else { TAPS }, |tap, output, input| {
                    weights[(output * TAPS + TAPS - 1 - tap) * CHANNELS + input]
                }),
                weights: vec![Sums::zeroed(); weights.len().div_ceil(CHANNELS * CHANNELS)],
                biases: Floats::zeroed(),
                pooling: layer.pooling.as_ref().map(Dense::zeroed),
            }
        });
        Self {
            network,
            scales,
            losses: [0.0; 2],
            layers: layers.collect(),
            policy: Floats::zeroed(),
            value_hidden: network.value_hidden.zeroed(),
            value: network.value.zeroed(),
        }
    }

    #[target_feature(enable = "avx512bf16")]
    pub fn add(&mut self, unit: MatrixUnit, grid: &Grid, samples: &[Sample]) {
        let (pairs, []) = samples.as_chunks::<2>() else { panic!("a batch has an even size") };
        let depth = self.layers.len();
        let board = |_| BoardBuffers {
            pass: ForwardPass::new(grid, depth),
            gradients: [(); 3].map(|()| grid.plane()),
        };
        let mut boards = [(); 2].map(board);
        let mut factors = GradientFactors::default();
        for pair in pairs {
            for (board, sample) in boards.iter_mut().zip(pair) {
                board.pass.run(unit, self.network, grid, sample.planes);
                self.heads_backward(grid, board, sample);
            }
            for layer in (0..depth).rev() {
                let inputs = boards.each_ref().map(|board| board.pass.input(grid, layer));
                let grad_outputs = boards.each_ref().map(|board| grid.inside(&board.gradients[layer % 3]));
                factors.add_gradient(unit, inputs, grad_outputs, &mut self.layers[layer].weights);
                for board in &mut boards {
                    self.layer_backward(unit, grid, board, layer);
                }
            }
        }
    }

    #[target_feature(enable = "avx512bf16")]
    fn heads_backward(
        &mut self,
        grid: &Grid,
        BoardBuffers { pass, gradients }: &mut BoardBuffers,
        sample: &Sample,
    ) {
        let network = self.network;
        let last = self.layers.len() - 1;
        let (loss, grad_value) = value_loss(pass.value, sample.value);
        self.losses[1] += loss;
        let mut grad_hidden =
            network.value.backward(&pass.hidden, &[self.scales[1] * grad_value], &mut self.value);
        for (gradient, _) in grad_hidden.iter_mut().zip(pass.hidden).filter(|(_, unit)| *unit == 0.0) {
            *gradient = 0.0;
        }
        let pooled = pool(grid, &pass.outputs[last]);
        let grad_pooled = network.value_hidden.backward(&pooled, &grad_hidden, &mut self.value_hidden);

        self.losses[0] += policy_loss(grid.side, &mut pass.logits, sample);
        let trunk = grid.inside(&pass.outputs[last]);
        let grad_trunk = grid.inside_mut(&mut gradients[last % 3]);
        let weights = floats(&network.policy.weights);
        let grad_means = means_backward(grid, &grad_pooled);
        for (slot, grad_logit) in grid.cells().zip(&pass.logits) {
            let grad_logit = self.scales[0] * grad_logit;
            self.policy = plus_multiple(self.policy, grad_logit, widen(trunk[slot]));
            grad_trunk[slot] = relu_backward(plus_multiple(grad_means, grad_logit, weights), trunk[slot]);
        }
        maxima_backward(trunk, &grad_pooled, grad_trunk);
    }

    /// All but the gradient of the layer's weights.
    #[target_feature(enable = "avx512bf16")]
    fn layer_backward(
        &mut self,
        unit: MatrixUnit,
        grid: &Grid,
        BoardBuffers { pass, gradients }: &mut BoardBuffers,
        layer: usize,
    ) {
        let buffers = [(layer + 2) % 3, layer % 3, (layer + 1) % 3];
        let [grad_input, grad_output, grad_next] =
            gradients.get_disjoint_mut(buffers).expect("three different buffers");
        let sum = &mut self.layers[layer];
        let grad_bias = total(grid.inside(grad_output));
        sum.biases = plus(sum.biases, floats(&grad_bias));
        if layer == 0 {
            return;
        }
        let plane = &pass.outputs[layer - 1];
        let mut grad_pooled = None;
        if let Some(pooling) = &self.network.layers[layer].pooling
            && let Some(sum) = &mut sum.pooling
        {
            grad_pooled = Some(pooling.backward(&pool(grid, plane), &grad_bias, sum));
        }
        let grad_means =
            grad_pooled.map_or(Floats::zeroed(), |grad_pooled| means_backward(grid, &grad_pooled));
        let grad_skip = has_skip(layer + 1).then(|| grid.inside(grad_next));
        let input = grid.inside(plane);
        let grad_input = grid.inside_mut(grad_input);
        let grad_output = ConvolutionInput { rows: grad_output, taps: &grid.taps(), slots: grid.slots() };
        sum.reversed.apply(unit, grad_output, &grad_means, |tile, sums| {
            let input = tile_at(input, tile * HEIGHT);
            let grad_input = &mut grad_input[tile * HEIGHT..][..HEIGHT];
            let grad_skip = grad_skip.map(|grad_skip| tile_at(grad_skip, tile * HEIGHT));
            for at in 0..HEIGHT {
                let sum = grad_skip.map_or(sums[at], |grad_skip| plus(sums[at], widen(grad_skip[at])));
                grad_input[at] = relu_backward(sum, input[at]);
            }
        });
        if let Some(grad_pooled) = grad_pooled {
            maxima_backward(input, &grad_pooled, grad_input);
        }
    }

    /// In the order of the parameters.
    pub fn flattened(&self) -> Vec<f32> {
        let mut flat = vec![];
        let extend =
            |flat: &mut Vec<f32>, dense: &Dense| flat.extend(dense.weights.iter().chain(&dense.biases));
        for (sum, layer) in self.layers.iter().zip(&self.network.layers) {
            if let Some(pooling) = &sum.pooling {
                extend(&mut flat, pooling);
            }
            flat.extend(weight_order(&sum.weights, layer.parameters.weights.len() / CHANNELS));
            flat.extend_from_slice(cast_slice(&sum.biases));
        }
        flat.extend_from_slice(cast_slice(&self.policy));
        // The logits' bias changes nothing.
        flat.push(0.0);
        extend(&mut flat, &self.value_hidden);
        extend(&mut flat, &self.value);
        flat
    }
}

/// The cross-entropy of the value as a chance, and its gradient.
fn value_loss(raw: f32, target: f32) -> (f32, f32) {
    (raw.abs() + (-2.0 * raw.abs()).exp().ln_1p() - raw * target, raw.tanh() - target)
}

/// The cross-entropy over the empty cells. The logits are replaced by their gradient.
fn policy_loss(side: usize, logits: &mut [f32], sample: &Sample) -> f32 {
    for (logits, planes) in logits.chunks_mut(side).zip(sample.planes.chunks(side + 2).skip(1)) {
        let taken = logits.iter_mut().zip(&planes[1..]).filter(|(_, planes)| planes[EMPTY_PLANE] == 0);
        for (logit, _) in taken {
            *logit = -1e4;
        }
    }
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let expected: f32 =
        logits.iter().zip(sample.policy).map(|(logit, share)| share * (logit - highest)).sum();
    for logit in logits.iter_mut() {
        *logit = (*logit - highest).exp();
    }
    let total: f32 = logits.iter().sum();
    for (weight, share) in logits.iter_mut().zip(sample.policy) {
        *weight = *weight / total - share;
    }
    total.ln() - expected
}

/// The gradient that each cell gets from the means.
fn means_backward(grid: &Grid, grad_pooled: &[f32; POOLED]) -> Floats {
    let [grad_means, _]: [[f32; CHANNELS]; 2] = cast(*grad_pooled);
    floats(&grad_means.map(|grad_mean| grad_mean / (grid.side * grid.side) as f32))
}

/// Adds each maximum's gradient to the cell that it came from.
#[target_feature(enable = "avx512bf16")]
fn maxima_backward(rows: &[Bf16Row], grad_pooled: &[f32; POOLED], grad_rows: &mut [Bf16Row]) {
    let numbers = cast_slice::<_, u16>(rows);
    let grad_numbers = cast_slice_mut::<_, u16>(grad_rows);
    for (channel, row) in argmax_rows(rows).into_iter().enumerate() {
        let at = usize::from(row) * CHANNELS + channel;
        if numbers[at] != 0 {
            grad_numbers[at] = bfloat(float(grad_numbers[at]) + grad_pooled[CHANNELS + channel]);
        }
    }
}

//! The network, and its forward pass.

use bytemuck::{Zeroable, cast};

use crate::PLANES;
use crate::convolution::{ConvolutionInput, PackedFilter};
use crate::dense::Dense;
use crate::grid::{Grid, TAPS};
use crate::row::{Bf16Row, CHANNELS, Floats, floats, fractions, maxima, narrow, plus, relu, total, widen};
use crate::tiles::{HEIGHT, MatrixUnit, tile_at};

/// The stem reads each cell's neighbourhood from copies, two cells to a row.
pub const STEM_TAPS: usize = (TAPS * PLANES).div_ceil(CHANNELS);
pub const POOLED: usize = 2 * CHANNELS;
pub const VALUE_UNITS: usize = 64;

/// A convolution. The stem is the first, and each block has an odd and an even one.
pub struct Layer {
    pub parameters: Dense,
    filter: PackedFilter,
    /// Turns the mean and the maximum of the layer's input into a bias.
    pub pooling: Option<Dense>,
}

pub struct Network {
    pub layers: Vec<Layer>,
    pub policy: Dense,
    policy_filter: PackedFilter,
    pub value_hidden: Dense,
    pub value: Dense,
}

impl Network {
    pub fn new(mut parameters: &[f32]) -> Option<Self> {
        const HEADS: usize = CHANNELS + 1 + (POOLED + 1) * VALUE_UNITS + VALUE_UNITS + 1;
        let rest = &mut parameters;
        let mut layers = vec![];
        while rest.len() > HEADS {
            let pools = layers.len() > 2 && layers.len() % 4 == 2;
            let pooling = if pools { Some(Dense::take(rest, POOLED, CHANNELS)?) } else { None };
            let inputs = TAPS * if layers.is_empty() { PLANES } else { CHANNELS };
            let parameters = Dense::take(rest, inputs, CHANNELS)?;
            let filter = PackedFilter::new(inputs.div_ceil(CHANNELS), |tap, input, output| {
                let input = tap * CHANNELS + input;
                if input < inputs { parameters.weights[output * inputs + input] } else { 0.0 }
            });
            layers.push(Layer { parameters, filter, pooling });
        }
        let policy = Dense::take(rest, CHANNELS, 1)?;
        let policy_filter = PackedFilter::new(1, |_, input, _| policy.weights[input]);
        let value_hidden = Dense::take(rest, POOLED, VALUE_UNITS)?;
        let value = Dense::take(rest, VALUE_UNITS, 1)?;
        (layers.len() % 2 == 1).then_some(Self { layers, policy, policy_filter, value_hidden, value })
    }
}

/// Whether that layer adds the output of the one before the last.
pub const fn has_skip(layer: usize) -> bool {
    layer > 0 && layer.is_multiple_of(2)
}

/// What the network has computed for one board.
pub struct ForwardPass {
    neighbourhoods: Vec<Bf16Row>,
    stem_taps: [usize; STEM_TAPS],
    taps: [usize; TAPS],
    pub outputs: Vec<Vec<Bf16Row>>,
    pub logits: Vec<f32>,
    pub hidden: [f32; VALUE_UNITS],
    pub value: f32,
}

impl ForwardPass {
    pub fn new(grid: &Grid, layers: usize) -> Self {
        Self {
            neighbourhoods: vec![Bf16Row::zeroed(); STEM_TAPS * grid.slots()],
            stem_taps: std::array::from_fn(|tap| tap * grid.slots()),
            taps: grid.taps(),
            outputs: vec![grid.plane(); layers],
            logits: vec![],
            hidden: [0.0; VALUE_UNITS],
            value: 0.0,
        }
    }

    pub fn input(&self, grid: &Grid, layer: usize) -> ConvolutionInput<'_> {
        match layer {
            0 => ConvolutionInput { rows: &self.neighbourhoods, taps: &self.stem_taps, slots: grid.slots() },
            _ => ConvolutionInput { rows: &self.outputs[layer - 1], taps: &self.taps, slots: grid.slots() },
        }
    }

    #[target_feature(enable = "avx512bf16")]
    pub fn run(&mut self, unit: MatrixUnit, network: &Network, grid: &Grid, planes: &[[u8; PLANES]]) {
        self.gather(grid, planes);
        for (index, layer) in network.layers.iter().enumerate() {
            let mut plane = std::mem::take(&mut self.outputs[index]);
            let input = self.input(grid, index);
            let mut bias = floats(&layer.parameters.biases);
            if let Some(pooling) = &layer.pooling {
                bias = plus(bias, floats(&pooling.apply::<_, CHANNELS>(&pool(grid, input.rows))));
            }
            let skip = has_skip(index).then(|| grid.inside(&self.outputs[index - 2]));
            let output = grid.inside_mut(&mut plane).as_chunks_mut::<HEIGHT>().0;
            layer.filter.apply(unit, input, &bias, |tile, sums| {
                let output = &mut output[tile];
                let masks = &grid.masks.as_chunks::<HEIGHT>().0[tile];
                let skip = skip.map(|skip| tile_at(skip, tile * HEIGHT));
                for at in 0..HEIGHT {
                    let sum = skip.map_or(sums[at], |skip| plus(sums[at], widen(skip[at])));
                    output[at] = relu(narrow(sum), masks[at]);
                }
            });
            self.outputs[index] = plane;
        }

        let trunk = &self.outputs[network.layers.len() - 1];
        let input = ConvolutionInput { rows: grid.inside(trunk), taps: &[0], slots: grid.slots() };
        self.logits.clear();
        // Only the differences between logits count, so their bias is left out.
        network.policy_filter.apply(unit, input, &Floats::zeroed(), |tile, sums| {
            let cells = sums.iter().zip(&grid.masks[tile * HEIGHT..]).filter(|(_, mask)| **mask != 0);
            self.logits.extend(cells.map(|(&sums, _)| cast::<_, [f32; CHANNELS]>(sums)[0]));
        });
        self.hidden = network.value_hidden.apply(&pool(grid, trunk)).map(|sum: f32| sum.max(0.0));
        [self.value] = network.value.apply(&self.hidden);
    }

    #[target_feature(enable = "avx512bf16")]
    fn gather(&mut self, grid: &Grid, planes: &[[u8; PLANES]]) {
        let stride = grid.side + 2;
        let taps = [1, 2, stride, stride + 1, stride + 2, 2 * stride, 2 * stride + 1, 2 * stride + 1];
        for (pair, rows) in taps.as_chunks::<2>().0.iter().zip(self.neighbourhoods.chunks_mut(grid.slots())) {
            for (line, rows) in rows.chunks_mut(grid.side + 1).take(grid.side).enumerate() {
                for (corner, row) in (line * stride..).zip(&mut rows[..grid.side]) {
                    *row = narrow([fractions(planes[corner + pair[0]]), fractions(planes[corner + pair[1]])]);
                }
            }
        }
    }
}

/// Each channel's mean over the board, then each one's maximum.
#[target_feature(enable = "avx512bf16")]
pub fn pool(grid: &Grid, plane: &[Bf16Row]) -> [f32; POOLED] {
    let means = total(grid.inside(plane)).map(|sum| sum / (grid.side * grid.side) as f32);
    cast([floats(&means), widen(maxima(grid.inside(plane)))])
}

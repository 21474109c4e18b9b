//! The hex convolution, where nearly all of the network's time goes.
//!
//! Activations lie channels last on a grid with a border, so a cell's seven taps are three
//! contiguous runs: two cells above, three level with it, two below.

#![allow(unsafe_code, reason = "vector instructions")]

mod grid;
mod tiled;
mod winograd;

cfg_select! {
    target_arch = "x86_64" => {
        mod x86;
        use x86::Extension;
    }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        mod neon;
        use neon::Extension;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        mod wasm;
        use wasm::Extension;
    }
    _ => {
        mod unsupported;
        use unsupported::Extension;
    }
}

use std::fmt;

pub(super) use self::grid::Grid;
use self::winograd::{EXTRA_BITS, MAX_ACTIVATION};
use super::WEIGHT_BITS;
use super::weights::Dense;

pub(super) const TAPS: usize = 7;
const MAX_CHANNELS: usize = 128;

/// A way to run the network that this processor supports. All give the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Option<Extension>);

impl Kernel {
    const SCALAR: Self = Self(None);

    /// The kernels that can run here, from the scalar reference to the fastest.
    pub fn available() -> Vec<Self> {
        [Self::SCALAR].into_iter().chain(Extension::detect().map(Some).map(Self)).collect()
    }

    /// The fastest kernel that can run here.
    pub fn fastest() -> Self {
        Self(Extension::detect().last())
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.map_or("scalar", Extension::name))
    }
}

/// A convolution with its ReLU, in the weight order that its kernel wants.
pub(super) struct Convolution {
    kernel: Kernel,
    inputs: usize,
    /// The weights begin after `padding`, on a cache line, so that no load straddles two.
    weights: Vec<i16>,
    padding: usize,
    biases: Vec<i32>,
}

/// One call of a kernel. The lengths have been checked against the grid.
struct Job<'a> {
    grid: &'a Grid,
    inputs: usize,
    input: &'a [i16],
    weights: &'a [i16],
    biases: &'a [i32],
    output: &'a mut [i16],
    /// Whether to add to what `output` holds.
    residual: bool,
}

impl Convolution {
    pub fn new(Dense { weights, biases }: Dense, kernel: Kernel) -> Self {
        let inputs = weights.len() / biases.len() / TAPS;
        let arranged =
            kernel.0.and_then(|extension| tiled::arrange(&weights, biases.len(), extension.order()));
        // Weights far larger than training gives are left to the reference.
        let (kernel, weights) = arranged.map_or((Kernel::SCALAR, weights), |points| (kernel, points));
        const CACHE_LINE: usize = 64;
        let mut padded = Vec::<i16>::with_capacity(weights.len() + CACHE_LINE / 2);
        let padding = padded.as_ptr().addr().wrapping_neg() % CACHE_LINE / 2;
        padded.resize(padding, 0);
        padded.extend(weights);
        Self { kernel, inputs, weights: padded, padding, biases }
    }

    pub fn apply(
        &self,
        grid: &Grid,
        input: &[i16],
        extra_bias: Option<&[i32]>,
        output: &mut [i16],
        residual: bool,
    ) {
        let summed: Option<Vec<i32>> =
            extra_bias.map(|extra| self.biases.iter().zip(extra).map(|(a, b)| a.wrapping_add(*b)).collect());
        let biases = summed.as_deref().unwrap_or(&self.biases);
        assert_eq!(input.len(), grid.slots() * self.inputs);
        assert_eq!(output.len(), grid.slots() * biases.len());
        let weights = &self.weights[self.padding..];
        let job = Job { grid, inputs: self.inputs, input, weights, biases, output, residual };
        match self.kernel.0 {
            None => reference(job),
            Some(extension) => extension.convolve(job),
        }
    }
}

/// The definition that every kernel must match bit for bit.
fn reference(job: Job) {
    let mut taps = Vec::with_capacity(TAPS * job.inputs);
    let stride = job.grid.stride();
    for &slot in job.grid.cells() {
        taps.clear();
        for (first, cells) in [(slot - stride, 2), (slot - 1, 3), (slot + stride - 1, 2)] {
            taps.extend_from_slice(&job.input[first * job.inputs..][..cells * job.inputs]);
        }
        let outputs = &mut job.output[slot * job.biases.len()..];
        for ((output, bias), row) in
            outputs.iter_mut().zip(job.biases).zip(job.weights.chunks_exact(taps.len()))
        {
            let before = if job.residual { *output } else { 0 };
            // A sum wraps at the bits that the vector kernels have left for it.
            let sum = bias.wrapping_add(dot(&taps, row)) << EXTRA_BITS >> EXTRA_BITS;
            *output = narrow(sum).saturating_add(before).clamp(0, MAX_ACTIVATION);
        }
    }
}

#[inline]
pub(super) fn dot(a: &[i16], b: &[i16]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

/// From a sum of products back to an activation. The trainer puts the rounding into the biases.
#[inline]
pub(super) fn narrow(sum: i32) -> i16 {
    (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn every_kernel_matches_the_reference_even_where_sums_overflow() {
        let mut rng = crate::Rng::seed_from_u64(1);
        let shapes = [(1, 1, 16, 32), (19, 2, 32, 32), (3, 7, 64, 64), (11, 11, 32, 32), (4, 6, 128, 96)];
        for ((width, height, inputs, outputs), limit) in
            shapes.into_iter().flat_map(|s| [(s, 300), (s, i16::MAX / TAPS as i16), (s, i16::MAX)])
        {
            let grid = Grid::new(width, height);
            let mut numbers =
                |count, low: i16| (0..count).map(|_| rng.random_range(low..=limit)).collect::<Vec<_>>();
            let weights = numbers(TAPS * inputs * outputs, -limit);
            let biases: Vec<i32> =
                numbers(outputs, -limit).into_iter().map(|bias| i32::from(bias) << 9).collect();
            let [input, before] = [inputs, outputs].map(|channels| {
                let doubled = numbers(grid.slots() * channels, 0).into_iter().map(|x| x.saturating_mul(2));
                doubled.map(|x| x.min(MAX_ACTIVATION)).collect::<Vec<_>>()
            });
            for residual in [false, true] {
                let run = |kernel| {
                    let layer =
                        Convolution::new(Dense { weights: weights.clone(), biases: biases.clone() }, kernel);
                    assert!(layer.kernel == kernel || limit == i16::MAX);
                    let mut output = before.clone();
                    layer.apply(&grid, &input, residual.then_some(&biases), &mut output, residual);
                    output
                };
                let expected = run(Kernel::SCALAR);
                assert_ne!(expected, before);
                for kernel in Kernel::available() {
                    assert!(run(kernel) == expected, "{kernel} on {width}x{height}");
                }
            }
        }
    }
}

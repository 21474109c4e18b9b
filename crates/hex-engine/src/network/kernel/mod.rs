//! The hex convolution, where nearly all of the network's time goes.
//!
//! Activations lie channels last on a grid with a border, so a cell's seven taps are three
//! contiguous runs: two cells above, three level with it, two below.

#![allow(unsafe_code, reason = "vector instructions")]

#[cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(dead_code))]
mod bytes;
mod grid;
mod tiled;
mod winograd;

cfg_select! {
    target_arch = "x86_64" => {
        mod amx;
        mod x86;
        use x86::InstructionSet;
    }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        mod neon;
        use neon::InstructionSet;
    }
    all(target_arch = "wasm32", target_feature = "simd128") => {
        mod relaxed;
        mod wasm;
        use wasm::InstructionSet;
    }
    _ => {
        mod unsupported;
        use unsupported::InstructionSet;
    }
}

use std::fmt;

use self::bytes::ByteKernel;
pub(super) use self::grid::Grid;
use self::winograd::EXTRA_BITS;
pub(super) use self::winograd::MAX_ACTIVATION;
use super::WEIGHT_BITS;
use super::weights::Dense;

pub(super) const TAPS: usize = 7;
const MAX_CHANNELS: usize = 128;

/// A way to run the network that this processor supports. All give the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Option<InstructionSet>);

impl Kernel {
    const SCALAR: Self = Self(None);

    /// The kernels that can run here, from the scalar reference to the fastest.
    pub fn available() -> Vec<Self> {
        [Self::SCALAR].into_iter().chain(InstructionSet::detect().map(Some).map(Self)).collect()
    }

    /// The fastest kernel that can run here.
    pub fn fastest() -> Self {
        Self(InstructionSet::detect().last())
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.map_or("scalar", InstructionSet::name))
    }
}

/// A layer's 8-bit quantization: its input is rounded to 0 to 255 steps, and its weights are −128 to
/// 127 steps. Each field is a step's log₂. Such numbers give the same sums in any kernel.
#[derive(Clone, Copy)]
pub(super) struct Quantization {
    activation: u32,
    pub weight: u32,
}

impl Quantization {
    /// Fails unless a byte of either fits the 16-bit kernels.
    pub fn new(activation: u32, weight: u32) -> Option<Self> {
        (activation <= 5 && weight <= 8).then_some(Self { activation, weight })
    }

    #[inline(always)]
    fn quantize(self, activation: i16) -> i16 {
        (activation.wrapping_add(1 << self.activation >> 1) >> self.activation).min(255)
    }
}

/// A convolution with its ReLU, in the weight order that its kernel wants.
pub(super) struct Convolution {
    method: Method,
    quantization: Option<Quantization>,
    inputs: usize,
    /// The weights begin after `padding`, on a cache line, so that no load straddles two.
    weights: Vec<i16>,
    padding: usize,
    biases: Vec<i32>,
}

#[derive(Clone, Copy)]
enum Method {
    Reference,
    Winograd(InstructionSet),
    Bytes(ByteKernel, Quantization),
}

/// Room for a layer's rounded input.
#[derive(Default)]
pub(super) struct QuantizedInput {
    words: Vec<i16>,
    bytes: Vec<u8>,
}

/// What one call of a kernel works on. The lengths have been checked against the grid.
struct Operands<'a> {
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
    pub fn new(
        Dense { weights, mut biases }: Dense,
        quantization: Option<Quantization>,
        kernel: Kernel,
    ) -> Self {
        let inputs = weights.len() / biases.len() / TAPS;
        let (method, weights) = if let Some(quantization) = quantization
            && let Some(kernel) = kernel.0.and_then(InstructionSet::byte_kernel)
            && bytes::can_take(&weights, quantization)
        {
            (Method::Bytes(kernel, quantization), bytes::arrange(&weights, &mut biases, quantization, kernel))
        } else if let Some(instruction_set) = kernel.0
            && let Some(points) = tiled::arrange(&weights, biases.len(), instruction_set.weight_layout())
        {
            (Method::Winograd(instruction_set), points)
        } else {
            // Weights far larger than training gives are left to the reference too.
            (Method::Reference, weights)
        };
        const CACHE_LINE: usize = 64;
        let mut padded = Vec::<i16>::with_capacity(weights.len() + CACHE_LINE / 2);
        let padding = padded.as_ptr().addr().wrapping_neg() % CACHE_LINE / 2;
        padded.resize(padding, 0);
        padded.extend(weights);
        Self { method, quantization, inputs, weights: padded, padding, biases }
    }

    pub fn apply(
        &self,
        (grid, quantized): (&Grid, &mut QuantizedInput),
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
        let input = match (self.method, self.quantization) {
            (Method::Bytes(..), _) | (_, None) => input,
            (_, Some(quantization)) => {
                quantized.words.clear();
                quantized.words.extend(
                    input.iter().map(|&number| quantization.quantize(number) << quantization.activation),
                );
                &quantized.words
            }
        };
        let weights = &self.weights[self.padding..];
        let operands = Operands { grid, inputs: self.inputs, input, weights, biases, output, residual };
        match self.method {
            Method::Reference => reference(operands),
            Method::Winograd(instruction_set) => instruction_set.convolve(operands),
            Method::Bytes(kernel, quantization) => {
                (kernel.convolve)(operands, quantization, &mut quantized.bytes)
            }
        }
    }
}

/// The definition that every kernel must match bit for bit.
fn reference(operands: Operands) {
    let mut taps = Vec::with_capacity(TAPS * operands.inputs);
    let stride = operands.grid.stride();
    for &slot in operands.grid.cells() {
        taps.clear();
        for (first, cells) in [(slot - stride, 2), (slot - 1, 3), (slot + stride - 1, 2)] {
            taps.extend_from_slice(&operands.input[first * operands.inputs..][..cells * operands.inputs]);
        }
        let outputs = &mut operands.output[slot * operands.biases.len()..];
        for ((output, bias), row) in
            outputs.iter_mut().zip(operands.biases).zip(operands.weights.chunks_exact(taps.len()))
        {
            let before = if operands.residual { *output } else { 0 };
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
        let words = [300, i16::MAX / TAPS as i16, i16::MAX].map(|limit| (limit, None));
        let bytes = [
            (127, Quantization::new(0, 0)),
            (1000, Quantization::new(2, 3)),
            (127 << 8, Quantization::new(5, 8)),
            (i16::MAX, Quantization::new(5, 8)),
        ];
        let kinds = [&words[..], &bytes].concat();
        for ((width, height, inputs, outputs), &(limit, quantization)) in
            shapes.into_iter().flat_map(|shape| kinds.iter().map(move |kind| (shape, kind)))
        {
            let grid = Grid::new(width, height);
            let mut numbers =
                |count, low: i16| (0..count).map(|_| rng.random_range(low..=limit)).collect::<Vec<_>>();
            let bits = quantization.map_or(0, |quantization| quantization.weight);
            let weights: Vec<_> =
                numbers(TAPS * inputs * outputs, -limit).iter().map(|it| it >> bits << bits).collect();
            let biases: Vec<i32> =
                numbers(outputs, -limit).into_iter().map(|bias| i32::from(bias) << 9).collect();
            let [input, before] = [inputs, outputs].map(|channels| {
                let doubled = numbers(grid.slots() * channels, 0).into_iter().map(|x| x.saturating_mul(2));
                doubled.map(|x| x.min(MAX_ACTIVATION)).collect::<Vec<_>>()
            });
            for residual in [false, true] {
                let run = |kernel| {
                    let layer = Convolution::new(
                        Dense { weights: weights.clone(), biases: biases.clone() },
                        quantization,
                        kernel,
                    );
                    let is_reference = matches!(layer.method, Method::Reference);
                    assert!(is_reference == (kernel == Kernel::SCALAR) || limit >= 127 << 8);
                    let mut output = before.clone();
                    layer.apply(
                        (&grid, &mut QuantizedInput::default()),
                        &input,
                        residual.then_some(&biases),
                        &mut output,
                        residual,
                    );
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

//! The convolution in 8 bits, by the dot product of WebAssembly's relaxed SIMD.
//!
//! Its result is defined only where one factor has 7 bits. So the dense pass takes each activation's
//! low seven. Few have the eighth, and their share of the sums is worked out beforehand.

use std::arch::wasm32::*;
use std::hint::black_box;

use super::bytes::{self, ByteKernel, ByteVector};
use super::tiled::Vector;
use super::{Operands, Quantization, TAPS};

/// The cells whose sums are in registers together. x86 has sixteen of those.
const BATCH: usize = 4;
const VECTOR: usize = size_of::<v128>();
/// The channels of two vectors.
const GROUP: usize = 2 * v128::LANES;

pub(super) const KERNEL: ByteKernel = ByteKernel { convolve, lanes: v128::LANES, depth: 4, offset: 0 };

#[target_feature(enable = "relaxed-simd")]
fn dot_of_equal_bytes(signed: i8, second: u8) -> i32 {
    let [signed, second] = black_box([i8x16_splat(signed), u8x16_splat(second)]);
    i32x4_extract_lane::<0>(i32x4_relaxed_dot_i8x16_i7x16_add(signed, second, i32x4_splat(0)))
}

/// Whether this module has the dot product. In the one for browsers that lack it, the site's builder
/// has put another instruction in its place.
pub(super) fn is_present() -> bool {
    dot_of_equal_bytes(-128, 127) == 4 * -128 * 127
}

/// Whether the browser imitates it with several instructions of an x86 without VNNI, which is slower than
/// Winograd's scheme. Those give themselves away by saturating where the result is not defined.
pub(super) fn is_imitated() -> bool {
    dot_of_equal_bytes(-128, 255) == 2 * i32::from(i16::MIN)
}

impl ByteVector for v128 {
    const OFFSET: u8 = 0;

    #[inline]
    #[target_feature(enable = "relaxed-simd")]
    unsafe fn add_quads(self, activations: Self, weights: Self) -> Self {
        i32x4_relaxed_dot_i8x16_i7x16_add(weights, activations, self)
    }

    #[inline(always)]
    unsafe fn shifted_left(self, bits: u32) -> Self {
        i32x4_shl(self, bits)
    }
}

#[target_feature(enable = "relaxed-simd")]
fn convolve(operands: Operands, quantization: Quantization, buffer: &mut Vec<u8>) {
    let outputs = operands.biases.len();
    assert!(operands.inputs.is_multiple_of(VECTOR) && outputs.is_multiple_of(GROUP));
    assert_eq!(2 * operands.weights.len(), TAPS * operands.inputs * outputs);
    let sum_bytes = operands.grid.slots() * outputs * size_of::<i32>();
    bytes::quantize_input::<v128>(&operands, quantization, buffer, sum_bytes);
    let (input, first_sums) = buffer.split_at_mut(operands.input.len());
    first_sums[..sum_bytes].fill(0);
    let first_sums = first_sums.as_mut_ptr().cast::<v128>();
    // SAFETY: the checks above, and `first_sums` has a sum for each slot and output.
    unsafe {
        take_eighth_bits(&operands, input, first_sums);
        bytes::convolve_quantized::<v128, BATCH>(operands, quantization, input, Some(first_sums));
    }
}

/// Clears the eighth bits of `input`, and adds what they are worth to the sums of the cells that read them.
///
/// # Safety
/// The operands must have passed the checks of [`convolve`], and `sums` must have room for each slot's.
#[target_feature(enable = "relaxed-simd")]
unsafe fn take_eighth_bits(operands: &Operands, input: &mut [u8], sums: *mut v128) {
    for (index, vector) in input.as_chunks_mut::<VECTOR>().0.iter_mut().enumerate() {
        // SAFETY: `vector` is a whole one.
        if u8x16_bitmask(unsafe { v128_load(vector.as_ptr().cast()) }) == 0 {
            continue;
        }
        for (place, quad) in vector.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let bytes = u32::from_le_bytes(*quad);
            let bits = bytes >> 7 & 0x0101_0101;
            if bits != 0 {
                *quad = (bytes & 0x7f7f_7f7f).to_le_bytes();
                // SAFETY: this function's contract.
                unsafe { add_eighth_bits(operands, 4 * index + place, bits, sums) };
            }
        }
    }
}

/// `quad` counts the whole input by fours, and `bits` has a byte of 0 or 1 for each of that four.
///
/// # Safety
/// As for [`take_eighth_bits`].
#[target_feature(enable = "relaxed-simd")]
unsafe fn add_eighth_bits(operands: &Operands, quad: usize, bits: u32, sums: *mut v128) {
    let quads = operands.inputs / 4;
    let groups = operands.biases.len() / GROUP;
    let stride = operands.grid.stride();
    let bits = u32x4_splat(bits);
    // How far each tap lies after its cell's upper neighbour.
    let taps = [0, 1, stride - 1, stride, stride + 1, 2 * stride - 1, 2 * stride];
    for (tap, distance) in taps.into_iter().enumerate() {
        let reader = (quad / quads + stride).wrapping_sub(distance);
        if reader >= operands.grid.slots() {
            continue;
        }
        for group in 0..groups {
            // SAFETY: this function's contract. The weights hold two vectors for each group, tap and quad.
            unsafe {
                let weights = operands.weights.as_ptr().cast::<v128>();
                let weights = weights.add(2 * ((group * TAPS + tap) * quads + quad % quads));
                let sums = sums.add(2 * (reader * groups + group));
                for half in 0..2 {
                    let products = i32x4_splat(0).add_quads(bits, v128_load(weights.add(half)));
                    v128_store(sums.add(half), i32x4_add(v128_load(sums.add(half)), i32x4_shl(products, 7)));
                }
            }
        }
    }
}

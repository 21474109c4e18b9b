use std::arch::wasm32::*;

use super::Operands;
use super::bytes::ByteKernel;
use super::relaxed::Reading;
use super::tiled::{self, SHIFT, Vector, WeightLayout};
use super::winograd::MAX_ACTIVATION;


/// Those of the built-in weights.
const USUAL_CHANNELS: usize = 32;

/// WebAssembly's vectors, which this module is only compiled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InstructionSet {
    /// Set if relaxed SIMD's dot product of bytes is used.
    relaxed: Option<Reading>,
}

impl InstructionSet {
    /// Those that this module has, the slowest first.
    pub fn detect() -> impl Iterator<Item = Self> {
        let relaxed = Reading::detect().map(|reading| Self { relaxed: Some(reading) });
        std::iter::once(Self { relaxed: None }).chain(relaxed)
    }

    pub const fn name(self) -> &'static str {
        if self.relaxed.is_some() { "relaxed-simd" } else { "simd128" }
    }

    pub const fn weight_layout(self) -> WeightLayout {
        WeightLayout { lanes: v128::LANES, interleaved: true }
    }

    pub fn convolve(self, operands: Operands) {
        if operands.inputs == USUAL_CHANNELS && operands.biases.len() == USUAL_CHANNELS {
            // This copy has its strides as constants.
            let biases = &operands.biases[..USUAL_CHANNELS];
            // SAFETY: the whole program is compiled for simd128.
            unsafe { tiled::convolve::<v128, 4>(Operands { inputs: USUAL_CHANNELS, biases, ..operands }) }
        } else {
            // SAFETY: as above.
            unsafe { tiled::convolve::<v128, 4>(operands) }
        }
    }

    pub fn byte_kernel(self) -> Option<ByteKernel> {
        self.relaxed.map(Reading::kernel)
    }
}

impl Vector for v128 {
    const LANES: usize = 4;

    /// The mask changes no address of an `i16`. It hides the stride from the optimiser, which would otherwise
    /// work out each load's address with an addition in place of the instruction's own offset.
    #[inline(always)]
    unsafe fn advanced(pointer: *const i16, count: usize) -> *const i16 {
        pointer.wrapping_add(count).map_addr(|address| address & !1)
    }

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        // SAFETY: the trait's contract.
        unsafe { v128_load(from.cast()) }
    }

    #[inline(always)]
    unsafe fn splat_pair(from: *const i16) -> Self {
        // SAFETY: the trait's contract.
        unsafe { v128_load32_splat(from.cast()) }
    }

    #[inline(always)]
    unsafe fn add_products(self, pair: Self, weights: Self) -> Self {
        i32x4_add(self, i32x4_dot_i16x8(pair, weights))
    }

    #[inline(always)]
    unsafe fn plus(self, other: Self) -> Self {
        i32x4_add(self, other)
    }

    #[inline(always)]
    unsafe fn minus(self, other: Self) -> Self {
        i32x4_sub(self, other)
    }

    #[inline(always)]
    unsafe fn finish([low, high]: [Self; 2], to: *mut i16, residual: bool) {
        let mut result = i16x8_narrow_i32x4(i32x4_shr(low, SHIFT), i32x4_shr(high, SHIFT));
        // SAFETY: the trait's contract.
        unsafe {
            if residual {
                result = i16x8_add_sat(result, Self::load(to));
            }
            v128_store(to.cast(), i16x8_min(i16x8_max(result, i16x8_splat(0)), i16x8_splat(MAX_ACTIVATION)));
        }
    }
}

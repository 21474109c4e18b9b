use std::arch::wasm32::*;

use super::Operands;
use super::bytes::ByteKernel;
use super::tiled::{self, SHIFT, Vector, WeightLayout};
use super::winograd::MAX_ACTIVATION;

/// WebAssembly's vectors, which this module is only compiled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InstructionSet;

impl InstructionSet {
    pub fn detect() -> impl Iterator<Item = Self> {
        std::iter::once(Self)
    }

    pub const fn name(self) -> &'static str {
        "simd128"
    }

    pub const fn weight_layout(self) -> WeightLayout {
        WeightLayout { lanes: v128::LANES, interleaved: true }
    }

    pub fn convolve(self, operands: Operands) {
        // SAFETY: the whole program is compiled for simd128.
        unsafe { tiled::convolve::<v128, 4>(operands) }
    }

    /// Only relaxed SIMD has a dot product of bytes, and Safari lacks it.
    pub const fn byte_kernel(self) -> Option<ByteKernel> {
        None
    }
}

impl Vector for v128 {
    const LANES: usize = 4;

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

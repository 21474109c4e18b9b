use std::arch::aarch64::*;

use super::Job;
use super::tiled::{self, Order, SHIFT, Vector};
use super::winograd::MAX_ACTIVATION;

/// NEON, which this module is only compiled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extension;

impl Extension {
    pub fn detect() -> impl Iterator<Item = Self> {
        std::iter::once(Self)
    }

    pub const fn name(self) -> &'static str {
        "neon"
    }

    /// NEON multiplies half a vector at a time, so each input has a half to itself.
    pub const fn order(self) -> Order {
        Order { lanes: int32x4_t::LANES, interleaved: false }
    }

    pub fn convolve(self, job: Job) {
        // SAFETY: the whole program is compiled for NEON.
        unsafe { tiled::convolve::<int32x4_t, 6>(job) }
    }
}

impl Vector for int32x4_t {
    const LANES: usize = 4;

    #[inline(always)]
    unsafe fn load(from: *const i16) -> Self {
        // SAFETY: the trait's contract.
        unsafe { vreinterpretq_s32_s16(vld1q_s16(from)) }
    }

    #[inline(always)]
    unsafe fn splat_pair(from: *const i16) -> Self {
        // SAFETY: the trait's contract.
        unsafe { vdupq_n_s32(from.cast::<i32>().read_unaligned()) }
    }

    #[inline(always)]
    unsafe fn add_products(self, pair: Self, weights: Self) -> Self {
        // SAFETY: the trait's contract.
        unsafe {
            let (pair, weights) = (vreinterpretq_s16_s32(pair), vreinterpretq_s16_s32(weights));
            vmlal_high_laneq_s16::<1>(vmlal_laneq_s16::<0>(self, vget_low_s16(weights), pair), weights, pair)
        }
    }

    #[inline(always)]
    unsafe fn plus(self, other: Self) -> Self {
        // SAFETY: the trait's contract.
        unsafe { vaddq_s32(self, other) }
    }

    #[inline(always)]
    unsafe fn minus(self, other: Self) -> Self {
        // SAFETY: the trait's contract.
        unsafe { vsubq_s32(self, other) }
    }

    #[inline(always)]
    unsafe fn finish([low, high]: [Self; 2], to: *mut i16, residual: bool) {
        const BITS: i32 = SHIFT as i32;
        // SAFETY: the trait's contract.
        unsafe {
            let mut result = vqshrn_high_n_s32::<BITS>(vqshrn_n_s32::<BITS>(low), high);
            if residual {
                result = vqaddq_s16(result, vld1q_s16(to));
            }
            vst1q_s16(to, vminq_s16(vmaxq_s16(result, vdupq_n_s16(0)), vdupq_n_s16(MAX_ACTIVATION)));
        }
    }
}

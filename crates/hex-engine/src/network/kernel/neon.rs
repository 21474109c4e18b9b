use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use super::bytes::{self, ByteKernel, ByteVector};
use super::tiled::{self, SHIFT, Vector, WeightLayout};
use super::winograd::MAX_ACTIVATION;
use super::{Operands, Quantization};

/// NEON, which this module is only compiled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InstructionSet {
    /// Whether there is a dot product of bytes. Only [`InstructionSet::detect`] says so.
    dot: bool,
}

impl InstructionSet {
    pub fn detect() -> impl Iterator<Item = Self> {
        let dot = is_aarch64_feature_detected!("dotprod").then_some(Self { dot: true });
        std::iter::once(Self { dot: false }).chain(dot)
    }

    pub const fn name(self) -> &'static str {
        if self.dot { "neon-dot" } else { "neon" }
    }

    /// NEON multiplies half a vector at a time, so each input has a half to itself.
    pub const fn weight_layout(self) -> WeightLayout {
        WeightLayout { lanes: int32x4_t::LANES, interleaved: false }
    }

    pub fn convolve(self, operands: Operands) {
        // SAFETY: the whole program is compiled for NEON.
        unsafe { tiled::convolve::<int32x4_t, 6>(operands) }
    }

    pub fn byte_kernel(self) -> Option<ByteKernel> {
        const OFFSET: u8 = 128;
        #[target_feature(enable = "dotprod")]
        fn convolve(operands: Operands, quantization: Quantization, bytes: &mut Vec<u8>) {
            // SAFETY: this function is compiled with the dot product.
            unsafe { bytes::convolve::<int32x4_t, 8, OFFSET>(operands, quantization, bytes) }
        }
        self.dot.then_some(ByteKernel {
            // SAFETY: `dot` proves that the processor has it.
            convolve: |operands, quantization, bytes| unsafe { convolve(operands, quantization, bytes) },
            lanes: int32x4_t::LANES,
            depth: 4,
            offset: OFFSET,
        })
    }
}

impl ByteVector for int32x4_t {
    #[inline]
    #[target_feature(enable = "dotprod")]
    unsafe fn add_quads(mut self, activations: Self, weights: Self) -> Self {
        // SAFETY: the trait's contract. The instruction has no stable intrinsic.
        unsafe {
            asm!(
                "sdot {:v}.4s, {:v}.16b, {:v}.16b",
                inout(vreg) self, in(vreg) activations, in(vreg) weights, options(pure, nomem, nostack),
            );
        }
        self
    }

    #[inline(always)]
    unsafe fn shifted_left(self, bits: u32) -> Self {
        // SAFETY: the trait's contract.
        unsafe { vshlq_s32(self, vdupq_n_s32(bits as i32)) }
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
            let pair = vreinterpretq_s16_s32(pair);
            let weights = vreinterpretq_s16_s32(weights);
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

//! The convolution in 8 bits, by the dot product of WebAssembly's relaxed SIMD.
//!
//! Where the second factor has its eighth bit set, a browser may read it as signed or as unsigned, but must
//! keep to its choice. So a few products at the extremes show whether the kernel can be used.

use std::arch::wasm32::*;
use std::hint::black_box;

use super::bytes::{self, ByteKernel, ByteVector};
use super::tiled::Vector;
use super::{Operands, Quantization};

/// The cells whose sums are in registers together. x86 has sixteen of those.
const BATCH: usize = 4;

/// How the dot product reads its second factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// As VNNI does on x86.
    Unsigned,
    /// As the dot product does on ARM.
    Signed,
}

impl Reading {
    /// There is none on an x86 without VNNI, where a browser imitates it with sums that overflow. Nor is
    /// there in the module for browsers that lack it, where the site's builder has put another in its place.
    pub fn detect() -> Option<Self> {
        let is_exact = |read: fn(u8) -> i32| {
            let mut extremes = [-127, 127].into_iter().flat_map(|a| [127, 128, 255].map(|b| (a, b)));
            extremes.all(|(a, b)| dot_of_equal_bytes(a, b) == 4 * i32::from(a) * read(b))
        };
        if is_exact(i32::from) {
            Some(Self::Unsigned)
        } else {
            is_exact(|byte| byte.cast_signed().into()).then_some(Self::Signed)
        }
    }

    pub const fn kernel(self) -> ByteKernel {
        match self {
            Self::Unsigned => ByteKernel { convolve: convolve::<0>, lanes: v128::LANES, depth: 4, offset: 0 },
            Self::Signed => ByteKernel { convolve: convolve::<128>, lanes: v128::LANES, depth: 4, offset: 128 },
        }
    }
}

#[target_feature(enable = "relaxed-simd")]
fn dot_of_equal_bytes(signed: i8, second: u8) -> i32 {
    let [signed, second] = black_box([i8x16_splat(signed), u8x16_splat(second)]);
    i32x4_extract_lane::<0>(i32x4_relaxed_dot_i8x16_i7x16_add(signed, second, i32x4_splat(0)))
}

impl ByteVector for v128 {
    #[inline]
    #[target_feature(enable = "relaxed-simd")]
    unsafe fn add_quads(self, activations: Self, weights: Self) -> Self {
        i32x4_relaxed_dot_i8x16_i7x16_add(weights, activations, self)
    }

    #[inline(always)]
    unsafe fn shifted_left(self, bits: u32) -> Self {
        i32x4_shl(self, bits)
    }

    /// The compiler does not find the instruction that narrows with saturation.
    #[inline(always)]
    fn quantize(input: &[i16], quantization: Quantization, offset: u8, bytes: &mut [u8]) {
        let bits = quantization.activation;
        let half_a_step = i16x8_splat(1 << bits >> 1);
        for (bytes, input) in bytes.as_chunks_mut::<16>().0.iter_mut().zip(input.as_chunks::<16>().0) {
            // SAFETY: `input` is two vectors long, and `bytes` one.
            unsafe {
                let low = i16x8_shr(i16x8_add(Self::load(input.as_ptr()), half_a_step), bits);
                let high = i16x8_shr(i16x8_add(Self::load(input.as_ptr().add(8)), half_a_step), bits);
                v128_store(bytes.as_mut_ptr().cast(), u8x16_sub(u8x16_narrow_i16x8(low, high), u8x16_splat(offset)));
            }
        }
    }
}

#[target_feature(enable = "relaxed-simd")]
fn convolve<const OFFSET: u8>(operands: Operands, quantization: Quantization, bytes: &mut Vec<u8>) {
    // SAFETY: this function is compiled with the dot product.
    unsafe { bytes::convolve::<v128, BATCH, OFFSET>(operands, quantization, bytes) }
}

use std::arch::x86_64::*;

use super::bytes::{self, ByteKernel, ByteVector};
use super::tiled::{self, SHIFT, Vector, WeightLayout};
use super::winograd::MAX_ACTIVATION;
use super::{Operands, Quantization, amx};

/// Compiles a kernel for an instruction set, and calls it.
macro_rules! run {
    ($features:literal, $kernel:expr, $($argument:ident: $type:ty),+) => {{
        #[target_feature(enable = $features)]
        fn convolve($($argument: $type),+) {
            // SAFETY: this function is compiled with the vector's instructions.
            unsafe { $kernel($($argument),+) }
        }
        // SAFETY: the `InstructionSet` that chose them proves that the processor has them.
        unsafe { convolve($($argument),+) }
    }};
}

/// An instruction set. Only [`InstructionSet::detect`] makes one, so holding one proves that it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct InstructionSet {
    wide: bool,
    /// Whether one instruction multiplies and adds.
    vnni: bool,
    /// Whether there is a matrix unit beside both.
    amx: bool,
}

impl InstructionSet {
    /// Those that this processor has, the slowest first.
    pub fn detect() -> impl Iterator<Item = Self> {
        let avx2 = is_x86_feature_detected!("avx2");
        let avx512 = is_x86_feature_detected!("avx512bw");
        let avx_vnni = avx2 && is_x86_feature_detected!("avxvnni");
        let avx512_vnni = avx512 && is_x86_feature_detected!("avx512vnni");
        let candidates = [
            (avx2, Self { wide: false, vnni: false, amx: false }),
            (avx512, Self { wide: true, vnni: false, amx: false }),
            (avx_vnni, Self { wide: false, vnni: true, amx: false }),
            (avx512_vnni, Self { wide: true, vnni: true, amx: false }),
            (avx512_vnni && amx::is_granted(), Self { wide: true, vnni: true, amx: true }),
        ];
        candidates.into_iter().filter_map(|(is_present, set)| is_present.then_some(set))
    }

    pub const fn name(self) -> &'static str {
        match (self.wide, self.vnni) {
            _ if self.amx => "amx",
            (false, false) => "avx2",
            (false, true) => "avx-vnni",
            (true, false) => "avx512",
            (true, true) => "avx512-vnni",
        }
    }

    pub const fn weight_layout(self) -> WeightLayout {
        WeightLayout {
            lanes: if self.wide { Zmm::<false>::LANES } else { Ymm::<false>::LANES },
            interleaved: true,
        }
    }

    pub fn convolve(self, operands: Operands) {
        match (self.wide, self.vnni) {
            (false, false) => run!("avx2", tiled::convolve::<Ymm<false>, 5>, operands: Operands),
            (false, true) => run!("avx2,avxvnni", tiled::convolve::<Ymm<true>, 6>, operands: Operands),
            (true, false) => run!("avx512bw", tiled::convolve::<Zmm<false>, 6>, operands: Operands),
            (true, true) => run!("avx512bw,avx512vnni", tiled::convolve::<Zmm<true>, 6>, operands: Operands),
        }
    }

    /// Without VNNI, bytes are no faster than Winograd's scheme in 16 bits.
    pub fn byte_kernel(self) -> Option<ByteKernel> {
        macro_rules! kernel {
            ($features:literal, $convolve:expr, $depth:expr) => {
                Some(ByteKernel {
                    convolve: |operands, quantization, bytes| {
                        run!($features, $convolve, operands: Operands, quantization: Quantization, bytes: &mut Vec<u8>)
                    },
                    lanes: self.weight_layout().lanes,
                    depth: $depth,
                    offset: 0,
                })
            };
        }
        match (self.wide, self.vnni) {
            _ if self.amx => kernel!("avx512bw,avx512vnni", amx::convolve::<Zmm<true>>, amx::DEPTH),
            (true, true) => kernel!("avx512bw,avx512vnni", bytes::convolve::<Zmm<true>, 8, 0>, 4),
            (false, true) => kernel!("avx2,avxvnni", bytes::convolve::<Ymm<true>, 6, 0>, 4),
            (_, false) => None,
        }
    }
}

macro_rules! vector {
    ($name:ident($register:ty), $lanes:literal, $load:ident, $store:ident, $splat:ident, $add:ident,
     $subtract:ident, $products:ident, $fused:ident, $shift:ident, $pack:ident, $add_saturating:ident,
     $max:ident, $min:ident, $quads:ident, $shift_left:ident) => {
        #[derive(Clone, Copy)]
        struct $name<const VNNI: bool>($register);

        impl<const VNNI: bool> Vector for $name<VNNI> {
            const LANES: usize = $lanes;

            #[inline(always)]
            unsafe fn load(from: *const i16) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe { $load(from.cast()) })
            }

            #[inline(always)]
            unsafe fn splat_pair(from: *const i16) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe { $splat(from.cast::<i32>().read_unaligned()) })
            }

            #[inline(always)]
            unsafe fn add_products(self, pair: Self, weights: Self) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe {
                    if VNNI {
                        $fused(self.0, pair.0, weights.0)
                    } else {
                        $add(self.0, $products(pair.0, weights.0))
                    }
                })
            }

            #[inline(always)]
            unsafe fn plus(self, other: Self) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe { $add(self.0, other.0) })
            }

            #[inline(always)]
            unsafe fn minus(self, other: Self) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe { $subtract(self.0, other.0) })
            }

            #[inline(always)]
            unsafe fn finish([low, high]: [Self; 2], to: *mut i16, residual: bool) {
                // SAFETY: the trait's contract.
                unsafe {
                    let low = $shift::<{ SHIFT as _ }>(low.0);
                    let mut result = $pack(low, $shift::<{ SHIFT as _ }>(high.0));
                    if residual {
                        result = $add_saturating(result, Self::load(to).0);
                    }
                    let ceiling = $splat(i32::from(MAX_ACTIVATION) * 0x1_0001);
                    $store(to.cast(), $min($max(result, $splat(0)), ceiling));
                }
            }
        }

        impl ByteVector for $name<true> {
            #[inline(always)]
            unsafe fn add_quads(self, activations: Self, weights: Self) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe { $quads(self.0, activations.0, weights.0) })
            }

            #[inline(always)]
            unsafe fn shifted_left(self, bits: u32) -> Self {
                // SAFETY: the trait's contract.
                Self(unsafe { $shift_left(self.0, $splat(bits as i32)) })
            }
        }
    };
}

#[rustfmt::skip]
vector!(Ymm(__m256i), 8, _mm256_loadu_si256, _mm256_storeu_si256, _mm256_set1_epi32, _mm256_add_epi32,
    _mm256_sub_epi32, _mm256_madd_epi16, _mm256_dpwssd_avx_epi32, _mm256_srai_epi32, _mm256_packs_epi32,
    _mm256_adds_epi16, _mm256_max_epi16, _mm256_min_epi16, _mm256_dpbusd_avx_epi32, _mm256_sllv_epi32);
#[rustfmt::skip]
vector!(Zmm(__m512i), 16, _mm512_loadu_si512, _mm512_storeu_si512, _mm512_set1_epi32, _mm512_add_epi32,
    _mm512_sub_epi32, _mm512_madd_epi16, _mm512_dpwssd_epi32, _mm512_srai_epi32, _mm512_packs_epi32,
    _mm512_adds_epi16, _mm512_max_epi16, _mm512_min_epi16, _mm512_dpbusd_epi32, _mm512_sllv_epi32);

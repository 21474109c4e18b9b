use std::arch::x86_64::*;

use super::Job;
use super::tiled::{self, Order, SHIFT, Vector};
use super::winograd::MAX_ACTIVATION;

/// An instruction set. Only [`Extension::detect`] makes one, so holding one proves that it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extension {
    wide: bool,
    /// Whether one instruction multiplies and adds.
    vnni: bool,
}

impl Extension {
    /// Those that this processor has, the slowest first.
    pub fn detect() -> impl Iterator<Item = Self> {
        let (avx2, avx512) = (is_x86_feature_detected!("avx2"), is_x86_feature_detected!("avx512bw"));
        let found = [
            (false, false, avx2),
            (true, false, avx512),
            (false, true, avx2 && is_x86_feature_detected!("avxvnni")),
            (true, true, avx512 && is_x86_feature_detected!("avx512vnni")),
        ];
        found.into_iter().filter_map(|(wide, vnni, present)| present.then_some(Self { wide, vnni }))
    }

    pub const fn name(self) -> &'static str {
        match (self.wide, self.vnni) {
            (false, false) => "avx2",
            (false, true) => "avx-vnni",
            (true, false) => "avx512",
            (true, true) => "avx512-vnni",
        }
    }

    pub const fn order(self) -> Order {
        Order { lanes: if self.wide { Zmm::<false>::LANES } else { Ymm::<false>::LANES }, interleaved: true }
    }

    pub fn convolve(self, job: Job) {
        macro_rules! run {
            ($features:literal, $vector:ty, $batch:literal) => {{
                #[target_feature(enable = $features)]
                fn convolve(job: Job) {
                    // SAFETY: this function is compiled with the vector's instructions.
                    unsafe { tiled::convolve::<$vector, $batch>(job) }
                }
                // SAFETY: `self` proves that the processor has them.
                unsafe { convolve(job) }
            }};
        }
        match (self.wide, self.vnni) {
            (false, false) => run!("avx2", Ymm<false>, 5),
            (false, true) => run!("avx2,avxvnni", Ymm<true>, 6),
            (true, false) => run!("avx512bw", Zmm<false>, 6),
            (true, true) => run!("avx512bw,avx512vnni", Zmm<true>, 6),
        }
    }
}

macro_rules! vector {
    ($name:ident($register:ty), $lanes:literal, $load:ident, $store:ident, $splat:ident, $add:ident,
     $subtract:ident, $products:ident, $fused:ident, $shift:ident, $pack:ident, $add_saturating:ident,
     $max:ident, $min:ident) => {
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
    };
}

#[rustfmt::skip]
vector!(Ymm(__m256i), 8, _mm256_loadu_si256, _mm256_storeu_si256, _mm256_set1_epi32, _mm256_add_epi32,
    _mm256_sub_epi32, _mm256_madd_epi16, _mm256_dpwssd_avx_epi32, _mm256_srai_epi32, _mm256_packs_epi32,
    _mm256_adds_epi16, _mm256_max_epi16, _mm256_min_epi16);
#[rustfmt::skip]
vector!(Zmm(__m512i), 16, _mm512_loadu_si512, _mm512_storeu_si512, _mm512_set1_epi32, _mm512_add_epi32,
    _mm512_sub_epi32, _mm512_madd_epi16, _mm512_dpwssd_epi32, _mm512_srai_epi32, _mm512_packs_epi32,
    _mm512_adds_epi16, _mm512_max_epi16, _mm512_min_epi16);

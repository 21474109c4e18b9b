use std::arch::x86_64::*;

use super::Job;
use super::tiled::{self, Vector};
use crate::network::WEIGHT_BITS;

/// An instruction set. Only [`Extension::detect`] makes one, so holding one proves that it is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extension(Width);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Width {
    Avx2,
    Avx512,
}

impl Extension {
    /// Those that this processor has, the slowest first.
    pub fn detect() -> impl Iterator<Item = Self> {
        let found = [
            (Width::Avx2, is_x86_feature_detected!("avx2")),
            (Width::Avx512, is_x86_feature_detected!("avx512bw")),
        ];
        found.into_iter().filter_map(|(width, present)| present.then_some(Self(width)))
    }

    pub const fn name(self) -> &'static str {
        match self.0 {
            Width::Avx2 => "avx2",
            Width::Avx512 => "avx512",
        }
    }

    pub const fn lanes(self) -> usize {
        match self.0 {
            Width::Avx2 => __m256i::LANES,
            Width::Avx512 => __m512i::LANES,
        }
    }

    pub fn convolve(self, job: Job) {
        // SAFETY: `self` proves that the processor has the extension.
        unsafe {
            match self.0 {
                Width::Avx2 => convolve_avx2(job),
                Width::Avx512 => convolve_avx512(job),
            }
        }
    }
}

#[target_feature(enable = "avx2")]
fn convolve_avx2(job: Job) {
    // SAFETY: this function is compiled for AVX2, and only callable where it is present.
    unsafe { tiled::convolve::<__m256i, 5>(job) }
}

#[target_feature(enable = "avx512bw")]
fn convolve_avx512(job: Job) {
    // SAFETY: this function is compiled for AVX-512, and only callable where it is present.
    unsafe { tiled::convolve::<__m512i, 7>(job) }
}

macro_rules! vector {
    ($vector:ty, $lanes:literal, $load:ident, $store:ident, $splat:ident, $add:ident, $products:ident,
     $shift:ident, $pack:ident, $add_saturating:ident, $max:ident) => {
        impl Vector for $vector {
            const LANES: usize = $lanes;

            #[inline(always)]
            unsafe fn load(from: *const i16) -> Self {
                // SAFETY: the trait's contract.
                unsafe { $load(from.cast()) }
            }

            #[inline(always)]
            unsafe fn splat_pair(from: *const i16) -> Self {
                // SAFETY: the trait's contract.
                unsafe { $splat(from.cast::<i32>().read_unaligned()) }
            }

            #[inline(always)]
            unsafe fn add_products(self, a: Self, b: Self) -> Self {
                // SAFETY: the trait's contract.
                unsafe { $add(self, $products(a, b)) }
            }

            #[inline(always)]
            unsafe fn finish([low, high]: [Self; 2], to: *mut i16, residual: bool) {
                // SAFETY: the trait's contract.
                unsafe {
                    let mut result =
                        $pack($shift::<{ WEIGHT_BITS as _ }>(low), $shift::<{ WEIGHT_BITS as _ }>(high));
                    if residual {
                        result = $add_saturating(result, Self::load(to));
                    }
                    $store(to.cast(), $max(result, $splat(0)));
                }
            }
        }
    };
}

#[rustfmt::skip]
vector!(__m256i, 8, _mm256_loadu_si256, _mm256_storeu_si256, _mm256_set1_epi32, _mm256_add_epi32,
    _mm256_madd_epi16, _mm256_srai_epi32, _mm256_packs_epi32, _mm256_adds_epi16, _mm256_max_epi16);
#[rustfmt::skip]
vector!(__m512i, 16, _mm512_loadu_si512, _mm512_storeu_si512, _mm512_set1_epi32, _mm512_add_epi32,
    _mm512_madd_epi16, _mm512_srai_epi32, _mm512_packs_epi32, _mm512_adds_epi16, _mm512_max_epi16);

//! The 32 channels of one cell.

use std::arch::x86_64::*;

use bytemuck::{Zeroable, cast};

pub const CHANNELS: usize = 32;

/// In bfloat16.
pub type Bf16Row = __m512i;
/// In `f32`.
pub type Floats = [__m512; 2];

pub fn bfloat(number: f32) -> u16 {
    (number.to_bits().wrapping_add(0x8000) >> 16) as u16
}

pub fn float(bfloat: u16) -> f32 {
    f32::from_bits(u32::from(bfloat) << 16)
}

pub fn floats(numbers: &[f32]) -> Floats {
    cast::<[f32; CHANNELS], _>(numbers.try_into().expect("one number for each channel"))
}

#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn widen(row: Bf16Row) -> Floats {
    let widen = |half| cast(_mm512_slli_epi32::<16>(_mm512_cvtepu16_epi32(half)));
    [widen(_mm512_castsi512_si256(row)), widen(_mm512_extracti64x4_epi64::<1>(row))]
}

#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn narrow([low, high]: Floats) -> Bf16Row {
    // SAFETY: both types are 64 plain bytes.
    unsafe { std::mem::transmute(_mm512_cvtne2ps_pbh(high, low)) }
}

#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn plus(a: Floats, b: Floats) -> Floats {
    [_mm512_add_ps(a[0], b[0]), _mm512_add_ps(a[1], b[1])]
}

#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn plus_multiple(sum: Floats, factor: f32, of: Floats) -> Floats {
    let factor = _mm512_set1_ps(factor);
    [_mm512_fmadd_ps(factor, of[0], sum[0]), _mm512_fmadd_ps(factor, of[1], sum[1])]
}

/// Zero where the bit of `mask` is. As an integer, a bfloat16 has its sign, and its order if positive.
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn relu(row: Bf16Row, mask: u32) -> Bf16Row {
    _mm512_maskz_max_epi16(mask, row, Bf16Row::zeroed())
}

/// The gradient before a ReLU, from the one after it and the ReLU's output.
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn relu_backward(gradient: Floats, output: Bf16Row) -> Bf16Row {
    _mm512_maskz_mov_epi16(_mm512_test_epi16_mask(output, output), narrow(gradient))
}

/// Each channel's sum.
#[target_feature(enable = "avx512bf16")]
pub fn total(rows: &[Bf16Row]) -> [f32; CHANNELS] {
    // Even and odd channels come out of a row with one instruction each.
    let mut sums = Floats::zeroed();
    for &row in rows {
        let odd = _mm512_and_si512(row, _mm512_set1_epi32(-0x1_0000));
        sums = plus(sums, [cast(_mm512_slli_epi32::<16>(row)), cast(odd)]);
    }
    let sums: [[f32; CHANNELS / 2]; 2] = cast(sums);
    std::array::from_fn(|channel| sums[channel % 2][channel / 2])
}

/// Each channel's maximum, of rows that have been through a ReLU.
#[target_feature(enable = "avx512bf16")]
pub fn maxima(rows: &[Bf16Row]) -> Bf16Row {
    rows.iter().fold(Bf16Row::zeroed(), |maxima, &row| _mm512_max_epi16(maxima, row))
}

/// For each channel, a row that has its maximum.
#[target_feature(enable = "avx512bf16")]
pub fn argmax_rows(rows: &[Bf16Row]) -> [u16; CHANNELS] {
    let maxima = maxima(rows);
    let mut found = Bf16Row::zeroed();
    for (at, &row) in rows.iter().enumerate() {
        found = _mm512_mask_set1_epi16(found, _mm512_cmpeq_epi16_mask(row, maxima), at as i16);
    }
    cast(found)
}

/// The channels of both rows in turn.
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn interleave(a: Bf16Row, b: Bf16Row) -> [Bf16Row; 2] {
    let order: [u16; 2 * CHANNELS] = std::array::from_fn(|at| (at / 2 + at % 2 * CHANNELS) as u16);
    let [low, high]: [Bf16Row; 2] = cast(order);
    [_mm512_permutex2var_epi16(a, low, b), _mm512_permutex2var_epi16(a, high, b)]
}

/// Transposes 16 × 16 pairs of numbers, by four perfect shuffles.
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn transpose(mut rows: [Bf16Row; 16]) -> [Bf16Row; 16] {
    let order: [Bf16Row; 2] = cast::<[u32; 32], _>(std::array::from_fn(|at| (at / 2 + at % 2 * 16) as u32));
    for _ in 0..4 {
        let before = rows;
        for (at, row) in rows.iter_mut().enumerate() {
            *row = _mm512_permutex2var_epi32(before[at / 2], order[at % 2], before[at / 2 + 8]);
        }
    }
    rows
}

/// Bytes as 256ths.
#[inline]
#[target_feature(enable = "avx512bf16")]
pub fn fractions(bytes: [u8; 16]) -> __m512 {
    _mm512_mul_ps(_mm512_cvtepi32_ps(_mm512_cvtepu8_epi32(cast(bytes))), _mm512_set1_ps(1.0 / 256.0))
}

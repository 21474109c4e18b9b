//! Small matrix products, in blocks that the compiler keeps in vector registers.

use std::array::from_fn;

pub const LANES: usize = 16;

/// Begins on a cache line, so that no load straddles two.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct AlignedRow<const C: usize>(pub [f32; C]);

pub type Matrix<const C: usize> = [AlignedRow<C>; C];

impl<const C: usize> AlignedRow<C> {
    pub const ZERO: Self = Self([0.0; C]);
}

/// Gives `ROWS` rows the sum of each step's factors times that step's row, on top of what they hold if `ADDS`.
#[inline(always)]
fn sum_block<'a, const ROWS: usize, const ADDS: bool, const C: usize>(
    sums: &mut [AlignedRow<C>; ROWS],
    steps: impl Iterator<Item = ([f32; ROWS], &'a AlignedRow<C>)> + Clone,
) {
    for run in 0..C / LANES {
        let mut block: [[f32; LANES]; ROWS] =
            from_fn(|row| if ADDS { sums[row].0.as_chunks().0[run] } else { [0.0; LANES] });
        for (factors, terms) in steps.clone() {
            let terms: [f32; LANES] = terms.0.as_chunks().0[run];
            for (sums, factor) in block.iter_mut().zip(factors) {
                *sums = from_fn(|lane| factor.mul_add(terms[lane], sums[lane]));
            }
        }
        for (row, sum) in sums.iter_mut().zip(block) {
            row.0.as_chunks_mut().0[run] = sum;
        }
    }
}

/// `product = left × right`.
#[inline(never)]
pub fn multiply<const C: usize>(left: &[AlignedRow<C>], right: &Matrix<C>, product: &mut [AlignedRow<C>]) {
    #[inline(always)]
    fn rows<const ROWS: usize, const C: usize>(
        left: &[[AlignedRow<C>; ROWS]],
        right: &Matrix<C>,
        product: &mut [[AlignedRow<C>; ROWS]],
    ) {
        for (left, sums) in left.iter().zip(product) {
            sum_block::<ROWS, false, C>(
                sums,
                (0..C).map(|step| (from_fn(|row| left[row].0[step]), &right[step])),
            );
        }
    }
    let (blocks, rest) = left.as_chunks();
    let (block_sums, rest_sums) = product.as_chunks_mut();
    rows::<6, C>(blocks, right, block_sums);
    rows::<1, C>(rest.as_chunks().0, right, rest_sums.as_chunks_mut().0);
}

/// `sums += leftᵀ × right`.
#[inline(never)]
pub fn add_transposed<const C: usize>(left: &[AlignedRow<C>], right: &[AlignedRow<C>], sums: &mut Matrix<C>) {
    const ROWS: usize = 4;
    for (block, sums) in sums.as_chunks_mut().0.iter_mut().enumerate() {
        sum_block::<ROWS, true, C>(
            sums,
            left.iter().map(|factors| factors.0.as_chunks().0[block]).zip(right),
        );
    }
}

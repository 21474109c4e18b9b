//! Small matrix products, in blocks that the compiler keeps in vector registers. They take their terms two at
//! a time, since a processor with bfloat16 does so in one instruction.

use crate::vector::{Halves, Lanes};

/// The rows of a block. Their sums fill half of the registers.
pub const ROWS: usize = if cfg!(target_feature = "avx512f") { 8 } else { 2 };

cfg_select! {
    target_feature = "avx512bf16" => {
        use std::arch::x86_64::{__m512, __m512bh, _mm512_dpbf16_ps};
        use std::mem::transmute;

        use crate::vector::{Group, LANES};

        /// Two terms in each lane.
        #[derive(Clone, Copy, Default)]
        #[repr(align(64))]
        pub struct Pairs(Group);

        impl Pairs {
            #[inline(always)]
            pub fn new(terms: [Lanes; 2]) -> Self {
                Self(Group::new(terms))
            }

            #[inline(always)]
            fn add_to(&self, sums: Lanes, factors: &Self, lane: usize) -> Lanes {
                // SAFETY: the build is for a processor with this instruction, and all bits are valid in
                // each of these types.
                unsafe {
                    let terms = transmute::<Group, __m512bh>(self.0);
                    let factors = transmute::<[u32; LANES], __m512bh>([factors.0.0[lane]; LANES]);
                    transmute::<__m512, Lanes>(_mm512_dpbf16_ps(transmute::<Lanes, __m512>(sums), terms, factors))
                }
            }
        }
    }
    _ => {
        /// Two terms in each lane.
        #[derive(Clone, Copy, Default)]
        pub struct Pairs([Lanes; 2]);

        impl Pairs {
            #[inline(always)]
            pub const fn new(terms: [Lanes; 2]) -> Self {
                Self(terms)
            }

            #[inline(always)]
            fn add_to(&self, sums: Lanes, factors: &Self, lane: usize) -> Lanes {
                let [first, second] = &factors.0;
                let sums = self.0[0].mul_add(Lanes::splat(first.as_array()[lane]), sums);
                self.0[1].mul_add(Lanes::splat(second.as_array()[lane]), sums)
            }
        }
    }
}

/// Adds to each row `terms` times that row's two factors, which `factors` gives as a vector and a lane.
#[inline(always)]
pub fn add_step<'a>(
    sums: &mut [Halves; ROWS],
    terms: &[Pairs; 2],
    factors: impl Fn(usize) -> (&'a Pairs, usize),
) {
    for (row, [even, odd]) in sums.iter_mut().enumerate() {
        let (factors, lane) = factors(row);
        *even = terms[0].add_to(*even, factors, lane);
        *odd = terms[1].add_to(*odd, factors, lane);
    }
}

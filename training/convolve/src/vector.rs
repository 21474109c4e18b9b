//! The numbers that the kernels work on.

use std::array::from_fn;

use bytemuck::cast;
use wide::{f32x16, u32x16};

pub type Lanes = f32x16;
pub const LANES: usize = 16;
/// The channels of a [`Group`].
pub const GROUP: usize = 2 * LANES;

/// `numbers`, with zero in the lanes where `gate` is not above zero.
#[inline(always)]
pub fn gated(numbers: Lanes, gate: Lanes) -> Lanes {
    numbers & gate.simd_gt(Lanes::ZERO)
}

/// A group's even channels, and its odd ones.
pub type Halves = [Lanes; 2];

#[inline(always)]
pub fn halves_of(channel: impl Fn(usize) -> f32) -> Halves {
    from_fn(|half| Lanes::from_array(from_fn(|lane| channel(2 * lane + half))))
}

#[inline(always)]
pub fn channels_of(halves: &Halves) -> [f32; GROUP] {
    from_fn(|channel| halves[channel % 2].as_array()[channel / 2])
}

/// A run of one cell's channels in bfloat16, which is the upper half of an `f32`.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct Group(pub [u32; LANES]);

const UPPER_HALF: u32x16 = u32x16::splat(0xffff_0000);

/// Rounds the upper halves, with ties to even. Sums of such numbers tie often, so another rule has a bias.
#[inline(always)]
fn rounded(numbers: Lanes) -> u32x16 {
    let bits: u32x16 = cast(numbers);
    bits + u32x16::splat(0x7fff) + ((bits >> 16_u32) & u32x16::splat(1))
}

impl Group {
    #[inline(always)]
    pub fn new([even, odd]: Halves) -> Self {
        Self(((rounded(even) >> 16_u32) | (rounded(odd) & UPPER_HALF)).to_array())
    }

    #[inline(always)]
    pub fn half(&self, half: usize) -> Lanes {
        let both = u32x16::from_array(self.0);
        cast(if half == 0 { both << 16_u32 } else { both & UPPER_HALF })
    }

    #[inline(always)]
    pub fn halves(&self) -> Halves {
        [self.half(0), self.half(1)]
    }
}

/// A batch is far larger than the cache, and the processor does not foresee reads that go tile by tile.
#[inline(always)]
pub fn prefetch(cells: &[Group], at: usize) {
    let _place = cells.as_ptr().wrapping_add(at);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is only a hint, whatever its address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(_place.cast());
    }
}

#[cfg(test)]
pub fn groups_of(numbers: &[f32]) -> Vec<Group> {
    numbers.chunks(GROUP).map(|run| Group::new(halves_of(|channel| run[channel]))).collect()
}

#[cfg(test)]
pub fn floats_of(groups: &[Group]) -> Vec<f32> {
    groups.iter().flat_map(|group| channels_of(&group.halves())).collect()
}

//! The matrix unit, which Rust has no stable intrinsics for. Tiles 0 to 3 hold 32 × 32 sums, 4 and 5
//! the left factor, and 6 and 7 the right one.

use std::arch::asm;
use std::sync::LazyLock;

use crate::row::{Bf16Row, Floats};

/// A tile's rows.
pub const HEIGHT: usize = 16;

/// As a left factor, rows of 32 numbers. As a right one, each row has 16 columns of two numbers.
pub type Tile = [Bf16Row; HEIGHT];
pub type Sums = [Floats; 2 * HEIGHT];

/// Proves that this thread's tiles are set up, and so that the processor has AVX-512 with bfloat16.
#[derive(Clone, Copy)]
pub struct MatrixUnit(());

static IS_GRANTED: LazyLock<bool> = LazyLock::new(|| {
    const REQUEST_PERMISSION: libc::c_long = 0x1023;
    const TILE_DATA: libc::c_long = 18;
    // SAFETY: the call takes no pointer, and fails where there is no matrix unit.
    let answer = unsafe { libc::syscall(libc::SYS_arch_prctl, REQUEST_PERMISSION, TILE_DATA) };
    answer == 0 && is_x86_feature_detected!("avx512bf16")
});

impl MatrixUnit {
    /// Other libraries set the tiles up in their own way, so this comes first in every call.
    pub fn configure() -> Option<Self> {
        let mut layout = [0_u8; 64];
        layout[0] = 1;
        for tile in 0..8 {
            layout[16 + 2 * tile] = size_of::<Bf16Row>() as u8;
            layout[48 + tile] = HEIGHT as u8;
        }
        if !*IS_GRANTED {
            return None;
        }
        // SAFETY: the unit is there, and this is a layout of its first palette.
        unsafe { asm!("ldtilecfg [{}]", in(reg) &layout, options(nostack, readonly)) };
        Some(Self(()))
    }

    /// Starts every row of the sums at `first`.
    #[inline(always)]
    pub fn fill(self, first: &Floats) {
        // SAFETY: with a stride of zero, only that row is read.
        unsafe {
            asm!(
                "tileloadd tmm0, [{first} + {stride}]",
                "tileloadd tmm1, [{first} + {stride} + 64]",
                "tileloadd tmm2, [{first} + {stride}]",
                "tileloadd tmm3, [{first} + {stride} + 64]",
                first = in(reg) first, stride = in(reg) 0_usize, options(nostack, readonly),
            );
        }
    }

    #[inline(always)]
    pub fn load(self, sums: &Sums) {
        // SAFETY: the four tiles cover `sums` exactly.
        unsafe {
            asm!(
                "tileloaddt1 tmm0, [{sums} + {stride}]",
                "tileloaddt1 tmm1, [{sums} + {stride} + 64]",
                "tileloaddt1 tmm2, [{sums} + {stride} + 2048]",
                "tileloaddt1 tmm3, [{sums} + {stride} + 2112]",
                sums = in(reg) sums, stride = in(reg) size_of::<Floats>(), options(nostack, readonly),
            );
        }
    }

    #[inline(always)]
    pub fn store(self, sums: &mut Sums) {
        // SAFETY: the four tiles cover `sums` exactly.
        unsafe {
            asm!(
                "tilestored [{sums} + {stride}], tmm0",
                "tilestored [{sums} + {stride} + 64], tmm1",
                "tilestored [{sums} + {stride} + 2048], tmm2",
                "tilestored [{sums} + {stride} + 2112], tmm3",
                sums = in(reg) sums, stride = in(reg) size_of::<Floats>(), options(nostack),
            );
        }
    }

    /// Adds `upper` times `right` to the upper half of the sums, and likewise `lower` to the lower.
    #[inline(always)]
    pub fn multiply(self, upper: &Tile, lower: Option<&Tile>, right: [&Tile; 2]) {
        // SAFETY: each load covers one `Tile` exactly.
        unsafe {
            asm!(
                "tileloadd tmm4, [{upper} + {stride}]",
                "tileloadd tmm6, [{first} + {stride}]",
                "tdpbf16ps tmm0, tmm4, tmm6",
                "tileloadd tmm7, [{second} + {stride}]",
                "tdpbf16ps tmm1, tmm4, tmm7",
                upper = in(reg) upper, first = in(reg) right[0], second = in(reg) right[1],
                stride = in(reg) size_of::<Bf16Row>(), options(nostack, readonly),
            );
            if let Some(lower) = lower {
                asm!(
                    "tileloadd tmm5, [{lower} + {stride}]",
                    "tdpbf16ps tmm2, tmm5, tmm6",
                    "tdpbf16ps tmm3, tmm5, tmm7",
                    lower = in(reg) lower, stride = in(reg) size_of::<Bf16Row>(), options(nostack, readonly),
                );
            }
        }
    }
}

/// The tile that begins at that row.
#[inline(always)]
pub fn tile_at(rows: &[Bf16Row], first: usize) -> &Tile {
    rows[first..].first_chunk().expect("a plane has room for whole tiles")
}

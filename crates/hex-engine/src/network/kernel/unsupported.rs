use super::Operands;
use super::bytes::ByteKernel;
use super::tiled::WeightLayout;

/// This processor has no kernel of its own, and uses the scalar reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InstructionSet {}

impl InstructionSet {
    pub fn detect() -> impl Iterator<Item = Self> {
        std::iter::empty()
    }

    pub const fn name(self) -> &'static str {
        match self {}
    }

    pub const fn weight_layout(self) -> WeightLayout {
        match self {}
    }

    pub const fn byte_kernel(self) -> Option<ByteKernel> {
        match self {}
    }

    pub fn convolve(self, _: Operands) {
        match self {}
    }
}

//! What an input may cost. Its length alone says little: eight bytes can name 361 cells.

use crate::ReadFault;

/// The longest input that [`read`](crate::read) takes.
pub const MAX_BYTES: usize = 32 << 20;
pub(crate) const MAX_NODES: usize = 1_000_000;
/// A file of the longest length cannot list this many values. Only blocks of cells reach the limit.
pub(crate) const MAX_VALUES_OF_FILE: usize = 12_000_000;

/// What may still be read.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub nodes: usize,
    /// A block of cells counts as its cells.
    pub values: usize,
}

impl Allowance {
    pub const GAME: Self = Self { nodes: MAX_NODES, values: 3_000_000 };

    pub fn take_nodes(&mut self, count: usize) -> Result<(), ReadFault> {
        self.nodes = self.nodes.checked_sub(count).ok_or(ReadFault::TooManyNodes)?;
        Ok(())
    }

    pub fn take_values(&mut self, count: usize) -> Result<(), ReadFault> {
        let fits = count <= self.values;
        self.values = self.values.saturating_sub(count);
        if fits { Ok(()) } else { Err(ReadFault::TooManyValues) }
    }
}

impl ReadFault {
    pub(crate) const fn is_past_limit(&self) -> bool {
        matches!(self, Self::TooManyNodes | Self::TooManyValues)
    }
}

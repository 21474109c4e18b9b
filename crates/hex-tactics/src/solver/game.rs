//! What stays the same throughout a search: the whole board's game, or a local one.

use hex_core::ByColor;

use crate::graph::Numbering;
use crate::rings::Rings;
use crate::templates::Templates;

pub struct Game<const W: usize> {
    pub numbering: Numbering<W>,
    pub templates: ByColor<Templates<W>>,
    /// How White wins a local game, in which it has no edges.
    pub rings: Option<Rings>,
}

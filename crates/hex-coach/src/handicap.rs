//! A handicap that is given by agreed passes. The record's `HA` counts it in half moves, as Demer's does.

use hex_core::{Move, NodeId, Tree};

#[derive(Default)]
pub(crate) struct Handicap {
    /// The first move without the swap is worth half a move.
    pub rules_out_swap: bool,
    /// The moves up to the last agreed pass, which were all made in the knowledge of it.
    pub moves: Vec<NodeId>,
}

impl Handicap {
    /// What was agreed for this line of the record.
    pub fn of(tree: &Tree, line: &[NodeId]) -> Self {
        let size = tree[Tree::ROOT].property("HA").and_then(|text| text.trim().parse::<f32>().ok());
        let Some(size) = size.filter(|size| size.is_finite() && *size > 0.0) else { return Self::default() };
        let mut agreed = size as usize;
        let mut giver = None;
        let mut stones = 0;
        let mut moves = vec![];
        let mut length = 0;
        for &id in line {
            let Some((color, mv)) = tree[id].action().as_move() else { continue };
            moves.push(id);
            if mv == Move::Pass && agreed > 0 && *giver.get_or_insert(color) == color {
                agreed -= 1;
                length = moves.len();
                stones = 0;
            } else if mv.cell().is_some() {
                stones += 1;
            }
            // The opening and an answer to it may come first. After more, the game has begun.
            if stones > 2 {
                break;
            }
        }
        moves.truncate(length);
        Self { rules_out_swap: size.fract() != 0.0, moves }
    }
}

//! How an open position gains from other positions' proofs, and leaves its own to them.

use hex_core::{ByColor, Color};

use super::library::Library;
use super::node::Node;
use super::pattern::Pattern;
use crate::bits::Bits;

pub struct Recall<const W: usize> {
    libraries: ByColor<Library<W>>,
}

impl<const W: usize> Recall<W> {
    pub fn new(memory: usize) -> Self {
        Self { libraries: ByColor::from_fn(|_| Library::new(memory / 2)) }
    }

    /// Tries the patterns that the node has not seen. The opponent's that need a move are threats.
    pub fn consult(&self, node: &mut Node<W>, mover: Color, empty: Bits<W>) {
        let is_open = !node.is_solved();
        let Some(holdings) = node.holdings.as_deref_mut().filter(|_| is_open) else { return };
        let mut fits = |color| self.libraries[color].new_fits(&mut holdings[color], empty);
        if let Some(win) = fits(mover).into_iter().min_by_key(|fit| fit.carrier.len()) {
            *node =
                Node::won(win.key.or(win.carrier.first().map(|cell| cell as u16)), win.carrier).after(node);
            return;
        }
        let threats = fits(mover.opponent());
        match threats.first().filter(|fit| fit.key.is_none()) {
            Some(loss) => *node = Node::lost(loss.carrier).after(node),
            None => threats.iter().for_each(|threat| node.learn_threat(threat.carrier)),
        }
    }

    /// Ends a node whose last moves are probes of bonds that serve nothing else, and keeps the pattern
    /// of one that has ended.
    pub fn conclude(&mut self, node: &mut Node<W>, mover: Color, around: &[Bits<W>]) {
        let Some(holdings) = node.holdings.as_deref().filter(|_| node.is_threatened || node.is_solved())
        else {
            return;
        };
        let winner = if node.is_won { mover } else { mover.opponent() };
        let (core, set_aside) = holdings[winner].core(node.carrier, around);
        if core.carrier.meets(node.open_cells()) {
            return;
        }
        let winning_move = node.best.filter(|_| node.is_won);
        let played: Bits<W> = winning_move.iter().map(|&cell| usize::from(cell)).collect();
        (node.choices, node.holdings, node.carrier) = (vec![], None, core.carrier | set_aside | played);
        // A winning move outside the core was not needed.
        let key = winning_move.filter(|_| core.carrier.meets(played));
        self.libraries[winner].add(Pattern { key, ..core }.tidied(around));
    }
}

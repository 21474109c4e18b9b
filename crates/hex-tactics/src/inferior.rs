//! Cells that are not worth a move.
//!
//! A cell is *dead* when, for either colour, all that it touches touch each other: no path needs
//! it. A stone *kills* a cell that it makes dead. Two cells are *captured* by a colour whose stone
//! on either kills the other, since it can answer one with the other.

use hex_core::{ByColor, CellSet, Color, Position};

use crate::bits::{Bits, WIDEST};
use crate::graph::{Graph, Numbering, drop_idle};

/// The empty cells that can be filled in without changing who wins, whoever is to move.
///
/// ```
/// use hex_core::{Color, Position, Size};
///
/// let mut position = Position::new(Size::STANDARD);
/// position.play(Color::Black, "e2".parse()?)?;
/// assert!(hex_tactics::Filling::of(&position).captured[Color::Black].contains("e1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filling {
    /// Cells whose colour makes no difference, once the captured ones are filled.
    pub dead: CellSet,
    /// Cells that are as good as one colour's already.
    pub captured: ByColor<CellSet>,
}

impl Filling {
    /// Finds such cells, and those that filling them in makes so in turn.
    pub fn of(position: &Position) -> Self {
        let numbering = Numbering::<WIDEST>::of(position);
        let mut graph = Graph::of(position, &numbering);
        let before = graph.empty;
        let captured = Survey::default().fill(&mut graph, &numbering);
        let dead = before - graph.empty - captured[Color::Black] - captured[Color::White];
        Self {
            dead: numbering.cell_set(dead),
            captured: ByColor::from_fn(|color| numbering.cell_set(captured[color])),
        }
    }
}

#[derive(Default)]
pub(crate) struct Survey<const W: usize> {
    /// For each cell, itself and the cells that it touches directly or through a chain.
    reach: ByColor<Vec<Bits<W>>>,
    /// For each cell, where a stone of this colour would kill it.
    killers: ByColor<Vec<Bits<W>>>,
}

impl<const W: usize> Survey<W> {
    /// Fills in dead and captured cells, and returns the captured ones.
    pub fn fill(&mut self, graph: &mut Graph<W>, numbering: &Numbering<W>) -> ByColor<Bits<W>> {
        let mut captured = ByColor::new(Bits::NONE, Bits::NONE);
        while graph.winner.is_none() {
            let (before, dead) = (graph.empty, self.look(graph, numbering));
            // What is dead or captured stays so when other cells are filled.
            dead.iter().for_each(|cell| graph.play(Color::White, cell, numbering));
            for color in Color::BOTH {
                let killers = &self.killers[color];
                for cell in graph.empty.iter() {
                    let partner = (killers[cell] & graph.empty).iter().find(|&it| killers[it].contains(cell));
                    if let Some(partner) = partner.filter(|_| graph.empty.contains(cell)) {
                        captured[color] |= Bits::only(cell) | Bits::only(partner);
                        graph.play(color, cell, numbering);
                        graph.play(color, partner, numbering);
                    }
                }
            }
            if graph.empty == before {
                break;
            }
        }
        for color in Color::BOTH {
            drop_idle(&mut graph.chains[color], &numbering.around);
        }
        captured
    }

    /// Of the moves in `region`, those that are enough to try in the graph that was filled last,
    /// and the replies that dispose of the others.
    pub fn worth_trying(&self, region: Bits<W>, mover: Color) -> (Bits<W>, Bits<W>) {
        let (mut wasted, mut replies) = (Bits::NONE, Bits::NONE);
        for cell in region.iter() {
            let killers = self.killers[mover.opponent()][cell];
            if let Some(killer) = (killers & (region | replies)).first().or(killers.first()) {
                wasted |= Bits::only(cell);
                replies |= Bits::only(killer);
            }
        }
        // A move that kills a cell does all that a move there would.
        let mut pruned = wasted;
        for cell in (region - wasted).iter() {
            if !self.killers[mover][cell].is_within(pruned) {
                pruned |= Bits::only(cell);
            }
        }
        (region - pruned, replies)
    }

    /// Works out the killers, and returns the dead cells.
    fn look(&mut self, graph: &Graph<W>, numbering: &Numbering<W>) -> Bits<W> {
        for color in Color::BOTH {
            let reach = &mut self.reach[color];
            reach.resize(numbering.around.len(), Bits::NONE);
            self.killers[color].resize(numbering.around.len(), Bits::NONE);
            for cell in graph.empty.iter() {
                reach[cell] = numbering.around[cell] & graph.empty | Bits::only(cell);
                self.killers[color][cell] = Bits::NONE;
            }
            for &chain in &graph.chains[color] {
                chain.iter().for_each(|cell| reach[cell] |= chain);
            }
        }
        let mut dead = Bits::NONE;
        for color in Color::BOTH {
            for cell in (graph.empty - dead).iter() {
                match self.use_of(cell, color, graph) {
                    None => dead |= Bits::only(cell),
                    Some((bypasses, blocks)) => {
                        self.killers[color][cell] |= bypasses.without(cell);
                        self.killers[color.opponent()][cell] |= blocks;
                    }
                }
            }
        }
        dead
    }

    /// None if `color` has no use for the cell. Otherwise where its own stone would make the cell
    /// needless, and where the opponent's would make it useless.
    fn use_of(&self, cell: usize, color: Color, graph: &Graph<W>) -> Option<(Bits<W>, Bits<W>)> {
        let (reach, edges) = (&self.reach[color], &graph.chains[color][..2]);
        let touch_all = |cells: Bits<W>| cells.iter().fold(graph.empty, |all, other| all & reach[other]);
        let edge = match [edges[0].contains(cell), edges[1].contains(cell)] {
            [true, true] => return Some((Bits::NONE, Bits::NONE)),
            [true, false] => edges[0],
            [false, true] => edges[1],
            [false, false] => {
                let around = reach[cell].without(cell);
                let hubs = touch_all(around);
                let strangers = around - hubs;
                let first = strangers.first()?;
                // One stone must part every pair of strangers, so it is in the first pair.
                let suspects = [Some(first), (strangers - reach[first]).single()].into_iter().flatten();
                let parts_all = |&suspect: &usize| {
                    let rest = strangers.without(suspect);
                    rest.iter().all(|other| rest.is_within(reach[other]))
                };
                return Some((hubs, suspects.filter(parts_all).collect()));
            }
        };
        let onward = reach[cell] - edge;
        let blocks = if onward.single().is_some() { onward } else { Bits::NONE };
        (!onward.is_empty()).then(|| (touch_all(onward) & edge, blocks))
    }
}

//! Cells that are not worth a move.
//!
//! A cell is *dead* when, for either colour, all its neighbours touch each other: no path needs
//! it. So is one that an edge can reach only by way of the other. A stone *kills* a cell that it makes dead. Two cells are *captured* by a colour whose stone
//! on either kills the other, since it can answer one with the other.

use hex_core::{ByColor, CellSet, Color, Position};

use crate::bits::{Bits, MAX_WORDS};
use crate::graph::{Graph, Numbering, drop_redundant_chains};

/// The empty cells that can be filled in without changing who wins, whoever is to move.
///
/// ```
/// use hex_core::{Color, Position, Size};
///
/// let mut position = Position::new(Size::STANDARD);
/// position.play(Color::Black, "e2".parse()?)?;
/// assert!(hex_tactics::FillIn::of(&position).captured[Color::Black].contains("e1".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FillIn {
    /// Cells whose colour makes no difference, once the captured ones are filled.
    pub dead: CellSet,
    /// Cells that are as good as one colour's already.
    pub captured: ByColor<CellSet>,
}

impl FillIn {
    /// Fills in such cells again and again, until no new ones appear.
    pub fn of(position: &Position) -> Self {
        let numbering = Numbering::<MAX_WORDS>::of(position);
        let mut graph = Graph::of(position, &numbering);
        let before = graph.empty;
        let captured = InferiorCells::default().fill(&mut graph, &numbering);
        let dead = before - graph.empty - captured[Color::Black] - captured[Color::White];
        Self {
            dead: numbering.cell_set(dead),
            captured: ByColor::from_fn(|color| numbering.cell_set(captured[color])),
        }
    }
}

#[derive(Default)]
pub(crate) struct InferiorCells<const W: usize> {
    /// For each cell, itself and the cells that it touches directly or through a chain.
    reach: ByColor<Vec<Bits<W>>>,
    /// For each cell, where a stone of this colour would kill it.
    killers: ByColor<Vec<Bits<W>>>,
}

impl<const W: usize> InferiorCells<W> {
    /// Fills in dead and captured cells, and returns the captured ones.
    pub fn fill(&mut self, graph: &mut Graph<W>, numbering: &Numbering<W>) -> ByColor<Bits<W>> {
        let mut captured = ByColor::new(Bits::EMPTY, Bits::EMPTY);
        while graph.winner.is_none() {
            let before = graph.empty;
            let dead = self.find_killers(graph, numbering);
            // What is dead or captured stays so when other cells are filled.
            for cell in dead.iter() {
                graph.play(Color::White, cell, numbering);
            }
            for color in Color::BOTH {
                let killers = &self.killers[color];
                for cell in graph.empty.iter() {
                    let partner = (killers[cell] & graph.empty).iter().find(|&it| killers[it].contains(cell));
                    if let Some(partner) = partner
                        && graph.empty.contains(cell)
                    {
                        captured[color] |= Bits::singleton(cell) | Bits::singleton(partner);
                        graph.play(color, cell, numbering);
                        graph.play(color, partner, numbering);
                    }
                }
            }
            if graph.empty == before {
                break;
            }
        }
        if graph.winner.is_none() && graph.empty.is_empty() {
            // Only in a local game, where White wins by leaving no way.
            graph.winner = Some(Color::White);
        }
        for color in Color::BOTH {
            drop_redundant_chains(&mut graph.chains[color], &numbering.neighbors);
        }
        captured
    }

    /// Of the moves in `region`, those that are enough to try in the graph that was filled last,
    /// and the replies that refute the others.
    pub fn worth_trying(&self, region: Bits<W>, mover: Color) -> (Bits<W>, Bits<W>) {
        let mut vulnerable = Bits::EMPTY;
        let mut replies = Bits::EMPTY;
        for cell in region.iter() {
            let killers = self.killers[mover.opponent()][cell];
            if let Some(killer) = (killers & (region | replies)).first().or(killers.first()) {
                vulnerable |= Bits::singleton(cell);
                replies |= Bits::singleton(killer);
            }
        }
        // A move that kills a cell does all that a move there would.
        let mut pruned = vulnerable;
        for cell in (region - vulnerable).iter() {
            if !self.killers[mover][cell].is_subset(pruned) {
                pruned |= Bits::singleton(cell);
            }
        }
        (region - pruned, replies)
    }

    /// Works out the killers, and returns the dead cells.
    fn find_killers(&mut self, graph: &Graph<W>, numbering: &Numbering<W>) -> Bits<W> {
        for color in Color::BOTH {
            graph.reach(color, numbering, &mut self.reach[color]);
            self.killers[color].clear();
            self.killers[color].resize(numbering.neighbors.len(), Bits::EMPTY);
        }
        let mut dead = Bits::EMPTY;
        for color in Color::BOTH.into_iter().filter(|&color| graph.has_edges(color)) {
            dead |= graph.empty - self.reachable(color, graph);
            for cell in (graph.empty - dead).iter() {
                match self.killers_of(cell, color, graph) {
                    None => dead |= Bits::singleton(cell),
                    Some((bypasses, blocks)) => {
                        self.killers[color][cell] |= bypasses.without(cell);
                        self.killers[color.opponent()][cell] |= blocks;
                    }
                }
            }
        }
        dead
    }

    /// The cells that each edge reaches without passing the other.
    fn reachable(&self, color: Color, graph: &Graph<W>) -> Bits<W> {
        let edges = &graph.chains[color][..2];
        let from = |start: Bits<W>, stop: Bits<W>| {
            let mut reached = start;
            let mut new = start;
            while !new.is_empty() {
                new = (new - stop).iter().map(|cell| self.reach[color][cell]).collect::<Bits<W>>() - reached;
                reached |= new;
            }
            reached
        };
        from(edges[0], edges[1]) & from(edges[1], edges[0])
    }

    /// None if `color` has no use for the cell. Otherwise where its own stone would make the cell
    /// needless, and where the opponent's would make it useless.
    fn killers_of(&self, cell: usize, color: Color, graph: &Graph<W>) -> Option<(Bits<W>, Bits<W>)> {
        let reach = &self.reach[color];
        let edges = &graph.chains[color][..2];
        let touch_all = |cells: Bits<W>| cells.iter().fold(graph.empty, |all, other| all & reach[other]);
        let edge = match [edges[0].contains(cell), edges[1].contains(cell)] {
            [true, true] => return Some((Bits::EMPTY, Bits::EMPTY)),
            [true, false] => edges[0],
            [false, true] => edges[1],
            [false, false] => {
                let neighbors = reach[cell].without(cell);
                let shortcuts = touch_all(neighbors);
                let separated = neighbors - shortcuts;
                let first = separated.first()?;
                // A blocking stone must be in every pair of neighbours that do not touch, so also in the first.
                let candidates = [Some(first), (separated - reach[first]).single()].into_iter().flatten();
                let blocks_all = |&candidate: &usize| {
                    let rest = separated.without(candidate);
                    rest.iter().all(|other| rest.is_subset(reach[other]))
                };
                return Some((shortcuts, candidates.filter(blocks_all).collect()));
            }
        };
        let onward = reach[cell] - edge;
        let blocks = if onward.single().is_some() { onward } else { Bits::EMPTY };
        (!onward.is_empty()).then(|| (touch_all(onward) & edge, blocks))
    }
}

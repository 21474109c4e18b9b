//! The first look at a position: is it decided at sight, and if not, which moves are left?

use hex_core::{CellMap, Color, Position};

use super::Guide;
use super::node::{Choice, Costs, Node, Side};
use super::pattern::Holding;
use crate::bits::Bits;
use crate::graph::{Graph, Numbering};
use crate::hsearch::{Goal, HSearch, Origin, union};
use crate::inferior::Survey;

/// Below this value the mover's own connections seldom win at sight, and are not worth finding.
const PROMISING: f32 = 0.7;

pub struct Expander<const W: usize> {
    pub numbering: Numbering<W>,
    pub survey: Survey<W>,
    search: HSearch<W>,
}

impl<const W: usize> Expander<W> {
    pub fn new(position: &Position) -> Self {
        Self { numbering: Numbering::of(position), survey: Survey::default(), search: HSearch::default() }
    }

    /// `graph` must be the one that the survey filled last. `position` is the same, unfilled.
    pub fn expand(&mut self, graph: &Graph<W>, position: &Position, guide: &mut dyn Guide) -> Node<W> {
        let mover = position.to_move();
        let mut logits = CellMap::filled(0.0);
        let value = guide.advise(position, &mut logits);
        let mut own = None;
        if value > PROMISING {
            if let Some(node) = self.win_at_sight(graph, mover) {
                return node;
            }
            own = Some(self.side(graph, mover));
        }
        self.connect(graph, mover.opponent(), Goal::FullAcross);
        let across = self.search.across();
        if let Some(link) = across.fulls.links.first() {
            return Node::lost(link.carrier);
        }
        let mut threats = vec![];
        let region = across.semis.choose(Bits::NONE, &mut threats) & graph.empty;
        let (moves, replies) = self.survey.worth_trying(region, mover);
        let logits: Vec<_> = moves.iter().map(|index| (index, logits[self.numbering.cell(index)])).collect();
        // With no threat and no move to refute, nothing says which cells the winner can spare.
        let carrier = if threats.is_empty() && moves.is_empty() { region } else { union(&threats) | replies };
        let mut node = Node::open(first_costs(&logits, value), carrier);
        node.is_threatened = !threats.is_empty();
        (node.own, node.theirs) = (own, Some(self.side(graph, mover.opponent())));
        node
    }

    /// The last search must have been for that colour.
    fn side(&self, graph: &Graph<W>, color: Color) -> Box<Side<W>> {
        Box::new(Side { holding: Holding::new(&graph.chains[color], &self.search), seen: 0 })
    }

    fn connect(&mut self, graph: &Graph<W>, color: Color, goal: Goal) {
        self.search.run(graph.empty, &graph.chains[color], &self.numbering.around, goal);
    }

    fn win_at_sight(&mut self, graph: &Graph<W>, mover: Color) -> Option<Node<W>> {
        self.connect(graph, mover, Goal::SemiAcross);
        let across = self.search.across();
        let Some(semi) = across.semis.links.first() else {
            let full = across.fulls.links.first()?;
            return Some(Node::won(full.carrier.first().map(|cell| cell as u16), full.carrier));
        };
        let Origin::ThroughKey(key, _) = self.search.origins[semi.origin as usize] else { return None };
        Some(Node::won(Some(key), semi.carrier))
    }
}

/// A likely move in a good position should be cheap to prove, and dear to refute.
fn first_costs(logits: &[(usize, f32)], value: f32) -> Vec<Choice> {
    const UNIT: f32 = 256.0;
    const TRUST_IN_ORDER: f32 = 1.1;
    let highest = logits.iter().map(|(_, logit)| *logit).fold(f32::MIN, f32::max);
    let chance = ((value + 1.0) / 2.0).clamp(0.01, 0.99);
    let (win, loss) = (UNIT / chance, UNIT / (1.0 - chance));
    let choice = |&(cell, logit): &(usize, f32)| {
        let gap = (highest - logit).min(12.0);
        let costs = Costs { win: (win * libm::expf(TRUST_IN_ORDER * gap)) as u64, loss: loss as u64 };
        Choice { cell: cell as u16, costs }
    };
    logits.iter().map(choice).collect()
}

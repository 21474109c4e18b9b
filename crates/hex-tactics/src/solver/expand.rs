//! The first look at a position: is it decided at sight, and if not, which moves are left?

use hex_core::{ByColor, CellMap, Color, Position};

use super::Guide;
use super::holding::Holding;
use super::node::{Choice, Costs, Node};
use crate::bits::Bits;
use crate::graph::{Graph, Numbering};
use crate::hsearch::{Goal, HSearch, Link, union};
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
    pub fn expand(
        &mut self,
        graph: &Graph<W>,
        position: &Position,
        seems_lost: bool,
        guide: &mut dyn Guide,
    ) -> Node<W> {
        self.look(graph, position, seems_lost, guide).unwrap_or_else(|decided| decided)
    }

    /// A position that is decided at sight ends the look early, as an error.
    fn look(
        &mut self,
        graph: &Graph<W>,
        position: &Position,
        seems_lost: bool,
        guide: &mut dyn Guide,
    ) -> Result<Node<W>, Node<W>> {
        let mover = position.to_move();
        // The guide and the two H-searches are all dear, so the one that is likeliest to decide goes first.
        let danger = seems_lost.then(|| self.danger(graph, mover.opponent())).transpose()?;
        let mut logits = CellMap::filled(0.0);
        let value = guide.advise(position, &mut logits);
        let own = match value > PROMISING {
            true => self.prospects(graph, mover)?,
            false => Holding::without_bonds(&graph.chains[mover]),
        };
        let (theirs, threats) = danger.map_or_else(|| self.danger(graph, mover.opponent()), Ok)?;

        let region = threats.iter().fold(graph.empty, |region, threat| region & threat.carrier);
        let (moves, replies) = self.survey.worth_trying(region, mover);
        let logits: Vec<_> = moves.iter().map(|index| (index, logits[self.numbering.cell(index)])).collect();
        // With no threat and no move to refute, nothing says which cells the winner can spare.
        let carrier = if threats.is_empty() && moves.is_empty() { region } else { union(&threats) | replies };
        let mut node = Node::open(first_costs(&logits, value), carrier);
        (node.seems_won, node.is_threatened) = (value > PROMISING, !threats.is_empty());
        let holdings =
            if mover == Color::Black { ByColor::new(own, theirs) } else { ByColor::new(theirs, own) };
        node.holdings = Some(Box::new(holdings));
        Ok(node)
    }

    /// The opponent's holding and threats, unless it is too late to stop those.
    fn danger(&mut self, graph: &Graph<W>, opponent: Color) -> Result<(Holding<W>, Vec<Link<W>>), Node<W>> {
        self.connect(graph, opponent, Goal::FullAcross);
        let across = self.search.across();
        if let Some(link) = across.fulls.links.first() {
            return Err(Node::lost(link.carrier));
        }
        let mut threats = vec![];
        across.semis.choose(Bits::NONE, &mut threats);
        Ok((Holding::new(&graph.chains[opponent], &self.search), threats))
    }

    /// The mover's holding, unless that wins at sight.
    fn prospects(&mut self, graph: &Graph<W>, mover: Color) -> Result<Holding<W>, Node<W>> {
        self.connect(graph, mover, Goal::SemiAcross);
        let across = self.search.across();
        match across.semis.links.first().or(across.fulls.links.first()) {
            Some(link) => {
                let cell = self.search.key(link).or(link.carrier.first().map(|cell| cell as u16));
                Err(Node::won(cell, link.carrier))
            }
            None => Ok(Holding::new(&graph.chains[mover], &self.search)),
        }
    }

    fn connect(&mut self, graph: &Graph<W>, color: Color, goal: Goal) {
        self.search.run(graph.empty, &graph.chains[color], &self.numbering.around, goal);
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

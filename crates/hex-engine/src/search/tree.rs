use hex_core::{CellSet, Color, Move};

use super::leaf::LeafResult;
use super::node::{Candidate, Edge, ProvenResult, SearchNode};
use super::route;
use crate::evaluator::SearchParameters;
use crate::{Question, Verdict};

/// With the network's cache, the solver's table and the allocator's overhead, this keeps an engine
/// within 256 MB.
const MEMORY_LIMIT: usize = 140 << 20;
/// Past this value either way, the search starts to favour moves that shorten the mover's route.
const DECIDED: f32 = 0.85;
const PROGRESS_BONUS: f32 = 0.04;
/// The prior that those moves share, on top of their own.
const PROGRESS_PRIOR: f32 = 0.5;
/// A search this early is noisy, so the evaluator's prior for a swap is added to its score.
const SWAP_PRIOR_WEIGHT: f32 = 1.0;

pub(crate) struct SearchTree {
    pub(super) question: Question,
    pub(super) root: Box<SearchNode>,
    /// The root's visits and mean value, for the mover.
    visits: u32,
    pub(super) value: f32,
    pub(super) parameters: SearchParameters,
    verdict: Option<Verdict>,
    /// The mover's shortest routes, once the game looks decided.
    progress: Option<CellSet>,
    exhausted: bool,
    bytes: usize,
    simulations: u32,
    pub(super) playouts: u64,
    /// Whether the solver has pruned moves from the root.
    pub(super) is_pruned: bool,
    /// A number from 0 to 1 that picks among equally good moves; none takes the favourite.
    pub tie_break: Option<f32>,
}

impl SearchTree {
    pub(super) fn from_root(question: Question, result: LeafResult, parameters: SearchParameters) -> Self {
        let root = result.node.expect("a position with no immediate result is expanded");
        Self::new(question, root, 1, result.value, parameters)
    }

    fn new(
        question: Question,
        root: Box<SearchNode>,
        visits: u32,
        value: f32,
        parameters: SearchParameters,
    ) -> Self {
        let verdict = root.proof().map(|proof| proof.verdict);
        let bytes = root.bytes_with_descendants();
        Self {
            question,
            root,
            visits,
            value,
            parameters,
            verdict,
            progress: None,
            exhausted: false,
            bytes,
            simulations: 0,
            playouts: 0,
            is_pruned: false,
            tie_break: None,
        }
    }

    /// The part of this tree that is about `target`, if there is one with room to grow.
    pub fn advanced_to(self, target: &Question) -> Option<Self> {
        let mut root = Edge::new(Candidate { mv: Move::Pass, prior: 0.0 });
        root.visits = self.visits;
        root.mean = -self.value;
        root.child = Some(self.root);
        let edge = find(&mut root, self.question, target)?;
        let tree = Self::new(*target, edge.child.take()?, edge.visits, -edge.mean, self.parameters);
        (tree.bytes < MEMORY_LIMIT / 4 * 3).then_some(tree)
    }

    pub const fn simulations(&self) -> u32 {
        self.simulations
    }

    pub const fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub const fn value(&self) -> f32 {
        self.value
    }

    /// Gives up on the moves outside `open`: each is lost, or no better than one inside.
    pub fn prune_root(&mut self, open: &CellSet) {
        self.root.widen(usize::MAX);
        for edge in self.root.edges.iter_mut().filter(|edge| edge.proof.is_none() && !edge.is_in(open)) {
            edge.proof = Some(ProvenResult::PRUNED);
            self.is_pruned = true;
        }
        self.verdict = self.root.proof().map(|proof| proof.verdict);
    }

    /// Whether there is nothing left to search, or no memory to do it in.
    pub const fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// The visits by which the favourite is ahead of the next move that is not refuted.
    pub fn lead(&self) -> u32 {
        let mut visits: Vec<_> =
            self.root.edges.iter().filter(|edge| edge.proof.is_none()).map(|edge| edge.visits).collect();
        visits.sort_unstable();
        match visits[..] {
            [.., second, first] => first - second,
            _ => u32::MAX,
        }
    }

    /// The root edge to try next.
    pub(super) fn select_first(&mut self) -> Option<usize> {
        let won = self.verdict == Some(Verdict::Win);
        if self.progress.is_none() && (won || self.value.abs() > DECIDED) {
            self.favor_progress();
        }
        let progress = self.progress.unwrap_or_default();
        let bonus = |edge: &Edge| match edge.mv {
            _ if edge.is_in(&progress) => Some(PROGRESS_BONUS),
            _ if won => None,
            Move::Swap(_) => Some(SWAP_PRIOR_WEIGHT * (edge.prior - 0.5)),
            _ => Some(0.0),
        };
        let first = self.root.select(self.visits, self.value, &self.parameters, bonus);
        self.exhausted = first.is_none() || self.bytes > MEMORY_LIMIT;
        if self.exhausted { None } else { first }
    }

    /// Values no longer tell moves apart in a decided game. A move on the shortest route finishes
    /// a won game, and is a real threat in a lost one.
    fn favor_progress(&mut self) {
        let position = self.question.position();
        let cells = route(position, position.to_move());
        self.progress = Some(cells);
        self.root.widen(usize::MAX);
        let share = PROGRESS_PRIOR / cells.len() as f32;
        for edge in &mut self.root.edges {
            edge.prior = edge.prior * (1.0 - PROGRESS_PRIOR) + if edge.is_in(&cells) { share } else { 0.0 };
        }
    }

    /// Walks from root edge `first` to a leaf, and notes the way in `path`. Also says whether the
    /// leaf is due to be expanded.
    pub(super) fn descend(&mut self, first: usize, path: &mut Vec<usize>) -> (Question, bool) {
        self.simulations += 1;
        path.clear();
        let mut node = &mut *self.root;
        let mut index = first;
        let mut leaf = self.question;
        loop {
            path.push(index);
            let was_untried = node.edges[index].is_untried();
            node.edges[index].virtual_losses += 1;
            if was_untried {
                let before = node.bytes();
                node.widen(self.parameters.lookahead);
                self.bytes += node.bytes() - before;
            }
            let edge = &mut node.edges[index];
            leaf.play(edge.mv);
            let Some(child) = edge.child.as_deref_mut() else {
                return (leaf, edge.visits >= self.parameters.expand_after);
            };
            let next = child.select(edge.visits, -edge.mean, &self.parameters, |_| Some(0.0));
            index = next.expect("a node with no open move is proven, and not entered");
            node = child;
        }
    }

    pub(super) fn back_up(&mut self, path: &[usize], mut result: LeafResult) {
        self.bytes += result.node.as_ref().map_or(0, |node| node.bytes());
        self.playouts += result.playouts.as_ref().map_or(0, |playouts| u64::from(playouts.count));
        let board = self.question.position().size().cells();
        let (value, proof) = back_up(&mut self.root, path, &mut result, &board, self.parameters.lookahead);
        self.visits += 1;
        self.value += (value - self.value) / self.visits as f32;
        self.verdict = self.verdict.or(proof.map(|(proof, _)| proof.verdict));
    }
}

/// Returns the value for the mover at `node`, and that node's proof if it has just been found.
fn back_up(
    node: &mut SearchNode,
    path: &[usize],
    result: &mut LeafResult,
    board: &CellSet,
    lookahead: usize,
) -> (f32, Option<(ProvenResult, CellSet)>) {
    let edge = &mut node.edges[path[0]];
    let (reply_value, reply_proof) = match edge.child.as_deref_mut() {
        Some(child) if path.len() > 1 => back_up(child, &path[1..], result, board, lookahead),
        Some(_) => (result.value, result.proof),
        None => {
            edge.child = result.node.take();
            (result.value, result.proof)
        }
    };
    edge.record(-reply_value);
    let mv = edge.mv;
    let open = edge.proof.is_none();
    if let Some(playouts) = &result.playouts {
        node.update_rave(playouts);
    }
    let mut proof = None;
    if open && let Some((reply_proof, carrier)) = reply_proof {
        // What follows a swap says nothing about any other move.
        let carrier = if mv.cell().is_some() { carrier } else { *board };
        proof = node.learn(path[0], reply_proof.one_ply_earlier(), carrier, lookahead);
    }
    (proof.map_or(-reply_value, |(proof, _)| proof.value()), proof)
}

/// The edge at or below `edge`, which leads to `here`, that leads to `target`.
fn find<'a>(edge: &'a mut Edge, here: Question, target: &Question) -> Option<&'a mut Edge> {
    if here == *target {
        return Some(edge);
    }
    let now = here.position();
    let then = target.position();
    let on_the_way = Color::BOTH.into_iter().all(|color| (now.stones(color) - then.stones(color)).is_empty());
    if now.size() != then.size() || !(on_the_way || here.swap_pending()) {
        return None;
    }
    let expanded = edge.child.as_mut()?.edges.iter_mut().filter(|edge| edge.child.is_some());
    let found = expanded.filter_map(|edge| {
        let mut next = here;
        next.play(edge.mv);
        find(edge, next, target)
    });
    found.max_by_key(|edge| edge.visits)
}

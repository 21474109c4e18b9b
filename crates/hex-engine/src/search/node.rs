use hex_core::{CellSet, Color, Move};

use crate::Verdict;
use crate::evaluator::{Playouts, SearchParameters};

/// A proven result for one player, and the number of moves in which the game then ends at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ProvenResult {
    pub verdict: Verdict,
    pub plies: u16,
}

impl ProvenResult {
    /// Marks a root move that the solver has ruled out.
    pub const PRUNED: Self = Self { verdict: Verdict::Loss, plies: 0 };

    /// The same result as the player who moved just before sees it.
    pub fn one_ply_earlier(self) -> Self {
        let verdict = if self.verdict == Verdict::Win { Verdict::Loss } else { Verdict::Win };
        Self { verdict, plies: self.plies + 1 }
    }

    pub fn value(self) -> f32 {
        if self.verdict == Verdict::Win { 1.0 } else { -1.0 }
    }
}

/// A move that has no statistics yet, and so takes little memory.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub mv: Move,
    pub prior: f32,
}

/// A move, with results as the player who makes it sees them.
pub(super) struct Edge {
    pub mv: Move,
    pub prior: f32,
    pub visits: u32,
    /// Visits that other threads have begun. They count as losses, which spreads the threads out.
    pub virtual_losses: u16,
    pub mean: f32,
    rave_games: u32,
    rave_wins: u32,
    pub proof: Option<ProvenResult>,
    pub child: Option<Box<SearchNode>>,
}

impl Edge {
    pub fn new(Candidate { mv, prior }: Candidate) -> Self {
        Self {
            mv,
            prior,
            visits: 0,
            virtual_losses: 0,
            mean: 0.0,
            rave_games: 0,
            rave_wins: 0,
            proof: None,
            child: None,
        }
    }

    pub fn record(&mut self, value: f32) {
        self.virtual_losses -= 1;
        self.visits += 1;
        self.mean += (value - self.mean) / self.visits as f32;
    }

    pub fn is_untried(&self) -> bool {
        self.visits == 0 && self.virtual_losses == 0 && self.proof.is_none()
    }

    pub fn is_in(&self, cells: &CellSet) -> bool {
        self.mv.cell().is_some_and(|cell| cells.contains(cell))
    }

    fn expected_value(&self, untried_value: f32, parameters: &SearchParameters) -> f32 {
        /// Virtual games at the untried value, which steady a RAVE mean of few games.
        const RAVE_PRIOR_GAMES: f32 = 8.0;
        let visits = self.visits as f32;
        let virtual_losses = f32::from(self.virtual_losses);
        let tries = visits + virtual_losses;
        let own = if tries == 0.0 { untried_value } else { (self.mean * visits - virtual_losses) / tries };
        if self.rave_games == 0 {
            return own;
        }
        let games = self.rave_games as f32;
        let rave = (2.0 * self.rave_wins as f32 - games + RAVE_PRIOR_GAMES * untried_value)
            / (games + RAVE_PRIOR_GAMES);
        own + (rave - own) * parameters.rave_equivalence / (parameters.rave_equivalence + tries)
    }
}

/// A position's moves. Most are never tried, so they wait outside `edges` until their turn.
pub(super) struct SearchNode {
    pub edges: Vec<Edge>,
    /// Sorted with the likeliest move last.
    pub unopened: Vec<Candidate>,
    /// The colour on turn; none while a swap is pending, when a cell's later owner says nothing.
    pub rave_color: Option<Color>,
    /// The empty cells that the refutations found so far depend on.
    pub carrier: CellSet,
}

impl SearchNode {
    /// Opens waiting moves until `lookahead` untried ones compete.
    pub fn widen(&mut self, lookahead: usize) {
        let untried = self.edges.iter().filter(|edge| edge.is_untried()).count();
        let keep = self.unopened.len().saturating_sub(lookahead.saturating_sub(untried));
        self.edges.extend(self.unopened.drain(keep..).rev().map(Edge::new));
    }

    /// The unproven edge to try next. `value` is the mover's; `bonus` may add to an edge's score,
    /// or rule it out.
    #[inline]
    pub fn select(
        &self,
        visits: u32,
        value: f32,
        parameters: &SearchParameters,
        bonus: impl Fn(&Edge) -> Option<f32>,
    ) -> Option<usize> {
        let seen_prior: f32 = self.edges.iter().filter(|edge| edge.visits > 0).map(|edge| edge.prior).sum();
        let untried_value = value - parameters.first_play_reduction * seen_prior.sqrt();
        let exploration = parameters.exploration * (visits as f32).sqrt();
        let mut best_score = f32::NEG_INFINITY;
        let mut best = None;
        for (index, edge) in self.edges.iter().enumerate() {
            let (None, Some(bonus)) = (edge.proof, bonus(edge)) else { continue };
            let tries = (edge.visits + u32::from(edge.virtual_losses)) as f32;
            let score = edge.expected_value(untried_value, parameters)
                + bonus
                + exploration * edge.prior / (1.0 + tries);
            if score > best_score {
                best_score = score;
                best = Some(index);
            }
        }
        best
    }

    /// Credits each move with the playouts in which its player got that cell at any time.
    pub fn update_rave(&mut self, playouts: &Playouts) {
        let Some(color) = self.rave_color else { return };
        let flip = if color == Color::Black { 0 } else { ((1_u32 << playouts.count) - 1) as u8 };
        for edge in &mut self.edges {
            if let Some(cell) = edge.mv.cell() {
                let owned = playouts.black_owned[cell] ^ flip;
                edge.rave_games += owned.count_ones();
                edge.rave_wins += (owned & (playouts.black_won ^ flip)).count_ones();
            }
        }
    }

    /// Records the proof of one edge, which depends on the empty cells of `carrier`. If that
    /// decides this node, returns its proof and carrier.
    pub fn learn(
        &mut self,
        index: usize,
        proof: ProvenResult,
        carrier: CellSet,
        lookahead: usize,
    ) -> Option<(ProvenResult, CellSet)> {
        self.edges[index].proof = Some(proof);
        if proof.verdict == Verdict::Win {
            let played = self.edges[index].mv.cell().map_or(CellSet::EMPTY, CellSet::from);
            return Some((proof, carrier | played));
        }
        // The same refutation works against every stone that is put outside its carrier.
        let refuted = |mv: Move| mv.cell().is_some_and(|cell| !carrier.contains(cell));
        for edge in self.edges.iter_mut().filter(|edge| edge.proof.is_none() && refuted(edge.mv)) {
            edge.proof = Some(proof);
        }
        self.unopened.retain(|candidate| !refuted(candidate.mv));
        self.widen(lookahead);
        self.carrier |= carrier;
        self.proof().map(|proof| (proof, self.carrier))
    }

    /// The quickest proven win, or the slowest loss once every move is refuted.
    pub fn proof(&self) -> Option<ProvenResult> {
        let proofs = || self.edges.iter().filter_map(|edge| edge.proof);
        let win = proofs().filter(|proof| proof.verdict == Verdict::Win).min_by_key(|proof| proof.plies);
        if win.is_some() {
            return win;
        }
        let all_refuted = self.unopened.is_empty() && self.edges.iter().all(|edge| edge.proof.is_some());
        if all_refuted { proofs().max_by_key(|proof| proof.plies) } else { None }
    }

    /// The memory of this node alone.
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.edges.capacity() * size_of::<Edge>()
            + self.unopened.capacity() * size_of::<Candidate>()
    }

    pub fn bytes_with_descendants(&self) -> usize {
        let children = self.edges.iter().filter_map(|edge| edge.child.as_deref());
        self.bytes() + children.map(Self::bytes_with_descendants).sum::<usize>()
    }
}

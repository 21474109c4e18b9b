//! The root search of self-play: Gumbel sampling with sequential halving, which improves on the
//! network's policy even with very few simulations.

use hex_core::{Cell, Position};
use rand::SeedableRng;

use super::leaf::{LeafResult, evaluate_leaf};
use super::node::Edge;
use super::{SearchTree, gumbel_noise};
use crate::evaluator::Evaluator;
use crate::network::batch::{BatchEvaluator, EvaluationCache};
use crate::{Question, Rng, Verdict};

/// The logits that a value difference of 1 is worth.
const VALUE_SCALE: f32 = 22.0;
/// The share of the noise that still counts once the moves are sampled. Games that chance decides
/// teach little about a position's value.
const NOISE_IN_PLAY: f32 = 0.3;
/// Each target builds on the last policy, so where values differ little it narrows to a few moves and
/// never finds others. An opening's priors are softened by this temperature, which falls to 1 by the
/// time that this share of the board is filled.
const OPENING_TEMPERATURE: f32 = 1.5;
const OPENING_SHARE: f32 = 0.25;

/// What a self-play search found.
pub struct GumbelResult {
    /// The move to play.
    pub cell: Cell,
    /// The improved policy.
    pub policy: Vec<(Cell, f32)>,
    /// The mover's value under that policy.
    pub value: f32,
    /// The network's value, before any search.
    pub network_value: f32,
    /// The result, where it is proven.
    pub verdict: Option<Verdict>,
}

/// Runs the searches of one game of self-play.
pub struct GumbelSearch<'a, O> {
    evaluator: &'a O,
    cache: EvaluationCache,
    rng: Rng,
}

impl<'a, O: BatchEvaluator> GumbelSearch<'a, O> {
    /// A search that is guided by `evaluator`.
    pub fn new(evaluator: &'a O, seed: u64) -> Self {
        Self { evaluator, cache: EvaluationCache::default(), rng: Rng::seed_from_u64(seed) }
    }

    fn evaluate_leaf(&mut self, leaf: &Question) -> LeafResult {
        evaluate_leaf(leaf, true, &mut self.cache, &mut self.rng)
    }

    /// One simulation below each of those root edges. They cannot meet, so they share a batch.
    async fn simulate(&mut self, tree: &mut SearchTree, firsts: &[usize]) {
        let mut walks = Vec::with_capacity(firsts.len());
        for &first in firsts {
            if tree.root.edges[first].proof.is_none() {
                let mut path = vec![];
                walks.push((tree.descend(first, &mut path).0, path));
            }
        }
        self.cache.fetch(self.evaluator, walks.iter().map(|(leaf, _)| leaf.position())).await;
        for (leaf, path) in walks {
            tree.back_up(&path, self.evaluate_leaf(&leaf));
        }
    }

    /// Samples `breadth` moves, and spends `breadth` simulations on each round of halving them.
    /// Finds only the verdict if the position is decided without a search.
    pub async fn run(&mut self, position: Position, breadth: usize) -> Result<GumbelResult, Verdict> {
        self.run_with_noise(position, breadth, 1.0).await
    }

    /// The same for a position whose policy is not learned from, so there is no need to explore.
    pub async fn run_to_play(&mut self, position: Position, breadth: usize) -> Result<GumbelResult, Verdict> {
        self.run_with_noise(position, breadth, NOISE_IN_PLAY).await
    }

    async fn run_with_noise(
        &mut self,
        position: Position,
        breadth: usize,
        sampling_noise: f32,
    ) -> Result<GumbelResult, Verdict> {
        self.cache.forget_before(&position);
        self.cache.fetch(self.evaluator, [&position].into_iter()).await;
        let question = Question::new(position, None);
        let result = self.evaluate_leaf(&question);
        if let Some((proof, _)) = result.proof {
            return Err(proof.verdict);
        }
        let network_value = result.value;
        let mut tree = SearchTree::from_root(question, result, self.cache.parameters());
        tree.root.widen(usize::MAX);
        let sharpness = 1.0 / temperature(&position);
        for edge in &mut tree.root.edges {
            edge.prior = libm::powf(edge.prior, sharpness);
        }
        let noise: Vec<f32> = tree.root.edges.iter().map(|_| gumbel_noise(&mut self.rng)).collect();
        let mut ranking: Vec<usize> = (0..noise.len()).collect();
        let rank = |ranking: &mut [usize], edges: &[Edge], untried: f32, noise_scale: f32| {
            let mut scores = vec![0.0; edges.len()];
            for &index in &*ranking {
                scores[index] = noise_scale * noise[index] + improved_logit(&edges[index], untried);
            }
            ranking.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        };
        rank(&mut ranking, &tree.root.edges, 0.0, sampling_noise);

        let mut contenders = breadth.min(ranking.len());
        while contenders > 1 && tree.verdict().is_none() {
            for _ in 0..breadth / contenders {
                self.simulate(&mut tree, &ranking[..contenders]).await;
            }
            rank(&mut ranking[..contenders], &tree.root.edges, network_value, NOISE_IN_PLAY);
            contenders /= 2;
        }

        let edges = &tree.root.edges;
        let untried = untried_value(edges, network_value);
        if edges[ranking[0]].proof.is_some() {
            rank(&mut ranking, edges, untried, NOISE_IN_PLAY);
        }
        let highest = edges.iter().map(|edge| improved_logit(edge, untried)).fold(f32::MIN, f32::max);
        let weights: Vec<f32> =
            edges.iter().map(|edge| libm::expf(improved_logit(edge, untried) - highest)).collect();
        let total: f32 = weights.iter().sum();
        let weighted = || edges.iter().zip(weights.iter().map(|weight| weight / total));
        let cell_of = |edge: &Edge| edge.mv.cell().expect("self-play has no swap");
        Ok(GumbelResult {
            cell: cell_of(&edges[ranking[0]]),
            policy: weighted().map(|(edge, share)| (cell_of(edge), share)).collect(),
            value: weighted().map(|(edge, share)| share * value_of(edge, untried)).sum(),
            network_value,
            verdict: tree.verdict(),
        })
    }
}

fn temperature(position: &Position) -> f32 {
    let filled = position.occupied().len() as f32 / position.size().area() as f32;
    1.0 + (OPENING_TEMPERATURE - 1.0) * (1.0 - filled / OPENING_SHARE).max(0.0)
}

fn value_of(edge: &Edge, untried: f32) -> f32 {
    edge.proof.map_or(if edge.visits > 0 { edge.mean } else { untried }, |proof| proof.value())
}

fn improved_logit(edge: &Edge, untried: f32) -> f32 {
    // A proof counts for more than an estimate of the same value.
    let certainty = if edge.proof.is_some() { 1.5 } else { 1.0 };
    libm::logf(edge.prior.max(1e-12)) + VALUE_SCALE * certainty * value_of(edge, untried)
}

/// The network's own value, mixed with what the tried moves gave.
fn untried_value(edges: &[Edge], network_value: f32) -> f32 {
    let tried = || edges.iter().filter(|edge| edge.visits > 0);
    let visits = tried().map(|edge| edge.visits).sum::<u32>() as f32;
    let prior = tried().map(|edge| edge.prior).sum::<f32>().max(1e-12);
    let mean = tried().map(|edge| edge.prior * value_of(edge, 0.0)).sum::<f32>() / prior;
    (network_value + visits * mean) / (1.0 + visits)
}

use std::sync::{Mutex, MutexGuard};

use rand::SeedableRng;

use super::leaf::{LeafResult, evaluate_leaf};
use super::{EndgameSolver, SearchTree};
use crate::evaluator::Evaluator;
use crate::{Question, Rng, Timer};

/// What one thread needs to search.
pub(crate) struct SearchWorker {
    pub rng: Rng,
    evaluator: Box<dyn Evaluator>,
    timer: Timer,
}

impl SearchWorker {
    pub fn new(evaluator: Box<dyn Evaluator>, timer: Timer) -> Self {
        Self { rng: Rng::seed_from_u64(0), evaluator, timer }
    }

    /// A tree of one node. The question must not have an immediate win or loss.
    pub fn new_tree(&mut self, question: Question) -> SearchTree {
        SearchTree::from_root(question, self.evaluate_leaf(&question, true), self.evaluator.parameters())
    }

    fn evaluate_leaf(&mut self, leaf: &Question, expand: bool) -> LeafResult {
        evaluate_leaf(leaf, expand, self.evaluator.as_mut(), &mut self.rng)
    }

    /// Like [`SearchWorker::run`], but gives the solver its turns, and ends once that has a decision.
    pub fn run_with(
        &mut self,
        endgame: &mut EndgameSolver,
        shared: &Mutex<&mut SearchTree>,
        pause: impl Fn(&SearchTree) -> bool,
    ) {
        loop {
            self.run(shared, |tree| pause(tree) || endgame.is_due(tree));
            let tree = lock(shared);
            if !endgame.is_due(&tree) {
                return;
            }
            let position = *tree.question.position();
            let value = tree.value();
            drop(tree);
            let status = endgame.take_turn(&position, value);
            if status.proof.is_some() {
                return;
            }
            let mut tree = lock(shared);
            tree.prune_root(&status.open);
            if pause(&tree) {
                return;
            }
        }
    }

    /// Simulates until `pause` says so, or the tree is exhausted.
    pub fn run(&mut self, shared: &Mutex<&mut SearchTree>, pause: impl Fn(&SearchTree) -> bool) {
        let mut path = vec![];
        let mut tree = lock(shared);
        while !pause(&tree)
            && let Some(first) = tree.select_first()
        {
            let (leaf, expand) = tree.descend(first, &mut path);
            drop(tree);
            let result = self.evaluate_leaf(&leaf, expand);
            self.timer.count(1);
            tree = lock(shared);
            tree.back_up(&path, result);
        }
    }
}

/// The tree is held for a microsecond or two, far less than it takes to sleep and wake.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    for _ in 0..200 {
        if let Ok(guard) = shared.try_lock() {
            return guard;
        }
        std::hint::spin_loop();
    }
    shared.lock().expect("no search thread panics")
}

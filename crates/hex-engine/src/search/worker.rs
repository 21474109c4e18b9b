use std::sync::{Mutex, MutexGuard};

use rand::SeedableRng;

use super::leaf::{Report, examine};
use super::{Endgame, Tree};
use crate::evaluator::Evaluator;
use crate::{Question, Rng, Timer};

/// What one thread needs to search.
pub(crate) struct Worker {
    pub rng: Rng,
    evaluator: Box<dyn Evaluator>,
    timer: Timer,
}

impl Worker {
    pub fn new(evaluator: Box<dyn Evaluator>, timer: Timer) -> Self {
        Self { rng: Rng::seed_from_u64(0), evaluator, timer }
    }

    /// A tree of one node. The question must not be one that is answered at sight.
    pub fn plant(&mut self, question: Question) -> Tree {
        Tree::planted(question, self.examine(&question, true), self.evaluator.tuning())
    }

    fn examine(&mut self, leaf: &Question, expand: bool) -> Report {
        examine(leaf, expand, self.evaluator.as_mut(), &mut self.rng)
    }

    /// Like [`Worker::run`], but gives the solver its turns, and ends once that has a decision.
    pub fn run_with(
        &mut self,
        endgame: &mut Endgame,
        shared: &Mutex<&mut Tree>,
        pause: impl Fn(&Tree) -> bool,
    ) {
        loop {
            self.run(shared, |tree| pause(tree) || endgame.is_due(tree));
            let tree = lock(shared);
            if !endgame.is_due(&tree) {
                return;
            }
            let (position, value) = (*tree.question.position(), tree.value());
            drop(tree);
            let standing = endgame.take_turn(&position, value);
            if standing.proof.is_some() {
                return;
            }
            let mut tree = lock(shared);
            tree.narrow(&standing.open);
            if pause(&tree) {
                return;
            }
        }
    }

    /// Simulates until `pause` says so, or the tree is exhausted.
    pub fn run(&mut self, shared: &Mutex<&mut Tree>, pause: impl Fn(&Tree) -> bool) {
        let mut path = vec![];
        let mut tree = lock(shared);
        while !pause(&tree)
            && let Some(first) = tree.select_first()
        {
            let (leaf, expand) = tree.descend(first, &mut path);
            drop(tree);
            let report = self.examine(&leaf, expand);
            self.timer.count(1);
            tree = lock(shared);
            tree.back_up(&path, report);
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

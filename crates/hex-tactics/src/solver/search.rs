//! A best-first search for a proof. After each new position, every position on the way to it learns the
//! outcome, and the search goes on from the first that would now choose another move.
//!
//! It keeps no path between steps: each one starts from the root, and finds its way back through the
//! table. Threads share that, and hold its lock only between expansions.

use std::sync::{Mutex, MutexGuard};

use hex_core::{ByColor, Color};

use super::choice::{ChildMove, Estimate, begin_try, choose};
use super::expand::Expander;
use super::node::ProofNode;
use super::proof_patterns::ProofPatterns;
use super::table::TranspositionTable;
use super::{Game, Guide, State};
use crate::bits::Bits;
use crate::graph::Graph;

pub struct ProofSearch<const W: usize> {
    pub game: Game<W>,
    shared: Mutex<Shared<W>>,
    /// One for each thread. They hold connections from the last step, whose root is kept to compare.
    expanders: Vec<Expander<W>>,
    last_root: Option<Graph<W>>,
}

struct Shared<const W: usize> {
    table: TranspositionTable<W>,
    proof_patterns: ProofPatterns<W>,
    /// The number of new positions that this step may still look at.
    budget: u64,
}

/// What is known of a position.
pub struct Outcome<const W: usize> {
    pub winner: Option<Color>,
    pub best: Option<u16>,
    /// With the cells that the winner has captured.
    pub carrier: Bits<W>,
    pub open: Bits<W>,
}

impl<const W: usize> ProofSearch<W> {
    pub fn new(game: Game<W>, memory: usize) -> Self {
        let shared = Shared {
            table: TranspositionTable::new(memory - memory / 4),
            proof_patterns: ProofPatterns::new(memory / 4),
            budget: 0,
        };
        Self { game, shared: Mutex::new(shared), expanders: vec![], last_root: None }
    }

    /// Works on a thread for each guide, and also returns the number of positions that it looked at. With
    /// `first`, it tries only that move, until that is settled.
    pub fn solve(
        &mut self,
        root: &State<W>,
        first: Option<u16>,
        mut guides: Vec<Box<dyn Guide<W> + '_>>,
        budget: u64,
    ) -> (Outcome<W>, u64) {
        lock(&self.shared).budget = budget;
        let threads = guides.len();
        self.expanders.resize_with(threads.max(self.expanders.len()), Expander::default);
        if self.last_root.as_ref() != Some(&root.graph) {
            self.last_root = Some(root.graph.clone());
            for expander in &mut self.expanders {
                expander.forget_connections();
            }
        }
        let mut workers = guides.iter_mut().zip(&mut self.expanders).map(|(guide, expander)| Worker {
            game: &self.game,
            shared: &self.shared,
            expander,
            guide: guide.as_mut(),
            first,
            path: vec![],
        });
        let mut own = workers.next().expect("there is a guide");
        let mut outcome = std::thread::scope(|scope| {
            for mut worker in workers {
                scope.spawn(move || worker.run(root));
            }
            own.run(root)
        });
        if outcome.winner.is_none() && threads > 1 {
            // Another thread may have finished the proof meanwhile.
            outcome = own.run(root);
        }
        (outcome, budget - lock(&self.shared).budget)
    }
}

/// The lock is held for some microseconds, which is less than it takes to sleep and wake.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    for _ in 0..2000 {
        if let Ok(guard) = shared.try_lock() {
            return guard;
        }
        std::hint::spin_loop();
    }
    shared.lock().expect("no search thread panics")
}

/// A position on a thread's way from the root. Its node is in use.
struct Frame<const W: usize> {
    state: State<W>,
    key: u128,
    /// What the filling after the last move gave each colour.
    captured: ByColor<Bits<W>>,
    /// The move that leads to the next frame.
    cell: Option<u16>,
}

impl<const W: usize> Frame<W> {
    fn outcome(&self, node: &ProofNode<W>) -> Outcome<W> {
        let winner = if node.is_won { self.state.mover } else { self.state.mover.opponent() };
        Outcome {
            winner: node.is_solved().then_some(winner),
            best: node.best,
            carrier: node.carrier | self.captured[winner],
            open: node.open_cells(),
        }
    }
}

struct Worker<'a, const W: usize> {
    game: &'a Game<W>,
    shared: &'a Mutex<Shared<W>>,
    expander: &'a mut Expander<W>,
    guide: &'a mut dyn Guide<W>,
    /// The only move to try at the root, if there is one.
    first: Option<u16>,
    path: Vec<Frame<W>>,
}

impl<const W: usize> Worker<'_, W> {
    /// Searches until the root is solved or the budget is spent.
    fn run(&mut self, root: &State<W>) -> Outcome<W> {
        let mut is_new = self.enter(root.clone(), 0.0);
        loop {
            let mut shared = lock(self.shared);
            let is_solved = self.apply_patterns(&mut shared, self.path.len() - 1).is_solved();
            if is_new || is_solved {
                let depth = self.back_up(&mut shared, is_new);
                self.return_to(&mut shared, depth);
            }
            let depth = self.path.len() - 1;
            let has_budget = shared.budget > 0;
            let children = &mut shared.table.in_use(self.path[depth].key).children;
            let index = if has_budget { self.choose(depth, children) } else { None };
            let Some(index) = index else {
                self.return_to(&mut shared, 0);
                let root = self.path.remove(0);
                let outcome = root.outcome(shared.table.in_use(root.key));
                shared.table.leave(root.key);
                return outcome;
            };
            let child = begin_try(children, index);
            drop(shared);
            let last = &mut self.path[depth];
            last.cell = Some(child.cell);
            let next = last.state.after(child.cell.into(), &self.game.numbering);
            is_new = self.enter(next, -child.estimate.value);
        }
    }

    fn choose(&self, depth: usize, children: &[ChildMove]) -> Option<usize> {
        match self.first {
            Some(cell) if depth == 0 => children.iter().position(|child| child.cell == cell),
            _ => choose(children, self.path[depth].cell),
        }
    }

    /// Adds a position to the path, and says whether it had to be expanded.
    fn enter(&mut self, mut state: State<W>, expected: f32) -> bool {
        let captured = self.expander.inferior.fill(&mut state.graph, &self.game.numbering);
        let key = state.graph.key(state.mover);
        let mut shared = lock(self.shared);
        let is_new = !shared.table.enter(key);
        if is_new {
            shared.budget = shared.budget.saturating_sub(1);
            drop(shared);
            let mut node = self.expander.expand(&state, expected, self.game, self.guide);
            let mut shared = lock(self.shared);
            if !shared.table.enter(key) {
                shared.proof_patterns.suggest(&mut node, state.mover, state.graph.empty);
                shared.table.enter_new(key, node);
            }
        }
        self.path.push(Frame { state, key, captured, cell: None });
        is_new
    }

    fn apply_patterns<'a>(&self, shared: &'a mut Shared<W>, depth: usize) -> &'a ProofNode<W> {
        let Frame { state, key, .. } = &self.path[depth];
        let node = shared.table.in_use(*key);
        shared.proof_patterns.apply(node, state.mover, state.graph.empty);
        shared.proof_patterns.record(node, state.mover, &self.game.numbering.neighbors);
        node
    }

    /// Tells each position on the path what became of its move. Returns the depth of the first that
    /// would now choose another.
    fn back_up(&self, shared: &mut Shared<W>, is_new: bool) -> usize {
        let mut first_to_change = self.path.len() - 1;
        for depth in (0..self.path.len() - 1).rev() {
            let frame = &self.path[depth];
            let next = &self.path[depth + 1];
            let cell = frame.cell.expect("a move leads to the next frame");
            let reply = shared.table.in_use(next.key);
            let outcome = next.outcome(reply);
            let estimate = Estimate::of(&reply.children);
            let work = reply.work;

            let node = shared.table.in_use(frame.key);
            node.work += u64::from(is_new);
            match outcome.winner {
                _ if node.is_solved() => {}
                Some(winner) if winner == frame.state.mover => node.learn_win(cell, outcome.carrier),
                Some(_) => node.learn_refutation(cell, outcome.carrier, work),
                None => {
                    if let Some(child) = node.child(cell) {
                        child.update(estimate, work);
                    }
                }
            }
            let children = &self.apply_patterns(shared, depth).children;
            if self.choose(depth, children).is_none_or(|index| children[index].cell != cell) {
                first_to_change = depth;
            }
        }
        first_to_change
    }

    fn return_to(&mut self, shared: &mut Shared<W>, depth: usize) {
        for frame in &mut self.path[depth..] {
            if let Some(cell) = frame.cell.take()
                && let Some(child) = shared.table.in_use(frame.key).child(cell)
            {
                child.end_try();
            }
        }
        for frame in self.path.drain(depth + 1..) {
            shared.table.leave(frame.key);
        }
    }
}

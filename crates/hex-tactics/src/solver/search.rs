//! Depth-first proof-number search. It keeps no stack between steps: each one starts from the root,
//! and finds its way back through the table. Threads share that, and hold its lock only between
//! expansions.

use std::sync::{Mutex, MutexGuard};

use hex_core::{ByColor, Color};

use super::expand::Expander;
use super::game::{Game, State};
use super::node::{DfpnNode, ProofNumbers};
use super::proof_patterns::ProofPatterns;
use super::table::TranspositionTable;
use crate::bits::Bits;
use crate::graph::Numbering;

pub struct Dfpn<const W: usize> {
    pub numbering: Numbering<W>,
    shared: Mutex<Shared<W>>,
    /// One for each thread, kept for its buffers.
    expanders: Vec<Expander<W>>,
}

struct Shared<const W: usize> {
    table: TranspositionTable<W>,
    proof_patterns: ProofPatterns<W>,
    /// The number of new positions that this step may still look at.
    budget: u64,
}

/// What is known of a position after a visit.
pub struct Visited<const W: usize> {
    pub winner: Option<Color>,
    pub best: Option<u16>,
    /// With the cells that the winner has captured.
    pub carrier: Bits<W>,
    pub open: Bits<W>,
    numbers: ProofNumbers,
    work: u64,
}

impl<const W: usize> Visited<W> {
    fn new(node: &DfpnNode<W>, mover: Color, captured: ByColor<Bits<W>>) -> Self {
        let winner = if node.is_won { mover } else { mover.opponent() };
        Self {
            winner: node.is_solved().then_some(winner),
            best: node.best,
            carrier: node.carrier | captured[winner],
            open: node.open_cells(),
            numbers: node.numbers(),
            work: node.work,
        }
    }
}

impl<const W: usize> Dfpn<W> {
    pub fn new(numbering: Numbering<W>, memory: usize) -> Self {
        let shared = Shared {
            table: TranspositionTable::new(memory - memory / 4),
            proof_patterns: ProofPatterns::new(memory / 4),
            budget: 0,
        };
        Self { numbering, shared: Mutex::new(shared), expanders: vec![] }
    }

    /// Works on a thread for each of `games`, and also returns the number of positions that it looked at.
    pub fn solve(&mut self, root: &State<W>, games: Vec<&mut dyn Game<W>>, budget: u64) -> (Visited<W>, u64) {
        lock(&self.shared).budget = budget;
        let threads = games.len();
        self.expanders.resize_with(threads.max(self.expanders.len()), Expander::default);
        let mut workers = games.into_iter().zip(&mut self.expanders).map(|(game, expander)| Worker {
            numbering: &self.numbering,
            shared: &self.shared,
            expander,
            game,
            path: vec![],
            expanded: 0,
        });
        let mut first = workers.next().expect("there is a thread");
        let visit_root = |worker: &mut Worker<W>| worker.visit(root.clone(), false, ProofNumbers::INFINITE);
        let mut result = std::thread::scope(|scope| {
            for mut worker in workers {
                scope.spawn(move || visit_root(&mut worker));
            }
            visit_root(&mut first)
        });
        if result.winner.is_none() && threads > 1 {
            // Another thread may have finished the proof meanwhile.
            result = visit_root(&mut first);
        }
        (result, budget - lock(&self.shared).budget)
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().expect("no search thread panics")
}

struct Worker<'a, const W: usize> {
    numbering: &'a Numbering<W>,
    shared: &'a Mutex<Shared<W>>,
    expander: &'a mut Expander<W>,
    game: &'a mut dyn Game<W>,
    /// The key of each position on the way here, and the move that is being tried in it.
    path: Vec<(u128, u16)>,
    expanded: u64,
}

impl<'a, const W: usize> Worker<'a, W> {
    /// Works on a position until a proof number reaches its limit. `seems_lost` is what the heuristic
    /// expected before the last move.
    fn visit(&mut self, mut state: State<W>, seems_lost: bool, limits: ProofNumbers) -> Visited<W> {
        let mover = state.mover;
        let captured = self.expander.inferior.fill(&mut state.graph, self.numbering);
        if let Some(winner) = state.graph.winner {
            let node =
                if winner == mover { DfpnNode::won(None, Bits::EMPTY) } else { DfpnNode::lost(Bits::EMPTY) };
            return Visited::new(&node, mover, captured);
        }
        let key = state.graph.key(mover);
        let mut shared = self.enter(key, &state, seems_lost);
        let mut moves_left = usize::MAX;
        loop {
            let is_wanted = shared.budget > 0 && self.path_is_open(&shared.table);
            let Shared { table, proof_patterns, .. } = &mut *shared;
            let node = table.in_use(key);
            proof_patterns.apply(node, mover, state.graph.empty);
            if node.children.len() < moves_left {
                moves_left = node.children.len();
                proof_patterns.record(node, mover, &self.numbering.neighbors);
            }
            if !is_wanted || node.is_solved() || node.numbers().reach(limits) {
                let result = Visited::new(node, mover, captured);
                table.leave(key);
                return result;
            }
            let (cell, child_limits) = node.begin_child(limits);
            let seems_won = node.seems_won;
            drop(shared);

            let before = self.expanded;
            self.path.push((key, cell));
            let reply = self.visit(state.after(cell.into(), self.numbering), seems_won, child_limits);
            self.path.pop();

            shared = lock(self.shared);
            let node = shared.table.in_use(key);
            node.work += self.expanded - before;
            node.end_child(cell, reply.numbers);
            match reply.winner {
                _ if node.is_solved() => {}
                Some(winner) if winner == mover => node.learn_win(cell, reply.carrier),
                Some(_) => node.learn_refutation(cell, reply.carrier, reply.work),
                None => {}
            }
        }
    }

    /// Puts the position's node in use, and first expands it if it is new.
    fn enter(&mut self, key: u128, state: &State<W>, seems_lost: bool) -> MutexGuard<'a, Shared<W>> {
        let mut shared = lock(self.shared);
        if shared.table.enter(key) {
            return shared;
        }
        shared.budget = shared.budget.saturating_sub(1);
        drop(shared);
        self.expanded += 1;
        let node = self.expander.expand(state, seems_lost, self.numbering, self.game);
        let mut shared = lock(self.shared);
        if !shared.table.enter(key) {
            shared.table.enter_new(key, node);
        }
        shared
    }

    /// Whether the moves that lead here still matter. Another thread may have settled one.
    fn path_is_open(&self, table: &TranspositionTable<W>) -> bool {
        self.path.iter().all(|&(key, cell)| table.get(key).is_some_and(|node| node.has_child(cell)))
    }
}

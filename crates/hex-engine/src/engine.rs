use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hex_core::{Move, Position};
use hex_tactics::winning_cells;
use rand::{RngExt, SeedableRng};

use crate::distance::{Distance, Plain};
use crate::evaluator::Evaluator;
use crate::level::LevelSettings;
use crate::network::NetworkEvaluator;
use crate::openings::{self, BookMove};
use crate::search::{
    EndgameSolver, Limits, SearchTree, SearchWorker, chain_extension, choose, principal_variations,
    vary_lost_opening,
};
use crate::{
    Budget, Decision, EvaluatorKind, GameOver, Level, Network, PrincipalVariation, Question, Rng, Timer,
    Verdict,
};

/// Until this many stones are down, any move that is as good as the best may be played, so that
/// games differ at every level.
const OPENING_STONES: usize = 4;

/// Finds moves. It keeps its tree between questions, and thinks in slices, so a caller stops it
/// by asking for no more.
///
/// ```
/// use std::time::Duration;
///
/// use hex_core::{Position, Size};
/// use hex_engine::{Budget, Engine, EvaluatorKind, Level, Question};
///
/// let mut engine = Engine::new(EvaluatorKind::Network);
/// engine.start(Question::new(Position::new(Size::square(7)?), None), Budget::of(Level::new(7)?), 1)?;
/// while engine.think(Duration::from_millis(10)).is_none() {
///     // A frame could be drawn here.
/// }
/// assert!(engine.principal_variations()[0].win_chance > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    kind: EvaluatorKind,
    network: Option<Network>,
    threads: NonZeroUsize,
    level_settings: Option<LevelSettings>,
    timer: Timer,
    workers: Vec<SearchWorker>,
    tree: Option<SearchTree>,
    endgame: Option<EndgameSolver>,
    question: Option<Question>,
    state: SearchState,
}

enum SearchState {
    Idle,
    Answered(Decision),
    Searching {
        limits: Limits,
        spent: Duration,
    },
    /// The search has chosen, and the solver is trying its move.
    Checking {
        limits: Limits,
        spent: Duration,
    },
}

impl Engine {
    /// An engine on one thread, with the built-in weights if it needs any.
    pub fn new(kind: EvaluatorKind) -> Self {
        Self {
            kind,
            network: None,
            threads: NonZeroUsize::MIN,
            level_settings: None,
            timer: Timer::default(),
            workers: vec![],
            tree: None,
            endgame: None,
            question: None,
            state: SearchState::Idle,
        }
    }

    /// An engine on one thread that is guided by `network`.
    pub fn with_network(network: Network) -> Self {
        Self { network: Some(network), ..Self::new(EvaluatorKind::Network) }
    }

    /// Sets the number of threads that the top level uses.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, endgame: None, state: SearchState::Idle, ..self }
    }

    /// Has it play by `settings` in place of its level's own.
    #[cfg(feature = "training")]
    #[must_use]
    pub fn level_settings(self, settings: LevelSettings) -> Self {
        Self { level_settings: Some(settings), ..self }
    }

    /// Sets what its budgets' time is measured by.
    #[must_use]
    pub fn timer(self, timer: Timer) -> Self {
        Self { timer, workers: vec![], endgame: None, state: SearchState::Idle, ..self }
    }

    /// What guides this engine.
    pub const fn evaluator(&self) -> EvaluatorKind {
        self.kind
    }

    /// Answers a question in one go.
    pub fn decide(&mut self, question: Question, budget: Budget, seed: u64) -> Result<Decision, GameOver> {
        self.start(question, budget, seed)?;
        loop {
            if let Some(decision) = self.think(budget.time) {
                return Ok(decision);
            }
        }
    }

    /// Replaces the current question; [`Engine::think`] then works on it.
    pub fn start(&mut self, mut question: Question, budget: Budget, seed: u64) -> Result<(), GameOver> {
        let elapsed = self.timer.start();
        self.question = Some(question);
        self.state = SearchState::Idle;
        let position = *question.position();
        if position.winner().is_some() {
            return Err(GameOver);
        }
        if let Some(decision) = immediate_decision(&question) {
            self.state = SearchState::Answered(decision);
            return Ok(());
        }

        if self.kind == EvaluatorKind::Network && question.swap_pending() {
            match openings::book_move(&question, &mut Rng::seed_from_u64(seed)) {
                Some(BookMove::Play(decision)) => {
                    self.tree = None;
                    self.state = SearchState::Answered(decision);
                    return Ok(());
                }
                Some(BookMove::DeclineSwap) => {
                    question = Question::new(position, None);
                    self.question = Some(question);
                }
                None => {}
            }
        }
        let settings = match question.swap_on_offer() {
            Some(_) => budget.level.settings_for_a_swap(self.kind),
            None => self.level_settings.unwrap_or_else(|| budget.level.settings(self.kind)),
        };
        let threads = if budget.level == Level::TOP { self.threads.get() } else { 1 };
        self.prepare_workers(threads, seed);

        // A careless level starts afresh, since a reused tree would make it stronger than it should be.
        let kept = match self.tree.take() {
            Some(tree) if settings.carelessness == 0.0 => tree.advanced_to(&question),
            _ => None,
        };
        let worker = &mut self.workers[0];
        let mut tree = kept.unwrap_or_else(|| worker.new_tree(question));
        if worker.rng.random::<f32>() < settings.tunnel_vision
            && let Some(mv) = chain_extension(&position, &mut worker.rng)
        {
            self.state = SearchState::Answered(self.calibrated(Decision { mv, ..choose(&tree) }));
            return Ok(());
        }
        if !(settings.keeps_bridges && tree.first_saves_a_bridge(&position)) {
            tree.reorder_plausible_moves(settings.carelessness, &mut worker.rng);
        }
        let varies = position.occupied().len() < OPENING_STONES && question.swap_on_offer().is_none();
        tree.tie_break = if varies { Some(worker.rng.random()) } else { None };
        self.tree = Some(tree);
        let simulations = budget.simulations.unwrap_or(settings.simulations).max(1);
        // A proof for the empty board would open every game alike.
        let is_opening = question.swap_pending() || position.occupied().is_empty() && !budget.thorough;
        let uses_solver = self.kind == EvaluatorKind::Network
            && budget.level >= Level::WITH_SOLVER
            && !is_opening
            && !budget.without_solver;
        let mut thorough = budget.thorough;
        if uses_solver {
            let network = self.network.get_or_insert_with(Network::built_in);
            let endgame = self
                .endgame
                .get_or_insert_with(|| EndgameSolver::new(network.clone(), self.threads, self.timer.clone()));
            endgame.begin(&position);
            thorough |= endgame.needs_proof;
        }
        let checks = uses_solver && budget.level == Level::TOP && EndgameSolver::can_check(&position);
        let limits = Limits { simulations, time: budget.time, threads, thorough, uses_solver, checks };
        self.state = SearchState::Searching { limits, spent: elapsed() };
        Ok(())
    }

    /// Like [`Engine::start`], but spends nearly all of `time` on a proof, which ignores the swap. The
    /// decision has no verdict if the time runs out first.
    pub fn start_solving(&mut self, position: Position, time: Duration) -> Result<(), GameOver> {
        self.start(
            Question::new(position, None),
            Budget { time, thorough: true, ..Budget::of(Level::TOP) },
            0,
        )?;
        if let Some(endgame) = &mut self.endgame {
            endgame.needs_proof = true;
        }
        if let SearchState::Searching { limits, .. } = &mut self.state {
            // Further threads would fill the tree, which ends a search.
            limits.threads = 1;
            limits.checks = false;
        }
        Ok(())
    }

    fn prepare_workers(&mut self, threads: usize, seed: u64) {
        while self.workers.len() < threads {
            let evaluator: Box<dyn Evaluator> = match self.kind {
                EvaluatorKind::Network => Box::new(NetworkEvaluator::new(
                    self.network.get_or_insert_with(Network::built_in).clone(),
                )),
                EvaluatorKind::Distance => Box::new(Distance),
                EvaluatorKind::Plain => Box::new(Plain),
            };
            self.workers.push(SearchWorker::new(evaluator, self.timer.clone()));
        }
        let mut seeds = Rng::seed_from_u64(seed);
        for worker in &mut self.workers {
            worker.rng = Rng::from_rng(&mut seeds);
        }
    }

    /// Works for about `slice` at most, and returns the decision once there is one.
    pub fn think(&mut self, slice: Duration) -> Option<Decision> {
        let elapsed = self.timer.start();
        loop {
            let left = slice.saturating_sub(elapsed());
            self.state = match self.state {
                SearchState::Searching { limits, spent } => self.search(limits, spent, left)?,
                SearchState::Checking { limits, spent } => self.check(limits, spent, left)?,
                SearchState::Idle | SearchState::Answered(_) => return self.best_so_far(),
            };
            if let SearchState::Searching { limits, spent } | SearchState::Checking { limits, spent } =
                self.state
                && elapsed() >= slice
                && spent < limits.time
            {
                return None;
            }
        }
    }

    /// Searches until the end of the slice or of the search, and returns the state after that.
    fn search(&mut self, limits: Limits, spent: Duration, slice: Duration) -> Option<SearchState> {
        let elapsed = self.timer.start();
        let finished = |tree: &SearchTree| limits.reached(tree, spent + elapsed());
        let mut endgame = if limits.uses_solver { self.endgame.as_mut() } else { None };
        // Every slice gets something done, however short it is.
        let tree = self.tree.as_ref()?;
        let before = tree.simulations();
        let solver_is_next = endgame.as_ref().is_some_and(|endgame| endgame.is_due(tree));
        let pause = |tree: &SearchTree| {
            (solver_is_next || tree.simulations() > before) && (elapsed() >= slice || finished(tree))
        };

        let tree = Mutex::new(self.tree.as_mut()?);
        let (first, others) = self.workers[..limits.threads].split_first_mut()?;
        let first_is_done = AtomicBool::new(false);
        std::thread::scope(|scope| {
            for worker in others {
                scope
                    .spawn(|| worker.run(&tree, |tree| pause(tree) || first_is_done.load(Ordering::Relaxed)));
            }
            match &mut endgame {
                Some(endgame) => first.run_with(endgame, &tree, pause),
                None => first.run(&tree, pause),
            }
            first_is_done.store(true, Ordering::Relaxed);
        });

        let is_solved = endgame.as_ref().is_some_and(|endgame| endgame.decision.is_some());
        let tree = self.tree.as_ref()?;
        let is_over = is_solved || tree.is_exhausted() || finished(tree);
        let spent = spent + elapsed();
        if !is_over {
            return Some(SearchState::Searching { limits, spent });
        }
        let thorough = Limits { thorough: true, ..limits };
        let has_time = limits.is_timed() && !thorough.reached(tree, spent);
        if has_time
            && !is_solved
            && !tree.is_exhausted()
            && endgame.is_some_and(|endgame| endgame.takes_over(tree))
        {
            return Some(SearchState::Searching { limits: thorough, spent });
        }
        if limits.checks && !is_solved && tree.verdict().is_none() && spent < limits.time {
            return Some(SearchState::Checking { limits, spent });
        }
        self.best_so_far().map(SearchState::Answered)
    }

    /// Has the solver try the search's choice, and returns the state after that.
    fn check(&mut self, limits: Limits, spent: Duration, slice: Duration) -> Option<SearchState> {
        let elapsed = self.timer.start();
        let tree = self.tree.as_mut()?;
        let endgame = self.endgame.as_mut()?;
        // The only move that is left has to be played, whatever follows.
        while tree.lead() < u32::MAX
            && endgame.checked < limits.positions_to_check(tree)
            && spent + elapsed() < limits.time
        {
            let is_open = endgame.check(tree);
            let spent = spent + elapsed();
            if endgame.decision.is_some() {
                break;
            } else if !is_open {
                return Some(SearchState::Searching { limits: limits.extended(tree), spent });
            } else if elapsed() >= slice {
                return Some(SearchState::Checking { limits, spent });
            }
        }
        self.best_so_far().map(SearchState::Answered)
    }

    /// The best moves so far, the decision first.
    pub fn principal_variations(&self) -> Vec<PrincipalVariation> {
        let Some((question, decision)) = self.question.zip(self.best_so_far()) else { return vec![] };
        let mut lines = principal_variations(self.tree.as_ref(), &question, &decision);
        for line in &mut lines[1..] {
            line.win_chance = self.calibrated_chance(line.win_chance, line.verdict);
        }
        lines
    }

    fn calibrated_chance(&self, chance: f32, verdict: Option<Verdict>) -> f32 {
        match (&self.network, self.question) {
            (Some(network), Some(question)) if verdict.is_none() => {
                network.calibrated(chance, question.position())
            }
            _ => chance,
        }
    }

    fn calibrated(&self, decision: Decision) -> Decision {
        Decision { win_chance: self.calibrated_chance(decision.win_chance, decision.verdict), ..decision }
    }

    /// The decision as it would be if the search ended now.
    pub fn best_so_far(&self) -> Option<Decision> {
        match self.state {
            SearchState::Idle => None,
            SearchState::Answered(decision) => Some(decision),
            SearchState::Searching { limits, .. } | SearchState::Checking { limits, .. } => {
                let tree = self.tree.as_ref()?;
                let estimate = self.calibrated(choose(tree));
                let endgame = match &self.endgame {
                    Some(endgame) if limits.uses_solver => endgame,
                    _ => return Some(estimate),
                };
                let decision = endgame.decision.map_or(estimate, |proven| vary_lost_opening(proven, tree));
                Some(Decision { simulations: estimate.simulations, ..decision })
            }
        }
    }
}

/// A win in one, or a loss to two threats, needs no search.
fn immediate_decision(question: &Question) -> Option<Decision> {
    let position = question.position();
    let decision = |cell, verdict| Decision::proven(Move::Place(cell), verdict);
    if let Some(cell) = winning_cells(position, position.to_move()).iter().next() {
        return Some(decision(cell, Verdict::Win));
    }
    if question.swap_pending() {
        return None;
    }
    let second_threat = winning_cells(position, position.to_move().opponent()).iter().nth(1)?;
    Some(decision(second_threat, Verdict::Loss))
}

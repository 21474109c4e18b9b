//! The work behind each topic, in slices.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_core::{Cell, Color, Position, Size};
use hex_engine::{
    Budget, Decision, Engine, EvaluatorKind, GameOver, Level, Network, Prover, Question, Timer, Verdict,
    first_move_chance,
};

use crate::appraisal::{Appraiser, SearchMode};
use crate::inquiry::CounterSearch;
use crate::manner::keep_trying;
use crate::moment::with_stone;
use crate::review::Reviewer;
use crate::{
    Advice, Estimate, Finding, Finish, Inquiry, InquirySearch, Ladder, Moment, MoveLimitSolver, Puzzle,
    Response, Solution, Survey, Topic, rival,
};

const HINT_TIME: Duration = Duration::from_secs(1);
/// The simulations for each first move, on a board that has no map.
const OPENING_SIMULATIONS: u32 = 300;
/// A longer review can fill the solver's table, which leaves no memory for the opponent's tree.
const LONG_REVIEW: Duration = Duration::from_secs(30);

/// What the queue lends to a topic for one slice of work.
pub(crate) struct WorkContext<'a> {
    /// The engine of the opponent's moves.
    pub opponent: &'a mut Option<Engine>,
    /// The helpers' estimates that have arrived since the last slice.
    pub helper_estimates: Vec<Estimate>,
}

/// Works for a slice. Returns any new finding, and whether the work has ended.
pub(crate) type TopicWork = Box<dyn FnMut(WorkContext, Duration) -> (Option<Finding>, bool) + Send>;

/// Makes engines and provers with the queue's threads and timer.
#[derive(Clone)]
pub(crate) struct EngineFactory {
    pub threads: NonZeroUsize,
    pub timer: Timer,
    /// The coach's topics share it, and with it a cache.
    network: Option<Network>,
}

impl EngineFactory {
    pub const fn new(threads: NonZeroUsize, timer: Timer) -> Self {
        Self { threads, timer, network: None }
    }

    fn network(&mut self) -> Network {
        self.network.get_or_insert_with(Network::built_in).clone()
    }

    fn configure(&self, engine: Engine) -> Engine {
        engine.threads(self.threads).timer(self.timer.clone())
    }

    pub fn engine(&mut self) -> Engine {
        let engine = Engine::with_network(self.network());
        self.configure(engine)
    }

    pub fn prover(&mut self) -> Prover {
        Prover::new(self.network()).threads(self.threads).timer(self.timer.clone())
    }
}

/// The lowest runs first: the instant survey, the opponent's move, then the rest by how much a player waits.
pub(crate) const fn priority(topic: &Topic) -> i8 {
    match topic {
        Topic::Survey(_) | Topic::FirstSight(_) | Topic::Finish(_) => -1,
        Topic::Move { .. } | Topic::Rival { .. } => 0,
        Topic::Attempt(..)
        | Topic::SolveWithin(..)
        | Topic::Hint(..)
        | Topic::Counter(..)
        | Topic::Ladders(_) => 1,
        Topic::Solve(..)
        | Topic::Connects(..)
        | Topic::Review(..)
        | Topic::JudgedReview { .. }
        | Topic::Estimates(..) => 2,
        Topic::Lines(..) | Topic::Openings(_) => 3,
        Topic::Puzzle(..) => 4,
        Topic::WhenIdle(_) => 5,
    }
}

fn once(finding: Option<Finding>) -> (Option<Finding>, bool) {
    let is_last = finding.is_some();
    (finding, is_last)
}

pub(crate) fn work_on(topic: Topic, factory: &mut EngineFactory) -> TopicWork {
    let mut appraiser = Appraiser::new(factory.engine());
    let timer = factory.timer.clone();
    match topic {
        Topic::Move { question, budget, evaluator, seed } => {
            play(factory, evaluator, move |engine| engine.start(question, budget, seed).map(|()| None))
        }
        Topic::Rival { moment, budget, evaluator, seed } => {
            play_as_rival(factory, evaluator, moment, budget, seed)
        }
        Topic::Finish(moment) => {
            Box::new(move |_, _| (Finish::of(&moment).map(|finish| Finding::Finish(finish.into())), true))
        }
        Topic::Survey(moment) => {
            Box::new(move |_, _| once(Some(Finding::Survey(Survey::of(&moment).into()))))
        }
        Topic::Attempt(turn, goal) => {
            let mut prover = factory.prover();
            Box::new(move |_, slice| {
                let response = Response::to(&turn, goal, &mut appraiser, &mut prover, slice);
                once(response.map(|response| Finding::Attempt(response.into())))
            })
        }
        Topic::Hint(moment, Some(mv)) => {
            Box::new(move |_, _| once(Some(Finding::Hint(Advice::new(&moment, mv, true).into()))))
        }
        Topic::Hint(moment, None) => Box::new(move |_, slice| {
            let Some(found) = appraiser.work(&moment.question, SearchMode::Estimate(HINT_TIME), slice) else {
                return (None, false);
            };
            let advice = found.best().map(|mv| Advice::new(&moment, mv, found.verdict == Some(Verdict::Win)));
            (advice.map(|advice| Finding::Hint(advice.into())), true)
        }),
        Topic::Review(turns, time) => review(Reviewer::new(turns, time, factory), time),
        Topic::JudgedReview { turns, time, judge, estimates } => {
            review(Reviewer::judged_by(judge, turns, &estimates, time, factory), time)
        }
        Topic::Lines(question, time) => Box::new(move |_, slice| {
            let is_last = appraiser.work(&question, SearchMode::Estimate(time), slice).is_some();
            (Some(Finding::Lines(appraiser.engine.principal_variations())), is_last)
        }),
        Topic::Estimates(mut questions, time) => {
            let each = time / questions.len().max(1) as u32;
            Box::new(move |_, slice| {
                let estimate = questions
                    .last()
                    .and_then(|&question| Estimate::take(&mut appraiser, question, each, slice));
                if estimate.is_some() {
                    questions.pop();
                }
                (estimate.map(|estimate| Finding::Estimate(estimate.into())), questions.is_empty())
            })
        }
        Topic::WhenIdle(topic) => work_on(*topic, factory),
        Topic::Solve(position, time) => solve(position, time, factory.prover(), timer),
        Topic::SolveWithin(position, limit) => Box::new(move |_, _| {
            once(Some(Finding::Solve(MoveLimitSolver::default().solve(&position, limit))))
        }),
        Topic::Puzzle(moment, time) => make_puzzle(moment, time, factory.prover(), timer),
        Topic::Connects(inquiry, time) => inquire(inquiry, time, factory.prover(), timer),
        Topic::Counter(inquiry, region, time) => {
            counter(CounterSearch::new(inquiry, region), time, factory.prover(), timer)
        }
        Topic::Ladders(moment) => {
            Box::new(move |_, _| once(Some(Finding::Ladders(Ladder::under_way(&moment)))))
        }
        Topic::FirstSight(position) => {
            let network = factory.network();
            Box::new(move |_, _| once(Some(Finding::FirstSight(network.move_chances(&position)))))
        }
        Topic::Openings(size) => {
            Box::new(move |_, _| once(Some(Finding::Openings(rate_openings(size, &mut appraiser.engine)))))
        }
    }
}

fn review(mut reviewer: Reviewer, time: Duration) -> TopicWork {
    Box::new(move |WorkContext { opponent, helper_estimates }, slice| {
        if time > LONG_REVIEW {
            *opponent = None;
        }
        for estimate in &helper_estimates {
            reviewer.accept(estimate);
        }
        let changed = reviewer.work(slice);
        ((!changed.is_empty()).then_some(Finding::Review(changed)), reviewer.is_done())
    })
}

/// `begin` gives the move at once, or else sets the opponent's engine to think.
fn play(
    factory: &EngineFactory,
    evaluator: EvaluatorKind,
    begin: impl FnOnce(&mut Engine) -> Result<Option<Decision>, GameOver> + Send + 'static,
) -> TopicWork {
    let factory = factory.clone();
    let mut begin = Some(begin);
    Box::new(move |WorkContext { opponent, .. }, slice| {
        if opponent.as_ref().is_some_and(|engine| engine.evaluator() != evaluator) {
            *opponent = None;
        }
        let engine = opponent.get_or_insert_with(|| factory.configure(Engine::new(evaluator)));
        let started = match begin.take() {
            Some(begin) => begin(engine),
            None => Ok(None),
        };
        match started {
            Ok(None) => {
                let is_last = engine.think(slice).is_some();
                (engine.best_so_far().map(Finding::Move), is_last)
            }
            Ok(Some(decision)) => (Some(Finding::Move(decision)), true),
            Err(_) => (None, true),
        }
    })
}

fn play_as_rival(
    factory: &EngineFactory,
    evaluator: EvaluatorKind,
    moment: Moment,
    budget: Budget,
    seed: u64,
) -> TopicWork {
    let faced = moment.clone();
    let mut search = play(factory, evaluator, move |engine| rival::begin(engine, &faced, budget, seed));
    Box::new(move |context, slice| match search(context, slice) {
        (Some(Finding::Move(decision)), true) => (Some(Finding::Move(keep_trying(&moment, decision))), true),
        progress => progress,
    })
}

fn solve(position: Position, mut time: Duration, mut prover: Prover, timer: Timer) -> TopicWork {
    let mut solution = Solution::default();
    Box::new(move |_, slice| {
        let elapsed = timer.start();
        let standing = prover.work(&position, slice.min(time));
        time = time.saturating_sub(elapsed());
        solution.positions += standing.positions;
        if let Some(proof) = standing.proof {
            let mover_wins = proof.winner == position.to_move() && position.winner().is_none();
            solution.winner = Some(proof.winner);
            solution.cell = if mover_wins { proof.best } else { None };
        }
        (Some(Finding::Solve(solution)), solution.winner.is_some() || time.is_zero())
    })
}

fn inquire(inquiry: Inquiry, mut time: Duration, mut prover: Prover, timer: Timer) -> TopicWork {
    let mut search = InquirySearch::new(inquiry);
    Box::new(move |_, slice| {
        let elapsed = timer.start();
        let reading = search.work(&mut prover, slice.min(time));
        time = time.saturating_sub(elapsed());
        (Some(Finding::Connects(reading)), reading.answer.is_some() || time.is_zero())
    })
}

fn counter(mut search: CounterSearch, mut time: Duration, mut prover: Prover, timer: Timer) -> TopicWork {
    Box::new(move |_, slice| {
        let elapsed = timer.start();
        let proven = search.work(&mut prover, slice);
        if !search.is_defending() {
            time = time.saturating_sub(elapsed());
        }
        once(proven.or(time.is_zero().then(|| search.unproven())).map(Finding::Counter))
    })
}

fn make_puzzle(moment: Moment, mut time: Duration, mut prover: Prover, timer: Timer) -> TopicWork {
    Box::new(move |_, slice| {
        let elapsed = timer.start();
        // Each call starts again, and is quick through what the earlier ones proved.
        let cells = prover.winning_cells(moment.position(), slice);
        time = time.saturating_sub(elapsed());
        let puzzle = cells.and_then(|cells| Puzzle::new(&moment, cells));
        (puzzle.map(|puzzle| Finding::Puzzle(puzzle.into())), cells.is_some() || time.is_zero())
    })
}

fn rate_openings(size: Size, engine: &mut Engine) -> Vec<(Cell, f32)> {
    let mut budget = Budget::of(Level::TOP);
    budget.simulations = Some(OPENING_SIMULATIONS);
    let mut search = |cell| {
        let question = Question::new(with_stone(&Position::new(size), Color::Black, cell), None);
        engine.decide(question, budget, 0).map_or(1.0, |decision| 1.0 - decision.win_chance)
    };
    size.cells()
        .iter()
        .map(|cell| (cell, first_move_chance(size, cell).unwrap_or_else(|| search(cell))))
        .collect()
}

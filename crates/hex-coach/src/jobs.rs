//! The work behind each topic, in slices.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_core::{Cell, Color, Position, Size};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question, Timer, Verdict};

use crate::appraisal::{Appraiser, Effort};
use crate::moment::with_stone;
use crate::review::Review;
use crate::{Advice, Finding, Moment, Puzzle, Response, Solution, Survey, Topic};

const HINT_TIME: Duration = Duration::from_secs(1);
/// The simulations for each first move, pass by pass.
const OPENING_PASSES: [u32; 3] = [1, 24, 300];

/// Works for a slice, with the opponent's engine at hand. Returns any news, and whether the work has ended.
pub(crate) type Work = Box<dyn FnMut(&mut Option<Engine>, Duration) -> (Option<Finding>, bool) + Send>;

/// What all work is done with.
#[derive(Clone)]
pub(crate) struct Means {
    threads: NonZeroUsize,
    pub timer: Timer,
    /// The coach's topics share it, and with it a cache.
    network: Option<Network>,
}

impl Means {
    pub const fn new(threads: NonZeroUsize, timer: Timer) -> Self {
        Self { threads, timer, network: None }
    }

    fn network(&mut self) -> Network {
        self.network.get_or_insert_with(Network::built_in).clone()
    }

    fn equip(&self, engine: Engine) -> Engine {
        engine.threads(self.threads).timer(self.timer.clone())
    }

    pub fn engine(&mut self) -> Engine {
        let engine = Engine::with_network(self.network());
        self.equip(engine)
    }

    pub fn prover(&mut self) -> Prover {
        Prover::new(self.network()).timer(self.timer.clone())
    }
}

/// What a player waits for comes before the opponent's move, and the rest after it.
pub(crate) const fn urgency(topic: &Topic) -> i8 {
    match topic {
        Topic::Survey(_) => -1,
        Topic::Move { .. } => 0,
        Topic::Attempt(..) | Topic::Hint(..) => 1,
        Topic::Solve(..) | Topic::Review(..) => 2,
        Topic::Lines(..) | Topic::Openings(_) => 3,
        Topic::Puzzle(..) => 4,
    }
}

fn once(finding: Option<Finding>) -> (Option<Finding>, bool) {
    let is_last = finding.is_some();
    (finding, is_last)
}

pub(crate) fn work_on(topic: Topic, means: &mut Means) -> Work {
    let (mut appraiser, timer) = (Appraiser::new(means.engine()), means.timer.clone());
    match topic {
        Topic::Move { question, budget, evaluator, seed } => {
            let (means, mut is_started) = (means.clone(), false);
            Box::new(move |opponent, slice| {
                opponent.take_if(|engine| engine.evaluator() != evaluator);
                let engine = opponent.get_or_insert_with(|| means.equip(Engine::new(evaluator)));
                if !std::mem::replace(&mut is_started, true) && engine.start(question, budget, seed).is_err()
                {
                    return (None, true);
                }
                let is_last = engine.think(slice).is_some();
                (engine.opinion().map(Finding::Move), is_last)
            })
        }
        Topic::Survey(moment) => {
            Box::new(move |_, _| once(Some(Finding::Survey(Survey::of(&moment).into()))))
        }
        Topic::Attempt(turn, goal) => Box::new(move |_, slice| {
            once(
                Response::to(&turn, goal, &mut appraiser, slice)
                    .map(|response| Finding::Attempt(response.into())),
            )
        }),
        Topic::Hint(moment, Some(mv)) => {
            Box::new(move |_, _| once(Some(Finding::Hint(Advice::new(&moment, mv, true).into()))))
        }
        Topic::Hint(moment, None) => Box::new(move |_, slice| {
            let Some(found) = appraiser.work(&moment.question, Effort::Estimate(HINT_TIME), slice) else {
                return (None, false);
            };
            let advice = found.best().map(|mv| Advice::new(&moment, mv, found.verdict == Some(Verdict::Win)));
            (advice.map(|advice| Finding::Hint(advice.into())), true)
        }),
        Topic::Review(turns, time) => {
            let mut review = Review::new(turns, time, timer);
            Box::new(move |_, slice| {
                let changed = review.work(&mut appraiser, slice);
                ((!changed.is_empty()).then_some(Finding::Review(changed)), review.is_done())
            })
        }
        Topic::Lines(question, time) => Box::new(move |_, slice| {
            let is_last = appraiser.work(&question, Effort::Estimate(time), slice).is_some();
            (Some(Finding::Lines(appraiser.engine.lines())), is_last)
        }),
        Topic::Solve(position, time) => solve(position, time, means.prover(), timer),
        Topic::Puzzle(moment, time) => make_puzzle(moment, time, means.prover(), timer),
        Topic::Openings(size) => rate_openings(size, appraiser.engine, timer),
    }
}

fn solve(position: Position, mut time: Duration, mut prover: Prover, timer: Timer) -> Work {
    let mut solution = Solution::default();
    Box::new(move |_, slice| {
        let elapsed = timer.start();
        let standing = prover.work(&position, slice.min(time));
        time = time.saturating_sub(elapsed());
        solution.positions += standing.positions;
        if let Some(proof) = standing.proof {
            let mover_wins = proof.winner == position.to_move() && position.winner().is_none();
            (solution.winner, solution.cell) = (Some(proof.winner), proof.best.filter(|_| mover_wins));
        }
        (Some(Finding::Solve(solution)), solution.winner.is_some() || time.is_zero())
    })
}

fn make_puzzle(moment: Moment, mut time: Duration, mut prover: Prover, timer: Timer) -> Work {
    Box::new(move |_, slice| {
        let elapsed = timer.start();
        // Each call finds its way back through what the earlier ones proved.
        let cells = prover.winning_cells(moment.position(), slice);
        time = time.saturating_sub(elapsed());
        let puzzle = cells.and_then(|cells| Puzzle::new(&moment, cells));
        (puzzle.map(|puzzle| Finding::Puzzle(puzzle.into())), cells.is_some() || time.is_zero())
    })
}

/// A board turned half round is the same game, so half of the cells are enough.
fn rate_openings(size: Size, mut engine: Engine, timer: Timer) -> Work {
    let cells: Vec<Cell> = size.cells().iter().collect();
    let pairs: Vec<_> =
        cells.iter().zip(cells.iter().rev()).take(cells.len().div_ceil(2)).map(|(a, b)| [*a, *b]).collect();
    let mut waiting: Vec<_> = OPENING_PASSES
        .into_iter()
        .rev()
        .flat_map(|effort| pairs.iter().map(move |&pair| (pair, effort)))
        .collect();
    let mut is_busy = false;
    Box::new(move |_, slice| {
        let (elapsed, mut rated) = (timer.start(), vec![]);
        while let Some(&(pair, simulations)) = waiting.last() {
            let question = Question::new(with_stone(&Position::new(size), Color::Black, pair[0]), None);
            let mut budget = Budget::of(Level::TOP);
            (budget.simulations, budget.thorough) = (Some(simulations), true);
            let is_over =
                !std::mem::replace(&mut is_busy, true) && engine.start(question, budget, 0).is_err();
            let theirs =
                if is_over { Some(0.0) } else { engine.think(slice).map(|decision| decision.win_chance) };
            if let Some(theirs) = theirs {
                rated.extend(pair.map(|cell| (cell, 1.0 - theirs)));
                is_busy = false;
                waiting.pop();
            }
            if elapsed() >= slice {
                break;
            }
        }
        (Some(Finding::Openings(rated)), waiting.is_empty())
    })
}

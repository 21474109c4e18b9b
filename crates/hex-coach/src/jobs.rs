//! The work behind each topic, in slices.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_core::{Cell, Color, Position, Size};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question, Verdict};
use web_time::Instant;

use crate::appraisal::{Appraiser, Effort};
use crate::moment::with_stone;
use crate::review::Review;
use crate::{Advice, Finding, Moment, Puzzle, Response, Solution, Survey, Topic};

const HINT_TIME: Duration = Duration::from_secs(1);
/// The simulations for each first move, pass by pass.
const OPENING_PASSES: [u32; 3] = [1, 24, 300];

/// Works for a slice. Returns any news, and whether the work has ended.
pub(crate) type Work = Box<dyn FnMut(Duration) -> (Option<Finding>, bool) + Send>;

/// What a player waits for comes before the opponent's move, and the rest after it.
pub(crate) const fn urgency(topic: &Topic) -> i8 {
    match topic {
        Topic::Survey(_) => -1,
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

pub(crate) fn work_on(topic: Topic, network: &Network, threads: NonZeroUsize) -> Work {
    let mut appraiser = Appraiser::new(Engine::with_network(network.clone()).threads(threads));
    match topic {
        Topic::Survey(moment) => Box::new(move |_| once(Some(Finding::Survey(Survey::of(&moment).into())))),
        Topic::Attempt(turn, goal) => Box::new(move |slice| {
            once(
                Response::to(&turn, goal, &mut appraiser, slice)
                    .map(|response| Finding::Attempt(response.into())),
            )
        }),
        Topic::Hint(moment, Some(mv)) => {
            Box::new(move |_| once(Some(Finding::Hint(Advice::new(&moment, mv, true).into()))))
        }
        Topic::Hint(moment, None) => Box::new(move |slice| {
            let Some(found) = appraiser.work(&moment.question, Effort::Estimate(HINT_TIME), slice) else {
                return (None, false);
            };
            let advice = found.best().map(|mv| Advice::new(&moment, mv, found.verdict == Some(Verdict::Win)));
            (advice.map(|advice| Finding::Hint(advice.into())), true)
        }),
        Topic::Review(turns, time) => {
            let mut review = Review::new(turns, time);
            Box::new(move |slice| {
                let changed = review.work(&mut appraiser, slice);
                ((!changed.is_empty()).then_some(Finding::Review(changed)), review.is_done())
            })
        }
        Topic::Lines(question, time) => Box::new(move |slice| {
            let is_last = appraiser.work(&question, Effort::Estimate(time), slice).is_some();
            (Some(Finding::Lines(appraiser.engine.lines())), is_last)
        }),
        Topic::Solve(position, time) => solve(position, time, Prover::new(network.clone())),
        Topic::Puzzle(moment, time) => make_puzzle(moment, time, Prover::new(network.clone())),
        Topic::Openings(size) => rate_openings(size, appraiser.engine),
    }
}

fn solve(position: Position, mut time: Duration, mut prover: Prover) -> Work {
    let mut solution = Solution::default();
    Box::new(move |slice| {
        let began = Instant::now();
        let standing = prover.work(&position, slice.min(time));
        time = time.saturating_sub(began.elapsed());
        solution.positions += standing.positions;
        if let Some(proof) = standing.proof {
            let mover_wins = proof.winner == position.to_move() && position.winner().is_none();
            (solution.winner, solution.cell) = (Some(proof.winner), proof.best.filter(|_| mover_wins));
        }
        (Some(Finding::Solve(solution)), solution.winner.is_some() || time.is_zero())
    })
}

fn make_puzzle(moment: Moment, mut time: Duration, mut prover: Prover) -> Work {
    Box::new(move |slice| {
        let began = Instant::now();
        // Each call finds its way back through what the earlier ones proved.
        let cells = prover.winning_cells(moment.position(), slice);
        time = time.saturating_sub(began.elapsed());
        let puzzle = cells.and_then(|cells| Puzzle::new(&moment, cells));
        (puzzle.map(|puzzle| Finding::Puzzle(puzzle.into())), cells.is_some() || time.is_zero())
    })
}

/// A board turned half round is the same game, so half of the cells are enough.
fn rate_openings(size: Size, mut engine: Engine) -> Work {
    let cells: Vec<Cell> = size.cells().iter().collect();
    let pairs: Vec<_> =
        cells.iter().zip(cells.iter().rev()).take(cells.len().div_ceil(2)).map(|(a, b)| [*a, *b]).collect();
    let mut waiting: Vec<_> = OPENING_PASSES
        .into_iter()
        .rev()
        .flat_map(|effort| pairs.iter().map(move |&pair| (pair, effort)))
        .collect();
    let mut is_busy = false;
    Box::new(move |slice| {
        let (began, mut rated) = (Instant::now(), vec![]);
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
            if began.elapsed() >= slice {
                break;
            }
        }
        (Some(Finding::Openings(rated)), waiting.is_empty())
    })
}

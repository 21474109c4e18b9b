//! The rivals' play. One with a habit gives way to it now and then, and in between plays better than
//! its level, so that on the whole it is as strong.

use hex_core::{Cell, CellSet, Move};
use hex_engine::{Budget, Decision, Engine, GameOver, Level};
use hex_tactics::{Routes, winning_cells};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::habits::{SuspectMove, next_rung};
use crate::links::ColorLinks;
use crate::{Habit, Moment};

/// From level 1 up.
const HABITS: [Habit; 5] =
    [Habit::RunsForAnEdge, Habit::ForgetsBridges, Habit::Crawls, Habit::OnlyBlocks, Habit::FollowsLadders];
/// A line for each of those, with the other two fields of a [`Rival`]. `measure fit-rivals` writes it.
const SETTINGS: &str = include_str!("../data/rivals.txt");
/// A rival compares at most this many of its habitual moves.
const MOST_WEIGHED: usize = 8;
/// The lowest level that makes no mistakes on purpose.
const ERROR_FREE_LEVEL: u8 = 9;

/// How a rival with a habit plays.
#[derive(Clone, Copy)]
pub struct Rival {
    /// Its weakness.
    pub habit: Habit,
    /// The chance of giving way to that.
    pub habit_chance: f32,
    /// The level of its other moves.
    pub other_level: Level,
}

impl Rival {
    /// The rival that stands for a level, if it has a habit.
    pub fn of(level: Level) -> Option<Self> {
        let index = usize::from(level.number()) - 1;
        let habit = *HABITS.get(index)?;
        let (chance, other_level) = SETTINGS.lines().nth(index)?.split_once(' ')?;
        Some(Self { habit, habit_chance: chance.parse().ok()?, other_level: other_level.parse().ok()? })
    }

    /// Gives a move of habit, or else has `engine` begin to think.
    pub fn begin(
        self,
        engine: &mut Engine,
        moment: &Moment,
        budget: Budget,
        seed: u64,
    ) -> Result<Option<Decision>, GameOver> {
        let position = moment.position();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let is_free =
            !moment.question.swap_pending() && winning_cells(position, position.to_move()).is_empty();
        if is_free && position.winner().is_none() && rng.random::<f32>() < self.habit_chance {
            let mut cells = Vec::from(self.habit.habitual_moves(moment));
            cells.shuffle(&mut rng);
            cells.truncate(MOST_WEIGHED);
            if let Some(decision) = best_of(engine, moment, cells, seed) {
                return Ok(Some(decision));
            }
        }
        engine.start(moment.question, Budget { level: self.other_level, ..budget }, seed).map(|()| None)
    }
}

impl Habit {
    /// The habit of the rival that stands for a level.
    pub fn of(level: Level) -> Option<Self> {
        Rival::of(level).map(|rival| rival.habit)
    }

    fn habitual_moves(self, moment: &Moment) -> CellSet {
        let position = moment.position();
        let mover = position.to_move();
        let empty = position.empty_cells();
        let route = Routes::of(position, mover).map_or(CellSet::EMPTY, |routes| routes.cells);
        let showing = |cells: CellSet| {
            let shows = |&played: &Cell| {
                SuspectMove { moment, played, better: None, reply: None }.shows(self).is_some()
            };
            cells.iter().filter(shows).collect()
        };
        match self {
            Self::RunsForAnEdge => showing(empty),
            Self::Crawls => showing(route),
            Self::FollowsLadders => next_rung(moment).into_iter().collect(),
            Self::OnlyBlocks => {
                moment.last().map_or(CellSet::EMPTY, |last| CellSet::from(last).grown(&empty))
            }
            Self::ForgetsBridges => {
                let intrusions = moment.last().map(|last| ColorLinks::of(position, mover).intrusions(last));
                let attacked =
                    intrusions.iter().flatten().fold(CellSet::EMPTY, |all, it| all | it.link.carrier);
                if attacked.is_empty() {
                    attacked
                } else {
                    position.stones(mover).grown(&empty).grown(&empty) - attacked
                }
            }
        }
    }
}

/// [`Rival::begin`] for the rival of the budget's level. One without a habit is just its level.
pub(crate) fn begin(
    engine: &mut Engine,
    moment: &Moment,
    budget: Budget,
    seed: u64,
) -> Result<Option<Decision>, GameOver> {
    match Rival::of(budget.level) {
        Some(rival) => rival.begin(engine, moment, budget, seed),
        None => engine.start(moment.question, budget, seed).map(|()| None),
    }
}

fn best_of(engine: &mut Engine, moment: &Moment, cells: Vec<Cell>, seed: u64) -> Option<Decision> {
    let mut budget = Budget::of(Level::new(ERROR_FREE_LEVEL).ok()?);
    budget.simulations = Some(1);
    budget.without_solver = true;
    let weighed = cells.into_iter().map(Move::Place).filter_map(|mv| {
        let mut decision = engine.decide(moment.question.after(mv).ok()?, budget, seed).ok()?;
        decision.mv = mv;
        decision.win_chance = 1.0 - decision.win_chance;
        decision.verdict = None;
        decision.is_obvious = false;
        Some(decision)
    });
    weighed.max_by(|one, other| one.win_chance.total_cmp(&other.win_chance))
}

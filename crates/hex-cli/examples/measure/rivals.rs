//! The rivals' habits and strength.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use hex_coach::{EngineCommand, EngineMessage, Finding, Habit, Moment, Queue, Survey, Topic, Turn};
use hex_core::{Color, Move, Position, Size};
use hex_engine::{Budget, Engine, EvaluatorKind, Level, Network, Question};

use crate::fixed_budget;

const SIDE: usize = 9;
/// The search that says which move was better.
const JUDGE_SIMULATIONS: u32 = 30;

#[derive(clap::Args)]
pub struct Arguments {
    /// The games of each match
    #[arg(long, default_value = "100")]
    pub games: u64,
    /// The first game's seed
    #[arg(long, default_value = "0")]
    pub seed: u64,
    /// The rivals
    #[arg(default_values = ["1", "2", "3", "4", "5", "6"])]
    pub levels: Vec<Level>,
}

#[derive(Clone, Copy)]
pub enum Contestant {
    Rival(Level, EvaluatorKind),
    Plain(Level),
}

fn ask(queue: &mut Queue, side: Contestant, moment: &Moment, seed: u64) -> Option<Move> {
    let topic = match side {
        Contestant::Rival(level, evaluator) => {
            Topic::Rival { moment: moment.clone(), budget: Budget::of(level), evaluator, seed }
        }
        Contestant::Plain(level) => {
            let evaluator = EvaluatorKind::Network;
            Topic::Move { question: moment.question, budget: Budget::of(level), evaluator, seed }
        }
    };
    queue.receive(EngineCommand::Consult(0, topic.into()));
    match std::iter::from_fn(|| queue.advance(Duration::from_secs(1))).last()? {
        EngineMessage { finding: Some(Finding::Move(decision)), .. } => Some(decision.mv),
        _ => None,
    }
}

/// The first side's wins, and each side's moves. They take turns to open, with no swap.
pub fn play(sides: [Contestant; 2], games: Range<u64>) -> Result<(u64, [Vec<Turn>; 2])> {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    let mut wins = 0;
    let mut turns = [vec![], vec![]];
    for game in games {
        let mut moment = Moment::new(Question::new(Position::new(Size::square(SIDE)?), None), None);
        for ply in 0.. {
            let mover = ((game + ply) % 2) as usize;
            let Some(mv) = ask(&mut queue, sides[mover], &moment, game << 16 | ply) else { break };
            let Some(next) = moment.after(mv) else { break };
            turns[mover].push(Turn { moment: std::mem::replace(&mut moment, next), mv });
        }
        wins += u64::from(moment.position().winner() == Some(Color::BOTH[game as usize % 2]));
    }
    Ok((wins, turns))
}

/// How often the habit shows in 100 moves.
fn frequency(habit: Habit, turns: &[Turn], network: &Network) -> f32 {
    let mut judge = Engine::with_network(network.clone());
    let mut best = |question| judge.decide(question, fixed_budget(JUDGE_SIMULATIONS), 0).ok().map(|it| it.mv);
    let mut shows = |turn: &&Turn| {
        // Only moves that might show the habit are searched. A forgotten bridge shows only in the reply.
        let is_suspect = match habit {
            Habit::ForgetsBridges => Survey::of(&turn.moment).attack.is_some(),
            _ => habit.is_shown_by(turn, Move::Pass, None) || habit == Habit::Crawls && touches_own(turn),
        };
        is_suspect
            && best(turn.moment.question).is_some_and(|better| {
                better != turn.mv
                    && habit.is_shown_by(
                        turn,
                        better,
                        turn.moment.question.after(turn.mv).ok().and_then(&mut best),
                    )
            })
    };
    100.0 * turns.iter().filter(&mut shows).count() as f32 / turns.len() as f32
}

pub fn measure(network: &Network, arguments: &Arguments) -> Result<()> {
    println!("level\thabit\tin 100 moves\tthe plain level's\twins against that\tagainst the rival below");
    let games = arguments.seed..arguments.seed + arguments.games;
    let rival = |level| Contestant::Rival(level, EvaluatorKind::Network);
    for &level in &arguments.levels {
        let mut against_plain = "-\t-\t-\t-".to_owned();
        if let Some(habit) = Habit::of(level) {
            let (wins, turns) = play([rival(level), Contestant::Plain(level)], games.clone())?;
            let [own, plain] = turns.map(|turns| frequency(habit, &turns, network));
            against_plain = format!("{habit:?}\t{own:.1}\t{plain:.1}\t{wins}");
        }
        let against_below = match Level::new(level.number() - 1) {
            Ok(below) => play([level, below].map(rival), games.clone())?.0.to_string(),
            Err(_) => "-".into(),
        };
        println!("{level}\t{against_plain}\t{against_below}");
    }
    Ok(())
}

fn touches_own(Turn { moment, mv }: &Turn) -> bool {
    let own = moment.position().stones(moment.position().to_move());
    mv.cell().is_some_and(|cell| own.iter().any(|stone| stone.distance(cell) == 1))
}

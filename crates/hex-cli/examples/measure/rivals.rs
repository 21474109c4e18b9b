//! The rivals' habits and strength.

use anyhow::Result;
use hex_coach::{Habit, Survey, Turn};
use hex_core::Move;
use hex_engine::{Engine, EvaluatorKind, Level, Network};

use crate::fixed_budget;
use crate::games::{Contestant, Match, Opener, play};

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
    let rival = |level| Contestant::rival(level, EvaluatorKind::Network, network);
    for &level in &arguments.levels {
        let mut against_plain = "-\t-\t-\t-".to_owned();
        if let Some(habit) = Habit::of(level) {
            let sides = [rival(level), Contestant::plain(level, EvaluatorKind::Network, network)];
            let Match { wins, turns } = play(sides, Opener::EachInTurn, games.clone())?;
            let [own, plain] = turns.map(|turns| frequency(habit, &turns, network));
            against_plain = format!("{habit:?}\t{own:.1}\t{plain:.1}\t{wins}");
        }
        let against_below = match Level::new(level.number() - 1) {
            Ok(below) => play([level, below].map(rival), Opener::EachInTurn, games.clone())?.wins.to_string(),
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

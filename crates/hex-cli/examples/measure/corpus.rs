//! The review and the engine on a collection of games between people.

use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use hex_coach::{EngineCommand, Finding, Queue, Topic, Turn, turning_point};
use hex_core::{Move, Swap, Tree};
use hex_engine::{Budget, Engine, Network, Prover, Question, Timer};
use serde::Deserialize;
use serde_json::Value;

use crate::fixed_budget;

#[derive(clap::Args)]
pub struct Arguments {
    /// A collection of games
    games: PathBuf,
    /// How many of them, from the first
    #[arg(long, default_value = "30")]
    first: usize,
    /// Seconds for each review
    #[arg(long, default_value = "9")]
    time: f32,
    /// For the reviews and the solver
    #[arg(long, default_value = "2")]
    threads: NonZeroUsize,
    /// Seconds for the solver on each position around a turning point
    #[arg(long, default_value = "30")]
    solve: f32,
    /// Take the reviews from this output of `hex-cli review GAMES --all --json`, of any release
    #[arg(long, value_name = "FILE")]
    reviews: Option<PathBuf>,
    /// Count 4,000 positions as a second, on one thread, so that a run can be repeated
    #[arg(long)]
    count_positions: bool,
}

/// What is measured of a review, under the names that `hex-cli review --json` gives it.
#[derive(Deserialize)]
struct Review {
    moves: Vec<ReviewedMove>,
    turning_point: Option<usize>,
}

#[derive(Deserialize)]
struct ReviewedMove {
    win_chance: f32,
    better: Option<String>,
    reason: Value,
}

impl ReviewedMove {
    /// Only a proof gives 0 or 1.
    fn is_proven(&self) -> bool {
        self.win_chance == 0.0 || self.win_chance == 1.0
    }
}

fn read_games(path: &Path, count: usize) -> Result<Vec<Tree>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let games = hex_records::read_all(&bytes, None).take(count);
    games.map(|game| Ok(game.map_err(|damaged| damaged.error)?.tree)).collect()
}

fn review(turns: &[Turn], arguments: &Arguments) -> Result<Review> {
    let mut queue = Queue::new(arguments.threads);
    if arguments.count_positions {
        queue.receive(EngineCommand::CountPositions);
    }
    let mut judgements = vec![None; turns.len()];
    for finding in queue.consult(Topic::Review(turns.into(), Duration::try_from_secs_f32(arguments.time)?)) {
        let Finding::Review(changed) = finding else { continue };
        for (index, judgement) in changed {
            judgements[index] = Some(judgement);
        }
    }
    let mut moves = vec![];
    for judgement in judgements.iter().flatten() {
        moves.push(ReviewedMove {
            win_chance: judgement.played.chance,
            better: judgement.better().map(|mv| mv.to_string()),
            reason: serde_json::to_value(judgement.reason)?,
        });
    }
    Ok(Review { moves, turning_point: turning_point(&judgements).map(|index| index + 1) })
}

/// The names of a reason's variant, and of the variants inside it.
fn kind_of(reason: &Value) -> String {
    let is_variant = |name: &str| name.starts_with(char::is_uppercase) && name != "Place";
    match reason {
        Value::String(name) if is_variant(name) => name.clone(),
        Value::Array(parts) => parts.last().map(kind_of).unwrap_or_default(),
        Value::Object(fields) => match fields.iter().next() {
            Some((name, inner)) if is_variant(name) => format!("{name} {}", kind_of(inner)).trim().into(),
            _ => String::new(),
        },
        _ => String::new(),
    }
}

/// How a solver that starts afresh refutes the claim that `turn` lost the game and `better` would not have.
fn refutation(
    network: &Network,
    turn: &Turn,
    better: Option<Move>,
    arguments: &Arguments,
) -> Result<Option<&'static str>> {
    let time = Duration::try_from_secs_f32(arguments.solve)?;
    let before = turn.moment.question;
    if time.is_zero() || before.swap_pending() {
        return Ok(None);
    }
    let mover_wins = |question: Question| {
        let prover = Prover::new(network.clone());
        let mut prover = if arguments.count_positions {
            prover.timer(Timer::counting())
        } else {
            prover.threads(arguments.threads)
        };
        prover.work(question.position(), time).proof.map(|proof| proof.winner == before.position().to_move())
    };
    if mover_wins(before) == Some(false) {
        return Ok(Some("it was lost before"));
    }
    if mover_wins(before.after(turn.mv)?) == Some(true) {
        return Ok(Some("the move wins"));
    }
    if let Some(better) = better
        && mover_wins(before.after(better)?) == Some(false)
    {
        return Ok(Some("the better move loses"));
    }
    Ok(None)
}

pub fn reviews(network: &Network, arguments: &Arguments) -> Result<()> {
    let games = read_games(&arguments.games, arguments.first)?;
    let given = arguments.reviews.as_ref().map(fs::read_to_string).transpose()?;
    let mut moves = 0;
    let mut proven = 0;
    let mut last_proven = 0;
    let mut named = 0;
    let mut refuted = 0;
    let mut kinds = BTreeMap::<String, usize>::new();
    let mut slowest = Duration::ZERO;
    for (index, tree) in games.iter().enumerate() {
        let turns = Turn::up_to(tree, tree.end(), Some(Swap::Pieces));
        let turns: Vec<_> = turns.into_iter().map(|(_, turn)| turn).collect();
        let began = Instant::now();
        let review: Review = match &given {
            Some(text) => serde_json::from_str(text.lines().nth(index).context("too few reviews")?)?,
            None => review(&turns, arguments)?,
        };
        slowest = slowest.max(began.elapsed());
        ensure!(review.moves.len() == turns.len(), "review {} is of another game", index + 1);

        let own_proven = review.moves.iter().filter(|it| it.is_proven()).count();
        moves += turns.len();
        proven += own_proven;
        last_proven += usize::from(review.moves.last().is_some_and(ReviewedMove::is_proven));
        for reviewed in review.moves.iter().filter(|it| !it.reason.is_null()) {
            *kinds.entry(kind_of(&reviewed.reason)).or_default() += 1;
        }
        let mut row = format!("Game {}: {own_proven} of {} moves proven", index + 1, turns.len());
        if let Some(number) = review.turning_point {
            named += 1;
            row += &format!(", turning point {number}");
            let better = review.moves[number - 1].better.as_deref().map(str::parse).transpose()?;
            if let Some(why) = refutation(network, &turns[number - 1], better, arguments)? {
                refuted += 1;
                row += &format!(", refuted: {why}");
            }
        }
        println!("{row}");
    }
    println!("Moves proven: {proven} of {moves} ({:.1}%)", 100.0 * proven as f32 / moves as f32);
    println!("Last positions proven: {last_proven} of {}", games.len());
    println!("Games with a turning point: {named} of {}", games.len());
    println!("Turning points that {} s of solving refutes: {refuted}", arguments.solve);
    println!("Marks: {}", kinds.values().sum::<usize>());
    for (kind, count) in kinds {
        println!("{count:>6}  {kind}");
    }
    if given.is_none() {
        println!("The slowest review took {:.2} s", slowest.as_secs_f32());
    }
    Ok(())
}

pub fn resignations(network: &Network, games: &Path, simulations: u32) -> Result<()> {
    let mut count = 0;
    let mut by_search = 0;
    let mut with_solver = 0;
    for tree in read_games(games, usize::MAX)? {
        let position = tree.position_at(tree.end())?;
        let Some(outcome) = tree.outcome_at(tree.end()) else { continue };
        if position.winner().is_some() {
            continue;
        }
        let is_right = |without_solver| -> Result<bool> {
            let budget = Budget { without_solver, ..fixed_budget(simulations) };
            let mut engine = Engine::with_network(network.clone());
            let chance = engine.decide(Question::new(position, None), budget, 0)?.win_chance;
            Ok((chance > 0.5) == (position.to_move() == outcome.winner))
        };
        count += 1;
        by_search += usize::from(is_right(true)?);
        with_solver += usize::from(is_right(false)?);
    }
    println!("Winner named at {simulations} simulations: {with_solver} of {count}");
    println!("The same without the solver: {by_search} of {count}");
    Ok(())
}

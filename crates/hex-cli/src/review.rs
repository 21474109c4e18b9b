//! Judges each move of a game.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use hex_coach::{Finding, Judgement, Queue, Topic, Turn, accuracy, turning_point};
use hex_core::{Color, Move, Swap};
use serde_json::{Value, json};

use crate::analyse::{chance_in_words, names, rounded};
use crate::input::{Input, all_cores, parse_seconds};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The time for the whole game
    #[arg(long, value_name = "SECONDS", default_value = "9", value_parser = parse_seconds)]
    time: Duration,
    /// Threads to search on [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The game was played without the swap
    #[arg(long)]
    no_swap: bool,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

fn grade(judgement: &Judgement) -> Option<String> {
    judgement.grade.map(|grade| format!("{grade:?}").to_lowercase())
}

fn as_json(number: usize, turn: &Turn, judgement: &Judgement) -> Value {
    let better = judgement.better();
    json!({
        "number": number,
        "color": turn.moment.position().to_move().to_string(),
        "move": turn.mv.to_string(),
        "win_chance": rounded(judgement.played.chance),
        "loss": rounded(judgement.loss()),
        "proven": judgement.is_proven(),
        "lost_by_here": judgement.is_lost_by_here(),
        "unsure": judgement.is_unsure,
        "best": judgement.best.best().map(|mv| mv.to_string()),
        "grade": grade(judgement),
        "better": better.map(|mv| mv.to_string()),
        "better_line": better.map(|_| names(&judgement.best.line)),
        "reason": judgement.reason,
    })
}

fn as_row(number: usize, turn: &Turn, judgement: &Judgement) -> String {
    let chance = chance_in_words(judgement.played.chance, judgement.played.verdict.is_some());
    let remarks = [
        grade(judgement).map(|grade| format!("  {grade}; better: {}", names(&judgement.best.line).join(" "))),
        judgement.is_lost_by_here().then(|| "  (lost by here at the latest)".into()),
        judgement.is_unsure.then(|| "  (unsure)".into()),
    ];
    let (color, loss) = (turn.moment.position().to_move().to_string(), 100.0 * judgement.loss());
    format!(
        "{number:>4}  {color:<6}{:<12}{chance:>6}{loss:>6.0}{}",
        turn.mv,
        String::from_iter(remarks.into_iter().flatten())
    )
}

pub fn run(Arguments { input, time, threads, no_swap, json }: Arguments) -> anyhow::Result<()> {
    let tree = input.read()?;
    let turns = Turn::up_to(&tree, tree.end(), (!no_swap).then_some(Swap::Pieces));
    let turns: Vec<_> = turns.into_iter().map(|(_, turn)| turn).collect();
    let mut judgements = vec![None; turns.len()];
    let threads = threads.unwrap_or_else(all_cores);
    for finding in Queue::new(threads).consult(Topic::Review(turns.clone(), time)) {
        if let Finding::Review(changed) = finding {
            changed.into_iter().for_each(|(index, judgement)| judgements[index] = Some(judgement));
        }
    }

    let judged = || {
        (1..)
            .zip(turns.iter().zip(&judgements))
            .filter_map(|(number, (turn, it))| Some((number, turn, it.as_ref()?)))
    };
    // Players are named by the colour that they end with, so a swap of sides changes the first two moves' owners.
    let swapped =
        turns.iter().position(|turn| turn.mv == Move::Swap(Swap::Sides)).map_or(0, |index| index + 1);
    let [black, white] = Color::BOTH.map(|color| {
        let is_own =
            |number: usize, turn: &Turn| (turn.moment.position().to_move() == color) != (number <= swapped);
        accuracy(judged().filter(|&(number, turn, _)| is_own(number, turn)).map(|(.., judgement)| judgement))
    });
    let turning_point = turning_point(&judgements).map(|index| index + 1);

    let mut output = io::stdout();
    if json {
        let moves: Vec<_> =
            judged().map(|(number, turn, judgement)| as_json(number, turn, judgement)).collect();
        let summary = json!({"moves": moves, "turning_point": turning_point, "accuracy": {"black": black, "white": white}});
        return Ok(writeln!(output, "{summary}")?);
    }
    writeln!(output, "Move                    Chance  Loss   (for the mover; won and lost are proven)")?;
    judged()
        .try_for_each(|(number, turn, judgement)| writeln!(output, "{}", as_row(number, turn, judgement)))?;
    if let Some(number) = turning_point {
        writeln!(output, "Turning point: move {number}")?;
    }
    let percent = |accuracy: Option<f32>| accuracy.map_or("none".into(), |it| format!("{:.0}%", 100.0 * it));
    Ok(writeln!(output, "Accuracy: black {}, white {}", percent(black), percent(white))?)
}

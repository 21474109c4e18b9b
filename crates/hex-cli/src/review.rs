//! Judges each move of a game.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::ensure;
use hex_coach::{Finding, Judgement, MissedChance, Queue, Topic, Turn, accuracy, lost_by, turning_point};
use hex_core::{Color, Move, Swap, Tree};
use serde_json::{Value, json};

use crate::analyse::{chance_in_words, names, rounded};
use crate::input::{InputArguments, all_cores, parse_seconds, parse_threads};
use crate::judge::Judge;
use crate::stderr;
use crate::words::counted;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// Review every game of the file, not only the first
    #[arg(long)]
    all: bool,
    /// The time for a whole game
    #[arg(long, value_name = "SECONDS", default_value = "9", value_parser = parse_seconds)]
    time: Duration,
    /// Threads to search and to prove on [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    threads: Option<NonZeroUsize>,
    /// Take the estimates from this HTP program, which must have kata-analyze or lz-analyze
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// The game was played without the swap
    #[arg(long)]
    no_swap: bool,
    /// Print JSON instead of a table; with --all, one line for each game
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
        "proven": judgement.played.verdict.is_some(),
        "throws_proven_win": judgement.throws_a_proven_win(),
        "lost_by_here": judgement.is_lost_by_here(),
        "unsure": judgement.is_unsure,
        "handicap": judgement.is_handicap,
        "missed_chance": judgement.missed_chance,
        "best": judgement.best.best().map(|mv| mv.to_string()),
        "grade": grade(judgement),
        "better": better.map(|mv| mv.to_string()),
        "better_line": better.map(|_| names(&judgement.best.line)),
        "reason": judgement.reason,
        "lesson": judgement.reason.and_then(|reason| reason.shape_lesson()),
    })
}

fn as_row(number: usize, turn: &Turn, judgement: &Judgement) -> String {
    let chance = chance_in_words(judgement.played.chance, judgement.played.verdict.is_some());
    let mut remarks = String::new();
    if let Some(grade) = grade(judgement) {
        remarks += &format!("  {grade}; better: {}", names(&judgement.best.line).join(" "));
    }
    if judgement.is_lost_by_here() {
        remarks += "  (lost by here at the latest)";
    } else if judgement.is_unsure {
        remarks += "  (unsure)";
    }
    if judgement.is_handicap {
        remarks += "  (handicap)";
    }
    match judgement.missed_chance {
        Some(MissedChance { first, last, .. }) if judgement.grade.is_some() => {
            remarks += &format!("  (one chance that both missed, from move {first} to {last})");
        }
        Some(MissedChance { counted_at, .. }) => remarks += &format!("  (counted at move {counted_at})"),
        None => {}
    }
    let color = turn.moment.position().to_move().to_string();
    let loss = 100.0 * judgement.loss();
    format!("{number:>4}  {color:<6}{:<12}{chance:>6}{loss:>6.0}{remarks}", turn.mv)
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let mut output = io::stdout();
    let mut judge = arguments.engine.as_deref().map(Judge::start).transpose()?;
    if !arguments.all {
        let (summary, table) = review(&arguments.input.read()?, &arguments, judge.as_mut())?;
        return Ok(writeln!(output, "{}", if arguments.json { summary.to_string() } else { table })?);
    }
    let mut count = 0;
    let mut damaged = 0;
    for game in arguments.input.read_each()? {
        count += 1;
        let (mut summary, table) = match game {
            Ok(tree) => {
                let [black, white] = ["PB", "PW"].map(|name| tree[Tree::ROOT].property(name));
                // Control characters in a name could act as terminal escape sequences.
                let [first, second] =
                    [black, white].map(|name| name.unwrap_or("?").replace(char::is_control, " "));
                let heading = format!("Game {count}: {first} against {second}");
                stderr::say(&heading);
                let (mut summary, table) = review(&tree, &arguments, judge.as_mut())?;
                summary["players"] = json!({"black": black, "white": white});
                (summary, format!("{heading}\n{table}\n"))
            }
            Err(error) => {
                damaged += 1;
                stderr::say(format_args!("Game {count} is skipped: {error:#}"));
                (json!({"error": format!("{error:#}")}), format!("Game {count} could not be read.\n"))
            }
        };
        summary["game"] = count.into();
        writeln!(output, "{}", if arguments.json { summary.to_string() } else { table })?;
    }
    ensure!(damaged == 0, "{damaged} of {} could not be read", counted(count, "game"));
    Ok(())
}

/// One game's review, as JSON and as a table.
fn review(
    tree: &Tree,
    &Arguments { time, threads, no_swap, .. }: &Arguments,
    mut judge: Option<&mut Judge>,
) -> anyhow::Result<(Value, String)> {
    let turns = Turn::up_to(tree, tree.end(), (!no_swap).then_some(Swap::Pieces));
    let turns: Vec<_> = turns.into_iter().map(|(_, turn)| turn).collect();
    let mut judgements = vec![None; turns.len()];
    let threads = threads.unwrap_or_else(all_cores);
    let topic = match &mut judge {
        Some(judge) => judge.estimate(turns.clone(), time)?,
        None => Topic::Review(turns.clone(), time),
    };
    let judge = judge.map(|judge| &judge.name);
    for finding in Queue::new(threads).consult(topic) {
        if let Finding::Review(changed) = finding {
            for (index, judgement) in changed {
                judgements[index] = Some(judgement);
            }
        }
    }

    let judged = || {
        (1..)
            .zip(turns.iter().zip(&judgements))
            .filter_map(|(number, (turn, it))| Some((number, turn, it.as_ref()?)))
    };
    // Players are named by the colour that they end with, so a swap of sides changes the owners of the
    // first two moves.
    let swapped =
        turns.iter().position(|turn| turn.mv == Move::Swap(Swap::Sides)).map_or(0, |index| index + 1);
    let [black, white] = Color::BOTH.map(|color| {
        let is_own =
            |number: usize, turn: &Turn| (turn.moment.position().to_move() == color) != (number <= swapped);
        accuracy(judged().filter(|&(number, turn, _)| is_own(number, turn)).map(|(.., judgement)| judgement))
    });
    let turning_point = turning_point(&judgements).map(|index| index + 1);
    let lost_by = lost_by(&judgements).map(|index| index + 1);

    let moves: Vec<_> = judged().map(|(number, turn, judgement)| as_json(number, turn, judgement)).collect();
    let summary = json!({
        "moves": moves,
        "judge": judge,
        "turning_point": turning_point,
        "lost_by": lost_by,
        "accuracy": {"black": black.map(rounded), "white": white.map(rounded)},
    });

    let percent = |accuracy: Option<f32>| accuracy.map_or("none".into(), |it| format!("{:.0}%", 100.0 * it));
    let mut rows =
        vec!["Move                    Chance  Loss   (for the mover; won and lost are proven)".to_owned()];
    rows.extend(judged().map(|(number, turn, judgement)| as_row(number, turn, judgement)));
    if let Some(number) = turning_point {
        rows.push(format!("Turning point: move {number}"));
    }
    if let Some(number) = lost_by {
        rows.push(format!("Lost by move {number} at the latest"));
    }
    rows.push(format!("Accuracy: black {}, white {}", percent(black), percent(white)));
    rows.extend(judge.map(|name| format!("Estimates by {name}; proofs by Hex")));
    Ok((summary, rows.join("\n")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marked_move_is_proven_whenever_its_chance_is() {
        let tree = hex_records::read(b"#11,b2", None).unwrap().tree;
        let (_, turn) = Turn::up_to(&tree, tree.end(), None).remove(0);
        let best = r#"(chance:0.7,verdict:None,line:[Place("e5")])"#;
        let played = r#"(chance:0.0,verdict:Some(Loss),line:[Place("b2")])"#;
        let text = format!("(best:{best},played:{played},grade:Some(Blunder),reason:None)");
        let json = as_json(1, &turn, &ron::from_str(&text).unwrap());
        assert!(json["proven"] == true && json["throws_proven_win"] == false, "{json}");
    }
}

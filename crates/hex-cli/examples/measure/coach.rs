use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use hex_coach::{Finding, Grade, Idea, Judgement, Queue, Reason, Survey, Topic, Turn};
use hex_core::{Color, Move};
use hex_engine::{Network, Prover};

use crate::mid_level_game;

fn review(turns: &[Turn], seconds: f32) -> Vec<Judgement> {
    let findings =
        Queue::new(NonZeroUsize::MIN).consult(Topic::Review(turns.into(), Duration::from_secs_f32(seconds)));
    let news = findings.flat_map(|finding| if let Finding::Review(news) = finding { news } else { vec![] });
    news.collect::<BTreeMap<_, _>>().into_values().collect()
}

pub fn reviews(network: &Network) -> Result<()> {
    let mut throws = 0;
    let mut marked = 0;
    let mut blunders = 0;
    let mut false_blunders = 0;
    let mut unknown = 0;
    for seed in 0..50 {
        let turns = mid_level_game(network, 7 + seed as usize % 2, seed)?;
        let mut prover = Prover::new(network.clone());
        for (place, (turn, judgement)) in turns.iter().zip(review(&turns, 4.0)).enumerate().rev() {
            let is_blunder = judgement.grade == Some(Grade::Blunder);
            if place < 6 && !is_blunder {
                continue;
            }
            let mover = turn.moment.position().to_move();
            let mut wins = |position| {
                prover.work(position, Duration::from_secs(30)).proof.map(|proof| proof.winner == mover)
            };
            let next = turn.moment.question.after(turn.mv)?;
            let after = wins(next.position());
            let before =
                if after == Some(false) && place >= 6 { wins(turn.moment.position()) } else { after };
            let is_throw = (before, after) == (Some(true), Some(false));
            throws += usize::from(is_throw);
            marked += usize::from(is_throw && judgement.grade.is_some());
            blunders += usize::from(is_blunder);
            false_blunders += usize::from(is_blunder && after == Some(true));
            unknown += usize::from(before.is_none());
        }
    }
    println!("{marked} of {throws} moves that lose a won game are marked, from move 7 on");
    println!(
        "{false_blunders} of {blunders} blunders are winning moves; {unknown} moves could not be checked"
    );
    Ok(())
}

pub fn reasons(network: &Network) -> Result<()> {
    let mut kinds = BTreeMap::<String, usize>::new();
    for seed in 0..200 {
        for judgement in review(&mid_level_game(network, 9, seed)?, 1.0) {
            if judgement.grade != Some(Grade::Blunder) {
                continue;
            }
            let kind = match judgement.reason {
                Some(Reason::Missed(_, idea) | Reason::Allowed(_, idea)) => format!("{idea:?}"),
                Some(reason) => format!("{reason:?}"),
                None => continue,
            };
            *kinds.entry(kind.chars().take_while(char::is_ascii_alphabetic).collect()).or_default() += 1;
        }
    }
    let all: usize = kinds.values().sum();
    println!(
        "{} of {all} blunders have a concrete reason: {kinds:?}",
        all - kinds.get("Opinion").unwrap_or(&0)
    );
    Ok(())
}

/// Each row is a position, with the winner that one of the coach's claims implies.
pub fn claims(network: &Network) -> Result<()> {
    println!("size\tmoves\tmover\twinner\tclaim");
    let mut counts = BTreeMap::<&str, usize>::new();
    for seed in 0.. {
        let side = 7 + seed as usize % 5;
        let turns = mid_level_game(network, side, 1000 + seed)?;
        let mut claims = BTreeMap::new();
        for (place, (turn, judgement)) in turns.iter().zip(review(&turns, 0.5)).enumerate() {
            let survey = Survey::of(&turn.moment);
            let mover = turn.moment.position().to_move();
            let outside = survey.must_play.filter(|region| !region.is_empty()).and_then(|region| {
                (region.grown(&turn.moment.position().empty_cells()) - region).iter().next()
            });
            let secures =
                judgement.best.best().filter(|&mv| matches!(Idea::of(&turn.moment, mv), Idea::Secures(_)));
            let proven = judgement.played.verdict.is_some() && judgement.grade.is_some();
            let found = [
                ("decided", survey.decided.map(|decided| (None, decided.winner))),
                ("must-play", outside.map(|cell| (Some(Move::Place(cell)), mover.opponent()))),
                ("secures", secures.map(|mv| (Some(mv), mover))),
                ("proven-loss", proven.then_some((Some(turn.mv), mover.opponent()))),
            ];
            // The first of each kind in a game is the hardest to check.
            for (kind, (mv, winner)) in found.into_iter().filter_map(|(kind, claim)| Some((kind, claim?))) {
                let moves: Vec<_> =
                    turns[..place].iter().map(|turn| turn.mv).chain(mv).map(|mv| mv.to_string()).collect();
                claims.entry(kind).or_insert(format!(
                    "{side}\t{}\t{}\t{winner}",
                    moves.join(" "),
                    Color::BOTH[moves.len() % 2]
                ));
            }
        }
        for (kind, row) in claims {
            let count = counts.entry(kind).or_default();
            if *count < 75 {
                *count += 1;
                println!("{row}\t{kind}");
            }
        }
        if counts.values().sum::<usize>() == 300 {
            break;
        }
    }
    Ok(())
}

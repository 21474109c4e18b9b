use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hex_core::{Color, Move, Position, Size};
use hex_engine::{Budget, Engine, Level, Network, Prover, Question};
use hex_tactics::Connections;

use crate::middling_game;

/// The first moves that win for Black, row by row.
const SOLVED_TABLES: [&str; 2] =
    [".....x .xxxxx xxxxxx xxxxxx xxxxx. x.....", "......x ..x.xxx .xxxxx. xxxxxxx .xxxxx. xxx.x.. x......"];

pub fn connections(network: &Network) -> Result<()> {
    let mut times = vec![];
    for seed in 0..20 {
        for turn in middling_game(network, 13, seed)?.iter().take(60).skip(20) {
            // The best of three, since the machine may have other work.
            let time = (0..3).map(|_| {
                let began = Instant::now();
                drop(Color::BOTH.map(|color| Connections::of(turn.moment.position(), color)));
                began.elapsed()
            });
            times.extend(time.min());
        }
    }
    times.sort();
    let [median, high, most] = [50, 95, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{} positions: median {median:.1?}, 95% {high:.1?}, most {most:.1?}", times.len());
    Ok(())
}

pub fn first_moves(network: &Network) -> Result<()> {
    for table in SOLVED_TABLES {
        let size = Size::square(table.split(' ').count())?;
        let (mut prover, began, mut agreed) = (Prover::new(network.clone()), Instant::now(), 0);
        // The other half is the same board turned round.
        let half = size.area().div_ceil(2);
        for (cell, sign) in size.cells().iter().zip(table.chars().filter(|&sign| sign != ' ')).take(half) {
            let opened = Question::new(Position::new(size), None).after(Move::Place(cell))?;
            let winner =
                prover.work(opened.position(), Duration::from_secs(3600)).proof.map(|proof| proof.winner);
            agreed += usize::from(winner == Some(if sign == 'x' { Color::Black } else { Color::White }));
        }
        println!("{size}: {agreed} of {half} agree, in {:.0?}", began.elapsed());
    }
    Ok(())
}

pub fn winning_moves(network: &Network) -> Result<()> {
    let (mut listed, mut found) = (0, 0);
    let mut budget = Budget::of(Level::TOP);
    budget.time = Duration::from_secs(1);
    println!("size\tmoves\tmover\twinner");
    for line in include_str!("../../../hex-engine/tests/solved.tsv").lines().skip(1) {
        let [side, moves, mover, winner, winning] =
            *line.split('\t').collect::<Vec<_>>().first_chunk().context("a short row")?;
        if mover != winner {
            continue;
        }
        let tree = hex_records::read(moves.as_bytes(), Some(side.parse()?))?.tree;
        let question = Question::new(tree.position_at(tree.end())?, None);
        let mv = Engine::with_network(network.clone()).decide(question, budget, 1)?.mv;
        if winning == "?" {
            println!("{side}\t{moves} {mv}\t{}\t{winner}", question.position().to_move().opponent());
        } else {
            listed += 1;
            found += usize::from(winning.split(' ').any(|cell| cell == mv.to_string()));
        }
    }
    eprintln!(
        "{found} of {listed} moves are listed as winning. The table has the others, for a solver to judge."
    );
    Ok(())
}

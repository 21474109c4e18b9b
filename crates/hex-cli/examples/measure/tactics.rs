use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hex_core::Color;
use hex_engine::{Budget, Engine, Level, Network, Question};
use hex_tactics::Connections;

use crate::mid_level_game;

pub fn connections(network: &Network) -> Result<()> {
    let mut times = vec![];
    for seed in 0..20 {
        for turn in mid_level_game(network, 13, seed)?.iter().take(60).skip(20) {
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

pub fn winning_moves(network: &Network) -> Result<()> {
    let mut listed = 0;
    let mut found = 0;
    let budget = Budget { time: Duration::from_secs(1), ..Budget::of(Level::TOP) };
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

//! Matches between levels and rivals, on 9 × 9 without the swap. A game's number is its seed.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use hex_coach::{Moment, Rival, Turn};
use hex_core::{Color, Move, Position, Size};
use hex_engine::training::LevelSettings;
use hex_engine::{Budget, Engine, EvaluatorKind, Level, Network, Question};

const SIDE: usize = 9;

pub struct Contestant {
    engine: Engine,
    level: Level,
    rival: Option<Rival>,
}

impl Contestant {
    pub fn plain(level: Level, evaluator: EvaluatorKind, network: &Network) -> Self {
        let engine = match evaluator {
            EvaluatorKind::Network => Engine::with_network(network.clone()),
            _ => Engine::new(evaluator),
        };
        Self { engine, level, rival: None }
    }

    /// The level as the game offers it, with its habit if it has one.
    pub fn rival(level: Level, evaluator: EvaluatorKind, network: &Network) -> Self {
        Self { rival: Rival::of(level), ..Self::plain(level, evaluator, network) }
    }

    pub fn with_rival(self, rival: Rival) -> Self {
        Self { rival: Some(rival), ..self }
    }

    pub fn with_settings(self, settings: LevelSettings) -> Self {
        Self { engine: self.engine.level_settings(settings), ..self }
    }

    fn choose(&mut self, moment: &Moment, seed: u64) -> Option<Move> {
        let mut budget = Budget::of(self.level);
        if self.level < Level::TOP {
            // A slow machine must not change the game.
            budget.time = Duration::from_secs(3600);
        }
        let decision = match self.rival {
            Some(rival) => {
                let habitual = rival.begin(&mut self.engine, moment, budget, seed).ok()?;
                habitual.or_else(|| self.engine.think(budget.time))
            }
            None => self.engine.decide(moment.question, budget, seed).ok(),
        };
        Some(decision?.mv)
    }
}

#[derive(Clone, Copy)]
pub enum Opener {
    EachInTurn,
    SecondSide,
}

pub struct Match {
    /// The first side's.
    pub wins: u64,
    /// Each side's moves.
    pub turns: [Vec<Turn>; 2],
}

pub fn play(mut sides: [Contestant; 2], opener: Opener, games: Range<u64>) -> Result<Match> {
    let mut wins = 0;
    let mut turns = [vec![], vec![]];
    for game in games {
        let black = match opener {
            Opener::EachInTurn => game % 2,
            Opener::SecondSide => 1,
        };
        let mut moment = Moment::new(Question::new(Position::new(Size::square(SIDE)?), None), None);
        for ply in 0.. {
            let mover = ((black + ply) % 2) as usize;
            let Some(mv) = sides[mover].choose(&moment, game << 16 | ply) else { break };
            let Some(next) = moment.after(mv) else { break };
            turns[mover].push(Turn { moment: std::mem::replace(&mut moment, next), mv });
        }
        wins += u64::from(moment.position().winner() == Some(Color::BOTH[black as usize]));
    }
    Ok(Match { wins, turns })
}

//! `lz-analyze`: a line of the best moves, again and again, until the controller sends anything else.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use hex_core::{Cell, Color, Position};
use hex_engine::PrincipalVariation;

use super::commands::parse_color;
use super::stdin::Interrupt;
use crate::analyse::names;
use crate::player::MoveGenerator;

const USAGE: &str = "expected: lz-analyze [COLOUR] [CENTISECONDS]";
/// The search looks for the next line this often.
const SLICE: Duration = Duration::from_millis(20);

/// The colour that is asked about, and the time between reports.
pub fn parse_request(words: &[&str]) -> Result<(Option<Color>, Duration)> {
    let color = words.first().and_then(|word| parse_color(word).ok());
    let centiseconds: u32 = match words[usize::from(color.is_some())..] {
        [] => 100,
        [number] | ["interval", number] => number.parse().ok().context(USAGE)?,
        _ => bail!(USAGE),
    };
    Ok((color, Duration::from_millis(10) * centiseconds))
}

/// An analysis that the engine has begun.
pub struct Analysis {
    pub position: Position,
    pub interval: Duration,
}

impl Analysis {
    /// The last report comes when it is stopped.
    pub fn stream(
        &self,
        player: &mut MoveGenerator,
        interrupt: &Interrupt,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let priors = player.priors(&self.position);
        let mut reported = Instant::now();
        loop {
            let is_finished = player.think(SLICE);
            let is_last = interrupt.is_followed();
            if is_last || reported.elapsed() >= self.interval {
                let lines = player.principal_variations();
                let entries: Vec<_> =
                    lines.iter().enumerate().map(|(order, it)| entry(order, it, &priors)).collect();
                // An empty line would end the answer.
                if !entries.is_empty() {
                    writeln!(output, "{}", entries.join(" "))?;
                    output.flush()?;
                    reported = Instant::now();
                }
            }
            if is_last {
                return Ok(());
            }
            if is_finished {
                thread::sleep(SLICE);
            }
        }
    }
}

fn entry(order: usize, line: &PrincipalVariation, priors: &[(Cell, f32)]) -> String {
    let scaled = |chance: f32| (10_000.0 * chance).round() as u32;
    let mv = line.moves[0];
    let prior = priors.iter().find(|&&(cell, _)| mv.cell() == Some(cell)).map_or(0, |&(_, it)| scaled(it));
    let visits = line.visits.max(1);
    let winrate = scaled(line.win_chance);
    let moves = names(&line.moves).join(" ");
    format!("info move {mv} visits {visits} winrate {winrate} prior {prior} order {order} pv {moves}")
}

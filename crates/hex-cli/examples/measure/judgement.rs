//! The engine's opinions beside those of a stronger one.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use hex_core::{Color, Position, Size, Swap};
use hex_engine::{Budget, Engine, Kernel, Level, Network, Question};

use crate::fixed_budget;

#[derive(clap::Args)]
pub struct Arguments {
    /// Tab-separated, with a heading: size, moves, Black's chance without the swap
    table: PathBuf,
    /// A weights file, whose chances are not calibrated [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// For each position
    #[arg(long, default_value = "400")]
    simulations: u32,
    /// For each size, the table's first
    #[arg(long, default_value = "100")]
    positions: usize,
}

/// Each size's positions, with Black's chance.
fn read(table: &Path) -> Result<BTreeMap<usize, Vec<(Position, f32)>>> {
    let text = fs::read_to_string(table).with_context(|| format!("cannot read {}", table.display()))?;
    let mut sizes = BTreeMap::<_, Vec<_>>::new();
    for row in text.lines().skip(1) {
        let [side, moves, chance, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            bail!("{row:?} has fewer than three columns");
        };
        let side = side.parse()?;
        let chance = chance.parse()?;
        let mut question = Question::new(Position::new(Size::square(side)?), None);
        for mv in moves.split_whitespace() {
            question = question.after(mv.parse()?)?;
        }
        sizes.entry(side).or_default().push((*question.position(), chance));
    }
    Ok(sizes)
}

pub fn against_table(arguments: &Arguments) -> Result<()> {
    let network = match &arguments.weights {
        Some(path) => Network::from_bytes(&fs::read(path)?, Kernel::fastest())?,
        None => Network::built_in(),
    };
    for (side, rows) in read(&arguments.table)? {
        let mut pairs = vec![];
        for &(position, theirs) in rows.iter().take(arguments.positions) {
            let question = Question::new(position, None);
            let budget = fixed_budget(arguments.simulations);
            let chance = Engine::with_network(network.clone()).decide(question, budget, 0)?.win_chance;
            pairs.push([if position.to_move() == Color::Black { chance } else { 1.0 - chance }, theirs]);
        }
        let mean = |of: &dyn Fn(&[f32; 2]) -> f32| pairs.iter().map(of).sum::<f32>() / pairs.len() as f32;
        let share = mean(&|[ours, theirs]| (ours - theirs).abs()) / mean(&|[_, theirs]| (theirs - 0.5).abs());
        let centre = [0, 1].map(|column| mean(&|pair| pair[column]));
        let covariance = |a: usize, b: usize| mean(&|pair| (pair[a] - centre[a]) * (pair[b] - centre[b]));
        let correlation = covariance(0, 1) / (covariance(0, 0) * covariance(1, 1)).sqrt();
        println!(
            "{side} × {side}: error share {share:.2}, correlation {correlation:.2}, {} positions",
            pairs.len()
        );
    }
    Ok(())
}

pub fn swaps(network: &Network, table: &Path) -> Result<()> {
    for (side, mut rows) in read(table)? {
        rows.retain(|(_, chance)| !(0.35..=0.65).contains(chance));
        let mut right = 0;
        for &(position, chance) in &rows {
            let question = Question::new(position, Some(Swap::Sides));
            let decision =
                Engine::with_network(network.clone()).decide(question, Budget::of(Level::new(1)?), 0)?;
            right += usize::from(decision.mv.cell().is_none() == (chance > 0.5));
        }
        println!("{side} × {side}: {right} of {} clear cases agree", rows.len());
    }
    Ok(())
}

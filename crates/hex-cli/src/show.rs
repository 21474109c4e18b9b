use std::io::{self, Write};

use hex_core::{CellSet, Color, Position};
use serde_json::{Value, json};

use crate::input::InputArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// Print JSON instead of a diagram
    #[arg(long)]
    json: bool,
}

pub fn names(cells: CellSet) -> Vec<String> {
    let mut names: Vec<String> = cells.iter().map(String::from).collect();
    names.sort();
    names
}

pub fn summary(position: &Position, winner: Option<Color>) -> Value {
    json!({
        "width": position.size().width(),
        "height": position.size().height(),
        "black": names(position.stones(Color::Black)),
        "white": names(position.stones(Color::White)),
        "winner": winner.map(|color| color.to_string()),
        "to_move": winner.is_none().then(|| position.to_move().to_string()),
    })
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let tree = arguments.input.read()?;
    let end = tree.end();
    let position = tree.position_at(end)?;
    let winner = tree.outcome_at(end).map(|outcome| outcome.winner);
    let text = if arguments.json {
        summary(&position, winner).to_string()
    } else {
        let status =
            winner.map_or(format!("{} to move", position.to_move()), |color| format!("{color} has won"));
        format!("{position}\n{status} (B joins top and bottom, W left and right)")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

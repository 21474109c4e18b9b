use std::io::{self, Write};
use std::path::PathBuf;

use hex_core::{Color, Size};
use serde_json::json;

use crate::input::read_record;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file, a link, or - for standard input
    input: PathBuf,
    /// The board of a move list, such as 9 or 7x6 [default: 11]
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Print JSON instead of a diagram
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    let record = read_record(&arguments.input, arguments.size)?;
    if record.size_assumed {
        eprintln!("A move list has no size: read as 11x11. Use --size for another board.");
    }
    let end = record.tree.end();
    let position = record.tree.position_at(end)?;
    let winner = record.tree.outcome_at(end).map(|outcome| outcome.winner);
    let text = if arguments.json {
        let stones = |color| {
            let mut names: Vec<String> = position.stones(color).iter().map(String::from).collect();
            names.sort();
            names
        };
        let summary = json!({
            "width": position.size().width(),
            "height": position.size().height(),
            "black": stones(Color::Black),
            "white": stones(Color::White),
            "winner": winner.map(|color| color.to_string()),
            "to_move": winner.is_none().then(|| position.to_move().to_string()),
        });
        summary.to_string()
    } else {
        let status =
            winner.map_or(format!("{} to move", position.to_move()), |color| format!("{color} has won"));
        format!("{position}\n{status} (B joins top and bottom, W left and right)")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

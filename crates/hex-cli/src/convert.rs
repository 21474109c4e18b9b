//! Writes a record in another format.

use std::io::{self, Write};

use hex_core::Tree;
use hex_records::{Diagram, HEXWORLD};

use crate::input::Input;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Everything, as it was played
    Sgf,
    /// The main line, with a swap of pieces in place of a swap of sides, as PlayHex needs
    PortableSgf,
    /// The main line, as a list
    Moves,
    /// The main line, as a link
    Hexworld,
    /// A diagram of the main line's last position
    Svg,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT")]
    to: Format,
}

pub fn run(Arguments { input, to }: Arguments) -> anyhow::Result<()> {
    let games = input.read_all()?;
    let first = &games[0];
    let text = match to {
        Format::Sgf => games.iter().map(hex_records::write_sgf).collect(),
        Format::PortableSgf => {
            let write = |game| hex_records::portable(game).map(|game| hex_records::write_sgf(&game));
            games.iter().map(write).collect::<Result<_, _>>()?
        }
        Format::Moves => hex_records::write_moves(first)? + "\n",
        Format::Hexworld => format!("{HEXWORLD}{}\n", hex_records::write_fragment(first)?),
        Format::Svg => hex_records::write_svg(first, first.end(), &Diagram::default())?,
    };
    if games.len() > 1 && !matches!(to, Format::Sgf | Format::PortableSgf) {
        eprintln!("This format holds one game: the first of {} was written.", games.len());
    }
    let has_variations = first.line_from(Tree::ROOT).any(|id| first[id].children().len() > 1);
    if has_variations && !matches!(to, Format::Sgf) {
        eprintln!("This format holds no variations: the main line was written.");
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}

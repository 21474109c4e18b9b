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

fn write(game: &Tree, format: Format) -> anyhow::Result<String> {
    Ok(match format {
        Format::Sgf => hex_records::write_sgf(game),
        Format::PortableSgf => hex_records::write_sgf(&hex_records::portable(game)?),
        Format::Moves => hex_records::write_moves(game)? + "\n",
        Format::Hexworld => format!("{HEXWORLD}{}\n", hex_records::write_fragment(game)?),
        Format::Svg => hex_records::write_svg(game, game.end(), &Diagram::default())?,
    })
}

pub fn run(Arguments { input, to }: Arguments) -> anyhow::Result<()> {
    let holds_many = matches!(to, Format::Sgf | Format::PortableSgf);
    let (mut text, mut count, mut has_variations) = (String::new(), 0, false);
    for game in input.read_each()? {
        let game = game?;
        count += 1;
        if count == 1 || holds_many {
            text += &write(&game, to)?;
            has_variations |= game.line_from(Tree::ROOT).any(|id| game[id].children().len() > 1);
        }
    }
    if count > 1 && !holds_many {
        eprintln!("This format holds one game: the first of {count} was written.");
    }
    if has_variations && !matches!(to, Format::Sgf) {
        eprintln!("This format holds no variations: the main line was written.");
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}

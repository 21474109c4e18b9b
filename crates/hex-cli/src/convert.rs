//! Writes a record in another format.

use std::io::{self, Write};

use hex_core::Tree;
use hex_records::{DiagramStyle, HEXWORLD, Page, Record};

use crate::fonts::FONTS;
use crate::input::InputArguments;
use crate::stderr;

#[derive(Clone, Copy, clap::ValueEnum)]
enum OutputFormat {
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
    /// The same diagram, in pixels
    Png,
    /// Everything, as a page that steps through the game in a browser
    Html,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: InputArguments,
    /// The format to write to standard output
    #[arg(long, value_name = "FORMAT")]
    to: OutputFormat,
}

fn write(game: &Tree, format: OutputFormat) -> anyhow::Result<Vec<u8>> {
    let text = match format {
        OutputFormat::Sgf => hex_records::write_sgf(game),
        OutputFormat::PortableSgf => hex_records::write_sgf(&hex_records::portable(game)?),
        OutputFormat::Moves => hex_records::write_moves(game)? + "\n",
        OutputFormat::Hexworld => format!("{HEXWORLD}{}\n", hex_records::write_fragment(game)?),
        OutputFormat::Svg => hex_records::write_svg(game, game.end(), &DiagramStyle::default())?,
        OutputFormat::Png => {
            let missing = hex_records::missing_letters(&game[game.end()], FONTS);
            if !missing.is_empty() {
                stderr::say(format_args!(
                    "The fonts lack {missing:?}, so the picture has \"?\" there. SVG keeps every letter."
                ));
            }
            return Ok(hex_records::write_png(game, game.end(), &DiagramStyle::default(), FONTS)?);
        }
        OutputFormat::Html => hex_records::write_html(game, &Page::default())?,
    };
    Ok(text.into())
}

pub fn run(Arguments { input, to }: Arguments) -> anyhow::Result<()> {
    let holds_many = matches!(to, OutputFormat::Sgf | OutputFormat::PortableSgf);
    let mut bytes = vec![];
    let mut count = 0;
    let mut has_variations = false;
    let mut has_undone = false;
    for record in input.read_records()? {
        let Record { tree: game, undone, .. } = record?;
        count += 1;
        if count == 1 || holds_many {
            bytes.extend(write(&game, to)?);
            has_undone |= !undone.is_empty();
            has_variations |= game.line_from(Tree::ROOT).any(|id| game[id].children().len() > 1);
        }
    }
    if count > 1 && !holds_many {
        stderr::say(format_args!("This format holds one game: the first of {count} was written."));
    }
    if has_variations && !matches!(to, OutputFormat::Sgf | OutputFormat::Html) {
        stderr::say("This format holds no variations: the main line was written.");
    }
    if has_undone {
        stderr::say("A link has moves to redo: its main line was written up to the position that it shows.");
    }
    Ok(io::stdout().write_all(&bytes)?)
}

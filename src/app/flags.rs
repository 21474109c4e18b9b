//! The command line, which on the web is the page's query.

use std::path::PathBuf;

use bevy::prelude::Resource;
use hex_engine::Level;
use hex_library::{First, GameId, Opponent, Preset, SIDES};

use crate::base::language::{LANGUAGES, nearest};
use crate::base::settings::Settings;

#[derive(clap::Parser, Resource)]
#[command(name = "hex", version, about)]
pub struct Flags {
    /// A game to open: an SGF file, a move list, a friend's link, or a HexWorld or Trmph link
    #[arg(value_name = "FILE|LINK", conflicts_with = "new")]
    pub input: Option<PathBuf>,
    /// Where games and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Go straight into a new game
    #[arg(long)]
    pub new: bool,
    /// Go on with a stored game, named as its file is
    #[arg(long, value_name = "ID", conflicts_with_all = ["new", "input"], value_parser = |id: &str| GameId::try_from(id.to_owned()))]
    pub game: Option<GameId>,
    /// The side of the board, from 5 to 19
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(i64::from(*SIDES.start())..=i64::from(*SIDES.end())))]
    pub size: Option<u8>,
    /// The rule set
    #[arg(long)]
    pub rules: Option<Preset>,
    /// A friend at this machine, the computer, or two levels to watch
    #[arg(long)]
    pub opponent: Option<Opponent>,
    /// The computer's strength, from 1 to 10
    #[arg(long, value_name = "N")]
    pub level: Option<Level>,
    /// Who opens [default with --new: me]
    #[arg(long)]
    pub first: Option<First>,
    /// Each player's time, and what each move earns, such as 5+3; for a game online also 3d or 7d+1d
    #[arg(long, value_name = "MINUTES+SECONDS")]
    pub clock: Option<hex_table::Clock>,
    /// The server for games with friends far away
    #[arg(long, value_name = "ADDRESS")]
    pub server: Option<hex_online::ServerAddress>,
    /// The language, such as de or ja [default: the system's]
    #[arg(long, value_name = "CODE", value_parser = language)]
    pub lang: Option<String>,
    /// Makes the computer's moves repeatable, below level 10
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Has the engine count positions in place of time, so that level 10, hints and reviews repeat too
    #[arg(long)]
    pub count_positions: bool,
    /// The bookmarks of the screens that a page had open before its reload, as JSON.
    #[arg(long, hide = true)]
    pub screens: Option<String>,
    /// The option that was wrong, where the game starts all the same.
    #[arg(skip)]
    pub refused: Option<String>,
}

fn language(code: &str) -> Result<String, String> {
    let codes: Vec<_> = LANGUAGES.iter().map(|(code, _)| *code).collect();
    nearest([code]).map(String::from).ok_or_else(|| format!("the languages are {}", codes.join(", ")))
}

impl Flags {
    pub fn apply_to(&self, settings: &mut Settings) {
        settings.first_by_flag = self.first;
        settings.language = self.lang.clone().or(settings.language.take());
        if let Some(server) = &self.server {
            settings.server = server.to_string();
        }
        let options = &mut settings.new_game;
        options.clock = self.clock.or(options.clock);
        if let Some(preset) = self.rules {
            options.choose_preset(preset);
        }
        options.side = self.size.unwrap_or(options.side);
        options.opponent = self.opponent.unwrap_or(options.opponent);
        options.level = self.level.unwrap_or(options.level);
        options.first = self.first.or(self.new.then_some(First::Me)).unwrap_or(options.first);
    }
}

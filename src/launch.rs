//! The command line, and what the game opens with.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use hex_core::Size;
use hex_engine::Level;
use hex_records::Record;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::Step;
use crate::notices::Notices;
use crate::session::{Chance, Intent, Intents};
use crate::settings::{First, NewGame, Opponent, Preset, SIDES, Settings};
use crate::storage::{Opened, SavedSettings, import};
use crate::words::{io_cause, tr};

#[derive(clap::Parser, Resource)]
#[command(name = "hex", version, about)]
pub struct Flags {
    /// A game to open: an SGF file, a move list, or a HexWorld or Trmph link
    #[arg(value_name = "FILE|LINK", conflicts_with = "new")]
    input: Option<PathBuf>,
    /// Where games and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Go straight into a new game
    #[arg(long)]
    new: bool,
    /// The side of the board, from 5 to 19
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(i64::from(*SIDES.start())..=i64::from(*SIDES.end())))]
    size: Option<u8>,
    /// The rule set
    #[arg(long)]
    rules: Option<Preset>,
    /// A friend at this machine, or the computer
    #[arg(long)]
    opponent: Option<Opponent>,
    /// The computer's strength, from 1 to 10
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Who opens [default with --new: me]
    #[arg(long)]
    first: Option<First>,
    /// Makes the computer's moves repeatable, below level 10
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Flags {
    fn apply_to(&self, options: &mut NewGame) {
        if let Some(preset) = self.rules {
            options.choose_preset(preset);
        }
        options.side = self.size.unwrap_or(options.side);
        options.opponent = self.opponent.unwrap_or(options.opponent);
        options.level = self.level.unwrap_or(options.level);
        options.first = self.first.or(self.new.then_some(First::Me)).unwrap_or(options.first);
    }
}

pub fn plugin(app: &mut App) {
    let seed = app.world().resource::<Flags>().seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    app.insert_resource(Chance(Xoshiro256PlusPlus::seed_from_u64(seed)))
        .add_systems(Update, begin.in_set(Step::Collect));
}

fn begin(
    mut opened: MessageMutator<Opened>,
    flags: Res<Flags>,
    mut settings: ResMut<Settings>,
    mut saved: ResMut<SavedSettings>,
    mut intents: ResMut<Intents>,
    mut notices: ResMut<Notices>,
) {
    let Some(opened) = opened.read().last() else { return };
    *settings = opened.settings.clone();
    // Flags are for this run: they count as saved, so they never reach the file.
    flags.apply_to(&mut settings.new_game);
    saved.0 = Some(settings.clone());

    if let Some(session) = opened.game.take() {
        intents.push(Intent::Restore(session));
    }
    let mut options = settings.new_game.clone();
    options.opponent = flags.opponent.unwrap_or(Opponent::Human);
    let open = |input: &Path| {
        let record = read_input(input, flags.size.and_then(|side| Size::square(side.into()).ok()))?;
        Ok::<_, String>((record.size_assumed, import(record, &options)?))
    };
    intents.push(match flags.input.as_deref().map(|input| (input, open(input))) {
        Some((_, Ok((size_assumed, session)))) => {
            if size_assumed {
                notices.remark(tr!("notice.size-assumed"));
            }
            Intent::Open(Box::new(session))
        }
        Some((input, Err(cause))) => {
            let message = tr!("error.open", name = input.display(), cause = cause);
            eprintln!("hex: {message}");
            notices.warn(message);
            Intent::GoHome
        }
        None if flags.new => Intent::NewGame(settings.new_game.clone()),
        None => Intent::GoHome,
    });
}

fn read_input(input: &Path, list_size: Option<Size>) -> Result<Record, String> {
    let bytes = hex_records::load(input).map_err(|error| io_cause(&error))?;
    hex_records::read(&bytes, list_size).map_err(|error| error.to_string())
}

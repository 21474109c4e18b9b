//! The command line, and what the game opens with.

use std::path::PathBuf;

use bevy::prelude::*;
use hex_core::Size;
use hex_engine::Level;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::inbox::Inbox;
use crate::notices::Notices;
use crate::session::{Chance, GameId, Intent, Intents};
use crate::settings::{First, NewGame, Opponent, Preset, SIDES, Settings};
use crate::storage::{Opened, SavedSettings, Storage, Use};
use crate::{Step, platform};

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
    /// Go on with a stored game, named as its file is
    #[arg(long, value_name = "ID", conflicts_with_all = ["new", "input"], value_parser = |id: &str| GameId::try_from(id.to_owned()))]
    game: Option<GameId>,
    /// The side of the board, from 5 to 19
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(i64::from(*SIDES.start())..=i64::from(*SIDES.end())))]
    size: Option<u8>,
    /// The rule set
    #[arg(long)]
    rules: Option<Preset>,
    /// A friend at this machine, the computer, or two levels to watch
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
    /// What was wrong with the flags, where the game starts all the same.
    #[arg(skip)]
    pub complaint: Option<String>,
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

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Begun;

pub fn plugin(app: &mut App) {
    let seed = app.world().resource::<Flags>().seed.unwrap_or_else(platform::entropy);
    app.insert_resource(Chance(Xoshiro256PlusPlus::seed_from_u64(seed)))
        .add_systems(Update, begin.in_set(Step::Collect).in_set(Begun));
}

fn begin(
    mut opened: MessageMutator<Opened>,
    flags: Res<Flags>,
    mut settings: ResMut<Settings>,
    mut saved: ResMut<SavedSettings>,
    mut intents: ResMut<Intents>,
    mut notices: ResMut<Notices>,
    mut storage: ResMut<Storage>,
    inbox: Res<Inbox>,
) {
    let Some(opened) = opened.read().last() else { return };
    *settings = opened.settings.clone();
    // Flags are for this run: they count as saved, so they never reach the file.
    flags.apply_to(&mut settings.new_game);
    saved.0 = Some(settings.clone());

    if let Some(session) = opened.game.take() {
        intents.push(Intent::Restore(session));
    }
    notices.warnings.extend(flags.complaint.clone());
    intents.push(if flags.new { Intent::NewGame(settings.new_game.clone()) } else { Intent::GoHome });
    if let Some(id) = flags.game.clone() {
        storage.open(id, Use::Play);
    }
    if let Some(input) = &flags.input {
        inbox.receive(platform::load(input).for_play().with(|incoming| {
            incoming.list_size = flags.size.and_then(|side| Size::square(side.into()).ok());
            incoming.opponent = flags.opponent.unwrap_or(Opponent::Human);
        }));
    }
}

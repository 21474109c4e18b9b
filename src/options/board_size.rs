//! Changing the board's size starts a new game at once. A notice then offers the old game back.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use hex_library::{GameId, LibraryGame, SIDES};

use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Go, Purpose};
use crate::base::notices::{Notices, Offer, OfferTaken};
use crate::base::screens::Screen;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::words::size_name;
use crate::kit::controls::stepper;
use crate::kit::shell::Shell;
use crate::library::Library;

/// The game that a change of size has put aside.
#[derive(Resource)]
pub struct OldGame {
    id: GameId,
    /// What new games had before the change.
    usual_side: u8,
}

pub fn draw(ui: &mut Ui, shell: &mut Shell, game: Option<&LibraryGame>) {
    let side = game.map_or(shell.settings.new_game.side, |game| game.record().size().width() as u8);
    if let Some(side) = stepper(ui, &tr!("options-size"), &tr!("options-size-detail"), side, SIDES) {
        shell.send(Go::Resize(side));
    }
}

/// The games that further steps pass through have not been begun, so the offer stays with the first.
pub fn offer_old_game(
    mut requests: MessageReader<Go>,
    library: Res<Library>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if requests.read().filter(|request| matches!(request, Go::Resize(_))).count() > 0
        && let Some(game) = library.current_game().filter(|game| game.table().is_unfinished())
    {
        let text = tr!("resize-kept", size = size_name(game.record().size()));
        notices.offer = Some(Offer { text, button: tr!("resize-go-back") });
        commands.insert_resource(OldGame { id: game.info.id.clone(), usual_side: settings.new_game.side });
    }
}

pub fn return_to_old_game(
    mut taken: MessageReader<OfferTaken>,
    old: Res<OldGame>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
) {
    if taken.read().count() > 0 {
        settings.new_game.side = old.usual_side;
        dialog.close();
        go.write(Go::Stored(old.id.clone(), Purpose::Play));
    }
}

/// The offer ends once the player has made a move, or has left.
pub fn withdraw_offer(
    library: Res<Library>,
    screen: Res<State<Screen>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if *screen != Screen::Game || library.current_game().is_none_or(|game| !game.table().is_untouched()) {
        notices.offer = None;
        commands.remove_resource::<OldGame>();
    }
}

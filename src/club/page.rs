//! A club's page.

use bevy::prelude::{Component, Res, Single, With};
use hex_online::club::ClubId;

use super::Clubs;
use crate::base::screens::Active;
use crate::kit::cards::{note, panel};
use crate::kit::page::page_frame;
use crate::kit::shell::Shell;
use crate::library::Library;

#[derive(Component)]
pub struct ClubPage(pub ClubId);

pub fn draw(
    page: Single<&ClubPage, With<Active>>,
    mut shell: Shell,
    clubs: Res<Clubs>,
    library: Res<Library>,
) {
    let Some(membership) = library.membership(&page.0) else { return };
    let ui = &mut shell.screen("club");
    let area = page_frame(ui, &mut shell, [&membership.name, ""], true);
    let club = clubs.get(&page.0);
    panel(ui, area, &page.0, |ui| {
        if let Some(trouble) = clubs.connection(&page.0).and_then(|it| it.trouble()) {
            note(ui, trouble);
        }
        if let Some(club) = club {
            super::classroom::cards(ui, &mut shell, club, &library);
            super::classroom::organiser_buttons(ui, &mut shell, club);
        }
    });
    shell.menu(|ui, shell| {
        if let Some(club) = club {
            super::classroom::menu_items(ui, shell, club);
        }
    });
}

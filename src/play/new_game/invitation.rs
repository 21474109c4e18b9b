//! The form's part for a friend who is far away.

use bevy_egui::egui::Ui;
use hex_library::{First, LONGEST_NAME, NewGame, Opponent};
use hex_online::ServerAddress;

use super::NewGameForm;
use crate::base::text::tr;
use crate::base::words::terms_in_brief;
use crate::kit::cards::note;
use crate::kit::controls::{captioned_row, switch, text_field};

pub fn draw(ui: &mut Ui, form: &mut NewGameForm, server: Option<&ServerAddress>) {
    let rect = captioned_row(ui, &tr!("new-name"));
    text_field(ui, rect, &tr!("new-name"), &mut form.draft.names[0], LONGEST_NAME);
    let host = if form.prefers_links { None } else { server.map(ServerAddress::host) };
    note(ui, host.map_or_else(|| tr!("online-by-links"), |host| tr!("online-by-server", host = host)));
    if server.is_some() {
        switch(ui, &tr!("online-prefer-links"), &tr!("online-prefer-links-detail"), &mut form.prefers_links);
    }
}

/// The draft without the choices that such a game does not have.
pub fn options(form: &NewGameForm) -> NewGame {
    form.draft.far_away(!form.prefers_links)
}

pub fn in_brief(form: &NewGameForm) -> String {
    // As against the computer, the one who opens here is "you".
    let opponent = if form.draft.first == First::Me { Opponent::Ai } else { Opponent::Human };
    let names = [tr!("name-player", number = 1_usize), tr!("name-friend")];
    terms_in_brief(&NewGame { opponent, ..options(form) }, names)
}

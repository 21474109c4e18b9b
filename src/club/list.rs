//! The player's clubs, and the ways into another.

use bevy::prelude::{Component, Res, Single, With};
use bevy_egui::egui::{Key, Rect, Ui};
use hex_library::Membership;
use hex_online::ServerAddress;
use hex_online::club::{ClubCode, ClubEntry, ClubError, ClubLink};

use super::Clubs;
use super::connection::Connection;
use super::errors::club_cause;
use super::joining::{Join, WayIn};
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::settings::{Settings, site_server};
use crate::base::text::tr;
use crate::base::words::facts;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, panel};
use crate::kit::controls::{captioned_row, text_field};
use crate::kit::layout::{centered, row};
use crate::kit::medals::icon_medal;
use crate::kit::page::{described_row, page_frame};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, regular};
use crate::kit::widgets::paragraph;
use crate::kit::{access, icons};
use crate::library::Library;
use crate::online::fresh_token;

/// Room for a whole link.
const LONGEST_TYPED: usize = 600;

#[derive(Component)]
pub struct ClubList {
    code: String,
    server: String,
    /// What is wrong with what has been typed.
    fault: Option<String>,
    /// Asks the usual server for its open lobby, with no name, which joins nothing.
    lobby: Option<Connection>,
}

impl ClubList {
    pub fn new(settings: &Settings) -> Self {
        let entry = ClubEntry::Join { code: None, name: String::new() };
        Self {
            code: String::new(),
            server: settings.server().map(String::from).unwrap_or_default(),
            fault: None,
            lobby: settings.server().map(|server| Connection::open(server, fresh_token(), entry)),
        }
    }

    fn server(&self) -> Result<ServerAddress, String> {
        let is_empty = self.server.trim().is_empty();
        self.server
            .parse()
            .map_err(|_| if is_empty { tr!("club-server-needed") } else { tr!("options-server-bad") })
    }

    fn by_code(&self) -> Result<Join, String> {
        if let Some(link) = ClubLink::find(&self.code) {
            return link.map(Join::from).map_err(|_| tr!("club-link-damaged"));
        }
        let code: ClubCode = self.code.parse().map_err(|cause| club_cause(&cause))?;
        Ok(Join(self.server()?, WayIn::Code(Some(code))))
    }

    fn follow(&mut self, shell: &mut Shell, way: Result<Join, String>) {
        self.fault = way.map(|join| shell.send(join)).err();
    }
}

pub fn draw(
    mut list: Single<&mut ClubList, With<Active>>,
    mut shell: Shell,
    clubs: Res<Clubs>,
    library: Res<Library>,
) {
    if let Some(lobby) = &mut list.lobby {
        lobby.receive(Default::default());
    }
    let ui = &mut shell.screen("clubs");
    let area = page_frame(ui, &mut shell, [&tr!("clubs-title"), &tr!("clubs-subtitle")], false);
    panel(ui, centered(area, 520.0), "clubs", |ui| {
        for membership in library.memberships() {
            ui.push_id(&membership.club, |ui| draw_membership(ui, &mut shell, membership, &clubs));
        }
        draw_lobby(ui, &mut shell, &mut list, &library);
        card(ui, "join", |ui| draw_join(ui, &mut shell, &mut list));
        let rect = row(ui, 64.0);
        if club_row(ui, rect, &tr!("club-create"), &tr!("club-create-hint"), icons::PLUS) {
            let way = list.server().map(|server| Join(server, WayIn::Create));
            list.follow(&mut shell, way);
        }
    });
}

fn club_row(ui: &Ui, rect: Rect, title: &str, detail: &str, glyph: &str) -> bool {
    let is_pressed = described_row(ui, rect, title, detail, 72.0, 0.0);
    icon_medal(ui, rect.with_max_x(rect.left() + 72.0), glyph);
    is_pressed
}

fn draw_membership(ui: &mut Ui, shell: &mut Shell, membership: &Membership, clubs: &Clubs) {
    let state = match clubs.get(&membership.club).filter(|club| club.is_live) {
        Some(club) => facts([club.name_of(club.own.member), tr!("club-here", number = club.present())]),
        None => tr!("club-offline"),
    };
    let rect = row(ui, 64.0);
    if club_row(ui, rect, &membership.name, &facts([state, membership.server.host().into()]), icons::PEOPLE) {
        shell.act(Go::Club(membership.club.clone()));
    }
}

/// It is left out if the server is known to have none, or the player is in it.
fn draw_lobby(ui: &mut Ui, shell: &mut Shell, list: &mut ClubList, library: &Library) {
    let Ok(server) = list.server() else { return };
    let detail = match list.lobby.as_ref().filter(|it| it.server == server).map(|it| it.client.refusal()) {
        Some(Some(ClubError::NameNeeded(id, name))) if library.membership(id).is_none() => name.clone(),
        Some(_) => return,
        None => server.host().into(),
    };
    let rect = row(ui, 64.0);
    if club_row(ui, rect, &tr!("club-lobby"), &facts([detail, tr!("club-lobby-hint")]), icons::FLAG) {
        list.follow(shell, Ok(Join(server, WayIn::Code(None))));
    }
}

fn draw_join(ui: &mut Ui, shell: &mut Shell, list: &mut ClubList) {
    CardText::new(String::new(), tr!("club-join"), tr!("club-join-hint")).unspoken().show(ui);
    let rect = row(ui, CONTROL);
    let mut is_changed = text_field(ui, rect, &tr!("club-code-field"), &mut list.code, LONGEST_TYPED);
    if site_server().is_none() {
        let rect = captioned_row(ui, &tr!("club-server"));
        is_changed |= text_field(ui, rect, &tr!("club-server-field"), &mut list.server, LONGEST_TYPED);
    }
    list.fault.take_if(|_| is_changed);
    let is_typed = !list.code.trim().is_empty() && !shell.dialog.is_open();
    let is_pressed = Button::new(tr!("club-join-go")).main().show(ui);
    // A control that has the focus takes Enter for itself.
    let is_entered =
        ui.input(|input| input.key_pressed(Key::Enter)) && ui.memory(|it| it.focused().is_none());
    if is_pressed || is_typed && is_entered {
        list.follow(shell, list.by_code());
    }
    if let Some(fault) = list.fault.clone() {
        access::say(ui, &fault);
        paragraph(ui, fault, regular(15.0), shell.theme.alarm);
    }
}

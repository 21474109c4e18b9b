//! A link to hand over: as a QR code, to copy, or for the system's share sheet.

#[cfg(target_family = "wasm")]
use bevy::prelude::ResMut;
use bevy::prelude::{Res, Resource};
use bevy_egui::egui::{Align2, Context};
use hex_library::{OnlineGame, Transport};
use hex_online::{GameLink, RoomId};

use super::{Connections, Contact};
use crate::base::notices::Notices;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::kit::button::Button;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::layout::{columns, row};
use crate::kit::qr_code::qr_code;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, regular};
use crate::kit::widgets::{paragraph, text};
use crate::library::Library;
use crate::platform;

/// A denser code would not be read off a screen.
const LONGEST_CODED: usize = 600;

#[derive(Clone)]
pub struct Share {
    room: RoomId,
    /// Whether it moves this player's seat.
    is_private: bool,
    /// Whether the room had a free seat in the last frame.
    was_open: bool,
}

impl Share {
    pub const fn public(room: RoomId) -> Self {
        Self { room, is_private: false, was_open: false }
    }

    pub const fn private(room: RoomId) -> Self {
        Self { room, is_private: true, was_open: false }
    }
}

/// The link that went out last, and how many steps the friend had before it.
#[derive(Resource)]
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page has a share sheet"))]
pub struct LastShared(RoomId, Option<usize>);

/// The link for the friend, or the private one for this player's other device.
fn link_to(id: &RoomId, online: &OnlineGame, is_private: bool, settings: &Settings) -> Option<String> {
    let link = match &online.transport {
        // Its token is the whole membership.
        Transport::Server(..) if is_private && online.is_of_club() => return None,
        Transport::Server(server, replica) if is_private => {
            GameLink::Seat(settings.for_others(server), id.clone(), replica.token()?.clone())
        }
        Transport::Server(_, replica) if replica.is_claiming() => return None,
        Transport::Server(server, _) => GameLink::Invitation(settings.for_others(server), id.clone()),
        Transport::Links { site, link, .. } => {
            let seat = if is_private { link.seat } else { link.seat.other() };
            GameLink::Moves(site.clone(), link.addressed_to(seat).into())
        }
    };
    Some(link.write(settings.site_for_others().as_ref()))
}

/// Notes that a link has gone to the clipboard or the share sheet.
fn note_sent(id: RoomId, library: &mut Library, is_private: bool) -> LastShared {
    let Some(Transport::Links { link, sent, .. }) = library.online_game(&id).map(|it| &it.transport) else {
        return LastShared(id, None);
    };
    let before = *sent;
    if !is_private {
        let steps = link.steps().len();
        library.set_sent(&id, Some(steps));
    }
    LastShared(id, before)
}

/// The share sheet was closed, and the link went to nobody.
#[cfg(target_family = "wasm")]
pub fn take_link_back(shared: Option<Res<LastShared>>, mut library: ResMut<Library>) {
    if let Some(LastShared(id, sent)) = shared.as_deref() {
        library.set_sent(id, *sent);
    }
}

/// Hands the friend's link to the share sheet, or else to the clipboard.
pub fn send_move(
    id: RoomId,
    library: &mut Library,
    settings: &Settings,
    context: &Context,
    notices: &mut Notices,
) -> LastShared {
    if let Some(link) = library.online_game(&id).and_then(|online| link_to(&id, online, false, settings))
        && let Some(remark) = platform::share(context, link, tr!("share-copied"))
    {
        notices.remark(remark);
    }
    note_sent(id, library, false)
}

pub fn draw(mut shell: Shell, library: Res<Library>, connections: Res<Connections>) {
    let Some(Share { room: id, is_private, was_open }) = shell.dialog.claim() else { return };
    let Some(game) = library.online_game(&id).filter(|game| !is_private || game.is_own()) else {
        shell.dialog.close();
        return;
    };
    let is_open = game.room().is_some_and(|room| room.has_free_seat());
    // The friend's arrival takes the invitation away.
    if was_open && !is_open {
        shell.dialog.close();
        return;
    }
    shell.dialog.update(Share { room: id.clone(), is_private, was_open: is_open });
    let contact = connections.contact(&id, game);
    let link = link_to(&id, game, is_private, &shell.settings);
    let has_site = link.as_ref().is_some_and(|link| link.starts_with("http"));
    let [title, detail] = words(&contact, is_private, is_open, has_site);
    let is_local = game.server().is_some_and(|server| shell.settings.for_others(server).is_loopback());
    let code_side = (shell.viewport.window.height() - 330.0).clamp(132.0, 232.0);
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &title);
        dialog_body(ui, CONTROL + GAP, |ui| {
            paragraph(ui, detail, regular(15.0), shell.theme.muted);
            let Some(link) = &link else {
                let words = match contact {
                    Contact::Refused(cause) => cause,
                    Contact::Lost { cause: Some(cause), .. } => tr!("connection-retrying", cause = cause),
                    Contact::Lost { .. } => {
                        tr!("reaching-lost", host = game.server().map_or("", |it| it.host()))
                    }
                    _ => tr!("reaching-title"),
                };
                let rect = row(ui, code_side);
                return text(ui, rect, Align2::CENTER_CENTER, &words, regular(15.0), shell.theme.text);
            };
            if link.starts_with("http") && link.len() <= LONGEST_CODED {
                let rect = row(ui, code_side);
                qr_code(ui, rect, link);
            }
            if !is_private {
                let rect = row(ui, 20.0);
                text(ui, rect, Align2::CENTER_CENTER, link, regular(13.0), shell.theme.muted);
            }
            if is_local {
                paragraph(ui, tr!("share-loopback"), regular(13.0), shell.theme.alarm);
            }
        });
        let has_sheet = platform::has_share_sheet();
        let places: Vec<_> = columns(row(ui, CONTROL), 1 + usize::from(has_sheet), GAP).collect();
        let copy = Button::new(tr!("share-copy")).with_icon(icons::LINK).main_if(!has_sheet);
        let share = Button::new(tr!("share-sheet")).with_icon(icons::SEND).main();
        let is_copied = copy.enabled(link.is_some()).at(ui, places[0]);
        let is_shared = has_sheet && share.enabled(link.is_some()).at(ui, places[1]);
        if (is_copied || is_shared)
            && let Some(link) = link
        {
            let hand_over = if is_shared { platform::share } else { platform::copy };
            let remark = if is_private { tr!("notice-copied") } else { tr!("share-copied") };
            if let Some(remark) = hand_over(shell.context(), link, remark) {
                shell.notices.remark(remark);
            }
            shell.act(Effect::new(move |world| {
                let shared = note_sent(id, &mut world.resource_mut::<Library>(), is_private);
                world.insert_resource(shared);
            }));
        }
    });
}

fn words(contact: &Contact, is_private: bool, is_open: bool, has_site: bool) -> [String; 2] {
    match *contact {
        Contact::ByLinks { .. } if is_private => [tr!("share-seat"), tr!("share-seat-links")],
        _ if is_private => [tr!("share-seat"), tr!("share-seat-detail")],
        Contact::ByLinks { has_begun, .. } => [
            if has_begun { tr!("online-send") } else { tr!("online-invite") },
            if has_site { tr!("share-letter") } else { tr!("share-letter-pasted") },
        ],
        _ if is_open => [tr!("online-invite"), tr!("share-invitation")],
        _ => [tr!("share-watch"), tr!("share-watch-detail")],
    }
}

//! The question before a game is forgotten, and its seat with it.

use hex_library::OnlineGame;
use hex_online::RoomId;

use super::share::Share;
use super::wording::is_gone;
use super::{Connections, Contact};
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::sentences;
use crate::kit::shell::{Effect, Shell};
use crate::library::library_command;

#[derive(Clone)]
pub struct ForgetQuestion {
    room: RoomId,
    farewell: Option<Farewell>,
}

/// How the friend can be spared waiting for a player who has gone.
#[derive(Clone, Copy, PartialEq)]
enum Farewell {
    Withdraw,
    Resign,
    ResignByLink,
}

impl ForgetQuestion {
    pub fn new(room: RoomId, online: &OnlineGame, connections: &Connections) -> Self {
        let goes_on = online.room().is_some_and(|room| room.table().on_turn().is_some());
        let farewell = match connections.contact(&room, online) {
            _ if !goes_on || online.is_leaving || online.seat().is_none() || is_gone(&room, connections) => {
                None
            }
            Contact::NeedsConsent(_) | Contact::ByLinks { has_begun: false, .. } => None,
            Contact::ByLinks { .. } => Some(Farewell::ResignByLink),
            _ if online.room().is_some_and(|room| room.has_free_seat()) => Some(Farewell::Withdraw),
            _ => Some(Farewell::Resign),
        };
        Self { room, farewell }
    }
}

pub(super) fn draw(mut shell: Shell) {
    let Some(ForgetQuestion { room, farewell }) = shell.dialog.claim() else { return };
    let (advice, mut answers) = match farewell {
        None => (String::new(), vec![(tr!("forget-yes"), Some(None))]),
        Some(Farewell::Withdraw) => (String::new(), vec![(tr!("forget-withdraw"), Some(farewell))]),
        Some(Farewell::Resign | Farewell::ResignByLink) => (
            tr!("forget-advice"),
            vec![(tr!("forget-resign"), Some(farewell)), (tr!("forget-silently"), Some(None))],
        ),
    };
    answers.push((tr!("button-cancel"), None));
    let words = [tr!("forget-question"), sentences([tr!("forget-detail"), advice])];
    let Some(answer) = shell.ask(words, answers) else { return };
    match answer {
        None => return shell.send(library_command(move |library| library.forget_room(&room))),
        Some(Farewell::ResignByLink) => shell.send(Effect::open(Share::public(room.clone()))),
        Some(Farewell::Withdraw | Farewell::Resign) => shell.send(Go::Back),
    }
    shell.send(library_command(move |library| library.leave_room(&room)));
}

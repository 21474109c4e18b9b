//! What comes from outside becomes an import or a notice.

use bevy::prelude::*;
use hex_library::{ImportRequest, NewGame, Opponent, Preset};

use super::import_form::ImportForm;
use crate::base::causes::io_cause;
use crate::base::dialogs::OpenDialog;
use crate::base::notices::{Notices, StopWork};
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::library::Library;
use crate::platform::{Arrival, Exchange};

/// Records, a link or a backup for the library.
#[derive(Message, Clone)]
pub struct Incoming(pub ImportRequest);

impl Incoming {
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        let options = NewGame { opponent: Opponent::Human, preset: Preset::Classic, ..default() };
        Self(ImportRequest {
            name,
            bytes: bytes.into(),
            list_size: None,
            takes_go: false,
            options,
            is_for_play: false,
        })
    }

    pub fn pasted(text: String) -> Self {
        Self::new(tr!("import-pasted"), text.into_bytes())
    }

    /// Adds the player's last choices, such as the level and the coach, but keeps the record's own rules.
    pub fn with_choices(self, choices: &NewGame) -> ImportRequest {
        let NewGame { opponent, preset, .. } = self.0.options;
        ImportRequest {
            options: NewGame { opponent, preset, rules: preset.rules(), ..choices.clone() },
            ..self.0
        }
    }
}

/// The record that has come, if it is one.
pub fn unpack(arrival: Arrival, notices: &mut Notices) -> Option<Incoming> {
    match arrival {
        Arrival::File(name, bytes) => return Some(Incoming::new(name, bytes)),
        #[cfg(target_family = "wasm")]
        Arrival::Pasted(text) => return Some(Incoming::pasted(text)),
        #[cfg(target_family = "wasm")]
        Arrival::Link(link) => {
            let mut incoming = Incoming::new(tr!("import-link"), link.into_bytes());
            incoming.0.is_for_play = true;
            return Some(incoming);
        }
        Arrival::Unreadable(name, error) => {
            notices.warn(tr!("error-open", name = name, cause = io_cause(&error)))
        }
        Arrival::Saved(path) => notices.remark(tr!("notice-saved", path = path)),
        Arrival::NotSaved(error) => notices.warn(tr!("error-export", cause = io_cause(&error))),
        Arrival::NoDialog => notices.warn(tr!("error-no-dialog")),
    }
    None
}

pub(super) fn take_arrivals(
    exchange: Res<Exchange>,
    mut sent: MessageReader<Incoming>,
    mut stops: MessageReader<StopWork>,
    settings: Res<Settings>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut dialog: ResMut<OpenDialog>,
) {
    if stops.read().count() > 0 {
        library.stop_imports();
    }
    let arrived = std::iter::from_fn(|| exchange.next_arrival()).filter_map(|it| unpack(it, &mut notices));
    let mut form_size = None;
    for mut incoming in arrived.chain(sent.read().cloned()) {
        // The form stays open while its file is chosen, and its board goes for whatever comes.
        if let Some(form) = dialog.take::<ImportForm>() {
            form_size = form.list_size();
        }
        incoming.0.list_size = incoming.0.list_size.or(form_size);
        library.import(incoming.with_choices(&settings.new_game));
    }
}

pub(super) fn stay_awake(mut exchange: ResMut<Exchange>, mut pace: ResMut<Pace>) {
    if exchange.is_expecting() {
        pace.poll();
    }
}

//! The dialog that leads into a club.

use bevy::prelude::ResMut;
use bevy_egui::egui::{Key, Ui};
use hex_online::LONGEST_NAME;
use hex_online::club::ClubError;

use super::joining::{Attempt, JoinStep, Joining, WayIn};
use crate::base::text::tr;
use crate::base::words::sentences;
use crate::kit::access;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{captioned_row, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular};
use crate::kit::widgets::paragraph;

#[derive(Clone)]
pub struct JoinDialog;

pub fn draw(mut shell: Shell, mut joining: ResMut<Joining>) {
    let Some(attempt) = &mut joining.0 else { return };
    let Some(JoinDialog) = shell.dialog.claim() else { return };
    let host = attempt.server.host();
    let is_agreed = match attempt.step {
        JoinStep::Consent => {
            let words = [tr!("connect-question", host = host), tr!("club-connect-detail")];
            shell.ask(words, vec![(tr!("connect-yes"), Some(())), (tr!("button-cancel"), None)]).is_some()
        }
        JoinStep::Lookup => {
            let is_refused = !attempt.awaits_server() && trouble(attempt).is_some();
            let detail = trouble(attempt).unwrap_or_else(|| tr!("club-reaching", host = host));
            let title = if is_refused { tr!("club-join-refused") } else { tr!("reaching-title") };
            let way_out = if is_refused { tr!("button-close") } else { tr!("button-cancel") };
            shell.ask::<()>([title, detail], vec![(way_out, None)]).is_some()
        }
        JoinStep::Names => shell.modal(Placement::QUESTION, |ui, shell| ask_names(ui, shell, attempt)),
    };
    if is_agreed {
        attempt.go_on();
        shell.open(JoinDialog);
    }
}

fn trouble(attempt: &Attempt) -> Option<String> {
    let cause = attempt.connection.as_ref()?.trouble()?;
    match attempt.refusal() {
        Some(ClubError::NameNeeded(..)) => None,
        Some(ClubError::NameTaken) => Some(sentences([cause, tr!("club-join-name-taken")])),
        Some(ClubError::NotAMember) => Some(tr!("club-join-link-dead")),
        _ => Some(cause),
    }
}

/// Says whether the player has given them.
fn ask_names(ui: &mut Ui, shell: &mut Shell, attempt: &mut Attempt) -> bool {
    let is_new = matches!(attempt.way, WayIn::Create);
    shell.title(ui, &if is_new { tr!("club-create") } else { attempt.club_name.clone() });
    dialog_body(ui, CONTROL + GAP, |ui| {
        if is_new {
            let rect = captioned_row(ui, &tr!("club-name"));
            text_field(ui, rect, &tr!("club-name"), &mut attempt.club_name, LONGEST_NAME);
        }
        let rect = captioned_row(ui, &tr!("new-name"));
        text_field(ui, rect, &tr!("new-name"), &mut attempt.own_name, LONGEST_NAME);
        if let Some(trouble) = trouble(attempt) {
            access::say(ui, &trouble);
            paragraph(ui, trouble, regular(15.0), shell.theme.alarm);
        }
        let host = attempt.server.host();
        note(
            ui,
            if is_new {
                tr!("club-create-detail", host = host)
            } else {
                tr!("club-join-detail", host = host)
            },
        );
    });
    let has_club_name = !is_new || !attempt.club_name.trim().is_empty();
    let has_names = !attempt.own_name.trim().is_empty() && has_club_name;
    let is_ready = has_names && !attempt.awaits_server();
    let label = if is_new { tr!("club-create-yes") } else { tr!("club-join-yes") };
    let is_pressed = Button::new(label).main().enabled(is_ready).show(ui);
    let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
    is_pressed || is_ready && is_entered && shell.dialog.is_open()
}

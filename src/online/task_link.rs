//! The link to a lesson, a stop of the journey or a set of puzzles: showing it, and following it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};
use hex_library::LibraryEvent;
use hex_online::TaskLink;
use hex_progress::{ClassTask, ProfileChange};

use crate::base::dialogs::OpenDialog;
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::text::tr;
use crate::base::words::task_title;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::layout::row;
use crate::kit::qr_code::qr_code;
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{CONTROL, GAP, regular};
use crate::kit::widgets::{paragraph, text};
use crate::library::{Library, LibraryNews};

/// Of an id that is quoted in an error, in letters.
const LONGEST_QUOTED: usize = 64;

/// The dialog with a task's link and its QR code.
#[derive(Clone, Copy)]
pub struct ShareTask(pub ClassTask);

impl ShareTask {
    pub fn menu_item(ui: &mut Ui, shell: &mut Shell, task: ClassTask) {
        shell.item(ui, tr!("task-link-menu"), true, Effect::open(Self(task)));
    }
}

pub(super) fn follow(
    mut news: MessageReader<LibraryNews>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
) {
    for LibraryNews(event) in news.read() {
        let LibraryEvent::TaskLink(TaskLink(id)) = event else { continue };
        let Ok(task) = id.parse() else {
            notices.warn(tr!("task-link-unknown", id = id.chars().take(LONGEST_QUOTED).collect::<String>()));
            continue;
        };
        if let ClassTask::Stop(stop) = task {
            library.record(ProfileChange::TookUp(stop.id.clone()));
        }
        dialog.close();
        go.write_batch(Go::to_task(task, library.profile(), true));
    }
}

pub(super) fn draw(mut shell: Shell) {
    let Some(ShareTask(task)) = shell.dialog.claim() else { return };
    let settings = &shell.settings;
    let site = settings.site_for_others().or_else(|| Some(settings.for_others(&settings.server()?)));
    let link = TaskLink(task.to_string()).write(site.as_ref());
    // As large as it can be, since it may be scanned from the back of a room.
    let code_side = (shell.viewport.window.height() - 320.0).clamp(132.0, 600.0);
    shell.modal(Placement::Middle(code_side.max(360.0) + 40.0), |ui, shell| {
        shell.title(ui, &task_title(task));
        dialog_body(ui, CONTROL + GAP, |ui| {
            let detail = if site.is_some() { tr!("task-link-detail") } else { tr!("task-link-pasted") };
            note(ui, detail);
            let place = row(ui, code_side.min(ui.available_width()));
            qr_code(ui, place, &link);
            let place = row(ui, 36.0);
            text(ui, place, Align2::CENTER_CENTER, &link, regular(14.0), shell.theme.text);
            if site.as_ref().is_some_and(|site| site.is_loopback()) {
                paragraph(ui, tr!("share-loopback"), regular(13.0), shell.theme.alarm);
            }
        });
        if Button::new(tr!("share-copy")).with_icon(icons::LINK).main().show(ui) {
            shell.copy(Ok(link));
            shell.dialog.close();
        }
    });
}

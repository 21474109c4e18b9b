//! Making a backup, and restoring one.

use std::sync::Arc;

use bevy::prelude::*;
use hex_library::{Backup, LibraryEvent, ProfileId};

use crate::base::dialogs::OpenDialog;
use crate::base::navigation::OpenForm;
use crate::base::settings::site_server;
use crate::base::text::tr;
use crate::base::words::{facts, sentences};
use crate::kit::shell::Shell;
use crate::library::{Library, LibraryNews, profile_name};
use crate::platform::Exchange;

#[derive(Clone)]
struct BackupMenu;

#[derive(Clone)]
struct RestoreQuestion(Arc<Backup>);

enum BackupChoice {
    /// Everything, or one profile.
    BackUp(Option<ProfileId>),
    Restore,
}

pub(super) fn open(
    mut forms: MessageReader<OpenForm>,
    mut news: MessageReader<LibraryNews>,
    mut dialog: ResMut<OpenDialog>,
) {
    if forms.read().filter(|form| **form == OpenForm::Backup).count() > 0 {
        dialog.open(BackupMenu);
    }
    for LibraryNews(event) in news.read() {
        if let LibraryEvent::BackupFound(backup) = event {
            dialog.open(RestoreQuestion(backup.clone()));
        }
    }
}

pub(super) fn draw(mut shell: Shell, mut library: ResMut<Library>, mut exchange: ResMut<Exchange>) {
    if let Some(BackupMenu) = shell.dialog.claim() {
        match choose(&mut shell, &library) {
            Some(BackupChoice::BackUp(profile)) => library.back_up(profile),
            Some(BackupChoice::Restore) => exchange.pick_file(&tr!("backup-restore")),
            None => {}
        }
    } else if let Some(RestoreQuestion(backup)) = shell.dialog.claim()
        && let Some(same_person) = ask_to_restore(&mut shell, &library, &backup)
    {
        library.restore(backup, same_person, site_server().as_ref());
    }
}

fn choose(shell: &mut Shell, library: &Library) -> Option<BackupChoice> {
    let progress = library.progress();
    let mut answers = vec![(tr!("backup-everything"), Some(BackupChoice::BackUp(None)))];
    if progress.ids().len() > 1 {
        let id = progress.active_id();
        answers.push((
            tr!("backup-profile", player = profile_name(progress, id)),
            Some(BackupChoice::BackUp(Some(id))),
        ));
    }
    answers.push((tr!("backup-restore"), Some(BackupChoice::Restore)));
    answers.push((tr!("button-close"), None));
    shell.ask([tr!("backup-title"), sentences([tr!("backup-detail"), tr!("backup-private")])], answers)
}

/// Once the player has agreed, says which of the backup's profiles they have called their own.
fn ask_to_restore(shell: &mut Shell, library: &Library, backup: &Backup) -> Option<Option<ProfileId>> {
    let people = backup.progress();
    let names = people.ids().into_iter().map(|id| profile_name(people, id));
    let contents = facts([tr!("library-games", count = backup.game_count())].into_iter().chain(names));
    let mut detail = vec![tr!("restore-detail", contents = contents)];
    let mut answers = vec![];
    if let Some(double) = library.possible_double(backup) {
        let own_name = profile_name(library.progress(), library.progress().active_id());
        detail.push(tr!("restore-who"));
        answers.push((tr!("restore-as-me", player = own_name), Some(Some(double))));
        answers.push((tr!("restore-as-other"), Some(None)));
    } else {
        answers.push((tr!("restore-yes"), Some(None)));
    }
    answers.push((tr!("button-cancel"), None));
    shell.ask([tr!("restore-question"), sentences(detail)], answers)
}

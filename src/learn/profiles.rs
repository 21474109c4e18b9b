//! The people who share this device.

use bevy_egui::egui::Ui;
use hex_library::{LONGEST_NAME, ProfileId, Progress};
use hex_progress::{Profile, ProfileChange};

use crate::base::navigation::OpenForm;
use crate::base::text::tr;
use crate::base::words::sentences;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{captioned_row, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::layout::{row, take_right};
use crate::kit::shell::Shell;
use crate::kit::style::CONTROL;
use crate::library::{library_command, profile_name};

const MOST_PROFILES: usize = 12;

#[derive(Clone)]
pub struct Profiles;

#[derive(Clone)]
struct Removal(ProfileId);

pub fn draw(coach_ui: &mut CoachUi) {
    let progress = coach_ui.library().progress();
    if let Some(Profiles) = coach_ui.dialog.claim() {
        coach_ui.modal(Placement::QUESTION, |ui, shell| draw_list(ui, shell, progress));
    } else if let Some(Removal(id)) = coach_ui.dialog.claim() {
        let has_clubs = coach_ui.library().memberships_of(id).next().is_some();
        let words = [
            tr!("profiles-remove-question", name = profile_name(progress, id)),
            sentences(
                [tr!("profiles-remove-detail")]
                    .into_iter()
                    .chain(has_clubs.then(|| tr!("club-profile-removal"))),
            ),
        ];
        let answers = vec![(tr!("profiles-remove-yes"), Some(())), (tr!("button-cancel"), None)];
        if coach_ui.ask(words, answers).is_some() {
            coach_ui.send(library_command(move |library| library.remove_profile(id)));
        }
    }
}

fn draw_list(ui: &mut Ui, shell: &mut Shell, progress: &Progress) {
    shell.title(ui, &tr!("profiles-title"));
    dialog_body(ui, 0.0, |ui| {
        let ids = progress.ids();
        for &id in &ids {
            draw_row(ui, shell, progress, id, ids.len() > 1);
        }
        let add = Button::new(tr!("profiles-add")).with_icon(icons::PLUS);
        if add.enabled(ids.len() < MOST_PROFILES).show(ui) {
            shell.send(library_command(|library| {
                library.add_profile();
            }));
            adopt_profile_settings(shell, &Profile::default());
            // Whoever is new to the device may be new to the game.
            shell.settings.is_welcomed = false;
        }
        let rect = captioned_row(ui, &tr!("new-name"));
        let mut name = progress.active().name.clone();
        if text_field(ui, rect, &tr!("profiles-name"), &mut name, LONGEST_NAME) {
            shell.send(library_command(|library| library.record(ProfileChange::Named(name))));
        }
        note(ui, tr!("profiles-note"));
        shell.offer_in(ui, vec![(Button::new(tr!("backup-menu")).quiet(), OpenForm::Backup.into())]);
    });
}

fn draw_row(ui: &mut Ui, shell: &mut Shell, progress: &Progress, id: ProfileId, may_remove: bool) {
    let mut rect = row(ui, CONTROL);
    let name = profile_name(progress, id);
    // Two people may have one name.
    let ui = &ui.new_child(bevy_egui::egui::UiBuilder::new().id_salt(id));
    let bin = may_remove.then(|| take_right(&mut rect, CONTROL));
    if Button::new(name.clone()).lit(progress.is_active(id)).at(ui, rect)
        && !progress.is_active(id)
        && let Some(profile) = progress.profile(id)
    {
        shell.send(library_command(move |library| library.switch_profile(id)));
        adopt_profile_settings(shell, profile);
    }
    if let Some(place) = bin
        && Button::new(tr!("profiles-remove", name = name)).icon(icons::BIN).at(ui, place)
    {
        shell.open(Removal(id));
    }
}

/// The next game has a rival that suits this person, and not the name that the last one typed.
fn adopt_profile_settings(shell: &mut Shell, profile: &Profile) {
    shell.settings.new_game.level = profile.rating().best_match(shell.settings.new_game.evaluator);
    shell.settings.new_game.names[0].clear();
}

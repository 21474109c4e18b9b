//! A new game: the opponent and the size, with the other choices folded away.

mod invitation;
mod programs;
mod seats;
mod terms;

use bevy::prelude::{MessageReader, Res, ResMut};
use bevy_egui::egui::Ui;
use hex_engine::Level;
use hex_library::{NewGame, Opponent, Programs, Progress, SIDES};
use hex_online::ServerAddress;
use hex_progress::Computer;
use hex_table::Seat;

use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Go, OpenForm};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::words::{rival_name, terms_in_brief};
use crate::kit::button::Button;
use crate::kit::controls::{captioned_row, fold, segments, stepper};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{row, take_right};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::kit::{icons, rivals};
use crate::library::{Library, seat_name};

#[derive(Clone)]
struct NewGameForm {
    draft: NewGame,
    is_unfolded: bool,
    shows_any_size: bool,
    /// Whether the friend is far away.
    is_invitation: bool,
    /// Whether to do without the server, though there is one.
    prefers_links: bool,
    programs: Programs,
}

pub fn open(
    mut requests: MessageReader<OpenForm>,
    settings: Res<Settings>,
    library: Res<Library>,
    mut dialog: ResMut<OpenDialog>,
) {
    for &request in requests.read() {
        let draft = match request {
            OpenForm::NewGame => settings.new_game.clone(),
            OpenForm::AgainstProgram(place) => NewGame {
                program: library.programs().entries.get(place).map(|entry| entry.name.clone()),
                ..settings.new_game.against(Opponent::Ai)
            },
            OpenForm::Invitation => settings.new_game.against(Opponent::Human),
            _ => continue,
        };
        let is_invitation = request == OpenForm::Invitation;
        dialog.open(NewGameForm {
            draft,
            is_unfolded: false,
            shows_any_size: false,
            is_invitation,
            prefers_links: false,
            programs: library.programs().clone(),
        });
    }
}

pub fn draw(mut shell: Shell, library: Res<Library>) {
    if let Some(form) = shell.dialog.claim() {
        let width = if shell.viewport.window.width() >= 680.0 { 860.0 } else { 460.0 };
        shell.modal(Placement::Middle(width), |ui, shell| draw_form(ui, shell, form, library.progress()));
    }
}

fn draw_form(ui: &mut Ui, shell: &mut Shell, mut form: NewGameForm, progress: &Progress) {
    shell.title(ui, &tr!("new-title"));
    let is_roomy = shell.viewport.is_roomy;
    let server = shell.settings.server();
    form.prefers_links |= form.is_invitation && server.is_none();
    dialog_body(ui, CONTROL + 2.0 * GAP, |ui| {
        let about = |ui: &mut Ui, form: &mut NewGameForm| {
            if form.draft.opponent != Opponent::Human && !programs::replaces_the_rival(&form.draft) {
                let rival = Computer { level: form.draft.level, evaluator: form.draft.evaluator };
                rivals::introduce(ui, rival, progress.active(), is_roomy);
            }
            choose_size(ui, form, progress);
        };
        if ui.available_width() < 600.0 {
            choose_opponent(ui, &mut form, progress, false, server.as_ref());
            about(ui, &mut form);
        } else {
            ui.horizontal_top(|ui| {
                let width = ui.available_width() - 24.0;
                ui.spacing_mut().item_spacing.x = 24.0;
                column(ui, 0.58 * width, |ui| {
                    choose_opponent(ui, &mut form, progress, is_roomy, server.as_ref())
                });
                column(ui, 0.42 * width, |ui| about(ui, &mut form));
            });
        }
        if form.is_unfolded {
            ui.spacing_mut().item_spacing.y = 4.0;
            terms::draw(ui, &mut form, progress);
        }
    });
    ui.add_space(GAP / 2.0);
    let label = if form.is_invitation { tr!("online-create") } else { tr!("button-start") };
    if !Button::new(label).main().show(ui) {
        shell.dialog.update(form);
    } else if form.is_invitation {
        let server = if form.prefers_links { None } else { server };
        shell.act(Go::Invite(invitation::options(&form), server));
    } else {
        shell.act(Go::NewGame(form.draft));
    }
}

fn column(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_width(width);
        contents(ui);
    });
}

fn choose_opponent(
    ui: &mut Ui,
    form: &mut NewGameForm,
    progress: &Progress,
    is_roomy: bool,
    server: Option<&ServerAddress>,
) {
    let opponents = [
        ((Opponent::Ai, false), tr!("new-computer")),
        ((Opponent::Human, false), tr!("start-same-device")),
        ((Opponent::Human, true), tr!("start-online")),
        ((Opponent::Watch, false), tr!("new-watch")),
    ];
    let rect = row(ui, CONTROL);
    let mut chosen = (form.draft.opponent, form.is_invitation);
    segments(ui, rect, &tr!("new-opponent"), &mut chosen, &opponents, |_, _| false);
    if form.is_invitation && !chosen.1 {
        form.draft.clock.take_if(|clock| clock.is_slow());
    }
    (form.draft.opponent, form.is_invitation) = chosen;
    if form.is_invitation {
        return invitation::draw(ui, form, server);
    }
    let draft = &mut form.draft;
    if draft.opponent == Opponent::Human {
        return seats::draw(ui, draft, progress);
    }
    programs::choose(ui, draft, &form.programs);
    if programs::replaces_the_rival(draft) {
        return;
    }
    rivals::choose(ui, &mut draft.level, draft.evaluator, progress.active(), is_roomy);
    if draft.opponent == Opponent::Watch && draft.program.is_none() {
        let level = draft.watched_level;
        let levels = 1..=Level::TOP.number();
        let number = stepper(ui, &tr!("new-watched-level"), &rival_name(level), level.number(), levels);
        draft.watched_level = number.and_then(|number| Level::new(number).ok()).unwrap_or(level);
    }
}

fn choose_size(ui: &mut Ui, form: &mut NewGameForm, progress: &Progress) {
    let draft = &mut form.draft;
    let caption = tr!("new-board");
    let usual = draft.preset.sides_offered_first(draft.training);
    let mut rect = captioned_row(ui, &caption);
    let other = take_right(&mut rect, CONTROL);
    let sides: Vec<_> = usual.iter().map(|&side| (side, side.to_string())).collect();
    segments(ui, rect, &caption, &mut draft.side, &sides, |_, _| false);
    form.shows_any_size |= !usual.contains(&draft.side);
    form.shows_any_size ^=
        Button::new(tr!("new-other-sizes")).icon(icons::MORE).lit(form.shows_any_size).at(ui, other);
    if form.shows_any_size || !usual.contains(&draft.side) {
        let detail = tr!("new-any-size-detail", least = SIDES.start(), most = SIDES.end());
        draft.side = stepper(ui, &tr!("new-any-size"), &detail, draft.side, SIDES).unwrap_or(draft.side);
    }
    ui.add_space(GAP / 2.0);
    let summary = if form.is_invitation {
        invitation::in_brief(form)
    } else {
        terms_in_brief(&form.draft, Seat::BOTH.map(|seat| seat_name(&form.draft, seat, progress)))
    };
    form.is_unfolded ^= fold(ui, &summary, form.is_unfolded);
}

//! Bringing games in: the form, what is said of an import, and what the player has to decide about it.

use bevy::prelude::*;
use hex_core::{Orientation, Size, Tree};
use hex_library::{GameId, ImportFault, ImportReport, ImportRequest, LibraryEvent, ProfileId};

use super::Incoming;
use crate::base::causes::{io_cause, read_cause};
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Go, OpenForm, Purpose};
use crate::base::notices::Notices;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::words::{sentences, size_name};
use crate::board::OrientationOverride;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::controls::{stepper, text_field};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::{columns, row};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};
use crate::library::{Library, LibraryNews, ShownGame, library_command, remember_alias};
use crate::platform::Exchange;

/// A field lays its text out at every frame. Pasting outside it takes any length.
const LONGEST_TYPED: usize = 200_000;

#[derive(Clone)]
pub struct ImportForm {
    text: String,
    /// The side of the board for a move list.
    pub side: u8,
}

#[derive(Clone)]
enum ImportQuestion {
    Damaged {
        message: String,
        moves: usize,
        good_part: Incoming,
    },
    /// It says that it is of Go, as some engines' games of Hex do.
    MayBeHex(Incoming),
    /// The commonest names in a collection.
    WhoAreYou([String; 2]),
    /// The games belong to a profile that this device lacks.
    AreTheyYours(ProfileId),
}

/// The game whose link wants its board turned, and the player's own choice at the time.
#[derive(Resource, Default)]
pub(super) struct LinkedOrientation(Option<(GameId, Orientation, Option<Orientation>)>);

pub(super) fn open_form(mut requests: MessageReader<OpenForm>, mut dialog: ResMut<OpenDialog>) {
    if requests.read().filter(|request| **request == OpenForm::Import).count() > 0 {
        dialog.open(ImportForm { text: String::new(), side: 11 });
    }
}

pub fn draw_form(mut shell: Shell, mut exchange: ResMut<Exchange>) {
    let Some(ImportForm { mut text, mut side }) = shell.dialog.claim() else { return };
    shell.modal(Placement::Middle(560.0), |ui, shell| {
        shell.title(ui, &tr!("import-title"));
        dialog_body(ui, CONTROL + GAP, |ui| {
            note(ui, tr!("import-detail"));
            let rect = row(ui, 104.0);
            text_field(ui, rect, &tr!("import-field"), &mut text, LONGEST_TYPED);
            side =
                stepper(ui, &tr!("options-size"), &tr!("import-size-detail"), side, 1..=Size::MAX_SIDE as u8)
                    .unwrap_or(side);
        });
        let places: Vec<_> = columns(row(ui, CONTROL), 2, GAP).collect();
        let has_text = !text.trim().is_empty();
        if Button::new(tr!("import-file")).main_if(!has_text).at(ui, places[0]) {
            exchange.pick_file(&tr!("import-title"));
        }
        if Button::new(tr!("import-text")).main_if(has_text).enabled(has_text).at(ui, places[1]) {
            let mut incoming = Incoming::pasted(text);
            incoming.0.list_size = Size::square(side.into()).ok();
            shell.act(incoming);
        } else {
            shell.dialog.update(ImportForm { text, side });
        }
    });
}

pub(super) fn take_reports(
    mut news: MessageReader<LibraryNews>,
    library: Res<Library>,
    settings: Res<Settings>,
    mut linked: ResMut<LinkedOrientation>,
    mut notices: ResMut<Notices>,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
) {
    for LibraryNews(event) in news.read() {
        match event {
            LibraryEvent::ImportProgress(count, share) => {
                notices.work = Some((tr!("import-progress", count = count), *share));
            }
            LibraryEvent::Continued(id) => {
                go.write(Go::Stored(id.clone(), Purpose::Play));
            }
            LibraryEvent::Imported(report) => {
                notices.work = None;
                if let Some(question) = question_about(report, &library) {
                    dialog.open(question);
                }
                tell_player(report, &mut notices);
                if let Some((id, purpose)) = game_to_open(report) {
                    linked.0 = report.orientation.map(|linked| (id.clone(), linked, settings.orientation));
                    go.write(Go::Stored(id, purpose));
                }
            }
            _ => {}
        }
    }
}

/// A single record is opened, and the first of many if it came to be played.
fn game_to_open(report: &ImportReport) -> Option<(GameId, Purpose)> {
    let id = report.first.clone()?;
    if report.request.as_ref()?.is_for_play {
        Some((id, Purpose::Play))
    } else {
        (report.count() <= 1).then_some((id, Purpose::Review))
    }
}

fn cause_of(fault: &ImportFault) -> String {
    match fault {
        ImportFault::Unreadable(error, _) => read_cause(error),
        ImportFault::TooLong(steps) => tr!("cause-too-long", steps = steps),
        ImportFault::TooLarge => tr!("cause-too-large"),
        ImportFault::Damaged => tr!("cause-damaged"),
    }
}

fn refusal(request: &ImportRequest, fault: &ImportFault) -> String {
    tr!("error-open", name = request.name, cause = cause_of(fault))
}

fn question_about(report: &ImportReport, library: &Library) -> Option<ImportQuestion> {
    let request = report.request.as_ref()?;
    if report.has_go {
        let incoming = Incoming(ImportRequest { takes_go: true, ..request.clone() });
        return (!report.is_stopped).then_some(ImportQuestion::MayBeHex(incoming));
    }
    if let Some(fault @ ImportFault::Unreadable(_, Some(part))) = &report.first_fault
        && report.count() == 1
    {
        let moves = part.tree.line_from(Tree::ROOT).filter(|&id| part.tree[id].action().as_move().is_some());
        let mut good_part = Incoming::pasted(hex_records::write_sgf(&part.tree));
        good_part.0.is_for_play = request.is_for_play;
        let message = refusal(request, fault);
        eprintln!("hex: {message}");
        return Some(ImportQuestion::Damaged { message, moves: moves.count(), good_part });
    }
    if request.is_for_play {
        return None;
    }
    let strangers: Vec<_> =
        report.owners.iter().filter(|&&id| library.progress().profile(id).is_none()).collect();
    if let [&stranger] = strangers[..] {
        return Some(ImportQuestion::AreTheyYours(stranger));
    }
    let names = report.commonest_names.clone()?;
    let is_known = names.iter().any(|name| library.profile().aliases.contains(name));
    (report.count() > 1 && !is_known).then_some(ImportQuestion::WhoAreYou(names))
}

fn tell_player(report: &ImportReport, notices: &mut Notices) {
    if let Some(size) = report.assumed_size {
        notices.remark(tr!("notice-size-assumed", size = size_name(size)));
    }
    // If the very first game cannot be written, the library goes on trying, and says why it fails.
    if report.count() > 0
        && let Some(error) = &report.write_error
    {
        notices.warn(tr!("error-import", count = report.count(), cause = io_cause(error)));
    }
    if report.has_go && report.first.is_none() {
        return;
    }
    if report.count() <= 1
        && let Some(request) = &report.request
    {
        match &report.first_fault {
            // The question about the good part names the damage.
            None | Some(ImportFault::Unreadable(_, Some(_))) => {}
            Some(fault) => notices.warn(refusal(request, fault)),
        }
        return;
    }
    let opening = match &report.request {
        _ if report.is_stopped => tr!("import-stopped"),
        None => tr!("restore-done"),
        Some(_) => String::new(),
    };
    notices.remark(sentences([opening, tr!("import-summary", added = report.added, known = report.known)]));
    if let Some(fault) = &report.first_fault {
        notices.warn(tr!("import-skipped", count = report.unreadable, cause = cause_of(fault)));
    }
}

pub fn draw_question(mut shell: Shell) {
    let Some(question) = shell.dialog.claim() else { return };
    let (words, yes, no, effect) = match question {
        ImportQuestion::WhoAreYou(names) => {
            if let Some(Some(place)) = shell.ask_who(names.clone()) {
                shell.send(remember_alias(names[place].clone()));
            }
            return;
        }
        ImportQuestion::Damaged { message, moves, good_part } => (
            [tr!("damaged-title"), message],
            tr!("damaged-open", moves = moves),
            tr!("button-dismiss"),
            good_part.into(),
        ),
        ImportQuestion::MayBeHex(incoming) => {
            ([tr!("go-title"), tr!("go-detail")], tr!("go-open"), tr!("button-cancel"), incoming.into())
        }
        ImportQuestion::AreTheyYours(owner) => {
            let claim = library_command(move |library| library.claim_games_of(owner));
            ([tr!("yours-question"), tr!("yours-detail")], tr!("yours-yes"), tr!("yours-no"), claim)
        }
    };
    if let Some(effect) = shell.ask(words, vec![(yes, Some(effect)), (no, None)]) {
        shell.send(effect);
    }
}

/// A game that has come by a link is shown as the link has it, until the player turns the board.
pub(super) fn turn_as_linked(
    mut commands: Commands,
    screens: Query<(Entity, &ShownGame, Has<OrientationOverride>)>,
    settings: Res<Settings>,
    mut linked: ResMut<LinkedOrientation>,
) {
    linked.0.take_if(|(.., chosen)| *chosen != settings.orientation);
    for (screen, game, is_turned) in &screens {
        match linked.0.as_ref().filter(|(id, ..)| game.stored_id() == Some(id)) {
            Some(&(_, orientation, _)) => {
                commands.entity(screen).try_insert(OrientationOverride(orientation));
            }
            None if is_turned => {
                commands.entity(screen).try_remove::<OrientationOverride>();
            }
            None => {}
        }
    }
}

//! Bringing games in: what is said of an import, and what the player has to decide about it.

use bevy::prelude::*;
use hex_core::{Orientation, Tree};
use hex_library::{GameId, ImportFault, ImportReport, ImportRequest, LibraryEvent, Palette, ProfileId};
use hex_records::{Caveat, Record};

use super::Incoming;
use super::who::WhoAreYou;
use crate::base::causes::{caveat_words, io_cause, read_cause};
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Go, Purpose};
use crate::base::notices::{Notices, log};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::theme::Theme;
use crate::base::words::sentences;
use crate::board::OrientationOverride;
use crate::kit::shell::Shell;
use crate::library::{Library, LibraryNews, ShownGame, library_command};

#[derive(Clone)]
enum ImportQuestion {
    Damaged {
        message: String,
        offer: (String, Incoming),
    },
    /// It says that it is of Go, as some engines' games of Hex do.
    MayBeHex(Incoming),
    /// The games belong to a profile that this device lacks.
    AreTheyYours(ProfileId),
}

/// The game whose link wants its board turned, and the player's own choice at the time.
#[derive(Resource, Default)]
pub(super) struct LinkedOrientation(Option<(GameId, Orientation, Option<Orientation>)>);

pub(super) fn take_reports(
    mut news: MessageReader<LibraryNews>,
    library: Res<Library>,
    settings: Res<Settings>,
    theme: Res<Theme>,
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
                } else if asks_who(report, &library) {
                    dialog.open(WhoAreYou::among(&report.names));
                }
                tell_player(report, theme.palette, &mut notices);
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
        let (label, mut good_part) = good_part_offer(part);
        good_part.0.is_for_play = request.is_for_play;
        let message = refusal(request, fault);
        log(&message);
        return Some(ImportQuestion::Damaged { message, offer: (label, good_part) });
    }
    if request.is_for_play {
        return None;
    }
    let strangers: Vec<_> =
        report.owners.iter().filter(|&&id| library.progress().profile(id).is_none()).collect();
    if let [&stranger] = strangers[..] {
        return Some(ImportQuestion::AreTheyYours(stranger));
    }
    None
}

/// Nobody is asked about a collection in which one of the names is known to be theirs.
fn asks_who(report: &ImportReport, library: &Library) -> bool {
    let is_known = report.names.iter().any(|(name, _)| library.profile().aliases.contains(name));
    let is_to_keep = report.request.as_ref().is_some_and(|request| !request.is_for_play);
    is_to_keep && report.count() > 1 && !report.names.is_empty() && !is_known && !report.has_go
}

/// The words that offer what could be read of a damaged record, and its import.
pub(super) fn good_part_offer(part: &Record) -> (String, Incoming) {
    let moves = part.tree.line_from(Tree::ROOT).filter(|&id| part.tree[id].action().as_move().is_some());
    (tr!("damaged-open", moves = moves.count()), Incoming::pasted(hex_records::write_sgf(&part.tree)))
}

/// What may have been lost stays until it is dismissed. Returns the rest, which is only remarked on.
fn warn_of_caveats(caveats: &[Caveat], palette: Palette, notices: &mut Notices) -> Vec<String> {
    let mut remarks = vec![];
    for caveat in caveats {
        let words = caveat_words(caveat, palette);
        match caveat {
            Caveat::PassedOver(_) | Caveat::Misnumbered { .. } => notices.warn(words),
            _ => remarks.push(words),
        }
    }
    remarks
}

fn tell_player(report: &ImportReport, palette: Palette, notices: &mut Notices) {
    let caveats = match &report.first_fault {
        Some(ImportFault::Unreadable(_, Some(part))) if report.count() == 1 => &part.caveats,
        _ => &report.caveats,
    };
    let remarks = sentences(warn_of_caveats(caveats, palette, notices));
    if !remarks.is_empty() {
        notices.remark(remarks.clone());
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
    notices.remark(sentences([
        opening,
        tr!("import-summary", added = report.added, known = report.known),
        remarks,
    ]));
    if let Some(fault) = &report.first_fault {
        notices.warn(tr!("import-skipped", count = report.unreadable, cause = cause_of(fault)));
    }
}

pub fn draw_question(mut shell: Shell) {
    let Some(question) = shell.dialog.claim() else { return };
    let (words, yes, no, effect) = match question {
        ImportQuestion::Damaged { message, offer: (label, good_part) } => {
            ([tr!("damaged-title"), message], label, tr!("button-dismiss"), good_part.into())
        }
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

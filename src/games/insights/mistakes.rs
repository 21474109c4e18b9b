//! The kinds of mistake that recur, and where each leads: its positions, its lesson and its puzzles.

use bevy::prelude::{MessageReader, Query};
use bevy_egui::egui::{Color32, Id, Ui, UiBuilder};
use hex_library::{GameId, LibraryEvent, MistakeKind};
use hex_progress::{Assignment, SecondTry, StopProgress};

use crate::base::navigation::{Go, Purpose};
use crate::base::text::tr;
use crate::base::words::{facts, move_name};
use crate::games::page::GamesPage;
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::layout::{row, take_right};
use crate::kit::page::list_row;
use crate::kit::plot::bar;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, theme};
use crate::kit::thumbnail::game_thumbnail;
use crate::kit::widgets::{icon, surface};
use crate::library::{Library, LibraryNews, entry_title};

const POSITIONS_LISTED: usize = 20;

/// A dialog about one kind, with the latest of its moves.
#[derive(Clone)]
pub struct MistakeList {
    kind: MistakeKind,
    pub moves: Vec<(GameId, u16)>,
}

fn name(kind: MistakeKind) -> String {
    match kind {
        MistakeKind::Intrusion => tr!("fault-intrusion"),
        MistakeKind::ShortOfTheEdge => tr!("fault-short"),
        MistakeKind::FalseDiagonal => tr!("fault-diagonal"),
        MistakeKind::OnlyBlocking => tr!("fault-blocking"),
        MistakeKind::Crawling => tr!("fault-crawling"),
        MistakeKind::EdgeTooSoon => tr!("fault-edge"),
        MistakeKind::Ladder => tr!("fault-ladder"),
        MistakeKind::DeadCell => tr!("fault-dead"),
        MistakeKind::ThreatOverlooked => tr!("fault-threat"),
        MistakeKind::WinMissed => tr!("fault-win"),
        MistakeKind::LooseStones => tr!("fault-loose"),
        MistakeKind::BlockMissed => tr!("fault-block"),
        MistakeKind::Opening => tr!("fault-opening"),
        MistakeKind::Template => tr!("fault-template"),
        MistakeKind::LadderEnd => tr!("fault-ladder-end"),
        MistakeKind::Fork => tr!("fault-fork"),
        MistakeKind::Unexplained => tr!("fault-other"),
    }
}

pub(super) fn draw_kinds(ui: &mut Ui, mistakes: &[(MistakeKind, Vec<(GameId, u16)>)]) -> Option<MistakeList> {
    let most = mistakes.iter().map(|(_, moves)| moves.len()).max()?;
    let mut pressed = None;
    for (kind, moves) in mistakes {
        let mut rect = row(ui, CONTROL);
        let name = name(*kind);
        let times = tr!("insights-times", count = moves.len());
        if surface(ui, rect, &facts([name.clone(), times.clone()]), true, Color32::TRANSPARENT) {
            pressed = Some(MistakeList {
                kind: *kind,
                moves: moves.iter().take(POSITIONS_LISTED).cloned().collect(),
            });
        }
        icon(ui, take_right(&mut rect, 16.0), icons::NEXT, theme(ui).muted);
        bar(ui, rect, [&name, &times], Some(moves.len() as f32 / most as f32));
    }
    pressed
}

/// The marked moves that were last asked for, once they have come.
pub type MistakePositions = Option<Vec<(GameId, SecondTry)>>;

pub fn take_positions(mut news: MessageReader<LibraryNews>, mut pages: Query<&mut GamesPage>) {
    for LibraryNews(event) in news.read() {
        if let LibraryEvent::SecondTries(tries) = event
            && let Ok(mut page) = pages.single_mut()
        {
            page.positions = Some(tries.clone());
        }
    }
}

pub fn draw_positions(shell: &mut Shell, positions: &MistakePositions, library: &Library) {
    let Some(MistakeList { kind, .. }) = shell.dialog.claim() else { return };
    let tries = positions.as_deref().unwrap_or_default();
    let progress = library.progress();
    shell.modal(Placement::Middle(520.0), |ui, shell| {
        shell.title(ui, &name(kind));
        let lesson = kind.lesson().map(|id| {
            (
                Button::new(tr!("fault-lesson")),
                Go::exercise(Assignment::Lesson(StopProgress::first(id, false))).into(),
            )
        });
        let puzzles = Go::exercise(Assignment::Retry(tries.iter().map(|(_, it)| it.clone()).collect()));
        let puzzles = (Button::new(tr!("fault-puzzles")).main().enabled(!tries.is_empty()), puzzles.into());
        shell.offer_in(ui, lesson.into_iter().chain([puzzles]).collect());
        dialog_body(ui, 0.0, |ui| {
            if positions.is_none() {
                note(ui, tr!("library-loading"));
            }
            for (number, (id, found)) in (1_usize..).zip(tries) {
                let Some(entry) = library.index().into_iter().flatten().find(|entry| entry.info.id == *id)
                else {
                    continue;
                };
                let rect = row(ui, 64.0);
                let played = tr!("review-plain", number = found.number, name = move_name(found.turn.mv));
                let ui = &ui.new_child(UiBuilder::new().id(Id::new(("kind", number))).max_rect(rect));
                let detail = facts([entry_title(entry, progress), entry.date.clone()]);
                let name = tr!("library-row", number = number, title = played, detail = detail);
                if list_row(ui, rect, &name, &played, &detail, 96.0) {
                    shell.act(Go::Stored(id.clone(), Purpose::ReviewAt(found.number as u16)));
                }
                game_thumbnail(
                    ui,
                    rect.with_max_x(rect.left() + 96.0).shrink(GAP),
                    found.turn.moment.position(),
                    entry.info.preset,
                );
            }
        });
    });
}

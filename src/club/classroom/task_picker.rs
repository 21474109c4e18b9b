//! The organiser's dialog for choosing the club's task.

use bevy::prelude::Res;
use bevy_egui::egui::{Ui, UiBuilder};
use hex_coach::all_puzzles;
use hex_online::club::{ClubAction, ClubId};
use hex_progress::{ClassTask, PuzzleFilter, THEMES, challenges, journey};

use super::task_card::task_medal;
use crate::base::text::tr;
use crate::base::words::{chapter_name, rival_name, task_title};
use crate::club::{Club, Clubs};
use crate::coach::choose_size_and_level;
use crate::kit::button::Button;
use crate::kit::cards::heading;
use crate::kit::controls::segments;
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::layout::row;
use crate::kit::page::list_row;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP};

#[derive(Clone, Copy, PartialEq, Hash, Debug)]
enum Tab {
    Journey,
    Puzzles,
    Challenges,
}

#[derive(Clone)]
pub struct TaskPicker {
    club: ClubId,
    tab: Tab,
    filter: PuzzleFilter,
}

impl TaskPicker {
    pub fn of(club: Club) -> Self {
        Self { club: club.id(), tab: Tab::Journey, filter: PuzzleFilter::ANY }
    }
}

pub fn draw(mut shell: Shell, clubs: Res<Clubs>) {
    let Some(mut picker) = shell.dialog.claim::<TaskPicker>() else { return };
    let Some(club) = clubs.get(&picker.club) else {
        shell.dialog.close();
        return;
    };
    let tabs = [
        (Tab::Journey, tr!("journey-title")),
        (Tab::Puzzles, tr!("puzzles-title")),
        (Tab::Challenges, tr!("class-challenges")),
    ];
    shell.modal(Placement::Middle(520.0), |ui, shell| {
        shell.title(ui, &tr!("class-task"));
        let strip = row(ui, CONTROL);
        segments(ui, strip, &tr!("class-task"), &mut picker.tab, &tabs, |_, _| false);
        let mut chosen = None;
        // Each tab keeps its own place in its list.
        ui.push_id(picker.tab, |ui| {
            dialog_body(ui, CONTROL + GAP, |ui| {
                if picker.tab == Tab::Puzzles {
                    choose_size_and_level(ui, &mut picker.filter);
                }
                for (title, tasks) in groups(picker.tab, picker.filter) {
                    heading(ui, title);
                    for task in tasks {
                        if task_row(ui, task) {
                            chosen = Some(task);
                        }
                    }
                }
            });
        });
        if let Some(task) = chosen {
            shell.act(club.act(ClubAction::SetTask(Some(task.to_string()))));
        }
        if Button::new(tr!("class-no-task")).enabled(club.view.task.is_some()).show(ui) {
            shell.act(club.act(ClubAction::SetTask(None)));
        }
    });
    shell.dialog.update(picker);
}

/// With their headings.
fn groups(tab: Tab, filter: PuzzleFilter) -> Vec<(String, Vec<ClassTask>)> {
    match tab {
        Tab::Journey => {
            let chapters = journey().chunk_by(|one, other| one.chapter == other.chapter);
            chapters
                .map(|stops| (chapter_name(stops[0].chapter), stops.iter().map(ClassTask::Stop).collect()))
                .collect()
        }
        Tab::Challenges => {
            let rivals = challenges().chunk_by(|one, other| one.level == other.level);
            rivals
                .map(|three| (rival_name(three[0].level), three.iter().map(ClassTask::Challenge).collect()))
                .collect()
        }
        Tab::Puzzles => {
            let filters =
                [None].into_iter().chain(THEMES.map(Some)).map(|motif| PuzzleFilter { motif, ..filter });
            let sets = filters.filter(|filter| all_puzzles().any(|puzzle| filter.accepts(puzzle)));
            vec![
                (tr!("puzzles-title"), sets.map(ClassTask::Puzzles).collect()),
                (
                    tr!("class-practice"),
                    vec![ClassTask::DailyPuzzles, ClassTask::TimedRun, ClassTask::Drills],
                ),
            ]
        }
    }
}

fn task_row(ui: &mut Ui, task: ClassTask) -> bool {
    let rect = row(ui, 52.0);
    let title = task_title(task);
    // Two stops may have one title.
    let ui = &ui.new_child(UiBuilder::new().id_salt(task.to_string()));
    let is_pressed = list_row(ui, rect, &title, &title, "", 62.0);
    if ui.is_rect_visible(rect) {
        task_medal(ui, rect.with_max_x(rect.left() + 60.0), task);
    }
    is_pressed
}

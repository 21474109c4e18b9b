//! The organiser's page of members against stars, with the switch for keeping profiles.

use bevy::prelude::{Bundle, Component, Res, Single, With};
use bevy_egui::egui::{Align2, Ui};
use hex_online::club::{ClubAction, ClubId, Feed};
use hex_progress::{ClassTask, challenges, journey};

use super::feeds::Following;
use super::stars_table::{Column, StarsTable};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{chapter_name, facts, rival_name};
use crate::club::{Club, Clubs};
use crate::kit::button::Button;
use crate::kit::cards::{card, note, panel};
use crate::kit::controls::switch;
use crate::kit::icons;
use crate::kit::layout::{row, take_left, take_right};
use crate::kit::page::page_frame;
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, strong};
use crate::kit::widgets::text;

/// A narrower table has the task and the total on a sheet of their own.
const WIDE: f32 = 700.0;

#[derive(Component)]
pub struct StarsPage {
    sheet: usize,
}

#[derive(Clone)]
struct StopKeeping;

impl StarsPage {
    pub fn of(club: &ClubId) -> impl Bundle {
        (Self { sheet: 0 }, Following::new(club, Feed::Stars))
    }
}

/// The columns that are on show together, with their heading.
fn sheets(task: Option<ClassTask>, is_wide: bool) -> Vec<(String, Vec<Column>)> {
    let overview: Vec<_> = task.map(Column::ClubTask).into_iter().chain([Column::Total]).collect();
    let chapters = journey()
        .chunk_by(|one, other| one.chapter == other.chapter)
        .map(|stops| (chapter_name(stops[0].chapter), stops.iter().map(ClassTask::Stop).collect::<Vec<_>>()));
    let rivals = challenges().chunks(6).map(|six| {
        let title = facts([tr!("class-challenges"), rival_name(six[0].level), rival_name(six[5].level)]);
        (title, six.iter().map(ClassTask::Challenge).collect())
    });
    let lead = if is_wide { &overview[..] } else { &[] };
    let parts = chapters.chain(rivals).map(|(title, tasks)| {
        (title, lead.iter().copied().chain(tasks.into_iter().map(Column::Task)).collect())
    });
    (!is_wide).then(|| (tr!("class-overview"), overview.clone())).into_iter().chain(parts).collect()
}

pub fn draw(screen: Single<(&mut StarsPage, &Following), With<Active>>, mut shell: Shell, clubs: Res<Clubs>) {
    let (mut page, following) = screen.into_inner();
    let ui = &mut shell.screen("class-stars");
    let club = clubs.get(&following.club);
    let name = club.map_or("", |club| &club.view.name);
    let area = page_frame(ui, &mut shell, [&tr!("class-stars"), name], false);
    panel(ui, area, "class-stars", |ui| {
        if let Some(trouble) = clubs.connection(&following.club).and_then(|it| it.trouble()) {
            note(ui, trouble);
        }
        let Some(club) = club else { return };
        if !club.own.is_organiser {
            return note(ui, tr!("club-cause-not-an-organiser"));
        }
        card(ui, "keeping", |ui| draw_switch(ui, &mut shell, club));
        if club.view.keeps_profiles {
            let task = club.view.task.as_ref().and_then(|id| id.parse().ok());
            let sheets = sheets(task, area.width() >= WIDE);
            let (_, columns) = turn_sheets(ui, &shell, &sheets, &mut page.sheet);
            StarsTable { club, stars: &following.stars, columns, today: **shell.today }.draw(ui);
        }
    });
    if let Some((StopKeeping, club)) = shell.dialog.claim().zip(club) {
        let answers = vec![(tr!("keep-stop-yes"), Some(())), (tr!("button-cancel"), None)];
        if shell.ask([tr!("class-keep-off-question"), tr!("class-keep-off-detail")], answers).is_some() {
            shell.send(club.act(ClubAction::SetKeepsProfiles(false)));
        }
    }
}

fn draw_switch(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let mut is_on = club.view.keeps_profiles;
    if switch(ui, &tr!("class-keep"), &tr!("class-keep-detail"), &mut is_on) {
        if is_on {
            shell.send(club.act(ClubAction::SetKeepsProfiles(true)));
        } else {
            shell.open(StopKeeping);
        }
    }
}

/// Draws the heading between two arrows, and returns the sheet to show.
fn turn_sheets<'a, T>(
    ui: &mut Ui,
    shell: &Shell,
    sheets: &'a [(String, T)],
    shown: &mut usize,
) -> &'a (String, T) {
    let mut strip = row(ui, CONTROL);
    let last = sheets.len() - 1;
    *shown = last.min(*shown);
    let previous = Button::new(tr!("class-sheet-previous")).icon(icons::PREVIOUS).enabled(*shown > 0);
    let next = Button::new(tr!("class-sheet-next")).icon(icons::NEXT).enabled(*shown < last);
    *shown -= usize::from(previous.at(ui, take_left(&mut strip, CONTROL)));
    *shown += usize::from(next.at(ui, take_right(&mut strip, CONTROL)));
    let sheet = &sheets[*shown];
    text(ui, strip, Align2::CENTER_CENTER, &sheet.0, strong(15.0), shell.theme.text);
    sheet
}

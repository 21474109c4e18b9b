//! The table of members against stars.

use std::collections::BTreeMap;

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_online::club::{MemberId, MemberView, Stars};
use hex_progress::ClassTask;
use jiff::civil::Date;

use crate::base::text::tr;
use crate::base::words::{facts, task_title};
use crate::club::Club;
use crate::kit::access;
use crate::kit::cards::note;
use crate::kit::layout::{columns, row, take_left};
use crate::kit::medals::stars;
use crate::kit::style::{GAP, glass, regular, strong, theme};
use crate::kit::widgets::text;

const ROW: f32 = 32.0;
/// A narrower column has a number, which a list under the table explains.
const NARROWEST_TITLED: f32 = 64.0;

#[derive(Clone, Copy)]
pub enum Column {
    ClubTask(ClassTask),
    Total,
    Task(ClassTask),
}

impl Column {
    fn title(self) -> String {
        match self {
            Self::ClubTask(task) => tr!("class-task-column", title = task_title(task)),
            Self::Total => tr!("class-total"),
            Self::Task(task) => task_title(task),
        }
    }

    const fn is_in_stars(self) -> bool {
        matches!(self, Self::ClubTask(task) | Self::Task(task) if task.earns_stars())
    }

    fn value(self, earned: &Stars, today: Date) -> usize {
        let of = |task: ClassTask| {
            let score = earned.get(&task.score_key(today)).copied().unwrap_or(0);
            usize::from(if task.earns_stars() { score.min(3) } else { score })
        };
        match self {
            Self::ClubTask(task) | Self::Task(task) => of(task),
            Self::Total => ClassTask::with_stars().map(of).sum(),
        }
    }
}

pub struct StarsTable<'a> {
    pub club: Club<'a>,
    pub stars: &'a BTreeMap<MemberId, Stars>,
    pub columns: &'a [Column],
    pub today: Date,
}

impl StarsTable<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        let is_listed = |member: &&MemberView| !member.is_organiser || self.stars.contains_key(&member.id);
        let mut members: Vec<_> = self.club.view.members.iter().filter(is_listed).collect();
        if members.is_empty() {
            return note(ui, tr!("class-nobody"));
        }
        members.sort_by_cached_key(|member| member.name.to_lowercase());
        let is_titled = Self::split(ui.max_rect()).1.width() / self.columns.len() as f32 >= NARROWEST_TITLED;
        ui.spacing_mut().item_spacing.y = 2.0;
        let (_, head) = Self::split(row(ui, if is_titled { 48.0 } else { 20.0 }));
        for ((number, column), rect) in (1..).zip(self.columns).zip(columns(head, self.columns.len(), 4.0)) {
            let title = if is_titled { column.title() } else { u8::to_string(&number) };
            let ink = if matches!(column, Column::ClubTask(_)) { theme(ui).accent } else { theme(ui).muted };
            text(ui, rect, Align2::CENTER_BOTTOM, &title, strong(12.0), ink);
        }
        for member in members {
            let rect = row(ui, ROW);
            if ui.is_rect_visible(rect) {
                self.draw_member(ui, rect, member);
            }
        }
        if !is_titled {
            ui.add_space(GAP);
            for (number, column) in (1..).zip(self.columns) {
                note(ui, facts([u8::to_string(&number), column.title()]));
            }
        }
    }

    /// Into the places of the name and of the columns.
    fn split(mut rect: Rect) -> (Rect, Rect) {
        let width = (0.3 * rect.width()).min(150.0);
        (take_left(&mut rect, width), rect)
    }

    fn draw_member(&self, ui: &Ui, rect: Rect, member: &MemberView) {
        let theme = theme(ui);
        ui.painter().rect_filled(rect, GAP, glass(&theme));
        let (name, cells) = Self::split(rect);
        text(
            ui,
            name.with_min_x(name.left() + GAP),
            Align2::LEFT_CENTER,
            &member.name,
            regular(14.0),
            theme.text,
        );
        let Some(earned) = self.stars.get(&member.id) else {
            return text(
                ui,
                cells,
                Align2::CENTER_CENTER,
                &tr!("class-not-kept"),
                regular(13.0),
                theme.muted,
            );
        };
        for (column, cell) in self.columns.iter().zip(columns(cells, self.columns.len(), 4.0)) {
            let value = column.value(earned, self.today);
            if column.is_in_stars() {
                stars(ui, cell.center(), (cell.width() / 6.6).min(8.0), value as u8);
                let words = tr!("class-cell", title = column.title(), stars = value);
                access::describe_text(ui, cell, &words);
            } else {
                let place = cell.shrink2(vec2(0.0, 4.0));
                text(ui, place, Align2::CENTER_CENTER, &value.to_string(), strong(14.0), theme.text);
            }
        }
    }
}

//! The list of lessons.

use bevy_egui::egui::{Align2, Rect, Ui};
use hex_coach::course;

use super::list_row;
use crate::exercise::Exercise;
use crate::session::Intent;
use crate::ui::cards::{heading, panel};
use crate::ui::layout::{columns, row, take_top};
use crate::ui::style::{CONTROL, GAP, strong, theme};
use crate::ui::widgets::{Button, icon, text};
use crate::ui::{Dialog, Game, icons};
use crate::words::tr;

pub fn draw(ui: &mut Ui, game: &mut Game, mut area: Rect) {
    let theme = theme(ui);
    let next = course().iter().find(|lesson| !game.progress.lessons.contains(&lesson.id));
    let label =
        if game.progress.lessons.is_empty() { tr!("button.start") } else { tr!("button.next-lesson") };
    let offers = [
        next.map(|lesson| (Button::new(label).main(), Exercise::lesson(lesson, 0).into())),
        Some((Button::new(tr!("course.guided")), Intent::GuidedGame.into())),
        Some((Button::new(tr!("help.title")), Dialog::Help.into())),
    ];
    game.offer(ui, take_top(&mut area, CONTROL), offers.into_iter().flatten().collect());

    let numbered: Vec<_> = (1..).zip(course()).collect();
    let abreast = (area.width() / 270.0).max(1.0) as usize;
    panel(ui, area, "course", |ui| {
        for chapter in numbered.chunk_by(|(_, one), (_, other)| one.chapter == other.chapter) {
            ui.add_space(GAP);
            heading(ui, chapter[0].1.chapter.to_uppercase());
            for lessons in chapter.chunks(abreast) {
                for (&(number, lesson), rect) in lessons.iter().zip(columns(row(ui, 52.0), abreast, GAP)) {
                    let is_done = game.progress.lessons.contains(&lesson.id);
                    let name =
                        if is_done { tr!("course.done", title = lesson.title) } else { lesson.title.clone() };
                    if list_row(ui, rect, &name, [&lesson.title, ""], [48.0, GAP]).clicked() {
                        game.act(Exercise::lesson(lesson, 0));
                    }
                    let badge = rect.with_max_x(rect.left() + 48.0);
                    match is_done {
                        true => icon(ui, badge, icons::CHECK, theme.accent),
                        false => text(
                            ui,
                            badge,
                            Align2::CENTER_CENTER,
                            &usize::to_string(&number),
                            strong(14.0),
                            theme.muted,
                        ),
                    }
                }
            }
        }
    });
}

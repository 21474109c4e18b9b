//! The list of lessons.

use bevy::prelude::{Component, Single, With};
use bevy_egui::egui::Align2;
use hex_coach::course;
use hex_progress::{Assignment, StopProgress};

use crate::base::dialogs::{Glossary, RulesHelp};
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::{message_part, tr};
use crate::base::words::{facts, lesson_title};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{heading, panel};
use crate::kit::icons;
use crate::kit::layout::{columns, row, take_top};
use crate::kit::page::{list_row, page_frame};
use crate::kit::shell::Effect;
use crate::kit::style::{CONTROL, GAP, display, theme};
use crate::kit::widgets::{icon, medal, text};

#[derive(Component)]
pub struct CoursePage;

fn chapter_title(lesson: &str) -> String {
    message_part(&format!("lesson-{lesson}"), Some("chapter"), &[]).unwrap_or_default()
}

pub fn draw(_: Single<&CoursePage, With<Active>>, mut coach_ui: CoachUi) {
    let ui = &mut coach_ui.screen("course");
    let done = course().iter().filter(|lesson| coach_ui.profile().lessons.contains(&lesson.id)).count();
    let subtitle = facts([tr!("course-subtitle"), tr!("course-progress", done = done, all = course().len())]);
    let mut area = page_frame(ui, &mut coach_ui, [&tr!("course-title"), &subtitle], false);
    let theme = theme(ui);
    let next = course().iter().find(|lesson| !coach_ui.profile().lessons.contains(&lesson.id));
    let label =
        if coach_ui.profile().lessons.is_empty() { tr!("button-start") } else { tr!("button-next-lesson") };
    let offers = [
        next.map(|lesson| {
            (
                Button::new(label).main(),
                Go::exercise(Assignment::Lesson(StopProgress::first(&lesson.id, false))).into(),
            )
        }),
        Some((Button::new(tr!("course-guided")), Go::GuidedGame.into())),
        Some((Button::new(tr!("help-title")), Effect::open(RulesHelp))),
        Some((Button::new(tr!("course-terms")), Effect::open(Glossary(hex_progress::Term::all().collect())))),
    ];
    coach_ui.offer(ui, take_top(&mut area, CONTROL), offers.into_iter().flatten().collect());

    let numbered: Vec<_> = (1..).zip(course()).collect();
    let abreast = (area.width() / 270.0).max(1.0) as usize;
    panel(ui, area, "course", |ui| {
        for chapter in numbered.chunk_by(|(_, one), (_, other)| one.chapter == other.chapter) {
            ui.add_space(GAP);
            heading(ui, chapter_title(&chapter[0].1.id).to_uppercase());
            for lessons in chapter.chunks(abreast) {
                for (&(number, lesson), rect) in lessons.iter().zip(columns(row(ui, 56.0), abreast, GAP)) {
                    let is_done = coach_ui.profile().lessons.contains(&lesson.id);
                    let title = lesson_title(&lesson.id);
                    let name = if is_done { tr!("course-done", title = title) } else { title.clone() };
                    if list_row(ui, rect, &name, &title, "", 58.0) {
                        coach_ui
                            .act(Go::exercise(Assignment::Lesson(StopProgress::first(&lesson.id, false))));
                    }
                    let badge = rect.with_max_x(rect.left() + 58.0);
                    let [fill, rim] = if is_done {
                        [theme.gold; 2]
                    } else if next.is_some_and(|next| next.id == lesson.id) {
                        [theme.raised, theme.accent]
                    } else {
                        [theme.raised; 2]
                    };
                    medal(ui, badge.center(), 18.0, fill, rim);
                    if is_done {
                        icon(ui, badge, icons::CHECK, theme.on_gold);
                    } else {
                        text(
                            ui,
                            badge,
                            Align2::CENTER_CENTER,
                            &usize::to_string(&number),
                            display(15.0),
                            theme.text,
                        );
                    }
                }
            }
        }
    });
}

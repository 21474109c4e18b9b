//! The template drills, and which of them are due.

use bevy::prelude::{Component, Single, With};
use bevy_egui::egui::{Rect, Ui};
use hex_coach::{Drill, drills};
use hex_progress::{DrillLog, DrillStanding, ProfileChange};
use jiff::civil::Date;

use super::drills::{begin, name};
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::facts;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, panel};
use crate::kit::controls::switch;
use crate::kit::layout::{columns, row};
use crate::kit::page::{list_row, page_frame};
use crate::kit::style::GAP;
use crate::kit::thumbnail::template;
use crate::library::library_command;

const PICTURE_WIDTH: f32 = 124.0;

#[derive(Component)]
pub struct DrillsPage;

/// How many are done, and how many are due.
pub fn summary(log: &DrillLog, today: Date) -> String {
    let due = log.due(today).count();
    let done = tr!("drills-tally", done = log.finished_count(), all = drills().len());
    facts([done].into_iter().chain((due > 0).then(|| tr!("drills-due", due = due))))
}

pub fn draw(_: Single<&DrillsPage, With<Active>>, mut coach_ui: CoachUi) {
    let ui = &mut coach_ui.screen("drills");
    let area = page_frame(ui, &mut coach_ui, [&tr!("drills-title"), &tr!("drills-subtitle")], false);
    let abreast = if area.width() < 560.0 { 1 } else { 2 };
    let numbered: Vec<_> = drills().iter().enumerate().collect();
    panel(ui, area, "drills", |ui| {
        card(ui, "summary", |ui| draw_summary(ui, &mut coach_ui));
        for group in numbered.chunk_by(|(_, one), (_, other)| one.row() == other.row()) {
            ui.add_space(GAP);
            heading(ui, tr!("drills-row", row = group[0].1.row()));
            for line in group.chunks(abreast) {
                for (&(place, drill), rect) in line.iter().zip(columns(row(ui, 72.0), abreast, GAP)) {
                    draw_drill(ui, &mut coach_ui, rect, place, drill);
                }
            }
        }
    });
}

fn draw_summary(ui: &mut Ui, coach_ui: &mut CoachUi) {
    let log = &coach_ui.profile().drills;
    CardText::new(String::new(), summary(log, **coach_ui.today), tr!("drills-detail")).show(ui);
    let mut repeats = log.repeats();
    if switch(ui, &tr!("drills-repeat"), &tr!("drills-repeat-detail"), &mut repeats) {
        coach_ui.send(library_command(move |library| library.record(ProfileChange::RepeatsDrills(repeats))));
    }
    let next = log.next(**coach_ui.today).map(|drill| Go::exercise(begin(log, drill)));
    let next = next.map(|go| (Button::new(tr!("drills-next")).main(), go.into()));
    coach_ui.offer_in(ui, next.into_iter().collect());
}

fn draw_drill(ui: &Ui, coach_ui: &mut CoachUi, rect: Rect, place: usize, drill: &Drill) {
    let log = &coach_ui.profile().drills;
    let standing = match log.standing(drill, **coach_ui.today) {
        DrillStanding::New => None,
        DrillStanding::Missed => Some(tr!("drill-missed")),
        DrillStanding::Clean => Some(tr!("drill-clean")),
        DrillStanding::BackIn(0) => Some(tr!("drill-due")),
        DrillStanding::BackIn(days) => Some(tr!("drill-back-in", days = days)),
    };
    let detail = facts([tr!("drill-cells", cells = drill.carrier.len())].into_iter().chain(standing));
    let title = name(place);
    if list_row(ui, rect, &title, &title, &detail, PICTURE_WIDTH) {
        coach_ui.act(Go::exercise(begin(log, drill)));
    }
    template(ui, rect.with_max_x(rect.left() + PICTURE_WIDTH).shrink(GAP), drill.stones, drill.carrier);
}

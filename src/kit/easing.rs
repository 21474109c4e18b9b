//! Screens, cards and dialogs fade in and out. None waits for that: it takes input at once.

use bevy::prelude::{Local, Res};
use bevy_egui::egui::emath::easing;
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{Context, Id, LayerId, Order, Shape};

use super::Egui;
use crate::base::dialogs::OpenDialog;
use crate::base::screens::ScreenStack;

const IN: f32 = 0.2;
const OUT: f32 = 0.14;

/// The seconds for which something has been drawn in every frame, up to `limit`.
pub fn age(context: &Context, id: Id, limit: f32) -> f32 {
    let frame = context.cumulative_frame_nr();
    let now = context.input(|input| input.time);
    let born = context.data_mut(|data| {
        let (seen, born) = data.get_temp_mut_or(id.with("age"), (frame, now));
        if std::mem::replace(seen, frame) + 1 < frame {
            *born = now;
        }
        *born
    });
    let age = ((now - born) as f32).min(limit);
    if age < limit {
        context.request_repaint();
    }
    age
}

/// How far something has come in. It is never zero, at which egui would draw nothing.
pub fn arrival(context: &Context, id: Id) -> f32 {
    easing::quadratic_out(age(context, id, IN) / IN).max(0.05)
}

/// What a layer showed in the last frame, and what it showed before its subject changed.
#[derive(Default)]
pub(super) struct FadingLayer {
    subject: Option<Id>,
    latest: Vec<ClippedShape>,
    fading: Vec<ClippedShape>,
    changes: u64,
}

impl FadingLayer {
    fn follow(&mut self, context: &Context, subject: Option<Id>, layer: LayerId) {
        let shapes =
            context.graphics(|layers| layers.get(layer).map(|list| list.all_entries().cloned().collect()));
        let previous = std::mem::replace(&mut self.latest, shapes.unwrap_or_default());
        if std::mem::replace(&mut self.subject, subject) != subject {
            self.fading = previous;
            self.changes += 1;
        }
        if self.fading.is_empty() {
            return;
        }
        let id = Id::new(("afterimage", layer.order));
        let gone = easing::quadratic_out(age(context, id.with(self.changes % 2), OUT) / OUT);
        let mut painter = context.layer_painter(LayerId::new(Order::Middle, id));
        painter.set_opacity(0.7 * (1.0 - gone));
        for ClippedShape { clip_rect, shape } in self.fading.iter().cloned() {
            // Wrapping the shape keeps its text from being read as part of the current screen.
            painter.with_clip_rect(clip_rect).add(Shape::Vec(vec![shape]));
        }
        if gone >= 1.0 {
            self.fading.clear();
        }
    }
}

pub(super) fn fade_out(
    egui: Res<Egui>,
    stack: Res<ScreenStack>,
    dialog: Res<OpenDialog>,
    mut images: Local<[FadingLayer; 2]>,
) {
    images[0].follow(&egui.0, stack.screens().next_back().map(Id::new), LayerId::background());
    let shown = if dialog.is_open() { egui.0.memory(|memory| memory.top_modal_layer()) } else { None };
    images[1].follow(
        &egui.0,
        shown.map(|layer| layer.id),
        shown.unwrap_or(LayerId::new(Order::Foreground, Id::NULL)),
    );
}

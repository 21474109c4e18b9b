//! The rivals' portraits. They are drawn from shapes, so they are sharp at any size and can move.
//!
//! A [`Mood`] gives a [`Pose`], each of the `cast` bends that to its own manner and draws itself in it on
//! a `Canvas`, and `shapes.rs` hands the result to egui.

mod canvas;
mod cast;
mod features;
mod motion;
mod outline;
mod pose;
mod shapes;

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Pos2, Ui};
use canvas::Mark;
use cast::{CAST, Character};
use hex_engine::Level;
pub use pose::Mood;
use pose::Pose;

#[derive(Clone, Copy)]
pub struct Portrait {
    pub level: Level,
    pub mood: Mood,
    pub rim: Color32,
}

/// The marks of a pose at a beat, which are kept for as long as the face is still.
#[derive(Clone)]
struct Drawing(Pose, f32, Arc<[Mark]>);

impl Portrait {
    fn character(self) -> &'static Character {
        &CAST[usize::from(self.level.number()) - 1]
    }

    /// In a medal of that radius. Ears and signs fill the square around it.
    pub fn draw(self, ui: &Ui, center: Pos2, radius: f32) {
        self.draw_pose(ui, center, radius, self.character().pose(self.mood, 0.0), 0.0);
    }

    fn draw_pose(self, ui: &Ui, center: Pos2, radius: f32, pose: Pose, beat: f32) {
        let character = self.character();
        let id = Id::new(("portrait", self.level.number(), self.mood));
        let marks = ui.data_mut(|data| match data.get_temp(id) {
            Some(Drawing(old_pose, old_beat, marks)) if (old_pose, old_beat) == (pose, beat) => marks,
            _ => {
                let marks: Arc<[Mark]> = character.marks(&pose, self.mood, beat).into();
                data.insert_temp(id, Drawing(pose, beat, marks.clone()));
                marks
            }
        });
        ui.painter().extend(shapes::medal_shapes(&marks, center, radius, character.ground, self.rim));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOODS: [Mood; 6] =
        [Mood::Rest, Mood::Thinks, Mood::Pleased, Mood::Worried, Mood::Wins, Mood::Loses];

    #[test]
    fn each_rival_has_a_manner_of_its_own_in_each_mood() {
        for mood in &MOODS[1..] {
            let poses: Vec<_> = CAST.iter().map(|character| character.pose(*mood, 0.5)).collect();
            for (index, pose) in poses.iter().enumerate() {
                assert!(!poses[..index].contains(pose), "level {} in {mood:?}", index + 1);
            }
        }
    }

    #[test]
    fn a_portrait_stays_about_its_medal_at_every_beat() {
        for (character, mood) in CAST.iter().flat_map(|character| MOODS.map(|mood| (character, mood))) {
            for beat in [-1.0, 0.0, 1.0] {
                for mark in character.marks(&character.pose(mood, beat), mood, beat) {
                    let points = match &mark {
                        Mark::Fill(outline, _) => outline.points(),
                        Mark::Line(points, ..) => points,
                    };
                    assert!(points.iter().all(|it| it.abs().max_element() < 125.0), "{mood:?}: {mark:?}");
                }
            }
        }
    }
}

//! A deeper look at a position: the engine plays on from it, which brings out more of a long forced
//! sequence than one search does in the same time.

use std::time::Duration;

use hex_engine::Question;

use super::grading::CORRECTION_SHARE;
use crate::appraisal::{Appraiser, SearchMode};

const PLIES: usize = 16;

pub(super) struct Playout {
    question: Question,
    time_per_ply: Duration,
    /// At each ply so far, for the player who was to move at the first.
    chances: Vec<f32>,
}

impl Playout {
    pub fn new(question: Question, time: Duration) -> Self {
        Self { question, time_per_ply: time / PLIES as u32, chances: vec![] }
    }

    /// Works for a slice, and gives the first mover's chance once it has played far enough.
    pub fn work(&mut self, appraiser: &mut Appraiser, slice: Duration) -> Option<f32> {
        let found = appraiser.work(&self.question, SearchMode::SearchOnly(self.time_per_ply), slice)?;
        let is_own_turn = self.chances.len().is_multiple_of(2);
        self.chances.push(if is_own_turn { found.chance } else { 1.0 - found.chance });
        if found.verdict.is_none()
            && self.chances.len() < PLIES
            && let Some(next) = found.best().and_then(|mv| self.question.after(mv).ok())
        {
            self.question = next;
            return None;
        }
        self.chances.iter().rev().copied().reduce(|later, own| own + CORRECTION_SHARE * (later - own))
    }
}

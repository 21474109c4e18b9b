//! Another program as the judge of a review.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hex_coach::{OutsideEstimates, Topic, Turn};
use hex_htp::{Launch, Patience, Program, ProgramError};

pub struct Judge {
    pub name: String,
    program: Program,
}

impl Judge {
    pub fn start(command: &str) -> Result<Self> {
        let mut program = Program::new(Launch::here(command), Patience::default());
        let identity = program.identify(&()).with_context(|| format!("`{command}` cannot judge"))?;
        ensure!(identity.can_analyse(), "{} cannot judge: {}", identity.name, ProgramError::CannotAnalyse);
        Ok(Self { name: identity.name, program })
    }

    /// Gives the program `time` for its estimates, and returns the rest of the review, which takes as long again.
    pub fn estimate(&mut self, turns: Vec<Turn>, time: Duration) -> Result<Topic> {
        let mut estimates = OutsideEstimates::new(self.name.clone(), turns);
        let questions = estimates.missing();
        let each = time / questions.len().max(1) as u32;
        for question in questions {
            let lines = self.program.analyse(&question, each, &(), &mut |_| {});
            estimates.note(question, &lines.with_context(|| format!("{} cannot judge", self.name))?);
        }
        Ok(estimates.to_topic(time))
    }
}

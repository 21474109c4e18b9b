//! A browser runs no other programs, so the built-in engine is the only judge there.

use std::time::Duration;

use async_channel::Sender;
use hex_coach::{Finding, Topic};
use hex_engine::Question;

use super::{Engine, ProgramNews};

pub enum ProgramMove {}

impl ProgramMove {
    pub const fn news(&self) -> Option<ProgramNews> {
        None
    }
}

impl Engine {
    pub const fn ask_program(
        &mut self,
        _: &str,
        _: Question,
        _: Duration,
        _: bool,
        _: u64,
    ) -> Option<ProgramMove> {
        None
    }

    pub const fn judge(&self) -> Option<&str> {
        None
    }

    pub(super) fn consult_judge(&mut self, topic: Topic, listener: Sender<Finding>) {
        self.consult_for(topic, listener);
    }
}

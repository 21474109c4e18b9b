//! A standing question to the coach, which follows what a screen needs.

use async_channel::Receiver;
use hex_coach::{Finding, Topic};

use super::Engine;

#[derive(Default)]
pub struct Inquiry {
    topic: Option<Topic>,
    messages: Option<Receiver<Finding>>,
    /// Everything that has come so far and has not been taken.
    findings: Vec<Finding>,
}

impl Inquiry {
    /// Keeps the engine on `wanted`. Another topic than the last drops what was found for that.
    pub fn follow(&mut self, engine: &mut Engine, wanted: Option<Topic>) {
        if self.topic != wanted {
            let messages = wanted.clone().map(|topic| engine.consult(topic));
            *self = Self { topic: wanted, messages, findings: vec![] };
        }
        self.collect();
    }

    /// Takes in what has come for the topic in hand.
    pub fn collect(&mut self) {
        let Some(messages) = &self.messages else { return };
        while let Ok(finding) = messages.try_recv() {
            // These are whole, so the newest is enough.
            if matches!(finding, Finding::Lines(_) | Finding::Solve(_)) {
                self.findings.clear();
            }
            self.findings.push(finding);
        }
        self.messages.take_if(|messages| messages.is_closed());
    }

    pub const fn is_working(&self) -> bool {
        self.messages.is_some()
    }

    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn take_findings(&mut self) -> Vec<Finding> {
        std::mem::take(&mut self.findings)
    }
}

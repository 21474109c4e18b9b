//! A question to the engine that is kept up to date with what a screen needs.

use async_channel::Receiver;
use hex_coach::{Finding, Topic};

use super::Engine;

#[derive(Default)]
pub struct EngineQuery {
    topic: Option<Topic>,
    /// The program that was the judge when it was asked.
    judge: Option<String>,
    messages: Option<Receiver<Finding>>,
    /// Everything that has come so far and has not been taken.
    findings: Vec<Finding>,
}

impl EngineQuery {
    /// Asks the engine about `wanted`. A change of topic drops the findings about the old one.
    pub fn follow(&mut self, engine: &mut Engine, wanted: Option<Topic>) {
        if self.topic != wanted {
            let messages = wanted.clone().map(|topic| engine.consult(topic));
            *self = Self { topic: wanted, messages, ..Self::default() };
        }
        self.collect();
    }

    /// The same for best moves or a review, which another program judges if the player has chosen one.
    pub fn follow_judge(&mut self, engine: &mut Engine, wanted: Option<Topic>) {
        if self.topic != wanted || self.judge.as_deref() != engine.judge() {
            let messages = wanted.clone().map(|topic| {
                let (listener, messages) = async_channel::unbounded();
                engine.consult_judge(topic, listener);
                messages
            });
            *self =
                Self { topic: wanted, judge: engine.judge().map(String::from), messages, findings: vec![] };
        }
        self.collect();
    }

    /// Collects the findings that have arrived for the current topic.
    pub fn collect(&mut self) {
        let Some(messages) = &self.messages else { return };
        while let Ok(finding) = messages.try_recv() {
            // Each of these replaces the ones before it.
            if matches!(finding, Finding::Lines(_) | Finding::Solve(_) | Finding::Connects(_)) {
                self.findings.clear();
            }
            self.findings.push(finding);
        }
        self.messages.take_if(|messages| messages.is_closed());
    }

    /// The other program that best moves or a review are asked of, if any.
    pub fn judge(&self) -> Option<&str> {
        self.judge.as_deref()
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

//! Another program as the judge of best moves and reviews. Its estimates and the built-in engine's proofs
//! come together here, into the findings that the built-in engine alone would give.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use hex_coach::{Finding, OutsideEstimates, Topic};
use hex_engine::PrincipalVariation;
use hex_htp::{ProgramError, Report, Task, lay_proofs_over};

use super::{Engine, EngineQuery, NOTICEABLE_START, program_failure};
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::text::tr;
use crate::base::words::sentences;

/// The built-in engine searches this long beside the judge, for what it can prove.
const PROVING_TIME: Duration = Duration::from_secs(3);

/// One topic before the judge.
pub(super) struct Hearing {
    judge: String,
    topic: Topic,
    listener: Sender<Finding>,
    reports: Receiver<Report>,
    is_starting: bool,
    gathered: Gathered,
}

enum Gathered {
    Lines { judged: Vec<PrincipalVariation>, own: Box<EngineQuery>, told: Vec<PrincipalVariation> },
    Review { estimates: OutsideEstimates, time: Duration },
}

impl Engine {
    /// The program that judges, unless the built-in engine does.
    pub fn judge(&self) -> Option<&str> {
        let chosen = self.programs.list.judge()?;
        self.programs.judges_failure.is_none().then_some(&chosen.name)
    }

    /// Gives a judge that has failed another chance. Returns the warning that is then outdated.
    pub const fn reinstate_judge(&mut self) -> Option<String> {
        self.programs.judges_failure.take()
    }

    /// What is no matter for a judge goes to the built-in engine.
    pub(super) fn consult_judge(&mut self, topic: Topic, listener: Sender<Finding>) {
        let begun = self.judge().map(String::from).and_then(|judge| {
            let (task, gathered) = self.prepare(&judge, &topic, false)?;
            Some((self.send_to_program(&judge, task)?, judge, gathered))
        });
        match begun {
            Some((reports, judge, gathered)) => {
                self.programs.hearings.push(Hearing {
                    judge,
                    topic,
                    listener,
                    reports,
                    is_starting: false,
                    gathered,
                });
            }
            None => self.consult_for(topic, listener),
        }
    }

    fn prepare(&mut self, judge: &str, topic: &Topic, when_idle: bool) -> Option<(Task, Gathered)> {
        match topic {
            Topic::WhenIdle(topic) => self.prepare(judge, topic, true),
            &Topic::Lines(question, time) => {
                let mut own = Box::<EngineQuery>::default();
                own.follow(self, Some(Topic::Lines(question, time.min(PROVING_TIME))));
                Some((Task::Lines(question, time), Gathered::Lines { judged: vec![], own, told: vec![] }))
            }
            Topic::Review(turns, time) => {
                let estimates = OutsideEstimates::new(judge.into(), turns.clone());
                let questions = estimates.missing();
                let each = *time / questions.len().max(1) as u32;
                Some((
                    Task::Estimates { questions, each, when_idle },
                    Gathered::Review { estimates, time: *time },
                ))
            }
            _ => None,
        }
    }
}

impl Hearing {
    /// Passes on what is new, and says whether the hearing goes on.
    fn advance(&mut self, engine: &mut Engine) -> Result<bool, ProgramError> {
        let is_over = self.reports.is_closed();
        while let Ok(report) = self.reports.try_recv() {
            match (report, &mut self.gathered) {
                (Report::Failed(error), _) => return Err(error),
                (Report::Starting(is_starting), _) => self.is_starting = is_starting,
                (Report::Lines(lines), Gathered::Lines { judged, .. }) => *judged = lines,
                (Report::Estimate(question, lines), Gathered::Review { estimates, .. }) => {
                    estimates.note(question, &lines);
                    self.listener.try_send(Finding::Review(estimates.judgements())).ok();
                }
                _ => {}
            }
        }
        match &mut self.gathered {
            Gathered::Lines { judged, own, told } => {
                own.collect();
                let proofs = if let [Finding::Lines(lines)] = own.findings() { &lines[..] } else { &[] };
                let lines = lay_proofs_over(judged, proofs);
                if lines != *told {
                    told.clone_from(&lines);
                    self.listener.try_send(Finding::Lines(lines)).ok();
                }
                Ok(!is_over || own.is_working())
            }
            Gathered::Review { .. } if !is_over => Ok(true),
            Gathered::Review { estimates, .. } if !estimates.missing().is_empty() => {
                Err(ProgramError::Stopped)
            }
            Gathered::Review { estimates, time } => {
                let mut rest = estimates.to_topic(*time);
                if matches!(self.topic, Topic::WhenIdle(_)) {
                    rest = Topic::WhenIdle(rest.into());
                }
                engine.consult_for(rest, self.listener.clone());
                Ok(false)
            }
        }
    }
}

/// A hearing whose judge has failed, or has been replaced, begins again before the one that judges now.
pub(super) fn follow_hearings(
    mut engine: ResMut<Engine>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    for mut hearing in std::mem::take(&mut engine.programs.hearings) {
        if hearing.listener.is_closed() {
            continue;
        }
        let is_current = engine.judge() == Some(&hearing.judge);
        match if is_current { hearing.advance(&mut engine) } else { Err(ProgramError::Stopped) } {
            Ok(true) => engine.programs.hearings.push(hearing),
            Ok(false) => pace.animate(),
            Err(error) => {
                if error != ProgramError::Stopped {
                    let warning =
                        sentences([program_failure(&hearing.judge, &error), tr!("program-judge-replaced")]);
                    notices.warn(warning.clone());
                    engine.programs.judges_failure = Some(warning);
                }
                engine.consult_judge(hearing.topic, hearing.listener);
            }
        }
    }
}

pub(super) fn stay_awake(engine: Res<Engine>, mut pace: ResMut<Pace>) {
    if !engine.programs.hearings.is_empty() {
        pace.poll();
    }
}

/// Says why no estimate has come yet, for as long as the judge is starting.
pub(super) fn tell_of_slow_start(
    engine: Res<Engine>,
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut start: Local<Option<(Duration, String)>>,
) {
    let Some(hearing) = engine.programs.hearings.iter().find(|hearing| hearing.is_starting) else {
        if let Some((_, words)) = start.take() {
            notices.withdraw(&words);
        }
        return;
    };
    let (began, words) =
        start.get_or_insert_with(|| (time.elapsed(), tr!("program-starting", program = hearing.judge)));
    if time.elapsed() > *began + NOTICEABLE_START && notices.remark.is_none() {
        notices.remark(words.clone());
    }
}

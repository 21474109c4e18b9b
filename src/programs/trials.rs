//! Trying a program: does it start, does it move, and can it analyse?

use std::collections::BTreeMap;

use async_channel::Receiver;
use bevy::prelude::*;
use hex_htp::{Identity, ProgramError, Report, Task};
use hex_library::{ProgramChange, ProgramEntry};

use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::text::tr;
use crate::engine::{Engine, program_failure};
use crate::kit::shell::Effect;
use crate::library::Library;

/// This run's latest trial of each command.
#[derive(Resource, Default)]
pub struct Trials(BTreeMap<String, Trial>);

pub enum Trial {
    Wanted,
    Running { reports: Receiver<Report>, is_starting: bool },
    Passed(Identity),
    Failed(ProgramError),
}

impl Trials {
    pub fn of(&self, entry: &ProgramEntry) -> Option<&Trial> {
        self.0.get(&entry.command)
    }
}

impl Trial {
    pub const fn is_running(&self) -> bool {
        matches!(self, Self::Wanted | Self::Running { .. })
    }

    pub fn in_words(&self, program: &str) -> String {
        match self {
            Self::Wanted | Self::Running { is_starting: true, .. } => {
                tr!("program-starting", program = program)
            }
            Self::Running { .. } => tr!("program-trying", program = program),
            Self::Passed(identity) if identity.can_analyse() => {
                tr!("program-analyses", program = identity.name)
            }
            Self::Passed(identity) => tr!("program-plays", program = identity.name),
            Self::Failed(error) => program_failure(program, error),
        }
    }

    fn listen(&mut self) {
        while let Self::Running { reports, is_starting } = self {
            let is_over = reports.is_closed();
            match reports.try_recv() {
                Ok(Report::Starting(has_begun)) => *is_starting = has_begun,
                Ok(Report::Works(identity)) => *self = Self::Passed(identity),
                Ok(Report::Failed(error)) => *self = Self::Failed(error),
                _ if is_over => *self = Self::Failed(ProgramError::Stopped),
                _ => return,
            }
        }
    }
}

pub fn begin(entry: &ProgramEntry) -> Effect {
    let command = entry.command.clone();
    Effect::new(|world| {
        world.resource_mut::<Trials>().0.insert(command, Trial::Wanted);
    })
}

/// The player has seen to the judge, so its failure is past.
pub fn reinstate_judge(engine: &mut Engine, notices: &mut Notices) {
    if let Some(warning) = engine.reinstate_judge() {
        notices.withdraw(&warning);
    }
}

pub fn follow(
    mut trials: ResMut<Trials>,
    mut library: ResMut<Library>,
    mut engine: ResMut<Engine>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    trials.0.retain(|command, _| library.programs().entries.iter().any(|entry| entry.command == *command));
    for (command, trial) in trials.0.iter_mut().filter(|(_, trial)| trial.is_running()) {
        pace.poll();
        let entries: Vec<_> =
            library.programs().entries.iter().filter(|it| it.command == *command).cloned().collect();
        if matches!(trial, Trial::Wanted)
            && let Some(reports) = engine.send_to_program(&entries[0].name, Task::Try)
        {
            *trial = Trial::Running { reports, is_starting: true };
        }
        trial.listen();
        let Trial::Passed(identity) = trial else { continue };
        for entry in entries {
            let name = entry.name.clone();
            library.change_programs(ProgramChange::Put(
                name,
                ProgramEntry { can_analyse: identity.can_analyse(), ..entry },
            ));
        }
        if library.programs().judge().is_some_and(|judge| judge.command == *command) {
            reinstate_judge(&mut engine, &mut notices);
        }
    }
}

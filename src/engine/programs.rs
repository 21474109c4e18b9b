//! The other Hex programs that the player has added. Each has a thread, from its first task on.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::time::Duration;

use async_channel::Receiver;
use hex_engine::Question;
use hex_htp::{Choice, Launch, MoveRequest, Patience, Program, ProgramError, ProgramThread, Report, Task};
use hex_library::Programs;

use super::judge::Hearing;
use super::{Engine, ProgramNews};
use crate::base::causes::io_cause;
use crate::base::text::tr;

#[derive(Default)]
pub(super) struct RunningPrograms {
    pub list: Programs,
    /// By their commands.
    threads: BTreeMap<String, ProgramThread>,
    /// The judge has failed, and this warning says so. The built-in engine judges meanwhile.
    pub judges_failure: Option<String>,
    pub hearings: Vec<Hearing>,
}

/// A program's turn. Dropping it interrupts the program.
pub struct ProgramMove {
    name: String,
    reports: Receiver<Report>,
}

impl ProgramMove {
    pub fn news(&self) -> Option<ProgramNews> {
        let is_over = self.reports.is_closed();
        let failed = |error| ProgramNews::Failed(program_failure(&self.name, &error));
        match self.reports.try_recv() {
            Ok(Report::Starting(is_starting)) => Some(ProgramNews::Starting(is_starting)),
            Ok(Report::Choice(Choice::Move(mv))) => Some(ProgramNews::Move(mv)),
            Ok(Report::Choice(Choice::HasWon)) => Some(ProgramNews::HasWon),
            Ok(Report::Failed(error)) => Some(failed(error)),
            _ => is_over.then(|| failed(ProgramError::Stopped)),
        }
    }
}

impl Engine {
    /// Ends each program that has left the list, or whose command has changed.
    pub fn follow_programs(&mut self, list: &Programs) {
        let programs = &mut self.programs;
        if programs.list != *list {
            programs.threads.retain(|command, _| list.entries.iter().any(|entry| entry.command == *command));
            programs.list = list.clone();
        }
    }

    /// None if no program has that name.
    pub fn send_to_program(&mut self, name: &str, task: Task) -> Option<Receiver<Report>> {
        let command = &self.programs.list.named(name)?.command;
        let spawn =
            || ProgramThread::spawn(Program::new(Launch::in_own_folder(command), Patience::default()));
        Some(self.programs.threads.entry(command.clone()).or_insert_with(spawn).send(task))
    }

    /// None if no program has that name.
    pub fn ask_program(
        &mut self,
        name: &str,
        question: Question,
        time: Duration,
        may_pass: bool,
        seed: u64,
    ) -> Option<ProgramMove> {
        let reports =
            self.send_to_program(name, Task::Move(MoveRequest { question, time, may_pass, seed }))?;
        Some(ProgramMove { name: name.into(), reports })
    }
}

/// What has gone wrong with a program, as a sentence.
pub fn program_failure(program: &str, error: &ProgramError) -> String {
    match error {
        ProgramError::NoCommand => tr!("program-no-command"),
        ProgramError::OpenQuote => tr!("program-open-quote"),
        ProgramError::NotStarted(file, ErrorKind::NotFound) => {
            tr!("program-not-found", program = program, file = file)
        }
        ProgramError::NotStarted(_, kind) => {
            tr!("program-not-started", program = program, cause = io_cause(&(*kind).into()))
        }
        ProgramError::Ended(words) if !words.is_empty() => {
            tr!("program-ended-saying", program = program, words = words)
        }
        ProgramError::Ended(_) | ProgramError::Stopped => tr!("program-ended", program = program),
        ProgramError::Silent(_, limit) => tr!("program-silent", program = program, seconds = limit.as_secs()),
        ProgramError::Flood => tr!("program-flood", program = program),
        ProgramError::Refused(command, words) => {
            tr!("program-refused", program = program, command = command, words = words)
        }
        ProgramError::Nonsense(command, words) => {
            tr!("program-nonsense", program = program, command = command, words = words)
        }
        ProgramError::CannotAnalyse => tr!("program-cannot-analyse", program = program),
    }
}

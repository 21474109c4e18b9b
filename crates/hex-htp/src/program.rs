//! A program that is started when it is needed, and again after each failure.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use hex_core::{Position, Size};

use crate::error::quotable;
use crate::{Connection, Launch, ProgramError};

/// How long a program may keep its caller waiting.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// For its first answer, and for a new board. KataHex loads its network for each, and may tune it.
    pub start: Duration,
    /// For any other answer, beyond twice the time that it was given to think.
    pub answer: Duration,
}

impl Default for Patience {
    fn default() -> Self {
        Self { start: Duration::from_secs(300), answer: Duration::from_secs(30) }
    }
}

impl Patience {
    pub(crate) fn for_thinking(&self, time: Duration) -> Duration {
        time.saturating_mul(2).saturating_add(self.answer)
    }
}

/// What a program says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// Its name and its version.
    pub name: String,
    commands: Vec<String>,
}

impl Identity {
    /// Whether it has `kata-analyze` or `lz-analyze`.
    pub fn can_analyse(&self) -> bool {
        self.analysis_command().is_some()
    }

    pub(crate) fn analysis_command(&self) -> Option<&'static str> {
        ["kata-analyze", "lz-analyze"].into_iter().find(|command| self.knows(command))
    }

    pub(crate) fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }
}

/// Whoever waits for a program. `()` waits to the end, and wants no news.
pub trait Observer {
    /// Once this is false, the program is interrupted. A start goes on, since the next question needs it too.
    fn is_waiting(&self) -> bool {
        true
    }

    /// The program's process is being started, or has answered for the first time.
    fn note_starting(&self, _is_starting: bool) {}
}

impl Observer for () {}

pub(crate) struct Running {
    pub connection: Connection,
    pub identity: Identity,
    pub patience: Patience,
    /// It has been told of no board yet, or of one of this size.
    pub size: Option<Size>,
}

impl Running {
    /// Sends a setting that a program may refuse. Says whether it was taken.
    pub fn offer(&mut self, setting: &str) -> Result<bool, ProgramError> {
        if !self.identity.knows(setting.split(' ').next().unwrap_or_default()) {
            return Ok(false);
        }
        Ok(unless_refused(self.connection.ask(setting, self.patience.answer))?.is_some())
    }

    pub fn show(&mut self, position: &Position, observer: &dyn Observer) -> Result<(), ProgramError> {
        if self.size.replace(position.size()) == Some(position.size()) {
            return self.connection.show(position, self.patience.answer);
        }
        observer.note_starting(true);
        self.connection.show(position, self.patience.start)?;
        observer.note_starting(false);
        Ok(())
    }
}

pub(crate) fn unless_refused<T>(answer: Result<T, ProgramError>) -> Result<Option<T>, ProgramError> {
    match answer {
        Err(ProgramError::Refused(..)) => Ok(None),
        answer => answer.map(Some),
    }
}

/// A program to ask for moves and estimates. It keeps no game: each question brings its position.
pub struct Program {
    launch: Launch,
    patience: Patience,
    pub(crate) is_closing: Arc<AtomicBool>,
    running: Option<Running>,
}

impl Program {
    /// Nothing is started until something is asked.
    pub fn new(launch: Launch, patience: Patience) -> Self {
        Self { launch, patience, is_closing: Arc::default(), running: None }
    }

    /// Starts it if need be, and says what it is.
    pub fn identify(&mut self, observer: &dyn Observer) -> Result<Identity, ProgramError> {
        self.attempt(observer, |running| Ok(running.identity.clone()))
    }

    /// Ends its process, until the next question.
    pub(crate) fn rest(&mut self) {
        self.running = None;
    }

    /// Any failure ends the process, whose state is then unknown.
    pub(crate) fn attempt<T>(
        &mut self,
        observer: &dyn Observer,
        work: impl FnOnce(&mut Running) -> Result<T, ProgramError>,
    ) -> Result<T, ProgramError> {
        let mut running = match self.running.take() {
            Some(running) => running,
            None => self.start(observer)?,
        };
        let outcome = work(&mut running)?;
        self.running = Some(running);
        Ok(outcome)
    }

    pub(crate) const fn is_running(&self) -> bool {
        self.running.is_some()
    }

    fn start(&self, observer: &dyn Observer) -> Result<Running, ProgramError> {
        observer.note_starting(true);
        let mut connection = Connection::open(&self.launch)?;
        connection.is_closing = self.is_closing.clone();
        let mut ask =
            |command, limit| unless_refused(connection.ask(command, limit)).map(Option::unwrap_or_default);
        let name = ask("name", self.patience.start)?;
        let version = ask("version", self.patience.answer)?;
        let commands =
            ask("list_commands", self.patience.answer)?.split_whitespace().map(String::from).collect();
        let name = if name.is_empty() { self.launch.file_stem()? } else { name };
        observer.note_starting(false);
        let identity = Identity { name: quotable(&format!("{name} {version}")), commands };
        Ok(Running { connection, identity, patience: self.patience, size: None })
    }
}

//! One side of a match: a program, with the commands that it gets at each start.

use std::time::Duration;

use anyhow::{Context, Result};
use hex_core::{Color, Move, Position};
use hex_htp::{Connection, Launch, ProgramError};

pub struct Contestant {
    command: String,
    setup: Vec<String>,
    timeout: Duration,
    connection: Connection,
}

impl Contestant {
    pub fn start(command: &str, setup: &[String], timeout: Duration) -> Result<Self> {
        let context = || format!("`{command}`");
        let mut connection = Connection::open(&Launch::here(command)).with_context(context)?;
        for line in setup {
            connection.ask(line, timeout).with_context(context)?;
        }
        Ok(Self { command: command.into(), setup: setup.into(), timeout, connection })
    }

    pub fn restart(&mut self) -> Result<()> {
        *self = Self::start(&self.command, &self.setup, self.timeout)?;
        Ok(())
    }

    pub fn show(&mut self, position: &Position) -> Result<()> {
        self.connection.show(position, self.timeout).with_context(|| format!("`{}`", self.command))
    }

    pub fn generate_move(&mut self, color: Color) -> Result<Move, ProgramError> {
        self.connection.generate_move(color, self.timeout, &|| true)
    }

    /// MoHex crashes or refuses to move once it has proven the result, won or lost, so neither must count
    /// as a loss. The program is started again and its own solver names the winner, if it can.
    pub fn recover(&mut self, position: &Position) -> Result<Option<Color>> {
        self.restart()?;
        self.show(position)?;
        match self.connection.solve(position.to_move(), self.timeout) {
            Ok(winner) => Ok(winner),
            Err(ProgramError::Refused(..)) => Ok(None),
            Err(_) => self.restart().map(|()| None),
        }
    }
}

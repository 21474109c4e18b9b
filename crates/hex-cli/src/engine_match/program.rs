//! An HTP program in a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

pub struct HtpProgram {
    command: String,
    setup: Vec<String>,
    timeout: Duration,
    child: Child,
    lines: Receiver<String>,
}

pub enum HtpResponse {
    Success(String),
    Failure(String),
    /// It has exited, or has said nothing in time.
    NoResponse,
}

impl HtpProgram {
    pub fn start(command: &str, setup: &[String], timeout: Duration) -> Result<Self> {
        let words = shlex::split(command).with_context(|| format!("a quote is not closed in: {command}"))?;
        let (program, arguments) = words.split_first().context("a program's command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let output = BufReader::new(child.stdout.take().context("the program has no output")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        let mut started = Self { command: command.into(), setup: setup.into(), timeout, child, lines };
        for command in setup {
            started.tell(command)?;
        }
        Ok(started)
    }

    pub fn restart(&mut self) -> Result<()> {
        *self = Self::start(&self.command, &self.setup, self.timeout)?;
        Ok(())
    }

    pub fn ask(&mut self, command: &str) -> HtpResponse {
        if self.child.stdin.as_mut().is_none_or(|input| writeln!(input, "{command}").is_err()) {
            return HtpResponse::NoResponse;
        }
        let deadline = Instant::now() + self.timeout;
        let mut first: Option<String> = None;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(line) = self.lines.recv_timeout(left)
        {
            match first.as_deref().map(|first| first.split_at(1)) {
                None if line.starts_with(['=', '?']) => first = Some(line),
                Some(("=", text)) if line.trim().is_empty() => {
                    return HtpResponse::Success(text.trim().into());
                }
                Some((_, text)) if line.trim().is_empty() => return HtpResponse::Failure(text.trim().into()),
                _ => {}
            }
        }
        HtpResponse::NoResponse
    }

    /// Sends a command that must succeed.
    pub fn tell(&mut self, command: &str) -> Result<()> {
        match self.ask(command) {
            HtpResponse::Success(_) => Ok(()),
            HtpResponse::Failure(reason) => bail!("`{}` refused `{command}`: {reason}", self.command),
            HtpResponse::NoResponse => {
                bail!("`{}` gave no answer to `{command}`; run it alone to see why", self.command)
            }
        }
    }
}

impl Drop for HtpProgram {
    fn drop(&mut self) {
        // Either call fails only if the process is already gone.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

//! GTP's framing, over the pipes of one process.

use std::io::{BufRead, BufReader, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hex_core::{Color, Move, Position};

use crate::error::quotable;
use crate::process::Process;
use crate::{Launch, ProgramError};

/// The limit for a line, and for an answer with all that comes before it. KataHex's longest line, for
/// every cell of 19 × 19, has about a quarter of this.
const MOST_BYTES: usize = 1 << 20;
const LINES_AHEAD: usize = 16;
/// A wait is broken this often, to see whether it is still wanted.
const POLL: Duration = Duration::from_millis(20);
/// A program gets this long to obey `quit`, and to finish its last words.
const LEAVING_TIME: Duration = Duration::from_millis(250);
/// A program gets this long to obey an interrupt.
const INTERRUPT_TIME: Duration = Duration::from_secs(3);

/// A running program. Dropping it ends the process. After any error but [`ProgramError::Refused`] its
/// answers may be out of step, and it is good for nothing else.
pub struct Connection {
    commands: Sender<String>,
    lines: Receiver<String>,
    last_words: Arc<Mutex<String>>,
    errors_reader: JoinHandle<()>,
    /// Once this is set, no wait goes on.
    pub(crate) is_closing: Arc<AtomicBool>,
    /// The program's board, where that is known.
    shown: Option<Position>,
    _process: Process,
}

/// The time that one command has, and the bytes that have come for it.
pub(crate) struct Wait {
    command: String,
    began: Instant,
    limit: Duration,
    pub bytes: usize,
}

impl Wait {
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }
}

/// A line that is too long comes in pieces.
fn lines_of(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = vec![];
        reader.by_ref().take(MOST_BYTES as u64 + 1).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into())
    })
}

impl Connection {
    /// Starts the process, and waits for nothing.
    pub fn open(launch: &Launch) -> Result<Self, ProgramError> {
        let command = launch.to_command()?;
        let file = command.get_program().to_string_lossy().into();
        let mut process =
            Process::spawn(command).map_err(|error| ProgramError::NotStarted(file, error.kind()))?;
        let mut input = process.child.stdin.take().expect("it is piped");
        let output = process.child.stdout.take().expect("it is piped");
        let errors = process.child.stderr.take().expect("it is piped");

        // Each pipe has a thread, since a program may leave any of them blocked.
        let (commands, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
        thread::spawn(move || lines_of(output).try_for_each(|line| sender.send(line)));
        let last_words = Arc::new(Mutex::new(String::new()));
        let latest = last_words.clone();
        let errors_reader = thread::spawn(move || {
            for line in lines_of(errors).filter(|line| !line.trim().is_empty()) {
                *latest.lock().expect("no holder panics") = quotable(&line);
            }
        });
        let is_closing = Arc::default();
        Ok(Self { commands, lines, last_words, errors_reader, is_closing, shown: None, _process: process })
    }

    /// Sends a command that leaves the board alone, and returns its answer.
    pub fn ask(&mut self, command: &str, limit: Duration) -> Result<String, ProgramError> {
        let mut wait = self.send(command, limit);
        self.answer(&mut wait, &|| true)
    }

    /// Brings the program's board to this position, by plain moves alone. Programs differ over `undo` and
    /// the swap, and KataHex takes a pass for a loss, so none of those is ever sent.
    pub fn show(&mut self, position: &Position, limit: Duration) -> Result<(), ProgramError> {
        let size = position.size();
        let is_kept = |shown: &Position, color| (shown.stones(color) - position.stones(color)).is_empty();
        let shown = match self.shown.take().filter(|shown| shown.size() == size) {
            Some(shown) if Color::BOTH.into_iter().all(|color| is_kept(&shown, color)) => shown,
            other => {
                if other.is_none() {
                    self.ask(&format!("boardsize {} {}", size.width(), size.height()), limit)?;
                }
                self.ask("clear_board", limit)?;
                Position::new(size)
            }
        };
        // The colours take turns as far as they can, and the opponent's stone comes last.
        let mover = position.to_move();
        let mut plays = vec![];
        for (order, color) in [mover.opponent(), mover].into_iter().enumerate() {
            let missing = position.stones(color) - shown.stones(color);
            plays.extend(missing.iter().enumerate().map(|(round, cell)| (2 * round + order, color, cell)));
        }
        plays.sort_by_key(|&(from_the_end, ..)| from_the_end);
        for (_, color, cell) in plays.into_iter().rev() {
            self.ask(&format!("play {color} {cell}"), limit)?;
        }
        self.shown = Some(*position);
        Ok(())
    }

    /// Asks for a move on the board that was last [shown](Self::show). A stone is sure to be on an empty cell.
    pub fn generate_move(
        &mut self,
        color: Color,
        limit: Duration,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Move, ProgramError> {
        let shown = self.shown.take();
        let mut wait = self.send(&format!("genmove {color}"), limit);
        let answer = self.answer(&mut wait, is_wanted)?;
        let nonsense = || ProgramError::Nonsense(wait.command.clone(), quotable(&answer));
        let mv: Move = answer.parse().map_err(|_| nonsense())?;
        if let Some(mut position) = shown
            && mv.cell().is_some()
        {
            position.play(color, mv).map_err(|_| nonsense())?;
            self.shown = Some(position);
        }
        Ok(mv)
    }

    /// Asks its solver who wins the board that was last shown. It may name nobody.
    pub fn solve(&mut self, mover: Color, limit: Duration) -> Result<Option<Color>, ProgramError> {
        let answer = self.ask(&format!("dfpn-solve-state {mover}"), limit)?;
        Ok(Color::BOTH.into_iter().find(|color| color.to_string() == answer))
    }

    pub(crate) fn send(&self, command: &str, limit: Duration) -> Wait {
        // If the program has ended, reading will tell.
        self.commands.send(format!("{command}\n")).ok();
        Wait { command: command.into(), began: Instant::now(), limit, bytes: 0 }
    }

    /// The next line, or none if it has not come yet.
    pub(crate) fn poll(&self, wait: &mut Wait) -> Result<Option<String>, ProgramError> {
        if self.is_closing.load(Ordering::Relaxed) {
            return Err(ProgramError::Stopped);
        }
        if wait.elapsed() > wait.limit {
            return Err(ProgramError::Silent(wait.command.clone(), wait.limit));
        }
        match self.lines.recv_timeout(POLL) {
            Ok(line) => {
                wait.bytes += line.len();
                if wait.bytes > MOST_BYTES { Err(ProgramError::Flood) } else { Ok(Some(line)) }
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                self.await_exit();
                Err(ProgramError::Ended(self.last_words.lock().expect("no holder panics").clone()))
            }
        }
    }

    /// Reads up to the `=` of an answer, and returns the rest of its line. What comes before it, such as a
    /// greeting, is passed over.
    pub(crate) fn answer_start(
        &self,
        wait: &mut Wait,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<String, ProgramError> {
        let mut is_interrupted = false;
        loop {
            if !is_interrupted && !is_wanted() {
                is_interrupted = true;
                self.commands.send("# interrupt\n".into()).ok();
                wait.limit = wait.limit.min(wait.elapsed() + INTERRUPT_TIME);
            }
            let Some(line) = self.poll(wait)? else { continue };
            if let Some(start) = line.strip_prefix('=') {
                return Ok(start.into());
            }
            if let Some(start) = line.strip_prefix('?') {
                let reason = self.answer_rest(wait, start.into())?;
                return Err(ProgramError::Refused(wait.command.clone(), quotable(&reason)));
            }
        }
    }

    fn answer_rest(&self, wait: &mut Wait, mut text: String) -> Result<String, ProgramError> {
        loop {
            match self.poll(wait)? {
                Some(line) if line.trim().is_empty() => return Ok(text.trim().into()),
                line => text.extend(line),
            }
        }
    }

    pub(crate) fn answer(
        &self,
        wait: &mut Wait,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<String, ProgramError> {
        let start = self.answer_start(wait, is_wanted)?;
        self.answer_rest(wait, start)
    }

    /// Its standard error closes when it ends.
    fn await_exit(&self) {
        let began = Instant::now();
        while !self.errors_reader.is_finished() && began.elapsed() < LEAVING_TIME {
            thread::sleep(POLL / 10);
        }
    }
}

impl Drop for Connection {
    /// A program may have files to close, so it is asked to quit before it is made to.
    fn drop(&mut self) {
        self.send("quit", LEAVING_TIME);
        self.await_exit();
    }
}

//! Reads the controller's lines on a thread of their own, so that `# interrupt` is heard during a search.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

pub const MAX_LINE_BYTES: u64 = 1 << 16;
const LINES_AHEAD: usize = 256;

/// Tells one command whether an interrupt has come after it. One that comes late harms no later command.
#[derive(Clone, Default)]
pub struct Interrupt {
    line: usize,
    last_interrupt: Arc<AtomicUsize>,
    last_line: Arc<AtomicUsize>,
}

impl Interrupt {
    pub fn is_requested(&self) -> bool {
        self.last_interrupt.load(Ordering::Relaxed) > self.line
    }

    /// Whether any line has come after it, or the end of the input.
    pub fn is_followed(&self) -> bool {
        self.last_line.load(Ordering::Relaxed) > self.line
    }
}

/// Each line of standard input, or none for one that is too long.
pub fn listen() -> Receiver<io::Result<(Option<String>, Interrupt)>> {
    let (sender, receiver) = sync_channel(LINES_AHEAD);
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        let last_interrupt = Arc::new(AtomicUsize::new(0));
        let last_line = Arc::new(AtomicUsize::new(0));
        for line in 1.. {
            let text = next_line(&mut input).transpose();
            last_line.store(line, Ordering::Relaxed);
            let Some(text) = text else { return };
            let comment = text.as_ref().ok().and_then(|text| text.as_ref()?.trim().strip_prefix('#'));
            if comment.is_some_and(|comment| comment.trim() == "interrupt") {
                last_interrupt.store(line, Ordering::Relaxed);
            }
            let interrupt =
                Interrupt { line, last_interrupt: last_interrupt.clone(), last_line: last_line.clone() };
            if sender.send(text.map(|text| (text, interrupt))).is_err() {
                return;
            }
        }
    });
    receiver
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<Option<String>>> {
    let mut line = vec![];
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if length as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(None));
    }
    Ok((length > 0).then(|| Some(String::from_utf8_lossy(&line).into())))
}

//! A program on a thread of its own, which works through tasks, the most urgent first.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use async_channel::{Receiver, Sender};
use hex_core::{Position, Size};
use hex_engine::{PrincipalVariation, Question};

use crate::{Choice, Identity, MoveRequest, Observer, Program, ProgramError};

/// A program that has had nothing to do for this long is ended, which frees its memory.
const IDLE_TIME: Duration = Duration::from_secs(600);
const TRIAL_TIME: Duration = Duration::from_millis(500);

/// What to ask of a program. Each ends with the [`Report`] that it names, or with [`Report::Failed`].
#[derive(Clone, Debug)]
pub enum Task {
    /// A move on an empty board, and an estimate if it has any: [`Report::Works`].
    Try,
    /// [`Report::Choice`].
    Move(MoveRequest),
    /// [`Report::Lines`], better and better for a time.
    Lines(Question, Duration),
    /// A [`Report::Estimate`] for each question, the last first.
    Estimates {
        /// Unfinished positions.
        questions: Vec<Question>,
        /// The time for each.
        each: Duration,
        /// Whether it gives way to all other tasks.
        when_idle: bool,
    },
}

/// What has come of a task.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// Whether the program is starting, or loading what a new board needs.
    Starting(bool),
    /// It has passed its trial.
    Works(Identity),
    /// Its answer to its turn.
    Choice(Choice),
    /// The best moves so far.
    Lines(Vec<PrincipalVariation>),
    /// The best moves of one position.
    Estimate(Question, Vec<PrincipalVariation>),
    /// The task is given up. The next one starts the program again.
    Failed(ProgramError),
}

struct Job {
    task: Task,
    reports: Sender<Report>,
}

/// Dropping it ends the program, and waits until that is done.
pub struct ProgramThread {
    jobs: Option<mpsc::Sender<Job>>,
    /// The jobs that have been sent, and that the thread has yet to take.
    unseen: Arc<AtomicUsize>,
    is_closing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl ProgramThread {
    /// The program is started by the first task.
    pub fn spawn(program: Program) -> Self {
        let (jobs, queue) = mpsc::channel();
        let unseen = Arc::new(AtomicUsize::new(0));
        let is_closing = program.is_closing.clone();
        let worker = Worker { program, queue, unseen: unseen.clone() };
        Self { jobs: Some(jobs), unseen, is_closing, thread: Some(thread::spawn(|| worker.run())) }
    }

    /// The channel closes after the last report, and dropping it cancels the task.
    pub fn send(&self, task: Task) -> Receiver<Report> {
        let (reports, receiver) = async_channel::unbounded();
        self.unseen.fetch_add(1, Ordering::Relaxed);
        if let Some(jobs) = &self.jobs {
            jobs.send(Job { task, reports }).ok();
        }
        receiver
    }
}

impl Drop for ProgramThread {
    fn drop(&mut self) {
        self.is_closing.store(true, Ordering::Relaxed);
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}

struct Worker {
    program: Program,
    queue: mpsc::Receiver<Job>,
    unseen: Arc<AtomicUsize>,
}

struct Listener<'a> {
    reports: &'a Sender<Report>,
    /// For work that a new job breaks off.
    unseen: Option<&'a AtomicUsize>,
}

impl Listener<'_> {
    fn tell(&self, report: Report) {
        self.reports.try_send(report).ok();
    }
}

impl Observer for Listener<'_> {
    fn is_waiting(&self) -> bool {
        !self.reports.is_closed() && self.unseen.is_none_or(|unseen| unseen.load(Ordering::Relaxed) == 0)
    }

    fn note_starting(&self, is_starting: bool) {
        self.tell(Report::Starting(is_starting));
    }
}

/// The lowest runs first.
const fn priority(task: &Task) -> u8 {
    match task {
        Task::Try | Task::Move(_) => 0,
        Task::Estimates { when_idle: false, .. } => 1,
        Task::Lines(..) => 2,
        Task::Estimates { when_idle: true, .. } => 3,
    }
}

impl Worker {
    fn run(mut self) {
        let mut jobs: Vec<Job> = vec![];
        while !self.program.is_closing.load(Ordering::Relaxed) {
            match self.queue.recv_timeout(if jobs.is_empty() { IDLE_TIME } else { Duration::ZERO }) {
                Ok(job) => {
                    self.unseen.fetch_sub(1, Ordering::Relaxed);
                    jobs.push(job);
                }
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) if jobs.is_empty() => self.program.rest(),
                Err(RecvTimeoutError::Timeout) => {
                    jobs.retain(|job| !job.reports.is_closed());
                    jobs.sort_by_key(|job| priority(&job.task));
                    let Some(job) = jobs.first_mut() else { continue };
                    let is_done = self.advance(job).unwrap_or_else(|error| {
                        job.reports.try_send(Report::Failed(error)).ok();
                        true
                    });
                    if is_done {
                        jobs.remove(0);
                    }
                }
            }
        }
    }

    /// Does a job's next step, and says whether that was its last.
    fn advance(&mut self, Job { task, reports }: &mut Job) -> Result<bool, ProgramError> {
        let program = &mut self.program;
        let mut listener = Listener { reports, unseen: None };
        match task {
            Task::Try => listener.tell(Report::Works(try_out(program, &listener)?)),
            Task::Move(request) => listener.tell(Report::Choice(program.choose(request, &listener)?)),
            Task::Lines(question, time) => {
                listener.unseen = Some(&self.unseen);
                program
                    .analyse(question, *time, &listener, &mut |it| listener.tell(Report::Lines(it.into())))?;
                return Ok(listener.is_waiting());
            }
            Task::Estimates { questions, each, .. } => {
                if let Some(question) = questions.pop() {
                    let lines = program.analyse(&question, *each, &listener, &mut |_| {})?;
                    listener.tell(Report::Estimate(question, lines));
                }
                return Ok(questions.is_empty());
            }
        }
        Ok(true)
    }
}

fn try_out(program: &mut Program, observer: &dyn Observer) -> Result<Identity, ProgramError> {
    let identity = program.identify(observer)?;
    let question = Question::new(Position::new(Size::STANDARD), None);
    program.choose(&MoveRequest { question, time: TRIAL_TIME, may_pass: false, seed: 0 }, observer)?;
    if identity.can_analyse() {
        program.analyse(&question, Duration::ZERO, observer, &mut |_| {})?;
    }
    Ok(identity)
}

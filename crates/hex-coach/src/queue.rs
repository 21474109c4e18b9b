use std::num::NonZeroUsize;
use std::time::Duration;

use hex_engine::{Engine, Timer};

use crate::jobs::{Bench, Means, Work, urgency, work_on};
use crate::{Finding, Glance, Job, Message, Order, Reply, Topic};

/// Works on topics one step at a time, the most urgent first.
///
/// ```
/// use hex_coach::{Finding, Moment, Queue, Topic};
///
/// let tree = hex_records::read(b"#5,a1b1a2b2a3b3a4b4", None)?.tree;
/// let topic = Topic::Hint(Moment::at(&tree, tree.end(), None), None);
/// let found = Queue::new(std::num::NonZeroUsize::MIN).consult(topic).last();
/// assert!(matches!(found, Some(Finding::Hint(advice)) if advice.wins && advice.mv.to_string() == "a5"));
/// # Ok::<(), hex_records::ReadError>(())
/// ```
pub struct Queue {
    means: Means,
    tasks: Vec<Task>,
    /// The engine of the opponent's moves, which keeps its tree from one to the next.
    opponent: Option<Engine>,
}

struct Task {
    id: u64,
    urgency: (i8, Job),
    work: Work,
    passed: Vec<Glance>,
    /// Whether it came as a request, and so is answered by replies.
    is_request: bool,
}

impl Queue {
    /// An empty queue, whose top level searches on `threads` threads.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { means: Means::new(threads, Timer::default()), tasks: vec![], opponent: None }
    }

    /// Takes in an order.
    pub fn receive(&mut self, order: Order) {
        let (id, topic, job) = match order {
            Order::Consult(id, topic) => (id, *topic, None),
            Order::Start(request) => (request.id, request.topic(), Some(request.job)),
            Order::Cancel(id) => return self.tasks.retain(|task| task.id != id),
            Order::Pass(id, glance) => {
                return self
                    .tasks
                    .iter_mut()
                    .filter(|task| task.id == id)
                    .for_each(|task| task.passed.push(*glance.clone()));
            }
            Order::CountPositions => return self.means = Means::new(NonZeroUsize::MIN, Timer::counting()),
        };
        let urgency = (urgency(&topic), job.unwrap_or(Job::Move));
        let mut work = work_on(topic, &mut self.means);
        if job == Some(Job::Analyse) {
            let mut own_engine = None;
            work = Box::new(move |bench, slice| work(Bench { opponent: &mut own_engine, ..bench }, slice));
        }
        self.tasks.push(Task { id, urgency, work, passed: vec![], is_request: job.is_some() });
    }

    /// Works on the most urgent topic, for about `slice` at most. With nothing to do, it returns nothing.
    pub fn advance(&mut self, slice: Duration) -> Option<Message> {
        self.advance_among(|_| true, slice)
    }

    fn advance_among(&mut self, is_wanted: fn(&Task) -> bool, slice: Duration) -> Option<Message> {
        let wanted = self.tasks.iter_mut().enumerate().filter(|(_, task)| is_wanted(task));
        let (place, task) = wanted.min_by_key(|(_, task)| task.urgency)?;
        let bench = Bench { opponent: &mut self.opponent, passed: std::mem::take(&mut task.passed) };
        let (finding, is_last) = (task.work)(bench, slice);
        let message = match task.is_request {
            true => Message::Reply(Reply::of(task.id, finding, is_last)),
            false => Message::Finding(task.id, finding, is_last),
        };
        if is_last {
            drop(self.tasks.remove(place));
        }
        Some(message)
    }

    /// Works through one topic by itself, as the iterator is drawn on.
    pub fn consult(&mut self, topic: Topic) -> impl Iterator<Item = Finding> + use<> {
        let (mut work, mut engine) = (Some(work_on(topic, &mut self.means)), None);
        let steps = std::iter::from_fn(move || {
            let (finding, is_last) =
                work.as_mut()?(Bench { opponent: &mut engine, passed: vec![] }, Duration::from_millis(100));
            work.take_if(|_| is_last);
            Some(finding)
        });
        steps.flatten()
    }

    /// Like [`Queue::advance`], for requests alone.
    pub fn step(&mut self, slice: Duration) -> Option<Reply> {
        match self.advance_among(|task| task.is_request, slice)? {
            Message::Reply(reply) => Some(reply),
            Message::Finding(..) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use hex_core::{Position, Size};
    use hex_engine::{Budget, Level, Question};

    use super::*;
    use crate::Request;

    fn start(id: u64, job: Job, level: u8) -> Order {
        let question = Question::new(Position::new(Size::STANDARD), None);
        Order::Start(Box::new(Request::new(id, job, question, Budget::of(Level::new(level).unwrap()))))
    }

    #[test]
    fn a_move_interrupts_an_analysis_which_then_goes_on_until_it_is_cancelled() {
        let mut queue = Queue::new(NonZeroUsize::MIN);
        queue.receive(start(1, Job::Analyse, 10));
        let Some(Reply::Progress(1, early)) = queue.step(Duration::ZERO) else { panic!("no progress") };

        queue.receive(start(2, Job::Move, 1));
        assert!(matches!(queue.step(Duration::from_secs(9)), Some(Reply::Done(2, Ok(_)))));
        let Some(Reply::Progress(1, later)) = queue.step(Duration::ZERO) else { panic!("no progress") };
        assert!(later.simulations > early.simulations);

        queue.receive(Order::Cancel(1));
        assert_eq!(queue.step(Duration::ZERO), None);
    }
}

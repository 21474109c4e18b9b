use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use hex_engine::{Engine, Network};

use crate::jobs::{Work, urgency, work_on};
use crate::{Finding, Job, Message, Order, Reply, Request, Topic};

/// Runs requests one step at a time, the opponent's move first.
pub struct Queue {
    threads: NonZeroUsize,
    waiting: Vec<Waiting>,
    /// Each kind of job has its own engine, so an interrupted one goes on where it was.
    engines: BTreeMap<Job, Engine>,
    /// Each topic's id, its urgency, and the work on it.
    topics: Vec<(u64, i8, Work)>,
    /// The topics share it, and with it a cache.
    network: Option<Network>,
}

struct Waiting {
    request: Request,
    started: bool,
}

impl Queue {
    /// An empty queue, whose top level searches on `threads` threads.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { threads, waiting: vec![], engines: BTreeMap::new(), topics: vec![], network: None }
    }

    /// Takes in an order.
    pub fn receive(&mut self, order: Order) {
        match order {
            Order::Start(request) => self.waiting.push(Waiting { request: *request, started: false }),
            Order::Cancel(id) => {
                self.waiting.retain(|waiting| waiting.request.id != id);
                self.topics.retain(|(other, ..)| *other != id);
            }
            Order::Consult(id, topic) => {
                let network = self.network.get_or_insert_with(Network::built_in);
                self.topics.push((id, urgency(&topic), work_on(*topic, network, self.threads)));
            }
        }
    }

    /// Works on the most urgent request or topic, for about `slice` at most. With nothing to do, it
    /// returns nothing.
    pub fn advance(&mut self, slice: Duration) -> Option<Message> {
        let index = (0..self.topics.len()).min_by_key(|&index| self.topics[index].1);
        let Some(index) = index.filter(|&index| self.waiting.is_empty() || self.topics[index].1 < 0) else {
            return self.step(slice).map(Message::Reply);
        };
        let (id, _, work) = &mut self.topics[index];
        let (id, (finding, is_last)) = (*id, work(slice));
        if is_last {
            drop(self.topics.remove(index));
        }
        Some(Message::Finding(id, finding, is_last))
    }

    /// Works through one topic by itself, as the iterator is drawn on.
    pub fn consult(&mut self, topic: Topic) -> impl Iterator<Item = Finding> + use<> {
        let mut work = Some(work_on(topic, self.network.get_or_insert_with(Network::built_in), self.threads));
        let steps = std::iter::from_fn(move || {
            let (finding, is_last) = work.as_mut()?(Duration::from_millis(100));
            work.take_if(|_| is_last);
            Some(finding)
        });
        steps.flatten()
    }

    /// Like [`Queue::advance`], for requests alone.
    pub fn step(&mut self, slice: Duration) -> Option<Reply> {
        let index = (0..self.waiting.len()).min_by_key(|&index| self.waiting[index].request.job)?;
        let Waiting { request, started } = &mut self.waiting[index];
        let fresh = || Engine::new(request.evaluator).threads(self.threads);
        let engine = self.engines.entry(request.job).or_insert_with(fresh);
        if engine.evaluator() != request.evaluator {
            *engine = fresh();
        }
        let begun =
            if *started { Ok(()) } else { engine.start(request.question, request.budget, request.seed) };
        *started = true;
        match begun.map(|()| engine.think(slice)).transpose() {
            Some(answer) => Some(Reply::Done(self.waiting.remove(index).request.id, answer)),
            None => Some(Reply::Progress(request.id, engine.opinion()?)),
        }
    }
}

#[cfg(test)]
mod tests {
    use hex_core::{Position, Size};
    use hex_engine::{Budget, Level, Question};

    use super::*;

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

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_engine::{Engine, Timer};

use crate::jobs::{EngineFactory, TopicWork, WorkContext, priority, work_on};
use crate::{EngineCommand, EngineMessage, Estimate, Finding, Topic};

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
    factory: EngineFactory,
    topics: Vec<QueuedTopic>,
    /// The engine of the opponent's moves, which keeps its tree from one to the next.
    opponent: Option<Engine>,
}

struct QueuedTopic {
    id: u64,
    /// The lowest runs first.
    priority: i8,
    work: TopicWork,
    /// Estimates from helpers that the work has not yet been given.
    helper_estimates: Vec<Estimate>,
}

impl Queue {
    /// An empty queue, whose top level, solver and reviews run on `threads` threads.
    pub fn new(threads: NonZeroUsize) -> Self {
        Self { factory: EngineFactory::new(threads, Timer::default()), topics: vec![], opponent: None }
    }

    /// Takes in a command.
    pub fn receive(&mut self, command: EngineCommand) {
        match command {
            EngineCommand::Consult(id, topic) => {
                let priority = priority(&topic);
                let work = work_on(*topic, &mut self.factory);
                self.topics.push(QueuedTopic { id, priority, work, helper_estimates: vec![] });
            }
            EngineCommand::Cancel(id) => self.topics.retain(|topic| topic.id != id),
            EngineCommand::AddEstimate(id, estimate) => {
                for topic in self.topics.iter_mut().filter(|topic| topic.id == id) {
                    topic.helper_estimates.push(*estimate.clone());
                }
            }
            EngineCommand::CountPositions => {
                self.factory = EngineFactory::new(NonZeroUsize::MIN, Timer::counting())
            }
        }
    }

    /// Works on the most urgent topic, for about `slice` at most. With nothing to do, it returns nothing.
    pub fn advance(&mut self, slice: Duration) -> Option<EngineMessage> {
        let (index, topic) = self.topics.iter_mut().enumerate().min_by_key(|(_, topic)| topic.priority)?;
        let context = WorkContext {
            opponent: &mut self.opponent,
            helper_estimates: std::mem::take(&mut topic.helper_estimates),
        };
        let (finding, is_last) = (topic.work)(context, slice);
        let id = topic.id;
        if is_last {
            drop(self.topics.remove(index));
        }
        Some(EngineMessage { id, finding, is_last })
    }

    /// Works through one topic by itself, a slice at a time, as the iterator is advanced.
    pub fn consult(&mut self, topic: Topic) -> impl Iterator<Item = Finding> + use<> {
        let mut work = Some(work_on(topic, &mut self.factory));
        let mut engine = None;
        let steps = std::iter::from_fn(move || {
            let context = WorkContext { opponent: &mut engine, helper_estimates: vec![] };
            let (finding, is_last) = work.as_mut()?(context, Duration::from_millis(100));
            if is_last {
                work = None;
            }
            Some(finding)
        });
        steps.flatten()
    }
}

#[cfg(test)]
mod tests {
    use hex_core::{Position, Size};
    use hex_engine::{Budget, Level, Question};

    use super::*;

    /// Starts an analysis with id 1. Time is counted in positions, so each run is the same.
    fn analysing_queue(question: Question) -> Queue {
        let mut queue = Queue::new(NonZeroUsize::MIN);
        queue.receive(EngineCommand::CountPositions);
        queue.receive(EngineCommand::Consult(1, Topic::Lines(question, Duration::from_secs(600)).into()));
        queue
    }

    fn advance_analysis(queue: &mut Queue) -> Finding {
        match queue.advance(Duration::from_millis(50)) {
            Some(EngineMessage { id: 1, finding: Some(finding), is_last: false }) => finding,
            other => panic!("no progress: {other:?}"),
        }
    }

    #[test]
    fn a_move_interrupts_an_analysis_which_then_goes_on_until_it_is_cancelled() {
        let question = Question::new(Position::new(Size::STANDARD), None);
        let mut undisturbed = analysing_queue(question);
        let early = advance_analysis(&mut undisturbed);
        let later = advance_analysis(&mut undisturbed);
        assert_ne!(early, later);

        let mut queue = analysing_queue(question);
        assert_eq!(advance_analysis(&mut queue), early);
        let budget = Budget::of(Level::new(1).unwrap());
        let topic = Topic::Move { question, budget, evaluator: Default::default(), seed: 0 };
        queue.receive(EngineCommand::Consult(2, topic.into()));
        let answer = queue.advance(Duration::from_secs(9));
        assert!(matches!(
            answer,
            Some(EngineMessage { id: 2, finding: Some(Finding::Move(_)), is_last: true })
        ));
        assert_eq!(advance_analysis(&mut queue), later);

        queue.receive(EngineCommand::Cancel(1));
        assert_eq!(queue.advance(Duration::ZERO), None);
    }
}

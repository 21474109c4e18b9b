//! What a budget's time is measured by.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use web_time::Instant;

/// What a counted position stands for: about its cost on a small board.
const MICROSECONDS_PER_POSITION: u64 = 250;

/// Real time by default. Clones of a counting timer share their count.
///
/// ```
/// use std::time::Duration;
///
/// use hex_core::{Position, Size};
/// use hex_engine::{Budget, Engine, EvaluatorKind, Level, Question, Timer};
///
/// let budget = Budget { time: Duration::from_millis(50), thorough: true, ..Budget::of(Level::TOP) };
/// let mut engine = Engine::new(EvaluatorKind::Distance).timer(Timer::counting());
/// let decision = engine.decide(Question::new(Position::new(Size::STANDARD), None), budget, 1)?;
/// assert_eq!(decision.simulations, 200);
/// # Ok::<(), hex_engine::GameOver>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Timer(Option<Arc<AtomicU64>>);

impl Timer {
    /// Counts 4,000 positions as a second, so that a search on one thread ends alike on every machine.
    pub fn counting() -> Self {
        Self(Some(Arc::default()))
    }

    /// The time since some fixed moment.
    fn now(&self) -> Duration {
        static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
        match &self.0 {
            Some(count) => Duration::from_micros(count.load(Ordering::Relaxed) * MICROSECONDS_PER_POSITION),
            None => EPOCH.elapsed(),
        }
    }

    /// Begins to measure, and returns a function that gives the elapsed time.
    pub fn start(&self) -> impl Fn() -> Duration + use<> {
        let timer = self.clone();
        let began = self.now();
        move || timer.now().saturating_sub(began)
    }

    pub(crate) fn count(&self, positions: u64) {
        if let Some(count) = &self.0 {
            count.fetch_add(positions, Ordering::Relaxed);
        }
    }
}

//! An address's work is spread out in time, so that none of its bursts holds up other people's moves.
//! Each kind waits in a queue of its own, so that a class's downloads do not hold up its moves either.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, Semaphore};
use tokio::time::{Instant, sleep_until};

/// The work that may be done at once after a quiet spell.
const BURST: Duration = Duration::from_millis(20);
const FEWEST_TURNS_PER_SECOND: u32 = 2_000;
/// Checking conditional moves copies the game for each line, and one move can set off hundreds.
const CONDITIONAL_TURN: Duration = Duration::from_millis(50);
/// The most large files that are on their way to one address. Further ones wait.
const DOWNLOADS: usize = 256;

/// When a queue's next turn is due.
pub struct Schedule(Instant);

impl Schedule {
    pub async fn wait(&self) {
        if self.0 > Instant::now() + BURST {
            sleep_until(self.0 - BURST).await;
        }
    }

    pub fn put_off(&mut self, rest: Duration) {
        self.0 = Instant::now().max(self.0) + rest;
    }
}

/// A queue whose turns come at a steady rate.
pub struct Pace {
    turn: Duration,
    schedule: Mutex<Schedule>,
}

impl Pace {
    pub async fn wait(&self) {
        let mut schedule = self.schedule.lock().await;
        schedule.wait().await;
        schedule.put_off(self.turn);
    }
}

/// The queues of one address.
pub struct Paces {
    /// A turn is a request to the API, or a socket's message to the server.
    pub incoming: Pace,
    /// A turn is a message to a socket.
    pub outgoing: Pace,
    /// A turn is a request for one of the site's files, or a chunk of one.
    pub site: Pace,
    /// A turn is a seat's conditional moves.
    pub conditional: Pace,
    /// For reading long logs from the disk, and for sending them.
    pub long_rooms: Mutex<Schedule>,
    /// A turn is a call to a club.
    pub clubs: Arc<Mutex<Schedule>>,
    pub downloads: Arc<Semaphore>,
}

impl Paces {
    pub fn new(requests_per_second: u32) -> Self {
        let turn = Duration::from_secs(1) / FEWEST_TURNS_PER_SECOND.max(4 * requests_per_second);
        let schedule = || Mutex::new(Schedule(Instant::now()));
        let [incoming, outgoing, site] = [(); 3].map(|()| Pace { turn, schedule: schedule() });
        Self {
            incoming,
            outgoing,
            site,
            conditional: Pace { turn: CONDITIONAL_TURN, schedule: schedule() },
            long_rooms: schedule(),
            clubs: schedule().into(),
            downloads: Semaphore::new(DOWNLOADS).into(),
        }
    }
}

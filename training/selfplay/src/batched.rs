//! Many games at once, on a network that the trainer runs for them in batches.
//!
//! A request is the input planes of a whole batch. Its answer has little-endian `i16` for each
//! position: every cell's logit with 8 fractional bits, then the value before its tanh with 11.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::rc::Rc;

use futures_channel::oneshot;
use futures_executor::LocalPool;
use futures_task::LocalSpawn;
use hex_core::Size;
use hex_engine::Network;
use hex_engine::training::{BatchEvaluator, NetworkInput, NetworkOutput, PLANES};
use rand::SeedableRng;

use crate::Rng;
use crate::game;
use crate::sample::Sample;

/// The positions that games are waiting on, and the samples of those that have ended.
#[derive(Default)]
struct RequestQueue {
    planes: RefCell<Vec<u8>>,
    /// For each waiting game, its number of positions in `planes`, and where its outputs go.
    waiting: RefCell<VecDeque<(usize, oneshot::Sender<Vec<NetworkOutput>>)>>,
    samples: RefCell<Vec<Sample>>,
}

impl BatchEvaluator for RequestQueue {
    async fn evaluate(&self, inputs: &[NetworkInput<'_>]) -> Vec<NetworkOutput> {
        if inputs.is_empty() {
            return vec![];
        }
        let (sender, receiver) = oneshot::channel();
        for input in inputs {
            self.planes.borrow_mut().extend_from_slice(input.planes().as_flattened());
        }
        self.waiting.borrow_mut().push_back((inputs.len(), sender));
        receiver.await.expect("the queue outlives its games")
    }
}

/// Sends a request, and fills the buffer with its answer.
pub fn over_standard_streams(request: &[u8], answer: &mut [u8]) -> io::Result<()> {
    io::stdout().write_all(request)?;
    io::stdout().flush()?;
    io::stdin().read_exact(answer)
}

/// As many games on one board size as it takes to fill a batch.
pub struct GamePool<S> {
    server: S,
    size: Size,
    batch: usize,
    solver_network: Network,
    games: LocalPool,
    queue: Rc<RequestQueue>,
    /// The outputs for a request that continues in the next batch.
    outputs: VecDeque<NetworkOutput>,
}

impl<S: FnMut(&[u8], &mut [u8]) -> io::Result<()>> GamePool<S> {
    pub fn new(server: S, size: Size, batch: usize) -> Self {
        Self {
            server,
            size,
            batch,
            solver_network: Network::built_in(),
            games: LocalPool::new(),
            queue: Rc::default(),
            outputs: VecDeque::new(),
        }
    }

    /// Plays on until ended games have given that many samples. The other games wait where they are.
    pub fn collect(&mut self, samples: usize, breadth: usize, rng: &mut Rng) -> anyhow::Result<Vec<Sample>> {
        let request = self.batch * (self.size.width() + 2) * (self.size.height() + 2) * PLANES;
        while self.queue.samples.borrow().len() < samples {
            if self.queue.planes.borrow().len() < request {
                let queue = self.queue.clone();
                let size = self.size;
                let mut rng = Rng::from_rng(rng);
                let solver_network = self.solver_network.clone();
                let game_and_branches = async move {
                    let samples =
                        game::play_with_branches(&*queue, &solver_network, size, breadth, &mut rng).await;
                    queue.samples.borrow_mut().extend(samples);
                };
                self.games.spawner().spawn_local_obj(Box::new(game_and_branches).into())?;
            } else {
                self.exchange(request)?;
            }
            self.games.run_until_stalled();
        }
        Ok(self.queue.samples.take())
    }

    fn exchange(&mut self, request: usize) -> io::Result<()> {
        let mut planes = self.queue.planes.borrow_mut();
        let mut waiting = self.queue.waiting.borrow_mut();
        let mut answer = vec![[0; 2]; self.batch * (self.size.area() + 1)];
        (self.server)(planes.drain(..request).as_slice(), answer.as_flattened_mut())?;
        self.outputs.extend(answer.chunks(self.size.area() + 1).map(|numbers| {
            let (value, logits) = numbers.split_last().expect("a board has cells");
            let logits = logits.iter().copied().map(i16::from_le_bytes).collect();
            NetworkOutput { logits, value: i32::from(i16::from_le_bytes(*value)) << 8 }
        }));
        while let Some((count, sender)) = waiting.pop_front_if(|(count, _)| *count <= self.outputs.len()) {
            // No game is dropped while it waits.
            let _ = sender.send(self.outputs.drain(..count).collect());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 7;
    const ON_ROUTE: usize = 11;

    /// Likes the cells of the mover's shortest way, which it can tell only from the right planes.
    fn prefer_shortest_route(request: &[u8], mut answer: &mut [u8]) -> io::Result<()> {
        for grid in request.chunks((SIDE + 2) * (SIDE + 2) * PLANES) {
            for slot in (1..=SIDE).flat_map(|row| (1..=SIDE).map(move |col| row * (SIDE + 2) + col)) {
                let logit = if grid[slot * PLANES + ON_ROUTE] == u8::MAX { 30_000_i16 } else { 0 };
                answer.write_all(&logit.to_le_bytes())?;
            }
            answer.write_all(&[0, 0])?;
        }
        Ok(())
    }

    #[test]
    fn each_game_gets_the_answers_to_its_own_questions_though_batches_cut_through_them() {
        let mut pool = GamePool::new(prefer_shortest_route, Size::square(SIDE).unwrap(), 37);
        let samples = pool.collect(300, 4, &mut Rng::seed_from_u64(1)).unwrap();
        let follows_route = |sample: &&Sample| {
            let (favorite, _) = sample.policy.iter().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
            let input = NetworkInput::new(&sample.position, false);
            let row = input.index(*favorite) / SIDE;
            let col = input.index(*favorite) % SIDE;
            input.planes()[(row + 1) * (SIDE + 2) + col + 1][ON_ROUTE] == u8::MAX
        };
        // The rest are forced blocks, and positions with no way across.
        assert!(samples.iter().filter(follows_route).count() > samples.len() * 3 / 4);
    }
}

//! When a search ends.

use std::time::Duration;

use super::SearchTree;
use super::choice::is_settled;
use crate::Verdict;

/// The share of the time that a search leaves for checking its choice.
const CHECK_SHARE: f32 = 0.15;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// `u32::MAX` if time alone limits it.
    pub simulations: u32,
    pub time: Duration,
    pub threads: usize,
    pub thorough: bool,
    pub uses_solver: bool,
    /// Whether the solver tries the chosen move before it is played.
    pub checks: bool,
}

impl Limits {
    pub const fn is_timed(&self) -> bool {
        self.simulations == u32::MAX
    }

    pub fn reached(&self, tree: &SearchTree, elapsed: Duration) -> bool {
        const CHECK_LEAD_EVERY: u32 = 128;
        let done = tree.simulations();
        let time = if self.checks { self.time - self.time.mul_f32(CHECK_SHARE) } else { self.time };
        // Once a win is proven, only a shorter one is left to look for.
        let share = if tree.verdict() == Some(Verdict::Win) { 8 } else { 1 };
        if done >= self.simulations / share || elapsed >= time / share {
            return true;
        }
        if self.thorough || done == 0 || !done.is_multiple_of(CHECK_LEAD_EVERY) {
            return false;
        }
        // A fixed effort must not depend on the clock, or a seed would not repeat a game.
        let to_come = if self.is_timed() {
            (done as f32 * (time - elapsed).div_duration_f32(elapsed)) as u32
        } else {
            self.simulations - done
        };
        tree.lead() > to_come && is_settled(tree)
    }

    /// The positions that the solver may spend on the moves that `tree` chooses.
    pub fn positions_to_check(&self, tree: &SearchTree) -> u64 {
        // A tree that was kept can settle at once, and its choice is no safer for that.
        const LEAST_IF_TIMED: u32 = 500;
        let least = if self.is_timed() { LEAST_IF_TIMED } else { self.simulations };
        3 * u64::from(tree.simulations().max(least))
    }

    /// The limits for finding another move, once the solver has refuted the choice of `tree`.
    pub fn extended(self, tree: &SearchTree) -> Self {
        const MOST_ADDED: u32 = 32;
        let wanted = tree.simulations().saturating_add(MOST_ADDED.min(self.simulations));
        Self { simulations: self.simulations.max(wanted), ..self }
    }
}

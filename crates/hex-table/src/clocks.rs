//! The clocks. Only each move's time is kept, so they follow the seats through a swap, and rewind
//! with the moves.

use std::time::Duration;

use hex_core::{Color, Ending, Move, Tree};

use crate::{Action, Seat, Table};

impl Table {
    /// Whether time counts. Practice after a game's end has no clock.
    pub const fn is_timed(&self) -> bool {
        self.terms.clock.is_some() && !self.is_final()
    }

    pub const fn clock_runs(&self) -> bool {
        self.running_since.is_some()
    }

    /// A seat's time once that many moves had been made.
    pub fn time_after(&self, seat: Seat, moves: usize) -> Option<Duration> {
        let clock = self.terms.clock?;
        let mut left = clock.initial();
        for ((mover, color, mv), &millis) in self.history().zip(&self.state.times).take(moves) {
            if mover != seat {
                continue;
            }
            left = left.saturating_sub(Duration::from_millis(millis.into()));
            if mv.concession(color).is_none() {
                left = clock.after_move(left);
            }
        }
        Some(left)
    }

    /// What a seat's clock shows. In practice it shows nothing.
    pub fn time_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        if self.is_practice() {
            return None;
        }
        let left = self.time_after(seat, self.game.moves().len())?;
        let is_timed_out = self.game.outcome().is_some_and(|outcome| outcome.ending == Ending::Time);
        if is_timed_out && self.winner() != Some(seat) {
            Some(Duration::ZERO)
        } else if self.seat_of(self.game.position().to_move()) == seat {
            Some(left.saturating_sub(self.thinking(now)))
        } else {
            Some(left)
        }
    }

    /// What a computer on turn can afford. Few games fill half of the cells that are left.
    pub fn time_for_a_move(&self, now: Duration) -> Option<Duration> {
        let left = self.time_left(self.on_turn()?, now)?;
        let increment = self.terms.clock?.increment();
        let moves_to_come = 6 + self.game.position().empty_cells().len() as u32 / 4;
        Some((left / moves_to_come + increment / 2).min(left / 4))
    }

    pub fn is_out_of_time(&self, now: Duration) -> bool {
        self.clock_runs() && self.on_turn().and_then(|seat| self.time_left(seat, now)) == Some(Duration::ZERO)
    }

    /// Writes the clocks into the main line of this game's record, as PlayHex does.
    pub fn note_clocks(&self, tree: &mut Tree) {
        let Some(clock) = self.terms.clock else { return };
        tree[Tree::ROOT].set_property("TM", Some(clock.initial().as_secs().to_string()));
        tree[Tree::ROOT].set_property("OT", clock.overtime());
        let nodes: Vec<_> =
            tree.line_from(Tree::ROOT).filter(|&id| tree[id].action().as_move().is_some()).collect();
        for ((moves, node), (seat, color, _)) in (1..).zip(nodes).zip(self.history()) {
            let left = self.time_after(seat, moves).map(|left| format!("{:.1}", left.as_secs_f64()));
            tree[node].set_property(if color == Color::Black { "BL" } else { "WL" }, left);
        }
    }

    /// The time that the mover has taken so far.
    pub fn thinking(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.state.thinking.saturating_add(running)
    }

    pub(crate) fn start_clock(&mut self, now: Duration) {
        let runs = self.is_timed() && self.awaited().is_some() && !self.is_held;
        self.running_since = runs.then_some(now);
    }

    /// Books the time that has passed, before `action` changes the position.
    pub(crate) fn update_clocks(&mut self, seat: Seat, action: Action, now: Duration) {
        if !self.is_timed() {
            return;
        }
        self.state.thinking = self.thinking(now);
        let ply = self.game.moves().len();
        match action {
            Action::Play(mv) => self.book_move(seat, mv),
            Action::Seek(moves) if moves < ply => {
                let thinking = std::mem::take(&mut self.state.thinking);
                self.state.thinking_at_undo.insert(ply, thinking);
            }
            Action::Seek(moves) => {
                self.state.thinking = self.state.thinking_at_undo.get(&moves).copied().unwrap_or_default();
            }
            Action::CallTime => self.state.thinking = Duration::ZERO,
            _ => {}
        }
    }

    fn book_move(&mut self, seat: Seat, mv: Move) {
        let ply = self.game.moves().len();
        if !self.is_redo(self.color_of(seat), mv) {
            self.state.times.truncate(ply);
            self.state.thinking_at_undo.clear();
        }
        // Giving up out of turn takes no time, and leaves the mover's clock where it stands.
        let is_on_turn = self.on_turn() == Some(seat);
        let taken = if is_on_turn { std::mem::take(&mut self.state.thinking) } else { Duration::ZERO };
        let times = &mut self.state.times;
        times.resize(times.len().max(ply + 1), 0);
        times[ply] = taken.as_millis() as u32;
    }
}

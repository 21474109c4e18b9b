//! One colour's time, as `time_settings` and `time_left` tell it.

use std::time::Duration;

/// Of overtime, this share is used. The rest allows for the delay to the controller.
const SAFE_SHARE: f64 = 0.8;

/// So much time for so many stones.
type Period = (Duration, u32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HtpClock {
    /// None for a game without a limit.
    left: Option<Duration>,
    /// The stones to play in that time; zero in the main time.
    stones: u32,
    overtime: Option<Period>,
}

impl HtpClock {
    /// As in GTP, overtime for no stones means that there is no limit.
    pub fn new(main: Duration, (time, stones): Period) -> Self {
        match (time.is_zero(), stones) {
            (true, _) => Self { left: Some(main), ..Self::default() },
            (false, 0) => Self::default(),
            (false, _) => Self { left: Some(main), stones: 0, overtime: Some((time, stones)) },
        }
    }

    pub const fn left(&self) -> Option<Duration> {
        self.left
    }

    pub const fn set(&mut self, (left, stones): Period) {
        self.left = Some(left);
        self.stones = stones;
    }

    /// The time for the next move.
    pub fn share(&self, moves_to_come: u32) -> Option<Duration> {
        let of_period = |(time, stones): Period| (time / stones).mul_f64(SAFE_SHARE);
        Some(match self.stones {
            0 => (self.left? / moves_to_come).max(self.overtime.map(of_period).unwrap_or_default()),
            stones => of_period((self.left?, stones)),
        })
    }

    /// Keeps the time for a controller that sends no `time_left`.
    pub fn spend(&mut self, mut time: Duration) {
        let Some(mut left) = self.left else { return };
        if let Some(period) = self.overtime
            && self.stones == 0
            && time > left
        {
            time -= left;
            (left, self.stones) = period;
        }
        match self.overtime {
            Some(period) if self.stones == 1 => self.set(period),
            _ => self.set((left.saturating_sub(time), self.stones.saturating_sub(1))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_time_is_shared_out_and_then_each_period() {
        let seconds = Duration::from_secs;
        let mut clock = HtpClock::new(seconds(100), (seconds(10), 2));
        let shares = [0, 90, 15, 1].map(|spent| {
            clock.spend(seconds(spent));
            (clock.left().unwrap().as_secs(), clock.share(10).unwrap().as_secs())
        });
        assert_eq!(shares, [(100, 10), (10, 4), (5, 4), (10, 4)]);
        assert_eq!(HtpClock::new(seconds(0), (seconds(1), 0)).share(10), None);
    }
}

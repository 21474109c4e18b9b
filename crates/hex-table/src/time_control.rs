//! The kinds of clock, and how they are written.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const FORMS: &str = "a clock is MINUTES+SECONDS, such as 5+3, with 1 to 255 minutes and 0 to 255 seconds, \
    or up to 14 days a move, such as 3d, or up to 14 days with an increment, such as 7d+1d";

/// Each seat's time. With no increment it is sudden death.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "ClockFields")]
pub enum Clock {
    /// Each move earns `increment` seconds.
    Live { minutes: u8, increment: u8 },
    /// Time that a move leaves unused is not kept.
    PerMove { days_per_move: u8 },
    /// Each move earns `increment` days, up to [`Clock::MOST_TIME`].
    Days { days: u8, increment: u8 },
}

impl Clock {
    /// The most days that any field can name.
    pub const MOST_DAYS: u8 = 14;
    /// The most that a clock can show.
    pub const MOST_TIME: Duration = DAY.saturating_mul(30);

    /// Whether it counts in days.
    pub const fn is_slow(self) -> bool {
        !matches!(self, Self::Live { .. })
    }

    /// Says why no game can be played on it.
    pub const fn check(self) -> Result<(), &'static str> {
        match self {
            Self::Live { minutes: 0, .. } => Err("a clock needs at least one minute"),
            Self::Live { .. }
            | Self::PerMove { days_per_move: 1..=Self::MOST_DAYS }
            | Self::Days { days: 1..=Self::MOST_DAYS, increment: 0..=Self::MOST_DAYS } => Ok(()),
            _ => Err("a clock of days has 1 to 14 of them, and an increment of at most 14"),
        }
    }

    /// What each seat begins with.
    pub fn initial(self) -> Duration {
        match self {
            Self::Live { minutes, .. } => Duration::from_secs(60 * u64::from(minutes)),
            Self::PerMove { days_per_move: days } | Self::Days { days, .. } => DAY * days.into(),
        }
    }

    pub(crate) fn increment(self) -> Duration {
        match self {
            Self::Live { increment, .. } => Duration::from_secs(increment.into()),
            Self::PerMove { .. } => Duration::ZERO,
            Self::Days { increment, .. } => DAY * increment.into(),
        }
    }

    /// A seat's time once it has moved with this much `left`.
    pub(crate) fn after_move(self, left: Duration) -> Duration {
        match self {
            Self::PerMove { .. } => self.initial(),
            _ => (left + self.increment()).min(Self::MOST_TIME),
        }
    }

    /// For SGF's `OT`.
    pub(crate) fn overtime(self) -> Option<String> {
        match (self, self.increment().as_secs()) {
            (Self::PerMove { .. }, _) => Some(format!("simple {}", self.initial().as_secs())),
            (_, 0) => None,
            (_, seconds) => Some(format!("fischer {seconds}")),
        }
    }
}

/// Reads `5+3`, `5` for sudden death, `3d` for days a move, and `7d+1d`.
impl FromStr for Clock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A page's query turns the plus into a space.
        let mut parts = text.trim().splitn(2, ['+', ' ']);
        let first = parts.next().unwrap_or_default();
        let number = |text: &str| text.parse::<u8>().map_err(|_| FORMS);
        let clock = match (first.strip_suffix('d'), parts.next()) {
            (None, second) => {
                Self::Live { minutes: number(first)?, increment: second.map_or(Ok(0), number)? }
            }
            (Some(days), None) => Self::PerMove { days_per_move: number(days)? },
            (Some(days), Some(second)) => {
                Self::Days { days: number(days)?, increment: number(second.strip_suffix('d').ok_or(FORMS)?)? }
            }
        };
        clock.check().map(|()| clock).map_err(|_| FORMS)
    }
}

/// The fields of every kind, since an untagged enum would not say what is wrong with one.
#[derive(Default, Deserialize)]
#[serde(default, rename = "Clock")]
struct ClockFields {
    minutes: u8,
    days_per_move: u8,
    days: u8,
    increment: u8,
}

impl TryFrom<ClockFields> for Clock {
    type Error = &'static str;

    fn try_from(fields: ClockFields) -> Result<Self, Self::Error> {
        let ClockFields { minutes, days_per_move, days, increment } = fields;
        match (minutes, days_per_move, days, increment) {
            (_, 0, 0, _) => Ok(Self::Live { minutes, increment }),
            (0, _, 0, 0) => Ok(Self::PerMove { days_per_move }),
            (0, 0, _, _) => Ok(Self::Days { days, increment }),
            _ => Err("a clock has `minutes` or `days`, with an `increment`, or else only `days_per_move`"),
        }
    }
}

//! Letting the heartbeats of all games share one frame, so that many slow games cost no more than one.
//! `web/page/lines.js` does the same.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use bevy::platform::time::Instant;

/// Less than the time between two heartbeats, so that each is answered before its player counts as away.
const SHARED_TIME: Duration = Duration::from_secs(8);

static LAST_WAKE: Mutex<Option<Instant>> = Mutex::new(None);

/// A room's update, but for the server's time.
fn without_time(text: &str) -> Option<(&str, &str)> {
    let (before, after) = text.strip_prefix(r#"{"update":"#)?.split_once(r#""now":"#)?;
    Some((before, after.trim_start_matches(|letter: char| letter.is_ascii_digit())))
}

/// Whether a socket's `text` can wait for a later frame, since it says nothing that the `last` did not.
pub fn may_wait(last: &str, text: &str) -> bool {
    if without_time(text).is_none_or(|update| without_time(last) != Some(update)) {
        return false;
    }
    let mut last_wake = LAST_WAKE.lock().unwrap_or_else(PoisonError::into_inner);
    let may_wait = last_wake.is_some_and(|then| then.elapsed() < SHARED_TIME);
    if !may_wait {
        *last_wake = Some(Instant::now());
    }
    may_wait
}

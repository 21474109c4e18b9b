//! What a socket to a server reports. A socket sends its hello on each connection, and reconnects by
//! itself whenever the connection has ended or gone silent.

use std::time::Duration;

use bevy::platform::time::Instant;

/// A connection that is silent for this long counts as lost.
pub(super) const SILENCE: Duration = hex_online::HEARTBEAT.saturating_add(Duration::from_secs(5));
/// The pause before a new connection doubles, from the first of these to the second.
pub(super) const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(4)];

pub enum SocketEvent {
    /// With when it came, which in a hidden page is long before the next frame.
    Text(String, Instant),
    Lost,
}

//! What a socket to a server reports. A socket carries any protocol of text messages under the server's
//! `/api/`. It sends its hello on each connection, and reconnects by itself whenever the connection has
//! ended or gone silent. It lasts until it is dropped, and whatever it reports brings on a frame, in a
//! hidden page too.

use std::time::Duration;

use bevy::platform::time::Instant;

/// A connection that is silent for this long counts as lost.
pub(super) const SILENCE: Duration = hex_online::HEARTBEAT.saturating_add(Duration::from_secs(5));
/// The pause before a new connection doubles, from the first of these to the second.
pub(super) const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(3)];

pub enum SocketEvent {
    /// With when it came.
    Text(String, Instant),
    /// It is reported again only when the cause changes. `base::causes::connection_cause` words it.
    Lost(ConnectionFault),
}

/// Why a socket has no connection. A browser tells a page few of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConnectionFault {
    /// The connection has ended or gone silent, and no new one has been tried yet.
    Cut,
    Offline,
    UnknownName,
    NoAnswer,
    ExpiredCertificate,
    CertificateForAnotherName,
    UntrustedCertificate,
    /// The address says HTTPS, and the server does not speak it.
    NoHttps,
    /// A page with HTTPS may not reach a server without.
    NeedsHttps,
    /// The server is at one of its limits.
    Full,
    /// Something answers there, but not with a WebSocket.
    NotAServer,
}

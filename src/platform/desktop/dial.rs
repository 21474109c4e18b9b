//! Opening one WebSocket connection, or finding out why not.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::time::Duration;

use http::Uri;
use rustls::CertificateError;
use tokio::net::{TcpStream, lookup_host};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_websockets::{ClientBuilder, Connector, Error, Limits, MaybeTlsStream, WebSocketStream, upgrade};

use crate::platform::ConnectionFault;
use crate::platform::socket::SILENCE;

/// Several times the longest log that a server keeps.
const MOST_BYTES: usize = 4 << 20;
/// Each of a name's addresses has this long before the next is tried too, as in RFC 8305.
const HEAD_START: Duration = Duration::from_millis(250);
/// The system repeats an unanswered try at ever longer pauses, so a new one finds a server sooner.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);

pub type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn dial(address: &str) -> Result<Stream, ConnectionFault> {
    let uri: Uri = address.parse().map_err(|_| ConnectionFault::UnknownName)?;
    let is_secure = uri.scheme_str() == Some("wss");
    let host = uri.host().unwrap_or_default().trim_matches(['[', ']']);
    let port = uri.port_u16().unwrap_or(if is_secure { 443 } else { 80 });
    let addresses = lookup_host((host, port)).await.map_err(|_| ConnectionFault::UnknownName)?;
    let stream = connect_to_any(addresses).await.map_err(|error| io_fault(&error))?;
    let handshakes = async {
        let connector = if is_secure { Connector::new()? } else { Connector::Plain };
        let stream = connector.wrap(host, stream).await?;
        let limits = Limits::default().max_payload_len(Some(MOST_BYTES));
        ClientBuilder::from_uri(uri.clone()).limits(limits).connect_on(stream).await
    };
    match timeout(SILENCE, handshakes).await {
        Ok(Ok((socket, _))) => Ok(socket),
        Ok(Err(error)) => Err(handshake_fault(&error)),
        Err(_) => Err(ConnectionFault::NoAnswer),
    }
}

/// The first address to answer wins. If none does, the error is the last one's.
async fn connect_to_any(addresses: impl IntoIterator<Item = SocketAddr>) -> io::Result<TcpStream> {
    let mut tries = JoinSet::new();
    for (place, address) in (0_u32..).zip(addresses) {
        tries.spawn(async move {
            sleep(place * HEAD_START).await;
            let stream = timeout(CONNECT_TIMEOUT, TcpStream::connect(address)).await??;
            stream.set_nodelay(true)?;
            io::Result::Ok(stream)
        });
    }
    let mut error = io::Error::from(ErrorKind::NetworkUnreachable);
    while let Some(outcome) = tries.join_next().await {
        match outcome? {
            Ok(stream) => return Ok(stream),
            // A network without IPv6 says this of half the addresses.
            Err(other) if other.kind() == ErrorKind::NetworkUnreachable => {}
            Err(other) => error = other,
        }
    }
    Err(error)
}

fn handshake_fault(error: &Error) -> ConnectionFault {
    match error {
        Error::Upgrade(upgrade::Error::DidNotSwitchProtocols(429)) => ConnectionFault::Full,
        // From a proxy whose server is down.
        Error::Upgrade(upgrade::Error::DidNotSwitchProtocols(502..=504)) => ConnectionFault::NoAnswer,
        Error::Io(error) => io_fault(error),
        Error::InvalidDNSName(_) => ConnectionFault::UnknownName,
        // The system has no certificates to trust.
        Error::Rustls(_) => ConnectionFault::UntrustedCertificate,
        _ => ConnectionFault::NotAServer,
    }
}

fn io_fault(error: &io::Error) -> ConnectionFault {
    use CertificateError as Flaw;
    match error.get_ref().and_then(|inner| inner.downcast_ref::<rustls::Error>()) {
        Some(rustls::Error::InvalidCertificate(flaw)) => match flaw {
            Flaw::Expired
            | Flaw::ExpiredContext { .. }
            | Flaw::NotValidYet
            | Flaw::NotValidYetContext { .. } => ConnectionFault::ExpiredCertificate,
            Flaw::NotValidForName | Flaw::NotValidForNameContext { .. } => {
                ConnectionFault::CertificateForAnotherName
            }
            _ => ConnectionFault::UntrustedCertificate,
        },
        Some(_) => ConnectionFault::NoHttps,
        None if error.kind() == ErrorKind::NetworkUnreachable => ConnectionFault::Offline,
        None => ConnectionFault::NoAnswer,
    }
}

#[cfg(test)]
mod tests {
    use tokio::net::{TcpListener, TcpSocket};

    use super::*;

    #[tokio::test]
    async fn an_address_that_refuses_does_not_hide_the_next() {
        let bound = TcpSocket::new_v4().unwrap();
        bound.bind(([127, 0, 0, 1], 0).into()).unwrap();
        let refusing = bound.local_addr().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let open = listener.local_addr().unwrap();
        assert_eq!(connect_to_any([refusing, open]).await.unwrap().peer_addr().unwrap(), open);
        assert_eq!(io_fault(&connect_to_any([refusing]).await.unwrap_err()), ConnectionFault::NoAnswer);
    }
}

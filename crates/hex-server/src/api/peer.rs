//! Who is asking, and the limits that each of their requests is checked against.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::Next;
use axum::response::Response;
use hex_online::OnlineError;

use super::{Api, ApiError};
use crate::limits::{ConnectionPermit, limited_address};
use crate::log;
use crate::pace::Paces;

/// Who is asking, and what their connection counts against.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub permits: Vec<Arc<ConnectionPermit>>,
    pub paces: Arc<Paces>,
}

impl Api {
    /// Waits for the turn of a request or of a socket's message, and counts it against the address's rate.
    /// A refusal waits too, or a flood of them would cost more than what is allowed.
    pub async fn admit(&self, peer: &Peer) -> Result<(), OnlineError> {
        peer.paces.incoming.wait().await;
        self.limiter.request(peer.address)
    }
}

/// The proxy adds the last entry, perhaps with a port. The client may have made up the others.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let list = request.headers().get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let entry = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    let with_port = entry.parse().map(|it: SocketAddr| it.ip());
    with_port.or_else(|_| entry.trim_matches(['[', ']']).parse()).ok().map(limited_address)
}

/// Every request passes this.
pub async fn identify(
    State(api): State<Arc<Api>>,
    Extension(mut peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    if api.options.behind_proxy {
        peer.address = forwarded_for(&request).unwrap_or(peer.address);
        peer.permits.push(api.limiter.connect_from(peer.address)?.into());
        peer.paces = api.limiter.paces(peer.address);
    } else if ["x-forwarded-for", "x-real-ip", "forwarded"]
        .iter()
        .any(|it| request.headers().contains_key(*it))
    {
        api.proxy_warning.call_once(|| {
            log("a proxy seems to be in front: without --behind-proxy, all players share one address's limits");
        });
    }
    request.extensions_mut().insert(peer.clone());
    let mut response = next.run(request).await;
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response.headers_mut().insert(REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    Ok(response)
}

/// Every request passes this too, but those for the site.
pub async fn limit(
    State(api): State<Arc<Api>>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    api.admit(&peer).await?;
    Ok(next.run(request).await)
}

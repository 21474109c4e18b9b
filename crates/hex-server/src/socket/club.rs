//! A club's WebSocket. Its requests are answered one at a time, in order.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use hex_online::OnlineError;
use hex_online::club::{CLUB_PROTOCOL, ClubReply, ClubRequest, LONGEST_CLUB_MESSAGE};
use tokio::sync::{mpsc, oneshot};

use super::stream::{BACKLOG, CloseReason, Event, Stream, Upgrade, accept, site_of};
use crate::api::{Api, ApiError, Peer};
use crate::game_rooms::{CallKind, ClubCall, Credentials};
use crate::push::Recipient;

/// Its buffers may grow to hold a profile or a large club's view, so it counts as this many more connections.
const EXTRA_CONNECTIONS: usize = 3;

pub async fn open(
    State(api): State<Arc<Api>>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    let site = site_of(&headers);
    Ok(accept(upgrade, LONGEST_CLUB_MESSAGE)?
        .on_upgrade(|socket| serve(Stream::new(api, peer, socket), site)))
}

async fn serve(mut stream: Stream, site: Option<String>) {
    let api = stream.api.clone();
    let reason = tokio::select! {
        Err(reason) = attend(&mut stream, site) => reason,
        () = api.stopped() => CloseReason::Ended,
    };
    stream.close(reason).await;
}

async fn attend(stream: &mut Stream, site: Option<String>) -> Result<Infallible, CloseReason> {
    let api = stream.api.clone();
    let from = stream.peer.address;
    let _permits =
        (0..EXTRA_CONNECTIONS).map(|_| api.limiter.connect_from(from)).collect::<Result<Vec<_>, _>>()?;
    let ClubRequest::Hello(hello) = stream.first_message(CLUB_PROTOCOL..=CLUB_PROTOCOL).await? else {
        return Err(OnlineError::NoToken.into());
    };
    let credentials = api.enter_club(&stream.peer, hello).await?;
    let Err(reason) = exchange_messages(stream, &credentials, site).await;
    let kind = CallKind::Unsubscribe(credentials.club, stream.number);
    api.requests.send(ClubCall { from, kind, answer: oneshot::channel().0 }.into()).ok();
    Err(reason)
}

async fn exchange_messages(
    stream: &mut Stream,
    credentials: &Credentials,
    site: Option<String>,
) -> Result<Infallible, CloseReason> {
    let api = stream.api.clone();
    let number = stream.number;
    let (outbox, mut outgoing) = mpsc::channel(BACKLOG);
    api.ask_club(&stream.peer, CallKind::Subscribe(credentials.clone(), number, outbox)).await?;
    loop {
        let credentials = credentials.clone();
        let kind = match stream.next(&mut outgoing).await? {
            Event::ToSend(text) => {
                stream.send_text(text).await?;
                continue;
            }
            Event::Received(ClubRequest::Hello(_)) => {
                return Err(OnlineError::malformed("a socket has one hello").into());
            }
            Event::Received(ClubRequest::Act(action)) => CallKind::Act(credentials, action, Some(number)),
            Event::Received(ClubRequest::Ask(query)) => CallKind::Ask(credentials, query),
            Event::Received(ClubRequest::Push(subscription)) => {
                let recipient =
                    subscription.map(|subscription| Recipient { subscription, site: site.clone() });
                CallKind::Push(credentials, recipient)
            }
            Event::Received(ClubRequest::Follow(feed, is_wanted)) => {
                CallKind::Follow(credentials, number, feed, is_wanted)
            }
        };
        let reply = api.ask_club(&stream.peer, kind).await.unwrap_or_else(ClubReply::Refused);
        // The views that show what was done go before the answer, unless they end with the socket's closing.
        let ahead = if outgoing.is_closed() { 0 } else { outgoing.len() };
        for _ in 0..ahead {
            stream.send_text(outgoing.recv().await.ok_or(CloseReason::Ended)?).await?;
        }
        stream.send(&reply).await?;
    }
}

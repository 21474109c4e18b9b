//! Reading a request: who sent it, its body, and the room that it is about.

use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use hex_online::{Hello, OnlineError, Room, RoomCommand, RoomId, SeatToken};
use serde::de::DeserializeOwned;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Api, ApiError, CLIENT_TIMEOUT, MAX_MESSAGE_BYTES, Peer, stopping};
use crate::game_rooms::{RequestKind, ServerRequest};

/// Who sent a request. A token that is sent must be right, even where none is needed.
pub struct ApiClient {
    pub api: Arc<Api>,
    pub peer: Peer,
    pub token: Option<SeatToken>,
}

impl FromRequestParts<Arc<Api>> for ApiClient {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Arc<Api>) -> Result<Self, ApiError> {
        let token = parts.headers.get(AUTHORIZATION).map(|header| {
            let words = header.to_str().ok().and_then(|text| text.split_once(' '));
            let bearer = words.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            SeatToken::try_from(bearer.ok_or(OnlineError::NoToken)?.1.trim().to_owned())
        });
        let peer = parts.extensions.get::<Peer>().expect("each connection names its peer").clone();
        Ok(Self { api: api.clone(), peer, token: token.transpose()? })
    }
}

impl Api {
    /// Gives the room, and the time by its clock.
    pub async fn ask_room(
        self: &Arc<Self>,
        peer: &Peer,
        id: RoomId,
        hello: Hello,
        command: Option<RoomCommand>,
    ) -> Result<(Room, u64), OnlineError> {
        self.load_room(peer, &id).await;
        let (answer, answered) = oneshot::channel();
        let kind = RequestKind::Http { from: peer.address, hello, command, answer };
        self.requests.send(ServerRequest { id, kind }.into()).ok();
        answered.await.unwrap_or_else(|_| Err(stopping()))
    }
}

impl ApiClient {
    pub async fn ask(
        &self,
        id: RoomId,
        hello: Hello,
        command: Option<RoomCommand>,
    ) -> Result<(Room, u64), OnlineError> {
        self.api.ask_room(&self.peer, id, hello, command).await
    }

    pub async fn fetch_room(&self, id: &str) -> Result<(Room, u64), OnlineError> {
        self.ask(id.parse()?, Hello::new(self.token.clone(), None), None).await
    }
}

/// A JSON object. An empty body is an empty one.
pub async fn read<T: DeserializeOwned>(body: Body) -> Result<T, OnlineError> {
    let fields: serde_json::Map<_, _> = read_up_to(body, MAX_MESSAGE_BYTES).await?;
    serde_json::from_value(fields.into()).map_err(OnlineError::malformed)
}

pub async fn read_up_to<T: DeserializeOwned>(body: Body, most_bytes: usize) -> Result<T, OnlineError> {
    if body.size_hint().lower() > most_bytes as u64 {
        return Err(OnlineError::TooLarge(most_bytes));
    }
    let bytes =
        timeout(CLIENT_TIMEOUT, to_bytes(body, most_bytes)).await.map_err(|_| OnlineError::TooSlow)?;
    let bytes = bytes.map_err(|_| OnlineError::TooLarge(most_bytes))?;
    serde_json::from_slice(if bytes.is_empty() { b"{}" } else { &bytes }).map_err(OnlineError::malformed)
}

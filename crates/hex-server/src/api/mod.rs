//! The routes, and the limits that every request is checked against.

mod address;
mod client;
mod clubs;
mod error;
mod games;
mod load;
mod peer;

use std::sync::{Arc, Once, mpsc};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
pub use error::{ApiError, error_body};
use hex_online::{OnlineError, PROTOCOL};
pub use peer::Peer;
use serde_json::json;
use tokio::sync::watch;

use crate::game_rooms::Job;
use crate::limits::Limiter;
use crate::{ServerOptions, site, socket};

/// Of a request's body, and of a socket's message.
pub const MAX_MESSAGE_BYTES: usize = 4096;
/// How long a client has for a request's head, for its body, and for its hello.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);

type ApiResult = Result<Response, ApiError>;

pub struct Api {
    pub options: ServerOptions,
    pub limiter: Arc<Limiter>,
    /// It needs no bound: a request waits for its answer, and a socket's messages are limited in rate.
    pub requests: mpsc::Sender<Job>,
    pub store_error: watch::Receiver<Option<String>>,
    pub stop: watch::Receiver<bool>,
    pub proxy_warning: Once,
}

impl Api {
    pub async fn stopped(&self) {
        self.stop.clone().wait_for(|&is_stopping| is_stopping).await.ok();
    }
}

pub fn router(api: Arc<Api>) -> Router {
    let unknown = || async { ApiError::from(OnlineError::NoSuchRoute) };
    Router::new()
        .route("/health", get(health))
        .route("/api/health", get(health))
        .route("/api/address/socket", get(address::open))
        .route("/api/games", post(games::create))
        .route("/api/games/{id}", get(games::state))
        .route("/api/games/{id}/join", post(games::join))
        .route("/api/games/{id}/moves", post(games::play))
        .route("/api/games/{id}/cancel", post(games::cancel))
        .route("/api/games/{id}/sgf", get(games::record))
        .route("/api/games/{id}/socket", get(socket::room::open))
        .route("/api/clubs", post(clubs::create))
        .route("/api/clubs/join", post(clubs::join))
        .route("/api/clubs/socket", get(socket::club::open))
        .route("/api/clubs/{id}", get(clubs::view))
        .route("/api/clubs/{id}/actions", post(clubs::act))
        .route("/api/clubs/{id}/profile", get(clubs::profile))
        .route("/api/clubs/{id}/tournaments/{number}", get(clubs::tournament))
        .route("/api/clubs/{id}/tournaments/{number}/{part}", get(clubs::part))
        .route("/api/{*rest}", any(unknown))
        .method_not_allowed_fallback(move || async move { (StatusCode::METHOD_NOT_ALLOWED, unknown().await) })
        .route_layer(from_fn_with_state(api.clone(), peer::limit))
        .merge(site::router(api.options.site.as_deref()))
        .layer(from_fn_with_state(api.clone(), peer::identify))
        .with_state(api)
}

fn stopping() -> OnlineError {
    OnlineError::NotStored("the server is stopping".into())
}

fn json_response(value: &serde_json::Value) -> Response {
    ([(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")], value.to_string()).into_response()
}

async fn health(State(api): State<Arc<Api>>) -> Response {
    let store_error = api.store_error.borrow().clone();
    let status = if store_error.is_some() { StatusCode::SERVICE_UNAVAILABLE } else { StatusCode::OK };
    let store = store_error.unwrap_or_else(|| "ok".into());
    let body = json!({"store": store, "protocol": PROTOCOL, "version": env!("CARGO_PKG_VERSION")});
    // A page on any site asks here before it dials. Only a new connection shows whether there is room for one.
    let headers = [("access-control-allow-origin", "*"), ("connection", "close")];
    (status, headers, json_response(&body)).into_response()
}

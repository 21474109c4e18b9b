//! The built site.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_LENGTH};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use futures_lite::{StreamExt, stream};
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

use crate::StartError;
use crate::api::{Api, Peer};

/// A connection that is no WebSocket ends after this long, however slowly it reads.
pub const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);

/// The folder whose name has a checksum of the site, so that nothing in it ever changes.
const VERSIONED: &str = "/assets-";
/// What `ServeDir` reads at a time.
const CHUNK_BYTES: u64 = 64 << 10;

/// The page names its server here. A plain file host leaves it empty.
const NO_SERVER: &str = r#"name="hex-server" content="""#;
const THIS_SERVER: &str = r#"name="hex-server" content="./""#;
const WITHOUT_SITE: &str = "This server keeps games of Hex, and has no site. To play, paste your link into the \
    desktop game.\n";

pub fn check(folder: Option<&Path>) -> Result<(), StartError> {
    let Some(page) = folder.map(|folder| folder.join("index.html")) else { return Ok(()) };
    std::fs::metadata(&page).map(drop).map_err(|error| StartError::Folder(page, error))
}

pub fn router(folder: Option<&Path>) -> Router<Arc<Api>> {
    let router = Router::new().route("/", get(page)).route("/index.html", get(page));
    let router = match folder {
        Some(folder) => {
            router.fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip())
        }
        None => router.fallback(async || StatusCode::NOT_FOUND),
    };
    router.layer(from_fn(send_file))
}

/// A page that lacks one file cannot start, so files wait their turn and are never refused for their rate.
async fn send_file(Extension(peer): Extension<Peer>, request: Request, next: Next) -> Response {
    peer.paces.site.wait().await;
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    if path.split(['/', '\\']).any(|name| name.starts_with('.')) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let is_versioned = path.starts_with(VERSIONED);
    let (mut head, body) = next.run(request).await.into_parts();
    let is_found = head.status.is_success() || head.status == StatusCode::NOT_MODIFIED;
    let caching = if is_versioned && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    head.headers.insert(CACHE_CONTROL, HeaderValue::from_static(caching));
    let bytes = head.headers.get(CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse::<u64>().ok());
    let is_large = bytes.is_some_and(|bytes| bytes > CHUNK_BYTES);
    Response::from_parts(head, if is_large { paced(body, peer).await } else { body })
}

async fn paced(body: Body, peer: Peer) -> Body {
    let download = peer.paces.downloads.clone().acquire_owned().await;
    let state = (body.into_data_stream(), peer, download);
    Body::from_stream(stream::unfold(state, async |(mut chunks, peer, download)| {
        peer.paces.site.wait().await;
        Some((chunks.next().await?, (chunks, peer, download)))
    }))
}

/// It is read each time, so that a new site needs no restart.
async fn page(State(api): State<Arc<Api>>) -> Response {
    let Some(folder) = &api.options.site else { return WITHOUT_SITE.into_response() };
    match tokio::fs::read_to_string(folder.join("index.html")).await {
        Ok(page) => Html(page.replace(NO_SERVER, THIS_SERVER)).into_response(),
        Err(_) => StatusCode::NOT_FOUND.into_response(),
    }
}

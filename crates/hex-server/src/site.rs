//! The built site.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use tower_http::services::ServeDir;

use crate::StartError;
use crate::api::Api;

/// A connection that is no WebSocket ends after this long, however slowly it reads.
pub const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);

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
    match folder {
        Some(folder) => {
            router.fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip())
        }
        None => router,
    }
}

/// It is read each time, so that a new site needs no restart.
async fn page(State(api): State<Arc<Api>>) -> Response {
    let Some(folder) = &api.options.site else { return WITHOUT_SITE.into_response() };
    match tokio::fs::read_to_string(folder.join("index.html")).await {
        Ok(page) => {
            ([(CACHE_CONTROL, "no-cache")], Html(page.replace(NO_SERVER, THIS_SERVER))).into_response()
        }
        Err(_) => axum::http::StatusCode::NOT_FOUND.into_response(),
    }
}

//! An error as an HTTP response.

use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use hex_online::OnlineError;

pub struct ApiError(pub OnlineError);

impl From<OnlineError> for ApiError {
    fn from(cause: OnlineError) -> Self {
        Self(cause)
    }
}

/// The cause for a program, and the error for a person.
pub fn error_body(cause: &OnlineError) -> String {
    let mut body = serde_json::to_value(cause).expect("plain data");
    body["error"] = cause.to_string().into();
    body.to_string()
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = match self.0 {
            OnlineError::Malformed(_) | OnlineError::Protocol(_) => StatusCode::BAD_REQUEST,
            OnlineError::NoToken => StatusCode::UNAUTHORIZED,
            OnlineError::WrongToken => StatusCode::FORBIDDEN,
            OnlineError::NoSuchRoute | OnlineError::NoSuchGame => StatusCode::NOT_FOUND,
            OnlineError::TooSlow => StatusCode::REQUEST_TIMEOUT,
            OnlineError::SeatTaken
            | OnlineError::Stale(_)
            | OnlineError::NotOnTurn
            | OnlineError::GameOver
            | OnlineError::NotNow => StatusCode::CONFLICT,
            OnlineError::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            OnlineError::Illegal(_) | OnlineError::TooManyLines | OnlineError::UnknownPushService => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            OnlineError::NotStored(_) | OnlineError::Damaged | OnlineError::DatabaseFull => {
                StatusCode::FAILED_DEPENDENCY
            }
            OnlineError::TooFast(_) | OnlineError::TooManyGames(_) | OnlineError::TooManyConnections(_) => {
                StatusCode::TOO_MANY_REQUESTS
            }
        };
        let mut response =
            (status, [(CONTENT_TYPE, "application/json")], error_body(&self.0)).into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            // So that a page on another site can tell a full server from one that is down.
            response.headers_mut().insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        }
        if self.0.is_temporary() {
            response.headers_mut().insert(RETRY_AFTER, 1.into());
        } else if self.0 == OnlineError::NoToken {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

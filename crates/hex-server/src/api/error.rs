//! An error as an HTTP response.

use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use hex_online::OnlineError;
use hex_online::club::ClubError;

/// A club's errors include those of every route.
pub struct ApiError(ClubError);

impl From<OnlineError> for ApiError {
    fn from(cause: OnlineError) -> Self {
        Self(cause.into())
    }
}

impl From<ClubError> for ApiError {
    fn from(cause: ClubError) -> Self {
        Self(cause)
    }
}

/// The cause for a program, and the error for a person.
pub fn error_body(cause: &ClubError) -> String {
    let mut body = serde_json::to_value(cause).expect("plain data");
    body["error"] = cause.to_string().into();
    body.to_string()
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = status_of(&self.0);
        let mut response =
            (status, [(CONTENT_TYPE, "application/json")], error_body(&self.0)).into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            // So that a page on another site can tell a full server from one that is down.
            response.headers_mut().insert(ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        }
        if self.0.is_temporary() {
            response.headers_mut().insert(RETRY_AFTER, 1.into());
        } else if self.0 == OnlineError::NoToken.into() {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

fn status_of(cause: &ClubError) -> StatusCode {
    match cause {
        ClubError::Online(cause) => common_status_of(cause),
        ClubError::NotACode | ClubError::NameNeeded { .. } => StatusCode::BAD_REQUEST,
        ClubError::NotAMember | ClubError::NotAnOrganiser | ClubError::DoorClosed => StatusCode::FORBIDDEN,
        ClubError::NoSuchClub | ClubError::WrongCode | ClubError::NoLobby | ClubError::Gone => {
            StatusCode::NOT_FOUND
        }
        ClubError::NameTaken
        | ClubError::Full(_)
        | ClubError::LastOrganiser
        | ClubError::IsLobby
        | ClubError::Busy
        | ClubError::TooFewPlayers
        | ClubError::ProfileChanged => StatusCode::CONFLICT,
        ClubError::TooManyGuesses
        | ClubError::TooManyClubs(_)
        | ClubError::TooManyJoins(_)
        | ClubError::TooManyClubGames(_)
        | ClubError::TooManyScreens(_) => StatusCode::TOO_MANY_REQUESTS,
    }
}

fn common_status_of(cause: &OnlineError) -> StatusCode {
    match cause {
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
    }
}

//! Clubs over plain HTTP, for any program, and the calls that their sockets share.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use hex_core::Tree;
use hex_online::club::{
    ClubCode, ClubEntry, ClubError, ClubHello, ClubQuery, ClubReply, ExportKind, LONGEST_CLUB_MESSAGE,
};
use hex_online::{Hello, OnlineError, SeatToken};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::oneshot;

use super::client::{ApiClient, read, read_up_to};
use super::games::record_of;
use super::load::REST_FACTOR;
use super::{Api, ApiResult, Peer, json_response};
use crate::game_rooms::{CallKind, ClubAnswer, ClubCall, ClubExport, Credentials};

impl Api {
    /// An address makes one call at a time, and then rests for a multiple of what it cost.
    async fn call_club(&self, peer: &Peer, kind: CallKind) -> Result<ClubAnswer, ClubError> {
        let requests = self.requests.clone();
        let from = peer.address;
        let mut schedule = peer.paces.clubs.clone().lock_owned().await;
        schedule.wait().await;
        // A task of its own, so that a client that hangs up is charged all the same.
        let call = tokio::spawn(async move {
            let (answer, answered) = oneshot::channel();
            requests.send(ClubCall { from, kind, answer }.into()).ok();
            let (result, took) = answered.await.ok()?;
            schedule.put_off(took * REST_FACTOR);
            Some(result)
        });
        call.await.ok().flatten().unwrap_or_else(|| Err(super::stopping().into()))
    }

    pub async fn enter_club(&self, peer: &Peer, hello: ClubHello) -> Result<Credentials, ClubError> {
        let token = hello.token.hash();
        let ClubAnswer::Entered(club) = self.call_club(peer, CallKind::Enter(hello)).await? else {
            unreachable!("a hello is answered with a club");
        };
        Ok(Credentials { club, token })
    }

    /// For the calls that a socket would answer with one reply.
    pub async fn ask_club(self: &Arc<Self>, peer: &Peer, kind: CallKind) -> Result<ClubReply, ClubError> {
        match self.call_club(peer, kind).await? {
            ClubAnswer::Reply(reply) => Ok(reply),
            ClubAnswer::Export(export) => {
                Ok(ClubReply::Export(export.number, ExportKind::Sgf, self.records_of(peer, &export).await?))
            }
            ClubAnswer::Entered(_) | ClubAnswer::View(..) => {
                unreachable!("these calls have their own functions")
            }
        }
    }

    /// The games in which somebody moved, as one collection. Those that have expired are left out.
    async fn records_of(self: &Arc<Self>, peer: &Peer, export: &ClubExport) -> Result<String, ClubError> {
        let mut text = String::new();
        for (round, id) in &export.rooms {
            peer.paces.incoming.wait().await;
            let room = match self.ask_room(peer, id.clone(), Hello::new(None, None), None).await {
                Ok((room, _)) => room,
                Err(OnlineError::NoSuchGame | OnlineError::Damaged) => continue,
                Err(cause) => return Err(cause.into()),
            };
            if !room.table().game().position().occupied().is_empty() {
                let mut tree = record_of(&room, room.table());
                tree[Tree::ROOT].set_property("EV", Some(export.event.clone()));
                tree[Tree::ROOT].set_property("RO", Some(round.to_string()));
                text += &hex_records::write_sgf(&tree);
            }
        }
        Ok(text)
    }
}

impl ApiClient {
    fn credentials(&self, id: &str) -> Result<Credentials, ClubError> {
        Ok(Credentials { token: self.token.as_ref().ok_or(OnlineError::NoToken)?.hash(), club: id.parse()? })
    }

    async fn enter(&self, entry: ClubEntry) -> ApiResult {
        let token = SeatToken::new(crate::random());
        let credentials = self.api.enter_club(&self.peer, ClubHello::new(token.clone(), entry)).await?;
        Ok(json_response(&json!({"id": credentials.club, "token": token})))
    }

    async fn query(&self, id: &str, query: ClubQuery) -> ApiResult {
        Ok(match self.api.ask_club(&self.peer, CallKind::Ask(self.credentials(id)?, query)).await? {
            ClubReply::Export(_, kind, text) => {
                let kind = if kind == ExportKind::Csv { "text/csv" } else { "text/plain" };
                let headers =
                    [(CONTENT_TYPE, format!("{kind}; charset=utf-8")), (CACHE_CONTROL, "no-store".into())];
                (headers, text).into_response()
            }
            reply => json_response(&json!(reply)),
        })
    }
}

pub async fn create(client: ApiClient, body: Body) -> ApiResult {
    #[derive(Deserialize)]
    struct CreateBody {
        club: String,
        name: String,
    }
    let CreateBody { club, name } = read(body).await?;
    client.enter(ClubEntry::Create { club, name }).await
}

pub async fn join(client: ApiClient, body: Body) -> ApiResult {
    #[derive(Deserialize)]
    struct JoinBody {
        code: Option<String>,
        name: Option<String>,
    }
    let JoinBody { code, name } = read(body).await?;
    let code = code.map(ClubCode::try_from).transpose()?;
    client.enter(ClubEntry::Join { code, name: name.unwrap_or_default() }).await
}

pub async fn view(client: ApiClient, Path(id): Path<String>) -> ApiResult {
    let kind = CallKind::View(client.credentials(&id)?);
    let ClubAnswer::View(club, you) = client.api.call_club(&client.peer, kind).await? else {
        unreachable!("a view is answered with one");
    };
    Ok(json_response(&json!({"club": club, "you": you})))
}

pub async fn act(client: ApiClient, Path(id): Path<String>, body: Body) -> ApiResult {
    let credentials = client.credentials(&id)?;
    let action = read_up_to(body, LONGEST_CLUB_MESSAGE).await?;
    client.api.call_club(&client.peer, CallKind::Act(credentials, action, None)).await?;
    Ok(json_response(&json!({})))
}

pub async fn profile(client: ApiClient, Path(id): Path<String>) -> ApiResult {
    client.query(&id, ClubQuery::Profile).await
}

fn number(text: &str) -> Result<u32, OnlineError> {
    text.parse().map_err(|_| OnlineError::malformed("tournaments and rounds have numbers, from 1"))
}

pub async fn tournament(client: ApiClient, Path((id, tournament)): Path<(String, String)>) -> ApiResult {
    client.query(&id, ClubQuery::Tournament { number: number(&tournament)?, round: None }).await
}

/// A round by its number, `csv` or `sgf`.
pub async fn part(
    client: ApiClient,
    Path((id, tournament, part)): Path<(String, String, String)>,
) -> ApiResult {
    let tournament = number(&tournament)?;
    let query = match part.as_str() {
        "csv" => ClubQuery::Export(tournament, ExportKind::Csv),
        "sgf" => ClubQuery::Export(tournament, ExportKind::Sgf),
        round => ClubQuery::Tournament { number: tournament, round: Some(number(round)? as usize) },
    };
    client.query(&id, query).await
}

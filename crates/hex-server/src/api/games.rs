//! Games over plain HTTP, for any program.

use std::sync::Arc;

use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{FromRequestParts, Path, RawQuery};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use hex_core::{Color, Move, Rules, Tree};
use hex_online::{
    GameTerms, Hello, Offer, OnlineError, Room, RoomAction, RoomCommand, RoomId, SeatClaim, SeatToken,
};
use hex_table::{Clock, Occupant, Seat};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Api, ApiError, CLIENT_TIMEOUT, MAX_MESSAGE_BYTES, Peer, json_response};
use crate::game_rooms::{RequestKind, ServerRequest};

type ApiResult = Result<Response, ApiError>;

/// Who sent a request. A token that is sent must be right, even where none is needed.
pub struct ApiClient {
    api: Arc<Api>,
    peer: Peer,
    token: Option<SeatToken>,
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

impl ApiClient {
    async fn ask(
        &self,
        id: RoomId,
        hello: Hello,
        command: Option<RoomCommand>,
    ) -> Result<(Room, u64), OnlineError> {
        self.api.load_room(&self.peer, &id).await;
        let (answer, answered) = oneshot::channel();
        let kind = RequestKind::Http { from: self.peer.address, hello, command, answer };
        self.api.requests.send(ServerRequest { id, kind }).ok();
        answered.await.unwrap_or_else(|_| Err(OnlineError::NotStored("the server is stopping".into())))
    }

    async fn fetch_room(&self, id: &str) -> Result<(Room, u64), OnlineError> {
        self.ask(id.parse()?, Hello::new(self.token.clone(), None), None).await
    }
}

/// An empty body is an empty object.
async fn read<T: DeserializeOwned>(body: Body) -> Result<T, OnlineError> {
    if body.size_hint().lower() > MAX_MESSAGE_BYTES as u64 {
        return Err(OnlineError::TooLarge(MAX_MESSAGE_BYTES));
    }
    let bytes =
        timeout(CLIENT_TIMEOUT, to_bytes(body, MAX_MESSAGE_BYTES)).await.map_err(|_| OnlineError::TooSlow)?;
    let bytes = bytes.map_err(|_| OnlineError::TooLarge(MAX_MESSAGE_BYTES))?;
    let text: &[u8] = if bytes.is_empty() { b"{}" } else { &bytes };
    let fields: serde_json::Map<_, _> = serde_json::from_slice(text).map_err(OnlineError::malformed)?;
    serde_json::from_value(fields.into()).map_err(OnlineError::malformed)
}

fn random<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum RulesChoice {
    Classic,
    Arena,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum FirstMover {
    Me,
    Opponent,
    Random,
}

#[derive(Deserialize)]
struct CreateGameBody {
    size: u64,
    name: Option<String>,
    rules: Option<RulesChoice>,
    clock: Option<Value>,
    first: Option<FirstMover>,
    best_of: Option<u8>,
    handicap: Option<u8>,
}

impl CreateGameBody {
    fn terms(self) -> Result<GameTerms, OnlineError> {
        let clock = self.clock.map(|clock| match clock {
            Value::String(text) => text.parse::<Clock>().map_err(OnlineError::malformed),
            fields => {
                serde_json::from_value(fields).map_err(|it| OnlineError::malformed(format!("clock: {it}")))
            }
        });
        Ok(GameTerms {
            name: self.name.unwrap_or_default(),
            size: self.size.try_into().unwrap_or(u8::MAX),
            rules: if matches!(self.rules, Some(RulesChoice::Arena)) { Rules::ARENA } else { Rules::CLASSIC },
            clock: clock.transpose()?,
            best_of: self.best_of.unwrap_or(1),
            handicap: self.handicap.unwrap_or(0),
            club: None,
            opener: match self.first {
                None | Some(FirstMover::Me) => Seat::One,
                Some(FirstMover::Opponent) => Seat::Two,
                Some(FirstMover::Random) => Seat::BOTH[usize::from(random::<1>()[0] % 2)],
            },
        })
    }
}

pub async fn create(client: ApiClient, body: Body) -> ApiResult {
    let claim = SeatClaim::Create(read::<CreateGameBody>(body).await?.terms()?);
    let token = SeatToken::new(random());
    client.ask(token.room(), Hello::new(Some(token.clone()), Some(claim)), None).await?;
    Ok(json_response(&json!({"id": token.room(), "token": token})))
}

pub async fn join(client: ApiClient, Path(id): Path<String>, body: Body) -> ApiResult {
    #[derive(Deserialize)]
    struct JoinBody {
        name: Option<String>,
    }
    let claim = SeatClaim::Join(read::<JoinBody>(body).await?.name.unwrap_or_default());
    if client.token.is_some() {
        client.fetch_room(&id).await?;
    }
    let token = SeatToken::new(random());
    client.ask(id.parse()?, Hello::new(Some(token.clone()), Some(claim)), None).await?;
    Ok(json_response(&json!({"token": token})))
}

pub async fn play(client: ApiClient, Path(id): Path<String>, body: Body) -> ApiResult {
    #[derive(Deserialize)]
    struct MoveBody {
        ply: usize,
        r#move: String,
        round: Option<u32>,
    }
    let MoveBody { ply, r#move: text, round } = read(body).await?;
    let hello = Hello::new(Some(client.token.clone().ok_or(OnlineError::NoToken)?), None);
    let mut mv: Move = text.trim().parse().map_err(OnlineError::malformed)?;
    if text.trim().eq_ignore_ascii_case("swap") {
        mv = client.fetch_room(&id).await?.0.terms().rules.swap.map_or(mv, Move::Swap);
    }
    let (room, now) = client
        .ask(id.parse()?, hello, Some(RoomCommand { action: RoomAction::Play(mv), ply, round }))
        .await?;
    Ok(describe(&room, now))
}

pub async fn cancel(client: ApiClient, Path(id): Path<String>, body: Body) -> ApiResult {
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Step {
        Ask,
        Grant,
        Deny,
    }
    #[derive(Deserialize)]
    struct CancelBody {
        ply: usize,
        round: Option<u32>,
        step: Option<Step>,
    }
    let CancelBody { ply, round, step } = read(body).await?;
    let hello = Hello::new(Some(client.token.clone().ok_or(OnlineError::NoToken)?), None);
    let action = match step {
        None => RoomAction::Cancel,
        Some(Step::Ask) => RoomAction::AskCancel,
        Some(Step::Grant) => RoomAction::GrantCancel,
        Some(Step::Deny) => RoomAction::DenyCancel,
    };
    let (room, now) = client.ask(id.parse()?, hello, Some(RoomCommand { action, ply, round })).await?;
    Ok(describe(&room, now))
}

pub async fn state(client: ApiClient, Path(id): Path<String>) -> ApiResult {
    let (room, now) = client.fetch_room(&id).await?;
    Ok(describe(&room, now))
}

/// Seats are numbered from one, the maker's first.
fn describe(room: &Room, now: u64) -> Response {
    let table = room.seen_from([Occupant::Remote; 2], Some((now, Default::default())));
    let number = |seat: Option<Seat>| seat.map(|seat| seat as u8 + 1);
    let seats = Seat::BOTH.map(|seat| {
        let left = table.time_left(seat, Default::default()).map(|left| left.as_secs_f64());
        let color = table.color_of(seat).to_string();
        json!({"name": room.name(seat), "color": color, "score": table.score(seat), "seconds": left})
    });
    let moves: Vec<_> = table.game().moves().iter().map(|(_, mv)| mv.to_string()).collect();
    json_response(&json!({
        "size": room.terms().size,
        "seats": &seats[..1 + usize::from(room.has_guest())],
        "game": room.game_index() + 1,
        "round": room.round(),
        "ply": moves.len(),
        "moves": moves,
        "turn": number(table.on_turn()),
        "winner": number(table.winner()),
        "cancelled": room.is_cancelled(),
        "asks_to_cancel": number(room.offer().filter(|it| matches!(it, Offer::Cancel(_))).map(Offer::seat)),
    }))
}

pub async fn record(client: ApiClient, Path(id): Path<String>, RawQuery(query): RawQuery) -> ApiResult {
    let (room, _) = client.fetch_room(&id).await?;
    let table = match query.as_deref().and_then(|query| query.strip_prefix("game=")) {
        Some(number) => number.parse::<usize>().ok().and_then(|it| room.tables().nth(it.checked_sub(1)?)),
        None => Some(room.table()),
    };
    let table = table.ok_or(OnlineError::NoSuchGame)?;
    let mut tree = table.game().record();
    table.note_clocks(&mut tree);
    for (color, property) in [(Color::Black, "PB"), (Color::White, "PW")] {
        let name = room.name(table.seat_of(color));
        tree[Tree::ROOT].set_property(property, (!name.is_empty()).then(|| name.into()));
    }
    let headers = [(CONTENT_TYPE, "text/plain; charset=utf-8"), (CACHE_CONTROL, "no-store")];
    Ok((headers, hex_records::write_sgf(&tree)).into_response())
}

//! Games over plain HTTP, for any program.

use axum::body::Body;
use axum::extract::{Path, RawQuery};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use hex_core::{Color, Move, Rules, Tree};
use hex_online::{GameTerms, Hello, Offer, OnlineError, Room, RoomAction, RoomCommand, SeatClaim, SeatToken};
use hex_table::{Clock, Occupant, Seat, Table};
use serde::Deserialize;
use serde_json::{Value, json};

use super::client::{ApiClient, read};
use super::{ApiResult, json_response};
use crate::random;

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
    let headers = [(CONTENT_TYPE, "text/plain; charset=utf-8"), (CACHE_CONTROL, "no-store")];
    Ok((headers, hex_records::write_sgf(&record_of(&room, table))).into_response())
}

/// One of a room's games, with its clocks and names.
pub fn record_of(room: &Room, table: &Table) -> Tree {
    let mut tree = table.game().record();
    table.note_clocks(&mut tree);
    tree[Tree::ROOT].set_property("RE", table.state().abandoned.then(|| "Void".into()));
    for (color, property) in [(Color::Black, "PB"), (Color::White, "PW")] {
        let name = room.name(table.seat_of(color));
        tree[Tree::ROOT].set_property(property, (!name.is_empty()).then(|| name.into()));
    }
    tree
}

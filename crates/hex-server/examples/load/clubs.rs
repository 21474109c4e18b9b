//! A club in which everyone plays a tournament, with a projector that follows every board.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use hex_core::Move;
use hex_online::SeatToken;
use hex_online::club::{
    ClubAction, ClubEntry, ClubHello, ClubReply, ClubRequest, ClubTerms, Feed, GameView, OwnView,
    TournamentTerms,
};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::client::{Client, Result, Socket, tokens};
use crate::games::{self, PAUSE};

pub const PLAYERS: u32 = 40;
const CLUB: u8 = 6;
/// Games are short, so that rounds end and are paired while the moves are measured.
const MOVES: u32 = 6;

async fn reply(socket: &mut Socket) -> Result<ClubReply> {
    match serde_json::from_slice(socket.receive().await?.as_payload())? {
        ClubReply::Refused(cause) | ClubReply::Closed(cause) => Err(cause.into()),
        reply => Ok(reply),
    }
}

async fn enter(client: Client, token: &SeatToken, entry: ClubEntry) -> Result<(Socket, Box<OwnView>)> {
    let hello = ClubRequest::Hello(ClubHello::new(token.clone(), entry));
    let mut socket = client.open("/api/clubs/socket", &hello).await?;
    loop {
        if let ClubReply::You(own) = reply(&mut socket).await? {
            return Ok((socket, own));
        }
    }
}

async fn play(
    client: Client,
    game: GameView,
    seats: [SeatToken; 2],
    first: Instant,
) -> Result<Vec<Duration>> {
    let opener = client.follow(&game.room, Some(&seats[0]), None).await?;
    let other = client.follow(&game.room, Some(&seats[1]), None).await?;
    games::exchange_moves([opener, other], first, (0..MOVES as usize).map(games::stone).chain([Move::Resign]))
        .await
}

/// Gives each move's delay. No round begins after `end`.
pub async fn run(client: Client, number: u32, start: Instant, end: Instant) -> Result<Vec<Duration>> {
    let token = |member| tokens(CLUB, number * (PLAYERS + 1) + member)[0].clone();
    let create = ClubEntry::Create { club: format!("Club {number}"), name: "Organiser".into() };
    let (mut organiser, own) = enter(client, &token(0), create).await?;
    let mut members = HashMap::new();
    let mut listeners = JoinSet::<Result>::new();
    for member in 1..=PLAYERS {
        let join = ClubEntry::Join { code: own.code.clone(), name: format!("Member {member}") };
        let (mut socket, own) = enter(client, &token(member), join).await?;
        members.insert(own.member, token(member));
        listeners.spawn(async move {
            loop {
                socket.receive().await?;
            }
        });
    }
    let lesson = TournamentTerms::lesson();
    let terms = TournamentTerms { games: ClubTerms { size: 19, rated: true, ..lesson.games }, ..lesson };
    organiser.send(&ClubRequest::Act(ClubAction::AnnounceTournament(terms))).await?;
    organiser.send(&ClubRequest::Follow(Feed::Boards, true)).await?;

    let mut is_started = false;
    let mut begun = HashSet::new();
    let mut games = JoinSet::new();
    loop {
        let reply = tokio::select! {
            () = sleep_until(start), if !is_started => {
                is_started = true;
                organiser.send(&ClubRequest::Act(ClubAction::StartTournament)).await?;
                continue;
            }
            () = sleep_until(end) => break,
            Some(ended) = listeners.join_next() => return Err(format!("a member was cut off: {ended:?}").into()),
            reply = reply(&mut organiser) => reply?,
        };
        let ClubReply::Club(view) = reply else { continue };
        for (board, game) in (0..).zip(view.games).filter(|(_, game)| begun.insert(game.room.clone())) {
            let seats = game.players.map(|member| members[&member].clone());
            games.spawn(play(client, game, seats, Instant::now() + PAUSE + PAUSE * board / (PLAYERS / 2)));
        }
    }
    crate::all_delays(games).await
}

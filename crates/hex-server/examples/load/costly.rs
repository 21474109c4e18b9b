//! One address that does all that costs the server most, at once, as fast as the default limits allow.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_online::club::{ClubAction, ClubEntry, ClubHello, ClubRequest, LONGEST_PROFILE};
use hex_online::{ClientMessage, ConditionalMoves, GameTerms, PushSubscription, SeatClaim};
use hex_table::Seat;
use p256::ecdsa::SigningKey;
use serde_json::{Value, json};
use tokio::io::{AsyncWriteExt, BufReader};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::{interval, sleep};

use crate::client::{Client, Result, Socket, read_message, tokens};
use crate::games::stone;
use crate::stored::{LONG, LONG_GAMES, room_of_take_backs};

pub const LARGE_FILE: &str = "large.wasm";
const FAST: u8 = 3;
const WATCHED: u8 = 4;
const MEMBER: u8 = 5;
/// The rate of requests is taken over this time, so each share of it is spent in one burst.
const BURST_PERIOD: Duration = Duration::from_secs(10);

/// How often each thing was done, and each refusal met.
pub type Tally = Arc<Mutex<BTreeMap<String, u64>>>;

/// One kind of work, with its share of the address's requests.
struct Worker {
    client: Client,
    push_service: String,
    requests: Semaphore,
    rounds: Mutex<u32>,
    tally: Tally,
}

impl Worker {
    async fn spend(&self, requests: u32) -> Result {
        self.requests.acquire_many(requests).await?.forget();
        Ok(())
    }

    /// Waits for no answer, which would come late behind the watchers' updates.
    async fn send_unanswered(&self, socket: &mut Socket, message: &ClientMessage) -> Result {
        self.spend(1).await?;
        socket.send(message).await?;
        let mut pause = std::pin::pin!(sleep(Duration::from_millis(50)));
        loop {
            tokio::select! {
                () = &mut pause => return Ok(()),
                message = socket.receive() => drop(message?),
            }
        }
    }

    fn count(&self, what: &str) {
        *self.tally.lock().unwrap().entry(what.into()).or_default() += 1;
    }

    fn next_round(&self) -> u32 {
        let mut rounds = self.rounds.lock().unwrap();
        *rounds += 1;
        *rounds
    }

    async fn download(&self) -> Result {
        self.client.request(&format!("/{LARGE_FILE}"), None, "").await?;
        self.count("downloads of 8 MB");
        Ok(())
    }

    async fn download_and_never_read(&self) -> Result {
        let _unread = self.client.begin(&format!("/{LARGE_FILE}"), None, "").await?;
        std::future::pending().await
    }

    async fn read_long_game(&self) -> Result {
        self.spend(2).await?;
        let round = self.next_round();
        // Every other one is of a few that stay in memory.
        let number = round / 2 % if round.is_multiple_of(2) { LONG_GAMES } else { 4 };
        let id = tokens(LONG, number)[0].room();
        match round % 3 {
            0 => drop(self.client.follow(&id, None, None).await?.receive().await?),
            1 => drop(self.client.request(&format!("/api/games/{id}"), None, "").await?),
            _ => drop(self.client.request(&format!("/api/games/{id}/sgf"), None, "").await?),
        }
        self.count("long games read");
        Ok(())
    }

    async fn leave_conditional_moves(&self) -> Result {
        let room = room_of_take_backs()?;
        let [maker, guest] = tokens(LONG, 0);
        let mut lines = ConditionalMoves::default();
        for line in 0..ConditionalMoves::MOST_LINES {
            let moves = (0..10).map(|ply| stone(320 + (line + ply) % 41));
            // A line in which a player wins too soon is left out.
            lines.add_line(&room, Seat::Two, moves.collect()).ok();
        }
        self.spend(2).await?;
        let mut socket = self.client.follow(&maker.room(), Some(&guest), None).await?;
        let revision = socket.update().await?.conditional.map_or(0, |it| it.revision());
        while lines.revision() < revision {
            lines.remove_line(&[]);
        }
        loop {
            // Any edit raises the revision.
            lines.remove_line(&[]);
            self.send_unanswered(&mut socket, &ClientMessage::Conditional(lines.clone())).await?;
            self.count("sets of conditional moves");
        }
    }

    /// Each move has a connection of its own, and the other seat is notified of it.
    async fn play_fast(&self) -> Result {
        let [maker, guest] = tokens(FAST, self.next_round());
        let id = maker.room();
        let key = SigningKey::from_slice(&[1; 32]).map_err(|it| it.to_string())?;
        let subscription: PushSubscription = serde_json::from_value(json!({
            "endpoint": self.push_service,
            "keys": {"p256dh": BASE64.encode(key.verifying_key().to_sec1_bytes()), "auth": BASE64.encode([0; 16])},
            "texts": {"your_move": "Move", "asked": "Answer", "ended": "Over"},
        }))?;
        let terms = GameTerms { clock: "30+5".parse().ok(), ..GameTerms::plain(19) };
        for (token, claim) in [(&maker, SeatClaim::Create(terms)), (&guest, SeatClaim::Join(String::new()))] {
            self.spend(3).await?;
            let mut socket = self.client.follow(&id, Some(token), Some(claim)).await?;
            socket.update().await?;
            socket.send(&ClientMessage::Push(Some(subscription.clone()))).await?;
        }
        let path = format!("/api/games/{id}/moves");
        let tokens = [maker, guest].map(String::from);
        for ply in 0..340 {
            self.spend(1).await?;
            let body = json!({"ply": ply, "move": stone(ply).to_string()}).to_string();
            self.client.request(&path, Some(&tokens[ply % 2]), &body).await?;
            self.count("moves");
        }
        Ok(())
    }

    /// Each coming and going is sent to every watcher.
    async fn come_and_go(&self) -> Result {
        let [maker, _] = tokens(WATCHED, 0);
        let claim = SeatClaim::Create(GameTerms::plain(19));
        let mut socket = self.client.follow(&maker.room(), Some(&maker), Some(claim)).await?;
        loop {
            for message in [ClientMessage::Away, ClientMessage::Here] {
                self.send_unanswered(&mut socket, &message).await?;
            }
        }
    }

    async fn watch(&self) -> Result {
        self.spend(2).await?;
        let mut socket = self.client.follow(&tokens(WATCHED, 0)[0].room(), None, None).await?;
        while socket.receive().await.is_ok() {
            self.count("updates to watchers");
        }
        Ok(())
    }

    /// Fills a club, and then changes it again and again while its members follow it.
    async fn run_club(&self) -> Result {
        let post = async |path: &str, token: Option<&str>, body: Value| -> Result<Value> {
            self.spend(1).await?;
            Ok(serde_json::from_slice(&self.client.request(path, token, &body.to_string()).await?)?)
        };
        let made = post("/api/clubs", None, json!({"club": "Club", "name": "Organiser"})).await?;
        let path = format!("/api/clubs/{}", made["id"].as_str().ok_or("no id")?);
        let token = made["token"].as_str();
        let view: Value = serde_json::from_slice(&self.client.request(&path, token, "").await?)?;
        let code = view["you"]["code"].as_str().ok_or("no code")?;
        let mut readers = tokio::task::JoinSet::new();
        for number in 0..100 {
            self.spend(2).await?;
            let entry =
                ClubEntry::Join { code: Some(code.to_owned().try_into()?), name: format!("Member {number}") };
            let hello = ClubRequest::Hello(ClubHello::new(tokens(MEMBER, number)[0].clone(), entry));
            let mut socket = self.client.open("/api/clubs/socket", &hello).await?;
            readers.spawn(async move { while socket.receive().await.is_ok() {} });
        }
        let actions = format!("{path}/actions");
        post(&actions, token, json!(ClubAction::SetKeepsProfiles(true))).await?;
        for after in 0.. {
            let text = (after % 10).to_string().repeat(LONGEST_PROFILE);
            let profile = ClubAction::KeepProfile { after, text, stars: Default::default() };
            for action in [ClubAction::RenameClub(format!("Club {after}")), profile] {
                post(&actions, token, json!(action)).await?;
                self.count("changes to a club");
            }
        }
        Ok(())
    }
}

/// A stand-in for a push service, which accepts everything.
pub async fn accept_notifications(listener: TcpListener, tally: Tally) {
    while let Ok((stream, _)) = listener.accept().await {
        let tally = tally.clone();
        tokio::spawn(async move {
            let mut stream = BufReader::new(stream);
            while read_message(&mut stream).await.is_ok() {
                *tally.lock().unwrap().entry("notifications".into()).or_default() += 1;
                stream.write_all(b"HTTP/1.1 201 Created\r\ncontent-length: 0\r\n\r\n").await.ok();
            }
        });
    }
}

#[derive(Clone, Copy)]
enum Work {
    Download,
    NeverRead,
    ReadLongGames,
    LeaveConditionalMoves,
    PlayFast,
    ComeAndGo,
    Watch,
    RunClub,
}

/// Each with its tasks, and its requests in a burst. The rest of the 5,000 is for the answers to pings.
const WORK: [(Work, usize, usize); 8] = [
    (Work::Download, 8, 0),
    (Work::NeverRead, 240, 0),
    (Work::ReadLongGames, 20, 400),
    (Work::LeaveConditionalMoves, 1, 200),
    (Work::PlayFast, 50, 1_400),
    (Work::ComeAndGo, 1, 200),
    (Work::Watch, 1_500, 1_100),
    (Work::RunClub, 1, 500),
];

pub fn start(client: Client, push_service: &str, tally: &Tally) {
    for (work, tasks, share) in WORK {
        let requests = Semaphore::new(0);
        let push_service = push_service.into();
        let worker =
            Arc::new(Worker { client, push_service, requests, rounds: 0.into(), tally: tally.clone() });
        for _ in 0..tasks {
            tokio::spawn(repeat(worker.clone(), work));
        }
        tokio::spawn(async move {
            let mut bursts = interval(BURST_PERIOD);
            loop {
                bursts.tick().await;
                worker.requests.add_permits(share - worker.requests.available_permits());
            }
        });
    }
}

async fn repeat(worker: Arc<Worker>, work: Work) {
    loop {
        let result = match work {
            Work::Download => worker.download().await,
            Work::NeverRead => worker.download_and_never_read().await,
            Work::ReadLongGames => worker.read_long_game().await,
            Work::LeaveConditionalMoves => worker.leave_conditional_moves().await,
            Work::PlayFast => worker.play_fast().await,
            Work::ComeAndGo => worker.come_and_go().await,
            Work::Watch => worker.watch().await,
            Work::RunClub => worker.run_club().await,
        };
        if let Err(error) = result {
            worker.count(&format!("failures: {error}"));
            sleep(Duration::from_secs(1)).await;
        }
    }
}

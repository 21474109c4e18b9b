//! Plays many timed games at once through a server that it starts on loopback, and measures how long a
//! move takes to reach the other player: `load SERVER GAMES [SECONDS]`. It reads the server's memory and
//! processor time from Linux's `/proc`.

use std::future::poll_fn;
use std::io::{BufRead, BufReader, Write};
use std::pin::Pin;
use std::process::{Command, Stdio};
use std::time::Duration;

use futures_lite::StreamExt;
use futures_sink::Sink;
use hex_core::{Cell, Move};
use hex_online::{
    ClientMessage, GameTerms, Hello, RoomAction, RoomCommand, RoomId, SeatClaim, SeatToken, ServerMessage,
};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_websockets::{ClientBuilder, MaybeTlsStream, Message, WebSocketStream};

type ClientSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

const PAUSE: Duration = Duration::from_secs(5);
/// All of the players have one address.
const LIMITS: [&str; 3] = ["--connections-per-address", "--games-per-address", "--requests-per-second"];

async fn send(socket: &mut ClientSocket, message: &ClientMessage) {
    Pin::new(&mut *socket).start_send(Message::text(serde_json::to_string(message).unwrap())).unwrap();
    poll_fn(|cx| Pin::new(&mut *socket).poll_flush(cx)).await.unwrap();
}

/// Waits until the log has this many entries.
async fn wait_for_entries(socket: &mut ClientSocket, entries: usize) {
    loop {
        let message = socket.next().await.expect("the server keeps the socket").unwrap();
        match message.as_text().map(|text| serde_json::from_str(text).unwrap()) {
            Some(ServerMessage::Update(update)) if update.after + update.entries.len() >= entries => return,
            Some(ServerMessage::Update(_)) | None => {}
            Some(other) => panic!("{other:?}"),
        }
    }
}

async fn take_seat(address: &str, id: &RoomId, token: SeatToken, claim: SeatClaim) -> ClientSocket {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let builder = ClientBuilder::new().uri(&format!("ws://{address}/api/games/{id}/socket")).unwrap();
    let (mut socket, _) = builder.connect_on(MaybeTlsStream::Plain(stream)).await.unwrap();
    send(&mut socket, &ClientMessage::Hello(Hello::new(Some(token), Some(claim)))).await;
    wait_for_entries(&mut socket, 0).await;
    socket
}

/// Each move's delay, from when it was due, so that a stall cannot hide the moves that it held up.
async fn play(address: String, number: u32, first: Instant, moves: u32) -> Vec<Duration> {
    let [maker, guest] = [0, 1].map(|seat| SeatToken::new((u128::from(number) << 1 | seat).to_le_bytes()));
    let id = maker.room();
    let terms = GameTerms { clock: "30+5".parse().ok(), ..GameTerms::plain(19) };
    let mut mover = take_seat(&address, &id, maker, SeatClaim::Create(terms)).await;
    let mut other = take_seat(&address, &id, guest, SeatClaim::Join("Guest".into())).await;
    let mut delays = vec![];
    for (ply, due) in (0..moves).map(|ply| (ply as usize, first + PAUSE * ply)) {
        // Both sockets are read meanwhile, so that they answer pings.
        let read_both = async {
            tokio::join!(wait_for_entries(&mut mover, usize::MAX), wait_for_entries(&mut other, usize::MAX))
        };
        tokio::select! {
            () = sleep_until(due) => {}
            _ = read_both => {}
        }
        let action = RoomAction::Play(Move::Place(Cell::new(ply % 19, ply / 19).unwrap()));
        send(&mut mover, &ClientMessage::Command(RoomCommand { action, ply, round: Some(0) })).await;
        wait_for_entries(&mut other, ply + 2).await;
        delays.push(due.elapsed());
        std::mem::swap(&mut mover, &mut other);
    }
    // The other games are still being measured.
    sleep_until(first + PAUSE * moves).await;
    delays
}

fn summary(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    format!("median {:.1} ms, 99% {:.1} ms, worst {:.1} ms", at(0.5), at(0.99), at(1.0))
}

/// The least that keeping a move can cost on this disk.
fn bare_syncs(folder: &std::path::Path) -> Vec<Duration> {
    let mut file = tempfile::tempfile_in(folder).unwrap();
    let sync = |_| {
        let began = Instant::now();
        file.write_all(&[0; 4096]).and_then(|()| file.sync_data()).unwrap();
        began.elapsed()
    };
    (0..500).map(sync).collect()
}

fn processor_seconds(process: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let number = |place: usize| arguments.get(place).and_then(|text| text.parse::<u32>().ok());
    let games = number(1).expect("usage: load SERVER GAMES [SECONDS]");
    let seconds = number(2).unwrap_or(60);
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let folder = tempfile::tempdir().unwrap();
    println!("baseline, a bare write and sync: {}", summary(bare_syncs(folder.path())));

    let mut command = Command::new(&arguments[0]);
    command.args(["--port", "0", "--data-dir"]).arg(folder.path());
    command.args(LIMITS.into_iter().flat_map(|flag| [flag, "1000000"])).stdout(Stdio::piped());
    let mut server = command.spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = line.rsplit('/').next().unwrap();

    // The games are set up over two pauses, and then their moves are spread evenly.
    let began = Instant::now();
    let mut tasks = tokio::task::JoinSet::new();
    let start = began + 3 * PAUSE;
    for game in 0..games {
        sleep_until(began + 2 * PAUSE * game / games).await;
        tasks.spawn(play(address.into(), game, start + PAUSE * game / games, (seconds / 5).min(300)));
    }
    sleep_until(start).await;
    let before = processor_seconds(server.id());
    sleep_until(start + Duration::from_secs(seconds.into())).await;
    let share = 100.0 * (processor_seconds(server.id()) - before) / f64::from(seconds);
    let mut results = vec![];
    while let Some(result) = tasks.join_next().await {
        results.push(result);
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();

    let delays: Vec<_> = results.into_iter().flat_map(|result| result.expect("no game fails")).collect();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("{games} games, {} moves: {}", delays.len(), summary(delays));
    println!("the server: {peak} at its peak, {share:.0}% of one core");
}

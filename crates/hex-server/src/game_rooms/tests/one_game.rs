//! One game on rooms whose time the test sets, with a socket for each player who connects.

use std::net::Ipv4Addr;
use std::time::Duration;

use hex_online::{
    GameTerms, Hello, LAG_ALLOWANCE, Room, RoomAction, SeatClaim, SeatToken, ServerMessage, Update,
};
use hex_table::Seat;
use tokio::sync::mpsc;

use super::time::{http_request, options};
use crate::game_rooms::{GameRooms, RequestKind, ServerRequest, ServerTime};
use crate::store::RoomStore;

pub fn token(seat: Seat) -> SeatToken {
    SeatToken::new([seat as u8; 16])
}

pub fn play(mv: &str) -> RoomAction {
    RoomAction::Play(mv.parse().unwrap())
}

/// Starts the rooms anew on their store, with nothing saved first.
pub fn crash(game_rooms: &mut GameRooms) {
    let store = std::mem::replace(&mut game_rooms.store, RoomStore::in_memory().unwrap());
    *game_rooms = GameRooms::new(store, options()).unwrap();
}

pub struct OneGame {
    pub game_rooms: GameRooms,
    pub time: ServerTime,
    sockets: Vec<mpsc::Receiver<ServerMessage>>,
}

impl OneGame {
    /// The maker has played a1, and the guest has joined.
    pub fn begin(clock: &str) -> Self {
        let game_rooms = GameRooms::new(RoomStore::in_memory().unwrap(), options()).unwrap();
        let mut game = Self { game_rooms, time: ServerTime::default(), sockets: vec![] };
        let terms = GameTerms { name: "Maker".into(), clock: clock.parse().ok(), ..GameTerms::plain(5) };
        game.ask(Hello::new(Some(token(Seat::One)), Some(SeatClaim::Create(terms))), None);
        game.act(Seat::One, play("a1"));
        game.ask(Hello::new(Some(token(Seat::Two)), Some(SeatClaim::Join("Guest".into()))), None);
        game
    }

    pub fn ask(&mut self, hello: Hello, action: Option<RoomAction>) -> (Room, u64) {
        let command = action.map(|action| self.room().command(action));
        http_request(&mut self.game_rooms, &token(Seat::One), hello, command, self.time).unwrap()
    }

    pub fn room(&mut self) -> Room {
        self.ask(Hello::new(None, None), None).0
    }

    pub fn act(&mut self, seat: Seat, action: RoomAction) {
        self.ask(Hello::new(Some(token(seat)), None), Some(action));
    }

    /// The mover's.
    pub fn seconds_left(&mut self) -> u64 {
        let (room, now) = self.ask(Hello::new(None, None), None);
        (room.deadline().unwrap() - now - LAG_ALLOWANCE.as_millis() as u64) / 1000
    }

    pub fn request(&mut self, kind: RequestKind) {
        self.game_rooms.serve(vec![ServerRequest { id: token(Seat::One).room(), kind }], self.time);
    }

    /// Gives the socket's number.
    pub fn open_socket(&mut self, hello: Hello) -> u64 {
        let (outbox, messages) = mpsc::channel(1_000);
        let socket = self.sockets.len() as u64;
        self.sockets.push(messages);
        self.request(RequestKind::Subscribe { socket, from: Ipv4Addr::LOCALHOST.into(), hello, outbox });
        socket
    }

    /// With no seat, to watch.
    pub fn connect(&mut self, seat: impl Into<Option<Seat>>) -> u64 {
        self.open_socket(Hello::new(seat.into().map(token), None))
    }

    /// Those since the last call.
    pub fn messages(&mut self, socket: u64) -> Vec<ServerMessage> {
        std::iter::from_fn(|| self.sockets[socket as usize].try_recv().ok()).collect()
    }

    #[track_caller]
    pub fn last_update(&mut self, socket: u64) -> Update {
        match self.messages(socket).pop() {
            Some(ServerMessage::Update(update)) => update,
            other => panic!("{other:?}"),
        }
    }

    /// One tick, so long after the last.
    pub fn jump(&mut self, duration: Duration) {
        self.time.uptime += duration;
        self.time.unix += duration.as_secs() as i64;
        self.game_rooms.tick(self.time);
    }

    pub fn run(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.jump(Duration::from_secs(1));
        }
    }

    /// The server is killed, and starts again with its date so many seconds later.
    pub fn restart(&mut self, seconds: i64) {
        crash(&mut self.game_rooms);
        self.time = ServerTime { uptime: Duration::ZERO, unix: self.time.unix + seconds };
    }
}

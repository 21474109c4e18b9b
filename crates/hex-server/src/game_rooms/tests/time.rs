//! Clocks and expiry, on rooms whose time the test sets.

use std::net::Ipv4Addr;
use std::time::Duration;

use clap::Parser;
use hex_online::{
    GameTerms, Hello, LAG_ALLOWANCE, OnlineError, Room, RoomAction, RoomCommand, SeatClaim, SeatToken,
};

use hex_table::Seat;
use tokio::sync::oneshot;

use crate::ServerOptions;
use crate::game_rooms::{GameRooms, RequestKind, ServerRequest, ServerTime};
use crate::store::RoomStore;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub fn options() -> ServerOptions {
    ServerOptions::parse_from(["hex-server", "--data-dir", "unused"])
}

pub fn http_request(
    game_rooms: &mut GameRooms,
    room: &SeatToken,
    hello: Hello,
    command: Option<RoomCommand>,
    time: ServerTime,
) -> Result<(Room, u64), OnlineError> {
    let (answer, mut answered) = oneshot::channel();
    let kind = RequestKind::Http { from: Ipv4Addr::LOCALHOST.into(), hello, command, answer };
    game_rooms.serve(vec![ServerRequest { id: room.room(), kind }], time);
    answered.try_recv().unwrap()
}

struct Fixture {
    game_rooms: GameRooms,
    time: ServerTime,
}

impl Fixture {
    fn open(store: RoomStore, unix: i64) -> Self {
        Self {
            game_rooms: GameRooms::new(store, options()).unwrap(),
            time: ServerTime { uptime: Duration::ZERO, unix },
        }
    }

    /// A room with a minute on each clock, which `maker` names. Its guest is to move.
    fn begin(&mut self, maker: &SeatToken, has_guest: bool) {
        let terms = GameTerms { clock: "1+0".parse().ok(), ..GameTerms::plain(5) };
        let command = RoomCommand { action: RoomAction::Play("a1".parse().unwrap()), ply: 0, round: None };
        let hello = Hello::new(Some(maker.clone()), Some(SeatClaim::Create(terms)));
        http_request(&mut self.game_rooms, maker, hello, Some(command), self.time).unwrap();
        if has_guest {
            let hello = Hello::new(Some(SeatToken::new([0; 16])), Some(SeatClaim::Join(String::new())));
            http_request(&mut self.game_rooms, maker, hello, None, self.time).unwrap();
        }
    }

    fn jump(&mut self, duration: Duration) {
        self.time = ServerTime {
            uptime: self.time.uptime + duration,
            unix: self.time.unix + duration.as_secs() as i64,
        };
        self.game_rooms.tick(self.time);
    }

    fn run(&mut self, seconds: u32) {
        for _ in 0..5 * seconds {
            self.jump(GameRooms::TICK);
        }
    }

    fn look(&mut self, maker: &SeatToken) -> Result<(Room, u64), OnlineError> {
        http_request(&mut self.game_rooms, maker, Hello::new(None, None), None, self.time)
    }

    fn seconds_left(&mut self, maker: &SeatToken) -> u64 {
        let (room, now) = self.look(maker).unwrap();
        (room.deadline().unwrap() - now - LAG_ALLOWANCE.as_millis() as u64) / 1000
    }
}

#[test]
fn clocks_do_not_charge_for_a_crash_or_a_sleep_and_then_run_out() {
    let folder = tempfile::tempdir().unwrap();
    let maker = SeatToken::new([1; 16]);
    let mut fixture = Fixture::open(RoomStore::open(folder.path()).unwrap(), 0);
    fixture.begin(&maker, true);
    fixture.run(20);
    assert_eq!(fixture.seconds_left(&maker), 40);
    // Dropped and not closed, as in a crash.
    drop(fixture);
    let mut fixture = Fixture::open(RoomStore::open(folder.path()).unwrap(), 3_600);
    fixture.run(15 + 10);
    assert_eq!(fixture.seconds_left(&maker), 30);
    fixture.jump(DAY);
    // It runs at most 2 s past the last heartbeat, which was up to 1 s before.
    assert!((28..=29).contains(&fixture.seconds_left(&maker)));

    fixture.run(30);
    let mut fixture = Fixture::open(fixture.game_rooms.close(), 0);
    assert_eq!(fixture.look(&maker).unwrap().0.table().winner(), Some(Seat::One));
}

//! What is kept and for how long, in memory and on disk.

use std::net::Ipv4Addr;
use std::path::Path;
use std::time::Duration;

use hex_online::{
    GameTerms, Hello, LogEntry, OnlineError, Room, RoomAction, SeatClaim, SeatToken, ServerMessage,
};
use hex_table::Seat;
use tokio::sync::mpsc;

use super::time::{http_request, options};
use crate::ServerOptions;
use crate::game_rooms::{GameRooms, RequestKind, ServerRequest, ServerTime};
use crate::store::RoomStore;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const YEAR_SECONDS: i64 = 366 * 24 * 60 * 60;

struct Fixture {
    game_rooms: GameRooms,
    time: ServerTime,
}

fn maker(number: u32) -> SeatToken {
    SeatToken::new(u128::from(number).to_le_bytes())
}

fn guest() -> SeatToken {
    SeatToken::new([0xff; 16])
}

fn play(cell: &str) -> RoomAction {
    RoomAction::Play(cell.parse().unwrap())
}

impl Fixture {
    fn open(store: RoomStore, options: ServerOptions, unix: i64) -> Self {
        let time = ServerTime { uptime: Duration::ZERO, unix };
        Self { game_rooms: GameRooms::new(store, options).unwrap(), time }
    }

    fn new(options: ServerOptions) -> Self {
        Self::open(RoomStore::in_memory().unwrap(), options, 0)
    }

    fn ask(&mut self, number: u32, hello: Hello) -> Result<Room, OnlineError> {
        http_request(&mut self.game_rooms, &maker(number), hello, None, self.time).map(|(room, _)| room)
    }

    fn invite(&mut self, number: u32, terms: GameTerms) -> Result<Room, OnlineError> {
        self.ask(number, Hello::new(Some(maker(number)), Some(SeatClaim::Create(terms))))
    }

    fn join(&mut self, number: u32, name: &str) {
        self.ask(number, Hello::new(Some(guest()), Some(SeatClaim::Join(name.into())))).unwrap();
    }

    fn begin(&mut self, number: u32, clock: &str) {
        self.invite(number, GameTerms { clock: clock.parse().ok(), ..GameTerms::plain(5) }).unwrap();
        self.join(number, "");
        self.act(number, Seat::One, play("a1")).unwrap();
    }

    fn look(&mut self, number: u32) -> Result<Room, OnlineError> {
        self.ask(number, Hello::new(None, None))
    }

    /// Does it over a socket, as the game would.
    fn act(&mut self, number: u32, seat: Seat, action: RoomAction) -> Result<(), OnlineError> {
        let command = self.look(number)?.command(action);
        let hello = Hello::new(Some(if seat == Seat::One { maker(number) } else { guest() }), None);
        let (outbox, mut messages) = mpsc::channel(8);
        let subscribe = RequestKind::Subscribe { socket: 0, from: Ipv4Addr::LOCALHOST.into(), hello, outbox };
        for kind in [subscribe, RequestKind::Command(0, command), RequestKind::Unsubscribe(0)] {
            self.game_rooms.serve(vec![ServerRequest { id: maker(number).room(), kind }], self.time);
        }
        while let Ok(message) = messages.try_recv() {
            if let ServerMessage::Refused(cause) = message {
                return Err(cause);
            }
        }
        Ok(())
    }

    /// Makes a room's log so long, with moves that are taken back, and leaves it only on the disk.
    fn lengthen(&mut self, number: u32, entries: usize) {
        let GameRooms { store, rooms, .. } = &mut self.game_rooms;
        let mut stored = rooms.remove(&maker(number).room()).unwrap();
        let at = stored.room.log().last().unwrap().at;
        let cycle = [
            (Seat::Two, play("b1")),
            (Seat::Two, RoomAction::AskTakeBack),
            (Seat::One, RoomAction::GrantTakeBack),
        ];
        while stored.room.log().len() < entries {
            for (seat, action) in cycle.clone() {
                stored.room.apply(LogEntry { at, seat, action }).unwrap();
            }
        }
        store.save(&mut stored).unwrap();
    }

    fn tick(&mut self, duration: Duration) {
        self.time.uptime += duration;
        self.time.unix += duration.as_secs() as i64;
        self.game_rooms.tick(self.time);
    }

    /// Lets the time pass, and a sweep finish.
    fn wait(&mut self, duration: Duration) {
        self.tick(duration);
        for _ in 0..50 {
            self.tick(Duration::ZERO);
        }
    }

    fn count_kept(&mut self, numbers: std::ops::Range<u32>) -> usize {
        numbers.filter(|&number| self.look(number).is_ok()).count()
    }

    fn with_an_invitation_and_a_game(mut self) -> Self {
        self.invite(0, GameTerms::plain(5)).unwrap();
        self.begin(1, "");
        self
    }
}

#[test]
fn an_invitation_that_nobody_takes_expires_long_before_a_game_does() {
    let mut fixture = Fixture::new(options()).with_an_invitation_and_a_game();
    let kept = [7, 1, 357, 1].map(|days| {
        fixture.wait(days * DAY);
        [0, 1].map(|number| fixture.look(number).is_ok())
    });
    assert_eq!(kept, [[true; 2], [false, true], [false, true], [false; 2]]);
}

#[test]
fn a_wrong_date_loses_nothing_and_the_days_are_counted_across_restarts() {
    let mut fixture = Fixture::new(options()).with_an_invitation_and_a_game();
    for years in [1, 100, -50, 2, 0, 30, 1] {
        fixture = Fixture::open(fixture.game_rooms.close(), options(), years * YEAR_SECONDS);
        fixture.wait(Duration::ZERO);
        fixture.time.unix += YEAR_SECONDS;
        fixture.wait(DAY);
        assert_eq!(fixture.count_kept(0..2), 2);
    }
    fixture.wait(DAY);
    assert_eq!(fixture.look(0), Err(OnlineError::NoSuchGame));
}

#[test]
fn no_days_means_for_ever() {
    for (invitation_days, game_days) in [(0, 1), (1, 0), (0, 0)] {
        let options = ServerOptions { invitation_days, game_days, ..options() };
        let mut fixture = Fixture::new(options).with_an_invitation_and_a_game();
        fixture.wait(100_000 * DAY);
        assert_eq!([0, 1].map(|number| fixture.look(number).is_ok()), [invitation_days == 0, game_days == 0]);
    }
}

#[test]
fn a_game_whose_clock_runs_does_not_expire() {
    let mut fixture = Fixture::new(ServerOptions { game_days: 1, ..options() });
    fixture.begin(0, "14d");
    for _ in 0..13 {
        fixture.wait(DAY);
    }
    assert!(fixture.look(0).unwrap().deadline().is_some());
}

#[test]
fn many_games_expire_over_many_ticks() {
    let mut fixture = Fixture::new(options());
    for number in 0..20 {
        fixture.begin(number, "");
        fixture.lengthen(number, 200);
    }
    fixture.tick(400 * DAY);
    assert_eq!(fixture.count_kept(0..20), 17);
    fixture.wait(Duration::ZERO);
    assert_eq!(fixture.count_kept(0..20), 0);
}

fn text_of_files(folder: &Path) -> String {
    let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let bytes = files.filter(|path| !path.ends_with("lock") && !path.ends_with("hex.sqlite-shm"));
    bytes.map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()).collect()
}

/// The games are many and interleaved, so that their rows have been moved between pages.
#[test]
fn after_a_sweep_no_file_has_a_deleted_name_and_none_ever_has_an_address() {
    let folder = tempfile::tempdir().unwrap();
    let mut fixture = Fixture::open(RoomStore::open(folder.path()).unwrap(), options(), 0);
    fixture.game_rooms.store.skip_syncs();
    let games = 600;
    let name = |number: u32| if number.is_multiple_of(3) { "Kept" } else { "Deleted" };
    for number in 0..games {
        fixture.invite(number, GameTerms { name: name(number).into(), ..GameTerms::plain(5) }).unwrap();
    }
    let shuffled = || (0..games).map(|number| number * 77 % games);
    for number in shuffled() {
        fixture.join(number, name(number));
    }
    for (seat, cell) in [(Seat::One, "a1"), (Seat::Two, "b1"), (Seat::One, "c1")] {
        for number in shuffled() {
            fixture.act(number, seat, play(cell)).unwrap();
        }
    }
    let before = text_of_files(folder.path());
    assert!(before.contains("Deleted") && !before.contains("127.0.0.1"));
    fixture.wait(300 * DAY);
    for number in (0..games).step_by(3) {
        fixture.act(number, Seat::Two, play("d1")).unwrap();
    }
    fixture.wait(100 * DAY);
    let after = text_of_files(folder.path());
    assert_eq!((after.matches("Deleted").count(), fixture.count_kept(0..games)), (0, 200));
}

#[test]
fn an_address_can_add_only_so_much_in_a_day_but_can_always_finish_a_game() {
    let mut fixture = Fixture::new(ServerOptions { games_per_address: 2, ..options() });
    fixture.begin(0, "");
    let refusal = Err(OnlineError::TooManyGames(2));
    for _ in 0..100 {
        fixture.act(0, Seat::One, RoomAction::AskTakeBack).unwrap();
        fixture.act(0, Seat::Two, RoomAction::GrantTakeBack).unwrap();
        fixture.act(0, Seat::One, play("a1")).unwrap();
    }
    assert_eq!(fixture.act(0, Seat::One, RoomAction::AskTakeBack), refusal);
    assert_eq!(fixture.invite(1, GameTerms::plain(5)).map(drop), refusal);
    fixture.act(0, Seat::Two, play("resign")).unwrap();
    assert_eq!(fixture.act(0, Seat::One, RoomAction::Again), refusal);
    fixture.wait(DAY);
    fixture.act(0, Seat::One, RoomAction::Again).unwrap();
}

#[test]
fn a_database_at_its_limit_stops_new_games_and_not_a_match_under_way() {
    let mut fixture = Fixture::new(ServerOptions { database_megabytes: 1, ..options() });
    fixture.invite(0, GameTerms { best_of: 3, ..GameTerms::plain(5) }).unwrap();
    fixture.join(0, "");
    let mut number = 1;
    while fixture.game_rooms.check_space().unwrap().is_ok() {
        fixture.begin(number, "");
        fixture.lengthen(number, 1_000);
        number += 1;
    }
    assert_eq!(fixture.invite(number, GameTerms::plain(5)), Err(OnlineError::DatabaseFull));
    for (seat, action) in [
        (Seat::One, play("a1")),
        (Seat::Two, play("resign")),
        (Seat::One, RoomAction::Again),
        (Seat::Two, RoomAction::Again),
        (Seat::Two, play("resign")),
    ] {
        fixture.act(0, seat, action).unwrap();
    }
    assert_eq!(fixture.act(0, Seat::One, RoomAction::Again), Err(OnlineError::DatabaseFull));
    fixture.wait(400 * DAY);
    fixture.invite(number, GameTerms::plain(5)).unwrap();
}

#[test]
fn a_long_log_is_read_in_steps_and_only_so_many_are_kept_and_only_for_a_while() {
    let mut fixture = Fixture::new(options());
    for number in 0..32 {
        fixture.begin(number, "");
        fixture.lengthen(number, 3_990);
    }
    for number in 0..32 {
        let id = maker(number).room();
        let first = [(); 2].map(|()| fixture.game_rooms.load_step(&id, false).entries);
        let steps = (0..).take_while(|_| fixture.game_rooms.load_step(&id, true).has_more).count();
        assert_eq!((first, steps), ([100; 2], 38));
        fixture.tick(GameRooms::TICK);
    }
    fixture.tick(Duration::from_secs(2));
    let is_held = |fixture: &Fixture, number| fixture.game_rooms.rooms.contains_key(&maker(number).room());
    assert_eq!(Vec::from_iter((0..32).filter(|&number| !is_held(&fixture, number))), [0, 1, 2]);
    assert_eq!(fixture.look(31).unwrap().log().len(), 3_992);
    fixture.tick(Duration::from_secs(30));
    assert!(fixture.game_rooms.rooms.is_empty());
}

#[test]
fn neither_a_tick_nor_a_socket_with_no_hello_reads_a_long_log_at_once() {
    let mut fixture = Fixture::new(options());
    fixture.begin(0, "1+0");
    fixture.lengthen(0, 1_000);
    let id = maker(0).room();
    let goodbye = ServerRequest { id: id.clone(), kind: RequestKind::Unsubscribe(7) };
    fixture.game_rooms.serve(vec![goodbye], fixture.time);
    assert!(fixture.game_rooms.rooms.is_empty());
    let mut ticks = 0;
    while !fixture.game_rooms.rooms.contains_key(&id) {
        fixture.tick(GameRooms::TICK);
        ticks += 1;
    }
    assert!((310..320).contains(&ticks), "{ticks}");
    assert_eq!(fixture.game_rooms.rooms[&id].room.table().winner(), Some(Seat::One));
}

#[test]
fn a_seat_has_so_many_sockets_and_the_oldest_gives_way() {
    let mut fixture = Fixture::new(options());
    fixture.begin(0, "");
    let mut follow = |socket, token| {
        let (outbox, messages) = mpsc::channel(64);
        let hello = Hello::new(token, None);
        let kind = RequestKind::Subscribe { socket, from: Ipv4Addr::LOCALHOST.into(), hello, outbox };
        fixture.game_rooms.serve(vec![ServerRequest { id: maker(0).room(), kind }], fixture.time);
        messages
    };
    let watchers: Vec<_> = (0..18).map(|socket| follow(socket, None)).collect();
    let seated: Vec<_> = (100..118).map(|socket| follow(socket, Some(maker(0)))).collect();
    assert!(!watchers.iter().any(mpsc::Receiver::is_closed));
    assert_eq!(Vec::from_iter((0..18).filter(|&index| seated[index].is_closed())), [0, 1]);
}

#[test]
fn an_address_causes_only_so_many_notifications() {
    let mut fixture = Fixture::new(options());
    fixture.begin(0, "");
    let mut allowed_at = |seconds| {
        let allowances = &mut fixture.game_rooms.allowances;
        (0..1_000)
            .filter(|_| allowances.allow_notification(&maker(0).room(), Duration::from_secs(seconds)))
            .count()
    };
    assert_eq!([0, 1, 100].map(&mut allowed_at), [120, 10, 120]);
}

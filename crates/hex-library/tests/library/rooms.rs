//! Games by links in two tabs and on two devices, watched games, and leaving.

use hex_core::Move;
use hex_library::{GameKey, LibraryEvent, MemoryStorage, Transport};
use hex_online::{
    GameTerms, LogEntry, MergeResult, MoveLink, Outgoing, Replica, Room, RoomAction, RoomId, SeatToken,
    ServerMessage, Update,
};
use hex_table::Seat;

use crate::device::*;

fn id() -> RoomId {
    SeatToken::new([3; 16]).room()
}

fn play(mv: &str) -> RoomAction {
    RoomAction::Play(mv.parse().unwrap())
}

impl Device {
    fn link(&self) -> MoveLink {
        let Transport::Links { link, .. } = &self.online_game(&id()).unwrap().transport else { panic!() };
        link.clone()
    }

    /// The link for the friend, which is noted as sent.
    fn sends(&mut self) -> MoveLink {
        let link = self.link();
        self.set_sent(&id(), Some(link.steps().len()));
        self.settle();
        link.addressed_to(link.seat.other())
    }

    fn on_board(&self) -> Vec<Move> {
        main_line(self.game(&GameKey::Room(id())).unwrap())
    }

    fn hears(&mut self, room: &Room, seat: Option<Seat>) {
        let update = Update {
            terms: Some(room.terms().clone()),
            entries: room.log().into(),
            seat,
            ..Update::default()
        };
        self.enter_room(&id(), Transport::Server("localhost:1".parse().unwrap(), Replica::default()));
        self.receive(&id(), ServerMessage::Update(update), Default::default());
    }
}

fn opener_on(storage: MemoryStorage) -> Device {
    let mut device = Device::on(storage);
    let link = MoveLink::new(id(), GameTerms::plain(5)).unwrap();
    device.enter_room(&id(), Transport::Links { site: None, link, sent: None });
    device.settle();
    device
}

fn room_after(moves: &str) -> Room {
    let guest = LogEntry { at: 0, seat: Seat::Two, action: RoomAction::Join(String::new()) };
    let mut room = Room::replay(GameTerms::plain(5), [guest]).unwrap();
    for mv in moves.split(' ') {
        room.apply(LogEntry { at: 0, seat: room.table().on_turn().unwrap(), action: play(mv) }).unwrap();
    }
    room
}

#[test]
fn a_move_in_an_older_tab_gives_way_to_the_one_that_was_sent() {
    for late_move in ["b2", "resign"] {
        let mut one = opener_on(MemoryStorage::default());
        let mut older = Device::on(one.storage.clone());
        one.act_in_room(&id(), play("a1")).unwrap();
        one.sends();
        older.act_in_room(&id(), play(late_move)).unwrap();
        assert!(older.events().iter().any(|event| matches!(event, LibraryEvent::Overtaken)));
        assert_eq!(older.on_board(), moves("a1"));
        older.restart();
        assert!(older.listed().is_empty());
        assert_eq!(older.online_game(&id()).unwrap().transport, one.online_game(&id()).unwrap().transport);
    }
}

#[test]
fn an_older_tab_catches_up_when_it_is_asked_to() {
    let mut one = opener_on(MemoryStorage::default());
    let mut older = Device::on(one.storage.clone());
    one.act_in_room(&id(), play("a1")).unwrap();
    one.sends();
    older.refresh_seats();
    assert!(!older.events().iter().any(|event| matches!(event, LibraryEvent::Overtaken)));
    assert_eq!(older.on_board(), moves("a1"));
}

#[test]
fn two_resignations_leave_one_record_on_each_device_with_the_same_winner() {
    let mut maker = opener_on(MemoryStorage::default());
    maker.act_in_room(&id(), play("a1")).unwrap();
    let mut guest = Device::unused();
    guest.enter_room(&id(), Transport::Links { site: None, link: maker.sends(), sent: Some(1) });
    let [to_guest, to_maker] = [&mut maker, &mut guest].map(|device| {
        device.act_in_room(&id(), play("resign")).unwrap();
        let filed = device.listed_ids();
        device.comment(&filed[0], "a1", "a note");
        device.sends()
    });
    for (mut device, link) in [(maker, to_maker), (guest, to_guest)] {
        assert_eq!(device.receive_link(None, &link), Some(MergeResult::BothResigned));
        device.settle();
        device.restart();
        let [filed] = &device.listed_ids()[..] else { panic!("one record") };
        let game = device.get(filed);
        assert_eq!(game.table().winner(), Some(Seat::One));
        assert_eq!((main_line(game), comment_at(game, &moves("a1"))), (moves("a1 resign"), Some("a note")));
    }
}

#[test]
fn a_game_that_is_watched_again_is_filed_once() {
    let mut watcher = Device::unused();
    let filed = [(); 2].map(|()| {
        watcher.hears(&room_after(OPENER_WINS), None);
        watcher.listed();
        let filed = watcher.file_latest_game(&id());
        watcher.forget_room(&id());
        watcher.restart();
        filed
    });
    assert_eq!((watcher.listed().len(), &filed[0]), (1, &filed[1]));
}

#[test]
fn whoever_leaves_resigns_until_the_server_has_it_through_a_restart_and_a_take_back() {
    let mut device = Device::unused();
    let mut room = room_after("a1 b2");
    device.hears(&room, Some(Seat::One));
    device.leave_room(&id());
    device.restart();
    for (seat, action) in [(Seat::One, RoomAction::AskTakeBack), (Seat::Two, RoomAction::GrantTakeBack)] {
        room.apply(LogEntry { at: 0, seat, action }).unwrap();
    }
    device.hears(&room, Some(Seat::One));
    assert!(!device.online_game(&id()).unwrap().has_left());
    let Some(Outgoing::Command(command)) = device.outgoing(&id()) else { panic!("nothing is sent") };
    room.execute(Seat::One, &command, 0).unwrap();
    device.hears(&room, Some(Seat::One));
    assert!(device.online_game(&id()).unwrap().has_left());
    assert_eq!(room.table().winner(), Some(Seat::Two));
}

//! What a device makes of a server's room: its clocks, its unsent moves, its premove and its lines.

use std::time::Duration;

use hex_core::Move;
use hex_online::ClockReading::{AtLeast, Exact, Unknown};
use hex_online::{
    ClockReading, ConditionalMoves, GameTerms, LAG_ALLOWANCE, LogEntry, OnlineError, Outgoing, Replica,
    ReplicaEvent, Room, RoomAction, ServerMessage, Update,
};
use hex_table::Seat::{self, One, Two};

fn play(mv: &str) -> RoomAction {
    RoomAction::Play(mv.parse().unwrap())
}

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A server's room, and the first seat's copy of it. Each player has a minute, unless another clock is named.
struct Pair {
    room: Room,
    lines: ConditionalMoves,
    replica: Replica,
}

impl Pair {
    fn after(moves: &str) -> Self {
        Self::on_clock("1+0", moves)
    }

    fn on_clock(clock: &str, moves: &str) -> Self {
        let terms = GameTerms { clock: clock.parse().ok(), ..GameTerms::plain(5) };
        let guest = LogEntry { at: 0, seat: Two, action: RoomAction::Join("Guest".into()) };
        let mut pair = Self {
            room: Room::replay(terms, [guest]).unwrap(),
            lines: ConditionalMoves::default(),
            replica: Replica::default(),
        };
        for mv in moves.split(' ') {
            pair.logs(pair.room.table().on_turn().unwrap(), play(mv));
        }
        pair
    }

    /// The device hears of it as the mover's clock starts.
    fn logs(&mut self, seat: Seat, action: RoomAction) -> Option<ReplicaEvent> {
        self.room.apply(LogEntry { at: 0, seat, action }).unwrap();
        self.hears()
    }

    fn hears(&mut self) -> Option<ReplicaEvent> {
        self.lines.follow(&self.room);
        let update = Update {
            terms: Some(self.room.terms().clone()),
            entries: self.room.log().into(),
            now: LAG_ALLOWANCE.as_millis() as u64,
            seat: Some(One),
            conditional: Some(self.lines.clone()),
            ..Update::default()
        };
        self.replica.receive(ServerMessage::Update(update), Duration::ZERO)
    }

    fn clocks(&self, now: u64) -> [ClockReading; 2] {
        Seat::BOTH.map(|seat| self.replica.clock(seat, seconds(now)).unwrap())
    }

    fn unsent(&self, now: u64) -> Vec<RoomAction> {
        self.replica.unsent(seconds(now)).cloned().collect()
    }

    fn sends(&mut self) -> Option<RoomAction> {
        let Outgoing::Command(command) = self.replica.outgoing(Duration::ZERO)? else { return None };
        Some(command.action)
    }

    fn reloads(&mut self) {
        self.replica = serde_json::from_str(&serde_json::to_string(&self.replica).unwrap()).unwrap();
    }

    fn premoves(&mut self, cell: &str) -> Result<(), OnlineError> {
        self.replica.set_premove(cell.parse().unwrap())
    }
}

#[test]
fn a_move_that_is_made_while_cut_stops_no_clock_and_a_reload_knows_no_clock() {
    let mut pair = Pair::after("a1 b1");
    pair.replica.lose_connection();
    pair.replica.submit(play("c3")).unwrap();
    assert_eq!(pair.clocks(25), [AtLeast(seconds(35)), Exact(seconds(60))]);
    assert_eq!(pair.unsent(0), [play("c3")]);
    pair.reloads();
    assert_eq!(pair.clocks(25), [Unknown; 2]);
    assert_eq!(pair.unsent(0), [play("c3")]);
}

#[test]
fn a_move_with_no_answer_soon_counts_as_unsent_and_may_have_started_the_other_clock() {
    let mut pair = Pair::after("a1 b1");
    pair.replica.submit(play("c3")).unwrap();
    assert_eq!(pair.sends(), Some(play("c3")));
    assert_eq!([pair.unsent(0), pair.unsent(2)], [vec![], vec![play("c3")]]);
    assert_eq!(pair.clocks(2), [Exact(seconds(58)), Exact(seconds(60))]);
    pair.replica.lose_connection();
    assert_eq!(pair.clocks(5), [AtLeast(seconds(55)), Unknown]);
}

#[test]
fn cut_in_the_opponents_turn_either_clock_may_run_but_an_ended_game_is_known() {
    let mut pair = Pair::after("a1");
    pair.replica.lose_connection();
    assert_eq!(pair.clocks(5), [Unknown; 2]);
    pair.logs(Two, play("resign"));
    pair.reloads();
    assert_eq!(pair.clocks(5), [Exact(seconds(60)); 2]);
}

#[test]
fn nothing_follows_a_winning_move_or_a_resignation_that_waits() {
    for ending in ["a5", "resign"] {
        let mut pair = Pair::after("a1 b1 a2 b2 a3 b3 a4 b4");
        pair.replica.submit(play(ending)).unwrap();
        assert!(pair.replica.is_ending() && pair.replica.expected().unwrap().table().winner().is_none());
        assert_eq!(pair.replica.submit(play("e5")), Err(OnlineError::GameOver));
        assert_eq!(pair.sends(), Some(play(ending)));
    }
}

#[test]
fn a_resignation_that_the_server_cannot_store_is_kept() {
    let mut pair = Pair::after("a1 b1");
    pair.replica.submit(play("c3")).unwrap();
    pair.replica.submit(play("resign")).unwrap();
    pair.sends();
    pair.replica.receive(ServerMessage::Refused(OnlineError::NotStored("full".into())), Duration::ZERO);
    assert_eq!(pair.sends(), Some(play("resign")));
    assert!(pair.replica.is_ending());
}

#[test]
fn a_premove_goes_out_once_the_opponent_has_moved_and_not_before() {
    let mut pair = Pair::after("a1 b1");
    assert_eq!(pair.premoves("e5"), Err(OnlineError::NotNow));
    pair.replica.submit(play("c3")).unwrap();
    assert!(matches!(pair.premoves("c3"), Err(OnlineError::Illegal(_))));
    pair.premoves("e5").unwrap();
    pair.logs(One, play("c3"));
    assert_eq!(pair.sends(), None);
    pair.logs(Two, play("d4"));
    assert_eq!((pair.sends(), pair.replica.premove()), (Some(play("e5")), None));
}

#[test]
fn a_premove_is_dropped_silently_when_the_game_goes_another_way() {
    let take_back = [(One, RoomAction::AskTakeBack), (Two, RoomAction::GrantTakeBack)];
    let answers = ["e5", "swap-sides", "resign"].map(|mv| vec![(Two, play(mv))]);
    for entries in answers.into_iter().chain([take_back.into()]) {
        let mut pair = Pair::after("a1");
        pair.premoves("e5").unwrap();
        for (seat, action) in entries {
            assert_eq!(pair.logs(seat, action), None);
        }
        assert_eq!((pair.sends(), pair.replica.premove()), (None, None));
    }
}

fn line(moves: &str) -> Vec<Move> {
    moves.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

#[test]
fn a_line_that_is_added_while_cut_outlasts_a_reload_and_goes_out_after_its_move() {
    let mut pair = Pair::on_clock("3d", "a1 b1");
    pair.replica.lose_connection();
    pair.replica.submit(play("c3")).unwrap();
    assert_eq!(pair.premoves("e5"), Err(OnlineError::NotNow));
    pair.replica.add_line(line("d4 e5 a2 a3")).unwrap();
    pair.reloads();
    pair.hears();
    assert_eq!(pair.sends(), Some(play("c3")));
    pair.logs(One, play("c3"));
    let Some(Outgoing::Conditional(sent)) = pair.replica.outgoing(Duration::ZERO) else { panic!("no lines") };
    assert_eq!(pair.replica.outgoing(Duration::ZERO), None);
    assert!(pair.replica.has_unsent_lines());

    pair.lines.replace(&pair.room, One, sent).unwrap();
    pair.logs(Two, play("d4"));
    pair.logs(One, play("e5"));
    assert!(!pair.replica.has_unsent_lines());
    assert_eq!(pair.replica.conditional_lines(), [line("a2 a3")]);
    pair.replica.remove_line(&line("a2 a3"));
    assert!(pair.replica.conditional_lines().is_empty() && pair.replica.has_unsent_lines());
}

#[test]
fn a_line_goes_with_the_move_that_it_was_to_follow() {
    let mut pair = Pair::on_clock("3d", "a1 b1");
    pair.replica.submit(play("c3")).unwrap();
    pair.replica.add_line(line("d4 e5")).unwrap();
    assert!(matches!(pair.logs(One, play("c4")), Some(ReplicaEvent::Refused(_))));
    assert!(pair.replica.conditional_lines().is_empty() && !pair.replica.has_pending_commands());
}

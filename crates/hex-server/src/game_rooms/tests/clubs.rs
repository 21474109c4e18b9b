//! Clubs as time passes, and when the store fails.

use std::net::Ipv4Addr;
use std::time::Duration;

use hex_online::club::{
    ClubAction, ClubEntry, ClubError, ClubHello, ClubId, ClubTerms, ClubView, Outcome, Stage, TournamentTerms,
};
use hex_online::{OnlineError, RoomId, SeatToken};
use hex_table::Seat;
use tokio::sync::oneshot;

use super::presence::recipient;
use super::time::options;
use crate::game_rooms::{CallKind, ClubAnswer, ClubCall, Credentials, GameRooms, ServerTime};
use crate::push::{Delivery, Recipient};
use crate::store::RoomStore;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

struct Fixture {
    game_rooms: GameRooms,
    time: ServerTime,
}

fn token(number: u8) -> SeatToken {
    SeatToken::new([number; 16])
}

/// In the club that the first number's token has made.
fn credentials(club: u8, member: u8) -> Credentials {
    Credentials { club: ClubId::made_by(&token(club)), token: token(member).hash() }
}

impl Fixture {
    fn open(store: RoomStore) -> Self {
        Self { game_rooms: GameRooms::new(store, options()).unwrap(), time: ServerTime::default() }
    }

    fn with_clubs(count: u8) -> Self {
        let mut fixture = Self::open(RoomStore::in_memory().unwrap());
        for club in 0..count {
            let entry = ClubEntry::Create { club: "Club".into(), name: "Organiser".into() };
            fixture.call(CallKind::Enter(ClubHello::new(token(club), entry))).unwrap();
        }
        fixture
    }

    fn restart(self) -> Self {
        Self::open(self.game_rooms.close())
    }

    fn call(&mut self, kind: CallKind) -> Result<ClubAnswer, ClubError> {
        let (answer, mut answered) = oneshot::channel();
        self.game_rooms
            .serve_clubs(vec![ClubCall { from: Ipv4Addr::LOCALHOST.into(), kind, answer }], self.time);
        answered.try_recv().unwrap().0
    }

    fn act(&mut self, member: u8, action: ClubAction) -> Result<(), ClubError> {
        self.call(CallKind::Act(credentials(0, member), action, None)).map(drop)
    }

    fn view(&mut self, club: u8) -> Result<ClubView, ClubError> {
        let ClubAnswer::View(view, _) = self.call(CallKind::View(credentials(club, club)))? else { panic!() };
        Ok(*view)
    }

    /// The organiser of the first club and one member enter a tournament.
    fn announce(&mut self) {
        let Ok(ClubAnswer::View(_, own)) = self.call(CallKind::View(credentials(0, 0))) else { panic!() };
        let entry = ClubEntry::Join { code: own.code, name: "Member".into() };
        self.call(CallKind::Enter(ClubHello::new(token(9), entry))).unwrap();
        self.act(0, ClubAction::AnnounceTournament(TournamentTerms::tournament())).unwrap();
        for member in [0, 9] {
            self.act(member, ClubAction::Enter).unwrap();
        }
    }

    fn subscribe(&mut self, member: u8, recipient: Option<Recipient>) -> Result<(), ClubError> {
        self.call(CallKind::Push(credentials(0, member), recipient)).map(drop)
    }

    fn tick(&mut self, duration: Duration) {
        self.time.uptime += duration;
        self.time.unix += duration.as_secs() as i64;
        self.game_rooms.tick(self.time);
    }

    /// The server's clock takes no long steps.
    fn run_for(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.tick(Duration::from_secs(1));
        }
    }
}

#[test]
fn a_no_show_is_noticed_after_a_restart_with_nobody_there() {
    let mut fixture = Fixture::with_clubs(1);
    fixture.announce();
    fixture.act(0, ClubAction::StartTournament).unwrap();
    let room = fixture.view(0).unwrap().games.remove(0).room;
    fixture.run_for(30);
    let mut fixture = fixture.restart();
    fixture.run_for(59);
    let winner = |it: &mut Fixture| it.game_rooms.fetch(&room).unwrap().unwrap().room.table().winner();
    assert_eq!(winner(&mut fixture), None);
    fixture.run_for(1);
    assert_eq!(winner(&mut fixture), Some(Seat::Two));
    let tournament = fixture.view(0).unwrap().tournament.unwrap();
    assert_eq!(tournament.round.unwrap().1.pairings[0].outcome, Some(Outcome::Forfeit(Seat::Two)));
}

/// Both players have subscribed, and neither has seen the game of their first round.
fn slow_round() -> Fixture {
    let mut fixture = Fixture::with_clubs(1);
    fixture.announce();
    let usual = TournamentTerms::tournament();
    let games = ClubTerms { clock: "3d".parse().unwrap(), ..usual.games };
    fixture.act(0, ClubAction::AnnounceTournament(TournamentTerms { games, ..usual })).unwrap();
    for member in [0, 9] {
        fixture.subscribe(member, Some(recipient(&fixture.game_rooms))).unwrap();
    }
    let mut fixture = fixture.restart();
    fixture.act(0, ClubAction::StartTournament).unwrap();
    fixture
}

fn subscribed_seats(fixture: &Fixture, room: &RoomId) -> usize {
    let store = &fixture.game_rooms.store;
    Seat::BOTH.into_iter().filter_map(|seat| store.member_recipient(room, seat).unwrap()).count()
}

#[test]
fn an_absent_member_is_told_of_a_new_game_over_days_until_their_subscription_is_gone() {
    let mut fixture = slow_round();
    let room = fixture.view(0).unwrap().games.remove(0).room;
    let [(ticket, sent)] = fixture.game_rooms.take_notifications().try_into().unwrap();
    let message = sent.message;
    assert_eq!((&message.game, &*message.text, message.club), (&room, "move", Some(credentials(0, 0).club)));
    assert_eq!(subscribed_seats(&fixture, &room), 2);
    fixture.game_rooms.take_report(ticket, Delivery::Gone);
    assert_eq!(subscribed_seats(&fixture, &room), 1);
}

#[test]
fn a_members_subscription_ends_when_it_is_withdrawn_or_they_leave_and_nobody_else_can_give_one() {
    let mut fixture = slow_round();
    let room = fixture.view(0).unwrap().games.remove(0).room;
    fixture.subscribe(0, None).unwrap();
    assert_eq!(subscribed_seats(&fixture, &room), 1);
    fixture.act(9, ClubAction::Leave).unwrap();
    let mut given = recipient(&fixture.game_rooms);
    assert_eq!(fixture.subscribe(9, Some(given.clone())), Err(ClubError::NotAMember));
    given.subscription.endpoint = "https://example.org/a".into();
    assert_eq!(fixture.subscribe(0, Some(given)), Err(OnlineError::UnknownPushService.into()));
    assert_eq!(subscribed_seats(&fixture, &room), 0);
}

#[test]
fn a_club_expires_unless_it_is_visited_or_is_the_lobby() {
    let mut fixture = Fixture::with_clubs(3);
    let Ok(ClubAnswer::View(_, own)) = fixture.call(CallKind::View(credentials(2, 2))) else { panic!() };
    fixture.game_rooms.open_lobby(&own.code.unwrap()).unwrap();
    fixture.tick(200 * DAY);
    fixture.view(1).unwrap();
    fixture.tick(200 * DAY);
    fixture.run_for(5);
    assert_eq!([0, 1, 2].map(|club| fixture.view(club).err()), [Some(ClubError::NoSuchClub), None, None]);
}

#[test]
fn a_round_whose_rooms_cannot_be_stored_has_not_begun() {
    let mut fixture = Fixture::with_clubs(1);
    fixture.announce();
    fixture
        .game_rooms
        .store
        .execute("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT raise(FAIL, 'full'); END");
    let refusal = fixture.act(0, ClubAction::StartTournament);
    assert!(matches!(refusal, Err(ClubError::Online(OnlineError::NotStored(_)))));
    let view = fixture.view(0).unwrap();
    assert_eq!((view.tournament.unwrap().stage, view.games.len()), (Stage::Entering, 0));

    fixture.game_rooms.store.execute("DROP TRIGGER full");
    fixture.act(0, ClubAction::StartTournament).unwrap();
    assert_eq!(fixture.view(0).unwrap().games.len(), 1);
}

#[test]
fn a_damaged_club_fails_alone() {
    let fixture = Fixture::with_clubs(2);
    fixture.game_rooms.store.execute("UPDATE clubs SET state = '{', due = 0 WHERE key = 1");
    let mut fixture = fixture.restart();
    fixture.run_for(2);
    assert_eq!([0, 1].map(|club| fixture.view(club).err()), [Some(OnlineError::Damaged.into()), None]);
    assert_eq!(fixture.game_rooms.store_error(), None);
}

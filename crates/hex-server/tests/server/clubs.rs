//! Clubs, through the real server.

use hex_online::club::{
    ClubAction, ClubEntry, ClubError, ClubHello, ClubQuery, ClubReply, ClubRequest, ClubView, ExportKind,
    Feed, Format, GameView, MemberId, OwnView, Stage, Stars, TournamentTerms,
};
use hex_online::{GameTerms, OnlineError, SeatClaim, ServerMessage};
use serde_json::{Value, json};

use crate::clients::{BINARY, HttpReply, TestServer, TestSocket, token};
use crate::limits::answer_to;

#[derive(Clone)]
struct Member {
    club: String,
    token: String,
}

impl Member {
    fn of(reply: &HttpReply) -> Self {
        Self { club: reply.field("id"), token: reply.field("token") }
    }

    fn found(server: &TestServer) -> Self {
        Self::of(&server.post("/api/clubs", json!({"club": "Class 7b", "name": "Teacher"})))
    }

    /// Somebody joins by this organiser's code.
    fn admit(&self, server: &TestServer, name: &str) -> Self {
        Self::of(&server.post("/api/clubs/join", json!({"code": self.own(server).code, "name": name})))
    }

    fn send(&self, server: &TestServer, path: &str, body: Option<&str>) -> HttpReply {
        let bearer = format!("Bearer {}", self.token);
        server.send(&format!("/api/clubs/{}{path}", self.club), &[("authorization", &bearer)], body).unwrap()
    }

    fn try_to(&self, server: &TestServer, action: &ClubAction) -> HttpReply {
        self.send(server, "/actions", Some(&json!(action).to_string()))
    }

    #[track_caller]
    fn act(&self, server: &TestServer, action: ClubAction) {
        assert_eq!(self.try_to(server, &action).text, "{}");
    }

    fn view(&self, server: &TestServer) -> ClubView {
        serde_json::from_value(self.send(server, "", None).json()["club"].take()).unwrap()
    }

    fn own(&self, server: &TestServer) -> OwnView {
        serde_json::from_value(self.send(server, "", None).json()["you"].take()).unwrap()
    }

    async fn connect(&self, server: &TestServer) -> TestSocket {
        let mut socket = server.connect_to("/api/clubs/socket").await;
        let hello = ClubHello::new(token(&self.token), ClubEntry::Return(self.club.parse().unwrap()));
        socket.send(ClubRequest::Hello(hello)).await;
        socket
    }

    /// Connects, and waits until it is present.
    async fn arrive(&self, server: &TestServer) -> TestSocket {
        let mut socket = self.connect(server).await;
        reply(&mut socket, |it| matches!(it, ClubReply::Now(_)).then_some(())).await;
        socket
    }
}

async fn reply<T>(socket: &mut TestSocket, pick: impl Fn(ClubReply) -> Option<T>) -> T {
    for _ in 0..20 {
        if let Some(picked) = pick(serde_json::from_str(&socket.text().await).unwrap()) {
            return picked;
        }
    }
    panic!("the reply never came");
}

async fn refusal(socket: &mut TestSocket) -> ClubError {
    reply(socket, |it| {
        if let ClubReply::Closed(cause) | ClubReply::Refused(cause) = it { Some(cause) } else { None }
    })
    .await
}

async fn next_game(socket: &mut TestSocket) -> GameView {
    reply(socket, |it| if let ClubReply::You(mut own) = it { own.games.pop() } else { None }).await
}

/// A lesson of one round has begun. Gives the organiser, the opener and the other player, and their game.
async fn lesson(server: &TestServer) -> ([Member; 3], GameView) {
    let organiser = Member::found(server);
    let [first, second] = ["Opener [1]", "=Second"].map(|name| organiser.admit(server, name));
    let mut sockets = [first.arrive(server).await, second.arrive(server).await];
    let terms = TournamentTerms { format: Format::Swiss { rounds: 1 }, ..TournamentTerms::lesson() };
    organiser.act(server, ClubAction::AnnounceTournament(terms));
    organiser.act(server, ClubAction::StartTournament);
    let game = next_game(&mut sockets[0]).await;
    assert_eq!(next_game(&mut sockets[1]).await, game);
    ([organiser, first, second], game)
}

fn play(server: &TestServer, game: &GameView, member: &Member, ply: usize, mv: &str) -> HttpReply {
    server.try_move(game.room.as_str(), &member.token, ply, mv).unwrap()
}

fn room(server: &TestServer, game: &GameView) -> Value {
    server.get(&format!("/api/games/{}", game.room)).json()
}

#[tokio::test]
async fn a_tournament_outlives_a_kill_and_is_exported() {
    let mut server = TestServer::start("");
    let ([organiser, first, second], game) = lesson(&server).await;
    let mut projector = organiser.arrive(&server).await;
    projector.send(ClubRequest::Follow(Feed::Boards, true)).await;
    assert_eq!(play(&server, &game, &first, 0, "c3").status, 200);
    let shown = |reply| if let ClubReply::Boards(mut boards) = reply { boards.pop()?.last } else { None };
    assert_eq!(reply(&mut projector, shown).await.to_string(), "c3");

    let folder = server.folder.take().unwrap();
    drop(server);
    let server = TestServer::start_in(folder.path(), "");
    play(&server, &game, &second, 1, "d4");
    play(&server, &game, &first, 2, "resign");
    let tournament = organiser.view(&server).tournament.unwrap();
    assert_eq!((tournament.stage, tournament.standings[0].member), (Stage::Finished, game.players[1]));

    organiser.act(&server, ClubAction::AnnounceTournament(TournamentTerms::tournament()));
    assert!(organiser.send(&server, "/tournaments/1/csv", None).text.contains("\n1,'=Second,1,"));
    let mut socket = organiser.arrive(&server).await;
    socket.send(ClubRequest::Ask(ClubQuery::Export(1, ExportKind::Sgf))).await;
    let games =
        reply(&mut socket, |it| if let ClubReply::Export(.., text) = it { Some(text) } else { None }).await;
    for part in [r"PB[Opener [1\]]", "PW[=Second]", "EV[Class 7b]", "RO[1]", "W[d4]"] {
        assert!(games.contains(part), "{part} in {games}");
    }
    assert_eq!(first.send(&server, "/tournaments/1/1", None).json()["tournament"]["round"][0], 1);
}

#[tokio::test]
async fn every_route_refuses_a_wrong_or_removed_token_and_another_clubs() {
    let server = TestServer::start("");
    let ([organiser, member, removed], game) = lesson(&server).await;
    let mut connected = removed.arrive(&server).await;
    organiser.act(&server, ClubAction::RemoveMember(game.players[1]));
    assert_eq!(refusal(&mut connected).await, ClubError::NotAMember);

    let other_club = Member::found(&server);
    let reads =
        ["", "/profile", "/tournaments/1", "/tournaments/1/1", "/tournaments/1/csv", "/tournaments/1/sgf"];
    for wrong in ["0123456789abcdef".repeat(2), removed.token, other_club.token] {
        let stranger = Member { club: organiser.club.clone(), token: wrong };
        for path in reads {
            stranger.send(&server, path, None).is_refused(403, "not_a_member");
        }
        for action in [ClubAction::Seek(true), ClubAction::Leave, ClubAction::DeleteClub] {
            stranger.try_to(&server, &action).is_refused(403, "not_a_member");
        }
        assert_eq!(refusal(&mut stranger.connect(&server).await).await, ClubError::NotAMember);
        play(&server, &game, &stranger, 0, "c3").is_refused(403, "wrong_token");
    }
    for path in reads {
        server.get(&format!("/api/clubs/{}{path}", organiser.club)).is_refused(401, "no_token");
        assert_eq!(organiser.send(&server, path, None).status, 200);
    }

    for path in &reads[4..] {
        member.send(&server, path, None).is_refused(403, "not_an_organiser");
    }
    member.try_to(&server, &ClubAction::DeleteClub).is_refused(403, "not_an_organiser");
    let mut socket = member.arrive(&server).await;
    socket.send(ClubRequest::Follow(Feed::Stars, true)).await;
    assert_eq!(refusal(&mut socket).await, ClubError::NotAnOrganiser);
    assert!(!organiser.send(&server, "", None).text.contains(&member.token));
}

#[tokio::test]
async fn a_pass_moves_the_seat_and_nothing_else_does() {
    let server = TestServer::start("");
    let ([organiser, wiped, _], game) = lesson(&server).await;
    let transfer = SeatClaim::Transfer(token(&wiped.token));
    let mut socket = server.follow(game.room.as_str(), Some(&"ab".repeat(16)), Some(transfer)).await;
    assert_eq!(socket.message().await, ServerMessage::Closed(OnlineError::WrongToken));

    organiser.act(&server, ClubAction::MakePass(game.players[0]));
    let pass = organiser.own(&server).passes.remove(0).1;
    let again = Member::of(&server.post("/api/clubs/join", json!({"code": pass})));
    assert_eq!(again.own(&server).member, game.players[0]);
    play(&server, &game, &wiped, 0, "c3").is_refused(403, "wrong_token");
    assert_eq!(play(&server, &game, &again, 0, "c3").status, 200);
    server.post("/api/clubs/join", json!({"code": pass})).is_refused(404, "wrong_code");
}

#[tokio::test]
async fn only_a_club_makes_a_room_that_is_a_clubs() {
    let server = TestServer::start("");
    let (_, game) = lesson(&server).await;
    let real = server.follow(game.room.as_str(), None, None).await.update_with(|_| true).await.terms.unwrap();
    let maker = "cd".repeat(16);
    let claim = SeatClaim::Create(GameTerms { club: real.club, ..GameTerms::plain(5) });
    let mut socket = server.follow(token(&maker).room().as_str(), Some(&maker), Some(claim)).await;
    assert!(matches!(socket.message().await, ServerMessage::Closed(OnlineError::Malformed(_))));
}

#[tokio::test]
async fn leaving_and_deleting_erase_names_and_profiles_from_the_disk() {
    let server = TestServer::start("");
    let ([organiser, first, leaver], game) = lesson(&server).await;
    organiser.act(&server, ClubAction::SetKeepsProfiles(true));
    let stars = Stars::from([("bridge".into(), 3)]);
    leaver.act(&server, ClubAction::KeepProfile { after: 0, text: "Kept text".into(), stars: stars.clone() });
    assert_eq!(leaver.send(&server, "/profile", None).json()["profile"]["text"], "Kept text");
    assert_eq!(first.send(&server, "/profile", None).json()["profile"], Value::Null);
    let mut table = organiser.arrive(&server).await;
    table.send(ClubRequest::Follow(Feed::Stars, true)).await;
    let rows = |reply| -> Option<Vec<(MemberId, _)>> {
        if let ClubReply::Stars(rows) = reply { Some(rows) } else { None }
    };
    assert_eq!(reply(&mut table, rows).await, [(game.players[1], Some(stars))]);

    organiser.act(&server, ClubAction::RenameMember(game.players[0], "Renamed".into()));
    leaver.act(&server, ClubAction::Leave);
    assert_eq!(reply(&mut table, rows).await, [(game.players[1], None)]);
    let state = room(&server, &game);
    assert_eq!(
        json!([state["seats"][0]["name"], state["seats"][1]["name"], state["winner"]]),
        json!(["Renamed", "", 1])
    );
    let is_on_disk = |text: &str| {
        let files = std::fs::read_dir(server.folder.as_ref().unwrap()).unwrap();
        files
            .flatten()
            .any(|file| String::from_utf8_lossy(&std::fs::read(file.path()).unwrap()).contains(text))
    };
    let wait_until_gone = |text: &str| {
        let is_gone = (0..600).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(50));
            !is_on_disk(text)
        });
        assert!(is_gone, "{text}");
    };
    wait_until_gone("=Second");
    assert!(is_on_disk("Renamed") && !is_on_disk("Kept text"));

    organiser.act(&server, ClubAction::DeleteClub);
    assert_eq!(refusal(&mut table).await, ClubError::NoSuchClub);
    first.send(&server, "", None).is_refused(404, "no_such_club");
    wait_until_gone("Renamed");
    assert_eq!(room(&server, &game)["cause"], "no_such_game");
}

#[test]
fn guessing_codes_and_making_clubs_are_limited() {
    let server = TestServer::start("");
    let organiser = Member::found(&server);
    let code = organiser.own(&server).code.unwrap().to_string();
    let join = |code: &str| server.post("/api/clubs/join", json!({"code": code}));
    join("ABC").is_refused(400, "not_a_code");
    assert_eq!(join(&code.to_lowercase()).json()["detail"][1], "Class 7b");
    for _ in 0..30 {
        join("2222-2222").is_refused(404, "wrong_code");
    }
    join(&code).is_refused(429, "too_many_guesses");
    assert_eq!(organiser.view(&server).name, "Class 7b");

    for _ in 1..20 {
        Member::found(&server);
    }
    server.post("/api/clubs", json!({"club": "A", "name": "B"})).is_refused(429, "too_many_clubs");
    let Member { club, token } = organiser;
    let headers = format!("host: hex\r\nauthorization: Bearer {token}\r\ncontent-length: 140000");
    let answer = answer_to(&server, &format!("POST /api/clubs/{club}/actions HTTP/1.1\r\n{headers}\r\n\r\n"));
    assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("too_large"), "{answer}");
}

#[test]
fn the_owner_names_a_club_as_the_open_lobby() {
    let mut server = TestServer::start("");
    let organiser = Member::found(&server);
    let code = organiser.own(&server).code.unwrap();
    server.post("/api/clubs/join", json!({"name": "Visitor"})).is_refused(404, "no_lobby");
    let folder = server.folder.take().unwrap();
    drop(server);

    let flags = ["--port", "0", "--lobby", "2222-2222", "--data-dir"];
    let wrong = std::process::Command::new(BINARY).args(flags).arg(folder.path()).output().unwrap();
    assert!(
        !wrong.status.success()
            && String::from_utf8_lossy(&wrong.stderr).contains("no club has the code 2222-2222")
    );
    let server = TestServer::start_in(folder.path(), &format!("--lobby {code}"));
    let visitor = Member::of(&server.post("/api/clubs/join", json!({"name": "Visitor"})));
    assert!(visitor.view(&server).is_lobby);
    organiser.try_to(&server, &ClubAction::ChangeCode).is_refused(409, "is_lobby");
}

//! A class: the club's task, kept profiles, the table of stars, and the projector.

use std::pin::Pin;

use futures_lite::StreamExt;
use futures_sink::Sink;
use hex_online::SeatToken;
use hex_online::club::{ClubEntry, ClubHello, ClubRequest};
use hex_server::Running;
use tokio::runtime::Runtime;
use tokio_websockets::{ClientBuilder, Message};

use crate::clubs::{club, member, opener_first};
use crate::display::{WINDOWS, assert_fits};
use crate::learning::solve;
use crate::online::{serve, take_turns};
use crate::player::{OPENER_WINS, Player, start};
use crate::task_links::{ON_THE_NETWORK, serve_a_network};

impl Player {
    /// Goes through the lesson that is open, and back.
    fn finishes(&mut self, lesson: &str) -> &mut Self {
        let stages = &hex_coach::course().iter().find(|it| it.id == lesson).unwrap().stages;
        for (step, stage) in (1..).zip(stages) {
            solve(self, stage);
            self.does(if step < stages.len() { "press Continue" } else { "press Done" });
        }
        self
    }

    fn private_link(&mut self) -> String {
        self.does("press More; press Use another device…; press Copy link").copied()
    }

    /// Waits until a screen reader would read this.
    #[track_caller]
    fn comes_to_read(&mut self, words: &str) -> &mut Self {
        self.until(|player| player.look()["read"].to_string().contains(words))
    }

    fn lessons_by_profile(&mut self) -> Vec<String> {
        let progress = self.progress();
        let profiles = progress.ids().into_iter().map(|id| progress.profile(id).unwrap());
        profiles.map(|it| format!("{}: {}", it.name, Vec::from_iter(it.lessons.clone()).join(" "))).collect()
    }

    /// The screens of before, by their bookmarks.
    fn reloads(mut self) -> Self {
        let flag = format!("--screens={}", self.look()["bookmarks"].as_str().unwrap());
        self.restart(&flag)
    }
}

/// Members who only stay connected, for as long as the runtime lasts.
fn crowd(server: &Running, code: &str, count: u8) -> Runtime {
    let runtime = Runtime::new().unwrap();
    for number in 1..=count {
        let entry = ClubEntry::Join { code: code.parse().ok(), name: format!("Pupil {number}") };
        let hello = ClubRequest::Hello(ClubHello::new(SeatToken::new([number; 16]), entry));
        let address = format!("ws://{}/api/clubs/socket", server.address());
        runtime.spawn(async move {
            let (mut socket, _) = ClientBuilder::new().uri(&address).unwrap().connect().await.unwrap();
            Pin::new(&mut socket).start_send(Message::text(serde_json::to_string(&hello).unwrap())).unwrap();
            std::future::poll_fn(|context| Pin::new(&mut socket).poll_flush(context)).await.unwrap();
            while socket.next().await.is_some() {}
        });
    }
    runtime
}

#[test]
fn a_pupil_does_the_task_agrees_to_be_seen_goes_on_at_a_shared_tablet_and_stops() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let mut ann = member(&server, &code, "Ann");
    teacher.does("press Set a task…; press Your two edges; press Class progress");
    teacher.does("press Keep members’ progress with the club").comes_to_see("Has not agreed yet");
    ann.presses_soon("Open the task").finishes("edges").presses_soon("Keep my progress…");
    ann.sees("The organiser will see your stars").does("press That is me: keep it");
    teacher.comes_to_read("Task: Your two edges: 3 stars");
    for window in WINDOWS {
        assert_fits(&mut teacher, window);
    }
    let mut teacher = teacher.reloads();
    teacher.comes_to_read("Task: Your two edges: 3 stars");

    // Somebody who is in no club has used this tablet.
    let mut tablet = start("");
    tablet.opens_journey().takes_lesson("neighbours");
    for stage in &hex_coach::course()[1].stages {
        solve(&mut tablet, stage);
        tablet.presses_if_it_stays("Continue");
    }
    tablet.pastes(&ann.private_link()).comes_to_see("Welcome back");
    assert_eq!(tablet.control("Open the task"), None);
    teacher.does("press Back; press Set a task…; press The bridge; press Class progress");
    tablet
        .does("press Go on as Ann")
        .comes_to_see("The bridge")
        .does("press Open the task")
        .finishes("bridge");
    teacher.comes_to_read("Task: The bridge: 3 stars");
    assert_eq!(tablet.lessons_by_profile(), [": neighbours", "Ann: bridge edges"]);
    ann.until(|ann| ann.lessons_by_profile() == ["Ann: bridge edges"]);

    ann.does("press More; press Stop keeping my progress…; press Stop and erase");
    teacher.comes_to_see("Has not agreed yet");
    tablet.presses_soon("Keep my progress…").does("press Not now");
    assert_eq!(ann.lessons_by_profile(), ["Ann: bridge edges"]);
}

#[test]
fn a_set_of_puzzles_can_be_the_task_and_turning_off_erases_every_kept_profile() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let mut ann = member(&server, &code, "Ann");
    teacher.does("press Set a task…; press The club’s task: Puzzles; press Board size: 5–6");
    teacher
        .presses_first("Puzzles: Any theme")
        .does("press Class progress; press Keep members’ progress with the club");
    ann.presses_soon("Keep my progress…").does("press Keep it");
    // The task moves up once the server has the profile.
    ann.until(|ann| ann.control("Keep my progress…").is_none()).sees("Size 5–6").does("press Open the task");
    let puzzle = crate::puzzles::puzzle_shown(&mut ann);
    ann.plays(&crate::puzzles::right(puzzle)).does("settle; press Back").sees("1 SOLVED");
    teacher.comes_to_see("Ann | 1 | 0");

    teacher.does("press Keep members’ progress with the club; press Stop and erase");
    teacher
        .until(|teacher| !teacher.text().contains("Ann"))
        .does("press Back; press Set a task…; press No task");
    ann.until(|ann| ann.control("Open the task").is_none()).does("press More");
    assert_eq!(ann.control("Stop keeping my progress…"), None);
}

#[test]
fn the_projector_goes_from_the_code_to_the_boards_and_the_podium_through_reloads() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve_a_network(&folder);
    let (mut teacher, code) = club(&server);
    teacher.does("press Projector").comes_to_see(ON_THE_NETWORK.trim_start_matches("http://")).sees(&code);
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| member(&server, &code, name));
    teacher.comes_to_see("Here: 2 | Ann | Bo").does("press Back; press New tournament…; press More choices");
    teacher.does(&["press Board: less"; 2].join("; ")).does(&["press Rounds: less"; 3].join("; "));
    teacher.does("press Announce it").presses_soon("Start round 1").does("press Projector");

    let [opener, other] = opener_first([&mut ann, &mut bo]);
    take_turns([opener, other], "a1 b1");
    teacher.comes_to_read("Board with 2 stones").sees("Round 1 of 1").does("press Show the code");
    let mut teacher = teacher.reloads();
    teacher.comes_to_see("Scan, or open").does("press Show the code").comes_to_read("Board with 2 stones");
    take_turns([opener, other], &OPENER_WINS[6..]);
    teacher.comes_to_see("Final standings");
    let mut teacher = teacher.reloads();
    teacher.comes_to_see("Final standings").does("wait 5").sees("2 | 0 points").sees("1 | 1 point | ");
}

#[test]
fn the_projector_has_every_name_and_board_of_a_class_of_forty_whole() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let _crowd = crowd(&server, &code, 40);
    let assert_whole = |teacher: &mut Player, times: usize| {
        let text = teacher.does("resize 1920 1080").text() + " | ";
        assert!(
            (1..=40).all(|number| text.matches(&format!("Pupil {number} | ")).count() == times),
            "{text}"
        );
        assert_eq!(teacher.look()["marred"].to_string(), "[]");
    };
    assert_whole(teacher.does("press Projector").comes_to_see("Here: 40"), 1);
    teacher.does("press Back; press New tournament…; press Announce it").comes_to_see("40 players");
    teacher.does("press Start round 1; press Projector");
    teacher.until(|teacher| teacher.look()["read"].to_string().matches("Board with").count() == 20);
    assert_whole(&mut teacher, 2);
    for window in WINDOWS {
        assert_fits(&mut teacher, window);
    }
}

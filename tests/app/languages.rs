//! Every screen in every language, on the smallest phone.

use std::collections::BTreeSet;

use hex_coach::course;

use crate::backup::back_up;
use crate::clubs::{club, member};
use crate::learning::solve;
use crate::player::{OPENER_WINS, Player, hot_seat, start};

/// Names, addresses and what is typed stay as they are.
const ENGLISH_WORDS: [&str; 9] = ["the", "you", "your", "to", "is", "and", "blue", "move", "won"];

fn is_link(text: &str) -> bool {
    text.contains("#hex=")
}

#[derive(Default)]
struct Faults(BTreeSet<String>);

impl Faults {
    /// Goes the English way, and looks at each stop in every language.
    fn tour(&mut self, player: &mut Player, stops: &[&str]) -> &mut Self {
        player.does("resize 360 640");
        for stop in stops {
            self.look(player.does(stop).does("settle; wait 5"));
        }
        self
    }

    fn look(&mut self, player: &mut Player) {
        // A name, a link or a line of moves may be too long in any language.
        let marred = |player: &mut Player| -> Vec<String> {
            serde_json::from_value(player.look()["marred"].take()).unwrap()
        };
        let usual = marred(player);
        for code in ["de", "es", "fr", "pl", "zh", "long", "ja"] {
            let found = marred(player.does(&format!("language {code}")));
            self.0
                .extend(found.iter().filter(|it| !usual.contains(it)).map(|it| format!("{code} cuts {it}")));
        }
        let is_english = |word: &str| ENGLISH_WORDS.contains(&word.to_lowercase().as_str());
        let text = player.text();
        let english = text
            .split(" | ")
            .filter(|it| !is_link(it))
            .filter(|it| it.split(|c: char| !c.is_ascii_alphabetic()).any(is_english));
        self.0.extend(english.map(|it| format!("ja leaves {it}")));
        self.0.extend(usual.iter().filter(|it| !is_link(it)).map(|it| format!("en cuts {it}")));
        player.does("language en");
    }

    #[track_caller]
    fn assert_none(&self) {
        assert!(self.0.is_empty(), "{:#?}", self.0);
    }
}

#[test]
fn the_first_screen_and_its_dialogs_fit() {
    let stops = [
        "wait 0",
        "press New game…",
        "press More choices",
        "press Clocks",
        "press Opponent: Same device",
        "press Opponent: Watch",
        "key Escape; press Online",
        "press Create the invitation",
        "type c3; key Enter",
        "press Send your move",
        "press Copy link",
        "press More",
        "press Move to another device…",
        "key Escape; press Back",
        "press Options",
        "press Language: English",
        "key Escape; press More",
        "press About",
        "key Escape; press More; press Rules",
        "key Escape; key F1",
    ];
    Faults::default().tour(&mut start(""), &stops).assert_none();
}

#[test]
fn today_and_the_boards_and_stones_fit() {
    let stops = [
        "clock 2027-03-10T12:00Z[UTC]; press Back",
        "press Today",
        "wait 86400",
        "press Boards and stones",
        "press Board: Sand garden",
    ];
    let mut player = start("--new --size 5 --opponent ai --level 1 --seed 1 --clock 30+30");
    Faults::default().tour(crate::journey::win(&mut player, 5), &stops).assert_none();
}

#[test]
fn a_club_and_its_tournament_fit() {
    let folder = tempfile::tempdir().unwrap();
    let server = crate::online::serve(&folder, 0);
    let (mut teacher, code) = club(&server);
    let [mut ann, _bo] = ["Ann", "Bo"].map(|name| member(&server, &code, name));
    let organising = [
        "press Invite…",
        "key Escape; press More",
        "press Club settings…",
        "key Escape; press Ann",
        "press Challenge…",
        "press Send the challenge; press New tournament…; press More choices",
    ];
    let faults = &mut Faults::default();
    faults.tour(teacher.comes_to_see("Bo"), &organising);
    faults.tour(ann.comes_to_see("challenges you"), &["wait 0", "press More; press Other clubs…"]);
    teacher.does("press Announce it").presses_soon("Start round 1").presses_soon("Standings");
    faults.tour(&mut teacher, &["wait 0", "press Tournament: Games", "press More"]).assert_none();
}

#[test]
fn the_placement_and_the_drills_fit() {
    let placement = ["press I already play", &["press I don’t see it"; 6].join("; settle; ")];
    let drills = ["press Done; press Puzzles; press Template drills", "press Next template", "press Hint"];
    Faults::default().tour(&mut start(""), &[&placement[..], &drills].concat()).assert_none();
}

#[test]
fn questions_to_the_board_fit() {
    let stops = [
        "press Tool: Set up Blue",
        "press Tool: Marks; press Tool: Arrow",
        "press Tool: Move; settle; press Play this ladder out",
        "press Hide the ladder; press Tool: Ask",
        "click h8",
        "click h9",
        "press Try to break it",
        "click g9",
        "press Details",
    ];
    let mut player = crate::analysis::empty_board(9);
    Faults::default().tour(player.plays("h8 a9 b8 b9"), &stops).assert_none();
}

#[test]
fn a_game_and_its_review_fit() {
    let in_play = [
        "wait 0",
        "type c3; key Enter",
        "type c1; key Enter; press Coach",
        "press Hint",
        "press Hint; press Hint",
        "type b2; key Enter; settle; type c2; key Enter",
        "type e5; key Enter",
        "press Keep it; press More",
        "press Resign…",
        "press Player 1 resigns",
        "press Review",
        "press Next mistake",
        "press Details",
        "press Details; press Analysis",
        "press Details",
        "press More",
        "press Export…",
    ];
    let guided = [
        "press New to Hex? Play a guided game",
        "type c3; key Enter",
        "press More; press Resign…; press Resign",
    ];
    Faults::default()
        .tour(&mut hot_seat(""), &in_play)
        .tour(hot_seat("--clock 5+3 --rules arena").plays(OPENER_WINS), &["wait 0", "press Back"])
        .tour(&mut start("--seed 1"), &guided)
        .assert_none();
}

#[test]
fn the_cost_of_help_practice_and_a_backup_fit() {
    let file_owner = &mut hot_seat("");
    let file = back_up(file_owner.plays("c3").does("press Back"), "Back up everything");
    let stops = [
        "type a1; key Enter; settle; press Hint",
        "press Keep the star; press More; press Resign…; press Resign; settle; press Undo",
        "press Back; press Games; settle; press More; press Backup…",
        &format!("key Escape; drop {}; save", file.display()),
    ];
    Faults::default().tour(&mut start("--new --size 5 --level 1 --seed 1"), &stops).assert_none();
}

#[test]
fn the_journey_the_puzzles_and_the_library_fit() {
    let learning = [
        "press Journey",
        "press Back; press Your progress",
        "press Players on this device",
        "key Escape; press Back; press Journey; press More",
        "key Escape; press 9. Answer the intrusion; press Play",
        "press Hint",
        "type e5; key Enter",
        "press Back; press More; press Terms",
        "key Escape; press Back; press Puzzles",
        "press Next puzzle",
        "press Hint",
    ];
    let library = [
        "wait 0",
        "press Filter",
        "key Escape; press Review 3 games",
        "press Insights",
        "press Results",
        "press List; press Import…",
        "key Escape; press More; press New analysis board…",
        &format!("{}; press Start", ["press Board size: less"; 4].join("; ")),
        "press Details; press c3 · 2 games · won 0%",
        "press Show 2 games",
    ];
    Faults::default()
        .tour(&mut start(""), &learning)
        .tour(&mut crate::insights::club(), &library)
        .assert_none();
}

#[test]
fn each_lessons_first_task_fits() {
    let mut faults = Faults::default();
    let mut player = start("");
    player.does("resize 360 640").opens_journey();
    for lesson in course() {
        faults.look(player.takes_lesson(&lesson.id).does("settle"));
        player.does("press Back");
    }
    solve(player.takes_lesson("edges"), &course()[0].stages[0]);
    faults.look(&mut player);
    faults.assert_none();
}

#[test]
fn each_challenge_and_the_map_around_it_fit() {
    let mut faults = Faults::default();
    let mut player = start("");
    let look = player.does("resize 360 640").opens_journey().look();
    let names = look["controls"].as_object().unwrap().keys();
    let challenges: Vec<_> = names.filter(|name| name.starts_with("Challenge: ")).collect();
    assert_eq!(challenges.len(), 30);
    for (index, name) in challenges.into_iter().enumerate() {
        player.does(&format!("press {name}"));
        // The map costs more to draw, and shows three challenges at once.
        if index % 3 == 0 {
            faults.look(&mut player);
        }
        faults.look(player.does("press Play"));
        player.does("press Back");
    }
    faults.assert_none();
}

#[test]
fn the_option_changes_the_language_at_once_and_is_kept_and_the_flag_is_for_one_run() {
    let mut player = start("");
    player
        .does("press Options; press Language: English; press Deutsch")
        .sees("Sprache: Deutsch")
        .does("save");
    let mut player = player.restart("--lang fr-CA");
    assert!(!player.sees("Défier").does("save").text().contains("Play"));
    start("").sees("Same device");
    player.restart("").sees("Optionen");
    let error = hex_game::Driver::new(&["--lang", "tlh"]).err().unwrap();
    assert!(error.contains("the languages are de, en, es, fr, ja, pl, zh"), "{error}");
}

#[test]
fn a_name_in_another_script_has_its_glyphs_in_english() {
    for [black, white] in
        [["王玥", "さくら・髙﨑"], ["김민준", "ליאור כהן"], ["ليلى حسن", "प्रिया शर्मा"], ["สมชาย", "Ann"]]
    {
        let mut player = start("");
        player.pastes(&format!("(;GM[11]SZ[5]PB[{black}]PW[{white}];B[c3];W[b2])"));
        for word in black.split(' ').chain(white.split(' ')) {
            player.sees(word);
        }
        assert_eq!(player.look()["marred"], serde_json::json!([]));
    }
}

#[test]
fn a_name_in_a_script_that_joins_its_letters_can_be_typed_and_corrected() {
    for (typed, kept) in [("ليلى حسنن", "ليلى حسن"), ("प्रियाक", "प्रिया"), ("ליאורר", "ליאור")]
    {
        let mut player = start("--opponent human");
        player.does(&format!(
            "press New game…; press Player 1; type {typed}; key Home; key End; key Backspace"
        ));
        player.sees(&format!("Names | {kept} | "));
    }
}

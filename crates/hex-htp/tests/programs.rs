//! Programs that behave, and programs that do not. Each is a shell script.
#![cfg(unix)]

use std::fs;
use std::process::Command;
use std::time::Duration;

use hex_core::{Color, Move, Position, Size, Swap};
use hex_engine::{Question, first_move_chance};
use hex_htp::{Choice, Launch, MoveRequest, Patience, Program, ProgramError, ProgramThread, Report, Task};
use tempfile::TempDir;

struct Script(TempDir);

impl Script {
    /// `cases` answer the commands that they match. Any other succeeds, and all are logged.
    fn new(cases: &str) -> Self {
        let folder = tempfile::Builder::new().prefix("an engine").tempdir().unwrap();
        let text = format!(
            r#"cd "$(dirname "$0")"; echo Welcome; say() {{ printf '= %s\r\n\r\n' "$*"; }}
            while read -r line; do echo "$line" >>log; case $line in {cases} quit) exit;; *) say;; esac; done"#
        );
        fs::write(folder.path().join("run"), text).unwrap();
        Self(folder)
    }

    fn program_with(&self, patience: Patience) -> Program {
        Program::new(Launch::here(&format!("sh '{}/run'", self.0.path().display())), patience)
    }

    fn program(&self) -> Program {
        self.program_with(Patience::default())
    }

    /// The commands since the last call, without those of a start.
    fn heard(&self) -> String {
        let path = self.0.path().join("log");
        let log = fs::read_to_string(&path).unwrap();
        fs::remove_file(path).unwrap();
        let lines = log.lines().filter(|line| !["name", "version", "list_commands"].contains(line));
        lines.collect::<Vec<_>>().join("; ")
    }
}

/// The colours take turns, from Black.
fn turn(size: &str, moves: &str, swap: Option<Swap>) -> MoveRequest {
    let mut position = Position::new(size.parse().unwrap());
    for mv in moves.split_whitespace() {
        position.play(position.to_move(), mv.parse().unwrap()).unwrap();
    }
    MoveRequest { question: Question::new(position, swap), time: Duration::ZERO, may_pass: false, seed: 1 }
}

fn plays(mv: &str) -> Result<Choice, ProgramError> {
    Ok(Choice::Move(mv.parse().unwrap()))
}

#[test]
fn every_position_reaches_the_program_as_plain_moves() {
    let script = Script::new("genmove*) grep -q i9 log && say d4 || say E5;;");
    let mut program = script.program();
    let mut heard = |request: MoveRequest| {
        assert!([plays("e5"), plays("d4")].contains(&program.choose(&request, &())));
        script.heard()
    };
    assert_eq!(heard(turn("9", "b1", None)), "boardsize 9 9; clear_board; play black b1; genmove white");
    assert_eq!(heard(turn("9", "b1 e5 i9", None)), "play black i9; genmove white");
    // As after an undo.
    assert_eq!(heard(turn("9", "b1 swap-pieces", None)), "clear_board; play white a2; genmove black");
    assert_eq!(heard(turn("9", "b1 swap-sides", None)), "clear_board; play black b1; genmove white");
    assert_eq!(
        heard(turn("5x7", "a7 pass b1 c1 pass", None)),
        "boardsize 5 7; clear_board; play black a7; play white c1; play black b1; genmove white"
    );
}

#[test]
fn a_program_that_knows_the_swap_decides_it_and_the_game_says_which_kind() {
    let script = Script::new("list_commands) say param_game param_mohex;; genmove*) say swap-pieces;;");
    let mut program = script.program();
    assert_eq!(program.choose(&turn("9", "a1", Some(Swap::Sides)), &()), plays("swap-sides"));
    assert!(script.heard().ends_with("param_game allow_swap 1; param_mohex max_time 0.1; genmove white"));
    assert!(matches!(
        program.choose(&turn("9", "a1 swap-sides", None), &()),
        Err(ProgramError::Nonsense(..))
    ));
    assert!(script.heard().contains("allow_swap 0"));
}

#[test]
fn a_program_that_knows_no_swap_opens_fairly_and_takes_a_strong_stone() {
    let script = Script::new("genmove*) say f6;;");
    let mut program = script.program();
    let mut choose = |moves| program.choose(&turn("11", moves, Some(Swap::Pieces)), &());
    assert_eq!([choose("e7"), choose("a1")], [plays("swap-pieces"), plays("f6")]);
    let Ok(Choice::Move(Move::Place(opening))) = choose("") else { panic!("no opening") };
    let unevenness = |cell| (first_move_chance(Size::STANDARD, cell).unwrap() - 0.5).abs();
    assert!(unevenness(opening) < 0.2, "{opening}");
}

/// It reports once, and ends the analysis at the next command.
const ANALYSES: &str = r#"list_commands) say kata-analyze;;
    kata-analyze*) printf '=\ninfo move b2 visits 3 winrate 0.25 pv b2 c2\n'; read -r line; echo; say;;"#;

#[test]
fn a_program_that_analyses_swaps_by_its_own_estimate() {
    let script = Script::new(ANALYSES);
    assert_eq!(script.program().choose(&turn("11", "a1", Some(Swap::Pieces)), &()), plays("swap-pieces"));
}

#[test]
fn nonsense_is_named_and_never_played() {
    for answer in ["a1", "k1", "banana", "pass", "swap-sides", ""] {
        let script = Script::new(&format!("genmove*) say {answer};;"));
        let nonsense = ProgramError::Nonsense("genmove white".into(), answer.into());
        assert_eq!(script.program().choose(&turn("9", "a1", None), &()), Err(nonsense));
    }
    let request = MoveRequest { may_pass: true, ..turn("9", "a1", None) };
    assert_eq!(Script::new("genmove*) say pass;;").program().choose(&request, &()), plays("pass"));
}

#[test]
fn each_failure_has_its_own_error() {
    let failure = |cases| Script::new(cases).program().choose(&turn("9", "", None), &()).unwrap_err();
    assert_eq!(failure(r"name) printf 'no\033model\n' >&2; exit;;"), ProgramError::Ended("no model".into()));
    assert_eq!(failure("genmove*) yes and so on;;"), ProgramError::Flood);
    assert_eq!(failure(r"genmove*) yes | tr -d '\n';;"), ProgramError::Flood);
    let refused = ProgramError::Refused("boardsize 9 9".into(), "too large".into());
    let small = Script::new(r"boardsize*) printf '? too large\n\n';;");
    assert_eq!(small.program().choose(&turn("9", "", None), &()), Err(refused));
    assert_eq!(small.heard().matches("boardsize").count(), 1);
    let missing = Program::new(Launch::here("/no/such/engine"), Patience::default()).identify(&());
    assert_eq!(
        missing,
        Err(ProgramError::NotStarted("/no/such/engine".into(), std::io::ErrorKind::NotFound))
    );

    let patience = Patience { start: Duration::from_millis(50), ..Patience::default() };
    let silent = Script::new("name) sleep 600;;").program_with(patience).identify(&());
    assert_eq!(silent, Err(ProgramError::Silent("name".into(), patience.start)));
}

#[test]
fn a_crash_is_followed_by_a_new_start_and_a_proven_result_is_not_lost_by_it() {
    let once = Script::new("genmove*) [ -e crashed ] || { touch crashed; exit; }; say c3;;");
    assert_eq!(once.program().choose(&turn("9", "a1", None), &()), plays("c3"));
    for (winner, choice) in [(Color::White, Ok(Choice::HasWon)), (Color::Black, plays("resign"))] {
        let script = Script::new(&format!(
            "list_commands) say dfpn-solve-state;; genmove*) exit;; dfpn*) say {winner};;"
        ));
        assert_eq!(script.program().choose(&turn("9", "a1", None), &()), choice);
    }
}

#[test]
fn a_thread_estimates_each_position_and_stays_in_step() {
    let script = Script::new(ANALYSES);
    let thread = ProgramThread::spawn(script.program());
    let questions = vec![turn("5", "", None).question, turn("5", "a1", None).question];
    let reports =
        thread.send(Task::Estimates { questions: questions.clone(), each: Duration::ZERO, when_idle: false });
    let estimates = std::iter::from_fn(|| reports.recv_blocking().ok()).filter_map(|report| match report {
        Report::Estimate(question, lines) => Some((question, lines[0].win_chance)),
        _ => None,
    });
    assert_eq!(estimates.collect::<Vec<_>>(), [(questions[1], 0.25), (questions[0], 0.25)]);
}

#[test]
fn dropping_a_thread_ends_a_hung_program_and_what_that_has_started() {
    let script = Script::new("name) sleep 600 & echo $! >draft; mv draft child; wait;;");
    let thread = ProgramThread::spawn(script.program());
    let _reports = thread.send(Task::Try);
    let child = loop {
        if let Ok(id) = fs::read_to_string(script.0.path().join("child")) {
            break id;
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    // A process that has ended may stay listed, until its new parent has noticed.
    let is_running = || {
        let state = Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|&letter| letter != b'Z')
    };
    assert!(is_running());
    drop(thread);
    assert!((0..1000).any(|_| !is_running()));
}

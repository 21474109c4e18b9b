//! Other Hex programs, as opponents and as the judge. Each is a shell script.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use crate::backup::back_up;
use crate::player::{Player, start};

/// It moves as the file `moves` says, a line for each turn, and thinks that e1 has a chance of 37%.
const SCRIPT: &str = r#"
echo $$ >pid
say() { printf '= %s\n\n' "$*"; }
while read -r line; do
    echo "$line" >>log
    case $line in
    name) [ -e slow ] && sleep 600; say Mock;;
    list_commands) say lz-analyze dfpn-solve-state;;
    genmove*) move=$(head -n 1 moves); tail -n +2 moves >rest; mv rest moves; eval "${move:-say k11}";;
    dfpn*) say "$(cat winner)";;
    lz-analyze*)
        [ -e broken ] && exit
        printf '=\ninfo move e1 visits 9 winrate 3700 pv e1\n\n';;
    quit) exit;;
    *) say;;
    esac
done
"#;

struct Mock(TempDir);

impl Mock {
    fn new() -> Self {
        let mock = Self(tempfile::Builder::new().prefix("my engines").tempdir().unwrap());
        mock.write("mock.sh", &format!("cd \"$(dirname \"$0\")\"{SCRIPT}"));
        mock
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.path(file), text).unwrap();
    }

    fn will(&self, turns: &[&str]) {
        self.write("moves", &(turns.join("\n") + "\n"));
    }

    /// It leaves the list open.
    fn add_to(&self, player: &mut Player) {
        player.does("press Other engines…; press Add an engine; press Command");
        player.does(&format!("type sh \"{}\"", self.path("mock.sh").display()));
        player
            .does("press Name; type Mock; press Save and try; settle")
            .sees("Mock works. It plays and analyses.");
    }

    fn added() -> (Self, Player) {
        let mock = Self::new();
        let mut player = start("--size 5");
        mock.add_to(player.does("press Options"));
        (mock, player)
    }

    fn is_running(&self) -> bool {
        let id = fs::read_to_string(self.path("pid")).unwrap();
        std::process::Command::new("ps").args(["-p", id.trim()]).output().unwrap().status.success()
    }
}

#[test]
fn a_program_is_added_tried_renamed_and_removed() {
    let (mock, mut player) = Mock::added();
    player.does("press Add an engine; press Save and try").sees("Enter the command");
    player
        .does("press Command; type \"/no/such/Mock; press Save and try")
        .sees("A quote in the command is not closed");
    player.does("press Command; type \"; press Save and try").sees("already called Mock");
    player.does("press Name; type Lost; press Save and try; settle").sees("there is no file “/no/such/Mock”");
    player.does("press Lost: Edit; press Remove; press Mock judges");
    player.does("press Mock: Edit; press Name; type 2; press Save and try; settle");

    let mut player = player.restart("");
    assert!(!mock.is_running());
    assert!(!player.does("press Options; press Other engines…").sees("Mock2 judges").text().contains("Lost"));
    player.does("press Mock2: Try; settle");
    assert!(mock.is_running());
    player.does("press Mock2: Edit; press Remove; settle").sees("Add a Hex program");
    assert!(!mock.is_running());
}

#[test]
fn a_game_against_a_program_survives_undo_and_a_restart_and_is_not_rated() {
    let (mock, mut player) = Mock::added();
    player.does("press Mock: Play").sees("is not rated").does("press Start");
    // By its estimate it would rather have the other side.
    player.plays("b1").does("settle").sees("Mock swapped").does("press Undo");
    player.does("press Back; settle").sees("Level 1");

    let mut player = player.restart("");
    player.presses_first("Continue").plays("a1").does("settle");
    mock.will(&["say e1", "say resign"]);
    assert_eq!(player.plays("c3").does("settle").stones().len(), 3);
    player.plays("d4").does("settle").sees("Mock resigned");
    assert!(player.results().is_empty());
    assert!(player.saved_games().last().unwrap().contains("[Mock]"));
}

/// A timed game in which the swap is past, and the player is to move.
fn in_a_game(mock: &Mock, player: Player) -> Player {
    let mut player = player.restart("--size 7 --clock 1+0");
    player.does("press New game…; press Mock; press Start").plays("a1").does("wait 1");
    await_words(&mut player, "Mock swapped");
    mock.will(&[]);
    player
}

/// A running clock never lets the game settle, and the frames must not outrun the program.
fn await_words<'a>(player: &'a mut Player, words: &str) -> &'a mut Player {
    for _ in 0..600 {
        if player.does("wait 0").text().contains(words) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    player.sees(words)
}

#[test]
fn nonsense_a_flood_a_crash_and_a_hang_each_get_a_message_and_the_game_goes_on() {
    let (mock, player) = Mock::added();
    let mut player = in_a_game(&mock, player);
    mock.will(&[
        "say d4",
        "yes and so on",
        "echo Out of memory >&2; exit",
        "echo Out of memory >&2; exit",
        "sleep 600",
    ]);
    player.plays("d4");
    for words in ["with “d4”, which is not possible here", "wrote on and on", "It last wrote “Out of memory”"]
    {
        await_words(&mut player, words).does("wait 300").sees(words).does("press Ask again");
    }
    await_words(&mut player, "taking longer than it should").does("wait 300");
    assert_eq!(player.stones().len(), 2);
    player.does("press Let Hex play for it");
    assert_eq!(await_words(&mut player, "Your move").stones().len(), 3);
}

#[test]
fn a_program_that_crashes_once_it_has_proven_its_win_still_gets_its_move() {
    let (mock, player) = Mock::added();
    let mut player = in_a_game(&mock, player);
    let own = player.stones()[0].split('=').nth(1).unwrap().to_owned();
    mock.write("winner", &own);
    mock.will(&["exit"]);
    await_words(player.plays("d4"), "Mock has proven that it wins");
    assert_eq!(await_words(&mut player, "Your move").stones().len(), 3);
}

#[test]
fn a_slow_start_is_told_of_and_quitting_does_not_wait_for_it() {
    let (mock, player) = Mock::added();
    mock.write("slow", "");
    let mut player = player.restart("--size 7 --clock 1+0");
    player.does("press New game…; press Mock; press Start").plays("a1");
    await_words(&mut player, "Mock is starting").does("wait 300").sees("Mock is starting");
    drop(player);
    assert!(!mock.is_running());
}

#[test]
fn a_program_can_be_watched_against_a_rival() {
    let (mock, mut player) = Mock::added();
    mock.will(&["say resign"]);
    player.does("key Escape; press New game…; press Opponent: Watch; press Mock; press Start; settle");
    player.sees("Snail won").sees("Mock resigned");
}

#[test]
fn no_backup_or_record_holds_a_command_or_sets_one() {
    let (mock, mut old) = Mock::added();
    old.does("press Mock judges; press Mock: Play; press Start").plays("a1").does("settle");
    mock.will(&["say z9"]);
    old.plays("c3").does("settle; press Back");
    let backup = back_up(&mut old, "Back up everything");
    let record = old.saved_games().remove(0);
    let mut text = fs::read_to_string(&backup).unwrap();
    assert!(text.contains("Mock") && !text.contains("mock.sh") && !record.contains("mock.sh"));

    // Nor does it help to write the list into each of them.
    let list = fs::read_to_string(old.folder().join("programs.ron")).unwrap();
    drop(old);
    fs::remove_file(mock.path("log")).unwrap();
    let command = format!("sh '{}'", mock.path("mock.sh").display());
    let mut fields: serde_json::Value = serde_json::from_str(&text).unwrap();
    let settings = fields["settings"].as_str().unwrap().replacen('(', &format!("(programs: {list},"), 1);
    fields["settings"] = settings.into();
    fields["programs"] = list.into();
    fields["games"][0] =
        record.replace("name:\"Mock\"", &format!("name:{command:?},command:{command:?}")).into();
    fields.as_object_mut().unwrap().remove("hex_backup");
    text = fields.to_string().replacen('{', "{\"hex_backup\":1,", 1);
    let forged = mock.path("forged.json");
    fs::write(&forged, text).unwrap();

    let mut new = start("");
    new.does(&format!("drop {}; save; press Restore; settle; wait 10", forged.display()));
    new.presses_first("1. Continue").does("settle").sees("No engine here is called");
    new.does("press Let Hex play for it; settle");
    assert_eq!(new.stones().len(), 3);
    new.pastes(&format!("https://hexworld.org/board/?engine={}#5,a1", command.replace(' ', "%20")));
    assert!(!new.folder().join("programs.ron").exists() && !mock.path("log").exists());
}

const GAME: &str = "(;GM[11]SZ[11]HA[0.5]PB[Ann]PW[Bo];B[c3];W[b4];B[c4])";

#[test]
fn the_judges_name_and_estimates_are_kept_with_a_review_until_another_judges() {
    let (_mock, mut player) = Mock::added();
    player.does("press Mock judges; key Escape").pastes(GAME).does("press Ann (Blue); settle; key End");
    player.sees("ESTIMATE · Mock").sees("63%").sees("Judge: Mock");
    assert_eq!(player.saved_games()[0].matches("judge:Some(\"Mock\")").count(), 3);

    player
        .does("press More; press Other engines…; press Mock judges; key Escape; settle")
        .sees("Judge: Mock");
    assert!(!player.does("press Review with Hex’s engine; settle").text().contains("Mock"));
    assert!(!player.saved_games()[0].contains("Mock"));
}

#[test]
fn the_judge_gives_the_best_moves_under_our_proofs() {
    let (_mock, mut player) = Mock::added();
    player
        .does("press Mock judges; key Escape")
        .pastes("#5,a1b1a2b2a3b3a4b4")
        .does("settle; press Neither; press Mode: Analysis; key End");
    player.does("settle").sees("Judge: Mock | Blue to move | win   a5 | 37%   e1 | 9 visits");
}

#[test]
fn when_the_judge_fails_the_built_in_engine_reviews_the_game_and_the_player_is_told() {
    let (mock, mut player) = Mock::added();
    mock.write("broken", "");
    player.does("press Mock judges; key Escape").pastes(GAME).does("settle");
    player.sees("Mock has ended without an answer. Hex’s engine judges instead");
    let game = player.saved_games().remove(0);
    assert!(game.matches("HXR").count() == 3 && !game.contains("Mock"), "{game}");

    fs::remove_file(mock.path("broken")).unwrap();
    player.does(
        "press Dismiss; press Ann (Blue); press More; press Other engines…; press Mock judges; key Escape",
    );
    player.does("settle; press Review with Mock; settle").sees("Judge: Mock");
}

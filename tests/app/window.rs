//! The real binary in a real window, under Xvfb, clicked by xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use hex_core::{Color, Tree};
use hex_records::read;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use crate::player::{Player, saved_games, start};

const PANEL: [u8; 3] = [0x13, 0x1b, 0x21];
const WOOD: [u8; 3] = [0xe0, 0xb6, 0x78];
const BLUE: [u8; 3] = [0x23, 0x6e, 0xe2];
const ACCENT: [u8; 3] = [0xf2, 0xc1, 0x4e];
/// Grain and light change a colour by less than this.
const SHADING: u8 = 26;

struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop<'a> {
    _server: Process,
    display: String,
    folder: &'a Path,
}

#[track_caller]
fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(began.elapsed() < Duration::from_secs(120), "waited in vain for {what}");
        sleep(Duration::from_millis(50));
    }
}

impl<'a> Desktop<'a> {
    fn open(folder: &'a Path) -> Self {
        let mut command = Command::new("Xvfb");
        // A pointer would be painted over the pixels that the tests read.
        let flags = "-displayfd 1 -nocursor -noreset -nolisten tcp -screen 0 1280x720x24 -fbdir";
        command.args(flags.split(' ')).arg(folder);
        let mut server =
            Process(command.stdout(Stdio::piped()).spawn().expect("Xvfb, which scripts/test installs"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), folder }
    }

    fn launch(&self, flags: &str) -> Process {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hex"));
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .arg("--data-dir")
            .arg(self.folder);
        Process(command.args(flags.split_whitespace()).spawn().unwrap())
    }

    fn xdotool(&self, script: &str) -> String {
        let output = Command::new("xdotool").env("DISPLAY", &self.display).args(script.split(' ')).output();
        String::from_utf8(output.expect("xdotool, which scripts/test installs").stdout).unwrap()
    }

    fn click(&self, [x, y]: [f64; 2]) {
        self.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    }

    /// Xvfb keeps its screen in a file, which ends with the pixels.
    fn shows(&self, [x, y]: [f64; 2], color: [u8; 3]) -> Option<()> {
        let screen = fs::read(self.folder.join("Xvfb_screen0")).unwrap();
        let pixel = &screen[screen.len() - 4 * (1280 * (720 - y as usize) - x as usize)..];
        (0..3).all(|channel| pixel[2 - channel].abs_diff(color[channel]) < SHADING).then_some(())
    }

    fn game(&self) -> Option<Tree> {
        Some(read(saved_games(self.folder).last()?.as_bytes(), None).unwrap().tree)
    }
}

fn corner_of(map: &mut Player, control: &str) -> [f64; 2] {
    let rect: [f64; 4] = serde_json::from_value(map.look()["controls"][control]["rect"].take()).unwrap();
    [rect[0] + 12.0, rect[1] + 10.0]
}

#[test]
fn a_whole_game_by_mouse_survives_a_kill() {
    const FLAGS: &str = "--size 5 --level 2 --seed 1";
    // The same game without a window knows where things are.
    let mut map = start(FLAGS);
    let play = corner_of(&mut map, "Play the computer");
    let welcome = corner_of(&mut map, "New to Hex? Play a guided game");
    map.does("press Play the computer; press Back");
    let play_again = corner_of(&mut map, "Play the computer");
    let resume = corner_of(&mut map, "Continue · move 1 against Rabbit");
    map.does("press Continue · move 1 against Rabbit");

    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::open(folder.path());
    let mut hex = desktop.launch(FLAGS);
    wait_for("the first screen", || desktop.shows(welcome, ACCENT));
    desktop.click(play);
    wait_for("the board", || desktop.shows(map.place_of("a1"), WOOD).and(desktop.game()));

    for turn in 0.. {
        // The corner that this opens in is too weak to swap, so the player stays Black.
        let (position, is_over) = wait_for("the player's turn", || {
            let tree = desktop.game()?;
            let position = tree.position_at(tree.end()).unwrap();
            let is_over = tree.outcome_at(tree.end()).is_some();
            (position.stones(Color::Black).len() == turn && (is_over || position.to_move() == Color::Black))
                .then_some((position, is_over))
        });
        if is_over {
            assert!(position.winner().is_some());
            break;
        }
        let [x, y] = map.place_of("a1");
        if turn == 2 {
            wait_for("the first stone", || desktop.shows([x + 14.0, y - 14.0], BLUE));
            drop(hex);
            wait_for("the window to go", || desktop.shows([x, y], [0; 3]));
            // A pointer over the button would tint it.
            desktop.click([2.0, 2.0]);
            hex = desktop.launch("");
            wait_for("the first screen", || desktop.shows(play_again, ACCENT));
            desktop.click(resume);
            wait_for("the restored stone", || desktop.shows([x + 14.0, y - 14.0], BLUE));
        }
        desktop.click(map.place_of(&position.empty_cells().iter().next().unwrap().to_string()));
    }
    let rematch = corner_of(map.does("press More; press Resign…; press Resign; settle"), "Rematch");
    wait_for("the result card", || desktop.shows(rematch, ACCENT));
    desktop.click(rematch);
    wait_for("the rematch", || (saved_games(folder.path()).len() == 2).then_some(()));
    assert!(hex.0.try_wait().unwrap().is_none());
}

#[test]
fn a_minimised_window_pauses_its_clock() {
    let mut map = start("--opponent human");
    map.does("press New game…; press More choices; press Clocks; press Start; press Pause");
    let go_on = corner_of(&mut map, "Continue");
    let desktop = Desktop::open(map.does("save").folder());
    let id = fs::read_dir(desktop.folder.join("games")).unwrap().next().unwrap().unwrap().path();
    let _hex = desktop.launch(&format!("--game {}", id.file_stem().unwrap().display()));
    wait_for("the paused game", || desktop.shows(go_on, ACCENT));
    desktop.click(go_on);
    wait_for("the game to go on", || desktop.shows(go_on, PANEL));
    desktop.click([2.0, 2.0]);

    // All that a program sees of it, on X11, is this mark by the window manager.
    let (server, _) = x11rb::connect(Some(desktop.display.trim())).unwrap();
    let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let state = atom("_NET_WM_STATE");
    let hidden = atom("_NET_WM_STATE_HIDDEN");
    for window in server.query_tree(server.setup().roots[0].root).unwrap().reply().unwrap().children {
        server
            .change_property32(PropMode::REPLACE, window, state, AtomEnum::ATOM, &[hidden])
            .unwrap()
            .check()
            .unwrap();
    }
    wait_for("the pause", || desktop.shows(go_on, ACCENT));
}

#[test]
fn the_window_comes_back_as_it_was_left_and_quit_closes_it() {
    let mut map = start("");
    map.does("resize 900 600");
    let more = corner_of(&mut map, "More");
    let quit = corner_of(map.does("press More"), "Quit");
    let welcome = corner_of(&mut map, "New to Hex? Play a guided game");
    let shifted = |[x, y]: [f64; 2]| [x + 200.0, y + 60.0];

    let folder = tempfile::tempdir().unwrap();
    let desktop = Desktop::open(folder.path());
    let settings = folder.path().join("settings.ron");
    let stored = |words| fs::read_to_string(&settings).ok().filter(|text| text.contains(words));
    let hex = desktop.launch("");
    wait_for("the first screen", || {
        desktop.shows(corner_of(&mut start(""), "New to Hex? Play a guided game"), ACCENT)
    });
    desktop.xdotool("search --name ^Hex$ windowsize %1 900 600 windowmove %1 200 60");
    wait_for("the place to be stored", || stored("(900, 600)").and(stored("(200, 60)")));
    drop(hex);
    wait_for("the window to go", || desktop.shows(shifted(welcome), [0; 3]));

    let mut hex = desktop.launch("");
    wait_for("the window in its place", || desktop.shows(shifted(welcome), ACCENT));
    desktop.click(shifted(more));
    wait_for("the menu", || desktop.shows(shifted(quit), PANEL));
    desktop.click(shifted(quit));
    assert!(wait_for("the end", || hex.0.try_wait().unwrap()).success());
}

#[test]
fn a_display_that_cannot_be_opened_is_named_without_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("socket");
    for (name, display) in [
        ("DISPLAY", "".into()),
        ("DISPLAY", "no display".into()),
        ("DISPLAY", socket.clone()),
        ("WAYLAND_DISPLAY", socket),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hex"));
        let output = command
            .env_remove("WAYLAND_DISPLAY")
            .env(name, display)
            .arg("--data-dir")
            .arg(folder.path())
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains("check DISPLAY"), "{message}");
    }
}

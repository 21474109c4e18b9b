//! Template drills.

use hex_coach::{Drill, drills};
use hex_core::{Cell, CellSet, Color, Position};
use hex_engine::{Network, Prover};

use crate::learning::position_shown;
use crate::player::{Player, start};
use crate::reload::reloaded;

const OPEN: &str = "press Puzzles; press Template drills";

fn winning_cells(position: &Position) -> CellSet {
    Prover::new(Network::built_in()).winning_cells(position, std::time::Duration::from_secs(600)).unwrap()
}

fn win(player: &mut Player, drill: &Drill, learner: Color) {
    while !player.does("settle").text().contains("Well done") {
        let position = position_shown(player, drill.size).with_turn(learner);
        player.does(&format!("click {}", winning_cells(&position).iter().next().unwrap()));
    }
}

fn wrong_move(player: &mut Player, drill: &Drill) -> Cell {
    let position = position_shown(player.does("settle"), drill.size);
    (position.empty_cells() - winning_cells(&position)).iter().next().unwrap()
}

/// From its first task on.
fn finish(player: &mut Player, drill: &Drill) {
    for (step, cell) in (1..).zip(&drill.intrusions) {
        player.sees(&format!("Defend · {step} of 4")).sees(&format!("intrudes on {cell}"));
        win(player, drill, Color::Black);
        player.sees("The template held").does("press Continue; settle");
    }
    player.sees("Break it · 4 of 4").sees(&format!("lacks {}", drill.gaps[0]));
    win(player, drill, Color::White);
    player.sees("the template breaks");
}

#[test]
fn a_template_is_defended_and_broken_and_a_clean_one_does_not_come_back() {
    let mut player = start("");
    player.does(OPEN).does("press Bring back those I miss; press Next template; settle");
    finish(&mut player, &drills()[0]);
    player.does("press Next template; settle").sees("Template 2");
    player.restart("").does(OPEN).sees(&format!("1 of {} done", drills().len())).sees("6 cells · no mistake");
}

#[test]
fn a_miss_survives_a_reload_and_comes_back_only_if_wished() {
    let drill = &drills()[0];
    let mut player = start("");
    player.does("clock 2027-03-10T12:00Z[UTC]");
    let wrong = wrong_move(player.does(OPEN).does("press Template 1"), drill);
    player.plays(&wrong.to_string()).does("settle").sees(&format!("{wrong} loses"));
    let mut player = reloaded(player);
    finish(player.does("clock 2027-03-10T12:05Z[UTC]; press Try again; settle"), drill);
    player.does("press Back").sees("6 cells · missed").does("press Bring back those I miss; settle");
    let mut player = player.restart("");
    player.does("clock 2027-03-10T12:00Z[UTC]").does(OPEN).sees("6 cells · back tomorrow");
    player.does("wait 86400; settle").sees("6 cells · due today").does("press Back").sees("1 due");
    player.does("press Template drills; press Next template; settle").sees("Template 1");
}

#[test]
fn a_hint_is_a_miss() {
    start("").does(OPEN).does("press Template 1; press Hint; settle; press Back").sees("6 cells · missed");
}

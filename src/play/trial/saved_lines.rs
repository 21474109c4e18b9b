//! The conditional moves that have been left with the server: adding a line, and their list.

use bevy_egui::egui::Ui;
use hex_core::Move;
use hex_library::CommandError;
use hex_online::{Replica, RoomId};

use super::ShowLine;
use crate::base::causes::online_cause;
use crate::base::notices::Notices;
use crate::base::text::tr;
use crate::base::words::{facts, line_of_moves};
use crate::kit::button::Button;
use crate::kit::cards::note;
use crate::kit::icons;
use crate::kit::layout::{row, take_right};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::CONTROL;
use crate::library::{Library, library_command};

/// Each of the friend's moves with its answer.
fn words(line: &[Move]) -> String {
    facts(line.chunks(2).map(line_of_moves))
}

pub fn save(room: RoomId, line: Vec<Move>) -> Effect {
    Effect::new(move |world| {
        let mut library = world.resource_mut::<Library>();
        let others = |library: &Library| {
            let lines =
                library.online_game(&room).and_then(|it| it.replica()).map(Replica::conditional_lines);
            lines.into_iter().flatten().filter(|other| !line.starts_with(other)).count()
        };
        let before = others(&library);
        let remark = match library.add_line(&room, line.clone()) {
            Err(CommandError::Online(error)) => online_cause(&error),
            _ if others(&library) < before => tr!("lines-replaced"),
            _ => return,
        };
        world.resource_mut::<Notices>().remark(remark);
    })
}

/// Pressing a line puts it on the board.
pub fn draw(ui: &mut Ui, shell: &mut Shell, room: &RoomId, replica: &Replica) {
    let lines = replica.conditional_lines();
    if lines.is_empty() {
        note(ui, tr!("lines-none"));
    }
    for line in lines {
        let mut rect = row(ui, CONTROL);
        let bin = take_right(&mut rect, CONTROL);
        if Button::new(words(&line)).at(ui, rect) {
            shell.act(ShowLine(line.clone()));
        }
        if Button::new(tr!("lines-remove", line = words(&line))).icon(icons::BIN).at(ui, bin) {
            let room = room.clone();
            shell.send(library_command(move |library| library.remove_line(&room, &line)));
        }
    }
    // Below the list, so that no bin moves under the pointer.
    if replica.has_unsent_lines() && !replica.is_live() {
        note(ui, tr!("lines-unsent"));
    }
}

//! The keys that work on any screen.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::base::dialogs::KeysHelp;
use crate::base::navigation::Go;
use crate::base::screens::Screen;
use crate::board::{BoardArea, Keys};
use crate::games::Incoming;
use crate::kit::Layer;
use crate::kit::shell::Shell;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, take_keys.in_set(Layer::Keys));
}

fn take_keys(mut shell: Shell, keys: Res<Keys>, area: Res<BoardArea>, screen: Res<State<Screen>>) {
    let context = shell.context().clone();
    if !keys.typed.is_empty()
        && let Some(focused) = context.memory(egui::Memory::focused)
    {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
    if context.text_edit_focused() {
        return;
    }
    // An Escape that has just left a field or a board does no more.
    let leaves_page = matches!(**screen, Screen::Club | Screen::Page | Screen::Subpage | Screen::Collection)
        && !area.is_typing
        && !area.takes_input;
    for event in context.input(|input| input.events.clone()) {
        match event {
            egui::Event::Paste(text) => shell.act(Incoming::pasted(text)),
            egui::Event::Key { key: egui::Key::F1, pressed: true, .. } => shell.open(KeysHelp),
            egui::Event::Key { key: egui::Key::Escape, pressed: true, .. }
                if leaves_page && !shell.dialog.is_open() =>
            {
                shell.send(Go::Back)
            }
            _ => {}
        }
    }
}

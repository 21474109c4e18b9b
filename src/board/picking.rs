//! Picking by mouse and by touch.

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use hex_core::Cell;

use super::{BoardArea, BoardInput, Frame, Keys};

#[derive(Resource, Default)]
pub(super) struct Pointer {
    pub hovered: Option<Cell>,
    position: Option<Vec2>,
    pressed: Option<Cell>,
}

/// Reads the window's events in order, since a quick tap's press and release can share a frame.
pub(super) fn pick_with_pointer(
    mut events: MessageReader<WindowEvent>,
    frame: Res<Frame>,
    area: Res<BoardArea>,
    mut pointer: ResMut<Pointer>,
    mut keys: ResMut<Keys>,
    mut inputs: MessageWriter<BoardInput>,
) {
    let cell_under = |position: Option<Vec2>| {
        let reaches_board =
            |at: &Vec2| area.takes_input && area.rect.contains(*at) && !area.covered.contains(*at);
        frame.cell_under(position.filter(reaches_board)?)
    };
    for event in events.read() {
        let (state, position, by_touch) = match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.position = Some(moved.position);
                keys.hide_cursor();
                continue;
            }
            WindowEvent::CursorLeft(_) => {
                pointer.position = None;
                continue;
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                (input.state, pointer.position, false)
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Started => {
                (ButtonState::Pressed, Some(touch.position), true)
            }
            WindowEvent::TouchInput(touch) if touch.phase == TouchPhase::Ended => {
                (ButtonState::Released, Some(touch.position), true)
            }
            _ => continue,
        };
        let cell = cell_under(position);
        if state.is_pressed() {
            pointer.pressed = cell;
        } else if let Some(cell) = pointer.pressed.take().filter(|&pressed| Some(pressed) == cell) {
            inputs.write(BoardInput::Picked { cell, by_touch });
        }
    }
    pointer.hovered = cell_under(pointer.position);
}

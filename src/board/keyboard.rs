//! Picking by keyboard: a cursor that the arrows move, or a typed name.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use hex_core::{Cell, Size};

use super::{BoardArea, BoardInput, BoardView, BrowseStep, Frame};

const LONGEST_TEXT: usize = 8;

#[derive(Resource, Default)]
pub struct Keys {
    /// What has been typed since the last Enter.
    pub typed: String,
    cursor: Option<Cell>,
    cursor_shown: bool,
    /// The direction of the last arrow, and where that run of arrows began. Hexagons have no
    /// neighbour in some directions, and the cursor zigzags along this line instead of drifting.
    run: Option<(Vec2, Vec2)>,
    command_held: bool,
    shift_held: bool,
}

impl Keys {
    /// The cell that Enter would pick.
    pub fn aim(&self) -> Option<Cell> {
        if !self.typed.is_empty() {
            self.typed.parse().ok()
        } else if self.cursor_shown {
            self.cursor
        } else {
            None
        }
    }

    pub(super) const fn hide_cursor(&mut self) {
        self.cursor_shown = false;
    }

    fn move_cursor(&mut self, direction: Vec2, frame: &Frame, size: Size) {
        self.typed.clear();
        let middle = Cell::new(size.width() / 2, size.height() / 2);
        let was_shown = std::mem::replace(&mut self.cursor_shown, true);
        self.cursor = self.cursor.or(middle);
        if !was_shown {
            return;
        }
        let Some(cursor) = self.cursor else { return };
        let here = frame.center(cursor);
        let anchor = self.run.filter(|(same, _)| *same == direction).map_or(here, |(_, anchor)| anchor);
        self.run = Some((direction, anchor));
        let ahead = cursor.neighbors(size).filter(|&cell| (frame.center(cell) - here).dot(direction) > 0.5);
        let drift = |cell: &Cell| (frame.center(*cell) - anchor).perp_dot(direction).abs();
        self.cursor = ahead.min_by(|a, b| drift(a).total_cmp(&drift(b))).or(self.cursor);
    }

    fn type_text(&mut self, text: &str) -> Option<BoardInput> {
        let shortcut = self.typed.is_empty();
        match text.to_lowercase().as_str() {
            "z" if self.command_held => {
                Some(if self.shift_held { BoardInput::Redo } else { BoardInput::Undo })
            }
            // The letters a to s begin a cell's name, so shortcuts come from the rest.
            "u" if shortcut => Some(BoardInput::Undo),
            "y" if shortcut => Some(BoardInput::Redo),
            "?" => Some(BoardInput::Hint),
            text => {
                if !self.command_held
                    && text.chars().all(char::is_alphanumeric)
                    && self.typed.len() < LONGEST_TEXT
                {
                    self.typed.push_str(text);
                }
                None
            }
        }
    }

    fn enter(&mut self) -> BoardInput {
        match self.aim() {
            _ if !self.typed.is_empty() => BoardInput::Typed(std::mem::take(&mut self.typed)),
            Some(cell) => BoardInput::Picked { cell, by_touch: false },
            None => BoardInput::Confirm,
        }
    }
}

const fn browse_step_of(key: &Key) -> Option<BrowseStep> {
    match key {
        Key::Home => Some(BrowseStep::First),
        Key::ArrowLeft => Some(BrowseStep::Back),
        Key::ArrowRight => Some(BrowseStep::Forward),
        Key::End => Some(BrowseStep::Last),
        Key::ArrowUp => Some(BrowseStep::Up),
        Key::ArrowDown => Some(BrowseStep::Down),
        _ => None,
    }
}

pub(super) fn pick_with_keys(
    mut events: MessageReader<WindowEvent>,
    frame: Res<Frame>,
    view: Res<BoardView>,
    area: Res<BoardArea>,
    mut keys: ResMut<Keys>,
    mut inputs: MessageWriter<BoardInput>,
) {
    let size = view.position.size();
    keys.cursor.take_if(|cursor| !size.contains(*cursor));
    if !area.takes_input {
        keys.typed.clear();
        keys.hide_cursor();
    }
    for event in events.read() {
        let input = match event {
            WindowEvent::KeyboardInput(input) => input,
            WindowEvent::KeyboardFocusLost(_) => {
                keys.command_held = false;
                keys.shift_held = false;
                continue;
            }
            _ => continue,
        };
        let pressed = input.state.is_pressed();
        match &input.logical_key {
            Key::Control | Key::Super => keys.command_held = pressed,
            Key::Shift => keys.shift_held = pressed,
            _ if !pressed || !area.takes_input || area.is_typing => {}
            Key::Character(text) => {
                inputs.write_batch(keys.type_text(text));
            }
            Key::Backspace => {
                keys.typed.pop();
            }
            Key::Escape => {
                // One press undoes one thing: the typing, the focus, and only then the move or the screen.
                let was_typing = !std::mem::take(&mut keys.typed).is_empty();
                let drops_focus = area.focus_elsewhere && view.pending.is_none();
                if !was_typing && !drops_focus {
                    inputs.write(BoardInput::Cancel);
                }
            }
            _ if area.focus_elsewhere && keys.typed.is_empty() => {}
            Key::Enter | Key::Space if !input.repeat => {
                inputs.write(keys.enter());
            }
            key if view.browses => {
                inputs.write_batch(browse_step_of(key).map(BoardInput::Browse));
            }
            Key::ArrowLeft => keys.move_cursor(Vec2::NEG_X, &frame, size),
            Key::ArrowRight => keys.move_cursor(Vec2::X, &frame, size),
            Key::ArrowUp => keys.move_cursor(Vec2::NEG_Y, &frame, size),
            Key::ArrowDown => keys.move_cursor(Vec2::Y, &frame, size),
            _ => {}
        }
    }
}

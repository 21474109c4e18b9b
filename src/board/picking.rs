//! Picking by mouse and by touch.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use hex_core::Cell;

use super::{BoardArea, BoardInput, BoardView, BrowseStep, Frame, Keys, Zoom};
use crate::kit::{Egui, double_click};

/// A finger that moves less than this, in pixels, has tapped.
const TAP_SLOP: f32 = 12.0;
/// One that moves this far sideways over a record steps through it.
const SWIPE: f32 = 40.0;
/// The pixels of smooth scrolling that make one step.
const SCROLL_STEP: f32 = 50.0;

#[derive(Resource, Default)]
pub(super) struct Pointer {
    pub hovered: Option<Cell>,
    position: Option<Vec2>,
    pressed: Option<Cell>,
    scrolled: f32,
    /// The fingers that came down on the board's area, and where each is.
    fingers: Vec<(u64, Vec2)>,
    gesture: Gesture,
}

#[derive(Clone, Copy, Default)]
enum Gesture {
    /// With where the finger came down.
    Tap(Vec2),
    /// With the cell that was last reported.
    Drag(Option<Cell>),
    /// With where it began.
    Swipe(Vec2),
    #[default]
    Pinch,
}

fn reaches_board(area: &BoardArea, at: Vec2) -> bool {
    let is_covered = area.corners.iter().chain([&area.covered]).any(|rect| rect.contains(at));
    area.takes_input && area.rect.contains(at) && !is_covered
}

fn cell_under(frame: &Frame, area: &BoardArea, at: Option<Vec2>) -> Option<Cell> {
    frame.cell_under(at.filter(|&at| reaches_board(area, at))?)
}

impl Pointer {
    /// Where a finger is dragging a preview, and over which cell.
    pub fn drag(&self) -> Option<(Vec2, Cell)> {
        if let (Gesture::Drag(cell), [(_, at)]) = (self.gesture, &self.fingers[..]) {
            Some((*at, cell?))
        } else {
            None
        }
    }

    fn touch(
        &mut self,
        touch: &TouchInput,
        frame: &Frame,
        area: &BoardArea,
        zoom: &mut Zoom,
        browses: bool,
    ) -> Option<BoardInput> {
        if touch.phase == TouchPhase::Started {
            self.fingers.retain(|(id, _)| *id != touch.id);
            self.fingers.extend(reaches_board(area, touch.position).then_some((touch.id, touch.position)));
            self.gesture =
                if self.fingers.len() == 1 { Gesture::Tap(touch.position) } else { Gesture::Pinch };
            return None;
        }
        let place = self.fingers.iter().position(|(id, _)| *id == touch.id)?;
        let before = std::mem::replace(&mut self.fingers[place].1, touch.position);
        if touch.phase != TouchPhase::Moved {
            self.fingers.remove(place);
        }
        let cell = cell_under(frame, area, Some(touch.position));
        match (touch.phase, self.gesture) {
            (TouchPhase::Ended, Gesture::Tap(at)) => {
                Some(BoardInput::Picked { cell: cell_under(frame, area, Some(at))?, by_touch: true })
            }
            (TouchPhase::Moved, Gesture::Pinch) if self.fingers.len() == 2 => {
                let other = self.fingers[1 - place].1;
                zoom.pinch([before, other], [touch.position, other], area.rect);
                None
            }
            (TouchPhase::Moved, Gesture::Tap(at)) if at.distance(touch.position) < TAP_SLOP => None,
            (TouchPhase::Moved, Gesture::Tap(at)) if browses => {
                self.gesture = Gesture::Swipe(at);
                None
            }
            (TouchPhase::Ended, Gesture::Swipe(from)) => {
                let travel = touch.position - from;
                (travel.x.abs() > SWIPE.max(travel.y.abs())).then_some(BoardInput::Browse(
                    if travel.x < 0.0 { BrowseStep::Forward } else { BrowseStep::Back },
                ))
            }
            (TouchPhase::Moved, Gesture::Drag(reported)) if reported == cell => None,
            (TouchPhase::Moved, Gesture::Tap(_) | Gesture::Drag(_)) => {
                self.gesture = Gesture::Drag(cell);
                cell.map(BoardInput::Dragged)
            }
            _ => None,
        }
    }
}

/// Reads the window's events in order, since a quick tap's press and release can share a frame.
pub(super) fn pick_with_pointer(
    mut events: MessageReader<WindowEvent>,
    frame: Res<Frame>,
    area: Res<BoardArea>,
    view: Res<BoardView>,
    mut pointer: ResMut<Pointer>,
    mut keys: ResMut<Keys>,
    mut zoom: ResMut<Zoom>,
    egui: Option<Res<Egui>>,
    mut inputs: MessageWriter<BoardInput>,
) {
    let is_meant = |input: &BoardInput| {
        !matches!(input, BoardInput::Picked { .. })
            || egui.as_ref().is_some_and(|egui| double_click::counts(&egui.0, "board"))
    };
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                pointer.position = Some(moved.position);
                keys.hide_cursor();
            }
            WindowEvent::CursorLeft(_) => pointer.position = None,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let cell = cell_under(&frame, &area, pointer.position);
                if input.state.is_pressed() {
                    pointer.pressed = cell;
                } else if let Some(cell) = pointer.pressed.take().filter(|&pressed| Some(pressed) == cell) {
                    inputs.write_batch(Some(BoardInput::Picked { cell, by_touch: false }).filter(is_meant));
                }
            }
            WindowEvent::MouseWheel(wheel)
                if view.browses && pointer.position.is_some_and(|at| reaches_board(&area, at)) =>
            {
                pointer.scrolled +=
                    wheel.y / if wheel.unit == MouseScrollUnit::Line { 1.0 } else { SCROLL_STEP };
                if pointer.scrolled.abs() >= 1.0 {
                    let is_up = std::mem::take(&mut pointer.scrolled) > 0.0;
                    inputs.write(BoardInput::Browse(if is_up {
                        BrowseStep::Back
                    } else {
                        BrowseStep::Forward
                    }));
                }
            }
            WindowEvent::TouchInput(touch) => {
                inputs.write_batch(
                    pointer.touch(touch, &frame, &area, &mut zoom, view.browses).filter(is_meant),
                );
            }
            _ => {}
        }
    }
    pointer.hovered = cell_under(&frame, &area, pointer.position);
}

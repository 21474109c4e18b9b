//! The whole game without a window, driven by text, for tests.

mod language;
mod screen;
mod stopwatch;

use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::egui::accesskit::{Action, ActionRequest, TreeId};
use bevy_egui::{EguiPostUpdateSet, egui};
use clap::Parser;
use screen::{FakeWindow, draw_screens, look};
use stopwatch::Stopwatch;

use super::flags::Flags;
use super::window::FIRST_SIZE;
use crate::base::calendar::SetClock;
use crate::base::language::Language;
use crate::base::navigation::WaitingScreens;
use crate::base::pace::Pace;
use crate::base::sight::Sight;
use crate::board::{BoardArea, BoardView, Frame};
use crate::kit::double_click::{DOUBLE_CLICK_TIME, FINGER_SLOP};
use crate::kit::{Egui, access};
use crate::library::Library;
use crate::platform::Exchange;
use crate::session::Hidden;

const FRAME: Duration = Duration::from_millis(25);
const FIRST_TIME: &str = "2027-03-01T12:00Z[UTC]";
const HELD_FRAMES: usize = 80;
const TIMEOUT: Duration = Duration::from_secs(120);

/// Runs the real systems and screens, and does to them what a player would. The engine counts
/// positions in place of time, and the system's language and date are not asked, so it answers alike on
/// every machine and every day.
///
/// | Command | Does |
/// |---|---|
/// | `press LABEL`, `hold LABEL` | scrolls to the control with that name and clicks it, at once or over two seconds |
/// | `double LABEL` | double-clicks it; other clicks on one spot are half a second apart |
/// | `click CELL`, `tap CELL`, `hover CELL` | uses the mouse or a finger on the board |
/// | `type TEXT`, `key NAME` | types, or presses a key such as `Enter` |
/// | `paste TEXT`, `drop PATH` | brings in a record |
/// | `drag CELL CELL`, `pinch FACTOR`, `wheel LINES` | drags a finger, spreads two, or turns the wheel |
/// | `slide CELL CELL`, `lift` | drags a finger and keeps it down, or lifts it |
/// | `wait SECONDS`, `hide`, `show` | lets time pass, puts the window out of sight, or brings it back |
/// | `clock TIME` | sets the device's clock and its time zone, as in `2027-03-10T23:50+01:00[+01:00]` |
/// | `language CODE` | sets the language; `long` is English with every word 40% longer |
/// | `resize WIDTH HEIGHT` | resizes the window |
/// | `settle` | runs until nothing moves and nothing is awaited, or a notice is all that is left |
/// | `save` | runs until the disk has caught up |
/// | `look` | returns, as JSON, the texts, controls and cells that are on the screen |
/// | `timings` | returns what each step of a frame has cost since the last such command, in the latest 4,096 frames |
pub struct Driver {
    app: App,
    last_click: Option<Vec2>,
}

fn number(text: &str) -> Result<f32, String> {
    text.parse().map_err(|_| format!("{text:?} is not a number"))
}

impl Driver {
    /// Starts the game with the flags of its command line.
    pub fn new(flags: &[&str]) -> Result<Self, String> {
        let flags = Flags::try_parse_from(["hex"].iter().chain(flags)).map_err(|error| error.to_string())?;
        let flags = Flags { count_positions: true, ..flags };
        let screen = FakeWindow { size: FIRST_SIZE.as_vec2(), ..default() };
        screen.context.enable_accesskit();
        let mut app = App::new();
        app.insert_resource(flags)
            .insert_resource(Egui::new(screen.context.clone()))
            .insert_resource(screen)
            .insert_resource(Language::new(&[]))
            .insert_resource(SetClock(FIRST_TIME.parse().expect("it is a time"), Duration::ZERO))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_message::<WindowEvent>()
            .add_plugins((
                MinimalPlugins,
                bevy::state::app::StatesPlugin,
                super::game_plugin,
                stopwatch::plugin,
            ))
            .add_systems(PostUpdate, draw_screens.in_set(EguiPostUpdateSet::EndPass));
        let mut driver = Self { app, last_click: None };
        driver.run_until(|world| world.resource::<BoardView>().subject.is_some())?;
        driver.frames(3);
        driver.await_storage()?;
        Ok(driver)
    }

    /// Carries out one command.
    pub fn send(&mut self, command: &str) -> Result<String, String> {
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        match verb {
            "look" => return Ok(look(self.app.world_mut()).to_string()),
            "timings" => return Ok(self.app.world_mut().resource_mut::<Stopwatch>().report()),
            "settle" => self.run_until(|world| {
                world.resource::<Pace>().next_frame().is_none_or(|wait| wait > 4 * FRAME)
            })?,
            "press" => {
                self.scroll_to(rest);
                self.click(self.control(rest)?, 0);
            }
            "double" => {
                self.scroll_to(rest);
                let position = self.control(rest)?;
                self.click(position, 0);
                self.frames(4);
                self.last_click = None;
                self.click(position, 0);
            }
            "hold" => self.click(self.control(rest)?, HELD_FRAMES),
            "hover" => self.point_at(self.place_of(rest)?),
            "click" => self.click(self.place_of(rest)?, 0),
            "tap" => self.move_fingers([[self.place_of(rest)?; 2]]),
            "type" => {
                for c in rest.chars() {
                    self.send_key(Key::Character(c.to_string().into()), egui::Event::Text(c.into()));
                }
            }
            "paste" => {
                self.app.world_mut().resource_mut::<FakeWindow>().events.push(egui::Event::Paste(rest.into()))
            }
            "drop" => self.app.world().resource::<Exchange>().receive(crate::platform::load(rest.as_ref())),
            "drag" => {
                let (from, to) = rest.split_once(' ').ok_or("expected: drag CELL CELL")?;
                self.move_fingers([[self.place_of(from)?, self.place_of(to)?]]);
            }
            "slide" => {
                let (from, to) = rest.split_once(' ').ok_or("expected: slide CELL CELL")?;
                self.touch(TouchPhase::Started, 0, self.place_of(from)?);
                self.touch(TouchPhase::Moved, 0, self.place_of(to)?);
            }
            "lift" => self.touch(TouchPhase::Ended, 0, Vec2::ZERO),
            "pinch" => {
                let middle = self.app.world().resource::<BoardArea>().rect.center();
                let factor = number(rest)?;
                self.move_fingers(
                    [Vec2::X, Vec2::NEG_X].map(|way| [middle + 30.0 * way, middle + 30.0 * factor * way]),
                );
            }
            "wheel" => {
                let unit = MouseScrollUnit::Line;
                let window = Entity::PLACEHOLDER;
                let phase = TouchPhase::Moved;
                self.emit(MouseWheel { unit, x: 0.0, y: number(rest)?, window, phase }, None);
            }
            "wait" => {
                self.wait(Duration::try_from_secs_f32(number(rest)?).map_err(|error| error.to_string())?)
            }
            "clock" => {
                let shown = rest.parse().map_err(|error| format!("{error}"))?;
                let since = self.app.world().resource::<Time<Real>>().elapsed();
                self.app.insert_resource(SetClock(shown, since));
            }
            "save" => self.await_storage()?,
            "hide" => {
                self.app.insert_resource(Sight::Hidden);
                self.app.world_mut().write_message(Hidden);
            }
            "show" => {
                self.app.insert_resource(Sight::Focused);
            }
            "language" => language::set(self.app.world_mut(), rest),
            "key" => self.press_key(rest)?,
            "resize" => {
                let sides: Vec<f32> = rest.split(' ').filter_map(|side| side.parse().ok()).collect();
                let sides: [f32; 2] = sides.try_into().map_err(|_| "expected: resize WIDTH HEIGHT")?;
                self.app.world_mut().resource_mut::<FakeWindow>().size = sides.into();
            }
            _ => return Err(format!("unknown command {verb:?}")),
        }
        self.frames(4);
        Ok(String::new())
    }

    fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    fn wait(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Waits if need be, so that a second click on the same spot is not taken for a double click.
    fn avoid_double_click(&mut self, position: Vec2) {
        if self.last_click.replace(position).is_some_and(|last| last.distance(position) <= FINGER_SLOP) {
            self.wait(DOUBLE_CLICK_TIME);
            self.frames(1);
        }
    }

    /// The frames run faster than any disk, so a record that was asked for is waited for.
    fn await_storage(&mut self) -> Result<(), String> {
        self.run_until(|world| {
            !world.resource::<Library>().is_busy() && world.resource::<WaitingScreens>().0.is_empty()
        })?;
        self.frames(3);
        Ok(())
    }

    /// Fingers come down together, move, and lift.
    fn move_fingers<const FINGERS: usize>(&mut self, paths: [[Vec2; 2]; FINGERS]) {
        self.avoid_double_click(paths[0][0]);
        for (phase, end) in [(TouchPhase::Started, 0), (TouchPhase::Moved, 1), (TouchPhase::Ended, 1)] {
            for (id, path) in (0..).zip(paths) {
                self.touch(phase, id, path[end]);
            }
        }
    }

    fn touch(&mut self, phase: TouchPhase, id: u64, position: Vec2) {
        self.emit(TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id }, None);
    }

    fn run_until(&mut self, done: impl Fn(&World) -> bool) -> Result<(), String> {
        let began = Instant::now();
        while began.elapsed() < TIMEOUT {
            self.app.update();
            if done(self.app.world()) {
                return Ok(());
            }
            std::thread::yield_now();
        }
        Err("the game did not come to rest".into())
    }

    fn emit(&mut self, event: impl Into<WindowEvent>, for_egui: Option<egui::Event>) {
        self.app.world_mut().write_message(event.into());
        self.app.world_mut().resource_mut::<FakeWindow>().events.extend(for_egui);
    }

    fn scroll_to(&mut self, label: &str) {
        let mut screen = self.app.world_mut().resource_mut::<FakeWindow>();
        let is_hidden = access::out_of_sight(&screen.context).iter().any(|name| name == label);
        if is_hidden && let Some(&(.., target_node)) = screen.controls.get(label) {
            let request = ActionRequest {
                action: Action::ScrollIntoView,
                target_tree: TreeId::ROOT,
                target_node,
                data: None,
            };
            screen.events.push(egui::Event::AccessKitActionRequest(request));
            self.frames(3);
        }
    }

    fn control(&self, label: &str) -> Result<Vec2, String> {
        let screen = self.app.world().resource::<FakeWindow>();
        let missing = || format!("no {label:?} among {:?}", screen.controls.keys());
        let center = screen.controls.get(label).ok_or_else(missing)?.0.center();
        Ok(Vec2::new(center.x, center.y))
    }

    fn place_of(&self, cell: &str) -> Result<Vec2, String> {
        let frame = self.app.world().resource::<Frame>();
        Ok(frame.to_window(frame.center(cell.parse().map_err(|error| format!("{error}"))?)))
    }

    fn point_at(&mut self, position: Vec2) {
        let moved = CursorMoved { window: Entity::PLACEHOLDER, position, delta: None };
        self.emit(moved, Some(egui::Event::PointerMoved(egui::pos2(position.x, position.y))));
    }

    /// Unless it is held, the press and the release share a frame, as on a slow device.
    fn click(&mut self, position: Vec2, held_frames: usize) {
        self.avoid_double_click(position);
        self.point_at(position);
        self.frames(1);
        for (state, frames) in [(ButtonState::Pressed, held_frames), (ButtonState::Released, 0)] {
            let pos = egui::pos2(position.x, position.y);
            let button = egui::PointerButton::Primary;
            let for_egui =
                egui::Event::PointerButton { pos, button, pressed: state.is_pressed(), modifiers: default() };
            self.emit(
                MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER },
                Some(for_egui),
            );
            self.frames(frames);
        }
    }

    fn send_key(&mut self, logical_key: Key, for_egui: egui::Event) {
        let key_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        let window = Entity::PLACEHOLDER;
        self.emit(
            KeyboardInput {
                key_code,
                logical_key,
                state: ButtonState::Pressed,
                text: None,
                repeat: false,
                window,
            },
            Some(for_egui),
        );
    }

    fn press_key(&mut self, name: &str) -> Result<(), String> {
        let known = [
            Key::Enter,
            Key::Escape,
            Key::Tab,
            Key::Backspace,
            Key::ArrowLeft,
            Key::ArrowRight,
            Key::ArrowUp,
            Key::ArrowDown,
            Key::Home,
            Key::End,
            Key::F1,
        ];
        let found = known.into_iter().find(|key| format!("{key:?}") == name).zip(egui::Key::from_name(name));
        let (logical_key, key) = found.ok_or_else(|| format!("unknown key {name:?}"))?;
        let event = |pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: default(),
        };
        self.send_key(logical_key, event(true));
        self.app.world_mut().resource_mut::<FakeWindow>().events.push(event(false));
        Ok(())
    }
}

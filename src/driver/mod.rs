//! The whole game without a window, driven by text, for tests.

mod screen;
mod stopwatch;

use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowEvent;
use bevy_egui::{EguiPostUpdateSet, egui};
use clap::Parser;
use screen::{Screen, draw_screens, look};
use stopwatch::Stopwatch;

use crate::board::{BoardView, Frame};
use crate::launch::Flags;
use crate::pace::Pace;
use crate::ui::Egui;

const FRAME: Duration = Duration::from_millis(25);
const PATIENCE: Duration = Duration::from_secs(120);

/// Runs the real systems and screens, and does to them what a player would.
///
/// | Command | Does |
/// |---|---|
/// | `press LABEL` | clicks the control with that name |
/// | `click CELL`, `tap CELL`, `hover CELL` | uses the mouse or a finger on the board |
/// | `type TEXT`, `key NAME` | types, or presses a key such as `Enter` |
/// | `resize WIDTH HEIGHT` | resizes the window |
/// | `settle` | runs until nothing moves and nothing is awaited, or a notice is all that is left |
/// | `look` | returns, as JSON, the texts, controls and cells that are on the screen |
/// | `timings` | returns what each step of a frame has cost since the last such command |
pub struct Driver {
    app: App,
}

impl Driver {
    /// Starts the game with the flags of its command line.
    pub fn new(flags: &[&str]) -> Result<Self, String> {
        let flags = Flags::try_parse_from(["hex"].iter().chain(flags)).map_err(|error| error.to_string())?;
        let screen = Screen { size: crate::window::FIRST_SIZE.as_vec2(), ..default() };
        screen.context.enable_accesskit();
        let mut app = App::new();
        app.insert_resource(flags)
            .insert_resource(Egui::new(screen.context.clone()))
            .insert_resource(screen)
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .add_message::<WindowEvent>()
            .add_plugins((MinimalPlugins, crate::game_plugin, stopwatch::plugin))
            .add_systems(PostUpdate, draw_screens.in_set(EguiPostUpdateSet::EndPass));
        let mut driver = Self { app };
        driver.run_until(|world| world.resource::<BoardView>().subject.is_some())?;
        driver.frames(3);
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
                let screen = self.app.world().resource::<Screen>();
                let missing = || format!("no {rest:?} among {:?}", screen.controls.keys());
                let center = screen.controls.get(rest).ok_or_else(missing)?.0.center();
                self.click(Vec2::new(center.x, center.y));
            }
            "hover" => self.point_at(self.place_of(rest)?),
            "click" => self.click(self.place_of(rest)?),
            "tap" => {
                let (position, window) = (self.place_of(rest)?, Entity::PLACEHOLDER);
                for phase in [TouchPhase::Started, TouchPhase::Ended] {
                    self.emit(TouchInput { phase, position, window, force: None, id: 0 }, None);
                }
            }
            "type" => rest
                .chars()
                .for_each(|c| self.strike(Key::Character(c.to_string().into()), egui::Event::Text(c.into()))),
            "key" => self.press_key(rest)?,
            "resize" => {
                let sides: Vec<f32> = rest.split(' ').filter_map(|side| side.parse().ok()).collect();
                let sides: [f32; 2] = sides.try_into().map_err(|_| "expected: resize WIDTH HEIGHT")?;
                self.app.world_mut().resource_mut::<Screen>().size = sides.into();
            }
            _ => return Err(format!("unknown command {verb:?}")),
        }
        self.frames(4);
        Ok(String::new())
    }

    fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    fn run_until(&mut self, done: impl Fn(&World) -> bool) -> Result<(), String> {
        let began = Instant::now();
        while began.elapsed() < PATIENCE {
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
        self.app.world_mut().resource_mut::<Screen>().events.extend(for_egui);
    }

    fn place_of(&self, cell: &str) -> Result<Vec2, String> {
        let frame = self.app.world().resource::<Frame>();
        Ok(frame.to_window(frame.center(cell.parse().map_err(|error| format!("{error}"))?)))
    }

    fn point_at(&mut self, position: Vec2) {
        let moved = CursorMoved { window: Entity::PLACEHOLDER, position, delta: None };
        self.emit(moved, Some(egui::Event::PointerMoved(egui::pos2(position.x, position.y))));
    }

    /// The press and the release share a frame, as on a slow device.
    fn click(&mut self, position: Vec2) {
        self.point_at(position);
        self.frames(1);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (pos, button) = (egui::pos2(position.x, position.y), egui::PointerButton::Primary);
            let for_egui =
                egui::Event::PointerButton { pos, button, pressed: state.is_pressed(), modifiers: default() };
            self.emit(
                MouseButtonInput { button: MouseButton::Left, state, window: Entity::PLACEHOLDER },
                Some(for_egui),
            );
        }
    }

    fn strike(&mut self, logical_key: Key, for_egui: egui::Event) {
        let (key_code, window) = (KeyCode::Unidentified(NativeKeyCode::Unidentified), Entity::PLACEHOLDER);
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
        self.strike(logical_key, event(true));
        self.app.world_mut().resource_mut::<Screen>().events.push(event(false));
        Ok(())
    }
}

//! What screens are made of, in egui. A screen is a system in a [`Layer`] that draws through a
//! [`shell::Shell`]: it reads the game's state and sends messages, and changes only the settings.

pub mod access;
pub mod bubble;
pub mod button;
pub mod cards;
pub mod clock_picker;
pub mod controls;
pub mod dialog;
mod direction;
pub mod double_click;
pub mod easing;
pub mod facing;
pub mod fonts;
pub mod icons;
pub mod layout;
pub mod medals;
pub mod move_grid;
pub mod page;
pub mod plot;
pub mod portrait;
pub mod qr_code;
pub mod rivals;
pub mod screen_layout;
pub mod sheet;
pub mod shell;
pub mod style;
mod terms;
pub mod thumbnail;
mod toasts;
pub mod viewport;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use shell::Shell;
use viewport::{Places, Viewport};

use crate::base::screens::Screen;
use crate::base::settings::Settings;
use crate::base::step::Step;
use crate::base::theme::Theme;

pub fn plugin(app: &mut App) {
    let layers = (
        Layer::Begin,
        Layer::Keys,
        Layer::BoardText,
        Layer::Screens,
        Layer::Dialogs,
        Layer::Notices,
        Layer::End,
    );
    app.init_resource::<Viewport>()
        .init_resource::<Places>()
        .add_message::<Announcement>()
        .configure_sets(
            EguiPrimaryContextPass,
            layers.chain().run_if(resource_exists::<Egui>).run_if(not(in_state(Screen::Loading))),
        )
        .add_systems(Update, double_click::watch.run_if(resource_exists::<Egui>).before(Step::Pick))
        .add_systems(Update, fonts::follow.run_if(resource_exists::<Egui>).in_set(Step::Paint))
        .add_systems(
            EguiPrimaryContextPass,
            (begin.in_set(Layer::Begin), (finish, easing::fade_out).chain().in_set(Layer::Notices)),
        );
}

/// What happens in egui's pass, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Begin,
    /// The keys that work on any screen.
    Keys,
    BoardText,
    /// The active screen, with its own dialogs.
    Screens,
    /// The dialogs that open over any screen.
    Dialogs,
    Notices,
    /// The board learns which room it has.
    End,
}

/// The context to draw in: the window's, or the headless driver's.
#[derive(Resource)]
pub struct Egui(pub egui::Context);

impl Egui {
    pub fn new(context: egui::Context) -> Self {
        context.set_fonts(fonts::definitions(&[], &default()));
        Self(context)
    }
}

/// What a screen reader is told as it happens.
#[derive(Message)]
pub struct Announcement(pub String);

fn begin(egui: Res<Egui>, theme: Res<Theme>, settings: Res<Settings>, mut viewport: ResMut<Viewport>) {
    style::apply(&egui.0, &theme);
    style::scale(&egui.0, settings.scale);
    access::begin_frame(&egui.0);
    *viewport = Viewport::of(egui.0.content_rect());
}

fn finish(mut shell: Shell, mut announcements: MessageReader<Announcement>, mut announced: Local<String>) {
    terms::open_glossary(&mut shell);
    shell.dialog.end_frame();
    shell.places.covered = toasts::draw(&mut shell);
    if let Some(Announcement(text)) = announcements.read().last() {
        announced.clone_from(text);
    }
    access::speak(shell.context(), &announced);
}

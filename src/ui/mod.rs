//! The screens, in egui. They read sessions and push intents; they change only the settings.

mod board_text;
mod controls;
mod dialogs;
mod home;
mod icons;
mod play;
mod style;
mod toasts;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{self as ecs, App, IntoScheduleConfigs, Query, Res, ResMut, Resource, Single, With};
use bevy_egui::egui::{self, Id, Rect, Ui, UiBuilder};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use dialogs::{Dialog, OpenDialog};

use crate::board::{BoardArea, Frame, Keys};
use crate::notices::Notices;
use crate::pace::Pace;
use crate::session::{Active, Intents, Purpose, Session};
use crate::settings::Settings;
use crate::storage::{Progress, Storage};
use crate::theme::Theme;

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .configure_sets(ecs::PostUpdate, Drawn.after(EguiPostUpdateSet::EndPass))
        .add_systems(
            EguiPrimaryContextPass,
            (board_text::draw.in_set(Layer::BoardText), draw.in_set(Layer::Screens))
                .chain()
                .run_if(ecs::resource_exists::<Egui>),
        );
}

/// What is drawn in egui's pass, from the bottom up.
#[derive(ecs::SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    BoardText,
    Screens,
}

/// What runs after this set sees all that the screens did in this frame.
#[derive(ecs::SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawn;

/// The context to draw in: the window's, or the headless driver's.
#[derive(Resource)]
pub struct Egui(egui::Context);

impl Egui {
    pub fn new(context: egui::Context) -> Self {
        context.set_fonts(style::fonts());
        Self(context)
    }
}

/// What the screens read and change.
#[derive(SystemParam)]
struct Game<'w, 's> {
    theme: Res<'w, Theme>,
    frame: Res<'w, Frame>,
    keys: Res<'w, Keys>,
    progress: Res<'w, Progress>,
    time: Res<'w, ecs::Time<ecs::Real>>,
    sessions: Query<'w, 's, &'static Session>,
    settings: ResMut<'w, Settings>,
    intents: ResMut<'w, Intents>,
    dialog: ResMut<'w, OpenDialog>,
    notices: ResMut<'w, Notices>,
    storage: ResMut<'w, Storage>,
}

impl Game<'_, '_> {
    fn open(&mut self, dialog: Dialog) {
        self.dialog.0 = Some(dialog);
    }

    fn open_new_game(&mut self) {
        self.open(Dialog::NewGame(self.settings.new_game.clone()));
    }

    fn in_progress(&self) -> Option<&Session> {
        self.sessions.iter().find(|session| session.purpose == Purpose::Play && !session.table.abandoned)
    }
}

/// Where a screen wants the things that are not its own.
struct Places {
    board: Rect,
    /// Messages stack upwards from the bottom of this.
    toasts: Rect,
    /// The "…" menu hangs from the upper right corner of this.
    menu: Rect,
    /// Whether the screen has found room for the passing remark itself.
    shows_remark: bool,
}

fn draw(
    egui: Res<Egui>,
    session: Single<&Session, With<Active>>,
    mut game: Game,
    mut area: ResMut<BoardArea>,
    mut pace: ResMut<Pace>,
) {
    let context = &egui.0;
    style::apply(context, &game.theme);
    let mut ui =
        Ui::new(context.clone(), Id::new("screen"), UiBuilder::new().max_rect(context.content_rect()));
    if let Some(focused) = context.memory(egui::Memory::focused).filter(|_| !game.keys.typed.is_empty()) {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }

    let is_home = session.purpose == Purpose::Demo;
    let places =
        if is_home { home::draw(&mut ui, &mut game) } else { play::draw(&mut ui, &mut game, &session) };
    dialogs::draw(context, &mut game, &session, &places);
    let remark = game.notices.remark.clone().filter(|_| !places.shows_remark && game.dialog.0.is_none());
    let covered = toasts::draw(context, &mut game.notices.warnings, remark, places.toasts);

    let convert = |rect: Rect| ecs::Rect {
        min: <[f32; 2]>::from(rect.min).into(),
        max: <[f32; 2]>::from(rect.max).into(),
    };
    let next = BoardArea {
        rect: convert(places.board),
        covered: convert(covered),
        takes_input: !is_home && game.dialog.0.is_none(),
        focus_elsewhere: context.memory(egui::Memory::focused).is_some(),
    };
    if ecs::DetectChangesMut::set_if_neq(&mut area, next) {
        pace.animate();
    }
}

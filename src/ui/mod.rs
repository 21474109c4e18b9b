//! The screens, in egui. They read the game's state and push intents; they change only the settings.

pub mod access;
mod board_text;
mod cards;
mod controls;
mod dialogs;
mod exercise;
mod game;
mod home;
mod icons;
mod layout;
mod overlays;
mod pages;
mod play;
mod stage;
mod study;
mod style;
mod toasts;
mod widgets;

use bevy::prelude::{
    self as ecs, App, IntoScheduleConfigs, Local, MessageReader, Res, ResMut, Resource, Single, With,
};
use bevy_egui::egui::{self, Id, Rect, Ui, UiBuilder};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};
use dialogs::Dialog;
pub use dialogs::OpenDialog;
use game::{Action, Game};

use crate::announce::Announcement;
use crate::board::BoardArea;
use crate::exercise::Exercise;
use crate::inbox::Arrival;
use crate::pace::Pace;
use crate::screens::{Active, Page};
use crate::session::{Intent, Intents, Purpose, Session};
use crate::study::Study;

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenDialog>()
        .add_message::<GoBack>()
        .configure_sets(ecs::PostUpdate, Drawn.after(EguiPostUpdateSet::EndPass))
        .add_systems(ecs::Update, (go_back, dialogs::open_prompts).in_set(crate::Step::Collect))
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
pub struct Egui(pub egui::Context);

impl Egui {
    pub fn new(context: egui::Context) -> Self {
        context.set_fonts(style::fonts());
        Self(context)
    }
}

/// A browser's Back button.
#[derive(ecs::Message)]
pub struct GoBack;

fn go_back(mut presses: MessageReader<GoBack>, mut dialog: ResMut<OpenDialog>, mut intents: ResMut<Intents>) {
    presses.read().filter(|_| dialog.0.take().is_none()).for_each(|_| intents.push(Intent::Back));
}

/// What is on show.
#[derive(Clone, Copy)]
enum Shown<'a> {
    Home,
    Play(&'a Session),
    Study(&'a Study),
    Exercise(&'a Exercise),
    Page(Page),
}

/// Where a screen wants the things that are not its own.
struct Places {
    board: Rect,
    /// Messages stack upwards from the bottom of this.
    toasts: Rect,
    /// The "…" menu hangs from the upper right corner of this, and the first screen's menu starts at its left.
    menu: Rect,
    /// Whether the screen has found room for the passing remark itself.
    shows_remark: bool,
}

fn draw(
    egui: Res<Egui>,
    active: Single<ecs::AnyOf<(&Session, &Study, &Exercise, &Page)>, With<Active>>,
    mut game: Game,
    (mut announcements, mut announced): (MessageReader<Announcement>, Local<String>),
    mut area: ResMut<BoardArea>,
    mut pace: ResMut<Pace>,
) {
    let context = &egui.0;
    style::apply(context, &game.theme);
    style::scale(context, game.settings.scale);
    access::begin_frame(context);
    if let Some(focused) = context.memory(egui::Memory::focused).filter(|_| !game.keys.typed.is_empty()) {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
    let shown = match *active {
        (Some(session), ..) if session.purpose != Purpose::Demo => Shown::Play(session),
        (_, Some(study), ..) => Shown::Study(study),
        (.., Some(exercise), _) => Shown::Exercise(exercise),
        (.., Some(&page)) => Shown::Page(page),
        _ => Shown::Home,
    };
    let id = Id::new(("screen", std::mem::discriminant(&shown)));
    let mut ui = Ui::new(context.clone(), id, UiBuilder::new().max_rect(context.content_rect()));
    let is_typing = context.text_edit_focused();
    if !is_typing {
        take_keys(context, &mut game, shown, area.is_typing || area.takes_input);
    }

    let places = match shown {
        Shown::Home => home::draw(&mut ui, &mut game),
        Shown::Play(session) => play::draw(&mut ui, &mut game, session),
        Shown::Study(study) => study::draw(&mut ui, &mut game, study),
        Shown::Exercise(exercise) => exercise::draw(&mut ui, &mut game, exercise),
        Shown::Page(page) => pages::draw(&mut ui, &mut game, page),
    };
    dialogs::draw(context, &mut game, shown, &places);
    let remark = game.notices.remark.clone().filter(|_| !places.shows_remark && !game.dialog.is_open());
    let covered = toasts::draw(context, &mut game.notices.warnings, remark, places.toasts);
    announcements.read().for_each(|Announcement(text)| announced.clone_from(text));
    access::speak(context, &announced);

    let convert = |rect: Rect| {
        let [min, max] =
            [rect.min, rect.max].map(|corner| ecs::Vec2::new(corner.x, corner.y) * context.zoom_factor());
        ecs::Rect { min, max }
    };
    let next = BoardArea {
        rect: convert(places.board),
        covered: convert(covered),
        takes_input: !matches!(shown, Shown::Home | Shown::Page(_)) && !game.dialog.is_open(),
        focus_elsewhere: context.memory(egui::Memory::focused).is_some(),
        is_typing: context.text_edit_focused(),
    };
    if ecs::DetectChangesMut::set_if_neq(&mut area, next) {
        pace.animate();
    }
}

/// The keys that work on any screen. An Escape that has just left a field or a board does no more.
fn take_keys(context: &egui::Context, game: &mut Game, shown: Shown, is_escape_taken: bool) {
    for event in context.input(|input| input.events.clone()) {
        match event {
            egui::Event::Paste(text) => {
                game.inbox.receive(Arrival::pasted(text, None));
                game.dialog.0 = None;
            }
            egui::Event::Key { key: egui::Key::F1, pressed: true, .. } => game.open(Dialog::Keys),
            egui::Event::Key { key: egui::Key::Escape, pressed: true, .. }
                if matches!(shown, Shown::Page(_)) && !game.dialog.is_open() && !is_escape_taken =>
            {
                game.intents.push(Intent::Back)
            }
            _ => {}
        }
    }
}

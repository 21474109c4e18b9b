//! Which screen is on show. At the bottom is a session: the first screen's, or a game. Pages,
//! studies and exercises lie on top of it, and Back takes the top one away.

use bevy::prelude::*;

use crate::Step;
use crate::board::{BoardInput, BoardView};
use crate::exercise::Exercise;
use crate::session::{Applied, Current, Intent, Intents, Purpose, Session};
use crate::study::Study;

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>()
        .add_systems(Update, translate_back.in_set(Step::Collect))
        .add_systems(Update, (follow_intent, mark_active).chain().in_set(Step::Apply).after(Applied))
        .add_systems(Update, hide_board.in_set(Step::React));
}

/// Marks the one entity that is on the screen and takes intents.
#[derive(Component)]
pub struct Active;

/// A screen with no board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Library,
    Course,
    Puzzles,
}

pub enum Screen {
    Page(Page),
    Study(Box<Study>),
    Exercise(Box<Exercise>),
}

/// A trail has at most one screen of each kind.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Page,
    Study,
    Exercise,
}

#[derive(Resource, Default)]
pub struct Trail {
    base: Option<Entity>,
    above: Vec<(Kind, Entity)>,
}

impl Trail {
    pub const fn base(&self) -> Option<Entity> {
        self.base
    }

    /// The number of screens on top of the session.
    pub const fn height(&self) -> usize {
        self.above.len()
    }

    pub fn start_from(&mut self, session: Entity, commands: &mut Commands) {
        self.base = Some(session);
        self.cut_to(0, commands);
    }

    fn cut_to(&mut self, height: usize, commands: &mut Commands) {
        self.above.drain(height..).for_each(|(_, entity)| commands.entity(entity).despawn());
    }
}

/// Escape leaves any screen but a game, where it has other work.
fn translate_back(mut inputs: MessageReader<BoardInput>, trail: Res<Trail>, mut intents: ResMut<Intents>) {
    if inputs.read().filter(|input| **input == BoardInput::Cancel).count() > 0 && trail.height() > 0 {
        intents.push(Intent::Back);
    }
}

fn follow_intent(
    mut commands: Commands,
    mut current: ResMut<Current>,
    mut trail: ResMut<Trail>,
    sessions: Query<&Session>,
    mut intents: ResMut<Intents>,
) {
    let purpose = trail.base().and_then(|base| sessions.get(base).ok()).map(|session| session.purpose);
    match current.take_if(|intent| matches!(intent, Intent::Show(_) | Intent::Back)) {
        Some(Intent::Show(screen)) => {
            let (kind, entity) = match screen {
                Screen::Page(page) => (Kind::Page, commands.spawn(page).id()),
                Screen::Study(study) => (Kind::Study, commands.spawn(*study).id()),
                Screen::Exercise(exercise) => (Kind::Exercise, commands.spawn(*exercise).id()),
            };
            let height = trail.above.iter().position(|(other, _)| *other == kind).unwrap_or(trail.height());
            trail.cut_to(height, &mut commands);
            trail.above.push((kind, entity));
        }
        Some(_) => match (trail.height(), purpose) {
            (0, Some(Purpose::Look)) => intents.push(Intent::Continue),
            (0, Some(Purpose::Play)) => intents.push(Intent::GoHome),
            (0, _) => {}
            (height, _) => trail.cut_to(height - 1, &mut commands),
        },
        None => {}
    }
}

fn mark_active(mut commands: Commands, trail: Res<Trail>, marked: Query<Entity, With<Active>>) {
    let Some(top) = trail.above.last().map(|(_, entity)| *entity).or(trail.base) else { return };
    if !marked.contains(top) {
        marked.iter().for_each(|entity| _ = commands.entity(entity).try_remove::<Active>());
        commands.entity(top).try_insert(Active);
    }
}

fn hide_board(_: Single<&Page, With<Active>>, mut view: ResMut<BoardView>) {
    view.set_if_neq(BoardView::default());
}

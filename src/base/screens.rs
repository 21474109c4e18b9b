//! Which screen is on show. Each is an entity. The first screen lies at the bottom of a stack, and Back
//! takes the top one away. The top one's kind is the app's state.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::state::state::StateTransition;
use hex_core::Rules;
use hex_library::Preset;

use super::navigation::{Bookmark, Go};
use super::pace::Pace;
use super::step::Step;

pub fn plugin(app: &mut App) {
    let activate = activate_top.run_if(resource_changed::<ScreenStack>);
    app.init_state::<Screen>()
        .init_resource::<ScreenStack>()
        .add_systems(Update, go_back.in_set(Step::Navigate))
        .add_systems(Update, activate.after(Step::Navigate).before(Step::Apply));
}

/// Marks the one entity that is on the screen and takes intents.
#[derive(Component)]
pub struct Active;

/// The rules of the game on a screen, which the colours and the help follow.
#[derive(Component, Clone, Copy)]
pub struct UnderRules(pub Preset, pub Rules);

/// On a screen that is watched and not touched, so that a browser keeps the display on.
#[derive(Component)]
pub struct KeepsAwake;

/// The stack has at most one screen of each kind.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// There is none until the settings have been read.
    #[default]
    Loading,
    Home,
    Game,
    /// An earlier game of the match, to step through.
    Replay,
    /// A club's page. A game lies on it, so that Back returns there.
    Club,
    /// A board for trying lines, over a game with a friend far away.
    Trial,
    /// A list, with no board.
    Page,
    /// A list that lies on a page.
    Subpage,
    Study,
    Exercise,
    /// The boards and stones, with a board to try them on.
    Collection,
}

#[derive(Resource, Default)]
pub struct ScreenStack(Vec<(Screen, Entity)>);

impl ScreenStack {
    /// From the bottom up.
    pub fn screens(&self) -> impl DoubleEndedIterator<Item = Entity> {
        self.0.iter().map(|(_, entity)| *entity)
    }
}

#[derive(SystemParam)]
pub struct Screens<'w, 's> {
    pub commands: Commands<'w, 's>,
    stack: ResMut<'w, ScreenStack>,
}

impl Screens<'_, '_> {
    /// Opens a screen, in place of any of its kind and of all that lay on that. A club lies right on the
    /// first screen, and a game on that or on a club.
    pub fn open(&mut self, kind: Screen, screen: impl Bundle) -> Entity {
        let entity = self.commands.spawn(screen).insert_if_new(Bookmark::default()).id();
        if kind == Screen::Home {
            self.stack.0.insert(0, (kind, entity));
            return entity;
        }
        if kind == Screen::Game
            && let Some(club) = self.stack.0.iter().position(|(other, _)| *other == Screen::Club)
        {
            self.cut_to(club + 1);
        } else if matches!(kind, Screen::Game | Screen::Club) {
            self.close_all();
        } else if let Some(same) = self.stack.0.iter().position(|(other, _)| *other == kind) {
            self.cut_to(same);
        }
        self.stack.0.push((kind, entity));
        entity
    }

    /// Goes back to the first screen.
    pub fn close_all(&mut self) {
        self.cut_to(0);
    }

    /// Closes a screen, and all that lies on it.
    pub fn close(&mut self, screen: Entity) {
        if let Some(height) = self.height_of(screen) {
            self.cut_to(height);
        }
    }

    /// Closes all that lies on a screen.
    pub fn return_to(&mut self, screen: Entity) {
        if let Some(height) = self.height_of(screen) {
            self.cut_to(height + 1);
        }
    }

    fn height_of(&self, screen: Entity) -> Option<usize> {
        self.stack.screens().position(|entity| entity == screen)
    }

    fn cut_to(&mut self, height: usize) {
        let has_home = matches!(self.stack.0[..], [(Screen::Home, _), ..]);
        for (_, entity) in self.stack.0.drain(height.max(has_home.into())..) {
            self.commands.entity(entity).despawn();
        }
    }
}

fn go_back(mut requests: MessageReader<Go>, mut screens: Screens) {
    for _ in requests.read().filter(|request| **request == Go::Back) {
        screens.cut_to(screens.stack.0.len().saturating_sub(1));
    }
}

/// The state changes at once, and not in the next frame, so that no frame is drawn without a screen.
fn activate_top(world: &mut World, marked: &mut QueryState<Entity, With<Active>>) {
    let Some(&(kind, top)) = world.resource::<ScreenStack>().0.last() else { return };
    let old = marked.single(world).ok();
    if old == Some(top) {
        return;
    }
    if let Some(old) = old {
        world.entity_mut(old).remove::<Active>();
    }
    world.entity_mut(top).insert(Active);
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(kind);
    world.run_schedule(StateTransition);
    world.resource_mut::<Pace>().animate();
}

//! Reviews many games, one after another, whenever the engine has nothing else to do. Each is saved as it
//! is done, so a batch that is stopped goes on by being asked for again.

use std::collections::VecDeque;

use bevy::prelude::*;
use hex_library::{GameId, GameKey, LibraryEvent};

use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::text::tr;
use crate::coach::RunningReview;
use crate::engine::Engine;
use crate::library::{Library, LibraryNews, ShownGame};

#[derive(Resource, Default)]
pub struct ReviewBatch {
    /// The first of these is being worked on.
    waiting: VecDeque<GameId>,
    done: usize,
    phase: BatchPhase,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum BatchPhase {
    #[default]
    Next,
    Loading,
    Reviewing,
}

/// Marks the entity that reviews the batch's current game.
#[derive(Component)]
pub(super) struct BatchReview;

impl ReviewBatch {
    pub fn of(games: impl IntoIterator<Item = GameId>) -> Self {
        Self { waiting: games.into_iter().collect(), ..default() }
    }

    /// The games that are done, and all of them, while it runs.
    pub fn progress(&self) -> Option<(usize, usize)> {
        (!self.waiting.is_empty()).then_some((self.done, self.done + self.waiting.len()))
    }

    fn next_game(&mut self, notices: &mut Notices) {
        self.waiting.pop_front();
        self.done += 1;
        self.phase = BatchPhase::Next;
        if self.waiting.is_empty() {
            notices.remark(tr!("batch-done"));
        }
    }
}

pub(super) fn advance(
    mut commands: Commands,
    mut batch: ResMut<ReviewBatch>,
    reviews: Query<(Entity, Has<RunningReview>), With<BatchReview>>,
    mut news: MessageReader<LibraryNews>,
    mut library: ResMut<Library>,
    mut engine: ResMut<Engine>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    // The batch may have been stopped.
    for (entity, _) in
        reviews.iter().filter(|&(_, is_running)| !is_running || batch.phase != BatchPhase::Reviewing)
    {
        commands.entity(entity).despawn();
    }
    let Some(id) = batch.waiting.front().cloned() else { return news.clear() };
    let is_answered =
        news.read().any(|news| matches!(&**news, LibraryEvent::Loaded(loaded, _) if *loaded == id));
    match batch.phase {
        BatchPhase::Next => {
            library.load(&id);
            batch.phase = BatchPhase::Loading;
        }
        BatchPhase::Loading if is_answered => match library.stored_game(&id) {
            Some(game) if !game.table().forbids_help() && !game.help_costs_a_star() => {
                let review = RunningReview::when_idle(game, &mut engine);
                commands.spawn((BatchReview, ShownGame(GameKey::Stored(id)), review));
                batch.phase = BatchPhase::Reviewing;
            }
            _ => batch.next_game(&mut notices),
        },
        BatchPhase::Reviewing if reviews.iter().all(|(_, is_running)| !is_running) => {
            batch.next_game(&mut notices)
        }
        _ => {}
    }
    pace.poll();
}

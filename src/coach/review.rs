//! Reviewing a game. The study on show and a batch of many games both use this, and nothing else stores a
//! review.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Finding, Judgement, Topic, Turn};
use hex_library::LibraryGame;

use crate::engine::{Engine, EngineQuery};
use crate::library::{Library, ShownGame};
use crate::platform::REVIEW_TIME;

/// A game of this many moves gets the whole of a first review's time.
const LONG_GAME: f32 = 40.0;

/// On an entity with a [`ShownGame`], it reviews that game. It takes itself off once the review is in the
/// library, and taking it off sooner stops it.
#[derive(Component)]
pub struct RunningReview {
    turns: Vec<Turn>,
    query: EngineQuery,
    /// By the moves' places. They are stored only once they are whole.
    pub found: BTreeMap<usize, Judgement>,
}

/// The time for a first review of so many moves.
pub fn first_review_time(moves: usize) -> Duration {
    REVIEW_TIME.mul_f32((moves as f32 / LONG_GAME).min(1.0))
}

impl RunningReview {
    pub fn start(game: &LibraryGame, time: Duration, engine: &mut Engine) -> Self {
        Self::asking(game, engine, |turns| Topic::Review(turns, time))
    }

    /// A first review that gives way to all other work.
    pub fn when_idle(game: &LibraryGame, engine: &mut Engine) -> Self {
        Self::asking(game, engine, |turns| {
            let time = first_review_time(turns.len());
            Topic::WhenIdle(Topic::Review(turns, time).into())
        })
    }

    fn asking(game: &LibraryGame, engine: &mut Engine, topic: impl FnOnce(Vec<Turn>) -> Topic) -> Self {
        let turns: Vec<_> = game.judged_moves().into_iter().map(|judged| judged.turn).collect();
        let mut query = EngineQuery::default();
        query.follow_judge(engine, Some(topic(turns.clone())));
        Self { turns, query, found: BTreeMap::new() }
    }
}

pub(super) fn collect(
    mut commands: Commands,
    mut reviews: Query<(Entity, &ShownGame, &mut RunningReview)>,
    mut library: ResMut<Library>,
) {
    for (entity, game, mut review) in &mut reviews {
        review.query.collect();
        for finding in review.query.take_findings() {
            if let Finding::Review(judgements) = finding {
                review.found.extend(judgements);
            }
        }
        if review.query.is_working() {
            continue;
        }
        // The game may have been deleted meanwhile.
        if let Some(id) = game.stored_id() {
            library.store_review(id, &review.turns, &review.found).ok();
        }
        commands.entity(entity).remove::<RunningReview>();
    }
}

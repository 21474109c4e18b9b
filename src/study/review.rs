//! A study's view of its game's review, as that comes in.

use std::time::Duration;

use bevy::prelude::*;
use hex_coach::{Finding, Judgement, Topic, lost_by, turning_point};
use hex_core::NodeId;
use hex_library::{JudgedMove, LibraryGame};
use hex_progress::{Assignment, ProfileChange, SecondTry};
use hex_table::Seat;

use super::state::{Mode, Study};
use crate::base::navigation::Go;
use crate::coach::{RunningReview, first_review_time};
use crate::engine::{Engine, EngineQuery};
use crate::library::{Library, ShownGame};
use crate::platform::REVIEW_TIME;

const DEEPENING: u32 = 5;
const PUZZLE_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum ReviewPhase {
    /// It starts once the study is in review mode.
    Wanted,
    Running,
    Done,
}

pub struct Review {
    /// Read from the library's game, whenever that has changed.
    pub moves: Vec<JudgedMove>,
    revision: Option<u64>,
    phase: ReviewPhase,
    /// The time limit for the running pass over the game, or for the next one.
    time: Duration,
    /// Whether there is no earlier review, so that this one is shown as it comes in.
    is_first_pass: bool,
    /// The places of the moves that have yet to be made into puzzles.
    puzzle_candidates: Vec<usize>,
    puzzle: EngineQuery,
    /// The other program that would judge a further pass.
    pub next_judge: Option<String>,
}

impl Review {
    pub(super) fn of(game: &LibraryGame) -> Self {
        let moves = game.judged_moves();
        let is_first_pass = moves.iter().any(|judged| judged.judgement.is_none());
        Self {
            revision: None,
            phase: if is_first_pass { ReviewPhase::Wanted } else { ReviewPhase::Done },
            time: first_review_time(moves.len()),
            is_first_pass,
            puzzle_candidates: (0..moves.len()).collect(),
            puzzle: EngineQuery::default(),
            next_judge: None,
            moves,
        }
    }

    pub fn is_working(&self) -> bool {
        self.phase != ReviewPhase::Done
    }

    /// Whether it was made by a weaker engine than today's.
    pub fn is_outdated(&self) -> bool {
        self.moves.iter().flat_map(|judged| &judged.judgement).any(Judgement::is_outdated)
    }

    /// The other program whose estimates it rests on.
    pub fn judge(&self) -> Option<&str> {
        self.moves.iter().flat_map(|judged| &judged.judgement).find_map(|it| it.judge.as_deref())
    }

    /// Whether a further pass would be another's opinion, and not a deeper one.
    pub fn would_change_judge(&self) -> bool {
        !self.moves.is_empty() && self.judge() != self.next_judge.as_deref()
    }

    pub(super) fn deepen(&mut self) {
        if self.is_working() {
            return;
        }
        self.phase = ReviewPhase::Wanted;
        if !self.is_outdated() && !self.would_change_judge() {
            self.time = (self.time * DEEPENING).min(REVIEW_TIME * DEEPENING * DEEPENING);
        }
    }

    fn judgements(&self) -> Vec<Option<Judgement>> {
        self.moves.iter().map(|judged| judged.judgement.clone()).collect()
    }

    pub fn turning_point(&self) -> Option<&JudgedMove> {
        self.moves.get(turning_point(&self.judgements())?)
    }

    /// The move that it opens at. Where the player's seat is known, their own marks come first.
    pub(super) fn opening_move(&self, own: Option<Seat>) -> Option<NodeId> {
        let is_own = |judged: &&JudgedMove| Some(judged.seat) == own;
        let loss = |judged: &JudgedMove| judged.judgement.as_ref().map_or(0.0, Judgement::loss);
        let own_marks = self.moves.iter().filter(is_own).filter(|judged| judged.grade().is_some());
        let own_worst = own_marks.max_by(|one, other| loss(one).total_cmp(&loss(other)));
        let lost_by = lost_by(&self.judgements()).map(|place| &self.moves[place]);
        let turning_point = self.turning_point();
        Some(turning_point.filter(is_own).or(own_worst).or(turning_point).or(lost_by)?.node)
    }
}

impl Study {
    /// The move that led to the cursor, with its place.
    pub fn judged(&self) -> Option<(usize, &JudgedMove)> {
        self.review.moves.iter().enumerate().find(|(_, judged)| judged.node == self.cursor())
    }

    /// A second try at the marked move in that place, and then at its player's later ones.
    pub fn retry(&self, place: usize) -> Go {
        let moves = &self.review.moves;
        let later = (1..).zip(moves).skip(place);
        let marked = later.filter(|(_, judged)| judged.seat == moves[place].seat && judged.grade().is_some());
        let tries = marked.filter_map(|(number, JudgedMove { turn, judgement, .. })| {
            Some(SecondTry { number, turn: turn.clone(), goal: judgement.as_ref()?.second_try()? })
        });
        Go::exercise(Assignment::Retry(tries.collect()))
    }

    /// The marked move that follows the cursor. All of the player's own come before the opponent's.
    pub fn next_mistake(&self, own: Option<Seat>) -> Option<NodeId> {
        let moves = &self.review.moves;
        let is_theirs = |place: usize| own.is_some_and(|own| moves[place].seat != own);
        let opening_move = self.review.opening_move(own);
        let start = moves.iter().position(|judged| Some(judged.node) == opening_move).unwrap_or(0);
        let mut tour: Vec<_> = (0..moves.len()).filter(|&place| moves[place].grade().is_some()).collect();
        tour.sort_by_key(|&place| (is_theirs(place), place < start));

        let here = self.judged().map(|(place, _)| place);
        let next = match tour.iter().position(|&place| Some(place) == here) {
            Some(stop) => tour.iter().copied().cycle().nth(stop + 1),
            None => tour.into_iter().min_by_key(|&place| (is_theirs(place), Some(place) < here, place)),
        };
        next.filter(|&place| Some(place) != here).map(|place| moves[place].node)
    }
}

pub(super) fn follow(
    mut commands: Commands,
    study: Single<(Entity, &mut Study, &ShownGame, Option<&RunningReview>)>,
    library: Res<Library>,
    mut engine: ResMut<Engine>,
) {
    let (entity, mut study, shown, running) = study.into_inner();
    let Some(game) = library.game(shown) else { return };
    let is_review = study.mode == Mode::Review;
    let review = &mut study.review;
    let revision = library.revision(&game.info.id);
    if review.revision != revision {
        let moves = game.judged_moves();
        if moves.iter().map(|judged| &judged.turn).eq(review.moves.iter().map(|judged| &judged.turn)) {
            review.moves = moves;
        } else {
            // The main line of an analysis has changed.
            *review = Review::of(game);
            commands.entity(entity).remove::<RunningReview>();
        }
        review.revision = revision;
    }
    review.next_judge = engine.judge().map(String::from);
    match (review.phase, running) {
        (ReviewPhase::Wanted, _) if is_review => {
            commands.entity(entity).insert(RunningReview::start(game, review.time, &mut engine));
            review.phase = ReviewPhase::Running;
        }
        (ReviewPhase::Running, Some(running)) if review.is_first_pass => {
            for (&place, judgement) in &running.found {
                review.moves[place].judgement = Some(judgement.clone());
            }
        }
        (ReviewPhase::Running, None) => {
            review.phase = ReviewPhase::Done;
            review.is_first_pass = false;
        }
        _ => {}
    }
    if is_review && !study.review.is_working() && !study.has_navigated {
        let own = game.info.own_seat(library.progress());
        let opening_move = study.review.opening_move(own).unwrap_or(study.cursor());
        study.go_to(game, opening_move);
    }
}

/// Works through the proven mistakes of the profile in use, one at a time. Nobody else's become theirs.
pub(super) fn make_puzzles(
    study: Single<(&mut Study, &ShownGame)>,
    mut library: ResMut<Library>,
    mut engine: ResMut<Engine>,
) {
    let (mut study, shown) = study.into_inner();
    let review = &mut study.review;
    let Some(own) = library.game(shown).and_then(|game| game.info.own_seat(library.progress())) else {
        return;
    };
    review.puzzle.collect();
    if review.is_working() || review.puzzle.is_working() {
        return;
    }
    if let Some(Finding::Puzzle(puzzle)) = review.puzzle.take_findings().pop() {
        library.record(ProfileChange::MadePuzzle(puzzle));
    }
    let is_proven_mistake = |judged: &JudgedMove| {
        judged.seat == own && judged.judgement.as_ref().is_some_and(Judgement::throws_a_proven_win)
    };
    review.puzzle_candidates.retain(|&place| is_proven_mistake(&review.moves[place]));
    let next = review.puzzle_candidates.pop().map(|place| review.moves[place].turn.moment.clone());
    review.puzzle.follow(&mut engine, next.map(|moment| Topic::Puzzle(moment, PUZZLE_TIME)));
}

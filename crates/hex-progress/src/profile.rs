//! All that one person has done.

use std::collections::{BTreeMap, BTreeSet};

use hex_coach::Puzzle;
use hex_engine::Level;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::day_log::DayLog;
use crate::{
    Activity, Challenge, CountedResult, Deed, DrillLog, DrillProgress, Merit, Placed, PuzzleLog, Rating,
    Stop, Streak, Term, Vocabulary, challenges, journey,
};

/// With this many wins, a player is a newcomer no longer.
const NEWCOMERS_WINS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// As it was typed; empty if none was.
    pub name: String,
    /// Its place among the profiles of its device, from one.
    pub number: u32,
    /// The names under which this person appears in imported games.
    pub aliases: BTreeSet<String>,
    /// By the games' ids. A result is written once, and never changed.
    results: BTreeMap<String, CountedResult>,
    /// The ids of the lessons that have been finished.
    pub lessons: BTreeSet<String>,
    /// The most that each lesson, stop of puzzles and challenge has earned.
    stars: BTreeMap<String, u8>,
    /// The stop that was taken up last.
    latest_stop: Option<String>,
    pub puzzles: PuzzleLog,
    pub drills: DrillLog,
    /// Where its ratings began, if it was placed.
    placed: Option<Placed>,
    pub streak: Streak,
    #[serde(skip_serializing_if = "DayLog::is_empty")]
    pub(crate) days: DayLog,
    pub best_run: u8,
    /// The rivals that have introduced themselves.
    met: BTreeSet<Level>,
}

/// Something that adds to a profile.
#[derive(Clone, Debug)]
pub enum ProfileChange {
    /// With the stop's id, as in the next.
    TookUp(String),
    Finished(String, Merit),
    /// With the step of the hint.
    SawHint(Box<Puzzle>, u8),
    /// With whether the first move was right.
    Tried(Box<Puzzle>, bool),
    SolvedAfterAMiss(Box<Puzzle>),
    /// With the date where it was done.
    Did(Date, Deed),
    /// A wrong move or a hint in the drill with this id.
    MissedDrill(String, Date),
    FinishedDrill(DrillProgress, Date),
    /// Whether missed drills are to come back.
    RepeatsDrills(bool),
    Placed(Placed),
    /// The score of a run so far.
    Scored(u8),
    /// A proven mistake in one of the player's games.
    MadePuzzle(Box<Puzzle>),
    Named(String),
    /// A name in imported games.
    KnownAs(String),
    /// With the game's id.
    EndedGame(String, CountedResult),
    Met(Level),
}

impl Profile {
    /// A new one, with its place among the profiles of its device.
    pub fn numbered(number: u32) -> Self {
        Self { number, ..Self::default() }
    }

    pub fn record(&mut self, change: &ProfileChange) {
        match change {
            ProfileChange::TookUp(id) => self.latest_stop = Some(id.clone()),
            ProfileChange::Finished(id, merit) => {
                let is_lesson =
                    Stop::called(id).is_some_and(|stop| matches!(stop.activity, Activity::Lesson));
                if is_lesson {
                    self.lessons.insert(id.clone());
                }
                let stars = self.stars.entry(id.clone()).or_default();
                *stars = merit.stars().max(*stars);
            }
            ProfileChange::SawHint(puzzle, step) => self.puzzles.note_hint(puzzle, *step),
            ProfileChange::Tried(puzzle, solved) => self.puzzles.note_try(puzzle, *solved),
            ProfileChange::SolvedAfterAMiss(puzzle) => self.puzzles.note_solved_after_a_miss(puzzle),
            ProfileChange::Did(date, deed) => self.note_deed(*date, *deed),
            ProfileChange::MissedDrill(id, day) => self.drills.note_miss(id, *day),
            ProfileChange::FinishedDrill(progress, day) => self.drills.note_finish(progress, *day),
            ProfileChange::RepeatsDrills(is_on) => self.drills.set_repeats(*is_on),
            ProfileChange::Placed(placed) => self.place(*placed),
            ProfileChange::Scored(score) => self.best_run = self.best_run.max(*score),
            ProfileChange::MadePuzzle(puzzle) => self.puzzles.add_own(puzzle),
            ProfileChange::Named(name) => self.name.clone_from(name),
            ProfileChange::KnownAs(name) => {
                self.aliases.insert(name.clone());
            }
            ProfileChange::Met(level) => {
                self.met.insert(*level);
            }
            ProfileChange::EndedGame(game, result) => {
                self.results.entry(game.clone()).or_insert(*result);
            }
        }
    }

    /// Takes in what the same person has done elsewhere. Doing so twice adds nothing.
    pub fn merge(&mut self, other: &Self) {
        if self.name.trim().is_empty() {
            self.name.clone_from(&other.name);
        }
        self.aliases.extend(other.aliases.iter().cloned());
        for (game, result) in &other.results {
            // A game that has ended in two places counts as it ended first.
            let known = self.results.entry(game.clone()).or_insert(*result);
            if result.ended < known.ended {
                *known = *result;
            }
        }
        self.met.extend(&other.met);
        self.lessons.extend(other.lessons.iter().cloned());
        for (stop, &stars) in &other.stars {
            let best = self.stars.entry(stop.clone()).or_default();
            *best = stars.max(*best);
        }
        if self.latest_stop.is_none() {
            self.latest_stop.clone_from(&other.latest_stop);
        }
        self.puzzles.merge(&other.puzzles);
        self.drills.merge(&other.drills);
        self.placed = self.placed.max(other.placed);
        self.streak.0.extend(&other.streak.0);
        self.merge_days(&other.days);
        self.best_run = self.best_run.max(other.best_run);
    }

    /// Once, and only before the first counted game, since the playing rating follows from its start.
    pub fn may_be_placed(&self) -> bool {
        self.placed.is_none() && self.results.is_empty()
    }

    fn place(&mut self, placed: Placed) {
        if self.may_be_placed() {
            self.placed = Some(placed);
            self.puzzles.place_at(placed.puzzles);
        }
    }

    fn first_rating(&self) -> Rating {
        self.placed.map_or_else(Rating::default, |placed| Rating::placed_at(placed.playing))
    }

    pub fn result_of(&self, game: &str) -> Option<&CountedResult> {
        self.results.get(game)
    }

    /// With their games' ids, in the order in which they ended.
    pub fn results(&self) -> Vec<(&str, &CountedResult)> {
        let mut results: Vec<_> = self.results.iter().map(|(game, result)| (game.as_str(), result)).collect();
        results.sort_by_key(|(_, result)| result.ended);
        results
    }

    /// None for a stop that is still to be done.
    pub fn stars_at(&self, stop: &Stop) -> u8 {
        match stop.activity {
            Activity::Game(game) => {
                self.most_stars(|it| it.against.level == game.level && it.size.width() == game.side.into())
            }
            _ => self.stars.get(&stop.id).copied().unwrap_or(self.lessons.contains(&stop.id).into()),
        }
    }

    pub fn stars_against(&self, level: Level) -> u8 {
        self.most_stars(|result| result.against.level == level)
    }

    fn most_stars(&self, counts: impl Fn(&CountedResult) -> bool) -> u8 {
        self.results.values().filter(|result| counts(result)).map(CountedResult::stars).max().unwrap_or(0)
    }

    /// None for a challenge that is still to be won.
    pub fn stars_for(&self, challenge: &Challenge) -> u8 {
        self.stars.get(&challenge.id).copied().unwrap_or(0)
    }

    /// The first of a rival's challenges among those that have earned least.
    pub fn challenge_to_try(&self, level: Level) -> &'static Challenge {
        let least = Challenge::of_rival(level).min_by_key(|challenge| self.stars_for(challenge));
        least.expect("every rival has challenges")
    }

    /// From the journey's stops and its rivals' challenges.
    pub fn journey_stars(&self) -> usize {
        let of_stops = journey().iter().map(|stop| self.stars_at(stop));
        of_stops.chain(challenges().iter().map(|challenge| self.stars_for(challenge))).map(usize::from).sum()
    }

    pub fn most_journey_stars() -> usize {
        (journey().len() + challenges().len()) * usize::from(Merit::MOST_STARS)
    }

    /// All that count towards boards and stones. A rival's best win counts on any board.
    pub fn stars_earned(&self) -> usize {
        let beyond_the_journey = |level| {
            let is_its = |stop: &&Stop| matches!(stop.activity, Activity::Game(game) if game.level == level);
            let on_the_journey: u8 = journey().iter().filter(is_its).map(|stop| self.stars_at(stop)).sum();
            usize::from(self.stars_against(level).saturating_sub(on_the_journey))
        };
        let rivals = (1..).map_while(|number| Level::new(number).ok());
        self.journey_stars() + rivals.map(beyond_the_journey).sum::<usize>() + self.goal_stars()
    }

    /// The first that is still to be done, from the one that was taken up last.
    pub fn next_stop(&self) -> Option<&'static Stop> {
        let onwards = journey().iter().skip_while(|stop| Some(&stop.id) != self.latest_stop.as_ref());
        onwards.chain(journey()).find(|stop| self.stars_at(stop) == 0)
    }

    /// Before the first counted game, and after each.
    pub fn ratings(&self) -> Vec<Rating> {
        let mut rating = self.first_rating();
        let mut ratings = vec![rating];
        for (_, result) in self.results() {
            rating = rating.after(result);
            ratings.push(rating);
        }
        ratings
    }

    pub fn rating(&self) -> Rating {
        self.results().into_iter().fold(self.first_rating(), |rating, (_, result)| rating.after(result))
    }

    /// The rating's points before a game and after it, if it was counted.
    pub fn rating_around(&self, game: &str) -> Option<[i32; 2]> {
        let place = self.results().iter().position(|(id, _)| *id == game)?;
        let ratings = self.ratings();
        Some([ratings[place].points(), ratings[place + 1].points()])
    }

    /// The counted games against a level, the newest first.
    pub fn games_against(&self, level: Level) -> impl Iterator<Item = &CountedResult> {
        let newest_first = self.results().into_iter().rev().map(|(_, result)| result);
        newest_first.filter(move |result| result.against.level == level)
    }

    pub fn has_met(&self, level: Level) -> bool {
        self.met.contains(&level) || self.results.values().any(|result| result.against.level == level)
    }

    /// Whether it has no more than a name.
    pub fn is_untouched(&self) -> bool {
        *self
            == Self { name: self.name.clone(), number: self.number, met: self.met.clone(), ..Self::default() }
    }

    /// Whether the swap would come as a surprise.
    pub fn is_newcomer(&self) -> bool {
        self.placed.is_none()
            && !self.vocabulary().has(Term::Swap)
            && self.results.values().filter(|result| result.won).count() < NEWCOMERS_WINS
    }

    pub fn vocabulary(&self) -> Vocabulary {
        Vocabulary::default().with(Term::all().filter(|term| self.lessons.contains(term.lesson())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_stop_follows_a_jump_and_the_best_stars_stay() {
        let mut profile = Profile { lessons: ["edges".into()].into(), ..Profile::default() };
        assert_eq!((profile.journey_stars(), profile.next_stop().unwrap().id.as_str()), (1, "neighbours"));
        profile.record(&ProfileChange::TookUp("ladder".into()));
        for merit in [Merit::default(), Merit::least()] {
            profile.record(&ProfileChange::Finished("ladder".into(), merit));
        }
        assert_eq!((profile.journey_stars(), profile.next_stop().unwrap().id.as_str()), (4, "escape"));
        assert!(profile.vocabulary().has(Term::Ladder) && !profile.vocabulary().has(Term::Bridge));
    }

    #[test]
    fn a_rival_that_was_met_on_one_device_is_known_on_the_other() {
        let [mut here, mut there] = [Profile::default(), Profile::default()];
        there.record(&ProfileChange::Met(Level::TOP));
        assert!(!here.has_met(Level::TOP));
        here.merge(&there);
        assert!(here.has_met(Level::TOP) && here.is_untouched());
    }

    #[test]
    fn a_placement_sets_both_ratings_once_and_reaches_another_copy() {
        let mut profile = Profile::default();
        for playing in [1550, 400] {
            profile.record(&ProfileChange::Placed(Placed { playing, puzzles: playing + 50 }));
        }
        let mut other = Profile::default();
        other.merge(&profile);
        assert_eq!(other, profile);
        assert_eq!(
            (other.rating().points(), other.ratings()[0].points(), other.puzzles.rating),
            (1550, 1550, 1600)
        );
        assert!(!other.is_newcomer() && !other.may_be_placed());
        assert!(other.puzzles.next(crate::PuzzleFilter::ANY).unwrap().position.size().width() >= 7);
    }

    #[test]
    fn a_result_stays_though_the_clock_has_been_put_back() {
        let result = CountedResult {
            against: crate::Computer { level: Level::TOP, evaluator: Default::default() },
            size: hex_core::Size::STANDARD,
            won: false,
            merit: Merit::default(),
            opponent_rating: None,
            ended: 2,
        };
        let mut profile = Profile::default();
        profile.record(&ProfileChange::EndedGame("game".into(), result));
        profile.record(&ProfileChange::EndedGame(
            "game".into(),
            CountedResult { won: true, ended: 1, ..result },
        ));
        assert_eq!(profile.result_of("game"), Some(&result));
    }
}

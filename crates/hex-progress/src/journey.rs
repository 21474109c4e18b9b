//! The way from the rules to club level: lessons, puzzles on their ideas, and the rivals whom those beat.

use std::collections::HashSet;
use std::sync::LazyLock;

use hex_coach::Motif::{Connection, Cut, Defence, Finish, Intrusion, Ladder, Link, Quiet, Template};
use hex_coach::{Idea, Motif, Puzzle, puzzles};
use hex_core::{Color, Move};
use hex_engine::Level;
use serde::{Deserialize, Serialize};

const PUZZLES_A_STOP: usize = 3;
/// The side of the board in the first chapters.
const BEGINNERS_SIDE: u8 = 5;

enum Plan {
    /// By its id.
    Lesson(&'static str),
    /// With the level and the side of the board that they are nearest to. Those name the stop for good.
    Puzzles(Motif, u8, u8),
    /// With the level and the side of the board.
    Game(u8, u8),
}

use Plan::{Game, Lesson, Puzzles};

#[rustfmt::skip]
const CHAPTERS: [&[Plan]; 12] = [
    &[Lesson("edges"), Lesson("neighbours"), Puzzles(Finish, 1, 5), Lesson("no-draw"), Lesson("blocking"), Lesson("middle"), Game(1, 5)],
    &[Lesson("bridge"), Lesson("intrusion"), Puzzles(Intrusion, 1, 5), Lesson("cut"), Puzzles(Defence, 2, 5), Game(2, 6)],
    &[Lesson("wide"), Lesson("second-row"), Puzzles(Connection, 2, 5), Lesson("history"), Game(3, 7)],
    &[Lesson("ziggurat"), Puzzles(Template, 3, 6), Lesson("fourth-row"), Puzzles(Template, 4, 7), Game(1, 9)],
    &[Lesson("ahead"), Lesson("behind"), Puzzles(Link, 3, 7), Lesson("centre"), Game(3, 9)],
    &[Lesson("distance"), Lesson("initiative"), Puzzles(Connection, 4, 7), Game(4, 7), Lesson("swap"), Game(4, 9)],
    &[Lesson("ladder"), Lesson("escape"), Puzzles(Ladder, 2, 7), Lesson("fork"), Puzzles(Ladder, 5, 7), Game(5, 9)],
    &[Lesson("dead"), Lesson("endgame"), Puzzles(Defence, 5, 8), Game(6, 9)],
    &[Lesson("third-row"), Lesson("fourth-pair"), Lesson("fourth-wide"), Puzzles(Template, 6, 9), Game(6, 11)],
    &[Lesson("high-ladder"), Lesson("break"), Lesson("bottleneck"), Lesson("parallel"), Puzzles(Ladder, 7, 9), Game(5, 11), Game(7, 11)],
    &[Lesson("blunt-corner"), Lesson("sharp-corner"), Puzzles(Quiet, 7, 9), Lesson("opening"), Game(8, 11)],
    &[Puzzles(Cut, 8, 11), Game(9, 13), Puzzles(Defence, 9, 11), Game(10, 13)],
];

/// A game that the journey asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JourneyGame {
    pub level: Level,
    pub side: u8,
    /// Whether the swap has been taught by then.
    pub has_swap: bool,
}

#[derive(Debug)]
pub enum Activity {
    /// The one with the stop's id.
    Lesson,
    Puzzles(Motif, Vec<&'static Puzzle>),
    Game(JourneyGame),
}

#[derive(Debug)]
pub struct Stop {
    /// Names it in a player's progress, for good.
    pub id: String,
    /// Counted from one.
    pub chapter: usize,
    /// The rival in whose region of the map it lies.
    pub host: Level,
    pub activity: Activity,
}

/// Every stop, in order.
pub fn journey() -> &'static [Stop] {
    static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        let mut stops = vec![];
        let mut used = HashSet::new();
        let mut has_swap = false;
        for (chapter, plans) in (1..).zip(CHAPTERS) {
            for plan in plans {
                let host = host_of(stops.len());
                stops.push(match *plan {
                    Lesson(id) => {
                        has_swap |= id == "swap";
                        Stop { id: id.into(), chapter, host, activity: Activity::Lesson }
                    }
                    Puzzles(motif, level, side) => {
                        let activity = Activity::Puzzles(motif, choose(motif, level, side, &mut used));
                        Stop { id: format!("{motif:?}-{level}-{side}"), chapter, host, activity }
                    }
                    Game(number, side) => {
                        let level = Level::new(number).expect("a rival's level");
                        let activity = Activity::Game(JourneyGame { level, side, has_swap });
                        Stop { id: format!("game-{number}-{side}"), chapter, host, activity }
                    }
                });
            }
        }
        stops
    });
    &STOPS
}

/// The rival of the next game from this stop on, unless an earlier one has only come back for a larger board.
fn host_of(stop: usize) -> Level {
    let plans = || CHAPTERS.into_iter().flatten();
    let level = |plan: &Plan| if let Game(number, _) = plan { Some(*number) } else { None };
    let strongest_met = plans().take(stop).filter_map(level).max();
    let next = plans().skip(stop).filter_map(level).find(|&number| Some(number) >= strongest_met);
    next.and_then(|number| Level::new(number).ok()).expect("the journey ends with the strongest rival")
}

fn choose(motif: Motif, level: u8, side: u8, used: &mut HashSet<u64>) -> Vec<&'static Puzzle> {
    let mut fitting: Vec<_> =
        puzzles().iter().filter(|it| it.motif == motif && !used.contains(&it.key())).collect();
    let level_of = |puzzle: &Puzzle| puzzle.level.map_or(0, Level::number);
    // Too hard is worse than too easy.
    let level_gap = |it: &Puzzle| level_of(it).abs_diff(level) + 2 * level_of(it).saturating_sub(level);
    let gap = |it: &Puzzle| level_gap(it) + (it.position.size().width() as u8).abs_diff(side);
    // A person sees further on a fuller board, whatever the engine makes of it.
    fitting.sort_by_key(|it| (gap(it), it.position.empty_cells().len()));
    let suits = |puzzle: &&Puzzle| side > BEGINNERS_SIDE || is_plain(puzzle);
    let mut fitting: Vec<_> = fitting.into_iter().filter(suits).take(PUZZLES_A_STOP).collect();
    fitting.sort_by_key(|puzzle| level_of(puzzle));
    used.extend(fitting.iter().map(|puzzle| puzzle.key()));
    fitting
}

/// Whether every solution does just what the motif's lesson shows.
fn is_plain(puzzle: &Puzzle) -> bool {
    let moment = puzzle.moment();
    let own = puzzle.position.stones(Color::Black);
    puzzle.solutions.iter().all(|cell| match (puzzle.motif, Idea::plain(&moment, Move::Place(cell))) {
        (Intrusion, Idea::Keeps(attack)) => {
            let beside_both =
                own.iter().filter(|stone| [cell, attack.stone].map(|it| stone.distance(it)) == [1; 2]);
            beside_both.count() == 2
        }
        (Finish, Idea::Wins)
        | (Connection, Idea::Secures(_))
        | (Defence, Idea::Blocks | Idea::Parries(_)) => true,
        _ => false,
    })
}

impl Stop {
    pub fn called(id: &str) -> Option<&'static Self> {
        journey().iter().find(|stop| stop.id == id)
    }

    /// The one that a win against this level, on a board with this side, would count for.
    pub fn for_game(level: Level, side: usize) -> Option<&'static Self> {
        journey().iter().find(|stop| match stop.activity {
            Activity::Game(game) => game.level == level && usize::from(game.side) == side,
            _ => false,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_the_whole_course_in_order_every_rival_and_a_game_to_end_each_chapter() {
        let lessons =
            journey().iter().filter(|stop| matches!(stop.activity, Activity::Lesson)).map(|stop| &stop.id);
        assert!(lessons.eq(hex_coach::course().iter().map(|lesson| &lesson.id)));
        assert!(journey().len() >= 60);
        assert_eq!(journey().iter().map(|stop| &stop.id).collect::<HashSet<_>>().len(), journey().len());
        let games = journey()
            .iter()
            .filter_map(|stop| if let Activity::Game(game) = stop.activity { Some(game) } else { None });
        assert_eq!(games.map(|game| game.level.number()).collect::<HashSet<_>>(), (1..=10).collect());
        for chapter in journey().chunk_by(|one, other| one.chapter == other.chapter) {
            assert!(matches!(chapter.last().unwrap().activity, Activity::Game(_)));
            assert!(
                chapter.iter().any(
                    |stop| matches!(&stop.activity, Activity::Puzzles(_, puzzles) if puzzles.len() == 3)
                )
            );
        }
    }

    #[test]
    fn the_first_chapters_puzzles_are_small_and_easy() {
        for stop in journey().iter().filter(|stop| stop.chapter <= 3) {
            let Activity::Puzzles(_, puzzles) = &stop.activity else { continue };
            let is_easy = |it: &&Puzzle| {
                it.position.size().width() <= 6
                    && it.level.unwrap().number() <= 2
                    && it.position.occupied().len() >= 7
            };
            assert!(puzzles.len() == 3 && puzzles.iter().all(is_easy), "{stop:?}");
        }
    }
}

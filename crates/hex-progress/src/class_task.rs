//! What a class can be sent to, by a link or as its club's task.

use std::fmt;
use std::str::FromStr;

use hex_coach::{Motif, all_puzzles};
use jiff::civil::Date;

use crate::{Assignment, Challenge, Difficulty, Profile, PuzzleFilter, Series, Stop, challenges, journey};

/// In the order in which they are taught.
pub const THEMES: [Motif; 11] = [
    Motif::Finish,
    Motif::Intrusion,
    Motif::Cut,
    Motif::Connection,
    Motif::Template,
    Motif::Link,
    Motif::Ladder,
    Motif::Escape,
    Motif::Fork,
    Motif::Defence,
    Motif::Quiet,
];

/// Its text is its id, such as `bridge`, `game-3-7` or `puzzles.ladder.size-7-8`. Links hold the ids, so each stays
/// for good.
#[derive(Clone, Copy, Debug)]
pub enum ClassTask {
    /// A lesson, three puzzles or a game.
    Stop(&'static Stop),
    Challenge(&'static Challenge),
    Puzzles(PuzzleFilter),
    DailyPuzzles,
    TimedRun,
    Drills,
}

#[derive(Debug, PartialEq, Eq)]
pub struct NoSuchTask;

impl ClassTask {
    /// The one that an exercise is part of. What comes from a player's own games is part of none.
    pub fn of(assignment: &Assignment) -> Option<Self> {
        match assignment {
            Assignment::Lesson(progress) | Assignment::Puzzle(_, Series::Stop(progress)) => {
                Stop::called(&progress.id).map(Self::Stop)
            }
            Assignment::Puzzle(_, Series::Rated(filter)) => Some(Self::Puzzles(*filter)),
            Assignment::Puzzle(_, Series::Daily) => Some(Self::DailyPuzzles),
            Assignment::Puzzle(_, Series::Run(_)) => Some(Self::TimedRun),
            Assignment::Drill(_) => Some(Self::Drills),
            Assignment::Puzzle(_, Series::Own | Series::Placement(_))
            | Assignment::Retry(_)
            | Assignment::Break(_) => None,
        }
    }

    /// Every one that earns stars.
    pub fn with_stars() -> impl Iterator<Item = Self> {
        journey().iter().map(Self::Stop).chain(challenges().iter().map(Self::Challenge))
    }

    /// Whether its score is in stars. Otherwise it is a number of puzzles or drills.
    pub const fn earns_stars(self) -> bool {
        matches!(self, Self::Stop(_) | Self::Challenge(_))
    }

    /// How far somebody has come with it.
    pub fn score(self, profile: &Profile, today: Date) -> u8 {
        let count = match self {
            Self::Stop(stop) => profile.stars_at(stop).into(),
            Self::Challenge(challenge) => profile.stars_for(challenge).into(),
            Self::Puzzles(filter) => all_puzzles()
                .filter(|puzzle| filter.accepts(puzzle) && profile.puzzles.is_solved(puzzle))
                .count(),
            Self::DailyPuzzles => {
                let day = profile.day(today);
                [Difficulty::Easy, Difficulty::Hard]
                    .into_iter()
                    .filter(|&it| day.result(it).is_solved)
                    .count()
            }
            Self::TimedRun => profile.best_run.into(),
            Self::Drills => profile.drills.finished_count(),
        };
        u8::try_from(count).unwrap_or(u8::MAX)
    }

    /// What a score is filed under. Yesterday's puzzles are not today's.
    pub fn score_key(self, today: Date) -> String {
        if matches!(self, Self::DailyPuzzles) { format!("{self}.{today}") } else { self.to_string() }
    }
}

impl PartialEq for ClassTask {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

fn theme_id(motif: Motif) -> String {
    format!("{motif:?}").to_lowercase()
}

impl fmt::Display for ClassTask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stop(stop) => f.write_str(&stop.id),
            Self::Challenge(challenge) => f.write_str(&challenge.id),
            Self::DailyPuzzles => f.write_str("daily"),
            Self::TimedRun => f.write_str("run"),
            Self::Drills => f.write_str("drills"),
            Self::Puzzles(filter) => {
                f.write_str("puzzles")?;
                if let Some(motif) = filter.motif {
                    write!(f, ".{}", theme_id(motif))?;
                }
                for (name, range) in [("size", filter.sides), ("level", filter.levels)] {
                    if let Some([least, most]) = range {
                        write!(f, ".{name}-{least}-{most}")?;
                    }
                }
                Ok(())
            }
        }
    }
}

impl FromStr for ClassTask {
    type Err = NoSuchTask;

    fn from_str(id: &str) -> Result<Self, NoSuchTask> {
        match id {
            "daily" => Ok(Self::DailyPuzzles),
            "run" => Ok(Self::TimedRun),
            "drills" => Ok(Self::Drills),
            _ => Stop::called(id)
                .map(Self::Stop)
                .or_else(|| Challenge::called(id).map(Self::Challenge))
                .or_else(|| read_filter(id).map(Self::Puzzles))
                .ok_or(NoSuchTask),
        }
    }
}

/// None too for a set that has no puzzle.
fn read_filter(id: &str) -> Option<PuzzleFilter> {
    let mut parts = id.split('.');
    if parts.next() != Some("puzzles") {
        return None;
    }
    let mut filter = PuzzleFilter::ANY;
    for part in parts {
        match part.split('-').collect::<Vec<_>>()[..] {
            ["size", least, most] => filter.sides = Some([least.parse().ok()?, most.parse().ok()?]),
            ["level", least, most] => filter.levels = Some([least.parse().ok()?, most.parse().ok()?]),
            _ => filter.motif = Some(THEMES.into_iter().find(|&motif| theme_id(motif) == part)?),
        }
    }
    all_puzzles().any(|puzzle| filter.accepts(puzzle)).then_some(filter)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::ProfileChange;

    #[test]
    fn every_id_reads_back_and_needs_no_escaping() {
        let themes = THEMES.map(|motif| PuzzleFilter { motif: Some(motif), ..PuzzleFilter::ANY });
        let narrow =
            PuzzleFilter { motif: Some(Motif::Connection), sides: Some([11, 13]), levels: Some([1, 10]) };
        let sets = themes.into_iter().chain([PuzzleFilter::ANY, narrow]).map(ClassTask::Puzzles);
        let tasks = ClassTask::with_stars();
        for task in tasks.chain(sets).chain([ClassTask::DailyPuzzles, ClassTask::TimedRun, ClassTask::Drills])
        {
            let id = task.to_string();
            assert_eq!(format!("{:?}", id.parse::<ClassTask>().unwrap()), format!("{task:?}"));
            assert!(
                id.len() <= 64 && id.chars().all(|it| it.is_ascii_alphanumeric() || "-.".contains(it)),
                "{id}"
            );
        }
        assert_eq!(ClassTask::Puzzles(narrow).to_string(), "puzzles.connection.size-11-13.level-1-10");
    }

    #[test]
    fn an_id_of_nothing_is_refused() {
        for id in [
            "",
            "bridg",
            "game-3-8",
            "puzzle",
            "puzzles.",
            "puzzles.ladde",
            "puzzles.size-7",
            "puzzles.size-2-3",
        ] {
            assert_eq!(id.parse::<ClassTask>(), Err(NoSuchTask), "{id}");
        }
    }

    #[test]
    fn a_sets_score_counts_only_its_own_solved_puzzles() {
        let [ladders, cuts] = ["puzzles.ladder", "puzzles.cut"].map(|id| id.parse::<ClassTask>().unwrap());
        let mut profile = Profile::default();
        let tried = all_puzzles().filter(|puzzle| puzzle.motif == Motif::Ladder).zip([true, false, true]);
        for (puzzle, is_solved) in tried {
            profile.record(&ProfileChange::Tried(puzzle.clone().into(), is_solved));
        }
        assert_eq!([ladders, cuts].map(|task| task.score(&profile, date(2027, 1, 1))), [2, 0]);
    }
}

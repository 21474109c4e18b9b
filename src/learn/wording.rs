//! What an exercise says: its task, its hints, and its answer to a move.

use hex_coach::{Advice, Goal, Idea, Reason, Response, Success, Turn};
use hex_core::{Move, Swap};
use hex_progress::{Assignment, Merit, Profile, Run};

use super::exercise::{Exercise, ExercisePhase};
use super::{drills, placement};
use crate::base::text::tr;
use crate::base::words::{clock_face, direction, motif_name, move_name, percent, sentences, signed};
use crate::coach::Voice;
use crate::kit::cards::CardText;
use crate::session::HINT_STEPS;

/// What earns each star of a lesson, or of a stop of puzzles.
pub fn star_goals() -> [String; 3] {
    [tr!("star-finish"), tr!("star-no-hint"), tr!("star-no-miss")]
}

pub struct Wording<'a> {
    exercise: &'a Exercise,
    voice: Voice,
}

impl<'a> Wording<'a> {
    /// A lesson takes the ones before it as known.
    pub fn new(exercise: &'a Exercise, voice: Voice) -> Self {
        let known = exercise.lesson().map_or(voice.known, |(lesson, _)| voice.known.up_to(&lesson.id));
        Self { exercise, voice: Voice { known, ..voice } }
    }

    /// One of the stage's own texts, unless the task is over and the game is being played on.
    fn of_stage(&self, part: Option<&str>) -> Option<String> {
        if self.exercise.is_played_on() {
            return None;
        }
        let (lesson, place) = self.exercise.lesson()?;
        Some(self.voice.lesson(&lesson.id, place, part))
    }

    pub fn message(&self, profile: &Profile) -> CardText {
        if let Some(placement) = self.exercise.placement() {
            return placement::message(self.exercise, placement, profile, self.kicker());
        }
        match (&self.exercise.phase, self.exercise.run()) {
            (_, Some(run)) => self.run(run, profile.best_run),
            (ExercisePhase::Ended(turn, response), _) => {
                let mut outcome = self.outcome(turn, response);
                outcome.body = sentences([self.change_of_sides(turn), outcome.body]);
                outcome.with_terms()
            }
            _ if self.exercise.goal == Goal::Fill => CardText::plain(self.task()).with_terms(),
            _ => CardText::new(self.kicker(), String::new(), self.task()).with_terms(),
        }
    }

    fn kicker(&self) -> String {
        let edges = direction(self.exercise.learner(), &self.voice.layout);
        tr!("task-kicker", color = self.voice.own(), edges = edges).to_uppercase()
    }

    /// Empty unless the move gave the learner the other colour.
    fn change_of_sides(&self, turn: &Turn) -> String {
        if turn.mv != Move::Swap(Swap::Sides) {
            return String::new();
        }
        let edges = direction(self.exercise.learner().opponent(), &self.voice.layout);
        tr!("exercise-swapped", color = self.voice.other(), edges = edges)
    }

    fn task(&self) -> String {
        match &self.exercise.assignment {
            _ if self.exercise.goal == Goal::Resist => tr!("task-resist", other = self.voice.other()),
            _ if self.exercise.is_played_on() => tr!("task-win"),
            Assignment::Drill(progress) => drills::task(progress, self.voice.other()),
            Assignment::Retry(tries) => tr!("task-retry", name = move_name(tries[0].turn.mv)),
            Assignment::Puzzle(puzzle, _) if puzzle.solutions.len() == 1 => tr!("task-puzzle-one"),
            _ => self.of_stage(None).unwrap_or(tr!("task-puzzle")),
        }
    }

    fn run(&self, run: Run, best: u8) -> CardText {
        if run.puzzle().is_some() {
            let time = clock_face(std::time::Duration::from_secs(run.seconds_left.into()));
            let headline = tr!("run-state", time = time.trim_end_matches(".0"), solved = run.solved);
            let lives = tr!("run-lives", lives = Run::MOST_MISSES - run.misses);
            // It changes every second.
            return CardText::new(self.kicker(), headline, format!("{}\n{lives}", tr!("task-puzzle")))
                .unspoken();
        }
        let kicker = if run.seconds_left == 0 { tr!("run-out-of-time") } else { tr!("run-out-of-lives") };
        let body =
            if run.solved >= best.max(1) { tr!("run-record") } else { tr!("run-to-beat", score = best) };
        CardText::new(kicker, tr!("run-score", solved = run.solved), body)
    }

    pub fn hint(&self, advice: Option<&Advice>, step: u8) -> Option<CardText> {
        if step == 0 {
            return None;
        }
        let Exercise { goal, moment, .. } = self.exercise;
        let clue = if self.exercise.is_advised_at(moment) { self.of_stage(Some("miss")) } else { None };
        let body = match (goal, advice) {
            (Goal::Swap(_), _) => clue?,
            (Goal::Choose(_) | Goal::Cover(_), Some(advice)) if step == HINT_STEPS => {
                tr!("hint-cell", cell = move_name(advice.mv))
            }
            _ => self.voice.hint(advice, step, clue),
        };
        let kicker = tr!("hint-kicker-plain", step = step, steps = self.exercise.last_hint_step());
        Some(CardText::new(kicker, String::new(), body).with_terms())
    }

    /// What a puzzle can do to the rating, or has done.
    pub fn rating(&self, profile: &Profile) -> Option<String> {
        let puzzle = self.exercise.logged_puzzle().filter(|it| it.level.is_some())?;
        let log = &profile.puzzles;
        let points = |change| if change == 0 { tr!("puzzle-no-change") } else { signed(change) };
        let is_judged =
            matches!(self.exercise.phase, ExercisePhase::Ended(..)) || self.exercise.merit.had_second_try;
        Some(match (log.stake(puzzle), log.change(puzzle)) {
            (Some(stake), _) => {
                tr!(
                    "puzzle-stake",
                    rating = log.rating,
                    gain = points(stake.gain()),
                    loss = points(-stake.loss)
                )
            }
            (None, change) if is_judged => tr!("puzzle-change", rating = log.rating, change = points(change)),
            _ => tr!("puzzle-unrated", rating = log.rating),
        })
    }

    fn is_proven(&self, response: &Response) -> bool {
        matches!(self.exercise.goal, Goal::Find(_))
            || response.chance.is_some_and(|chance| chance % 1.0 == 0.0)
    }

    fn standing(&self, response: &Response) -> String {
        let other = self.voice.other();
        match (response.chance, response.reply) {
            (Some(chance), _) if !self.is_proven(response) => tr!("task-estimate", chance = percent(chance)),
            _ if response.success == Success::Solved => tr!("task-wins"),
            (_, Some(reply)) if response.is_refuted => tr!("task-loses", other = other, reply = reply),
            _ => tr!("task-loses-anyhow", other = other),
        }
    }

    fn outcome(&self, turn: &Turn, response: &Response) -> CardText {
        if self.exercise.goal == Goal::Resist {
            return CardText::new(
                tr!("coach-proof"),
                tr!("result-won", name = self.voice.other()),
                tr!("task-resisted"),
            );
        }
        if response.success == Success::Solved {
            return self.praise(turn, response);
        }
        let headline = if self.is_proven(response) {
            tr!("task-failed-proven", name = move_name(turn.mv))
        } else {
            tr!("task-failed")
        };
        CardText::new(String::new(), headline, self.correction(turn, response)).bad_news()
    }

    /// How a lesson or a stop went, once its last task is solved.
    pub fn final_merit(&self) -> Option<Merit> {
        let is_solved =
            matches!(&self.exercise.phase, ExercisePhase::Ended(_, it) if it.success == Success::Solved);
        self.exercise
            .stop_progress()
            .filter(|stop_progress| is_solved && stop_progress.step + 1 == stop_progress.steps())
            .map(|stop_progress| stop_progress.merit)
    }

    fn praise(&self, turn: &Turn, response: &Response) -> CardText {
        if let Assignment::Drill(progress) = &self.exercise.assignment {
            return CardText::new(String::new(), tr!("task-solved"), drills::praise(progress));
        }
        let puzzle = self.exercise.logged_puzzle();
        let merit = self.exercise.merit;
        let kicker = match self.final_merit() {
            Some(merit) => tr!("stars-earned", stars = merit.stars()),
            None => puzzle.map(|puzzle| motif_name(puzzle.motif).to_uppercase()).unwrap_or_default(),
        };
        let headline = match puzzle {
            _ if self.exercise.is_played_on() => tr!("task-solved"),
            Some(_) if merit.had_second_try => tr!("task-solved-late"),
            Some(_) if merit.had_help => tr!("task-solved-helped"),
            _ => tr!("task-solved"),
        };
        let idea = response.idea.map(|idea| self.voice.idea(turn.mv, idea));
        let standing = (response.idea != Some(Idea::Wins)).then(|| self.standing(response));
        let body = self.of_stage(Some("done")).unwrap_or_else(|| sentences(idea.into_iter().chain(standing)));
        CardText::new(kicker, headline, body)
    }

    fn correction(&self, turn: &Turn, response: &Response) -> String {
        let stage = if self.exercise.is_advised_at(&turn.moment) { self.exercise.stage() } else { None };
        let is_foreseen =
            |(cells, _): &(hex_core::CellSet, _)| turn.mv.cell().is_some_and(|cell| cells.contains(cell));
        if let Some(place) = stage.and_then(|stage| stage.tries.iter().position(is_foreseen)) {
            return self.of_stage(Some(&format!("try-{}", place + 1))).unwrap_or_default();
        }
        let advice = match (stage, turn.mv.cell()) {
            (Some(stage), Some(cell)) if stage.near_misses.contains(cell) => Some(tr!("exercise-near-miss")),
            (Some(_), _) => self.of_stage(Some("miss")),
            (None, _) => None,
        };
        let reason = response.reason.filter(|&reason| reason != Reason::Opinion).map(|reason| match reason {
            Reason::Allowed(reply, idea) if response.is_refuted => self.voice.refutation(reply, idea),
            _ => self.voice.reason(turn.mv, reason),
        });
        // The headline has said that the move loses, and a reason may have named the answer.
        let names_reply = matches!(response.reason, Some(Reason::Allowed(..)));
        let is_news = !self.is_proven(response) || response.is_refuted && !names_reply;
        let is_wanted = reason.is_none() || advice.is_none() && is_news;
        let standing = (response.reason.is_some() && is_wanted).then(|| self.standing(response));
        sentences([reason, standing, advice].into_iter().flatten())
    }
}

#[cfg(test)]
mod tests;

//! The coach that a game, a study and an exercise share: what it has heard from the engine, and how
//! it draws and words that.

mod figures;
mod ideas;
mod lesson;
mod overlays;
mod puzzle_filter;
mod reasons;
mod review;
mod shape_figures;
mod shapes;
mod ui;
mod voice;

use bevy::prelude::*;
pub use figures::{
    bridge_figures, decided_figures, dotted_cells, hint_figures, line_stones, marked_cells, overlay_figures,
    pressing_attack, pressing_threat, reason_figures, warning_figures,
};
use hex_coach::{Advice, Finding, Grade, Judgement, Survey, Topic};
pub use lesson::{lesson_offer, lesson_on, open_lesson};
pub use overlays::overlay_switches;
pub use puzzle_filter::choose_size_and_level;
pub use review::{RunningReview, first_review_time};
pub use shape_figures::ladder_figures;
pub use ui::{CoachUi, known_terms};
pub use voice::{Voice, grade_id, grade_sign};

use crate::base::screens::Active;
use crate::base::step::Step;
use crate::engine::{Engine, EngineQuery};
use crate::library::{Library, ShownGame};

/// Where the screen on show fills in [`Coach::wanted`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CoachRequests;

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .configure_sets(Update, CoachRequests.in_set(Step::Consult))
        .add_systems(Update, review::collect.in_set(Step::Consult).before(CoachRequests))
        .add_systems(Update, (note_help, consult).chain().in_set(Step::Consult).after(CoachRequests));
}

/// What the screen wants to know from the engine. It is cleared in every frame.
#[derive(Default)]
pub struct Wanted {
    pub survey: Option<Topic>,
    pub hint: Option<Topic>,
    pub judgement: Option<Topic>,
}

#[derive(Resource, Default)]
pub struct Coach {
    pub wanted: Wanted,
    survey: EngineQuery,
    hint: EngineQuery,
    judgement: EngineQuery,
}

impl Coach {
    pub fn survey(&self) -> Option<&Survey> {
        if let [Finding::Survey(survey)] = self.survey.findings() { Some(survey) } else { None }
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let [Finding::Hint(advice)] = self.hint.findings() { Some(advice) } else { None }
    }

    /// The move that a person has just made, if it is bad enough to offer a take-back for.
    pub fn mistake(&self) -> Option<&Judgement> {
        let Some(Finding::Review(judgements)) = self.judgement.findings().last() else { return None };
        if self.judgement.is_working() {
            return None;
        }
        let (_, judgement) = judgements.last()?;
        (judgement.grade >= Some(Grade::Mistake)).then_some(judgement)
    }

    /// Whether the computer and the clocks should wait.
    pub fn holds_the_game(&self) -> bool {
        self.judgement.is_working() || self.mistake().is_some()
    }
}

/// The one place where help is noted: whatever the screen, the engine is about to speak of its game.
fn note_help(coach: Res<Coach>, shown: Single<&ShownGame, With<Active>>, mut library: ResMut<Library>) {
    let Wanted { survey, hint, judgement } = &coach.wanted;
    if (survey.is_some() || hint.is_some() || judgement.is_some())
        && let Some(id) = shown.stored_id()
        && library.stored_game(id).is_some_and(hex_library::LibraryGame::help_costs_a_star)
    {
        library.note_help(id);
    }
}

fn consult(mut coach: ResMut<Coach>, mut engine: ResMut<Engine>) {
    let Wanted { survey, hint, judgement } = std::mem::take(&mut coach.wanted);
    coach.survey.follow(&mut engine, survey);
    coach.hint.follow(&mut engine, hint);
    coach.judgement.follow(&mut engine, judgement);
}

//! The coach at the table: what it asks the engine about the active screen, and what it has heard.

mod figures;

use std::time::Duration;

use bevy::prelude::*;
pub use figures::{
    bridge_figures, decided_figures, figures_in_play, hint_figures, line_figures, overlay_figures,
    reason_figures,
};
use hex_coach::{Advice, Finding, Grade, Judgement, Survey, Topic};

use crate::Step;
use crate::ai::{Engine, Inquiry};
use crate::exercise::Exercise;
use crate::screens::Active;
use crate::session::Session;
use crate::study::Study;

/// The idea, the area, the move.
pub const HINT_STEPS: u8 = 3;
/// The computer waits this long at most for the coach's look at a move.
const JUDGING_TIME: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>().add_systems(Update, consult.in_set(Step::Consult));
}

#[derive(Resource, Default)]
pub struct Coach {
    survey: Inquiry,
    hint: Inquiry,
    judgement: Inquiry,
}

impl Coach {
    pub fn survey(&self) -> Option<&Survey> {
        if let [Finding::Survey(survey)] = self.survey.findings() { Some(survey) } else { None }
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let [Finding::Hint(advice)] = self.hint.findings() { Some(advice) } else { None }
    }

    /// The move that a person has just made, if it is bad enough to offer a take-back for.
    pub fn slip(&self) -> Option<&Judgement> {
        let Some(Finding::Review(judgements)) = self.judgement.findings().last() else { return None };
        let (_, judgement) = judgements.last().filter(|_| !self.judgement.is_working())?;
        (judgement.grade >= Some(Grade::Mistake)).then_some(judgement)
    }

    /// Whether the computer and the clocks should wait.
    pub fn holds_the_game(&self) -> bool {
        self.judgement.is_working() || self.slip().is_some()
    }
}

fn consult(
    mut coach: ResMut<Coach>,
    mut engine: ResMut<Engine>,
    active: Single<(Option<&Session>, Option<&Study>, Option<&Exercise>), With<Active>>,
) {
    let [survey, hint, judgement] = match *active {
        (Some(session), ..) => {
            let turn =
                session.fresh_turn.clone().filter(|_| session.has_coach() && session.on_turn().is_some());
            [
                session.has_coach().then(|| Topic::Survey(session.moment())),
                (session.hint_steps > 0).then(|| Topic::Hint(session.moment(), None)),
                turn.map(|turn| Topic::Review(vec![turn], JUDGING_TIME)),
            ]
        }
        (_, Some(study), _) => [Some(Topic::Survey(study.moment().clone())), None, None],
        (.., Some(exercise)) => [Some(Topic::Survey(exercise.moment.clone())), exercise.hint_topic(), None],
        _ => [None, None, None],
    };
    coach.survey.follow(&mut engine, survey);
    coach.hint.follow(&mut engine, hint);
    coach.judgement.follow(&mut engine, judgement);
}

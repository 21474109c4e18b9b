//! What an exercise draws on the board unasked. Each kind of mark comes with the line that explains it.

use hex_coach::Survey;
use hex_library::{Overlays, Palette};
use hex_progress::{Assignment, Term, Vocabulary};

use super::exercise::{Exercise, ExercisePhase};
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::board::Figure;
use crate::coach::{bridge_figures, decided_figures, overlay_figures};

pub struct Marks {
    pub figures: Vec<Figure>,
    pub key: String,
}

/// The kinds that have something to show, from the bottom up.
pub fn marks(exercise: &Exercise, survey: Option<&Survey>, palette: Palette) -> Vec<Marks> {
    let mut marks = vec![];
    if exercise.stage().is_some_and(|stage| stage.shows_routes) {
        let figures = overlay_figures(survey, Overlays { routes: true, ..Overlays::default() });
        marks.push(Marks { figures, key: tr!("exercise-key-routes") });
    }
    let decided = match &exercise.phase {
        ExercisePhase::Ended(_, response) => response.decided,
        _ if matches!(exercise.assignment, Assignment::Break(_)) => survey.and_then(|survey| survey.decided),
        _ => None,
    };
    // Until the bridge has been taught, nobody could see why those cells are enough.
    let is_readable =
        exercise.lesson().is_none_or(|(lesson, _)| Vocabulary::default().up_to(&lesson.id).has(Term::Bridge));
    if let Some(connection) = decided.filter(|it| is_readable && !it.carrier.is_empty()) {
        let key = tr!("exercise-key-connection", color = color_name(connection.winner, palette));
        marks.push(Marks { figures: decided_figures(decided), key });
    } else if exercise.stage().is_some_and(|stage| stage.shows_links) {
        marks.push(Marks { figures: bridge_figures(survey), key: tr!("exercise-key-bridges") });
    }
    marks.retain(|kind| !kind.figures.is_empty());
    marks
}

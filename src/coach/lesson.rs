//! The way from a reason to the lesson on it.

use hex_coach::Reason;
use hex_library::MistakeKind;
use hex_progress::{Assignment, StopProgress};

use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::lesson_title;
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::shell::Effect;

/// For a reason that names a shape or a common mistake. The others are about no one lesson.
pub fn lesson_offer(reason: Reason) -> Option<(Button, Effect)> {
    let (id, label) = match (reason.shape_lesson(), reason) {
        // The title gives the shape its name, also where the reason does without the term.
        (Some(id), _) => (id, tr!("button-lesson", title = lesson_title(id))),
        (None, Reason::Missed(..) | Reason::Allowed(..)) => return None,
        (None, _) => (MistakeKind::of(Some(reason)).lesson()?, tr!("fault-lesson")),
    };
    Some((Button::new(label).with_icon(icons::BOOK), open_lesson(id)))
}

/// The id of the lesson that is nearest to a reason.
pub fn lesson_on(reason: Reason) -> Option<&'static str> {
    reason.shape_lesson().or(MistakeKind::of(Some(reason)).lesson())
}

pub fn open_lesson(id: &str) -> Effect {
    Go::exercise(Assignment::Lesson(StopProgress::first(id, false))).into()
}

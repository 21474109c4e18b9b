//! A game under review, or a position under analysis. It works on its own copy of the record.

mod editing;
mod present;
mod review;
mod state;

use std::time::Duration;

use bevy::prelude::*;
pub use editing::Tool;
use hex_coach::Topic;
use hex_core::NodeId;
pub use review::Judged;
pub use state::{Mode, Showing, Study};

use crate::ai::Engine;
use crate::board::Way;
use crate::screens::Active;
use crate::session::{Applied, Current, Happened, Intent, Origin, Purpose, Seat, Session};
use crate::storage::Storage;

const THINKING_TIME: Duration = Duration::from_secs(20);
const SOLVING_TIME: Duration = Duration::from_secs(120);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(crate::Step::Apply).after(Applied))
        .add_systems(Update, (review::follow, analyse).in_set(crate::Step::Consult))
        .add_systems(Update, (present::show_on_board, save).in_set(crate::Step::React));
}

#[derive(Clone)]
pub enum Step {
    Go(Way),
    GoTo(NodeId),
    NextMistake,
    Switch(Mode),
    Show(Showing),
    Deepen,
    /// Says which seat is the player's.
    Claim(Option<Seat>),
    Use(Tool),
    ChangeTurn,
    Comment(String),
    Promote,
    DeleteVariation,
    ShowBestMoves(bool),
    Solve(bool),
}

fn apply(
    current: Res<Current>,
    mut study: Single<&mut Study, With<Active>>,
    mut happened: MessageWriter<Happened>,
) {
    let Current::Asked(intent) = &*current else { return };
    let before = study.depth();
    match intent {
        &(Intent::Pick { mv, .. } | Intent::Play(mv)) => {
            let event = match study.use_tool(mv) {
                Ok(()) => (study.tool == Tool::Play || mv.cell().is_none()).then_some(Happened::Played(mv)),
                Err(cause) => Some(Happened::Refused(mv, Some(cause))),
            };
            happened.write_batch(event);
            return;
        }
        Intent::Undo => study.go(Way::Back),
        Intent::Redo => study.go(Way::Forward),
        Intent::Study(step) => match step.clone() {
            Step::Go(way) => study.go(way),
            Step::GoTo(node) => study.go_to(node),
            Step::NextMistake => study.next_mistake().into_iter().for_each(|node| study.go_to(node)),
            Step::Switch(mode) => study.switch_to(mode),
            Step::Show(showing) => study.showing = showing,
            Step::Deepen => study.review.deepen(),
            Step::Claim(seat) => {
                if let Origin::Imported { you, .. } = &mut study.game.table.origin {
                    *you = Some(seat);
                }
                study.is_unsaved = true;
            }
            Step::Use(tool) => study.tool = tool,
            Step::ChangeTurn => study.change_turn(),
            Step::Comment(text) => study.comment(text),
            Step::Promote => study.promote(),
            Step::DeleteVariation => study.delete_variation(),
            Step::ShowBestMoves(is_on) => study.shows_best_moves = is_on,
            Step::Solve(is_on) => study.is_solving = is_on,
        },
        _ => return,
    }
    match study.depth().cmp(&before) {
        std::cmp::Ordering::Less => drop(happened.write(Happened::WentBack)),
        std::cmp::Ordering::Greater => drop(happened.write(Happened::WentForward)),
        std::cmp::Ordering::Equal => {}
    }
}

fn analyse(study: Single<(&mut Study, Has<Active>)>, mut engine: ResMut<Engine>) {
    let (study, is_active) = study.into_inner();
    let study = study.into_inner();
    let (question, position) = (study.moment().question, *study.moment().position());
    let is_open = is_active && study.mode == Mode::Analysis && position.winner().is_none();
    let best_moves = match study.maps_openings() {
        true => Topic::Openings(position.size()),
        false => Topic::Lines(question, THINKING_TIME),
    };
    study.best_moves.follow(&mut engine, (is_open && study.shows_best_moves).then_some(best_moves));
    study
        .solution
        .follow(&mut engine, (is_open && study.is_solving).then_some(Topic::Solve(position, SOLVING_TIME)));
}

/// The game in progress may be the very one that is studied, and must not write over its notes.
fn save(mut study: Single<&mut Study>, mut sessions: Query<&mut Session>, mut storage: ResMut<Storage>) {
    let is_unsaved = std::mem::take(&mut study.is_unsaved);
    if is_unsaved {
        storage.save_notes(study.game.clone());
    }
    let same = sessions
        .iter_mut()
        .find(|session| session.purpose == Purpose::Play && session.table.id == study.game.table.id);
    if let Some(mut session) = same.filter(|_| is_unsaved || study.is_added())
        && let Some(studied) = study.game.session(Purpose::Play)
    {
        session.adopt(studied);
    }
}

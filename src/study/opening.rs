//! Opening a study, and finding the same place in it again.

use bevy::prelude::*;
use hex_core::{NodeId, Tree};
use hex_library::{GameId, GameKey, LibraryEvent, LibraryGame, Origin};

use super::dialogs::WhichSeat;
use super::state::{Mode, Study};
use crate::base::navigation::{Bookmark, Go, Purpose};
use crate::base::screens::{Screen, Screens, UnderRules};
use crate::coach::RunningReview;
use crate::library::{Library, LibraryNews, OpenGame, ShownGame};
use crate::session::{HelpGate, HelpRequest};

/// The branch to take at each node on the way to `node`. Unlike a node's id, it holds after a reload.
fn path_to(record: &Tree, node: NodeId) -> Vec<usize> {
    let branch =
        |&[parent, child]: &[NodeId; 2]| record[parent].children().iter().position(|&id| id == child);
    record.line_to(node).array_windows().map_while(branch).collect()
}

/// As far as the path leads.
fn node_at(record: &Tree, path: &[usize]) -> NodeId {
    let mut node = Tree::ROOT;
    for &branch in path {
        let Some(&next) = record[node].children().get(branch) else { break };
        node = next;
    }
    node
}

fn study_for(game: &LibraryGame, purpose: &Purpose) -> Study {
    match purpose {
        Purpose::Analyse => Study::new(game, Mode::Analysis, game.node_on_table()),
        Purpose::ReviewAt(moves) => {
            let reached = game.judged_moves().into_iter().take(usize::from(*moves)).next_back();
            Study::new(game, Mode::Review, reached.map_or(Tree::ROOT, |judged| judged.node)).navigated()
        }
        Purpose::Study { is_review, path } => {
            let mode = if *is_review { Mode::Review } else { Mode::Analysis };
            Study::new(game, mode, node_at(game.record(), path)).navigated()
        }
        _ if game.info.origin == Origin::Analysis => Study::new(game, Mode::Analysis, game.last_node()),
        _ => Study::new(game, Mode::Review, game.last_node()),
    }
}

pub(super) fn open(
    mut games: MessageReader<OpenGame>,
    mut requests: MessageReader<Go>,
    mut library: ResMut<Library>,
    mut gate: HelpGate,
    mut screens: Screens,
) {
    let stored = games.read().filter(|game| game.purpose.is_study());
    let mut wanted: Vec<(GameId, Purpose)> =
        stored.map(|game| (game.id.clone(), game.purpose.clone())).collect();
    for request in requests.read() {
        if let Go::NewAnalysis(size) = request {
            wanted.push((library.new_analysis(*size, &gate.settings.new_game), Purpose::Analyse));
        }
    }
    let Some((id, purpose)) = wanted.pop() else { return };
    let Some(game) = library.stored_game(&id) else { return };
    if !gate.allows(game, HelpRequest::Screen(Go::Stored(id.clone(), purpose.clone()).into())) {
        return;
    }
    // Nobody is asked who they are when one of the names is already known to be theirs.
    let is_unclaimed = matches!(game.info.origin, Origin::Imported { owners_seat: None, .. });
    let progress = library.progress();
    if is_unclaimed && !game.info.is_anothers(progress) && game.info.own_seat(progress).is_none() {
        gate.dialog.open(WhichSeat);
    }
    let rules = UnderRules(game.info.preset, game.table().terms().rules);
    screens.open(Screen::Study, (study_for(game, &purpose), ShownGame(GameKey::Stored(id.clone())), rules));
    library.forget_edits(&id);
}

/// A study of a game that has been replaced knows none of its nodes, and begins anew.
pub(super) fn follow_replaced(
    mut commands: Commands,
    mut news: MessageReader<LibraryNews>,
    mut studies: Query<(Entity, &mut Study, &ShownGame)>,
    library: Res<Library>,
) {
    for LibraryNews(event) in news.read() {
        if let LibraryEvent::Replaced(id) = event
            && let Some(game) = library.stored_game(id)
            && let Some((entity, mut study, _)) =
                studies.iter_mut().find(|(.., it)| it.stored_id() == Some(id))
        {
            *study = Study::new(game, study.mode, game.last_node());
            commands.entity(entity).remove::<RunningReview>();
        }
    }
}

pub(super) fn update_bookmark(study: Single<(&Study, &ShownGame, &mut Bookmark)>, library: Res<Library>) {
    let (study, shown, mut bookmark) = study.into_inner();
    let Some(game) = library.game(shown) else { return };
    let id = game.info.id.clone();
    let is_review = study.mode == Mode::Review;
    let place = if !library.is_stored(&id) {
        Go::NewAnalysis(game.record().size())
    } else if is_review && !study.has_navigated {
        Go::Stored(id, Purpose::Review)
    } else {
        Go::Stored(id, Purpose::Study { is_review, path: path_to(game.record(), study.cursor()) })
    };
    bookmark.set_if_neq(Bookmark(Some(place)));
}

//! Undoing edits. A tree never frees a node, and an edit changes only nodes on the way to where it
//! begins or ends, so putting those back is enough.

use hex_coach::Judgement;
use hex_core::{MoveError, Node, NodeId, Tree};

use super::names::NAMING_PROPERTIES;
use super::{Edit, LibraryGame};

struct Revert {
    /// The changed nodes, as they are on the other side of the edit.
    nodes: Vec<(NodeId, Node)>,
    /// Where the editor was on that side.
    there: NodeId,
    /// Where it is on this one.
    here: NodeId,
}

#[derive(Default)]
pub(crate) struct EditHistory {
    done: Vec<Revert>,
    undone: Vec<Revert>,
    /// The node whose comment the latest edit typed in. A run of typing is one edit.
    typing_at: Option<NodeId>,
}

impl EditHistory {
    pub const fn may_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub const fn may_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the node that the edit leads to, and whether it changed the record.
    pub fn edit(
        &mut self,
        game: &mut LibraryGame,
        node: NodeId,
        edit: Edit,
    ) -> Result<(NodeId, bool), MoveError> {
        let typing_at = matches!(edit, Edit::Comment(_)).then_some(node);
        let before = game.record.clone();
        let reached = match game.edit(node, edit) {
            Ok(reached) => reached,
            Err(error) => {
                game.record = before;
                return Err(error);
            }
        };
        let nodes = changed_nodes(&before, &game.record, [node, reached]);
        if nodes.is_empty() {
            return Ok((reached, false));
        }
        if typing_at.is_none() || typing_at != self.typing_at {
            self.done.push(Revert { nodes, there: node, here: reached });
        }
        self.undone.clear();
        self.typing_at = typing_at;
        Ok((reached, true))
    }

    /// Returns where the edit was made.
    pub fn undo(&mut self, game: &mut LibraryGame) -> Option<NodeId> {
        let way_back = self.done.pop()?.apply(game);
        let place = way_back.here;
        self.undone.push(way_back);
        self.typing_at = None;
        Some(place)
    }

    /// Returns where the edit led.
    pub fn redo(&mut self, game: &mut LibraryGame) -> Option<NodeId> {
        let way_back = self.undone.pop()?.apply(game);
        let place = way_back.here;
        self.done.push(way_back);
        self.typing_at = None;
        Some(place)
    }
}

/// The nodes on the ways to `ends` that differ, as they were before.
fn changed_nodes(before: &Tree, after: &Tree, ends: [NodeId; 2]) -> Vec<(NodeId, Node)> {
    let mut nodes: Vec<(NodeId, Node)> = vec![];
    for end in ends {
        for id in after.line_to(end) {
            let is_new = after[id].parent().is_some_and(|parent| !before[parent].children().contains(&id));
            if is_new {
                break;
            }
            let old = &before[id];
            let differs =
                old.children() != after[id].children() || old.properties() != after[id].properties();
            if differs && nodes.iter().all(|(known, _)| *known != id) {
                nodes.push((id, old.clone()));
            }
        }
    }
    nodes
}

impl Revert {
    /// Goes to the other side of the edit, and returns the way back.
    fn apply(mut self, game: &mut LibraryGame) -> Self {
        for (id, node) in &mut self.nodes {
            std::mem::swap(&mut game.record[*id], node);
            // Naming is no edit, so it is not undone with one.
            for name in NAMING_PROPERTIES {
                if game.record[*id].property(name) != node.property(name) {
                    game.record[*id].set_property(name, node.property(name).map(String::from));
                }
            }
            // A review may have come in since the edit.
            if let Some(judgement) = Judgement::stored_in(node)
                && Judgement::stored_in(&game.record[*id]).as_ref() != Some(&judgement)
            {
                judgement.store_in(&mut game.record[*id]);
            }
        }
        game.follow_analysis();
        std::mem::swap(&mut self.there, &mut self.here);
        self
    }
}

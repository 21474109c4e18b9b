//! Undoing edits. A tree never frees a node, and an edit changes only nodes on the way to the cursor,
//! so putting those back is enough.

use hex_core::{Node, NodeId};

use super::state::{Mode, Study};

struct Edit {
    /// The changed nodes, as they are on the other side of the edit.
    nodes: Vec<(NodeId, Node)>,
    /// The cursor on that side, and on this one.
    cursors: [NodeId; 2],
}

#[derive(Default)]
pub struct History {
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// The node whose comment the latest edit typed in.
    typing_at: Option<NodeId>,
}

impl Study {
    /// Makes a change that can be undone.
    pub(super) fn edit<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let cursor = self.cursor();
        let mut nodes: Vec<_> =
            self.tree.line_to(cursor).into_iter().map(|id| (id, self.tree[id].clone())).collect();
        let result = change(self);
        nodes.retain(|(id, old)| {
            (old.children(), old.properties()) != (self.tree[*id].children(), self.tree[*id].properties())
        });
        if !nodes.is_empty() {
            self.history.done.push(Edit { nodes, cursors: [cursor, self.cursor()] });
            (self.history.undone, self.history.typing_at) = (vec![], None);
        }
        result
    }

    /// A run of typing is one edit.
    pub(super) fn type_comment(&mut self, text: String) {
        match self.history.typing_at == Some(self.cursor()) {
            true => self.comment(text),
            false => self.edit(|study| study.comment(text)),
        }
        self.history.typing_at = Some(self.cursor());
    }

    pub fn may_undo(&self) -> bool {
        self.mode == Mode::Analysis && !self.history.done.is_empty()
    }

    pub fn may_redo(&self) -> bool {
        self.mode == Mode::Analysis && !self.history.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        let crossed = self.history.done.pop().map(|edit| self.cross(edit));
        self.history.undone.extend(crossed);
    }

    pub(super) fn redo(&mut self) {
        let crossed = self.history.undone.pop().map(|edit| self.cross(edit));
        self.history.done.extend(crossed);
    }

    /// Goes to the other side of an edit, and returns the way back.
    fn cross(&mut self, Edit { mut nodes, cursors: [there, here] }: Edit) -> Edit {
        nodes.iter_mut().for_each(|(id, node)| std::mem::swap(&mut self.tree[*id], node));
        // A review may have come in since the edit.
        for judged in &self.review.moves {
            judged.judgement.iter().for_each(|judgement| judgement.store_in(&mut self.tree[judged.node]));
        }
        self.history.typing_at = None;
        self.changed(there);
        Edit { nodes, cursors: [here, there] }
    }
}

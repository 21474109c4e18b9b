//! Writing in the record. Whatever someone has added to it stays.

use hex_core::{Action, Color, Ending, Game, Move, NodeId, Outcome, Tree};

use crate::Table;

impl Table {
    /// Whether more than bare moves lies past the cursor: a comment, a review or a variation.
    pub fn has_notes_ahead(&self) -> bool {
        let (tree, cursor) = (self.game.tree(), self.game.cursor());
        let is_own_clock = |name: &str| self.terms.clock.is_some() && matches!(name, "BL" | "WL");
        let is_bare = |id: NodeId| {
            tree[id].action().as_move().is_some()
                && tree[id].properties().iter().all(|it| is_own_clock(&it.name))
        };
        tree.line_from(cursor).any(|id| tree[id].children().len() > 1 || id != cursor && !is_bare(id))
    }

    /// The record with its main line ending at the cursor. If the rest has notes it is kept as a
    /// variation, and an empty node ends the main line.
    pub fn record(&self) -> Tree {
        if !self.has_notes_ahead() {
            return self.game.record();
        }
        let mut tree = self.game.tree().clone();
        let end = tree.add(self.game.cursor(), Action::None);
        tree.promote(end);
        tree.state_result(None);
        tree
    }

    pub(crate) fn is_next(&self, color: Color, mv: Move) -> bool {
        self.game.undone().next() == Some((color, mv))
    }

    pub(crate) fn add_move(&mut self, color: Color, mv: Move) {
        let moves = self.game.moves().len() + 1;
        if !self.is_next(color, mv) {
            return self.branch(Some(Action::Move(color, mv)), None);
        }
        // The clock that ran out further on has been wound back, so its result is void.
        let mut tree = self.game.tree().clone();
        if self.terms.clock.is_some()
            && tree.outcome_at(tree.end()).is_some_and(|it| it.ending == Ending::Time)
        {
            tree.state_result(None);
        }
        self.go_to_end_of(tree);
        self.game.seek(moves);
    }

    pub(crate) fn end_on_time(&mut self) {
        self.branch(None, Some(Outcome::new(self.game.position().to_move().opponent(), Ending::Time)));
    }

    /// Ends the main line with `action` or at the cursor, in place of the undone moves.
    fn branch(&mut self, action: Option<Action>, result: Option<Outcome>) {
        let (mut tree, cursor) = (self.game.tree().clone(), self.game.cursor());
        if !self.terms.keeps_every_line && !self.has_notes_ahead() {
            tree.cut_after(cursor);
        }
        if let Some(action) = action.or_else(|| tree[cursor].children().first().map(|_| Action::None)) {
            let node = tree.add(cursor, action);
            tree.promote(node);
        }
        tree.state_result(result);
        self.go_to_end_of(tree);
    }

    fn go_to_end_of(&mut self, tree: Tree) {
        self.game = Game::resume(tree, self.terms.rules).expect("the move was checked");
    }
}

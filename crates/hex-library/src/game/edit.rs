//! Notes and variations. The main line of a game that was played stays as it was.

use hex_coach::Moment;
use hex_core::{Action, Cell, CellSet, Color, Game, Move, MoveError, NodeId, Setup, Tree};
use hex_records::{Mark, set_arrow, set_mark};
use hex_table::Table;

use super::{LibraryGame, Origin, main_line};

/// A change to a record, at one of its nodes.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Follows these moves, and adds those that the record lacks.
    Play(Vec<Move>),
    /// Puts a stone down outside the order of play, or takes it away.
    SetUp(Cell, Option<Color>),
    ChangeTurn,
    Mark(Cell, Option<Mark>),
    Arrow {
        tail: Cell,
        head: Cell,
        is_drawn: bool,
    },
    Comment(String),
    /// Makes the node's line the main one.
    Promote,
    /// Drops the node, and all that follows it.
    DeleteVariation,
}

impl LibraryGame {
    pub fn moment_at(&self, node: NodeId) -> Moment {
        Moment::at(&self.record, node, self.table.terms().rules.swap)
    }

    pub fn is_on_main_line(&self, node: NodeId) -> bool {
        self.record.line_from(Tree::ROOT).any(|id| id == node)
    }

    /// Whether a node may be removed, or pushed off the main line.
    pub fn may_delete(&self, node: NodeId) -> bool {
        node != Tree::ROOT && (self.info.origin == Origin::Analysis || !self.is_on_main_line(node))
    }

    pub fn may_promote(&self, node: NodeId) -> bool {
        self.info.origin == Origin::Analysis && !self.is_on_main_line(node)
    }

    /// Returns the node that the edit leads to.
    pub(crate) fn edit(&mut self, mut node: NodeId, edit: Edit) -> Result<NodeId, MoveError> {
        match edit {
            Edit::Play(moves) => {
                for mv in moves {
                    node = self.try_move(node, mv)?;
                }
            }
            Edit::SetUp(cell, stone) => node = self.set_up(node, cell.into(), stone, None),
            Edit::ChangeTurn => {
                let next = self.moment_at(node).position().to_move().opponent();
                node = self.set_up(node, CellSet::EMPTY, None, Some(next));
            }
            Edit::Mark(cell, mark) => set_mark(&mut self.record[node], cell, mark),
            Edit::Arrow { tail, head, is_drawn } => set_arrow(&mut self.record[node], tail, head, is_drawn),
            Edit::Comment(text) => self.record[node].set_property("C", (!text.is_empty()).then_some(text)),
            Edit::Promote if self.may_promote(node) => self.record.promote(node),
            Edit::DeleteVariation if self.may_delete(node) => {
                self.record.remove(node);
                node = self.record[node].parent().unwrap_or(Tree::ROOT);
            }
            Edit::Promote | Edit::DeleteVariation => {}
        }
        self.follow_analysis();
        Ok(node)
    }

    /// Nobody plays at the table of an analysis. It shows the main line, whichever that is.
    pub(super) fn follow_analysis(&mut self) {
        let terms = *self.table.terms();
        if self.info.origin == Origin::Analysis
            && let Ok(game) = Game::resume(main_line::bare(&self.record), terms.rules)
        {
            self.table = Table::resume(game, terms, *self.table.seating(), self.table.state().clone());
        }
    }

    fn try_move(&mut self, node: NodeId, mv: Move) -> Result<NodeId, MoveError> {
        let question = self.moment_at(node).question;
        if question.position().winner().is_some() {
            return Err(MoveError::GameOver);
        }
        let mv = match mv {
            Move::Swap(_) => Move::Swap(question.swap_on_offer().ok_or(MoveError::NoSwap)?),
            _ => mv,
        };
        question.after(mv)?;
        let action = Action::Move(question.position().to_move(), mv);
        let parent = self.branch_point(node);
        let known = self.record[parent].children().iter().find(|&&id| *self.record[id].action() == action);
        Ok(known.copied().unwrap_or_else(|| self.add_variation(parent, action)))
    }

    /// Nothing can follow a resignation, nor the node that stands for the end of a game.
    fn branch_point(&self, mut node: NodeId) -> NodeId {
        while let Some(parent) = self.record[node].parent() {
            let is_dead_end = match self.record[node].action() {
                Action::Move(color, mv) => mv.concession(*color).is_some(),
                Action::None => self.info.origin != Origin::Analysis && node == self.record.end(),
                Action::Setup(_) => false,
            };
            if !is_dead_end {
                break;
            }
            node = parent;
        }
        node
    }

    fn add_variation(&mut self, parent: NodeId, action: Action) -> NodeId {
        if self.info.origin != Origin::Analysis && parent == self.record.end() {
            self.record.add(parent, Action::None);
        }
        self.record.add(parent, action)
    }

    /// Changes go into one set-up, for as long as nothing follows it.
    fn set_up(
        &mut self,
        node: NodeId,
        cells: CellSet,
        stone: Option<Color>,
        to_move: Option<Color>,
    ) -> NodeId {
        let old = self.record[node].clone();
        let mut setup = Setup::default();
        let mut parent = node;
        if let Action::Setup(so_far) = old.action()
            && old.children().is_empty()
            && self.may_delete(node)
        {
            self.record.remove(node);
            setup = (**so_far).clone();
            parent = old.parent().unwrap_or(Tree::ROOT);
        }
        for color in Color::BOTH {
            let stones = setup.stones[color];
            setup.stones[color] = if stone == Some(color) { stones | cells } else { stones - cells };
        }
        setup.cleared = if stone.is_none() { setup.cleared | cells } else { setup.cleared - cells };
        setup.to_move = to_move.or(setup.to_move);
        let made = self.add_variation(self.branch_point(parent), Action::Setup(Box::new(setup)));
        if parent != node {
            for property in old.properties() {
                self.record[made].add_property(property.clone());
            }
        }
        made
    }
}

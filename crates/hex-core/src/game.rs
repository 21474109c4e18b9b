use crate::{Action, Color, Move, MoveError, NodeId, Outcome, Position, Rules, Size, Swap, Tree};

/// A game under a rule set: a [`Tree`], and a cursor on its main line.
///
/// The moves after the cursor are the undone ones. Playing anything else drops them.
///
/// ```
/// use hex_core::{Game, Move, Rules, Size, Swap};
///
/// let mut game = Game::new(Size::STANDARD, Rules::CLASSIC);
/// game.play("f6".parse()?)?;
/// game.play(Move::Swap(Swap::Sides))?;
/// assert!(game.sides_swapped());
/// game.undo();
/// assert_eq!(game.swap_on_offer(), Some(Swap::Sides));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    tree: Tree,
    cursor: NodeId,
    position: Position,
    outcome: Option<Outcome>,
    moves: Vec<(Color, Move)>,
    /// The number of moves that cannot be undone, because a set-up follows them.
    set_up_after: Option<usize>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(size: Size, rules: Rules) -> Self {
        Self {
            rules,
            tree: Tree::new(size),
            cursor: Tree::ROOT,
            position: Position::new(size),
            outcome: None,
            moves: vec![],
            set_up_after: None,
        }
    }

    /// Goes on from the end of a record's main line. The rules bind only the moves to come.
    pub fn resume(tree: Tree, rules: Rules) -> Result<Self, MoveError> {
        let end = tree.end();
        tree.position_at(end)?;
        let empty = Self::new(tree.size(), rules);
        let mut game = Self { tree, ..empty };
        game.go_to(end);
        Ok(game)
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position at the cursor.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The result at the cursor.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The moves up to the cursor, each with the colour that made it.
    pub fn moves(&self) -> &[(Color, Move)] {
        &self.moves
    }

    /// The moves that [`Game::redo`] would bring back, in order.
    pub fn undone(&self) -> impl Iterator<Item = (Color, Move)> {
        self.tree.line_from(self.cursor).skip(1).filter_map(|id| self.tree[id].action().as_move())
    }

    /// The record of the game, with its main line ending at the cursor.
    pub fn record(&self) -> Tree {
        let mut tree = self.tree.clone();
        tree.cut_after(self.cursor);
        tree.state_result(self.outcome);
        tree
    }

    /// The whole record, whose main line goes on past the cursor with the undone moves.
    pub const fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The node of [`Game::tree`] that the game has come to.
    pub const fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Whether the players have exchanged colours.
    pub fn sides_swapped(&self) -> bool {
        self.moves.iter().filter(|(_, mv)| *mv == Move::Swap(Swap::Sides)).count() % 2 == 1
    }

    /// The swap that is on offer now, or will be in answer to the first stone.
    pub fn swap_ahead(&self) -> Option<Swap> {
        let opening = matches!(self.moves[..], [] | [(_, Move::Place(_))]);
        let may_swap = self.position.size().is_square() && self.set_up_after.is_none();
        if opening && may_swap && self.outcome.is_none() { self.rules.swap } else { None }
    }

    /// The swap that the mover may play now.
    pub fn swap_on_offer(&self) -> Option<Swap> {
        if self.moves.is_empty() { None } else { self.swap_ahead() }
    }

    /// Says why the mover may not play `mv`.
    pub fn check(&self, mv: Move) -> Result<(), MoveError> {
        let two_passes = matches!(self.moves[..], [.., (_, Move::Pass), (_, Move::Pass)]);
        match mv {
            _ if self.outcome.is_some() => Err(MoveError::GameOver),
            Move::Swap(kind) if self.swap_on_offer() != Some(kind) => Err(MoveError::NoSwap),
            Move::Pass if !self.rules.pass => Err(MoveError::NoPass),
            Move::Pass if two_passes => Err(MoveError::ThirdPass),
            _ => {
                let mut trial = self.position;
                trial.play(self.position.to_move(), mv)
            }
        }
    }

    /// Plays a move for the colour on turn.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.check(mv)?;
        self.advance(self.position.to_move(), mv);
        Ok(())
    }

    /// Resigns for `color`, on turn or not.
    pub fn resign(&mut self, color: Color) -> Result<(), MoveError> {
        self.check(Move::Resign)?;
        self.advance(color, Move::Resign);
        Ok(())
    }

    fn advance(&mut self, color: Color, mv: Move) {
        if self.undone().next() == Some((color, mv)) {
            self.redo();
        } else {
            self.tree.cut_after(self.cursor);
            self.tree.state_result(None);
            let node = self.tree.add(self.cursor, Action::Move(color, mv));
            self.go_to(node);
        }
    }

    /// The number of moves that [`Game::undo`] can take back. It stops at a set-up.
    pub fn undoable(&self) -> usize {
        self.moves.len() - self.set_up_after.unwrap_or(0)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<(Color, Move)> {
        if self.undoable() == 0 {
            return None;
        }
        let last = *self.moves.last()?;
        self.seek(self.moves.len() - 1);
        Some(last)
    }

    /// Plays the first undone move again, and returns it.
    pub fn redo(&mut self) -> Option<(Color, Move)> {
        let next = self.undone().next()?;
        self.seek(self.moves.len() + 1);
        Some(next)
    }

    /// Undoes or redoes until `moves` have been played, as far as that is possible.
    pub fn seek(&mut self, moves: usize) {
        let moves = moves.max(self.set_up_after.unwrap_or(0));
        let line = self.tree.line_from(Tree::ROOT);
        let next = line.filter(|&id| self.tree[id].action().as_move().is_some()).nth(moves);
        self.go_to(next.and_then(|id| self.tree[id].parent()).unwrap_or_else(|| self.tree.end()));
    }

    fn go_to(&mut self, node: NodeId) {
        self.cursor = node;
        self.position = self.tree.position_at(node).expect("the main line was checked");
        self.outcome = self.tree.outcome_at(node);
        self.moves.clear();
        self.set_up_after = None;
        for id in self.tree.line_to(node) {
            match self.tree[id].action() {
                Action::Move(color, mv) => self.moves.push((*color, *mv)),
                Action::Setup(_) => self.set_up_after = Some(self.moves.len()),
                Action::None => {}
            }
        }
    }
}

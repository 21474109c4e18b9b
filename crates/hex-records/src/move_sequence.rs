//! From the words of a move list or a link to a record, with its branches.

use hex_core::{Action, Color, Ending, Move, MoveError, NodeId, Outcome, Position, Size, Tree};

use crate::error::FaultAt;
use crate::limits::MAX_NODES;
use crate::main_line::end_main_line_at;
use crate::move_tokens::{Token, tokens};
use crate::{Caveat, Damaged, ReadFault, Record};

/// What a comma stands for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Comma {
    Separator,
    /// The position that a link shows. The moves after it are to be redone.
    Cursor,
}

/// A record as far as it could be read, and the fault that stopped the reading.
pub(crate) struct ReadMoves {
    pub record: Record,
    pub fault: Option<FaultAt>,
}

impl ReadMoves {
    pub fn into_game(self) -> Result<Record, Damaged> {
        match self.fault {
            None => Ok(self.record),
            Some((fault, _)) => Err(Damaged::new(fault.into(), self.record)),
        }
    }
}

/// Brackets after a move hold a line that is played in place of that move, and they nest.
pub(crate) fn read_moves(text: &str, size: Size, comma: Comma) -> ReadMoves {
    let mut reader = Reader::new(size, comma);
    let mut fault = tokens(text).find_map(|(offset, token)| {
        let taken = token.and_then(|token| reader.take(token));
        taken.err().map(|fault| (fault, offset))
    });
    if fault.is_none() {
        fault = reader.finish().err().map(|fault| (fault, text.trim_end().len()));
    }
    let mut record = reader.record;
    if let Some(cursor) = reader.cursor {
        record.undone = stop_at(&mut record.tree, cursor);
    }
    ReadMoves { record, fault }
}

/// Ends the main line at `cursor`, and returns the moves that followed. If they branch, they stay as variations.
fn stop_at(tree: &mut Tree, cursor: NodeId) -> Vec<(Color, Move)> {
    let undone = tree.line_from(cursor).skip(1).filter_map(|id| tree[id].action().as_move()).collect();
    if tree.line_from(cursor).all(|id| tree[id].children().len() <= 1) {
        tree.cut_after(cursor);
    }
    end_main_line_at(tree, cursor);
    undone
}

#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    position: Position,
    moves: usize,
}

/// The line that is being read.
#[derive(Clone, Copy)]
struct Line {
    end: Step,
    /// Where a branch would begin.
    before_end: Step,
}

/// Brackets are only punctuation until a move has stood outside them, as in `(a1, b2), (c3, d4)`.
#[derive(Default)]
struct Bracket {
    follows_a_move: bool,
    has_move: bool,
    /// If it holds a branch, the line that goes on after it.
    interrupted: Option<Box<Line>>,
}

struct Reader {
    record: Record,
    comma: Comma,
    line: Line,
    nodes: usize,
    /// The innermost open bracket, or else the whole text.
    bracket: Bracket,
    outer_brackets: Vec<Bracket>,
    cursor: Option<NodeId>,
    /// What has been said since the last move.
    color: Option<Color>,
    number: Option<usize>,
    winner: Option<Color>,
    is_misnumbered: bool,
}

impl Reader {
    fn new(size: Size, comma: Comma) -> Self {
        let start = Step { node: Tree::ROOT, position: Position::new(size), moves: 0 };
        Self {
            record: Tree::new(size).into(),
            comma,
            line: Line { end: start, before_end: start },
            nodes: 0,
            bracket: Bracket::default(),
            outer_brackets: vec![],
            cursor: None,
            color: None,
            number: None,
            winner: None,
            is_misnumbered: false,
        }
    }

    fn take(&mut self, token: Token) -> Result<(), ReadFault> {
        match token {
            Token::Move(mv, color) => return self.play(mv, color),
            Token::Open => return self.open_bracket(),
            Token::Close => self.close_bracket(),
            Token::Color(color) => self.color = Some(color),
            Token::Score(winner) => self.winner = Some(winner),
            Token::Number { value, has_dots } => {
                self.check_number();
                self.number = Some(value);
                if has_dots && self.nodes == 0 {
                    self.color = Some(Color::White);
                }
            }
            Token::Comma if self.comma == Comma::Cursor => {
                self.cursor.get_or_insert(self.line.end.node);
            }
            Token::Comma => {}
        }
        Ok(())
    }

    fn open_bracket(&mut self) -> Result<(), ReadFault> {
        if self.outer_brackets.len() >= MAX_NODES {
            return Err(ReadFault::TooManyNodes);
        }
        // In "B[a1]" the bracket belongs to the colour.
        let follows_a_move = (self.bracket.has_move || self.bracket.follows_a_move) && self.color.is_none();
        let inner = Bracket { follows_a_move, ..Bracket::default() };
        self.outer_brackets.push(std::mem::replace(&mut self.bracket, inner));
        Ok(())
    }

    /// One that was never opened ends a number, as in "1) a1".
    fn close_bracket(&mut self) {
        let Some(outer) = self.outer_brackets.pop() else { return };
        if let Some(line) = std::mem::replace(&mut self.bracket, outer).interrupted {
            self.line = *line;
            self.color = None;
            self.winner = None;
        }
    }

    /// Whether a bracket's first move can stand in place of the last one. In "a5 (swap)" it cannot.
    fn begins_branch(&self, mv: Move) -> bool {
        let can_replace = match mv {
            Move::Place(_) | Move::Pass => true,
            Move::Swap(_) => self.line.end.moves > 1,
            Move::Resign | Move::Forfeit => false,
        };
        can_replace && self.bracket.follows_a_move && !self.bracket.has_move
    }

    /// A list may number each move, or each pair of moves.
    fn check_number(&mut self) {
        let Some(written) = self.number.take() else { return };
        let moves = self.line.end.moves;
        if written != moves + 1 && written != moves / 2 + 1 && !self.is_misnumbered {
            self.is_misnumbered = true;
            self.record.caveats.push(Caveat::Misnumbered { place: moves + 1, written });
        }
    }

    fn play(&mut self, mv: Move, color: Option<Color>) -> Result<(), ReadFault> {
        if self.begins_branch(mv) {
            self.bracket.interrupted = Some(self.line.into());
            self.line.end = self.line.before_end;
        }
        self.bracket.has_move = true;
        self.check_number();
        self.nodes += 1;
        if self.nodes >= MAX_NODES {
            return Err(ReadFault::TooManyNodes);
        }
        let before = self.line.end;
        let moves = before.moves + 1;
        let illegal = |cause| ReadFault::IllegalMove { number: moves, cause };
        if self.winner.is_some() {
            return Err(illegal(MoveError::GameOver));
        }
        let mut position = before.position;
        let color = color.or(self.color.take()).unwrap_or(position.to_move());
        position.play(color, mv).map_err(illegal)?;
        let node = self.record.tree.add(before.node, Action::Move(color, mv));
        self.line = Line { end: Step { node, position, moves }, before_end: before };
        Ok(())
    }

    fn finish(&mut self) -> Result<(), ReadFault> {
        if self.outer_brackets.iter().chain([&self.bracket]).any(|bracket| bracket.interrupted.is_some()) {
            return Err(ReadFault::CutShort);
        }
        self.check_number();
        if let Some(winner) = self.winner.or(self.color) {
            self.record.state_result(Outcome::new(winner, Ending::Unstated));
        }
        Ok(())
    }
}

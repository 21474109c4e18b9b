//! A position with the little of its past that an explanation needs.

use hex_core::{ByColor, Cell, CellSet, Color, Move, NodeId, Position, Swap, Tree};
use hex_engine::Question;
use serde::{Deserialize, Serialize};

use crate::handicap::Handicap;

/// What a player faces, and the stones that led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// The position, and whether the swap is still open.
    pub question: Question,
    /// Whether the move from here is part of an agreed handicap.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_handicap: bool,
    /// The last few stones of an unbroken run of plain moves, the latest first.
    pub recent: Vec<Cell>,
    /// How many stones each colour has played in the open, which a beginner seldom does.
    #[serde(default)]
    open_moves: ByColor<u8>,
}

impl Moment {
    /// The most stones that it keeps: three moves by one player, each with the stone that it answered.
    const REMEMBERED: usize = 5;

    /// `last` is the opponent's latest stone.
    pub fn new(question: Question, last: Option<Cell>) -> Self {
        Self {
            question,
            is_handicap: false,
            recent: last.into_iter().collect(),
            open_moves: ByColor::default(),
        }
    }

    /// The moment after `node`, in a game with that swap rule.
    pub fn at(tree: &Tree, node: NodeId, swap: Option<Swap>) -> Self {
        walk(tree, node, swap, |_, _| {})
    }

    /// The stones, and whose turn it is.
    pub const fn position(&self) -> &Position {
        self.question.position()
    }

    /// The opponent's latest stone.
    pub fn last(&self) -> Option<Cell> {
        self.recent.first().copied()
    }

    /// What the other player faces after `mv`, if it can be made.
    pub fn after(&self, mv: Move) -> Option<Self> {
        let recent = match mv.cell() {
            Some(cell) => {
                [cell].into_iter().chain(self.recent.iter().copied()).take(Self::REMEMBERED).collect()
            }
            None => vec![],
        };
        let mut open_moves = self.open_moves;
        let mover = self.position().to_move();
        if mv.cell().is_some_and(|cell| is_in_the_open(self.position(), cell)) {
            open_moves[mover] = open_moves[mover].saturating_add(1);
        }
        Some(Self { question: self.question.after(mv).ok()?, is_handicap: false, recent, open_moves })
    }

    /// How many stones the mover has played in the open.
    pub(crate) fn open_moves(&self) -> u8 {
        self.open_moves[self.position().to_move()]
    }
}

/// Whether a stone there would be off the rim, touch no other, and lie on no false diagonal of the mover's.
fn is_in_the_open(position: &Position, cell: Cell) -> bool {
    let own = position.stones(position.to_move());
    let around = CellSet::from(cell).grown(&position.empty_cells());
    let is_diagonal =
        [cell.offset(1, 1), cell.offset(-1, -1)].into_iter().flatten().any(|it| own.contains(it));
    around.len() == 7 && !is_diagonal
}

/// A move, and the moment at which it was made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// What the player faced.
    pub moment: Moment,
    /// What they did.
    pub mv: Move,
}

impl Turn {
    /// The moves up to `node` that can be judged: no concession, and none after a connection.
    pub fn up_to(tree: &Tree, node: NodeId, swap: Option<Swap>) -> Vec<(NodeId, Self)> {
        let mut turns = vec![];
        walk(tree, node, swap, |id, turn| turns.push((id, turn)));
        turns
    }
}

fn walk(tree: &Tree, node: NodeId, swap: Option<Swap>, mut visit: impl FnMut(NodeId, Turn)) -> Moment {
    let line = tree.line_to(node);
    // A swap in the record overrules the given rule.
    let played = line.iter().find_map(|&id| match tree[id].action().as_move() {
        Some((_, Move::Swap(kind))) => Some(kind),
        _ => None,
    });
    let handicap = Handicap::of(tree, &line);
    let swap = if handicap.rules_out_swap { None } else { swap };
    let mut moment = Moment::new(Question::new(Position::new(tree.size()), played.or(swap)), None);
    for id in line {
        let mut position = *moment.position();
        match tree[id].action().as_move() {
            Some((color, mv)) if mv.concession(color).is_some() => {}
            Some((color, mv)) => {
                if color != position.to_move() {
                    moment = Moment::new(Question::new(position.with_turn(color), None), None);
                }
                let Some(next) = moment.after(mv) else { break };
                moment.is_handicap = handicap.moves.contains(&id);
                let turn = Turn { moment: std::mem::replace(&mut moment, next), mv };
                if position.winner().is_none() {
                    visit(id, turn);
                }
            }
            None => {
                if tree[id].action().apply(&mut position).is_ok() && position != *moment.position() {
                    moment = Moment::new(Question::new(position, None), None);
                }
            }
        }
    }
    moment
}

/// The position with a stone of `color` on `cell`, and the other colour to move. An occupied cell
/// stays as it is.
pub(crate) fn with_stone(position: &Position, color: Color, cell: Cell) -> Position {
    let mut next = *position;
    next.play(color, Move::Place(cell)).ok();
    next
}

pub(crate) fn without_stone(position: &Position, cell: Cell) -> Position {
    let mut earlier = *position;
    let mut removal = hex_core::Setup::default();
    removal.cleared.insert(cell);
    earlier.set_up(&removal).ok();
    earlier
}

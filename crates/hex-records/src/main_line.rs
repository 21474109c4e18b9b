//! The main line for the formats that hold only moves, each colour's in turn.

use hex_core::{Action, Color, Ending, Move, NodeId, Outcome, Position, Swap, Tree};

/// Why a format cannot express a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// The main line has a set-up.
    #[error("this format cannot express set-up stones; SGF can")]
    Setup,
    /// A colour moves when it is the other's turn.
    #[error("this format cannot express move {0}, which is out of turn; SGF can")]
    OutOfTurn(usize),
    /// The tree was built with a move that cannot be made.
    #[error("move {0} is illegal")]
    Illegal(usize),
    /// The record is past what [`write_html`](crate::write_html) takes.
    #[error("a page holds at most 20,000 nodes, and 200,000 marks and arrows")]
    TooLargeForPage,
    /// What was given to [`write_png`](crate::write_png) as a font is none.
    #[error("the font cannot be read")]
    Font,
}

/// Makes the main line stop at `node`. SGF needs an empty node for that if variations follow.
pub(crate) fn end_main_line_at(tree: &mut Tree, node: NodeId) {
    let end = if tree[node].children().is_empty() { node } else { tree.add(node, Action::None) };
    tree.promote(end);
}

/// A move, with its colour and whether that colour is on turn. Only a concession can be out of turn.
pub(crate) type PlayedMove = (Color, Move, bool);

/// A result that no move shows becomes a concession, so that the winner is not lost.
pub(crate) fn turns(tree: &Tree) -> Result<Vec<PlayedMove>, WriteError> {
    let mut position = Position::new(tree.size());
    let mut turns = Vec::<PlayedMove>::new();
    for id in tree.line_from(Tree::ROOT) {
        let number = turns.len() + 1;
        let before = position;
        tree[id].action().apply(&mut position).map_err(|_| WriteError::Illegal(number))?;
        match *tree[id].action() {
            Action::Move(color, mv) if color == before.to_move() || mv.concession(color).is_some() => {
                turns.push((color, mv, color == before.to_move()));
            }
            Action::Move(..) => return Err(WriteError::OutOfTurn(number)),
            _ if position != before => return Err(WriteError::Setup),
            _ => {}
        }
    }
    let is_shown =
        position.winner().is_some() || turns.iter().any(|&(color, mv, _)| mv.concession(color).is_some());
    if !is_shown && let Some(Outcome { winner, ending, .. }) = tree.outcome_at(tree.end()) {
        let mv = if matches!(ending, Ending::Forfeit | Ending::Time) { Move::Forfeit } else { Move::Resign };
        turns.push((winner.opponent(), mv, winner != position.to_move()));
    }
    Ok(turns)
}

/// The main line in the form that most sites read: a swap of sides becomes one of pieces, which
/// mirrors every later stone, and a concession is left to the result. Remarks on moves are left out,
/// since the cells that they name would be wrong. So is `AP`: under the name of an old HexGui, a newer
/// one would take the swap for one of sides.
pub fn portable(tree: &Tree) -> Result<Tree, WriteError> {
    let mut copy = Tree::new(tree.size());
    let mut end = Tree::ROOT;
    let mut is_mirrored = false;
    for (color, mv, _) in turns(tree)?.into_iter().filter(|&(color, mv, _)| mv.concession(color).is_none()) {
        let color = if is_mirrored { color.opponent() } else { color };
        is_mirrored ^= mv == Move::Swap(Swap::Sides);
        let mv = match mv {
            Move::Swap(_) => Move::Swap(Swap::Pieces),
            Move::Place(cell) if is_mirrored => Move::Place(cell.transposed()),
            mv => mv,
        };
        end = copy.add(end, Action::Move(color, mv));
    }
    let seated = |color: Color| if is_mirrored { color.opponent() } else { color };
    copy.state_result(
        tree.outcome_at(tree.end()).map(|result| Outcome::new(seated(result.winner), result.ending)),
    );
    let names = if is_mirrored { [("PB", "PW"), ("PW", "PB")] } else { [("PB", "PB"), ("PW", "PW")] };
    for (from, to) in names.into_iter().chain(["DT", "EV", "GN"].map(|name| (name, name))) {
        copy[Tree::ROOT].set_property(to, tree[Tree::ROOT].property(from).map(String::from));
    }
    Ok(copy)
}

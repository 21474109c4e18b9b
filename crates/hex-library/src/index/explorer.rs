//! Which games reached a position, and how they went on. Positions are the same if a half turn, or the
//! swap's mirror, makes them so.

use std::collections::BTreeMap;

use hex_core::{Cell, CellSet, Color, Move, Size};
use hex_engine::Question;

use super::{IndexEntry, StoneOrder};

/// What was played next, on the board as it was asked about.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub mv: Move,
    pub games: usize,
    /// For the player who made the move.
    pub wins: usize,
    pub losses: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Explored {
    /// Each game's place among the entries, and the moves after which it was there.
    pub games: Vec<(usize, u16)>,
    /// The commonest first.
    pub branches: Vec<Branch>,
}

pub(super) fn half_turned(cell: Cell, size: Size) -> Cell {
    Cell::new(size.width() - 1 - cell.col(), size.height() - 1 - cell.row()).unwrap_or(cell)
}

/// One way to lay a line's board over the one that is asked about.
struct Symmetry {
    size: Size,
    is_mirrored: bool,
    is_turned: bool,
    /// The cells that a line's first and second colour must have.
    stones: [CellSet; 2],
}

impl Symmetry {
    fn all(question: &Question) -> Vec<Self> {
        let position = question.position();
        let size = position.size();
        let mut symmetries = vec![];
        for first in Color::BOTH {
            let is_mirrored = first == Color::White;
            let lead = usize::from(position.to_move() != first);
            let is_by_turns = position.stones(first).len() == position.stones(first.opponent()).len() + lead;
            if !is_by_turns || is_mirrored && !size.is_square() {
                continue;
            }
            for is_turned in [false, true] {
                let blank = Self { size, is_mirrored, is_turned, stones: [CellSet::EMPTY; 2] };
                let mapped = |color| position.stones(color).iter().map(|cell| blank.map(cell)).collect();
                symmetries.push(Self { stones: [mapped(first), mapped(first.opponent())], ..blank });
            }
        }
        symmetries
    }

    /// Either way, since doing it twice changes nothing.
    fn map(&self, cell: Cell) -> Cell {
        let cell = if self.is_turned { half_turned(cell, self.size) } else { cell };
        if self.is_mirrored { cell.transposed() } else { cell }
    }

    fn fits(&self, line: &StoneOrder, depth: usize) -> bool {
        line.stones.get(..depth).is_some_and(|stones| {
            stones.iter().zip(self.stones.iter().cycle()).all(|(&cell, own)| own.contains(cell))
        })
    }
}

pub fn explore(entries: &[IndexEntry], question: &Question) -> Explored {
    let symmetries = Symmetry::all(question);
    let depth = question.position().occupied().len();
    let size = question.position().size();
    let mut games = vec![];
    // By the cell that was played; a swap has none.
    let mut branches = BTreeMap::<Option<Cell>, Branch>::new();
    for (place, entry) in entries.iter().enumerate() {
        let line = &entry.stone_order;
        if entry.position.size() != size || !entry.is_a_game() || line.stones.is_empty() {
            continue;
        }
        let fitting: Vec<_> = symmetries.iter().filter(|symmetry| symmetry.fits(line, depth)).collect();
        if fitting.is_empty() {
            continue;
        }
        let swap = if line.is_swapped { question.swap_on_offer() } else { None };
        let has_swapped = line.is_swapped && depth > 0 && swap.is_none();
        let moves = depth + usize::from(has_swapped);
        games.push((place, moves as u16));

        // A board that looks the same turned round has each move twice, and one of them stands for both.
        let next = line.stones.get(depth).and_then(|&cell| fitting.iter().map(|it| it.map(cell)).min());
        let Some(mv) = swap.map(Move::Swap).or(next.map(Move::Place)) else { continue };
        let cell = if swap.is_some() { None } else { next };
        let mover = if moves.is_multiple_of(2) { entry.opener } else { entry.opener.other() };
        let branch = branches.entry(cell).or_insert(Branch { mv, games: 0, wins: 0, losses: 0 });
        branch.games += 1;
        branch.wins += usize::from(entry.winner == Some(mover));
        branch.losses += usize::from(entry.winner == Some(mover.other()));
    }
    let mut branches: Vec<_> = branches.into_values().collect();
    branches.sort_by_key(|branch| std::cmp::Reverse(branch.games));
    Explored { games, branches }
}

#[cfg(test)]
mod tests {
    use hex_coach::Moment;
    use hex_core::Swap;

    use super::*;
    use crate::index::read_entry;

    fn branches(games: &[&str], link: &str) -> Vec<String> {
        let entries: Vec<_> = games.iter().map(|game| read_entry(&format!("(;GM[11]SZ[5]{game})"))).collect();
        let tree = hex_records::read(link.as_bytes(), None).unwrap().tree;
        let found = explore(&entries, &Moment::at(&tree, tree.end(), Some(Swap::Sides)).question);
        found.branches.iter().map(|it| format!("{} {} {}-{}", it.mv, it.games, it.wins, it.losses)).collect()
    }

    #[test]
    fn a_position_is_found_in_any_order_turned_round_and_mirrored() {
        let games = [
            "RE[B+];B[b1];W[c3];B[d2];W[b4]",
            "RE[W+];B[d2];W[c3];B[b1];W[b4]",
            "RE[W+];B[d5];W[c3];B[b4];W[d2]",
            "RE[B+];B[b1];W[swap-pieces];B[c3];W[b4];B[d2]",
            ";B[b1];W[c3];B[d2];W[a5]",
            "RE[B+];B[b1];W[d2];B[c3];W[b4]",
        ];
        assert_eq!(branches(&games, "#5,b1c3d2"), ["b4 4 3-1", "a5 1 0-0"]);
        assert_eq!(branches(&games, "#5,b1:sc3b4"), ["d2 4 3-1", "e1 1 0-0"]);
    }

    #[test]
    fn a_first_move_is_scored_for_its_player_whoever_ends_up_with_the_stone() {
        let games =
            ["RE[B+];B[b1];W[swap-sides];W[c3]", "RE[W+];B[d5];W[swap-pieces];B[c3]", "RE[B+];B[b1];W[c3]"];
        assert_eq!(branches(&games, "#5,"), ["b1 3 1-2"]);
        assert_eq!(branches(&games, "#5,b1"), ["swap-sides 2 2-0", "c3 1 0-1"]);
        assert_eq!(branches(&games, "#5,b1:s"), ["c3 3 0-3"]);
    }
}

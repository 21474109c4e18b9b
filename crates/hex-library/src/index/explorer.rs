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
        let (position, size) = (question.position(), question.position().size());
        let fitting = Color::BOTH.into_iter().filter(|&first| {
            let lead = usize::from(position.to_move() != first);
            position.stones(first).len() == position.stones(first.opponent()).len() + lead
                && (first == Color::Black || size.is_square())
        });
        let symmetry = |(first, is_turned): (Color, bool)| {
            let blank =
                Self { size, is_mirrored: first == Color::White, is_turned, stones: [CellSet::EMPTY; 2] };
            let stones = [first, first.opponent()]
                .map(|color| position.stones(color).iter().map(|cell| blank.map(cell)).collect());
            Self { stones, ..blank }
        };
        fitting.flat_map(|first| [(first, false), (first, true)]).map(symmetry).collect()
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
    let (symmetries, depth, size) =
        (Symmetry::all(question), question.position().occupied().len(), question.position().size());
    let (mut explored, mut branches) = (Explored::default(), BTreeMap::<Option<Cell>, [usize; 3]>::new());
    for (place, entry) in
        entries.iter().enumerate().filter(|(_, it)| it.position.size() == size && it.is_a_game())
    {
        let (line, mut fitting) = (
            &entry.stone_order,
            symmetries.iter().filter(|it| it.fits(&entry.stone_order, depth)).peekable(),
        );
        if line.stones.is_empty() || fitting.peek().is_none() {
            continue;
        }
        let swaps_now = line.is_swapped && question.swap_on_offer().is_some();
        let has_swapped = line.is_swapped && depth > 0 && !swaps_now;
        explored.games.push((place, (depth + usize::from(has_swapped)) as u16));
        // A board that looks the same turned round has each move twice, and one of them stands for both.
        let next = line.stones.get(depth).and_then(|&cell| fitting.map(|symmetry| symmetry.map(cell)).min());
        if next.is_some() || swaps_now {
            let is_opener = (depth + usize::from(has_swapped)).is_multiple_of(2);
            let mover = if is_opener { entry.opener } else { entry.opener.other() };
            let outcome = entry.winner.map_or(0, |winner| if winner == mover { 1 } else { 2 });
            branches.entry(next.filter(|_| !swaps_now)).or_default()[outcome] += 1;
        }
    }
    let branch = |(cell, [open, wins, losses]): (Option<Cell>, [usize; 3])| {
        let mv = cell.map(Move::Place).or(question.swap_on_offer().map(Move::Swap))?;
        Some(Branch { mv, games: open + wins + losses, wins, losses })
    };
    explored.branches = branches.into_iter().filter_map(branch).collect();
    explored.branches.sort_by_key(|branch| std::cmp::Reverse(branch.games));
    explored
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

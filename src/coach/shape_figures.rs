//! A template, a ladder or a fork on the board, in the colour of the group that it is about.

use hex_coach::{Ladder, LadderEnd, Shape};
use hex_core::{CellSet, Position};

use super::dotted_cells;
use crate::board::{Figure, Ink};

/// The pushes as a line, the blocks as dots, and an outline round the stone that decides it.
pub fn ladder_figures(ladder: &Ladder, position: &Position) -> Vec<Figure> {
    let empty = position.empty_cells();
    let ink = Ink::Side(ladder.color);
    let rungs = ladder.rungs();
    let pushes = [ladder.from].into_iter().chain(rungs.iter().map(|&[push, _]| push));
    let blocks: CellSet = rungs.iter().map(|&[_, block]| block).collect();
    let mut figures = vec![
        Figure::Tint(ladder.carrier & empty, ink),
        Figure::Route(pushes.filter(|&cell| position.size().contains(cell)).collect(), ink),
        Figure::Dots(blocks & empty, Ink::Side(ladder.color.opponent())),
    ];
    if let LadderEnd::Escape(stone) | LadderEnd::Blocker(stone) = ladder.end {
        figures.push(Figure::Outline(CellSet::from(stone) & position.size().cells(), Ink::Accent));
    }
    figures
}

pub(super) fn shape_figures(shape: &Shape, position: &Position) -> Vec<Figure> {
    let ink = Ink::Side(shape.color());
    let cells = shape.cells() & position.empty_cells();
    match shape {
        Shape::Template(_) | Shape::Outpost(_) | Shape::StopsTemplate(_) => {
            dotted_cells(cells, shape.color())
        }
        Shape::Fork(fork) => {
            let threats = fork.threats.into_iter().filter(|&threat| cells.contains(threat));
            [Figure::Tint(cells, ink)].into_iter().chain(threats.map(|it| Figure::Target(it, ink))).collect()
        }
        Shape::Escape(ladder)
        | Shape::Push(ladder)
        | Shape::StopsLadder(ladder)
        | Shape::LeavesLadder(ladder) => ladder_figures(ladder, position),
    }
}

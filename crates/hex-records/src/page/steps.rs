//! A record's nodes as the page's script takes them, so that it needs to know no rules.

use hex_core::{Action, Cell, Color, Layout, Move, Position, Tree};
use serde::Serialize;

use super::{Grade, Labels, Page};
use crate::drawing::arrows;
use crate::marks::SHAPES;
use crate::svg::points;
use crate::{Mark, WriteError, marks_of, selected_of};

const MOST_STEPS: usize = 20_000;
const MOST_MARKS: usize = 200_000;

/// Cells are counted row by row.
#[derive(Serialize)]
pub(super) struct PageStep<'a> {
    parent: Option<usize>,
    /// Zero for what is no move.
    number: usize,
    color: Option<String>,
    name: String,
    /// The cells that change, each with its new stone.
    changes: Vec<(usize, Option<String>)>,
    /// Each with a shape's property name, or else a label's text.
    marks: Vec<(usize, Option<&'static str>, String)>,
    selected: Vec<usize>,
    arrows: Vec<String>,
    comment: &'a str,
    verdict: &'a str,
    grade: Option<&'static str>,
    chance: Option<f32>,
}

fn name_of(action: &Action, labels: &Labels) -> String {
    match action {
        Action::Move(_, Move::Swap(_)) => labels.swap.clone(),
        Action::Move(_, Move::Pass) => labels.pass.clone(),
        Action::Move(_, Move::Resign) => labels.resign.clone(),
        Action::Move(_, Move::Forfeit) => labels.forfeit.clone(),
        Action::Move(_, mv) => mv.to_string(),
        Action::Setup(_) => labels.setup.clone(),
        _ => "…".into(),
    }
}

/// Parents come first, and each one's children in their order.
pub(super) fn of<'a>(
    tree: &'a Tree,
    page: &'a Page,
    layout: Layout,
) -> Result<Vec<PageStep<'a>>, WriteError> {
    let index_of = |cell: Cell| cell.row() * tree.size().width() + cell.col();
    let mut steps = vec![];
    let mut mark_count = 0;
    let mut pending = vec![(Tree::ROOT, None, Position::new(tree.size()), 0)];
    while let Some((id, parent, before, moves)) = pending.pop() {
        if steps.len() == MOST_STEPS {
            return Err(WriteError::TooLargeForPage);
        }
        let node = &tree[id];
        let annotation = page.annotations.get(&id);
        let mut after = before;
        let mover = node.action().as_move().map(|(color, _)| color);
        let moves = moves + usize::from(mover.is_some());
        node.action().apply(&mut after).map_err(|_| WriteError::Illegal(moves))?;
        pending.extend(node.children().iter().rev().map(|&child| (child, Some(steps.len()), after, moves)));

        let touched = (before.occupied() | after.occupied()).iter();
        let changes = touched.filter(|&cell| before.stone_at(cell) != after.stone_at(cell));
        let marks = marks_of(node).into_iter().filter(|&(cell, _)| tree.size().contains(cell));
        let marks = marks.map(|(cell, mark)| {
            let shape = SHAPES.iter().find(|(_, shape)| *shape == mark).map(|(name, _)| *name);
            (index_of(cell), shape, if let Mark::Label(text) = mark { text } else { String::new() })
        });
        let word = |color: Option<Color>| color.map(|color| color.to_string());
        let step = PageStep {
            parent,
            number: if mover.is_some() { moves } else { 0 },
            color: word(mover),
            name: if id == Tree::ROOT {
                page.labels.start.clone()
            } else {
                name_of(node.action(), &page.labels)
            },
            changes: changes.map(|cell| (index_of(cell), word(after.stone_at(cell)))).collect(),
            marks: marks.collect(),
            selected: (selected_of(node) & tree.size().cells()).iter().map(index_of).collect(),
            arrows: arrows(tree, id, layout).map(|corners| points(&corners)).collect(),
            comment: node.property("C").unwrap_or_default(),
            verdict: annotation.map_or("", |annotation| &annotation.text),
            grade: annotation.and_then(|annotation| annotation.grade).map(|grade| match grade {
                Grade::Inaccuracy => "inaccuracy",
                Grade::Mistake => "mistake",
                Grade::Blunder => "blunder",
            }),
            chance: annotation
                .and_then(|annotation| annotation.black_chance)
                .map(|chance| chance.clamp(0.0, 1.0)),
        };
        mark_count += step.marks.len() + step.selected.len() + step.arrows.len();
        if mark_count > MOST_MARKS {
            return Err(WriteError::TooLargeForPage);
        }
        steps.push(step);
    }
    Ok(steps)
}

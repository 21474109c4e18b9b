//! Marks, labels and arrows, which SGF keeps as properties of a node.

use std::collections::{BTreeMap, BTreeSet};

use hex_core::{Cell, CellSet, Node};

use crate::sgf::{parse_cell, parse_cells};

/// What a teacher draws on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `TR`.
    Triangle,
    /// `SQ`.
    Square,
    /// `CR`.
    Circle,
    /// `MA`.
    Cross,
    /// `LB`.
    Label(String),
}

pub(crate) const SHAPES: [(&str, Mark); 4] =
    [("TR", Mark::Triangle), ("SQ", Mark::Square), ("CR", Mark::Circle), ("MA", Mark::Cross)];
const LABEL: &str = "LB";
const ARROW: &str = "AR";
const SELECTED: &str = "SL";
/// So many arrows hide a board already, and each one costs memory to draw.
pub const MOST_ARROWS: usize = 1000;

fn values<'a>(node: &'a Node, name: &'a str) -> impl Iterator<Item = &'a String> {
    node.properties()
        .iter()
        .filter(move |property| property.name == name)
        .flat_map(|property| &property.values)
}

fn parse_label(value: &str) -> Option<(Cell, &str)> {
    let (cell, text) = value.split_once(':')?;
    Some((parse_cell(cell).ok()?, text))
}

/// Blocks may overlap, so they are joined before their cells are counted out.
fn cells_of(node: &Node, name: &str) -> CellSet {
    let blocks = values(node, name).filter_map(|value| parse_cells(&[value]).ok());
    blocks.reduce(|all, block| all | block).unwrap_or_default()
}

/// The cells that a node highlights, with SGF's `SL`. They may have marks as well.
pub fn selected_of(node: &Node) -> CellSet {
    cells_of(node, SELECTED)
}

/// A node's marks, at most one to a cell. Values that name no cell are passed over.
pub fn marks_of(node: &Node) -> Vec<(Cell, Mark)> {
    let mut marks = BTreeMap::new();
    for (name, shape) in SHAPES {
        marks.extend(cells_of(node, name).iter().map(|cell| (cell, shape.clone())));
    }
    let labels = values(node, LABEL).filter_map(|value| parse_label(value));
    marks.extend(labels.map(|(cell, text)| (cell, Mark::Label(text.into()))));
    marks.into_iter().collect()
}

/// Replaces the mark on one cell, and leaves the others as they are.
pub fn set_mark(node: &mut Node, cell: Cell, mark: Option<Mark>) {
    for (name, shape) in SHAPES {
        let mut kept: Vec<String> = vec![];
        for value in values(node, name) {
            match parse_cells(&[value]) {
                Ok(cells) if cells.contains(cell) => {
                    kept.extend((cells - cell.into()).iter().map(String::from))
                }
                _ => kept.push(value.clone()),
            }
        }
        if mark == Some(shape) {
            kept.push(cell.to_string());
        }
        node.set_values(name, kept);
    }
    let elsewhere = |value: &&String| parse_label(value).is_none_or(|(other, _)| other != cell);
    let mut labels: Vec<_> = values(node, LABEL).filter(elsewhere).cloned().collect();
    if let Some(Mark::Label(text)) = mark {
        labels.push(format!("{cell}:{text}"));
    }
    node.set_values(LABEL, labels);
}

fn parse_arrow(value: &str) -> Option<(Cell, Cell)> {
    let (from, to) = value.split_once(':')?;
    let from = parse_cell(from).ok()?;
    let to = parse_cell(to).ok()?;
    (from != to).then_some((from, to))
}

/// A node's first [`MOST_ARROWS`] arrows, each once, from tail to head. Values that do not name two cells are passed over.
pub fn arrows_of(node: &Node) -> Vec<(Cell, Cell)> {
    let arrows: BTreeSet<_> =
        values(node, ARROW).take(MOST_ARROWS).filter_map(|value| parse_arrow(value)).collect();
    arrows.into_iter().collect()
}

/// Draws or removes one arrow, as SGF's `AR`. There is none from a cell to itself.
///
/// ```
/// let mut tree = hex_records::read(b"#5,c3", None)?.tree;
/// let end = tree.end();
/// let from = "c3".parse()?;
/// let to = "d1".parse()?;
/// hex_records::set_arrow(&mut tree[end], from, to, true);
/// assert_eq!(hex_records::arrows_of(&tree[end]), [(from, to)]);
/// assert!(hex_records::write_sgf(&tree).contains("AR[c3:d1]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn set_arrow(node: &mut Node, from: Cell, to: Cell, is_drawn: bool) {
    let is_other = |value: &&String| parse_arrow(value) != Some((from, to));
    let mut arrows: Vec<_> = values(node, ARROW).filter(is_other).cloned().collect();
    if is_drawn && from != to {
        arrows.push(format!("{from}:{to}"));
    }
    node.set_values(ARROW, arrows);
}

//! Marks and labels on cells, which SGF keeps as properties of a node.

use hex_core::{Cell, Node};

use crate::sgf::parse_cells;

/// What a teacher draws on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

const SHAPES: [(&str, Mark); 4] =
    [("TR", Mark::Triangle), ("SQ", Mark::Square), ("CR", Mark::Circle), ("MA", Mark::Cross)];
const LABEL: &str = "LB";

fn values<'a>(node: &'a Node, name: &'a str) -> impl Iterator<Item = &'a String> {
    node.properties()
        .iter()
        .filter(move |property| property.name == name)
        .flat_map(|property| &property.values)
}

fn parse_label(value: &str) -> Option<(Cell, &str)> {
    let (cell, text) = value.split_once(':')?;
    Some((parse_cells(&[cell]).ok()?.iter().next()?, text))
}

/// A node's marks, at most one to a cell. Values that name no cell are passed over.
pub fn marks_of(node: &Node) -> Vec<(Cell, Mark)> {
    let mut marks = std::collections::BTreeMap::new();
    for (name, shape) in SHAPES {
        let cells = values(node, name).filter_map(|value| parse_cells(&[value]).ok());
        marks.extend(cells.flat_map(|cells| cells.iter()).map(|cell| (cell, shape.clone())));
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
        kept.extend((mark == Some(shape)).then(|| cell.to_string()));
        node.set_values(name, kept);
    }
    let elsewhere = |value: &&String| parse_label(value).is_none_or(|(other, _)| other != cell);
    let mut labels: Vec<_> = values(node, LABEL).filter(elsewhere).cloned().collect();
    if let Some(Mark::Label(text)) = mark {
        labels.push(format!("{cell}:{text}"));
    }
    node.set_values(LABEL, labels);
}

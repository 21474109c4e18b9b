//! HexWiki's diagrams: `<hexboard size="7x7" contents="R d4 B 1:c6 E *:b5" />`. Its Red is Black.

use std::collections::BTreeMap;

use hex_core::{Action, Cell, CellSet, Color, Position, Setup, Size, Tree};

use crate::collection::ParsedGame;
use crate::sgf::parse_cell;
use crate::{ReadFault, Record};

pub(crate) const TAG: &str = "<hexboard";

pub(crate) fn read(text: &str, from: usize) -> Option<ParsedGame> {
    let start = from + text[from..].find(TAG)?;
    let Some(length) = text[start..].find('>') else {
        return Some(ParsedGame {
            game: Err(ReadFault::CutShort.into()),
            place: Some(start),
            end: text.len(),
        });
    };
    let game = diagram(&text[start..start + length]).map_err(Into::into);
    Some(ParsedGame { game, place: Some(start), end: start + length })
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = tag.split(['"', '\'', '“', '”']);
    parts.find(|part| part.trim_end_matches(['=', ' ']).split_whitespace().last() == Some(name))?;
    parts.next()
}

/// A cell, or a straight row of them such as `a1--a5`.
fn cells_of(word: &str) -> Result<CellSet, ReadFault> {
    let (first, last) = word.split_once("--").unwrap_or((word, word));
    let first = parse_cell(first)?;
    let last = parse_cell(last)?;
    let length = first.distance(last) as i32;
    let ends_there = |&(cols, rows): &(i32, i32)| first.offset(cols * length, rows * length) == Some(last);
    let (cols, rows) = Cell::AROUND
        .into_iter()
        .find(ends_there)
        .ok_or_else(|| ReadFault::unexpected("a cell from a1 to s19", word))?;
    Ok((0..=length).filter_map(|step| first.offset(cols * step, rows * step)).collect())
}

fn diagram(tag: &str) -> Result<Record, ReadFault> {
    // The wiki gives the rows first.
    let turned = attribute(tag, "size").map_or(Ok(Size::STANDARD), str::parse)?;
    let size = Size::new(turned.height(), turned.width())?;
    let mut setup = Setup::default();
    let mut labels = BTreeMap::new();
    let mut section = "E";
    let mut group_label = None;
    for word in attribute(tag, "contents").unwrap_or_default().split_whitespace() {
        if matches!(word, "R" | "B" | "E" | "S") {
            section = word;
            continue;
        }
        // Shading says nothing of the position.
        if section == "S" {
            continue;
        }
        let (label, cells) =
            word.rsplit_once(':').map_or((group_label, word), |(label, cells)| (Some(label), cells));
        let is_group_open = (group_label.is_some() || cells.starts_with('(')) && !cells.ends_with(')');
        group_label = if is_group_open { label } else { None };
        let cells = cells_of(cells.trim_matches(['(', ')']))?;
        match section {
            "R" => setup.stones[Color::Black] |= cells,
            "B" => setup.stones[Color::White] |= cells,
            _ => {}
        }
        if let Some(label) = label {
            labels.extend(cells.iter().map(|cell| (cell, label)));
        }
    }
    let [black, white] = Color::BOTH.map(|color| setup.stones[color].len());
    setup.to_move = Some(if black > white { Color::White } else { Color::Black });
    Position::new(size).set_up(&setup).map_err(ReadFault::IllegalSetup)?;

    let mut tree = Tree::new(size);
    let node = tree.add(Tree::ROOT, Action::Setup(Box::new(setup)));
    tree[node].set_values("LB", labels.into_iter().map(|(cell, label)| format!("{cell}:{label}")).collect());
    Ok(tree.into())
}

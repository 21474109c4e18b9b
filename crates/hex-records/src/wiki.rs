//! HexWiki's diagrams: `<hexboard size="7x7" contents="R d4 B 1:c6 E *:b5" />`. Its Red is Black.

use std::collections::BTreeMap;

use hex_core::{Cell, CellSet, Color, Setup, Size};

use crate::collection::ParsedGame;
use crate::sgf::parse_cell;
use crate::{Caveat, ReadFault, Record};

pub(crate) const TAG: &str = "<hexboard";

const EDGES: [&str; 4] = ["top", "bottom", "left", "right"];

pub(crate) fn read(text: &str, from: usize) -> Option<ParsedGame> {
    let start = from + text[from..].find(TAG)?;
    let (game, end) = match split_attributes(&text[start + TAG.len()..]) {
        Some((attributes, rest)) => (diagram(&attributes), text.len() - rest.len()),
        None => (Err(ReadFault::CutShort), text.len()),
    };
    Some(ParsedGame { game: game.map_err(Into::into), place: Some(start), end })
}

/// Those that say something of the position.
#[derive(Default)]
struct Attributes<'a> {
    size: Option<&'a str>,
    edges: Option<&'a str>,
    visible: Option<&'a str>,
    /// The attribute may come more than once.
    contents: Vec<&'a str>,
}

/// A tag's attributes and the text after its end. None if it has no end.
fn split_attributes(mut text: &str) -> Option<(Attributes<'_>, &str)> {
    let mut attributes = Attributes::default();
    loop {
        let (before, rest) = text.split_at(text.find(['=', '>'])?);
        let Some(rest) = rest.strip_prefix('=') else { return Some((attributes, &rest[1..])) };
        let (value, rest) = split_value(rest.trim_start())?;
        match before.split_whitespace().last().unwrap_or_default().to_ascii_lowercase().as_str() {
            "size" => attributes.size = Some(value),
            "edges" => attributes.edges = Some(value),
            "visible" => attributes.visible = Some(value),
            "contents" => attributes.contents.push(value),
            _ => {}
        }
        text = rest;
    }
}

fn split_value(text: &str) -> Option<(&str, &str)> {
    let quotes: [&[char]; 2] = [&['"', '“', '”'], &['\'', '‘', '’']];
    match quotes.into_iter().find(|quote| text.starts_with(*quote)) {
        Some(quote) => text.strip_prefix(quote)?.split_once(quote),
        None => Some(text.split_at(text.find(|c: char| c.is_whitespace() || "/>".contains(c))?)),
    }
}

impl Attributes<'_> {
    /// Templates and corner patterns leave out cells or edges, and mean nothing on a board of their size.
    fn shows_whole(&self, size: Size) -> bool {
        let has_edges = self
            .edges
            .is_none_or(|edges| edges.trim() == "all" || EDGES.iter().all(|edge| edges.contains(edge)));
        has_edges
            && self.visible.is_none_or(|visible| visible.trim() == "all" || is_whole_area(visible, size))
    }
}

/// Whether this is `area(…)` with the board's four corners.
fn is_whole_area(visible: &str, size: Size) -> bool {
    let list = visible.trim().strip_prefix("area(").and_then(|rest| rest.strip_suffix(')'));
    let cells: Result<CellSet, _> = list.unwrap_or_default().split(',').map(parse_cell).collect();
    let [ends, sides] = Color::BOTH.map(|color| size.edges(color)).map(|[near, far]| near | far);
    cells == Ok(ends & sides)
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

fn diagram(attributes: &Attributes) -> Result<Record, ReadFault> {
    // The wiki gives the rows first.
    let turned = attributes.size.map_or(Ok(Size::STANDARD), str::parse)?;
    let size = Size::new(turned.height(), turned.width())?;
    if !attributes.shows_whole(size) {
        return Err(ReadFault::PartOfBoard);
    }
    let mut setup = Setup::default();
    let mut emptied = CellSet::EMPTY;
    let mut labels = BTreeMap::new();
    let mut section = "E";
    let mut group_label = None;
    for word in attributes.contents.iter().flat_map(|contents| contents.split_whitespace()) {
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
            _ => emptied |= cells & (setup.stones[Color::Black] | setup.stones[Color::White]),
        }
        if let Some(label) = label {
            labels.extend(cells.iter().map(|cell| (cell, label)));
        }
    }
    setup.to_move = next_mover(&setup, &labels);
    let (mut record, node) = Record::of_setup(size, setup)?;
    record.caveats.extend(emptied.iter().next().map(|cell| Caveat::passed_over(&format!("E {cell}"))));
    record.tree[node]
        .set_values("LB", labels.into_iter().map(|(cell, label)| format!("{cell}:{label}")).collect());
    Ok(record)
}

/// The stone with the highest number was played last.
fn next_mover(setup: &Setup, labels: &BTreeMap<Cell, &str>) -> Option<Color> {
    let [black, white] = Color::BOTH.map(|color| {
        setup.stones[color].iter().filter_map(|cell| labels.get(&cell)?.parse::<u32>().ok()).max()
    });
    (black != white).then_some(if black > white { Color::White } else { Color::Black })
}

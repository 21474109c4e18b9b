//! Brackets, nodes and properties, with no recursion.

use hex_core::Property;

use super::Dialect;
use super::meaning::weight;
use crate::ReadFault;
use crate::error::FaultAt;
use crate::limits::{Allowance, MAX_NODES};

/// The properties that Little Golem writes; only one of these ends the name before it.
const LITTLE_GOLEM_NAMES: [&str; 9] = ["FF[", "EV[", "PB[", "PW[", "SZ[", "RE[", "GC[", "SO[", "GM["];

/// Nodes are listed parent first, and a first child straight after its parent.
pub(super) struct RawNode {
    pub parent: Option<usize>,
    pub children: usize,
    /// Where the node begins in the text.
    pub offset: usize,
    pub properties: Vec<Property>,
}

/// Mail quotes lines with `>`.
fn skip_space(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '>')
}

fn split_name(text: &str) -> (&str, &str) {
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    (name, skip_space(rest))
}

/// Where the first game begins, past any text around it.
pub(crate) fn find_start(text: &str) -> Option<usize> {
    let first = text.len() - skip_space(text).len();
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let Some(node) = skip_space(&text[at + 1..]).strip_prefix(';') else { return false };
        let (name, rest) = split_name(skip_space(node));
        rest.starts_with(if name.is_empty() { ';' } else { '[' }) || at == first
    })
}

/// Adds nodes while the allowance lasts. Returns where to look for the next game, and what broke off this one.
pub(super) fn parse(
    text: &str,
    start: usize,
    dialect: Dialect,
    allowance: &mut Allowance,
    nodes: &mut Vec<RawNode>,
) -> (usize, Option<FaultAt>) {
    let mut open_brackets: Vec<Option<usize>> = vec![];
    let mut current: Option<usize> = None;
    let mut rest = &text[start..];
    let cut_short = |end: usize| (end, Some((ReadFault::CutShort, text[..end].trim_end().len())));
    let next_game = |from: usize| {
        let mut brackets = text[from..].match_indices('(').map(|(at, _)| from + at);
        brackets.find(|&at| begins_game(&text[at..], dialect)).unwrap_or(text.len())
    };
    let past_limit = |fault: ReadFault, offset: usize| (next_game(offset), Some((fault, offset)));
    let mut has_move = false;
    loop {
        rest = skip_space(rest);
        let offset = text.len() - rest.len();
        if open_brackets.len() > MAX_NODES {
            return past_limit(ReadFault::TooManyNodes, offset);
        }
        match rest.as_bytes().first() {
            None => return cut_short(offset),
            // In an archive, a game that lacks its last bracket must not swallow the next.
            Some(b'(') if offset > start && begins_game(rest, dialect) => return cut_short(offset),
            Some(b'(') => open_brackets.push(current),
            Some(b')') => {
                current = open_brackets.pop().flatten();
                if open_brackets.is_empty() {
                    return (offset + 1, None);
                }
            }
            Some(b';') => {
                if let Err(fault) = allowance.take_nodes(1) {
                    return past_limit(fault, offset);
                }
                has_move = false;
                if let Some(parent) = current {
                    nodes[parent].children += 1;
                }
                nodes.push(RawNode { parent: current, children: 0, offset, properties: vec![] });
                current = Some(nodes.len() - 1);
            }
            Some(_) => {
                let (name, mut values) = split_name(rest);
                let mut property = Property { name: normalized(name), values: Vec::with_capacity(1) };
                // Each further move in a node will become a node of its own.
                if matches!(&*property.name, "B" | "W") {
                    if has_move && let Err(fault) = allowance.take_nodes(1) {
                        return past_limit(fault, offset);
                    }
                    has_move = true;
                }
                while let Some(inside) = values.strip_prefix('[') {
                    let Some((value, after)) = split_value(inside, dialect) else {
                        return cut_short(text.len());
                    };
                    if let Err(fault) = allowance.take_values(weight(&property.name, &value)) {
                        return past_limit(fault, offset);
                    }
                    property.values.push(value);
                    values = skip_space(after);
                }
                let whole = !name.is_empty() && !property.values.is_empty();
                match nodes.last_mut() {
                    Some(node) if whole => node.properties.push(property),
                    _ if values.is_empty() => return cut_short(text.len()),
                    _ => {
                        let fault = (ReadFault::unexpected("a property such as B[e5]", rest), offset);
                        return (next_game(offset), Some(fault));
                    }
                }
                rest = values;
                continue;
            }
        }
        rest = &rest[1..];
    }
}

/// Whether a node follows the bracket that `text` starts with.
pub(super) fn opens_node(text: &str) -> bool {
    skip_space(&text[1..]).starts_with(';')
}

/// Whether the bracket that `text` starts with opens a game, and not a variation.
pub(super) fn begins_game(text: &str, dialect: Dialect) -> bool {
    let Some(node) = skip_space(&text[1..]).strip_prefix(';') else { return false };
    let (name, _) = split_name(skip_space(node));
    ["FF", "GM"].contains(&name) || dialect == Dialect::LittleGolem && ["EV", "PB", "SZ"].contains(&name)
}

/// Old files pad names with small letters (`AddBlack`), and people type them all small.
fn normalized(name: &str) -> String {
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}

/// Splits off a value, whose opening bracket is already gone.
fn split_value(text: &str, dialect: Dialect) -> Option<(String, &str)> {
    if dialect == Dialect::LittleGolem {
        let ends_value = |after: &str| {
            let is_node = |node: &str| ["B[", "W["].iter().any(|tag| node.trim_start().starts_with(tag));
            let is_last =
                |more: &str| more.is_empty() || more.starts_with(|c: char| c == '(' || c.is_whitespace());
            after.is_empty()
                || after.starts_with("(;FF[")
                || after.strip_prefix(';').is_some_and(is_node)
                || after.strip_prefix(')').is_some_and(is_last)
                || LITTLE_GOLEM_NAMES.iter().any(|name| after.starts_with(name))
        };
        // Only names are this loose; a move ends at its first bracket.
        let is_move = |end: usize| {
            end <= 7
                && text[..end].bytes().all(|b| b.is_ascii_lowercase())
                && text[end + 1..].starts_with([';', ')'])
        };
        let mut ends = text.match_indices(']').map(|(end, _)| end);
        let end = ends.find(|&end| is_move(end) || ends_value(text[end + 1..].trim_start()))?;
        return Some((text[..end].to_owned(), &text[end + 1..]));
    }
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            ']' => return Some((value, chars.as_str())),
            '\\' => match chars.next()? {
                // An escaped line break only wraps the file.
                '\n' => {}
                escaped => value.push(escaped),
            },
            c => value.push(c),
        }
    }
}

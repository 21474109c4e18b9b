//! HexWorld, PlayHex and Trmph links, and the addresses that hold no moves.

use hex_core::{Orientation, Size, Tree};
use percent_encoding::percent_decode_str;

use crate::collection::ParsedGame;
use crate::main_line::turns;
use crate::move_sequence::{MoveSequence, code, next_move};
use crate::{Damaged, ReadFault, Record, WriteError};

/// The address that a [fragment](write_fragment) makes a HexWorld link of.
pub const HEXWORLD: &str = "https://hexworld.org/board/";

/// The main line as the end of a link, such as `#11,a5:sd4`.
///
/// ```
/// let record = hex_records::read(b"(;GM[11]SZ[7];B[d4];W[swap-sides])", None)?;
/// assert_eq!(hex_records::write_fragment(&record.tree)?, "#7,d4:S");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_fragment(tree: &Tree) -> Result<String, WriteError> {
    write_with_options(tree, "")
}

/// The same with the board's orientation, which comes back as [`Record::orientation`].
///
/// ```
/// let diamond = hex_core::Orientation { turns: 11, mirrored: false };
/// let fragment = hex_records::write_oriented_fragment(&hex_records::read(b"#7,d4", None)?.tree, diamond)?;
/// assert_eq!(fragment, "#7r9,d4");
/// assert_eq!(hex_records::read(fragment.as_bytes(), None)?.orientation, Some(diamond));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_oriented_fragment(tree: &Tree, orientation: Orientation) -> Result<String, WriteError> {
    let hour = (unturned_hour(orientation.mirrored) + orientation.turns % 12 - 1) % 12 + 1;
    write_with_options(tree, &format!("r{hour}{}", if orientation.mirrored { "m" } else { "" }))
}

/// HexWorld's rotation is the hour at which `a1` lies on a clock face, mirrored or not.
const fn unturned_hour(mirrored: bool) -> u8 {
    if mirrored { 2 } else { 10 }
}

fn read_orientation(options: &str) -> Option<Orientation> {
    let mirrored = options.contains('m');
    let digits =
        options.split_once('r').and_then(|(_, rest)| rest.split(|c: char| !c.is_ascii_digit()).next());
    let hour = digits.and_then(|digits| digits.parse::<u8>().ok()).or(mirrored.then_some(10))?;
    Some(Orientation { turns: (hour % 12 + 12 - unturned_hour(mirrored)) % 12, mirrored })
}

fn write_with_options(tree: &Tree, options: &str) -> Result<String, WriteError> {
    let size = tree.size();
    let size = if size.is_square() { size.width().to_string() } else { size.to_string() };
    let moves: String = turns(tree)?.into_iter().map(|(color, mv, _)| code(color, mv)).collect();
    Ok(format!("#{size}{options},{moves}"))
}

/// Sites whose every fragment is a board.
const SITES: [&str; 3] = ["hexworld", "hexplorer", "trmph"];

/// What may be addresses, each with its offset, free of the markup around them.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let parts = text.split(|c: char| c.is_whitespace() || "[]()<>\"'“”‘’«»`*|".contains(c));
    parts.filter(|part| part.contains(['/', '#', '%'])).flat_map(move |part| {
        let offset = part.as_ptr().addr() - text.as_ptr().addr();
        // Only a comma may stand between two links.
        let mut starts =
            part.match_indices("http").map(|(at, _)| at).filter(|&at| at > 0).chain([part.len()]);
        let mut start = 0;
        std::iter::from_fn(move || {
            let from = start;
            let to = starts.next()?;
            start = to;
            Some((offset + from, &part[from..to]))
        })
    })
}

/// The fragment of a link to a board, and whether it is Trmph's. In "game #2" or a forum's "/thread#2"
/// the sign begins no board, so a bare number counts only on a known site or as the whole input.
fn fragment_of(word: &str, is_alone: bool) -> Option<(String, bool)> {
    let link = percent_decode_str(word).decode_utf8_lossy();
    let (address, fragment) = link.split_once('#')?;
    let site = address.to_ascii_lowercase();
    let is_known = SITES.iter().any(|name| site.contains(name));
    let is_link = match fragment.chars().next()? {
        '0'..='9' => is_known || is_alone || fragment.contains(','),
        ',' => true,
        _ => is_known && fragment.contains(','),
    };
    is_link.then(|| {
        (fragment.trim_end_matches(['.', '!', '?', '>', ')', ';', '_']).into(), site.contains("trmph"))
    })
}

pub(crate) fn has_link(text: &str) -> bool {
    let whole = text.trim();
    words(text).any(|(_, word)| fragment_of(word, word == whole).is_some())
}

/// Reads the next link.
pub(crate) fn read(text: &str, from: usize) -> Option<ParsedGame> {
    let whole = if from == 0 { text.trim() } else { "" };
    let is_alone = |word: &str| word == whole;
    let (start, word, link) = words(&text[from..])
        .find_map(|(at, word)| Some((from + at, word, fragment_of(word, is_alone(word))?)))?;
    // Markup gives a link twice: as the address, and as the words to click on.
    let after = start + word.len();
    let repeat = words(&text[after..]).next().filter(|&(at, repeat)| {
        let between = &text[after..after + at];
        between.contains([']', '<', '>'])
            && !between.contains('\n')
            && fragment_of(repeat, false).as_ref() == Some(&link)
    });
    let end = after + repeat.map_or(0, |(at, repeat)| at + repeat.len());
    let fragment = rejoin_moves(link.0, &text[end..]);
    // A fault's own place is in the decoded link, which the user has not seen.
    let place = (from > 0 || repeat.is_none() && has_link(&text[end..])).then_some(start);
    Some(ParsedGame { game: read_fragment(&fragment, link.1), place, end })
}

/// Rejoins a link that a spreadsheet or a typist split at its comma, which would give an empty board.
fn rejoin_moves(fragment: String, after: &str) -> String {
    let fragment = if fragment.contains(',') { fragment } else { fragment.replacen(';', ",", 1) };
    let head = fragment.trim_end_matches(',');
    let rest = after.trim_start_matches([' ', '\t', '"', ',', ';']);
    let moves =
        rest.split(|c: char| !c.is_ascii_alphanumeric() && !":,".contains(c)).next().unwrap_or_default();
    let ends_line = rest[moves.len()..].chars().find(|c| !" \t\"".contains(*c)).is_none_or(|c| c == '\n');
    if !head.contains(',') && ends_line && next_move(moves).is_some() {
        format!("{head},{moves}")
    } else {
        fragment
    }
}

/// Why the first address in a text without links is of no use.
pub(crate) fn address_fault(text: &str) -> Option<ReadFault> {
    words(text).find_map(|(_, word)| {
        let address = percent_decode_str(word).decode_utf8_lossy().to_ascii_lowercase();
        if address.contains("littlegolem.") {
            let id = address.split(|c: char| !c.is_ascii_digit()).max_by_key(|digits| digits.len());
            let id = id.filter(|id| (1..20).contains(&id.len())).unwrap_or("<number>");
            return Some(ReadFault::LittleGolemAddress(id.into()));
        }
        if address.contains("playhex.") {
            return Some(ReadFault::PlayHexAddress);
        }
        let host = address.split_once("://")?.1.split(['/', '?', '#']).next()?;
        Some(ReadFault::OtherAddress(host.chars().filter(|c| !c.is_control()).take(60).collect()))
    })
}

fn read_fragment(fragment: &str, is_trmph: bool) -> Result<Record, Damaged> {
    let mut parts = fragment.splitn(3, ',');
    let head = parts.next().unwrap_or_default();
    let played = parts.next().unwrap_or_default();
    let undone = parts.next().unwrap_or_default();
    // Options follow the size. They only say how HexWorld draws the board.
    let size = head.split(|c: char| !c.is_ascii_digit() && !"xX".contains(c)).next().unwrap_or_default();
    let mut line = MoveSequence::new(if size.is_empty() {
        Size::STANDARD
    } else {
        size.parse().map_err(ReadFault::from)?
    });

    let first = next_move(played);
    let read = match first {
        // Trmph writes a swap by repeating the first cell.
        Some((length, ..)) if is_trmph && next_move(&played[length..]) == first => {
            line.extend(&format!("{}:S{}", &played[..length], &played[2 * length..]))
        }
        _ => line.extend(played),
    };
    match read.and_then(|_| line.clone().extend(undone)) {
        Ok(undone) => {
            Ok(Record { undone, orientation: read_orientation(&head[size.len()..]), ..line.tree.into() })
        }
        Err((fault, _)) => Err(Damaged::new(fault.into(), line.tree.into())),
    }
}

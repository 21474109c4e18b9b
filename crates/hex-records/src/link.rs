//! HexWorld, PlayHex and Trmph links, and the addresses that hold no moves.

use percent_encoding::percent_decode_str;

use crate::collection::ParsedGame;
use crate::fragment::read_fragment;
use crate::move_sequence::ReadMoves;
use crate::move_tokens::next_move;
use crate::{Damaged, ReadFault};

/// Sites whose every fragment is a board.
const SITES: [&str; 3] = ["hexworld", "hexplorer", "trmph"];

/// What may be addresses, each with its offset, free of the markup around them.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    let all = std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_markup);
        let offset = text.len() - rest.len();
        let (word, after) = rest.split_at(word_length(rest));
        rest = after;
        (!word.is_empty()).then_some((offset, word))
    });
    all.filter(|(_, word)| word.contains(['/', '#', '%']))
}

fn is_markup(c: char) -> bool {
    c.is_whitespace() || "[]()<>\"'“”‘’«»`*|".contains(c)
}

/// Round brackets are markup, except where they hold a branch of a link's moves.
fn word_length(text: &str) -> usize {
    let mut has_fragment = false;
    let mut depth = 0_usize;
    for (at, c) in text.char_indices() {
        match text.as_bytes()[at..] {
            [b'#', ..] | [b'%', b'2', b'3', ..] => has_fragment = true,
            [b'%', b'2', b'8', ..] => depth += 1,
            [b'%', b'2', b'9', ..] => depth = depth.saturating_sub(1),
            [b'(', b':' | b'%' | b'(', ..] | [b'(', _, b'0'..=b'9', ..] if has_fragment => depth += 1,
            [b')', ..] if depth > 0 => depth -= 1,
            // Only a comma may stand between two links.
            [b'h', b't', b't', b'p', ..] if at > 0 => return at,
            _ if is_markup(c) => return at,
            _ => {}
        }
    }
    text.len()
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
    is_link
        .then(|| (fragment.trim_end_matches(['.', '!', '?', '>', ';', '_']).into(), site.contains("trmph")))
}

pub(crate) fn has_link(text: &str) -> bool {
    let whole = text.trim();
    words(text).any(|(_, word)| fragment_of(word, word == whole).is_some())
}

/// Where the first link begins, in a text that is part of an input.
pub(crate) fn find_start(text: &str) -> Option<usize> {
    words(text).find(|(_, word)| fragment_of(word, false).is_some()).map(|(at, _)| at)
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
    let (fragment, rest) = rejoin_moves(link.0, &text[end..]);
    let end = text.len() - rest.len();
    // A fault's own place is in the decoded link, which the user has not seen.
    let place = (from > 0 || repeat.is_none() && has_link(&text[end..])).then_some(start);
    let game = read_fragment(&fragment, link.1).map_err(Damaged::from).and_then(ReadMoves::into_game);
    Some(ParsedGame { game, place, end })
}

/// Rejoins a link that a spreadsheet or a typist split at its comma, which would give an empty board.
/// Returns it with the text that is left.
fn rejoin_moves(fragment: String, after: &str) -> (String, &str) {
    let fragment = if fragment.contains(',') { fragment } else { fragment.replacen(';', ",", 1) };
    let head = fragment.trim_end_matches(',');
    let rest = after.trim_start_matches([' ', '\t', '"', ',', ';']);
    let moves =
        rest.split(|c: char| !c.is_ascii_alphanumeric() && !":,()".contains(c)).next().unwrap_or_default();
    let ends_line = rest[moves.len()..].chars().find(|c| !" \t\"".contains(*c)).is_none_or(|c| c == '\n');
    if !head.contains(',') && ends_line && next_move(moves).is_some() {
        (format!("{head},{moves}"), &rest[moves.len()..])
    } else {
        (fragment, after)
    }
}

/// Why the first address in a text without links is of no use.
pub(crate) fn address_fault(text: &str) -> Option<ReadFault> {
    words(text).find_map(|(_, word)| {
        let address = percent_decode_str(word).decode_utf8_lossy().to_ascii_lowercase();
        if address.contains("littlegolem.") {
            if address.contains("/player") || address.contains("plid=") {
                return Some(ReadFault::LittleGolemPlayer);
            }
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

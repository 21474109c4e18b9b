//! The words of a move list, as people type them and as links run them together.

use hex_core::{Color, Move, Swap};

use crate::ReadFault;

/// Longer spellings stand before those that they begin with.
const WORDS: [(&str, Move); 10] = [
    ("swap-sides", Move::Swap(Swap::Sides)),
    ("swap sides", Move::Swap(Swap::Sides)),
    ("swap-pieces", Move::Swap(Swap::Pieces)),
    ("swap pieces", Move::Swap(Swap::Pieces)),
    ("swap", Move::Swap(Swap::Pieces)),
    ("pass", Move::Pass),
    ("resigned", Move::Resign),
    ("resigns", Move::Resign),
    ("resign", Move::Resign),
    ("forfeit", Move::Forfeit),
];

/// HexWorld's codes, where letter case matters. A colour is the one that gives up.
const CODES: [(&str, Move, Option<Color>); 7] = [
    (":s", Move::Swap(Swap::Pieces), None),
    (":S", Move::Swap(Swap::Sides), None),
    (":p", Move::Pass, None),
    (":rb", Move::Resign, Some(Color::Black)),
    (":rw", Move::Resign, Some(Color::White)),
    (":fb", Move::Forfeit, Some(Color::Black)),
    (":fw", Move::Forfeit, Some(Color::White)),
];

/// A move as HexWorld writes it.
pub(crate) fn code(color: Color, mv: Move) -> String {
    let found =
        CODES.into_iter().find(|&(_, known, loser)| known == mv && loser.is_none_or(|loser| loser == color));
    found.map_or_else(|| mv.to_string(), |(code, ..)| code.into())
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Token {
    /// With its colour, if it names one.
    Move(Move, Option<Color>),
    /// The next mover, or at the end the winner.
    Color(Color),
    /// A move's number. As in chess, dots after it say that the second player moves.
    Number {
        value: usize,
        has_dots: bool,
    },
    /// `1-0` or `0-1`, with the winner.
    Score(Color),
    Open,
    Close,
    Comma,
}

/// Each token with its offset. Nothing follows a fault.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (usize, Result<Token, ReadFault>)> {
    let is_filler = |c: char| c.is_whitespace() || ";.…-–—\"'“”‘’|>*•`\u{200b}\u{feff}".contains(c);
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_filler);
        if rest.is_empty() {
            return None;
        }
        let offset = text.len() - rest.len();
        let follows_a_word = text[..offset].ends_with(char::is_alphanumeric);
        let found = next_token(rest, follows_a_word);
        let token =
            found.map(|(token, _)| token).ok_or_else(|| ReadFault::unexpected("a move such as e5", rest));
        rest = found.map_or("", |(_, after)| after);
        Some((offset, token))
    })
}

/// Whether a line is a move and no more, or begins with two. "e5 is good" is only a remark.
pub(crate) fn looks_like_moves(line: &str) -> bool {
    let mut cells = 0;
    for (_, token) in tokens(line) {
        match token {
            Ok(Token::Move(Move::Place(_), _)) => cells += 1,
            Ok(_) => {}
            Err(_) => return cells > 1,
        }
    }
    cells > 0
}

/// The digits that `text` begins with, and what follows them.
pub(crate) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn next_token(text: &str, follows_a_word: bool) -> Option<(Token, &str)> {
    if let Some((length, mv, color)) = next_move(text) {
        return Some((Token::Move(mv, color), &text[length..]));
    }
    match text.as_bytes().first()? {
        b'(' | b'[' => Some((Token::Open, &text[1..])),
        b')' | b']' => Some((Token::Close, &text[1..])),
        b',' => Some((Token::Comma, &text[1..])),
        b'0'..=b'9' => Some(next_number(text)),
        _ => {
            // A "b" is not always a colour: "b 4" is a mistyped cell, and "a1b" is a link cut short.
            let (color, after) = next_color(text)?;
            let is_cell = after.trim_start_matches(' ').starts_with(|c: char| c.is_ascii_digit());
            (!follows_a_word && !is_cell).then_some((Token::Color(color), after))
        }
    }
}

/// A cell takes its own digits with it, so these are a number or a score.
fn next_number(text: &str) -> (Token, &str) {
    let (digits, after) = split_digits(text);
    let (second, after_second) = split_digits(after.strip_prefix(['-', '–']).unwrap_or_default());
    match (digits, second) {
        ("1", "0") => (Token::Score(Color::Black), after_second),
        ("0", "1") => (Token::Score(Color::White), after_second),
        _ => {
            let dots = after.strip_prefix(". ").unwrap_or(after);
            let has_dots = dots.starts_with("..") || dots.starts_with('…');
            (Token::Number { value: digits.parse().unwrap_or(usize::MAX), has_dots }, after)
        }
    }
}

/// The move that `text` begins with: its length in bytes, and its colour if it names one.
pub(crate) fn next_move(text: &str) -> Option<(usize, Move, Option<Color>)> {
    if let Some((code, mv, color)) = CODES.into_iter().find(|(code, ..)| text.starts_with(code)) {
        return Some((code.len(), mv, color));
    }
    let begins_with =
        |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    if let Some((word, mv)) = WORDS.into_iter().find(|(word, _)| begins_with(word)) {
        return Some((word.len(), mv, None));
    }
    let length = 1 + text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    Some((length, Move::Place(text.get(..length)?.parse().ok()?), None))
}

/// The colour that `text` begins with as a word of its own, and what follows it.
fn next_color(text: &str) -> Option<(Color, &str)> {
    let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    let is_any = |names: [&str; 2]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let color =
        Color::BOTH.into_iter().zip([["b", "black"], ["w", "white"]]).find(|&(_, names)| is_any(names))?.0;
    Some((color, rest.strip_prefix([':', '+']).unwrap_or(rest)))
}

//! Lists of moves: one game, a game on each line, or games under tags as in chess's PGN.

use hex_core::{Color, Ending, Move, MoveError, Outcome, Size, Tree};

use crate::collection::ParsedGame;
use crate::error::FaultAt;
use crate::main_line::turns;
use crate::move_sequence::{MoveSequence, code};
use crate::sgf::parse_result;
use crate::{Damaged, ReadFault, Record, WriteError};

/// The boards that people play on, for a list that names none.
const USUAL_SIDES: [usize; 5] = [11, 13, 14, 15, 19];
const MOST_TAGS: usize = 100;

/// Reads the next game, which under `by_line` is the next line that has moves.
pub(crate) fn read(text: &str, from: usize, size: Option<Size>, by_line: bool) -> Option<ParsedGame> {
    let mut lines = text[from..].split_inclusive('\n');
    let mut tags = vec![];
    let mut start = from;
    let first = loop {
        let line = lines.next()?;
        match parse_tag(line) {
            Some(tag) if tags.len() < MOST_TAGS => tags.push(tag),
            None if line.contains(char::is_alphabetic) => break line,
            _ => {}
        }
        start += line.len();
    };
    let others = lines.take_while(|line| !by_line && parse_tag(line).is_none());
    let end = start + first.len() + others.map(str::len).sum::<usize>();

    let named_size = value_of(&tags, &["size", "boardsize"]).map(str::parse::<Size>).transpose();
    let size = match named_size {
        Ok(named) => named.or(size),
        Err(error) => return Some(ParsedGame { game: Err(ReadFault::from(error).into()), place: None, end }),
    };
    let (line, moves) = play(&text[start..end], size);
    let mut record = Record { size_assumed: size.is_none(), ..line.tree.into() };
    name_players(&mut record.tree, &tags);
    Some(match moves {
        Ok(moves) if moves.is_empty() => ParsedGame { game: Err(ReadFault::Empty.into()), place: None, end },
        Ok(_) => {
            if let Some(result) = value_of(&tags, &["result"]).and_then(result_of) {
                record.tree.state_result(Some(result));
            }
            ParsedGame { game: Ok(record), place: None, end }
        }
        Err((fault, offset)) => {
            ParsedGame { game: Err(Damaged::new(fault.into(), record)), place: Some(start + offset), end }
        }
    })
}

/// Lines are games of their own only where they cannot be one game, and look like games.
pub(crate) fn is_game_per_line(text: &str, size: Option<Size>) -> bool {
    let is_one_game = match play(text, size).1 {
        Ok(moves) => !moves
            .array_windows()
            .any(|[(color, mv), (_, next)]| mv.concession(*color).is_some() && next.cell().is_some()),
        Err((ReadFault::IllegalMove { cause, .. }, _)) => matches!(cause, MoveError::OffBoard(..)),
        Err((fault, _)) => !fault.is_past_limit(),
    };
    if is_one_game {
        return false;
    }
    let mut lines = text.lines().map(str::trim_start).filter(|line| line.contains(char::is_alphabetic));
    let Some((first, second)) = lines.next().zip(lines.next()) else { return false };
    // A line that counts on from the one before goes on with its game.
    let number = second.split(|c: char| !c.is_ascii_digit()).next();
    matches!(number, Some("" | "1"))
        && play(first, size).1.is_ok_and(|moves| moves.len() > 1)
        && play(second, size).1.is_ok()
}

/// Without a size, on the smallest usual board that has every cell.
fn play(text: &str, size: Option<Size>) -> (MoveSequence, Result<Vec<(Color, Move)>, FaultAt>) {
    let play_on = |size: Size| {
        let mut line = MoveSequence::new(size);
        let moves = line.extend(text);
        (line, moves)
    };
    if let Some(size) = size {
        return play_on(size);
    }
    let mut usual = USUAL_SIDES.into_iter().flat_map(Size::square).map(play_on);
    let fitting = usual.find(|(_, moves)| {
        !matches!(moves, Err((ReadFault::IllegalMove { cause: MoveError::OffBoard(..), .. }, _)))
    });
    fitting.unwrap_or_else(|| play_on(Size::STANDARD))
}

/// A line such as `[Black "name"]`.
fn parse_tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(char::is_whitespace)?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((name, value))
}

pub(crate) fn has_tags(text: &str) -> bool {
    text.trim_start().lines().next().and_then(parse_tag).is_some()
}

fn value_of<'a>(tags: &[(&str, &'a str)], names: &[&str]) -> Option<&'a str> {
    let found = tags.iter().find(|(name, _)| names.iter().any(|known| name.eq_ignore_ascii_case(known)));
    found.map(|&(_, value)| value).filter(|value| !value.is_empty())
}

fn name_players(tree: &mut Tree, tags: &[(&str, &str)]) {
    // Sites differ on whether Red or Blue begins, so the one named first does.
    let is_color = |name: &&str| ["red", "blue"].iter().any(|color| name.eq_ignore_ascii_case(color));
    let first = tags.iter().map(|&(name, _)| name).find(is_color).unwrap_or("red");
    let second = if first.eq_ignore_ascii_case("red") { "blue" } else { "red" };
    let properties: [(_, &[&str]); 4] =
        [("PB", &["black", first]), ("PW", &["white", second]), ("EV", &["event"]), ("DT", &["date"])];
    for (property, names) in properties {
        tree[Tree::ROOT].set_property(property, value_of(tags, names).map(String::from));
    }
}

/// As in chess, the first mover's score comes first.
fn result_of(tag: &str) -> Option<Outcome> {
    match tag {
        "1-0" => Some(Outcome::new(Color::Black, Ending::Unstated)),
        "0-1" => Some(Outcome::new(Color::White, Ending::Unstated)),
        _ if tag.starts_with(char::is_alphabetic) => parse_result(tag),
        _ => None,
    }
}

/// The main line as moves with spaces between them. It does not say which board they are on.
pub fn write_moves(tree: &Tree) -> Result<String, WriteError> {
    let word =
        |(color, mv, on_turn): (Color, Move, bool)| if on_turn { mv.to_string() } else { code(color, mv) };
    Ok(turns(tree)?.into_iter().map(word).collect::<Vec<_>>().join(" "))
}

//! Lists of moves: one game, a game on each line, or games under tags as in chess's PGN.

use hex_core::{Action, Color, Move, MoveError, Size, Tree};

use crate::collection::ParsedGame;
use crate::fragment::{board_text_start, read_fragment};
use crate::main_line::turns;
use crate::move_sequence::{Comma, ReadMoves, read_moves};
use crate::move_tokens::{Token, code, split_digits, tokens};
use crate::tags::{Tags, parse_tag};
use crate::{Caveat, ReadFault, WriteError};

/// The boards that people play on, for a list that names none.
const USUAL_SIDES: [usize; 5] = [11, 13, 14, 15, 19];

/// Reads the next game, which under `by_line` is the next line that has moves.
pub(crate) fn read(text: &str, from: usize, size: Option<Size>, by_line: bool) -> Option<ParsedGame> {
    let mut lines = text[from..].split_inclusive('\n').peekable();
    let mut tags = Tags::default();
    let mut start = from;
    while let Some(line) = lines.next_if(|line| !line.contains(char::is_alphanumeric) || tags.take(line)) {
        start += line.len();
    }
    let mut end = start;
    for line in lines.take_while(|line| parse_tag(line).is_none()) {
        end += line.len();
        if by_line && line.contains(char::is_alphabetic) {
            break;
        }
    }
    let body = &text[start..end];
    let is_blank = !body.contains(char::is_alphabetic) && board_text_start(body).is_none();
    if is_blank && tags.is_empty() {
        return None;
    }
    let mut read = match tags.size().and_then(|named| play(body, named.or(size))) {
        Ok(read) => read,
        Err(fault) => return Some(ParsedGame { game: Err(fault.into()), place: None, end }),
    };
    tags.name_players(&mut read.record);
    let place = read.fault.as_ref().map(|(_, offset)| start + offset);
    if place.is_none() {
        let has_moves = read.record.tree.end() != Tree::ROOT;
        if !has_moves && tags.is_empty() && board_text_start(body).is_none() {
            return Some(ParsedGame { game: Err(ReadFault::Empty.into()), place, end });
        }
        tags.state_result(&mut read.record);
    }
    Some(ParsedGame { game: read.into_game(), place, end })
}

/// Lines are games of their own only where they cannot be one game, and look like games.
pub(crate) fn is_game_per_line(text: &str, size: Option<Size>) -> bool {
    let mut lines = text.lines().map(str::trim_start).filter(|line| line.contains(char::is_alphabetic));
    let Some((first, second)) = lines.next().zip(lines.next()) else { return false };
    if board_text_start(first).is_some() && board_text_start(second).is_some() {
        return true;
    }
    let Ok(whole) = play(text, size) else { return false };
    let is_one_game = match &whole.fault {
        None => !moves_of(&whole.record.tree)
            .array_windows()
            .any(|[(color, mv), (_, next)]| mv.concession(*color).is_some() && next.cell().is_some()),
        Some((ReadFault::IllegalMove { cause, .. }, _)) => matches!(cause, MoveError::OffBoard(..)),
        Some((fault, _)) => !fault.is_past_limit(),
    };
    let length_of = |line| {
        let read = play(line, size).ok().filter(|read| read.fault.is_none())?;
        Some(moves_of(&read.record.tree).len())
    };
    // A line that counts on from the one before goes on with its game.
    !is_one_game
        && matches!(split_digits(second).0, "" | "1")
        && length_of(first) > Some(1)
        && length_of(second).is_some()
}

fn moves_of(tree: &Tree) -> Vec<(Color, Move)> {
    tree.line_from(Tree::ROOT).filter_map(|id| tree[id].action().as_move()).collect()
}

/// A size in the text itself outranks the one that is given.
fn play(text: &str, size: Option<Size>) -> Result<ReadMoves, ReadFault> {
    let (mut read, start) = if let Some(start) = board_text_start(text) {
        (read_fragment(&text[start..], false)?, start)
    } else if let Some((size, moves)) = split_size(text) {
        (read_moves(moves, size.parse()?, Comma::Separator), text.len() - moves.len())
    } else if let Some(size) = size {
        (read_moves(text, size, Comma::Separator), 0)
    } else {
        let mut read = play_without_size(text);
        read.record.caveats.insert(0, Caveat::SizeAssumed(read.record.tree.size()));
        (read, 0)
    };
    if let Some((_, offset)) = &mut read.fault {
        *offset += start;
    }
    Ok(read)
}

/// The size before a list's moves, as in "9 d3 f5", "9x9: d3 f5" or "size 9", and those moves.
fn split_size(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || "\"“".contains(c));
    let label = ["boardsize", "board size", "size"]
        .into_iter()
        .find(|label| text.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)));
    let text = label.map_or(text, |label| text[label.len()..].trim_start_matches([' ', ':', '=']));
    let (width, mut rest) = split_digits(text);
    let second = rest.trim_start_matches(' ').strip_prefix(['x', 'X', '×']);
    if let Some(second) = second {
        rest = split_digits(second.trim_start_matches(' ')).1;
    }
    // A lone number is a move's if it is the first move's, or has a stop or a bracket after it.
    let is_size = label.is_some()
        || second.is_some()
        || width.parse().is_ok_and(|side: u8| side > 1)
            && rest.starts_with(|c: char| c.is_whitespace() || ",;\"”".contains(c));
    let size = &text[..text.len() - rest.len()];
    (is_size && !width.is_empty()).then(|| (size, rest.strip_prefix(':').unwrap_or(rest)))
}

/// On the board where the last stone wins, or else on the smallest usual one that has every cell.
fn play_without_size(text: &str) -> ReadMoves {
    let play_on = |size| read_moves(text, size, Comma::Separator);
    let cells = tokens(text).filter_map(|(_, token)| match token {
        Ok(Token::Move(mv, _)) => mv.cell(),
        _ => None,
    });
    // A winning chain reaches the far edge, so no larger board can have one.
    let side = cells.map(|cell| cell.col().max(cell.row()) + 1).max().unwrap_or(0);
    let usual = USUAL_SIDES.into_iter().find(|&usual| usual >= side).and_then(|side| Size::square(side).ok());
    let usual = usual.unwrap_or(Size::STANDARD);
    let tightest = Size::square(side).ok().filter(|&size| side > 1 && size != usual).map(play_on);
    let won = tightest.filter(|read| read.fault.is_none() && is_won_by_last_stone(&read.record.tree));
    won.unwrap_or_else(|| play_on(usual))
}

fn is_won_by_last_stone(tree: &Tree) -> bool {
    let is_won = |node| tree.position_at(node).is_ok_and(|position| position.winner().is_some());
    let stones =
        tree.line_from(Tree::ROOT).filter(|&id| matches!(tree[id].action(), Action::Move(_, Move::Place(_))));
    stones.last().is_some_and(|last| is_won(last) && !tree[last].parent().is_some_and(is_won))
}

/// The main line as moves with spaces between them. It does not say which board they are on.
pub fn write_moves(tree: &Tree) -> Result<String, WriteError> {
    let word =
        |(color, mv, on_turn): (Color, Move, bool)| if on_turn { mv.to_string() } else { code(color, mv) };
    Ok(turns(tree)?.into_iter().map(word).collect::<Vec<_>>().join(" "))
}

/// The same, after the board's size if the moves alone would be read on another board.
pub fn write_sized_moves(tree: &Tree) -> Result<String, WriteError> {
    let moves = write_moves(tree)?;
    let size = tree.size();
    if play_without_size(&moves).record.tree.size() == size {
        return Ok(moves);
    }
    Ok(format!("{}x{}: {moves}", size.width(), size.height()))
}

//! A board that is drawn in text, as `hex-cli show` and HTP's `showboard` print it.

use hex_core::{Cell, Color, Ending, Outcome, Setup, Size};

use crate::collection::ParsedGame;
use crate::{ReadFault, Record};

/// Benzene draws the sides with backslashes, and mail quotes lines with `>`.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || "\\|>`".contains(c)).filter(|word| !word.is_empty())
}

/// The number of columns, if this is the line of their letters.
fn width_of(line: &str) -> Option<usize> {
    let mut width = 0;
    let mut letters = b'a'..=b'z';
    for word in words(line) {
        if !word.as_bytes().eq_ignore_ascii_case(&[letters.next()?]) {
            return None;
        }
        width += 1;
    }
    (width > 0).then_some(width)
}

/// The number of a row, if this line is one.
fn row_of(line: &str) -> Option<usize> {
    let mut words = words(line);
    let number = words.next()?.parse().ok()?;
    (words.next()?.chars().count() == 1).then_some(number)
}

/// The lines that are not blank, each with its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let all = text.split_inclusive('\n').map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line));
    all.filter(|(_, line)| words(line).next().is_some())
}

/// Where the first drawing begins.
pub(crate) fn find_start(text: &str) -> Option<usize> {
    let mut pairs = lines(text).zip(lines(text).skip(1));
    let ((start, _), _) =
        pairs.find(|((_, letters), (_, row))| width_of(letters).is_some() && row_of(row).is_some())?;
    Some(start)
}

pub(crate) fn read(text: &str, from: usize) -> Option<ParsedGame> {
    let start = from + find_start(&text[from..])?;
    let mut lines = lines(&text[start..]).map(|(offset, line)| (start + offset, line)).peekable();
    let width = width_of(lines.next()?.1)?;
    let mut setup = Setup::default();
    let mut height = 0;
    let mut end = start;
    let mut first_fault = None;
    while let Some((offset, line)) = lines.next_if(|(_, line)| row_of(line).is_some()) {
        if let Err(fault) = read_row(line, height, width, &mut setup) {
            first_fault.get_or_insert((fault, offset));
        }
        height += 1;
        end = offset + line.len();
    }
    if let Some((fault, offset)) = first_fault {
        return Some(ParsedGame { game: Err(fault.into()), place: Some(offset), end });
    }
    // The letters may stand below the board too.
    let status = lines.find(|(_, line)| width_of(line).is_none()).map_or("", |(_, line)| line);
    let status = status.to_lowercase().replace(char::is_whitespace, " ");
    let color_with = |words: &[&str]| {
        Color::BOTH
            .into_iter()
            .find(|color| words.iter().any(|words| status.contains(&format!("{color} {words}"))))
    };
    let winner = color_with(&["has won"]);
    setup.to_move = color_with(&["to move", "to play"]).or(winner.map(Color::opponent));
    let game = Size::new(width, height).map_err(ReadFault::from).and_then(|size| {
        let (mut record, _) = Record::of_setup(size, setup)?;
        if let Some(winner) = winner {
            record.state_result(Outcome::new(winner, Ending::Unstated));
        }
        Ok(record)
    });
    Some(ParsedGame { game: game.map_err(Into::into), place: Some(start), end })
}

fn read_row(line: &str, row: usize, width: usize, setup: &mut Setup) -> Result<(), ReadFault> {
    if row_of(line) != Some(row + 1) {
        return Err(ReadFault::PartOfBoard);
    }
    let unexpected = |found| ReadFault::unexpected("a row with B, W or a dot for each column", found);
    let mut signs = words(line).skip(1);
    for col in 0..width {
        let color = match signs.next().unwrap_or_default() {
            "B" | "X" => Color::Black,
            "W" | "O" => Color::White,
            "." | "·" => continue,
            other => return Err(unexpected(other)),
        };
        if let Some(cell) = Cell::new(col, row) {
            setup.stones[color].insert(cell);
        }
    }
    // The row's number may stand at its end too.
    signs.find(|sign| sign.parse() != Ok(row + 1)).map_or(Ok(()), |further| Err(unexpected(further)))
}

//! HexWorld's text for a board, such as `11r9,a5:sd4`, which stands after the `#` of a link or alone.

use hex_core::{Orientation, Size, Tree};

use crate::main_line::turns;
use crate::move_sequence::{Comma, ReadMoves, read_moves};
use crate::move_tokens::{code, next_move, split_digits};
use crate::{Caveat, ReadFault, WriteError};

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

/// The text before the first comma: the size, the options for drawing the board, and anything else.
fn split_head(head: &str) -> [&str; 3] {
    let after_size = head.trim_start_matches(|c: char| c.is_ascii_digit() || "xX×".contains(c));
    let mut rest = after_size;
    while let Some(after) =
        rest.strip_prefix(['m', 'n']).or_else(|| Some(split_digits(rest.strip_prefix(['r', 'c'])?).1))
    {
        rest = after;
    }
    [&head[..head.len() - after_size.len()], &after_size[..after_size.len() - rest.len()], rest]
}

/// Where board text without an address begins, if that is what this is. In `1,e5` the number is a move's.
pub(crate) fn board_text_start(text: &str) -> Option<usize> {
    let fragment = text.trim_start_matches(|c: char| c.is_whitespace() || "\"'“‘`>*".contains(c));
    let (head, moves) = fragment.split_once(',')?;
    let [size, options, rest] = split_head(head);
    let is_size = size.starts_with(|c: char| c.is_ascii_digit()) && !matches!(head, "0" | "1");
    let is_list = options.is_empty() && moves.starts_with(' ');
    (is_size && rest.is_empty() && !is_list).then_some(text.len() - fragment.len())
}

pub(crate) fn read_fragment(fragment: &str, is_trmph: bool) -> Result<ReadMoves, ReadFault> {
    let (head, moves) = fragment.split_once(',').unwrap_or((fragment, ""));
    let [size, options, unknown] = split_head(head);
    let size = if size.is_empty() { Size::STANDARD } else { size.parse()? };
    // A link has one cursor at most, so with more commas it is a list that somebody typed.
    let is_list = moves.trim_end().trim_end_matches(',').matches(',').count() > 1;
    let comma = if is_list { Comma::Separator } else { Comma::Cursor };

    let first = next_move(moves);
    let mut read = match first {
        // Trmph writes a swap by repeating the first cell.
        Some((length, ..)) if is_trmph && next_move(&moves[length..]) == first => {
            read_moves(&format!("{}:S{}", &moves[..length], &moves[2 * length..]), size, comma)
        }
        _ => read_moves(moves, size, comma),
    };
    read.record.orientation = read_orientation(options);
    if !unknown.is_empty() {
        read.record.caveats.push(Caveat::passed_over(unknown));
    }
    if let Some((_, offset)) = &mut read.fault {
        *offset += fragment.len() - moves.len();
    }
    Ok(read)
}

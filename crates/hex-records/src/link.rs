//! HexWorld and Trmph links, and the addresses that hold no moves.

use hex_core::{Size, Tree};
use percent_encoding::percent_decode_str;

use crate::move_list::{Line, code, next_move};
use crate::plain_line::turns;
use crate::{Damaged, Fault, Record, WriteError};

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
    let size = tree.size();
    let size = if size.is_square() { size.width().to_string() } else { size.to_string() };
    let moves: String = turns(tree)?.into_iter().map(|(color, mv, _)| code(color, mv)).collect();
    Ok(format!("#{size},{moves}"))
}

/// Reads the first link in `text`, if it has one.
pub(crate) fn read(text: &str) -> Option<Result<Record, Damaged>> {
    let text = text.trim();
    text.split_whitespace().filter(|word| word.contains(['/', '#', '%'])).find_map(|word| {
        let link = percent_decode_str(word).decode_utf8_lossy();
        let site = link.to_ascii_lowercase();
        if site.contains("littlegolem.") {
            let id = link.split(|c: char| !c.is_ascii_digit()).max_by_key(|digits| digits.len());
            let id = id.filter(|id| (1..20).contains(&id.len())).unwrap_or("<number>");
            return Some(Err(Fault::LittleGolemAddress(id.into()).into()));
        }
        if site.contains("playhex.") {
            return Some(Err(Fault::PlayHexAddress.into()));
        }
        let (address, fragment) = link.split_once('#')?;
        // In "game #2" the sign begins no link.
        let is_link = address.contains('/') || fragment.contains(',') || text == word;
        (is_link && fragment.starts_with(|c: char| c.is_ascii_digit()))
            .then(|| read_fragment(fragment, site.contains("trmph")))
    })
}

fn read_fragment(fragment: &str, is_trmph: bool) -> Result<Record, Damaged> {
    let mut parts = fragment.trim_end_matches(['.', '!', '?', '>', ')']).splitn(3, ',');
    let [head, played, undone] = [(); 3].map(|()| parts.next().unwrap_or_default());
    // Options follow the size. They only say how HexWorld draws the board.
    let size = head.split(|c: char| !c.is_ascii_digit() && !"xX".contains(c)).next().unwrap_or_default();
    let mut line = Line::new(size.parse::<Size>().map_err(Fault::from)?);

    let first = next_move(played);
    let read = match first {
        // Trmph writes a swap by repeating the first cell.
        Some((length, ..)) if is_trmph && next_move(&played[length..]) == first => {
            line.extend(&format!("{}:S{}", &played[..length], &played[2 * length..]))
        }
        _ => line.extend(played),
    };
    match read.and_then(|_| line.clone().extend(undone)) {
        Ok(undone) => Ok(Record { undone, ..line.tree.into() }),
        Err(error) if error.fault == Fault::TooManyNodes => Err(error.fault.into()),
        // The place is in the decoded link, which the user has not seen.
        Err(error) => Err(Damaged::new(error.fault.into(), line.tree.into())),
    }
}

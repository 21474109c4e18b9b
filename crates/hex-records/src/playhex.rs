//! PlayHex's export of its games, as JSON. Its Red is Black.

use hex_core::{Color, Ending, Outcome, Size, Tree};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::collection::ParsedGame;
use crate::move_sequence::MoveSequence;
use crate::{Damaged, ReadFault, Record};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ExportedGame {
    boardsize: usize,
    moves: String,
    player_red: Option<String>,
    player_blue: Option<String>,
    winner: Option<String>,
    outcome: Option<String>,
    started_at: Option<String>,
    url: Option<String>,
}

pub(crate) fn begins_with_json(text: &str) -> bool {
    let object = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    object.strip_prefix('{').is_some_and(|fields| fields.trim_start().starts_with('"'))
}

/// As in a message, with other text around it.
pub(crate) fn holds_export(text: &str) -> bool {
    text.contains("\"boardsize\"")
}

/// One object at a time, so that a long list is never held whole.
pub(crate) fn read(text: &str, from: usize) -> Option<ParsedGame> {
    let start = from + text[from..].find('{')?;
    let rest = &text[start..];
    let mut objects = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
    let length = if objects.next()?.is_ok() { objects.byte_offset() } else { rest.len() };
    let game = serde_json::from_str(&rest[..length]).map_err(|error| {
        let cause = error.to_string();
        // Its line and column count from the object, not from the file.
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        if error.is_eof() {
            ReadFault::CutShort
        } else {
            ReadFault::NotPlayHex(cause.chars().take(80).collect())
        }
    });
    Some(ParsedGame {
        game: game.map_err(Damaged::from).and_then(record),
        place: Some(start),
        end: start + length,
    })
}

fn record(game: ExportedGame) -> Result<Record, Damaged> {
    let mut line = MoveSequence::new(Size::square(game.boardsize).map_err(ReadFault::from)?);
    let moves = line.extend(&game.moves);
    let date = game.started_at.and_then(|moment| moment.get(..10).map(String::from));
    for (name, value) in [("PB", game.player_red), ("PW", game.player_blue), ("DT", date), ("SO", game.url)] {
        line.tree[Tree::ROOT].set_property(name, value);
    }
    if let Err((fault, _)) = moves {
        return Err(Damaged::new(fault.into(), line.tree.into()));
    }
    let winner = match game.winner.as_deref() {
        Some("red") => Some(Color::Black),
        Some("blue") => Some(Color::White),
        _ => None,
    };
    let ending = match game.outcome.as_deref() {
        Some("resign") => Ending::Resignation,
        Some("forfeit") => Ending::Forfeit,
        Some("time") => Ending::Time,
        _ => Ending::Unstated,
    };
    line.tree.state_result(winner.map(|winner| Outcome::new(winner, ending)));
    Ok(line.tree.into())
}

//! PlayHex's export of its games and its puzzles, as JSON. Its Red is Black.

use hex_core::{Color, Ending, Outcome, Size, Tree};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::collection::ParsedGame;
use crate::move_sequence::{Comma, read_moves};
use crate::{Damaged, ReadFault, Record, playhex_puzzle};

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
    let object = &rest[..length];
    let game = if playhex_puzzle::is_puzzle(object) {
        playhex_puzzle::read(object)
    } else {
        parse(object).map_err(Damaged::from).and_then(record)
    };
    Some(ParsedGame { game, place: Some(start), end: start + length })
}

pub(crate) fn parse<T: DeserializeOwned>(object: &str) -> Result<T, ReadFault> {
    serde_json::from_str(object).map_err(|error| {
        let cause = error.to_string();
        // Its line and column count from the object, not from the file.
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        if error.is_eof() {
            ReadFault::CutShort
        } else {
            ReadFault::NotPlayHex(cause.chars().take(80).collect())
        }
    })
}

pub(crate) fn parse_color(name: &str) -> Option<Color> {
    match name.to_ascii_lowercase().as_str() {
        "red" => Some(Color::Black),
        "blue" => Some(Color::White),
        _ => None,
    }
}

fn record(game: ExportedGame) -> Result<Record, Damaged> {
    let size = Size::square(game.boardsize).map_err(ReadFault::from)?;
    let mut read = read_moves(&game.moves, size, Comma::Separator);
    let date = game.started_at.and_then(|moment| moment.get(..10).map(String::from));
    for (name, value) in [("PB", game.player_red), ("PW", game.player_blue), ("DT", date), ("SO", game.url)] {
        read.record.tree[Tree::ROOT].set_property(name, value);
    }
    let mut record = read.into_game()?;
    let ending = match game.outcome.as_deref() {
        Some("resign") => Ending::Resignation,
        Some("forfeit") => Ending::Forfeit,
        Some("time") => Ending::Time,
        _ => Ending::Unstated,
    };
    if let Some(name) = game.winner.filter(|name| !name.is_empty()) {
        match parse_color(&name) {
            Some(winner) => record.state_result(Outcome::new(winner, ending)),
            None => record.pass_over_result(&format!("winner: {name}")),
        }
    }
    Ok(record)
}

//! Everything that the game says. The sentences are in `assets/text/en.ron`; this module picks
//! among them, given the palette and the way that the board is turned.

mod coach;

use std::collections::HashMap;
use std::io;
use std::sync::LazyLock;

use bevy::math::Vec2;
pub use coach::{Voice, grade_name, motif_name};
use hex_core::{Color, Ending, Layout, Move};
use hex_engine::Verdict;

use crate::session::{Seat, Session, Table};
use crate::settings::{Palette, Preset};

/// The sentence for a key, with its `{placeholders}` filled in.
macro_rules! tr {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::fill($key, &[$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use tr;

static SENTENCES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/text/en.ron")).expect("the sentences are well formed")
});

/// One pass, so that braces in a player's name stay text.
pub fn fill(key: &str, values: &[(&str, String)]) -> String {
    fill_text(SENTENCES.get(key).map_or(key, String::as_str), values)
}

fn fill_text(text: &str, values: &[(&str, String)]) -> String {
    let mut pieces = text.split(['{', '}']);
    let mut text = String::new();
    while let Some(plain) = pieces.next() {
        text.push_str(plain);
        let name = pieces.next();
        text.extend(values.iter().find(|(known, _)| Some(*known) == name).map(|(_, value)| value.as_str()));
    }
    text
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

pub fn color_name(color: Color, palette: Palette) -> String {
    match (palette, color) {
        (Palette::BlueVermilion, Color::Black) | (Palette::RedBlue, Color::White) => tr!("color.blue"),
        (Palette::BlueVermilion, Color::White) => tr!("color.vermilion"),
        (Palette::RedBlue, Color::Black) => tr!("color.red"),
        (Palette::BlackWhite, Color::Black) => tr!("color.black"),
        (Palette::BlackWhite, Color::White) => tr!("color.white"),
    }
}

/// From the first edge of `color` to its second, on the screen.
fn way_across(color: Color, layout: &Layout) -> Vec2 {
    let axis =
        |col, row| (Vec2::from(layout.point(col, row)) - Vec2::from(layout.point(0.0, 0.0))).normalize();
    let (own, other) = if color == Color::Black {
        (axis(0.0, 1.0), axis(1.0, 0.0))
    } else {
        (axis(1.0, 0.0), axis(0.0, 1.0))
    };
    // The eye goes partly along the board's slant, and partly straight across the edges.
    (own + own.reject_from(other).normalize()).normalize()
}

/// Which edges `color` joins, as they lie on the screen.
pub fn direction(color: Color, layout: &Layout) -> String {
    match way_across(color, layout) {
        Vec2 { y, .. } if y.abs() > 0.9 => tr!("direction.vertical"),
        Vec2 { x, .. } if x.abs() > 0.9 => tr!("direction.horizontal"),
        Vec2 { x, y } if x * y > 0.0 => tr!("direction.falling"),
        _ => tr!("direction.rising"),
    }
}

pub fn seat_name(table: &Table, seat: Seat) -> String {
    let player = table.player(seat);
    match player.computer {
        Some(computer) => tr!("name.level", level = computer.level),
        None if !player.name.is_empty() => player.name.clone(),
        None if table.is_you(seat) => tr!("name.you"),
        None => tr!("name.player", number = seat as usize + 1),
    }
}

pub fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::Classic => tr!("rules.classic"),
        Preset::Arena => tr!("rules.arena"),
    }
}

pub fn move_name(mv: Move) -> String {
    match mv {
        Move::Place(cell) => cell.to_string(),
        Move::Swap(_) => tr!("move.swap"),
        Move::Pass => tr!("move.pass"),
        _ => tr!("move.resign"),
    }
}

/// A headline for a finished game, and a sentence about the cause.
pub fn result(session: &Session, palette: Palette, layout: &Layout) -> Option<(String, String)> {
    let (table, outcome, winner) = (&session.table, session.game().outcome()?, session.winner()?);
    let [name, loser] = match [winner, winner.other()].map(|seat| seat_name(table, seat)) {
        [one, other] if one == other => {
            [outcome.winner, outcome.winner.opponent()].map(|color| color_name(color, palette))
        }
        names => names,
    };
    let (one, two) = (session.score(winner), session.score(winner.other()));
    let headline = match table.best_of > 1 && session.match_winner().is_some() {
        true => tr!("result.won-match", name = name, one = one, two = two),
        false => tr!("result.won", name = name),
    };
    let detail = match outcome.ending {
        Ending::Connection => {
            tr!(
                "result.connected",
                color = color_name(outcome.winner, palette),
                edges = direction(outcome.winner, layout)
            )
        }
        Ending::Resignation => tr!("result.resigned", name = loser),
        Ending::Forfeit => tr!("result.forfeited", name = loser),
        Ending::Time => tr!("result.time", name = loser),
        _ => tr!("result.recorded"),
    };
    Some((headline, detail))
}

pub fn percent(share: f32) -> String {
    tr!("chance.percent", number = (100.0 * share).round())
}

/// Short enough for a cell. Only a proof reads as certain.
pub fn short_chance(chance: f32, verdict: Option<Verdict>) -> String {
    match verdict {
        Some(Verdict::Win) => tr!("chance.win"),
        Some(Verdict::Loss) => tr!("chance.loss"),
        None => percent(chance.clamp(0.01, 0.99)),
    }
}

pub fn line(moves: &[Move]) -> String {
    moves.iter().map(|&mv| move_name(mv)).collect::<Vec<_>>().join(" ")
}

/// As a clock shows it: minutes and seconds, and tenths near the end.
pub fn time_left(left: std::time::Duration) -> String {
    match left.as_secs() {
        0..10 => format!("0:0{}.{}", left.as_secs(), left.subsec_millis() / 100),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

pub fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("cause.disk-full"),
        io::ErrorKind::ReadOnlyFilesystem => tr!("cause.read-only"),
        io::ErrorKind::PermissionDenied => tr!("cause.permission"),
        io::ErrorKind::NotFound => tr!("cause.not-found"),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => tr!("cause.not-a-folder"),
        _ => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    fn sources(folder: &Path) -> String {
        let read =
            |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
        fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn the_code_and_the_sentences_have_the_same_keys() {
        let code = sources(Path::new("src"));
        let calls = code.split(concat!("tr", "!(")).zip(code.split(concat!("tr", "!(")).skip(1));
        let used: BTreeSet<_> = calls
            .filter(|(before, _)| !before.ends_with("_s"))
            .filter_map(|(_, call)| call.split('"').nth(1))
            .collect();
        assert_eq!(used, SENTENCES.keys().map(String::as_str).collect());
    }

    #[test]
    fn braces_in_a_name_stay_text() {
        assert_eq!(tr!("result.won", name = "{name}}"), "{name}} won");
    }
}

//! What players, profiles and listed games are called.

use hex_core::Color;
use hex_library::{GameInfo, IndexEntry, NewGame, Origin, Palette, PlayerLabel, ProfileId, Progress};
use hex_table::Seat;

use crate::base::text::{PlayerName, tr};
use crate::base::words::{color_name, facts, line_of_moves, move_name, rival_name, size_name};

fn in_words(label: &PlayerLabel) -> String {
    match label {
        PlayerLabel::Named(name) => name.clone(),
        PlayerLabel::Computer(level) => rival_name(*level),
        PlayerLabel::You => tr!("name-you"),
        PlayerLabel::Friend => tr!("name-friend"),
        PlayerLabel::Numbered(number) => tr!("name-player", number = number),
    }
}

/// In a record the computer is named by its level, since other programs do not know the rivals.
pub(super) fn name_for_records(label: &PlayerLabel) -> String {
    match label {
        PlayerLabel::Computer(level) => tr!("name-level", level = level),
        _ => in_words(label),
    }
}

pub fn profile_name(progress: &Progress, id: ProfileId) -> String {
    progress.label(id).as_ref().map(in_words).unwrap_or_default()
}

pub fn player_name(game: &GameInfo, seat: Seat, progress: &Progress) -> PlayerName {
    let label = game.label(seat, progress);
    PlayerName { text: in_words(&label), is_you: label == PlayerLabel::You }
}

/// For a sentence about one seat: its name, or `otherwise` if both seats have that name.
pub fn distinct_name(game: &GameInfo, seat: Seat, progress: &Progress, otherwise: String) -> PlayerName {
    let name = player_name(game, seat, progress);
    if name.text == player_name(game, seat.other(), progress).text {
        PlayerName { text: otherwise, is_you: false }
    } else {
        name
    }
}

/// Its name, or else its players, or else what is on its board.
pub fn entry_title(entry: &IndexEntry, progress: &Progress) -> String {
    if !entry.title.is_empty() {
        return entry.title.clone();
    }
    entry_players(entry, progress).unwrap_or_else(|| {
        let kind = if entry.is_a_game() { String::new() } else { tr!("analysis-title") };
        facts([kind, entry_moves(entry)])
    })
}

/// None if nobody knows who they are.
fn entry_players(entry: &IndexEntry, progress: &Progress) -> Option<String> {
    let [black, white] =
        [entry.black, entry.black.other()].map(|seat| player_name(&entry.info, seat, progress));
    let are_known = entry.info.origin == Origin::Played || entry.info.players.has_names();
    are_known.then(|| tr!("library-players", black = black, white = white))
}

/// The first moves and the last, or the stones of a position that has no moves.
fn entry_moves(entry: &IndexEntry) -> String {
    if entry.opening.is_empty() {
        return tr!("library-position", count = entry.position.occupied().len());
    }
    let opening = line_of_moves(&entry.opening);
    let gap = if entry.moves > entry.opening.len() + 1 { " … " } else { " " };
    entry.last_move.map_or_else(|| opening.clone(), |last| format!("{opening}{gap}{}", move_name(last)))
}

pub fn entry_detail(entry: &IndexEntry, progress: &Progress, palette: Palette) -> String {
    let is_named = !entry.title.is_empty() || entry.info.players.has_names();
    let result = match entry.winner {
        // The title says that it is an analysis, unless a name stands there.
        _ if !entry.is_a_game() && !is_named => String::new(),
        _ if !entry.is_a_game() => tr!("analysis-title"),
        Some(winner) => {
            let color = if winner == entry.black { Color::Black } else { Color::White };
            tr!("result-won", name = distinct_name(&entry.info, winner, progress, color_name(color, palette)))
        }
        None if entry.is_abandoned => tr!("library-abandoned"),
        None => tr!("library-unfinished"),
    };
    // In the order of the title's names.
    let score = entry.score.map(|score| {
        tr!("library-match", one = score[entry.black as usize], two = score[entry.black.other() as usize])
    });
    // Without names or a date, the day on which it came helps to tell it from others.
    let is_anonymous = !is_named && entry.date.is_empty();
    let imported =
        entry.info.id.date().filter(|_| is_anonymous).map(|date| tr!("library-imported", date = date));
    let players = if entry.title.is_empty() { None } else { entry_players(entry, progress) };
    facts([
        players.unwrap_or_default(),
        result,
        score.unwrap_or_default(),
        size_name(entry.position.size()),
        entry.date.clone(),
        tr!("library-moves", count = entry.moves),
        if entry.summaries.is_some() { tr!("library-reviewed") } else { String::new() },
        entry.event.clone(),
        imported.unwrap_or_default(),
    ])
}

/// What a seat will be called in a new game between two people at this device.
pub fn seat_name(options: &NewGame, seat: Seat, progress: &Progress) -> String {
    let seated = options.profiles[seat as usize].and_then(|id| progress.label(id));
    in_words(&seated.unwrap_or_else(|| match options.names[seat as usize].trim() {
        "" => PlayerLabel::Numbered(seat as usize + 1),
        typed => PlayerLabel::Named(typed.into()),
    }))
}

//! The games that wait for the player, at this device and far away.

use bevy::prelude::*;
use hex_core::Position;
use hex_library::{GameId, LONGEST_TITLE, LibraryGame, Preset, Progress};
use hex_table::Seat;

use super::demo::Demo;
use crate::base::navigation::{Go, Purpose};
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, size_name};
use crate::kit::shell::Effect;
use crate::library::{Library, player_name};
use crate::online::{RoomList, RoomSummaries, RoomSummary};

/// The library has the rest.
const MOST_GAMES: usize = 3;

pub struct WaitingGame {
    pub name: String,
    pub title: String,
    pub detail: String,
    pub position: Position,
    pub preset: Preset,
    pub go: Effect,
}

/// Has the library read the unfinished games. Another instance may have changed them, so that is done
/// whenever the first screen comes up.
pub(super) fn load_games(
    active: Single<Ref<Active>, With<Demo>>,
    mut library: ResMut<Library>,
    mut asked_for: Local<Vec<GameId>>,
) {
    if active.is_added() {
        asked_for.clear();
    }
    let wanted: Vec<_> = library.progress().unfinished().take(MOST_GAMES).cloned().collect();
    for id in wanted.iter().filter(|id| !asked_for.contains(id)) {
        library.load(id);
    }
    *asked_for = wanted;
}

/// The current game first, and then the newest.
pub fn game_rows(library: &Library) -> Vec<WaitingGame> {
    let progress = library.progress();
    let current = library.current_game().filter(|game| progress.is_active(game.info.owner));
    let others = progress.unfinished().filter(|&id| current.is_none_or(|game| game.info.id != *id));
    let others = (1_usize..).zip(others.filter_map(|id| library.stored_game(id))).map(|(number, game)| {
        let row = game_row(game, progress, Go::Stored(game.info.id.clone(), Purpose::Play));
        WaitingGame {
            name: tr!("library-row", number = number, title = row.title, detail = row.detail),
            ..row
        }
    });
    let current = current.map(|game| game_row(game, progress, Go::Continue));
    current.into_iter().chain(others).take(MOST_GAMES).collect()
}

fn game_row(game: &LibraryGame, progress: &Progress, go: Go) -> WaitingGame {
    let table = game.table();
    let number = table.played().moves().len() + 1;
    let position = *table.played().position();
    let [one, two] = Seat::BOTH.map(|seat| player_name(&game.info, seat, progress));
    let title = match table.result() {
        Some(_) if table.match_winner().is_some() => tr!("home-last-game"),
        Some(_) => tr!("home-continue-match", one = table.score(Seat::One), two = table.score(Seat::Two)),
        None => tr!("home-continue", number = number),
    };
    let is_yours = game.info.players.lone_person() == Some(Seat::One);
    let name = if is_yours && table.result().is_none() {
        tr!("home-continue-against", number = number, name = two)
    } else {
        title.clone()
    };
    let players = if table.terms().best_of > 1 {
        let wins = Seat::BOTH.map(|seat| table.score(seat));
        tr!("match-score", left = one, one = wins[0], two = wins[1], right = two)
    } else if is_yours {
        tr!("home-against", name = two)
    } else {
        tr!("library-players", black = one, white = two)
    };
    WaitingGame {
        name,
        title,
        detail: facts([
            game.title().chars().take(LONGEST_TITLE).collect(),
            players,
            size_name(position.size()),
        ]),
        position,
        preset: game.info.preset,
        go: go.into(),
    }
}

/// The games with friends far away, or else one row that leads to their list.
pub fn remote_rows(summaries: &RoomSummaries, room: usize) -> Vec<WaitingGame> {
    let row = |number: usize, summary: &RoomSummary| WaitingGame {
        name: tr!("library-row", number = number, title = summary.title, detail = summary.detail),
        title: summary.title.clone(),
        detail: summary.detail.clone(),
        position: summary.position,
        preset: summary.preset,
        go: Go::Room(summary.id.clone(), None).into(),
    };
    let mut rows: Vec<_> = (1..).zip(&summaries.0).take(room).map(|(number, it)| row(number, it)).collect();
    if summaries.0.len() > room
        && let Some(last) = rows.last_mut()
    {
        last.title = tr!("summary-count", count = summaries.0.len());
        last.detail = tr!("summary-count-awaited", count = summaries.awaited());
        last.name = last.title.clone();
        last.go = Effect::open(RoomList);
    }
    rows
}

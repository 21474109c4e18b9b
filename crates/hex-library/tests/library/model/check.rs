//! Comparing a device with its model.

use std::collections::{BTreeMap, BTreeSet};

use futures_lite::future::block_on;
use hex_library::{GameId, LibraryGame, Storage};

use super::World;
use super::expected::{Expected, ExpectedGame, Games, Line};
use crate::device::{Device, describe, main_line};

/// Every stored game, listed or not.
fn read_games(reader: &mut Device) -> BTreeMap<GameId, LibraryGame> {
    let mut games = BTreeMap::new();
    for (name, _) in block_on(reader.storage.list("games")).unwrap() {
        let id = GameId::try_from(name.trim_end_matches(".sgf").to_owned()).unwrap();
        let game = reader.get(&id).clone();
        games.insert(id, game);
    }
    games
}

pub fn compare(device: &mut Device, expected: &mut Expected) {
    device.events();
    // A second instance reads what a restart would, and leaves the first as it is.
    let mut restarted = Device::on(device.storage.clone());
    assert_eq!(restarted.progress(), device.progress());
    let current = |device: &Device| device.current_game().map(|game| game.info.id.clone());
    assert_eq!(current(&restarted), current(device));
    compare_profiles(device, expected);

    let stored = read_games(&mut restarted);
    expected.games.retain(|id, game| game.has_content() || stored.contains_key(id));
    assert_eq!(Vec::from_iter(stored.keys()), Vec::from_iter(expected.games.keys()));
    let listed = restarted.listed();
    for (id, model) in &expected.games {
        let game = &stored[id];
        compare_game(game, model);
        if let Some(open) = device.stored_game(id) {
            assert_eq!(describe(game), describe(open));
        }
        match listed.iter().find(|entry| entry.info.id == *id) {
            Some(entry) => assert_eq!(entry.winner.is_some(), model.line.outcome.is_some()),
            None => assert!(!model.has_content(), "{id} is not listed"),
        }
    }
    for id in device.progress().unfinished() {
        assert!(stored[id].table().match_winner().is_none(), "{id} has been decided");
    }
    restarted.events();
}

fn compare_profiles(device: &Device, expected: &Expected) {
    let progress = device.progress();
    assert_eq!(progress.active_id(), expected.active);
    assert_eq!(BTreeSet::from_iter(progress.ids()), expected.profiles.keys().copied().collect());
    for (id, results) in &expected.profiles {
        let mut in_order: Vec<_> = results.iter().collect();
        in_order.sort_by_key(|(_, (number, _))| number);
        let in_order: Vec<_> = in_order.into_iter().map(|(id, (_, result))| (id.as_str(), result)).collect();
        assert_eq!(progress.profile(*id).unwrap().results(), in_order);
    }
}

fn compare_game(game: &LibraryGame, model: &ExpectedGame) {
    assert_eq!(game.info.owner, model.owner);
    assert_eq!(Line::of(game.table().played()), model.line, "{}", describe(game));
    assert_eq!(main_line(game), model.line.moves, "{}", describe(game));
    for note in &model.notes {
        assert!(note.is_in(game), "{note:?} is lost from {}", describe(game));
    }
}

/// Checks what came of a restore, an import or an undone deletion, and notes it in the model. Where
/// several copies of a game fit, any of them may take in what arrives.
pub fn take_arrivals(device: &mut Device, expected: &mut Expected, arrivals: &Games, world: &mut World) {
    device.events();
    let stored = read_games(&mut Device::on(device.storage.clone()));
    let line_of = |game: &LibraryGame| Line::of(game.table().played());
    for (id, game) in &stored {
        let line = line_of(game);
        let source = arrivals.iter().find(|(other, it)| other.original() == id.original() && it.line == line);
        if let Some(known) = expected.games.get_mut(id) {
            if known.line != line {
                assert!(known.line.leads_to(&line) && source.is_some(), "{id} has gone another way");
                known.set_line(line);
                world.saw("played further");
            }
        } else {
            let (_, source) = source.unwrap_or_else(|| panic!("{id} has come from nowhere"));
            expected.games.insert(id.clone(), ExpectedGame { notes: vec![], ..source.clone() });
        }
    }
    for (arrived_id, arrived) in arrivals {
        let has_all = |game: &LibraryGame| arrived.notes.iter().all(|note| note.is_in(game));
        let holder = stored.iter().find(|(id, game)| {
            id.original() == arrived_id.original() && arrived.line.leads_to(&line_of(game)) && has_all(game)
        });
        let (id, game) = holder.unwrap_or_else(|| panic!("{arrived_id} has not arrived whole: {arrived:?}"));
        let model = expected.games.get_mut(id).unwrap();
        let new_notes = Vec::from_iter(arrived.notes.iter().filter(|it| !model.notes.contains(it)).cloned());
        model.notes.extend(new_notes);
        model.set_line(line_of(game));
    }
}

/// Each game that is not among `known` must have parted from its copies that are rivals.
pub fn assert_no_double(games: &Games, known: &Games, is_rival: impl Fn(&GameId) -> bool, world: &mut World) {
    for (id, game) in games.iter().filter(|(id, _)| !known.contains_key(id)) {
        let copies = games.iter().filter(|(other, _)| *other != id && other.original() == id.original());
        for (other_id, other) in copies.filter(|(other, _)| is_rival(other)) {
            assert!(game.line.has_parted_from(&other.line), "{id} doubles {other_id}");
            world.saw("parted");
        }
    }
}

//! The keeper's work on an import: reading its games, and keeping each one once.

use std::cmp::Reverse;
use std::collections::HashMap;

use hex_records::Damaged;

use super::jobs::News;
use super::keeper::{Keeper, game_key};
use super::{Entry, Import, Prompt, SavedGame, Store, Use};
use crate::session::{GameId, Origin};
use crate::settings::Opponent;
use crate::words::{io_cause, tr};

/// What came of a file's games.
#[derive(Default)]
struct Tally {
    added: usize,
    known: usize,
    faults: Vec<String>,
    damaged: Option<Damaged>,
    first: Option<SavedGame>,
    names: HashMap<String, usize>,
}

impl<S: Store> Keeper<S> {
    pub(super) async fn import(&mut self, import: Import) {
        let tally = self.take_in(&import).await;
        let Import { incoming, .. } = import;
        let message = |cause: &String| tr!("error.open", name = incoming.name, cause = cause);
        match (tally.added + tally.known + tally.faults.len(), tally.first, tally.faults.first()) {
            (1, Some(game), _) => return self.tell(News::Found(Box::new(game), incoming.wanted_for)),
            (_, None, Some(cause)) => {
                return self.tell(match tally.damaged.and_then(|damaged| damaged.good_part) {
                    Some(part) => {
                        News::Prompt(Prompt::Damaged(message(cause), part.into(), incoming.wanted_for))
                    }
                    None => News::Trouble(message(cause)),
                });
            }
            (_, Some(game), _) if incoming.wanted_for == Use::Play => {
                self.tell(News::Found(Box::new(game), Use::Play))
            }
            _ => {
                let mut names: Vec<_> =
                    tally.names.into_iter().map(|(name, count)| (Reverse(count), name)).collect();
                names.sort();
                if let [(_, first), (_, second), ..] = &names[..] {
                    self.tell(News::Prompt(Prompt::WhoAreYou([first.clone(), second.clone()])));
                }
            }
        }
        self.tell(News::Remark(tr!("import.summary", added = tally.added, known = tally.known)));
        if let Some(cause) = tally.faults.first() {
            self.tell(News::Trouble(tr!("import.skipped", count = tally.faults.len(), cause = cause)));
        }
        self.list().await;
    }

    async fn take_in(&mut self, Import { incoming, options }: &Import) -> Tally {
        self.refresh_index().await.ok();
        let entries = self.shelf.entries.values();
        let mut held: HashMap<_, _> =
            entries.flat_map(|entry| entry.identities().map(|it| (it, entry.id.clone()))).collect();
        let mut tally = Tally::default();
        for record in hex_records::read_all(&incoming.bytes, incoming.list_size) {
            if record.as_ref().is_ok_and(|record| record.size_assumed) {
                self.tell(News::Remark(tr!("notice.size-assumed")));
            }
            let record = record.map_err(|damaged| {
                let cause = damaged.error.to_string();
                tally.damaged.get_or_insert(damaged);
                cause
            });
            let mut game = match record.and_then(|record| SavedGame::from_record(record, options)) {
                Ok(game) => game,
                Err(cause) => {
                    tally.faults.push(cause);
                    continue;
                }
            };
            let Some(entry) = Entry::of(&game, game.table.id.clone(), String::new()) else { continue };
            // A record that is taken up against the computer is a new game.
            let is_new_game = options.opponent != Opponent::Human;
            if let Some(id) = entry.identities().next().and_then(|it| held.get(&it)).filter(|_| !is_new_game)
            {
                tally.known += 1;
                if tally.first.is_none() {
                    tally.first =
                        self.load_game(id, incoming.wanted_for).await.map(|game| *game).or(Some(game));
                }
                continue;
            }
            while matches!(self.store.read(&game_key(&game.table.id)).await, Ok(Some(_))) {
                game.table.id = GameId::fresh();
            }
            held.extend(entry.identities().map(|it| (it, game.table.id.clone())));
            if matches!(entry.origin, Origin::Imported { you: None, .. }) {
                let names = game
                    .table
                    .players
                    .iter()
                    .map(|player| player.name.clone())
                    .filter(|name| !name.is_empty());
                names.for_each(|name| *tally.names.entry(name).or_default() += 1);
            }
            tally.first.get_or_insert_with(|| game.clone());
            if let Err(error) = self.write_game(game).await {
                self.report(tr!("error.save-game", cause = io_cause(&error)));
                // One game can still be looked at, and the rest are still in their file.
                tally.added = tally.added.max(1);
                break;
            }
            tally.added += 1;
        }
        tally
    }
}

//! Deleting games, and bringing them back.

use std::io;

use super::{Reply, SaveWorker, read_game, write_under_free_id};
use crate::game::Kinship;
use crate::{GameId, LibraryGame, Storage};

pub(super) struct DeletedFile {
    id: GameId,
    text: String,
    /// The copies of the game that stayed.
    copies: Vec<GameId>,
}

impl<S: Storage> SaveWorker<S> {
    pub(super) async fn delete(&mut self, id: GameId) -> io::Result<()> {
        let key = id.storage_key();
        let stored = self.storage.read(&key).await?.ok_or(io::ErrorKind::NotFound)?;
        let mut copies = self.stored_copies(&id).await?;
        copies.retain(|copy| *copy != id);
        self.storage.remove(&key).await?;
        self.games.forget(&id);
        self.games.deleted.push(DeletedFile { id, text: stored.text, copies });
        Ok(())
    }

    /// Deletes a game for good, unless another instance has played in it meanwhile.
    pub(super) async fn discard(&mut self, id: &GameId) {
        self.games.forget(id);
        if let Ok(Some(stored)) = self.storage.read(&id.storage_key()).await
            && self.games.versions.remove(id) == Some(stored.version)
        {
            self.storage.remove(&id.storage_key()).await.ok();
        }
    }

    /// Returns the id under which the game is back.
    pub(super) async fn undo_delete(&mut self) -> io::Result<GameId> {
        let deleted = self.games.deleted.last().ok_or(io::ErrorKind::NotFound)?;
        let id = self.bring_back(deleted).await?;
        self.games.deleted.pop();
        Ok(id)
    }

    async fn bring_back(&self, deleted: &DeletedFile) -> io::Result<GameId> {
        let DeletedFile { id, text, copies } = deleted;
        let game = LibraryGame::parse(text).ok();
        // An import may have brought the game back meanwhile, perhaps without its latest notes.
        for newcomer in self.stored_copies(id).await?.into_iter().filter(|copy| !copies.contains(copy)) {
            if let Some(game) = &game
                && let Some(stored) = read_game(&self.storage, &newcomer).await
                && stored.kinship(game) != Kinship::Parted
            {
                self.replies.send(Reply::Merge(newcomer.clone(), game.clone().into()));
                return Ok(newcomer);
            }
        }
        if self.storage.write(&id.storage_key(), text, None).await?.is_some() {
            return Ok(id.clone());
        }
        let mut game = game.ok_or(io::ErrorKind::AlreadyExists)?;
        write_under_free_id(&self.storage, &mut game).await?;
        Ok(game.info.id)
    }

    /// The stored games that have the same original as this one.
    async fn stored_copies(&self, id: &GameId) -> io::Result<Vec<GameId>> {
        let files = self.storage.list(GameId::FOLDER).await?;
        let ids = files.iter().filter_map(|(name, _)| GameId::of_file(name));
        Ok(ids.filter(|other| other.original() == id.original()).collect())
    }
}

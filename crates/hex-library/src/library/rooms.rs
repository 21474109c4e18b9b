//! Games with friends far away. Each is read from its room, and enters the library when it has ended.

use std::time::Duration;

use hex_core::{Cell, Move};
use hex_online::{
    MergeResult, MoveLink, Outgoing, ReplicaEvent, Room, RoomAction, RoomId, SeatClaim, SeatToken,
    ServerAddress, ServerMessage,
};
use hex_table::Event;

use super::seats::resign_if_leaving;
use super::{CommandError, Library};
use crate::memberships::MembershipChange;
use crate::online::SeatChange;
use crate::{GameId, GameKey, LibraryEvent, LibraryGame, OnlineGame, Transport};

pub(super) struct OpenRoom {
    pub online: OnlineGame,
    /// The room with the moves that are on their way, and its latest game. None until it is known.
    pub latest: Option<(Room, LibraryGame)>,
}

fn unix_time() -> i64 {
    jiff::Timestamp::now().as_second()
}

/// The events of `new` that `old` lacks. A move that was shown ahead of the server's word may have gone.
fn events_since<'a>(old: &LibraryGame, new: &'a LibraryGame) -> &'a [Event] {
    let pairs = old.table().events_since(0).iter().zip(new.table().events_since(0));
    new.table().events_since(pairs.take_while(|(old, new)| old.action == new.action).count())
}

impl Library {
    pub fn online_game(&self, id: &RoomId) -> Option<&OnlineGame> {
        Some(&self.rooms.get(id)?.online)
    }

    pub fn online_games(&self) -> impl Iterator<Item = (&RoomId, &OnlineGame)> {
        self.rooms.iter().map(|(id, open)| (id, &open.online))
    }

    /// As the player should see it: with their own moves that the server has yet to confirm.
    pub fn expected_room(&self, id: &RoomId) -> Option<&Room> {
        self.rooms.get(id)?.latest.as_ref().map(|(room, _)| room)
    }

    /// Enters a room as the profile in use. One that is known keeps its server, so that no link can lead
    /// its token to another; a game by links becomes what the new link says.
    pub fn enter_room(&mut self, id: &RoomId, transport: Transport) {
        let Some(known) = self.online_game(id) else {
            let online = OnlineGame {
                transport,
                name: GameId::fresh(),
                owner: self.progress.active,
                filed: 0,
                seen: 0,
                changed: unix_time(),
                needs_consent: false,
                is_leaving: false,
            };
            return self.keep_room(id, online);
        };
        if known.server().is_none() && matches!(transport, Transport::Links { .. }) {
            self.change_room(id, |online| online.transport = transport);
        }
    }

    pub fn act_in_room(&mut self, id: &RoomId, action: RoomAction) -> Result<(), CommandError> {
        Ok(self.change_room(id, |online| online.act(action)).ok_or(CommandError::NotOpen)??)
    }

    /// With no cell, takes the premove away.
    pub fn set_premove(&mut self, id: &RoomId, cell: Option<Cell>) -> Result<(), CommandError> {
        let open = self.rooms.get_mut(id);
        let replica = open.and_then(|open| open.online.replica_mut()).ok_or(CommandError::NotOpen)?;
        replica.cancel_premove();
        Ok(cell.map_or(Ok(()), |cell| replica.set_premove(cell))?)
    }

    /// Leaves a line of conditional moves with the server.
    pub fn add_line(&mut self, id: &RoomId, line: Vec<Move>) -> Result<(), CommandError> {
        let added = self.change_room(id, |online| Some(online.replica_mut()?.add_line(line)));
        Ok(added.flatten().ok_or(CommandError::NotOpen)??)
    }

    pub fn remove_line(&mut self, id: &RoomId, line: &[Move]) {
        self.change_room(id, |online| {
            if let Some(replica) = online.replica_mut() {
                replica.remove_line(line);
            }
        });
    }

    /// Asks a server for a seat, with a fresh token.
    pub fn ask_for_seat(&mut self, id: &RoomId, token: SeatToken, claim: SeatClaim) {
        self.change_room(id, |online| {
            if let Some(replica) = online.replica_mut() {
                replica.claim(token, claim);
            }
        });
    }

    /// Takes in what a server has said, which arrived at `arrived`.
    pub fn receive(
        &mut self,
        id: &RoomId,
        message: ServerMessage,
        arrived: Duration,
    ) -> Option<ReplicaEvent> {
        let has_unsent_lines = self.online_game(id)?.replica()?.has_unsent_lines();
        let is_heartbeat = match &message {
            ServerMessage::Update(update) => {
                update.terms.is_none() && update.entries.is_empty() && !has_unsent_lines
            }
            _ => false,
        };
        if !is_heartbeat {
            return self.change_room(id, |online| online.replica_mut()?.receive(message, arrived))?;
        }
        let event = self.rooms.get_mut(id)?.online.replica_mut()?.receive(message, arrived);
        self.refresh_room(id);
        event
    }

    pub fn lose_connection(&mut self, id: &RoomId) {
        if let Some(replica) = self.rooms.get_mut(id).and_then(|open| open.online.replica_mut()) {
            replica.lose_connection();
        }
    }

    /// What is due to go to a room's server.
    pub fn outgoing(&mut self, id: &RoomId) -> Option<Outgoing> {
        self.rooms.get_mut(id)?.online.replica_mut()?.outgoing(self.now)
    }

    /// Takes in a friend's link, if its game is known here.
    pub fn receive_link(&mut self, site: Option<&ServerAddress>, theirs: &MoveLink) -> Option<MergeResult> {
        self.change_room(&theirs.id, |online| {
            let Transport::Links { site: own_site, link, sent } = &mut online.transport else { return None };
            let result = link.receive(theirs);
            if result == MergeResult::Updated
                || result == MergeResult::BothResigned && link.steps() == theirs.steps()
            {
                *own_site = site.cloned().or(own_site.take());
                *sent = Some(theirs.steps().len());
            }
            Some(result)
        })?
    }

    /// Notes how many steps of a game by links the friend has been sent.
    pub fn set_sent(&mut self, id: &RoomId, steps: Option<usize>) {
        self.change_room(id, |online| {
            if let Transport::Links { sent, .. } = &mut online.transport {
                *sent = steps;
            }
        });
    }

    pub fn has_unseen(&self, id: &RoomId) -> bool {
        self.online_game(id).is_some_and(|online| online.seen < online.log().len())
    }

    pub fn mark_seen(&mut self, id: &RoomId) {
        self.change_room(id, |online| online.seen = online.log().len());
    }

    /// Lets the seats and the memberships that came in a backup contact this server.
    pub fn allow_server(&mut self, server: &ServerAddress) {
        self.change_memberships(MembershipChange::Allow(server.clone()));
        let waiting = self.online_games().filter(|(_, it)| it.needs_consent && it.server() == Some(server));
        for id in waiting.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.change_room(&id, |online| online.needs_consent = false);
        }
    }

    pub(super) fn keep_room(&mut self, id: &RoomId, online: OnlineGame) {
        let latest = self.rooms.remove(id).and_then(|open| open.latest);
        self.rooms.insert(id.clone(), OpenRoom { online, latest });
        self.change_room(id, |_| {});
    }

    /// Every change to a room passes here, so that its games are filed and its seat is saved.
    pub(super) fn change_room<T>(
        &mut self,
        id: &RoomId,
        change: impl FnOnce(&mut OnlineGame) -> T,
    ) -> Option<T> {
        let online = &mut self.rooms.get_mut(id)?.online;
        let old_token = online.token().cloned();
        let old_length = online.log().len();
        let old_links = online.is_by_links().then(|| Box::new(online.clone()));
        let outcome = change(online);
        resign_if_leaving(online);
        if online.log().len() != old_length {
            online.changed = unix_time();
        }
        if online.is_own() {
            self.file_ended_games(id, old_links.as_ref().and_then(|old| old.room()));
            let game = Box::new(self.online_game(id)?.clone());
            self.change_seat(SeatChange::Keep { id: id.clone(), game, old_links });
        } else if old_token.is_some() {
            self.change_seat(SeatChange::Remove(id.clone(), old_token));
        }
        self.refresh_room(id);
        Some(outcome)
    }

    /// Reads the latest game from the room again, and tells what is new in it.
    fn refresh_room(&mut self, id: &RoomId) {
        let Some(open) = self.rooms.get_mut(id) else { return };
        let Some(room) = open.online.expected_room() else { return };
        let mut game = open.online.latest_game(id, &room);
        game.describe(|info, seat| (self.name_for_records)(&info.label(seat, &self.progress)));
        match &open.latest {
            Some((_, old)) if old.info.id != game.info.id => {
                self.events.push(LibraryEvent::NextGame(id.clone()))
            }
            Some((_, old)) => {
                let played = |&event| LibraryEvent::Played(GameKey::Room(id.clone()), event);
                self.events.extend(events_since(old, &game).iter().map(played));
            }
            None => {}
        }
        open.latest = Some((room, game));
    }
}

//! Who may do what, and what they are answered.

use std::net::IpAddr;

use hex_online::{
    Hello, LogEntry, OnlineError, Room, RoomAction, RoomCommand, RoomId, SeatClaim, SeatToken, ServerMessage,
    TokenHash,
};
use hex_table::Seat;

use super::{GameRooms, RequestKind, ServerRequest};
use crate::store::StoredRoom;

type RequestResult = Result<(), OnlineError>;

impl StoredRoom {
    pub fn seat_of(&self, hash: TokenHash) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.seats[seat as usize] == Some(hash))
    }

    fn admit(&mut self, Hello { token, claim, .. }: &Hello, now: u64) -> RequestResult {
        let Some(hash) = token.as_ref().map(SeatToken::hash) else {
            return if claim.is_some() { Err(OnlineError::NoToken) } else { Ok(()) };
        };
        let seat = match claim {
            _ if self.seat_of(hash).is_some() => return Ok(()),
            Some(SeatClaim::Join(name)) => {
                self.room.apply(LogEntry {
                    at: now,
                    seat: Seat::Two,
                    action: RoomAction::Join(name.clone()),
                })?;
                Seat::Two
            }
            Some(SeatClaim::Transfer(old)) => self.seat_of(old.hash()).ok_or(OnlineError::WrongToken)?,
            Some(SeatClaim::Create(_)) | None => return Err(OnlineError::WrongToken),
        };
        self.seats[seat as usize] = Some(hash);
        Ok(())
    }

    fn execute(&mut self, hash: Option<TokenHash>, command: &RoomCommand, now: u64) -> RequestResult {
        let seat = self.seat_of(hash.ok_or(OnlineError::NoToken)?).ok_or(OnlineError::WrongToken)?;
        self.room.execute(seat, command, now)
    }
}

impl GameRooms {
    /// The outer error is the store's.
    pub(super) fn decide(&mut self, request: &ServerRequest) -> rusqlite::Result<RequestResult> {
        if let Err(cause) = self.allow_request(request)? {
            return Ok(Err(cause));
        }
        let ServerRequest { id, kind } = request;
        let (from, hello, command) = match kind {
            RequestKind::Http { from, hello, command, .. } => (*from, hello, command.as_ref()),
            RequestKind::Subscribe { from, hello, .. } => (*from, hello, None),
            // Only a hello may have a room read from the disk, since it has waited its turn for that.
            _ if !self.rooms.contains_key(id) && !self.subscribers_by_room.contains_key(id) => {
                return Ok(Err(OnlineError::NoSuchGame));
            }
            RequestKind::Command(socket, command) => {
                let hash = self
                    .subscribers_by_room
                    .get(id)
                    .and_then(|subscribers| subscribers.token_hash_of(*socket));
                return self.change(id, |stored, now| stored.execute(hash, command, now));
            }
            RequestKind::Greet(..) | RequestKind::Unsubscribe(_) | RequestKind::Load { .. } => {
                return self.change(id, |_, _| Ok(()));
            }
        };
        if let Err(cause) = self.create(id, from, hello)? {
            return Ok(Err(cause));
        }
        self.change(id, |stored, now| {
            stored.admit(hello, now)?;
            match command {
                Some(command) => stored.execute(hello.token.as_ref().map(SeatToken::hash), command, now),
                None => Ok(()),
            }
        })
    }

    /// Makes the room, if that is asked and it is not there.
    fn create(&mut self, id: &RoomId, from: IpAddr, hello: &Hello) -> rusqlite::Result<RequestResult> {
        let Some(SeatClaim::Create(terms)) = &hello.claim else { return Ok(Ok(())) };
        if self.fetch(id)?.is_some() || self.cache.is_damaged(id) {
            return Ok(Ok(()));
        }
        let unix = self.clock.time().unix;
        let Some(token) = &hello.token else { return Ok(Err(OnlineError::NoToken)) };
        if token.room() != *id {
            return Ok(Err(OnlineError::WrongToken));
        }
        let room = match Room::new(terms.clone()) {
            Ok(room) => room,
            Err(cause) => return Ok(Err(cause)),
        };
        if let Err(cause) = self.allow_game(from)? {
            return Ok(Err(cause));
        }
        self.rooms.insert(id.clone(), self.store.add(id, room, token.hash(), unix)?);
        Ok(Ok(()))
    }

    /// Ends the game if its time has run out, lets `work` change the room, and saves both changes.
    pub(super) fn change(
        &mut self,
        id: &RoomId,
        work: impl FnOnce(&mut StoredRoom, u64) -> RequestResult,
    ) -> rusqlite::Result<RequestResult> {
        self.touched.push(id.clone());
        self.fetch(id)?;
        let Some(stored) = self.rooms.get_mut(id) else { return Ok(Err(self.cache.absence(id))) };
        stored.room.call_time(self.clock.now());
        let result = work(stored, self.clock.now());
        self.store.save(stored)?;
        Ok(result)
    }

    /// A client that has gone meanwhile needs no answer.
    pub(super) fn answer(&mut self, ServerRequest { id, kind }: ServerRequest, result: RequestResult) {
        let stored = self.rooms.get(&id);
        let uptime = self.clock.time().uptime;
        match (kind, result, self.subscribers_by_room.get_mut(&id)) {
            (RequestKind::Http { answer, .. }, result, _) => {
                let room = result
                    .and_then(|()| stored.map(|stored| stored.room.clone()).ok_or(OnlineError::NoSuchGame));
                answer.send(room.map(|room| (room, self.clock.now()))).ok();
            }
            (RequestKind::Subscribe { outbox, .. }, Err(cause), _) => {
                outbox.try_send(ServerMessage::Closed(cause)).ok();
            }
            (RequestKind::Subscribe { socket, hello, outbox, .. }, Ok(()), _) => {
                let hash = hello.token.as_ref().map(SeatToken::hash);
                self.subscribers_by_room.entry(id).or_default().add(socket, hash, outbox);
            }
            (RequestKind::Command(socket, _), Err(cause), Some(subscribers)) => {
                subscribers.refuse(socket, cause)
            }
            (RequestKind::Greet(socket, greeting), _, Some(subscribers)) => {
                match subscribers.token_hash_of(socket).and_then(|hash| stored?.seat_of(hash)) {
                    Some(seat) => subscribers.greet(seat, greeting, uptime),
                    None => subscribers.refuse(socket, OnlineError::NoToken),
                }
            }
            (RequestKind::Unsubscribe(socket), _, Some(subscribers)) => subscribers.remove(socket),
            _ => {}
        }
    }
}

//! Who may do what, and what they are answered.

use std::net::IpAddr;

use hex_online::{
    Hello, LogEntry, OnlineError, Room, RoomAction, RoomCommand, RoomId, SeatClaim, SeatToken, ServerMessage,
    TokenHash,
};
use hex_table::Seat;

use super::{GameRooms, RequestKind, ServerRequest};
use crate::push::Recipient;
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
            // In a club, a seat goes with the membership.
            Some(SeatClaim::Transfer(_)) if self.room.terms().club.is_some() => {
                return Err(OnlineError::WrongToken);
            }
            Some(SeatClaim::Transfer(old)) => self.seat_of(old.hash()).ok_or(OnlineError::WrongToken)?,
            Some(SeatClaim::Create(_)) | None => return Err(OnlineError::WrongToken),
        };
        self.seats[seat as usize] = Some(hash);
        Ok(())
    }

    fn holder(&self, hash: Option<TokenHash>) -> Result<Seat, OnlineError> {
        self.seat_of(hash.ok_or(OnlineError::NoToken)?).ok_or(OnlineError::WrongToken)
    }

    fn execute(&mut self, hash: Option<TokenHash>, command: &RoomCommand, now: u64) -> RequestResult {
        self.room.execute(self.holder(hash)?, command, now)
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
                let hash = self.token_hash_of(id, *socket);
                return self.change(id, |stored, now| stored.execute(hash, command, now));
            }
            RequestKind::Conditional(socket, sent) => {
                let hash = self.token_hash_of(id, *socket);
                return self.change(id, |stored, _| {
                    let seat = stored.holder(hash)?;
                    stored.conditional[seat as usize].replace(&stored.room, seat, sent.clone())
                });
            }
            RequestKind::Push(socket, recipient) => {
                return self.set_recipient(id, *socket, recipient.as_ref());
            }
            RequestKind::Greet(..)
            | RequestKind::Presence(..)
            | RequestKind::Unsubscribe(_)
            | RequestKind::Load { .. } => {
                return self.change(id, |_, _| Ok(()));
            }
        };
        if let Err(cause) = self.create(id, from, hello)? {
            return Ok(Err(cause));
        }
        let hash = hello.token.as_ref().map(SeatToken::hash);
        let server_now = self.clock.now();
        self.change(id, |stored, now| {
            stored.admit(hello, now)?;
            if stored.holder(hash).is_ok_and(|seat| stored.room.table().on_turn() == Some(seat)) {
                stored.clock.end_wait(server_now);
            }
            command.map_or(Ok(()), |command| stored.execute(hash, command, now))
        })
    }

    fn token_hash_of(&self, id: &RoomId, socket: u64) -> Option<TokenHash> {
        self.subscribers_by_room.get(id)?.token_hash_of(socket)
    }

    fn set_recipient(
        &mut self,
        id: &RoomId,
        socket: u64,
        recipient: Option<&Recipient>,
    ) -> rusqlite::Result<RequestResult> {
        if let Some(Err(cause)) = recipient.map(|it| it.check(&self.options.push_service)) {
            return Ok(Err(cause));
        }
        let hash = self.token_hash_of(id, socket);
        match self.fetch(id)?.ok_or(OnlineError::NoSuchGame).and_then(|stored| stored.holder(hash)) {
            Ok(seat) => self.store.set_push_recipient(id, seat, recipient).map(Ok),
            Err(cause) => Ok(Err(cause)),
        }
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
        if terms.club.is_some() {
            return Ok(Err(OnlineError::malformed("only a club can begin one of its games")));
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

    /// Lets `work` change the room, and saves that with all that follows from it.
    pub(super) fn change(
        &mut self,
        id: &RoomId,
        work: impl FnOnce(&mut StoredRoom, u64) -> RequestResult,
    ) -> rusqlite::Result<RequestResult> {
        self.touched.push(id.clone());
        self.fetch(id)?;
        let Some(stored) = self.rooms.get_mut(id) else { return Ok(Err(self.cache.absence(id))) };
        let holders = stored.seats;
        let entries = stored.room.log().len();
        let (result, with_news) = stored.advance(self.clock.now(), work);
        self.notifications.news.extend(with_news.into_iter().map(|seat| (id.clone(), seat)));
        for (seat, holder) in Seat::BOTH.into_iter().zip(holders) {
            // The device that a seat has left is told no more.
            if holder.is_some() && holder != stored.seats[seat as usize] {
                self.store.set_push_recipient(id, seat, None)?;
            }
        }
        self.store.save(stored)?;
        if stored.room.log().len() > entries {
            self.tell_club(id)?;
        }
        Ok(result)
    }

    /// A client that has gone meanwhile needs no answer.
    pub(super) fn answer(&mut self, ServerRequest { id, kind }: ServerRequest, result: RequestResult) {
        let stored = self.rooms.get(&id);
        let uptime = self.clock.time().uptime;
        match (kind, result, self.subscribers_by_room.get_mut(&id)) {
            (RequestKind::Http { answer, .. }, result, _) => {
                let stored = result.and(stored.ok_or(OnlineError::NoSuchGame));
                answer.send(stored.map(|it| (it.room.clone(), it.clock.now(self.clock.now())))).ok();
            }
            (RequestKind::Subscribe { outbox, .. }, Err(cause), _) => {
                outbox.try_send(ServerMessage::Closed(cause)).ok();
            }
            (RequestKind::Subscribe { socket, hello, outbox, .. }, Ok(()), _) => {
                self.subscribers_by_room.entry(id).or_default().add(socket, &hello, outbox, uptime);
            }
            (
                RequestKind::Command(socket, _)
                | RequestKind::Conditional(socket, _)
                | RequestKind::Push(socket, _),
                Err(cause),
                Some(subscribers),
            ) => subscribers.refuse(socket, cause),
            (RequestKind::Greet(socket, greeting), _, Some(subscribers)) => {
                match subscribers.token_hash_of(socket).and_then(|hash| stored?.seat_of(hash)) {
                    Some(seat) => subscribers.greet(seat, greeting, uptime),
                    None => subscribers.refuse(socket, OnlineError::NoToken),
                }
            }
            (RequestKind::Conditional(socket, _), Ok(()), Some(subscribers)) => {
                subscribers.update_seat(socket)
            }
            (RequestKind::Presence(socket, is_here), _, Some(subscribers)) => {
                if let Some(seat) = subscribers.token_hash_of(socket).and_then(|hash| stored?.seat_of(hash)) {
                    subscribers.set_presence(socket, seat, is_here, uptime);
                }
            }
            (RequestKind::Unsubscribe(socket), _, Some(subscribers)) => subscribers.remove(socket),
            _ => {}
        }
    }
}

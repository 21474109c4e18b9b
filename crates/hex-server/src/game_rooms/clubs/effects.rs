//! What a club has the server do, to its rooms and in the store.

use hex_club::Effect;
use hex_core::Move;
use hex_online::club::{ClubId, MemberId};
use hex_online::{LogEntry, Room, RoomAction, RoomId, TokenHash};
use hex_table::Seat;

use super::GameRooms;

impl GameRooms {
    pub(super) fn carry_out(&mut self, club: &ClubId, effect: Effect) -> rusqlite::Result<()> {
        match effect {
            Effect::OpenRoom { id, room, players, seats } => {
                self.open_club_room(club, id, *room, players, seats)
            }
            Effect::CloseRoom(id, loser) => {
                let seat = loser.unwrap_or(Seat::One);
                let action =
                    if loser.is_some() { RoomAction::Play(Move::Resign) } else { RoomAction::CallOff };
                // Its time may have run out in this same moment.
                self.change(&id, |stored, at| stored.room.apply(LogEntry { at, seat, action })).map(drop)
            }
            Effect::Rename(member, name) => {
                self.store.rename_in_rooms(club, member, &name)?;
                self.sweep.begin_now();
                self.reload_rooms_of(club, member)
            }
            Effect::Reseat(member, token) => {
                self.store.reseat_in_rooms(club, member, token)?;
                self.reload_rooms_of(club, member)
            }
            Effect::KeepProfile { member, text, stars } => {
                self.note_stars(club, member);
                self.store.keep_profile(club, member, &stars, &text)
            }
            Effect::ForgetProfile(member) => {
                self.note_stars(club, member);
                self.store.forget_profile(club, member)
            }
            Effect::Archive(tournament) => self.store.archive_tournament(club, &tournament),
            Effect::ForgetTournament(number) => self.store.forget_tournament(club, number),
            Effect::Delete => self.delete_club(club),
        }
    }

    fn open_club_room(
        &mut self,
        club: &ClubId,
        id: RoomId,
        room: Room,
        players: [MemberId; 2],
        [opener, other]: [TokenHash; 2],
    ) -> rusqlite::Result<()> {
        // Whoever gets a live game is there for it.
        if !room.terms().is_live() {
            self.notifications.news.extend(room.table().on_turn().map(|seat| (id.clone(), seat)));
        }
        let mut stored = self.store.add(&id, room, opener, self.clock.time().unix)?;
        stored.seats[1] = Some(other);
        self.store.save(&mut stored)?;
        for member in players {
            let trimmed = self.store.trim_rooms_of(club, member)?;
            self.forget_rooms(trimmed);
        }
        self.store.add_club_room(club, &id, players)
    }

    /// Their rows have changed. Whoever follows them connects again, and gets them anew.
    fn reload_rooms_of(&mut self, club: &ClubId, member: MemberId) -> rusqlite::Result<()> {
        let rooms = self.store.rooms_of(club, member)?;
        for id in &rooms {
            self.subscribers_by_room.remove(id);
        }
        self.forget_rooms(rooms);
        Ok(())
    }

    fn note_stars(&mut self, club: &ClubId, member: MemberId) {
        if let Some(subscribers) = self.clubs.subscribers.get_mut(club) {
            subscribers.feeds.note_stars(member);
        }
    }

    pub(super) fn delete_club(&mut self, id: &ClubId) -> rusqlite::Result<()> {
        self.clubs.loaded.remove(id);
        self.clubs.damaged.remove(id);
        self.clubs.touched.insert(id.clone());
        self.sweep.begin_now();
        self.store.delete_club(id)
    }
}

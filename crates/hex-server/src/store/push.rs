//! The seats' and the members' subscriptions to Web Push, and the key that they are bound to.

use hex_online::RoomId;
use hex_online::club::{ClubId, MemberId};
use hex_table::Seat;
use p256::ecdsa::SigningKey;
use rusqlite::types::Type;
use rusqlite::{Error, OptionalExtension, Result, params};

use super::{RoomStore, from_json, to_json};
use crate::push::Recipient;

impl RoomStore {
    /// It is in the database so that a restored backup can still reach its subscribers.
    pub fn push_key(&self) -> Result<SigningKey> {
        let secret: Vec<u8> = self.one("SELECT secret FROM push_key", [])?;
        SigningKey::from_slice(&secret)
            .map_err(|it| Error::FromSqlConversionFailure(0, Type::Blob, it.into()))
    }

    pub fn push_recipient(&self, id: &RoomId, seat: Seat) -> Result<Option<Recipient>> {
        let query =
            "SELECT recipient FROM push_subscriptions JOIN rooms ON room = key WHERE id = ? AND seat = ?";
        self.one(query, params![id.as_str(), seat as i64]).optional()?.map(from_json).transpose()
    }

    /// Writes nothing if that is how it stands, since a device repeats it on each connection.
    pub fn set_push_recipient(&self, id: &RoomId, seat: Seat, recipient: Option<&Recipient>) -> Result<()> {
        if self.push_recipient(id, seat).is_ok_and(|old| old.as_ref() == recipient) {
            return Ok(());
        }
        let replace = "INSERT OR REPLACE INTO push_subscriptions SELECT key, ?2, ?3 FROM rooms WHERE id = ?1";
        let delete =
            "DELETE FROM push_subscriptions WHERE room = (SELECT key FROM rooms WHERE id = ?) AND seat = ?";
        match recipient {
            Some(recipient) => self.run(replace, params![id.as_str(), seat as i64, to_json(recipient)]),
            None => self.run(delete, params![id.as_str(), seat as i64]),
        }
        .map(drop)
    }

    /// That of the club's member who has this seat.
    pub fn member_recipient(&self, id: &RoomId, seat: Seat) -> Result<Option<Recipient>> {
        let query = "SELECT recipient FROM club_subscriptions JOIN club_seats USING (club, member)
            JOIN rooms ON room = key WHERE id = ? AND seat = ?";
        self.one(query, params![id.as_str(), seat as i64]).optional()?.map(from_json).transpose()
    }

    pub fn set_member_recipient(
        &self,
        club: &ClubId,
        member: MemberId,
        recipient: Option<&Recipient>,
    ) -> Result<()> {
        let upsert = "INSERT INTO club_subscriptions VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET recipient = ?3 WHERE recipient != ?3";
        let delete = "DELETE FROM club_subscriptions WHERE club = ? AND member = ?";
        let club = self.club_key(club)?;
        match recipient {
            Some(recipient) => self.run(upsert, params![club, member.0, to_json(recipient)]),
            None => self.run(delete, params![club, member.0]),
        }
        .map(drop)
    }

    /// Deletes what a seat was reached by, unless a new one has been given meanwhile.
    pub fn forget_recipient(&self, id: &RoomId, seat: Seat, recipient: &Recipient) -> Result<()> {
        let of_seat = "DELETE FROM push_subscriptions
            WHERE room = (SELECT key FROM rooms WHERE id = ?) AND seat = ? AND recipient = ?";
        let of_member = "DELETE FROM club_subscriptions WHERE (club, member) IN
            (SELECT club, member FROM club_seats JOIN rooms ON room = key WHERE id = ? AND seat = ?) AND recipient = ?";
        for delete in [of_seat, of_member] {
            self.run(delete, params![id.as_str(), seat as i64, to_json(recipient)])?;
        }
        Ok(())
    }
}

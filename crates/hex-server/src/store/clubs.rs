//! The clubs' rows. A club is one document, and its games are ordinary rooms. What is large and seldom read,
//! the past tournaments and the kept profiles, has rows of its own.

use hex_club::{Club, Tournament};
use hex_online::club::{ClubCode, ClubId, MemberId, Stars};
use hex_online::{RoomId, TokenHash};
use rusqlite::{OptionalExtension, Result, params};

use super::{RoomStore, from_json, to_json};

/// A member's older games are deleted, which bounds the work of renaming or erasing them.
const MOST_ROOMS_PER_MEMBER: u32 = 500;
/// Of a deleted club, in one step.
const ROOMS_PER_STEP: u32 = 10;

impl RoomStore {
    fn optional<T: rusqlite::types::FromSql>(
        &self,
        query: &str,
        values: impl rusqlite::Params,
    ) -> Result<Option<T>> {
        self.one(query, values).optional()
    }

    /// The inner error says why its row makes no sense.
    pub fn load_club(&self, id: &ClubId) -> Result<Option<serde_json::Result<Club>>> {
        let state = self.optional("SELECT CAST(state AS BLOB) FROM clubs WHERE id = ?", [id.as_str()])?;
        Ok(state.map(|state: Vec<u8>| serde_json::from_slice(&state)))
    }

    pub fn save_club(&self, club: &Club, due: Option<u64>) -> Result<()> {
        let upsert = "INSERT INTO clubs (id, state, visited, due) VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (id) DO UPDATE SET state = ?2, visited = ?3, due = ?4 RETURNING key";
        let due = due.map(u64::cast_signed);
        let key: i64 = self.one(upsert, params![club.id().as_str(), to_json(club), self.today()?, due])?;
        let codes = to_json(&club.codes().collect::<Vec<_>>());
        let stale = "DELETE FROM club_codes WHERE club = ? AND code NOT IN (SELECT value FROM json_each(?))";
        self.run(stale, params![key, codes])?;
        self.run("INSERT OR IGNORE INTO club_codes SELECT value, ? FROM json_each(?)", params![key, codes])
            .map(drop)
    }

    fn club_ids(&self, query: &str, values: impl rusqlite::Params) -> Result<Vec<ClubId>> {
        Ok(self.ids(query, values)?.iter().filter_map(|id| id.as_str().parse().ok()).collect())
    }

    pub fn club_with_code(&self, code: &ClubCode) -> Result<Option<ClubId>> {
        let query = "SELECT id FROM clubs JOIN club_codes ON club = key WHERE code = ?";
        Ok(self.club_ids(query, [code.to_string()])?.pop())
    }

    pub fn clubs_due(&self, now: u64) -> Result<Vec<ClubId>> {
        self.club_ids("SELECT id FROM clubs WHERE due <= ? ORDER BY due", [now.cast_signed()])
    }

    pub fn next_club_due(&self) -> Result<Option<u64>> {
        let due: Option<i64> = self.one("SELECT min(due) FROM clubs WHERE due IS NOT NULL", [])?;
        Ok(due.map(i64::cast_unsigned))
    }

    pub(super) fn club_key(&self, id: &ClubId) -> Result<i64> {
        self.one("SELECT key FROM clubs WHERE id = ?", [id.as_str()])
    }

    /// It is gone at once for every request. [`RoomStore::erase_some_of_a_club`] takes the rest.
    pub fn delete_club(&self, id: &ClubId) -> Result<()> {
        self.run("DELETE FROM club_codes WHERE club = ?", [self.club_key(id)?])?;
        self.run("UPDATE clubs SET id = NULL, state = '', due = NULL WHERE id = ?", [id.as_str()]).map(drop)
    }

    /// One that nobody has visited for so many days.
    pub fn expired_club(&self, kept_days: u16, lobby: Option<&ClubId>) -> Result<Option<ClubId>> {
        let query = "SELECT id FROM clubs WHERE visited < ? AND id IS NOT NULL AND id IS NOT ? LIMIT 1";
        Ok(self.club_ids(query, params![self.first_day_kept(kept_days)?, lobby.map(ClubId::as_str)])?.pop())
    }

    /// Erases a little of what a deleted club has left, and returns the rooms that went. With none, there is
    /// nothing left to erase.
    pub fn erase_some_of_a_club(&self) -> Result<Option<Vec<RoomId>>> {
        let Some(key) = self.optional::<i64>("SELECT key FROM clubs WHERE id IS NULL LIMIT 1", [])? else {
            return Ok(None);
        };
        let rooms = "DELETE FROM rooms WHERE key IN (SELECT room FROM club_seats WHERE club = ? LIMIT ?) RETURNING id";
        let rooms = self.ids(rooms, params![key, ROOMS_PER_STEP])?;
        let mut others = 0;
        for table in ["club_profiles", "club_subscriptions", "club_tournaments"] {
            let delete = format!(
                "DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table} WHERE club = ? LIMIT 4)"
            );
            others += self.run(&delete, [key])?;
        }
        if rooms.is_empty() && others == 0 {
            self.run("DELETE FROM clubs WHERE key = ?", [key])?;
        }
        Ok(Some(rooms))
    }

    /// Notes who plays in a room, by seat.
    pub fn add_club_room(&self, club: &ClubId, room: &RoomId, players: [MemberId; 2]) -> Result<()> {
        let insert = "INSERT INTO club_seats SELECT key, ?, ?, ? FROM rooms WHERE id = ?";
        for (seat, member) in (0..).zip(players) {
            self.run(insert, params![seat, self.club_key(club)?, member.0, room.as_str()])?;
        }
        Ok(())
    }

    /// Deletes a member's rooms that are over the limit, unless their clocks run, and returns their ids.
    pub fn trim_rooms_of(&self, club: &ClubId, member: MemberId) -> Result<Vec<RoomId>> {
        let delete = "DELETE FROM rooms WHERE deadline IS NULL AND key IN
            (SELECT room FROM club_seats WHERE club = ? AND member = ? ORDER BY room DESC LIMIT -1 OFFSET ?)
            RETURNING id";
        self.ids(delete, params![self.club_key(club)?, member.0, MOST_ROOMS_PER_MEMBER])
    }

    pub fn rooms_of(&self, club: &ClubId, member: MemberId) -> Result<Vec<RoomId>> {
        let query = "SELECT id FROM rooms JOIN club_seats ON room = key WHERE club = ? AND member = ?";
        self.ids(query, params![self.club_key(club)?, member.0])
    }

    /// The first seat's name is in the terms, and the second's in the first entry.
    pub fn rename_in_rooms(&self, club: &ClubId, member: MemberId, name: &str) -> Result<()> {
        let terms = "UPDATE rooms SET charter = json_set(charter, '$.name', ?3) WHERE json_valid(charter)
            AND key IN (SELECT room FROM club_seats WHERE club = ?1 AND member = ?2 AND seat = 0)";
        let join = "UPDATE entries SET entry = json_set(entry, '$.deed.join', ?3) WHERE json_valid(entry)
            AND number = 1 AND room IN (SELECT room FROM club_seats WHERE club = ?1 AND member = ?2 AND seat = 1)";
        for statement in [terms, join] {
            self.run(statement, params![self.club_key(club)?, member.0, name])?;
        }
        Ok(())
    }

    /// The device that held the seats is notified no more.
    pub fn reseat_in_rooms(&self, club: &ClubId, member: MemberId, token: TokenHash) -> Result<()> {
        let key = self.club_key(club)?;
        for (seat, column) in [(0, "maker"), (1, "guest")] {
            let rooms =
                format!("(SELECT room FROM club_seats WHERE club = ? AND member = ? AND seat = {seat})");
            self.run(
                &format!("UPDATE rooms SET {column} = ? WHERE key IN {rooms}"),
                params![token, key, member.0],
            )?;
            let unsubscribe =
                format!("DELETE FROM push_subscriptions WHERE seat = {seat} AND room IN {rooms}");
            self.run(&unsubscribe, params![key, member.0])?;
        }
        self.set_member_recipient(club, member, None)
    }

    pub fn archive_tournament(&self, club: &ClubId, tournament: &Tournament) -> Result<()> {
        let values = params![self.club_key(club)?, tournament.number(), to_json(tournament)];
        self.run("INSERT OR REPLACE INTO club_tournaments VALUES (?, ?, ?)", values).map(drop)
    }

    pub fn forget_tournament(&self, club: &ClubId, number: u32) -> Result<()> {
        let delete = "DELETE FROM club_tournaments WHERE club = ? AND number = ?";
        self.run(delete, params![self.club_key(club)?, number]).map(drop)
    }

    /// One that cannot be read counts as missing.
    pub fn past_tournament(&self, club: &ClubId, number: u32) -> Result<Option<Tournament>> {
        let query = "SELECT state FROM club_tournaments WHERE club = ? AND number = ?";
        Ok(self.optional(query, params![self.club_key(club)?, number])?.and_then(|text| from_json(text).ok()))
    }

    pub fn keep_profile(&self, club: &ClubId, member: MemberId, stars: &Stars, text: &str) -> Result<()> {
        let values = params![self.club_key(club)?, member.0, to_json(stars), text];
        self.run("INSERT OR REPLACE INTO club_profiles VALUES (?, ?, ?, ?)", values).map(drop)
    }

    pub fn forget_profile(&self, club: &ClubId, member: MemberId) -> Result<()> {
        let delete = "DELETE FROM club_profiles WHERE club = ? AND member = ?";
        self.run(delete, params![self.club_key(club)?, member.0]).map(drop)
    }

    pub fn kept_profile(&self, club: &ClubId, member: MemberId) -> Result<Option<String>> {
        let query = "SELECT profile FROM club_profiles WHERE club = ? AND member = ?";
        self.optional(query, params![self.club_key(club)?, member.0])
    }

    pub fn kept_stars(&self, club: &ClubId, member: MemberId) -> Result<Option<Stars>> {
        let query = "SELECT stars FROM club_profiles WHERE club = ? AND member = ?";
        Ok(self
            .optional(query, params![self.club_key(club)?, member.0])?
            .and_then(|text| from_json(text).ok()))
    }
}

//! Making a club and joining one, and how often an address may try.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use hex_club::Club;
use hex_online::club::{CLUB_PROTOCOL, ClubCode, ClubEntry, ClubError, ClubHello, ClubId};
use hex_online::{OnlineError, SeatToken, TokenHash};

use super::{ClubResult, GameRooms};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counted {
    Clubs,
    Joins,
    WrongCodes,
}

impl Counted {
    /// How many one address may have, and in what time.
    const fn limit(self) -> (u32, Duration) {
        match self {
            Self::Clubs => (20, DAY),
            Self::Joins => (1_000, DAY),
            // A class's typing errors fit, and guessing one of a thousand clubs takes fifty years.
            Self::WrongCodes => (30, Duration::from_secs(60)),
        }
    }
}

/// Each count, with the uptime when it ends. It is kept only in memory, so that no address is on the disk.
#[derive(Default)]
pub struct EntryLimits(HashMap<(IpAddr, Counted), (u32, Duration)>);

impl EntryLimits {
    pub fn forget_old(&mut self, uptime: Duration) {
        self.0.retain(|_, (_, ends)| uptime < *ends);
    }

    fn check(&self, from: IpAddr, counted: Counted, uptime: Duration) -> Result<(), ClubError> {
        let (most, _) = counted.limit();
        if self.0.get(&(from, counted)).is_none_or(|&(count, ends)| count < most || ends <= uptime) {
            return Ok(());
        }
        Err(match counted {
            Counted::Clubs => ClubError::TooManyClubs(most),
            Counted::Joins => ClubError::TooManyJoins(most),
            Counted::WrongCodes => ClubError::TooManyGuesses,
        })
    }

    fn count(&mut self, from: IpAddr, counted: Counted, uptime: Duration) {
        let (count, ends) = self.0.entry((from, counted)).or_default();
        if *ends <= uptime {
            *count = 0;
            *ends = uptime + counted.limit().1;
        }
        *count += 1;
    }
}

impl GameRooms {
    /// Gives the club of which the token is now a member, or claims to be.
    pub(super) fn enter_club(&mut self, from: IpAddr, hello: &ClubHello) -> ClubResult<ClubId> {
        match &hello.entry {
            _ if hello.protocol != CLUB_PROTOCOL => Ok(Err(OnlineError::Protocol(CLUB_PROTOCOL).into())),
            ClubEntry::Create { club, name } => self.create_club(from, &hello.token, club, name),
            ClubEntry::Return(id) => Ok(Ok(id.clone())),
            ClubEntry::Join { code, name } => {
                let uptime = self.clock.time().uptime;
                // A right code is refused too, or the answer would still tell a guesser which is right.
                if code.is_some()
                    && let Err(cause) = self.clubs.limits.check(from, Counted::WrongCodes, uptime)
                {
                    return Ok(Err(cause));
                }
                let result = self.join_club(from, hello.token.hash(), code.as_ref(), name)?;
                if result == Err(ClubError::WrongCode) {
                    self.clubs.limits.count(from, Counted::WrongCodes, uptime);
                }
                Ok(result)
            }
        }
    }

    /// Checks that the database has room, and that the address may add one more.
    fn allow_entry(&self, from: IpAddr, counted: Counted) -> ClubResult<()> {
        let has_space = self.check_space()?.map_err(ClubError::from);
        Ok(has_space.and_then(|()| self.clubs.limits.check(from, counted, self.clock.time().uptime)))
    }

    fn create_club(&mut self, from: IpAddr, token: &SeatToken, club: &str, name: &str) -> ClubResult<ClubId> {
        let id = ClubId::made_by(token);
        if !matches!(self.fetch_club(&id)?, Err(ClubError::NoSuchClub)) {
            return Ok(Ok(id));
        }
        let time = self.club_time();
        let new = |()| Club::new(id.clone(), club, (token.hash(), name), crate::random(), time);
        match self.allow_entry(from, Counted::Clubs)?.and_then(new) {
            Ok(club) => self.wake_club(club),
            Err(cause) => return Ok(Err(cause)),
        }
        self.clubs.limits.count(from, Counted::Clubs, self.clock.time().uptime);
        self.change_club(&id, |club, _| Ok(club.id().clone()))
    }

    fn join_club(
        &mut self,
        from: IpAddr,
        token: TokenHash,
        code: Option<&ClubCode>,
        name: &str,
    ) -> ClubResult<ClubId> {
        let found = match code {
            Some(code) => self.store.club_with_code(code)?.ok_or(ClubError::WrongCode),
            None => self.clubs.lobby.clone().ok_or(ClubError::NoLobby),
        };
        let Ok(id) = &found else { return Ok(found) };
        let allowed = self.allow_entry(from, Counted::Joins)?;
        let joined = self.change_club(id, |club, time| {
            let is_new =
                club.member_with(token).is_err() && code.is_none_or(|it| club.codes().next() == Some(it));
            if is_new {
                allowed?;
            }
            club.join(token, code, name, time).map(|_| is_new)
        })?;
        if joined == Ok(true) {
            self.clubs.limits.count(from, Counted::Joins, self.clock.time().uptime);
        }
        Ok(joined.and(found))
    }
}

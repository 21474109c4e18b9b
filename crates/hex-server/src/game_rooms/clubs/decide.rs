//! What each call to a club comes to.

use std::net::IpAddr;

use hex_club::{Club, Tournament};
use hex_online::club::{
    ClubAction, ClubError, ClubQuery, ClubReply, ExportKind, Feed, KeptProfile, MemberId,
};

use super::{CallKind, ClubAnswer, ClubCall, ClubExport, ClubResult, Credentials, GameRooms};
use crate::push::Recipient;

const DONE: ClubAnswer = ClubAnswer::Reply(ClubReply::Done);

impl GameRooms {
    /// Does the part of a call that reads or writes the store.
    pub(super) fn decide_for_club(
        &mut self,
        ClubCall { from, kind, .. }: &ClubCall,
    ) -> ClubResult<ClubAnswer> {
        match kind {
            CallKind::Enter(hello) => match self.enter_club(*from, hello)? {
                Ok(club) => self.as_member(&Credentials { club, token: hello.token.hash() }, |club, _| {
                    Ok(ClubAnswer::Entered(club.id().clone()))
                }),
                Err(cause) => Ok(Err(cause)),
            },
            CallKind::View(credentials) => {
                let time = self.club_time();
                self.as_member(credentials, |club, member| {
                    Ok(ClubAnswer::View(club.view(time).into(), club.own_view(member, time)?.into()))
                })
            }
            CallKind::Act(credentials, action, _) => {
                Ok(self.act_in_club(*from, credentials, action)?.map(|()| DONE))
            }
            CallKind::Ask(credentials, query) => self.answer_query(credentials, *query),
            CallKind::Follow(credentials, _, Feed::Stars, _) => {
                self.as_member(credentials, |club, member| club.require_organiser(member).map(|()| DONE))
            }
            CallKind::Follow(credentials, ..) | CallKind::Subscribe(credentials, ..) => {
                self.as_member(credentials, |_, _| Ok(DONE))
            }
            CallKind::Push(credentials, recipient) => {
                Ok(self.set_member_recipient(credentials, recipient.as_ref())?.map(|()| DONE))
            }
            CallKind::Unsubscribe(..) => Ok(Ok(DONE)),
        }
    }

    /// Every call but a hello passes here, and is refused unless its token is a member's of this club.
    fn as_member<T>(
        &mut self,
        Credentials { club, token }: &Credentials,
        work: impl FnOnce(&mut Club, MemberId) -> Result<T, ClubError>,
    ) -> ClubResult<T> {
        self.change_club(club, |club, time| {
            let member = club.member_with(*token)?;
            club.note_visit(member, time);
            work(club, member)
        })
    }

    fn act_in_club(
        &mut self,
        from: IpAddr,
        credentials: &Credentials,
        action: &ClubAction,
    ) -> ClubResult<()> {
        let allowed = match action {
            ClubAction::Seek(true) | ClubAction::Accept(_) | ClubAction::StartTournament => {
                self.allow_game(from)?
            }
            ClubAction::KeepProfile { after: 0, .. } => self.check_space()?,
            _ => Ok(()),
        };
        let time = self.club_time();
        self.as_member(credentials, |club, member| {
            allowed?;
            club.act(member, action, time)
        })
    }

    fn set_member_recipient(
        &mut self,
        credentials: &Credentials,
        recipient: Option<&Recipient>,
    ) -> ClubResult<()> {
        let allowed = recipient.map_or(Ok(()), |it| it.check(&self.options.push_service));
        match self.as_member(credentials, |_, member| Ok(allowed.map(|()| member)?))? {
            Ok(member) => self.store.set_member_recipient(&credentials.club, member, recipient).map(Ok),
            Err(cause) => Ok(Err(cause)),
        }
    }

    fn answer_query(&mut self, credentials: &Credentials, query: ClubQuery) -> ClubResult<ClubAnswer> {
        let time = self.club_time();
        let member = match self.as_member(credentials, |_, member| Ok(member))? {
            Ok(member) => member,
            Err(cause) => return Ok(Err(cause)),
        };
        let (club, _) = &self.clubs.loaded[&credentials.club];
        let find = |number| match club.tournament().filter(|latest| latest.number() == number) {
            Some(latest) => Ok(Ok(latest.clone())),
            None => self.store.past_tournament(club.id(), number).map(|it| it.ok_or(ClubError::Gone)),
        };
        Ok(match query {
            ClubQuery::Tournament { number, round } => {
                find(number)?.map(|it| ClubAnswer::Reply(ClubReply::Tournament(it.view(round).into())))
            }
            ClubQuery::Profile => {
                let text = self.store.kept_profile(club.id(), member)?;
                club.own_view(member, time).map(|own| {
                    let profile = text.map(|text| KeptProfile { revision: own.profile_revision, text });
                    ClubAnswer::Reply(ClubReply::Profile(profile))
                })
            }
            ClubQuery::PushKey => Ok(ClubAnswer::Reply(ClubReply::PushKey(self.public_push_key.clone()))),
            ClubQuery::Export(number, kind) => {
                club.require_organiser(member).and(find(number)?).map(|it| export(club, &it, kind))
            }
        })
    }
}

fn export(club: &Club, tournament: &Tournament, kind: ExportKind) -> ClubAnswer {
    let number = tournament.number();
    if kind == ExportKind::Csv {
        return ClubAnswer::Reply(ClubReply::Export(number, kind, club.results_csv(tournament)));
    }
    let mut rooms = vec![];
    for (round, paired) in (1..).zip(tournament.rounds()) {
        rooms.extend(paired.pairings.iter().filter_map(|pairing| Some((round, pairing.room.clone()?))));
    }
    let event = if tournament.name().is_empty() { club.name() } else { tournament.name() };
    ClubAnswer::Export(ClubExport { number, event: event.into(), rooms })
}

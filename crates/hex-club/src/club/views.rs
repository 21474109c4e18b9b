//! What members are shown.

use hex_online::RoomId;
use hex_online::club::{ChallengeView, ClubError, ClubView, MemberId, MemberView, OwnView};

use super::{Club, Time};

impl Club {
    pub fn view(&self, time: Time) -> ClubView {
        let members = self.members.iter().map(|(&id, member)| MemberView {
            id,
            name: member.name.clone(),
            is_organiser: member.is_organiser,
            is_present: self.unstored.presence.has(id),
            rating: member.rating.value(),
            is_provisional: member.rating.is_provisional(time.day),
            rated_games: member.rating.games(),
        });
        ClubView {
            id: self.id.clone(),
            name: self.name.clone(),
            is_open: self.is_open,
            is_lobby: self.unstored.is_lobby,
            terms: self.terms,
            task: self.task.clone(),
            keeps_profiles: self.keeps_profiles,
            members: members.collect(),
            challenges: self.standing_challenges().filter(|it| it.challenge.to.is_none()).copied().collect(),
            games: self.games.clone(),
            tournament: self.tournament.as_ref().map(|tournament| tournament.view(None)),
            past_tournaments: self.past_tournaments.clone(),
        }
    }

    pub fn own_view(&self, id: MemberId, time: Time) -> Result<OwnView, ClubError> {
        let member = self.members.get(&id).ok_or(ClubError::NotAMember)?;
        let mut passes = vec![];
        if member.is_organiser {
            passes.extend(
                self.members.iter().filter_map(|(&id, it)| Some((id, it.pass_on(time.day)?.clone()))),
            );
        }
        let is_theirs = |it: &&ChallengeView| it.by == id || it.challenge.to == Some(id);
        Ok(OwnView {
            club: self.id.clone(),
            member: id,
            is_organiser: member.is_organiser,
            code: member.is_organiser.then(|| self.code.clone()),
            passes,
            is_seeking: self.is_seeking(id),
            challenges: self.standing_challenges().filter(is_theirs).copied().collect(),
            games: self.games_of(id).cloned().collect(),
            profile_revision: member.profile_revision(),
        })
    }

    /// The rooms that a projector shows: those under way, and all of the latest round's.
    pub fn rooms_on_show(&self) -> impl Iterator<Item = &RoomId> {
        let round = self.tournament.as_ref().and_then(|tournament| tournament.rounds.last());
        let paired = round.into_iter().flat_map(|round| &round.pairings).filter_map(|it| it.room.as_ref());
        self.games.iter().map(|game| &game.room).chain(paired)
    }
}

//! A device's side of one club's connection: its hello, the latest views, and the requests that await an
//! answer. Unlike a move, a request is never sent twice, since the views show what came of it.

use std::collections::VecDeque;
use std::time::Duration;

use super::{ClubAction, ClubEntry, ClubError, ClubHello, ClubReply, ClubRequest, ClubView, Feed, OwnView};
use crate::SeatToken;

pub struct ClubClient {
    hello: ClubHello,
    view: Option<Box<ClubView>>,
    own: Option<Box<OwnView>>,
    is_live: bool,
    /// Why the server has closed the connection.
    refusal: Option<ClubError>,
    /// The server's clock and this device's, at one moment.
    clock_sync: Option<(u64, Duration)>,
    /// They are followed on each new connection.
    feeds: Vec<Feed>,
    unsent: VecDeque<ClubRequest>,
    unanswered: VecDeque<ClubRequest>,
    /// Whether the member has asked to leave or to delete the club, and has not been refused.
    is_leaving: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClubEvent {
    /// Both views have come, on a new connection.
    Connected,
    /// The member's own view has changed.
    OwnChanged,
    /// With [`ClubReply::Done`], or the reply to a query.
    Answered(ClubRequest, ClubReply),
    Refused(ClubRequest, ClubError),
    /// The connection was lost first, so it may or may not have been done.
    Unanswered(ClubRequest),
    /// [`ClubReply::Boards`] or [`ClubReply::Stars`].
    Fed(ClubReply),
    /// The member has left, or has deleted the club.
    Left,
}

const fn ends_membership(request: &ClubRequest) -> bool {
    matches!(request, ClubRequest::Act(ClubAction::Leave | ClubAction::DeleteClub))
}

impl ClubClient {
    pub const fn new(token: SeatToken, entry: ClubEntry) -> Self {
        Self {
            hello: ClubHello::new(token, entry),
            view: None,
            own: None,
            is_live: false,
            refusal: None,
            clock_sync: None,
            feeds: vec![],
            unsent: VecDeque::new(),
            unanswered: VecDeque::new(),
            is_leaving: false,
        }
    }

    /// What each connection begins with.
    pub const fn hello(&self) -> &ClubHello {
        &self.hello
    }

    /// As the server last sent them. They stay while the connection is lost.
    pub fn views(&self) -> Option<(&ClubView, &OwnView)> {
        self.view.as_deref().zip(self.own.as_deref())
    }

    pub const fn is_live(&self) -> bool {
        self.is_live
    }

    pub const fn refusal(&self) -> Option<&ClubError> {
        self.refusal.as_ref()
    }

    /// Whether another connection would be refused too.
    pub fn is_closed(&self) -> bool {
        self.refusal.as_ref().is_some_and(|cause| !cause.is_temporary())
    }

    /// The server's clock, when this device's shows `now`.
    pub fn server_time(&self, now: Duration) -> Option<u64> {
        self.clock_sync.map(|(at, then)| at + now.saturating_sub(then).as_millis() as u64)
    }

    /// Queues a request, and says whether it could. Only a feed can be asked for with no connection.
    pub fn request(&mut self, request: ClubRequest) -> bool {
        if let ClubRequest::Follow(feed, is_wanted) = request {
            self.feeds.retain(|&other| other != feed);
            self.feeds.extend(is_wanted.then_some(feed));
        } else if !self.is_live {
            return false;
        }
        if self.is_live {
            self.is_leaving |= ends_membership(&request);
            self.unsent.push_back(request);
        }
        true
    }

    /// The next request that is due to go out.
    pub fn outgoing(&mut self) -> Option<ClubRequest> {
        let request = self.unsent.pop_front()?;
        self.unanswered.push_back(request.clone());
        Some(request)
    }

    pub fn lose_connection(&mut self) -> Vec<ClubEvent> {
        self.is_live = false;
        self.unanswered.drain(..).chain(self.unsent.drain(..)).map(ClubEvent::Unanswered).collect()
    }

    /// Takes in a reply that arrived at `now`.
    pub fn receive(&mut self, reply: ClubReply, now: Duration) -> Option<ClubEvent> {
        match reply {
            ClubReply::Club(view) => self.view = Some(view),
            ClubReply::You(own) => return Some(self.take_own_view(own)),
            ClubReply::Now(at) => self.clock_sync = Some((at, now)),
            ClubReply::Boards(_) | ClubReply::Stars(_) => return Some(ClubEvent::Fed(reply)),
            ClubReply::Refused(cause) => {
                let request = self.unanswered.pop_front()?;
                self.is_leaving &= !ends_membership(&request);
                return Some(ClubEvent::Refused(request, cause));
            }
            ClubReply::Closed(cause) => {
                let is_out = matches!(cause, ClubError::NotAMember | ClubError::NoSuchClub);
                self.lose_connection();
                self.refusal = Some(cause);
                return (is_out && self.is_leaving).then_some(ClubEvent::Left);
            }
            ClubReply::Done
            | ClubReply::Tournament(_)
            | ClubReply::Profile(_)
            | ClubReply::Export(..)
            | ClubReply::PushKey(_) => {
                let request = self.unanswered.pop_front()?;
                let has_left = ends_membership(&request);
                return Some(if has_left { ClubEvent::Left } else { ClubEvent::Answered(request, reply) });
            }
        }
        None
    }

    fn take_own_view(&mut self, own: Box<OwnView>) -> ClubEvent {
        let has_live_game = own.games.iter().any(|game| !game.terms.clock.is_slow());
        let is_idle = !own.is_seeking && !has_live_game;
        let was_seeking = self.own.replace(own).is_some_and(|old| old.is_seeking);
        if self.is_live {
            return ClubEvent::OwnChanged;
        }
        self.is_live = true;
        self.is_leaving = false;
        self.refusal = None;
        self.unsent.extend(self.feeds.iter().map(|&feed| ClubRequest::Follow(feed, true)));
        // The server gives up the search of a member who is away, and they may not be looking.
        if was_seeking && is_idle {
            self.unsent.push_back(ClubRequest::Act(ClubAction::Seek(true)));
        }
        ClubEvent::Connected
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::{ClubId, MemberId};

    const START: ClubRequest = ClubRequest::Act(ClubAction::StartTournament);
    const LEAVE: ClubRequest = ClubRequest::Act(ClubAction::Leave);

    fn token() -> SeatToken {
        SeatToken::new([3; 16])
    }

    fn you(is_seeking: bool) -> ClubReply {
        ClubReply::You(Box::new(OwnView {
            club: ClubId::made_by(&token()),
            member: MemberId(1),
            is_organiser: false,
            code: None,
            passes: vec![],
            is_seeking,
            challenges: vec![],
            games: vec![],
            profile_revision: 0,
        }))
    }

    fn hear(client: &mut ClubClient, reply: ClubReply) -> Option<ClubEvent> {
        client.receive(reply, Duration::ZERO)
    }

    fn sent(client: &mut ClubClient) -> Vec<ClubRequest> {
        std::iter::from_fn(|| client.outgoing()).collect()
    }

    fn joined() -> ClubClient {
        let mut client = ClubClient::new(token(), ClubEntry::Join { code: None, name: "Ann".into() });
        assert!(!client.request(START));
        assert_eq!(hear(&mut client, you(false)), Some(ClubEvent::Connected));
        client
    }

    #[test]
    fn answers_go_to_their_requests_in_order() {
        let mut client = joined();
        let enter = ClubRequest::Act(ClubAction::Enter);
        assert!(client.request(START) && client.request(enter.clone()));
        assert_eq!(sent(&mut client), [START, enter.clone()]);
        let cause = ClubError::NotAnOrganiser;
        assert_eq!(
            hear(&mut client, ClubReply::Refused(cause.clone())),
            Some(ClubEvent::Refused(START, cause))
        );
        assert_eq!(hear(&mut client, you(false)), Some(ClubEvent::OwnChanged));
        assert_eq!(hear(&mut client, ClubReply::Done), Some(ClubEvent::Answered(enter, ClubReply::Done)));
    }

    #[test]
    fn a_new_connection_takes_up_its_feeds_and_its_search_and_repeats_no_action() {
        let mut client = joined();
        hear(&mut client, you(true));
        client.request(START);
        sent(&mut client);
        assert_eq!(client.lose_connection(), [ClubEvent::Unanswered(START)]);
        let follow = ClubRequest::Follow(Feed::Boards, true);
        assert!(client.request(follow.clone()));
        assert_eq!(hear(&mut client, you(false)), Some(ClubEvent::Connected));
        assert_eq!(sent(&mut client), [follow, ClubRequest::Act(ClubAction::Seek(true))]);
    }

    #[test]
    fn being_shut_out_is_leaving_only_for_one_who_asked_to() {
        let shut_out = || ClubReply::Closed(ClubError::NotAMember);
        let mut leaver = joined();
        leaver.request(LEAVE);
        sent(&mut leaver);
        leaver.lose_connection();
        assert_eq!(hear(&mut leaver, shut_out()), Some(ClubEvent::Left));

        let mut removed = joined();
        removed.request(LEAVE);
        sent(&mut removed);
        hear(&mut removed, ClubReply::Refused(ClubError::LastOrganiser));
        assert_eq!(hear(&mut removed, shut_out()), None);
        assert!(removed.is_closed());
    }
}

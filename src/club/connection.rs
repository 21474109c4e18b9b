//! The connection to each club of the profile in use. They stay up whichever screen is on show.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use hex_library::ProfileSync;
use hex_online::club::{
    ClubClient, ClubEntry, ClubError, ClubEvent, ClubHello, ClubId, ClubQuery, ClubReply, ClubRequest,
    ClubView, OwnView,
};
use hex_online::{SeatToken, ServerAddress};

use super::Club;
use super::errors::club_cause;
use crate::base::alerts;
use crate::base::causes::connection_cause;
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::library::Library;
use crate::online::Pushes;
use crate::platform::{ConnectionFault, Socket, SocketEvent};

/// A request for a club. With no connection the player is told so, and it is dropped.
#[derive(Message, Clone)]
pub struct ToClub(pub ClubId, pub ClubRequest);

/// What has come from a club. `news.rs` tells the player of refusals.
#[derive(Message)]
pub struct FromClub(pub ClubId, pub ClubEvent);

/// It counts as changed whenever a server has said something.
#[derive(Resource, Default)]
pub struct Clubs {
    connections: BTreeMap<ClubId, Connection>,
    now: Duration,
}

impl Clubs {
    /// None until its server has answered, and once that has shut the member out.
    pub fn get(&self, id: &ClubId) -> Option<Club<'_>> {
        let Connection { server, client, profile_sync, .. } = self.connections.get(id)?;
        let (view, own) = client.views().filter(|_| !client.is_closed())?;
        Some(Club {
            view,
            own,
            server,
            is_live: client.is_live(),
            now: client.server_time(self.now),
            keep_fault: profile_sync.fault(),
        })
    }

    /// Those of the clubs that are connected, with their views.
    pub(super) fn profile_syncs(&mut self) -> impl Iterator<Item = (&mut ProfileSync, &ClubView, &OwnView)> {
        self.connections.values_mut().filter_map(|Connection { client, profile_sync, .. }| {
            let (view, own) = client.views().filter(|_| client.is_live())?;
            Some((profile_sync, view, own))
        })
    }

    pub(super) fn connection(&self, id: &ClubId) -> Option<&Connection> {
        self.connections.get(id)
    }
}

pub(super) struct Connection {
    pub server: ServerAddress,
    pub client: ClubClient,
    /// There is none once the server has said no for good.
    socket: Option<Socket>,
    fault: Option<ConnectionFault>,
    profile_sync: ProfileSync,
    pushes: Pushes,
}

fn json(request: &ClubRequest) -> String {
    serde_json::to_string(request).expect("plain data")
}

fn greeting(hello: &ClubHello) -> String {
    json(&ClubRequest::Hello(hello.clone()))
}

impl Connection {
    pub fn open(server: ServerAddress, token: SeatToken, entry: ClubEntry) -> Self {
        let client = ClubClient::new(token, entry);
        let socket = Some(Socket::open(server.club_socket(), greeting(client.hello())));
        Self {
            server,
            client,
            socket,
            fault: None,
            profile_sync: ProfileSync::default(),
            pushes: Pushes::default(),
        }
    }

    pub const fn token(&self) -> &SeatToken {
        &self.client.hello().token
    }

    /// Whether the club is gone, or has no member with this token.
    pub const fn is_shut_out(&self) -> bool {
        matches!(self.client.refusal(), Some(ClubError::NotAMember | ClubError::NoSuchClub))
    }

    /// Why there is no connection, unless it is only being made.
    pub fn trouble(&self) -> Option<String> {
        match self.client.refusal() {
            Some(cause) => Some(club_cause(cause)),
            None => self.fault.map(|fault| connection_cause(fault, self.server.host())),
        }
    }

    /// Hands the client what the server has said. None if nothing has happened.
    pub fn receive(&mut self, now: Duration) -> Option<Vec<ClubEvent>> {
        let mut events = None;
        while let Some(event) = self.socket.as_ref().and_then(Socket::next) {
            let events = events.get_or_insert_with(Vec::new);
            match event {
                SocketEvent::Text(text, arrived) => {
                    self.fault = None;
                    // A later server may say more than this release knows.
                    if let Ok(reply) = serde_json::from_str(&text) {
                        events.extend(self.hear(reply, now.saturating_sub(arrived.elapsed())));
                    }
                }
                SocketEvent::Lost(fault) => {
                    self.fault = Some(fault);
                    events.extend(self.client.lose_connection());
                }
            }
            self.socket.take_if(|_| self.client.is_closed());
        }
        events
    }

    fn hear(&mut self, reply: ClubReply, arrived: Duration) -> Option<ClubEvent> {
        let event = self.client.receive(reply, arrived)?;
        match &event {
            ClubEvent::Connected => drop(self.client.request(ClubRequest::Ask(ClubQuery::PushKey))),
            ClubEvent::Answered(_, ClubReply::PushKey(key)) => self.pushes.hear_key(Some(key.clone())),
            _ => {}
        }
        Some(event)
    }

    fn transmit(&mut self, wants_pushes: bool) {
        if self.client.is_live()
            && let Some(request) = self.pushes.news(wants_pushes, ClubRequest::Push)
        {
            self.client.request(request);
        }
        while let Some(socket) = &self.socket
            && let Some(request) = self.client.outgoing()
        {
            socket.send(json(&request));
        }
    }
}

/// Opens and drops connections, as memberships come and go and the profile in use changes.
pub(super) fn follow_memberships(library: Res<Library>, mut clubs: ResMut<Clubs>) {
    let wanted = |id: &ClubId| library.membership(id).filter(|membership| !membership.needs_consent);
    let connections = &mut clubs.bypass_change_detection().connections;
    let before = connections.len();
    connections.retain(|id, connection| {
        wanted(id).is_some_and(|it| it.token == *connection.token() && it.server == connection.server)
    });
    let kept = connections.len();
    for membership in library.memberships().filter_map(|it| wanted(&it.club)) {
        connections.entry(membership.club.clone()).or_insert_with(|| {
            let entry = ClubEntry::Return(membership.club.clone());
            Connection::open(membership.server.clone(), membership.token.clone(), entry)
        });
    }
    if kept != before || kept != connections.len() {
        clubs.set_changed();
    }
}

pub(super) fn receive(
    mut clubs: ResMut<Clubs>,
    time: Res<Time<Real>>,
    mut news: MessageWriter<FromClub>,
    mut pace: ResMut<Pace>,
) {
    let Clubs { connections, now } = clubs.bypass_change_detection();
    *now = time.elapsed();
    let mut has_news = false;
    for (id, connection) in connections {
        if let Some(events) = connection.receive(*now) {
            has_news = true;
            news.write_batch(events.into_iter().map(|event| FromClub(id.clone(), event)));
        }
    }
    if has_news {
        clubs.set_changed();
        pace.animate();
    }
}

pub(super) fn transmit(
    mut requests: MessageReader<ToClub>,
    mut clubs: ResMut<Clubs>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
) {
    let connections = &mut clubs.bypass_change_detection().connections;
    for ToClub(id, request) in requests.read() {
        let is_taken = connections.get_mut(id).is_some_and(|it| it.client.request(request.clone()));
        if !is_taken && super::news::is_asked_by_player(request) {
            notices.remark(tr!("club-not-connected"));
        }
    }
    for connection in connections.values_mut() {
        connection.transmit(alerts::are_on(&settings));
    }
}

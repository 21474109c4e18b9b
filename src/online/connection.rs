//! Each room's socket, and the messages between it and the library.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy::prelude::*;
use hex_library::{OnlineGame, Transport};
use hex_online::{
    ClientMessage, Hello, OnlineError, Outgoing, ReplicaEvent, RoomAction, RoomId, ServerMessage,
};

use super::presence::Presence;
use super::{Contact, Remote, wording};
use crate::base::alerts;
use crate::base::causes::{connection_cause, online_cause};
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::sight::Sight;
use crate::base::text::tr;
use crate::library::Library;
use crate::platform::{ConnectionFault, Socket, SocketEvent};

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Connections(BTreeMap<RoomId, Connection>);

#[derive(Default)]
pub struct Connection {
    socket: Option<Socket>,
    /// What the socket says on each new connection.
    hello: Option<Hello>,
    /// Why there is no connection, once one has been tried.
    fault: Option<ConnectionFault>,
    presence: Presence,
    /// Why the server has closed it.
    pub refusal: Option<OnlineError>,
}

fn json(message: &ClientMessage) -> String {
    serde_json::to_string(message).expect("plain data")
}

impl Connections {
    pub fn contact(&self, id: &RoomId, online: &OnlineGame) -> Contact {
        let connection = self.get(id);
        match (&online.transport, connection.and_then(|it| it.refusal.as_ref())) {
            (Transport::Links { link, sent, .. }, _) => Contact::ByLinks {
                is_unsent: *sent != Some(link.steps().len()) && !link.room().awaits(link.seat),
                has_begun: sent.is_some(),
            },
            (Transport::Server(server, _), _) if online.needs_consent => {
                Contact::NeedsConsent(server.host().into())
            }
            (_, Some(error)) => Contact::Refused(online_cause(error)),
            (Transport::Server(_, replica), _) if replica.is_live() => Contact::Live,
            (Transport::Server(server, _), _) if let Some(fault) = connection.and_then(|it| it.fault) => {
                let is_plain = matches!(fault, ConnectionFault::Cut | ConnectionFault::NoAnswer);
                let cause = (!is_plain).then(|| connection_cause(fault, server.host()));
                Contact::Lost { cause }
            }
            _ => Contact::Connecting,
        }
    }
}

impl Connection {
    /// The message is dropped if there is no connection.
    pub fn send(&self, message: &ClientMessage) {
        if let Some(socket) = &self.socket {
            socket.send(json(message));
        }
    }

    /// Hands the library what the server has said. None if nothing has happened.
    fn receive(
        &mut self,
        id: &RoomId,
        library: &mut Library,
        now: Duration,
        notices: &mut Notices,
    ) -> Option<Vec<ReplicaEvent>> {
        let mut events = None;
        while let Some(event) = self.socket.as_ref().and_then(Socket::next) {
            let events = events.get_or_insert_with(Vec::new);
            match event {
                SocketEvent::Text(text, arrived) => {
                    self.fault = None;
                    // A later server may say more than this release knows.
                    let Ok(message) = serde_json::from_str(&text) else { continue };
                    match &message {
                        ServerMessage::Update(update) => self.presence.hear(update),
                        ServerMessage::Refused(OnlineError::UnknownPushService) => {
                            notices.warn_once(tr!("notifications-no-push"));
                            continue;
                        }
                        _ => {}
                    }
                    events.extend(library.receive(id, message, now.saturating_sub(arrived.elapsed())));
                }
                SocketEvent::Lost(fault) => {
                    self.fault = Some(fault);
                    library.lose_connection(id);
                }
            }
        }
        for event in events.iter().flatten() {
            if let ReplicaEvent::Closed(error) = event {
                self.refusal = Some(error.clone());
            }
        }
        events
    }

    /// Tells the server what is due, and says whether that took a new connection.
    fn transmit(&mut self, id: &RoomId, library: &mut Library) -> bool {
        let was_live = library.online_game(id).and_then(OnlineGame::replica).is_some_and(|it| it.is_live());
        if was_live {
            self.refusal = None;
        }
        match library.outgoing(id) {
            Some(Outgoing::Command(command)) => self.send(&ClientMessage::Command(command)),
            Some(Outgoing::Conditional(lines)) => self.send(&ClientMessage::Conditional(lines)),
            Some(Outgoing::Reconnect) => {
                self.socket = None;
                self.fault = self.fault.or(was_live.then_some(ConnectionFault::Cut));
            }
            None => {}
        }
        let Some(Transport::Server(server, replica)) = library.online_game(id).map(|it| &it.transport) else {
            return false;
        };
        let hello = replica.hello();
        let greeting = || json(&ClientMessage::Hello(hello.clone()));
        let is_new = self.socket.is_none();
        if self.refusal.as_ref().is_some_and(|error| !error.is_temporary()) {
            self.socket = None;
            return false;
        }
        match &self.socket {
            None => self.socket = Some(Socket::open(server.socket(id), greeting())),
            Some(socket) if self.hello.as_ref() != Some(&hello) => socket.set_hello(greeting()),
            Some(_) => {}
        }
        self.hello = Some(hello);
        is_new
    }

    fn tell_presence(&mut self, online: &OnlineGame, sight: Sight, wants_pushes: bool) {
        if online.replica().is_some_and(|replica| replica.is_live() && replica.seat().is_some()) {
            for message in self.presence.messages(sight, wants_pushes) {
                self.send(&message);
            }
        }
    }
}

/// It runs in every frame, so it marks its resources as changed only when something has happened.
pub(super) fn exchange(
    mut connections: ResMut<Connections>,
    mut library: ResMut<Library>,
    shown: Query<&Remote>,
    time: Res<Time<Real>>,
    sight: Res<Sight>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    let may_connect = |online: &OnlineGame| online.server().is_some() && !online.needs_consent;
    let rooms: Vec<_> =
        library.online_games().filter(|(_, it)| may_connect(it)).map(|(id, _)| id.clone()).collect();
    let all = connections.bypass_change_detection();
    let library = library.bypass_change_detection();
    for (_, mut forgotten) in all.extract_if(.., |id, _| !rooms.contains(id)) {
        if let Some(message) = forgotten.presence.farewell() {
            forgotten.send(&message);
        }
    }
    let wants_pushes = alerts::are_on(&settings);
    let mut has_news = false;
    for id in &rooms {
        let connection = all.entry(id.clone()).or_default();
        let Some(before) = library.online_game(id) else { continue };
        let had_seat = before.seat().is_some();
        let known_entries = before.room().map(|room| room.log().len());
        if let Some(events) = connection.receive(id, library, time.elapsed(), &mut notices) {
            has_news = true;
            for event in events {
                tell_player(event, id, had_seat, library, &mut notices);
            }
            if let Some(known) = known_entries
                && shown.iter().any(|remote| remote.id == *id)
            {
                remark_on_log(id, known, library, &mut notices);
            }
        }
        has_news |= connection.transmit(id, library);
        let Some(online) = library.online_game(id) else { continue };
        connection.tell_presence(online, *sight, wants_pushes);
        if online.replica().is_some_and(|it| it.has_pending_commands()) {
            pace.wake_in(Duration::from_millis(500));
        }
    }
    if has_news {
        connections.set_changed();
        pace.animate();
    }
}

fn tell_player(event: ReplicaEvent, id: &RoomId, had_seat: bool, library: &Library, notices: &mut Notices) {
    match event {
        ReplicaEvent::Greeting(by, greeting) => {
            let name = wording::name(library, id, by);
            notices.remark(tr!("online-says", name = name, words = wording::greeting(greeting)));
        }
        ReplicaEvent::Refused(error) => {
            notices.remark(tr!("online-not-played", cause = online_cause(&error)))
        }
        ReplicaEvent::Unseated(_) if had_seat => notices.warn(tr!("online-seat-moved")),
        ReplicaEvent::Unseated(OnlineError::SeatTaken) => notices.warn(tr!("online-seat-taken")),
        ReplicaEvent::Unseated(_) => notices.warn(tr!("online-seat-link-used")),
        ReplicaEvent::Closed(_) => {}
    }
}

/// Says what the friend has just done, where the board does not show it.
fn remark_on_log(id: &RoomId, known_entries: usize, library: &Library, notices: &mut Notices) {
    let Some(online) = library.online_game(id) else { return };
    let latest = online.room().and_then(|room| room.log().get(known_entries..)?.last());
    let Some(entry) = latest.filter(|entry| online.seat() == Some(entry.seat.other())) else { return };
    let name = wording::name(library, id, entry.seat);
    match entry.action {
        RoomAction::Join(_) => notices.remark(tr!("online-joined", name = name)),
        RoomAction::DenyTakeBack => notices.remark(tr!("online-take-back-denied", name = name)),
        RoomAction::DenyCancel => notices.remark(tr!("cancel-denied", name = name)),
        _ => {}
    }
}

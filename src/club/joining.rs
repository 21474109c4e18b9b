//! Becoming a member: by a code, a pass or a private link, through the open lobby, or by making a club.

use bevy::prelude::*;
use hex_library::{LibraryEvent, Membership};
use hex_online::club::{ClubCode, ClubEntry, ClubError, ClubId, ClubLink};
use hex_online::{LinkError, SeatToken, ServerAddress};

use super::Clubs;
use super::connection::Connection;
use super::join_form::JoinDialog;
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::Go;
use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::library::{Library, LibraryNews};
use crate::online::{fresh_token, one_line};
use crate::platform;

#[derive(Clone)]
pub enum WayIn {
    /// With none, into the open lobby.
    Code(Option<ClubCode>),
    PrivateLink(ClubId, SeatToken),
    Create,
}

/// The player has chosen this way into a club.
#[derive(Message, Clone)]
pub struct Join(pub ServerAddress, pub WayIn);

impl From<ClubLink> for Join {
    fn from(link: ClubLink) -> Self {
        match link {
            ClubLink::Code(server, code) => Self(server, WayIn::Code(Some(code))),
            ClubLink::Member(server, id, token) => Self(server, WayIn::PrivateLink(id, token)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum JoinStep {
    /// The player is asked whether the server may be contacted.
    Consent,
    /// The server is asked which club this is. A pass or a private link needs no more.
    Lookup,
    Names,
}

/// It lasts as long as its dialog.
#[derive(Resource, Default)]
pub struct Joining(pub Option<Attempt>);

pub struct Attempt {
    pub server: ServerAddress,
    pub way: WayIn,
    pub step: JoinStep,
    pub club_name: String,
    pub own_name: String,
    /// The same for each try, so that one whose answer was lost makes no second member.
    token: SeatToken,
    /// That of the latest try.
    pub connection: Option<Connection>,
}

impl Attempt {
    fn new(Join(server, way): Join, own_name: String, needs_consent: bool) -> Self {
        let token = if let WayIn::PrivateLink(_, token) = &way { token.clone() } else { fresh_token() };
        let step = JoinStep::Consent;
        let mut attempt =
            Self { server, way, step, club_name: String::new(), own_name, token, connection: None };
        if !needs_consent {
            attempt.go_on();
        }
        attempt
    }

    /// Does what the player has agreed to at this step.
    pub fn go_on(&mut self) {
        let has_names = self.step == JoinStep::Names;
        let name = if has_names { one_line(&self.own_name) } else { String::new() };
        let entry = match self.way.clone() {
            WayIn::Create if !has_names => {
                self.step = JoinStep::Names;
                return;
            }
            WayIn::Create => ClubEntry::Create { club: one_line(&self.club_name), name },
            WayIn::Code(code) => ClubEntry::Join { code, name },
            WayIn::PrivateLink(id, _) => ClubEntry::Return(id),
        };
        if !has_names {
            self.step = JoinStep::Lookup;
        }
        self.connection = Some(Connection::open(self.server.clone(), self.token.clone(), entry));
    }

    pub fn refusal(&self) -> Option<&ClubError> {
        self.connection.as_ref()?.client.refusal()
    }

    pub fn awaits_server(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| !connection.client.is_closed())
    }

    /// With the member's name, once the server has let them in.
    fn membership(&self, library: &Library) -> Option<(Membership, String)> {
        let (view, own) = self.connection.as_ref()?.client.views()?;
        let membership = Membership {
            server: self.server.clone(),
            club: own.club.clone(),
            member: own.member,
            token: self.token.clone(),
            name: view.name.clone(),
            owner: library.progress().active_id(),
            needs_consent: false,
        };
        Some((membership, view.member(own.member)?.name.clone()))
    }
}

pub(super) fn begin(
    mut news: MessageReader<LibraryNews>,
    mut chosen: MessageReader<Join>,
    mut joining: ResMut<Joining>,
    library: Res<Library>,
    settings: Res<Settings>,
    mut notices: ResMut<Notices>,
    mut dialog: ResMut<OpenDialog>,
) {
    let mut wanted = chosen.read().last().cloned();
    for LibraryNews(event) in news.read() {
        match event {
            LibraryEvent::ClubLink(Ok(link)) => wanted = Some(link.clone().into()),
            LibraryEvent::ClubLink(Err(LinkError::Damaged)) => notices.warn(tr!("club-link-damaged")),
            LibraryEvent::ClubLink(Err(LinkError::Newer)) => notices.warn(tr!("online-link-newer")),
            _ => {}
        }
    }
    let Some(join) = wanted else { return };
    // A site asks no other host for anything unless it is told to.
    let is_known = settings.server().as_ref() == Some(&join.0)
        || library.memberships().any(|it| it.server == join.0 && !it.needs_consent);
    let names = [&library.profile().name, &settings.new_game.names[0]];
    let name = names.into_iter().find(|name| !name.trim().is_empty()).cloned().unwrap_or_default();
    joining.0 = Some(Attempt::new(join, name, platform::site().is_some() && !is_known));
    dialog.open(JoinDialog);
}

pub(super) fn follow(
    mut joining: ResMut<Joining>,
    mut library: ResMut<Library>,
    clubs: Res<Clubs>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<OpenDialog>,
    mut go: MessageWriter<Go>,
    mut pace: ResMut<Pace>,
) {
    let Some(attempt) = &mut joining.0 else { return };
    if attempt.connection.as_mut().and_then(|connection| connection.receive(default())).is_some() {
        pace.animate();
    }
    let joined = match attempt.membership(&library) {
        Some((membership, name)) => {
            let id = membership.club.clone();
            // Whoever was removed and joins again needs no second profile.
            if let Some(old) =
                clubs.connection(&id).filter(|it| it.is_shut_out() && it.server == attempt.server)
            {
                library.forget_club(old.token());
            }
            library.join_club(membership, &name);
            // Whoever is in a club on a server can invite friends to it.
            if settings.server().is_none() {
                settings.server = attempt.server.to_string();
            }
            Some(id)
        }
        None => known_club(attempt, &clubs),
    };
    if !dialog.is::<JoinDialog>() {
        joining.0 = None;
    } else if let Some(id) = joined {
        joining.0 = None;
        dialog.close();
        go.write(Go::Club(id));
    }
}

/// The club that the code leads to, if the player is in it already. If they are not, they are asked for a name.
fn known_club(attempt: &mut Attempt, clubs: &Clubs) -> Option<ClubId> {
    let Some(ClubError::NameNeeded(id, name)) = attempt.refusal().cloned() else { return None };
    match clubs.connection(&id).filter(|it| it.server == attempt.server && !it.client.is_closed()) {
        // Until it is live, it may yet turn out that they were removed.
        Some(connection) => connection.client.is_live().then_some(id),
        None => {
            attempt.club_name = name;
            attempt.step = JoinStep::Names;
            attempt.connection = None;
            None
        }
    }
}

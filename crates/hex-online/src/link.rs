//! The links that friends send each other. All that matters is in the fragment, which no host sees.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{MoveLink, RoomId, SeatToken, TaskLink};

const VERSION: &str = "1";
const MARK: &str = "#hex=";
const LONGEST: usize = 32 << 10;

/// The address of a server, with no slash at its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ServerAddress(String);

impl ServerAddress {
    /// With its port, if it has one.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    /// Whether no other machine can reach it under this name.
    pub fn is_loopback(&self) -> bool {
        let host = self.host();
        ["127.", "[::1]", "[::]"].iter().any(|start| host.starts_with(start))
            || matches!(host.split(':').next(), Some("localhost" | "0.0.0.0"))
    }

    pub fn address_socket(&self) -> String {
        format!("{}/api/address/socket", self.0.replacen("http", "ws", 1))
    }

    pub fn socket(&self, id: &RoomId) -> String {
        format!("{}/api/games/{id}/socket", self.0.replacen("http", "ws", 1))
    }

    pub fn club_socket(&self) -> String {
        format!("{}/api/clubs/socket", self.0.replacen("http", "ws", 1))
    }
}

/// Without a scheme, an address with a port means HTTP, and any other HTTPS.
impl FromStr for ServerAddress {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().split(['#', '?']).next().unwrap_or_default().trim_end_matches("index.html");
        let usual = if text.contains(':') { "http" } else { "https" };
        let (scheme, rest) = text.split_once("://").unwrap_or((usual, text));
        let server = Self(format!("{}://{}", scheme.to_ascii_lowercase(), rest.trim_end_matches('/')));
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]%".contains(c);
        let is_web = ["http://", "https://"].iter().any(|scheme| server.0.starts_with(scheme));
        if is_web && !server.host().is_empty() && rest.len() <= 200 && rest.chars().all(is_plain) {
            Ok(server)
        } else {
            Err("a server's address looks like https://hex.example.org or 192.168.1.20:8080")
        }
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<ServerAddress> for String {
    fn from(value: ServerAddress) -> Self {
        value.0
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum GameLink {
    Invitation(ServerAddress, RoomId),
    /// Moves a seat to the device that opens it.
    Seat(ServerAddress, RoomId, SeatToken),
    /// With the site that it leads to, if it leads to one.
    Moves(Option<ServerAddress>, Box<MoveLink>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    /// Written by a later release.
    Newer,
}

impl GameLink {
    /// A link to the game's page at `site`, or else to its server. A move link that has neither can only
    /// be pasted.
    pub fn write(&self, site: Option<&ServerAddress>) -> String {
        let (server, mut fields) = match self {
            Self::Invitation(server, id) => (Some(server), vec![("join", id.to_string())]),
            Self::Seat(server, id, token) => {
                (Some(server), vec![("join", id.to_string()), ("seat", token.reveal().into())])
            }
            Self::Moves(site, move_link) => (site.as_ref(), move_link.fields()),
        };
        let site = site.or(server);
        if server != site
            && !matches!(self, Self::Moves(..))
            && let Some(server) = server
        {
            fields.insert(0, ("server", server.to_string()));
        }
        write_link(site, fields)
    }

    /// Reads the first link in a text, unless it is a club's or a task's.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        match LinkParts::find(text)? {
            Ok(parts) if parts.field("club").or(parts.field(TaskLink::FIELD)).is_some() => None,
            parts => Some(parts.and_then(|parts| Self::read(&parts))),
        }
    }

    fn read(parts: &LinkParts) -> Result<Self, LinkError> {
        let Some(id) = parts.field("join") else {
            let moves = MoveLink::from_fields(|key: &str| parts.field(key))?;
            return Ok(Self::Moves(parts.site.clone(), moves.into()));
        };
        let read = || {
            let server = parts.server()?;
            let id = id.parse().ok()?;
            Some(match parts.field("seat") {
                Some(token) => Self::Seat(server, id, token.to_owned().try_into().ok()?),
                None => Self::Invitation(server, id),
            })
        };
        read().ok_or(LinkError::Damaged)
    }
}

/// Whether a text holds a link of any of these kinds, even a damaged one.
pub fn has_link(text: &str) -> bool {
    LinkParts::find(text).is_some()
}

pub(crate) fn write_link(site: Option<&ServerAddress>, fields: Vec<(&str, String)>) -> String {
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    format!("{}{MARK}{VERSION}&{query}", site.map_or("hex:".into(), |site| format!("{site}/")))
}

/// A link of any kind, taken apart.
pub(crate) struct LinkParts {
    site: Option<ServerAddress>,
    fields: Vec<(String, String)>,
}

impl LinkParts {
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let (site, fragment) = text.split_whitespace().find_map(|word| word.split_once(MARK))?;
        let site = site.find("http").and_then(|start| site[start..].parse().ok());
        Some(Self::read(site, fragment.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())))
    }

    fn read(site: Option<ServerAddress>, fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > LONGEST {
            return Err(LinkError::Damaged);
        }
        let (version, query) = fragment.split_once('&').ok_or(LinkError::Damaged)?;
        if version != VERSION {
            return Err(if version.parse::<u32>().is_ok() { LinkError::Newer } else { LinkError::Damaged });
        }
        Ok(Self { site, fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect() })
    }

    pub fn field(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The one that it names, or else its site.
    pub fn server(&self) -> Option<ServerAddress> {
        self.field("server").map_or(self.site.clone(), |it| it.parse().ok())
    }
}

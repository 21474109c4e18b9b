//! The links that lead into a club.

use super::{ClubCode, ClubId};
use crate::link::{LinkParts, write_link};
use crate::{LinkError, SeatToken, ServerAddress};

#[derive(Clone, Debug, PartialEq)]
pub enum ClubLink {
    /// With a club's code, or a pass.
    Code(ServerAddress, ClubCode),
    /// A member's private link. Any device that opens it is that member too.
    Member(ServerAddress, ClubId, SeatToken),
}

impl ClubLink {
    /// A link to the game's page at `site`, or else to the club's server.
    pub fn write(&self, site: Option<&ServerAddress>) -> String {
        let (server, mut fields) = match self {
            Self::Code(server, code) => (server, vec![("club", code.to_string())]),
            Self::Member(server, id, token) => {
                (server, vec![("club", id.to_string()), ("member", token.reveal().into())])
            }
        };
        if site.is_some_and(|site| site != server) {
            fields.insert(0, ("server", server.to_string()));
        }
        write_link(site.or(Some(server)), fields)
    }

    /// Reads the first link in a text, if it is a club's.
    pub fn find(text: &str) -> Option<Result<Self, LinkError>> {
        let parts = LinkParts::find(text)?.ok()?;
        let club = parts.field("club")?;
        let read = || {
            let server = parts.server()?;
            Some(match parts.field("member") {
                Some(token) => Self::Member(server, club.parse().ok()?, token.to_owned().try_into().ok()?),
                None => Self::Code(server, club.parse().ok()?),
            })
        };
        Some(read().ok_or(LinkError::Damaged))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameLink;

    #[test]
    fn a_link_reads_back_and_is_no_game() {
        let server: ServerAddress = "192.168.1.20:8080".parse().unwrap();
        let site: ServerAddress = "https://example.org/hex".parse().unwrap();
        let token = SeatToken::new([7; 16]);
        let by_code = ClubLink::Code(server.clone(), "ABCD-2345".parse().unwrap());
        assert_eq!(by_code.write(None), "http://192.168.1.20:8080/#hex=1&club=ABCD-2345");
        for link in [by_code, ClubLink::Member(server, ClubId::made_by(&token), token)] {
            for site in [None, Some(&site)] {
                let text = format!("Join us: {}.", link.write(site));
                assert_eq!(ClubLink::find(&text), Some(Ok(link.clone())));
                assert_eq!(GameLink::find(&text), None);
            }
        }
        assert_eq!(ClubLink::find("http://host/#hex=1&club=ABC"), Some(Err(LinkError::Damaged)));
    }
}

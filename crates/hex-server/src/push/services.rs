//! Where the server may post. A player names the endpoint, so it must not be able to lead anywhere else.

use std::fmt;
use std::str::FromStr;

use ureq::http::Uri;

/// Those of Chrome, Chromium, Firefox, Safari and Edge. A leading dot stands for any host below it.
const KNOWN_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
];

/// The scheme, host and port of an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    is_https: bool,
    host: String,
    /// None for the scheme's own.
    port: Option<u16>,
}

impl Origin {
    pub(crate) fn of(address: &Uri) -> Option<Self> {
        let (is_https, usual_port) = match address.scheme_str()? {
            "https" => (true, 443),
            "http" => (false, 80),
            _ => return None,
        };
        let host = address.host()?;
        let port = address.port_u16();
        // Neither a user's name nor a port that is no number.
        let plain = port.map_or_else(|| host.into(), |port| format!("{host}:{port}"));
        let origin =
            Self { is_https, host: host.to_ascii_lowercase(), port: port.filter(|&it| it != usual_port) };
        (address.authority()?.as_str() == plain).then_some(origin)
    }

    pub(crate) fn host(&self) -> &str {
        &self.host
    }

    /// Whether it is a known push service, or one of those that the owner has `named`.
    pub(crate) fn is_push_service(&self, named: &[Self]) -> bool {
        let is_known =
            |known: &str| self.host == known || known.starts_with('.') && self.host.ends_with(known);
        named.contains(self) || self.is_https && self.port.is_none() && KNOWN_HOSTS.into_iter().any(is_known)
    }
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let address = text.parse::<Uri>().ok().filter(|it| it.path() == "/" && it.query().is_none());
        address
            .as_ref()
            .and_then(Self::of)
            .ok_or("give a scheme and a host, such as https://push.example.org")
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_https { "https" } else { "http" }, self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_and_named_services_are_allowed() {
        let named = ["http://push.example.org:8000".parse().unwrap()];
        let is_allowed = |endpoint: &str| {
            let origin = endpoint.parse().ok().as_ref().and_then(Origin::of);
            origin.is_some_and(|origin| origin.is_push_service(&named))
        };
        for endpoint in [
            "https://fcm.googleapis.com/fcm/send/a:b",
            "https://FCM.googleapis.com:443/a",
            "https://updates.push.services.mozilla.com/wpush/v2/a",
            "https://web.push.apple.com/a",
            "https://wns2-par02p.notify.windows.com/w/?token=a%2b",
            "http://push.example.org:8000/a",
        ] {
            assert!(is_allowed(endpoint), "{endpoint}");
        }
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com:99999/a",
            "https://a.fcm.googleapis.com/a",
            "https://fcm.googleapis.com.example.org/a",
            "https://fcm.googleapis.com@example.org/a",
            "https://user@fcm.googleapis.com/a",
            "https://example.org/.push.apple.com",
            "https://example.org#.push.apple.com",
            "https://notpush.apple.com/a",
            "https://push.example.org:8000/a",
            "http://push.example.org/a",
            "fcm.googleapis.com",
            "",
        ] {
            assert!(!is_allowed(endpoint), "{endpoint}");
        }
        assert!(
            ["push.example.org", "https://example.org/push"].iter().all(|it| it.parse::<Origin>().is_err())
        );
    }
}

//! A notification as an HTTP request: encrypted for one browser, and signed by this server.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_online::{OnlineError, PushMessage, PushSubscription, PushTexts};
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ureq::http::{Request, Uri};
use web_push_native::WebPushBuilder;

use super::Origin;

/// Services refuse a signature that lasts over a day, so this leaves room for a wrong clock either way.
const SIGNATURE_SECONDS: i64 = 12 * 60 * 60;
/// The digits of a game's id that name its topic. The whole id would let the service watch.
const TOPIC_DIGITS: usize = 12;

/// What a browser needs in order to subscribe.
pub fn public_key(key: &SigningKey) -> String {
    BASE64.encode(key.verifying_key().to_encoded_point(false))
}

/// A subscription, and the site where it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipient {
    pub subscription: PushSubscription,
    /// Its host. Some services want a contact for the sender, and are given this.
    pub site: Option<String>,
}

impl Recipient {
    /// Says why nothing can be posted to it.
    pub fn check(&self, services: &[Origin]) -> Result<(), OnlineError> {
        let PushTexts { your_move, asked, ended } = &self.subscription.texts;
        if [your_move, asked, ended].iter().any(|text| text.chars().count() > PushTexts::LONGEST) {
            let most = PushTexts::LONGEST;
            return Err(OnlineError::malformed(format!("a notification has at most {most} characters")));
        }
        self.target(services).map(drop)
    }

    fn target(&self, services: &[Origin]) -> Result<(Origin, WebPushBuilder), OnlineError> {
        let PushSubscription { endpoint, keys, .. } = &self.subscription;
        let endpoint: Uri = endpoint.parse().map_err(|_| OnlineError::UnknownPushService)?;
        let service = Origin::of(&endpoint).filter(|origin| origin.is_push_service(services));
        let service = service.ok_or(OnlineError::UnknownPushService)?;
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let key = decode(&keys.p256dh).and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        let key = key.ok_or_else(|| OnlineError::malformed("p256dh is a P-256 key in base64url"))?;
        let auth = decode(&keys.auth).and_then(|bytes| <[u8; 16]>::try_from(bytes).ok());
        let auth = auth.ok_or_else(|| OnlineError::malformed("auth is 16 bytes in base64url"))?;
        Ok((service, WebPushBuilder::new(endpoint, key, auth.into())))
    }
}

#[derive(Clone, Debug)]
pub struct Notification {
    pub recipient: Recipient,
    pub message: PushMessage,
    /// How long the service should keep it for a device that is off.
    pub lifetime: Duration,
}

impl Notification {
    pub(super) fn request(&self, key: &SigningKey, services: &[Origin]) -> Result<Request<Vec<u8>>, String> {
        let (service, builder) = self.recipient.target(services).map_err(|error| error.to_string())?;
        let body = serde_json::to_vec(&self.message).expect("plain data");
        let mut request =
            builder.with_valid_duration(self.lifetime).build(body).map_err(|it| it.to_string())?;
        for (name, value) in [
            ("authorization", &*self.authorization(key, &service)),
            // A game's later notification replaces one that still waits.
            ("topic", &self.message.game.as_str()[..TOPIC_DIGITS]),
            ("urgency", "high"),
        ] {
            request.headers_mut().insert(name, value.parse().expect("plain ASCII"));
        }
        Ok(request)
    }

    /// As RFC 8292 has it: a signed JSON Web Token, and the key to check it with.
    fn authorization(&self, key: &SigningKey, service: &Origin) -> String {
        let expiry = jiff::Timestamp::now().as_second() + SIGNATURE_SECONDS;
        let mut claims = json!({"aud": service.to_string(), "exp": expiry});
        if let Some(site) = &self.recipient.site {
            claims["sub"] = format!("https://{site}").into();
        }
        let signed =
            [json!({"typ": "JWT", "alg": "ES256"}), claims].map(|it| BASE64.encode(it.to_string())).join(".");
        let signature: Signature = key.sign(signed.as_bytes());
        format!("vapid t={signed}.{}, k={}", BASE64.encode(signature.to_bytes()), public_key(key))
    }
}

//! Web Push. A few threads post the notifications, so that a slow service holds up no game.

mod request;
mod services;

use std::sync::mpsc::{self, Receiver, Sender, SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use p256::ecdsa::SigningKey;
pub use request::{Notification, Recipient, public_key};
pub use services::Origin;
use ureq::Agent;
use ureq::tls::{RootCerts, TlsConfig};

const THREADS: usize = 8;
/// The most notifications that wait for a thread.
const QUEUE: usize = 1_024;
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Delivery {
    Accepted,
    /// The service says that the subscription has ended.
    Gone,
    Failed(String),
}

/// Each notification goes in with a ticket, which comes back with the outcome. Dropping it ends the threads.
pub struct Pusher<Ticket> {
    queue: SyncSender<(Ticket, Notification)>,
    report: Sender<(Ticket, Delivery)>,
    reports: Receiver<(Ticket, Delivery)>,
}

impl<Ticket: Send + 'static> Pusher<Ticket> {
    pub fn start(key: &SigningKey, services: &[Origin]) -> io::Result<Self> {
        let (queue, waiting) = mpsc::sync_channel(QUEUE);
        let (report, reports) = mpsc::channel();
        let waiting = Arc::new(Mutex::new(waiting));
        let poster = Poster { agent: agent(), key: key.clone(), services: services.into() };
        for _ in 0..THREADS {
            let (poster, waiting, report) = (poster.clone(), waiting.clone(), report.clone());
            let next = move || waiting.lock().ok()?.recv().ok();
            thread::Builder::new().name("push".into()).spawn(move || {
                while let Some((ticket, notification)) = next() {
                    report.send((ticket, poster.post(&notification))).ok();
                }
            })?;
        }
        Ok(Self { queue, report, reports })
    }

    /// Never waits.
    pub fn send(&self, ticket: Ticket, notification: Notification) {
        if let Err(TrySendError::Full((ticket, _))) = self.queue.try_send((ticket, notification)) {
            self.report.send((ticket, Delivery::Failed("too many are waiting".into()))).ok();
        }
    }

    pub fn reports(&self) -> impl Iterator<Item = (Ticket, Delivery)> {
        self.reports.try_iter()
    }
}

fn agent() -> Agent {
    #[allow(deprecated, reason = "ring has no post-quantum keys, and the desktop game uses it too")]
    let cryptography = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(cryptography.into());
    Agent::config_builder()
        .tls_config(tls.build())
        .proxy(None)
        // A redirect could lead to any host.
        .max_redirects(0)
        .http_status_as_error(false)
        .timeout_global(Some(TIMEOUT))
        .build()
        .into()
}

#[derive(Clone)]
struct Poster {
    agent: Agent,
    key: SigningKey,
    services: Vec<Origin>,
}

impl Poster {
    fn post(&self, notification: &Notification) -> Delivery {
        let request = match notification.request(&self.key, &self.services) {
            Ok(request) => request,
            Err(cause) => return Delivery::Failed(cause),
        };
        let host = request.uri().host().unwrap_or_default().to_owned();
        match self.agent.run(request).map(|response| response.status().as_u16()) {
            Ok(200..300) => Delivery::Accepted,
            Ok(404 | 410) => Delivery::Gone,
            Ok(status) => Delivery::Failed(format!("{host} answered {status}")),
            Err(error) => Delivery::Failed(format!("{host}: {error}")),
        }
    }
}

//! The limits on connections and on the rate of requests.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gcra::{GcraState, RateLimit};
use hex_online::OnlineError;

use crate::ServerOptions;
use crate::pace::Paces;

/// The rate is taken over this many seconds, so that a class can connect in one burst.
const BURST_SECONDS: u32 = 10;

#[derive(Default)]
struct Client {
    connections: u32,
    rate: GcraState,
    paces: Option<Arc<Paces>>,
}

pub struct Limiter {
    options: ServerOptions,
    rate: RateLimit,
    connections: AtomicU32,
    refusals: AtomicU32,
    clients: Mutex<HashMap<IpAddr, Client>>,
}

/// Counts as one connection until it is dropped.
pub struct ConnectionPermit {
    limiter: Arc<Limiter>,
    /// The address whose limit it counts against, or none for the whole server's.
    address: Option<IpAddr>,
}

/// The address that limits count by. In IPv6 that is the /64, since one household has all of it.
pub fn limited_address(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Limiter {
    pub fn new(options: ServerOptions) -> Arc<Self> {
        let period = Duration::from_secs(BURST_SECONDS.into());
        let rate = RateLimit::new(options.requests_per_second * BURST_SECONDS, period);
        Self { options, rate, connections: 0.into(), refusals: 0.into(), clients: Mutex::default() }.into()
    }

    fn clients(&self) -> MutexGuard<'_, HashMap<IpAddr, Client>> {
        self.clients.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn refuse<T>(&self, cause: OnlineError) -> Result<T, OnlineError> {
        self.refusals.fetch_add(1, Ordering::Relaxed);
        Err(cause)
    }

    pub fn connect(self: &Arc<Self>) -> Result<ConnectionPermit, OnlineError> {
        let before = self.connections.fetch_add(1, Ordering::Relaxed);
        let permit = ConnectionPermit { limiter: self.clone(), address: None };
        let most = self.options.connections;
        if before < most { Ok(permit) } else { self.refuse(OnlineError::TooManyConnections(most)) }
    }

    pub fn connect_from(self: &Arc<Self>, address: IpAddr) -> Result<ConnectionPermit, OnlineError> {
        let mut clients = self.clients();
        let most = self.options.connections_per_address;
        let client = clients.entry(address).or_default();
        if client.connections >= most {
            return self.refuse(OnlineError::TooManyConnections(most));
        }
        client.connections += 1;
        Ok(ConnectionPermit { limiter: self.clone(), address: Some(address) })
    }

    pub fn paces(&self, address: IpAddr) -> Arc<Paces> {
        let new = || Paces::new(self.options.requests_per_second).into();
        self.clients().entry(address).or_default().paces.get_or_insert_with(new).clone()
    }

    pub fn request(&self, address: IpAddr) -> Result<(), OnlineError> {
        let allowed = self.clients().entry(address).or_default().rate.check_and_modify(&self.rate, 1);
        allowed.or_else(|_| self.refuse(OnlineError::TooFast(self.options.requests_per_second)))
    }

    /// Forgets the addresses that have gone quiet, and returns the number of refusals since last time.
    pub fn forget_idle(&self) -> u32 {
        let now = Some(Instant::now());
        self.clients().retain(|_, client| client.connections > 0 || client.rate.tat > now);
        self.refusals.swap(0, Ordering::Relaxed)
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        if let Some(address) = self.address {
            self.limiter.clients().entry(address).and_modify(|client| client.connections -= 1);
        } else {
            self.limiter.connections.fetch_sub(1, Ordering::Relaxed);
        }
    }
}

//! Hosting on a local network, for somebody who knows nothing of networks: `--lan`.

mod addresses;
mod last_start;
mod qr_code;

use std::ffi::OsStr;
use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::LazyLock;

use hex_online::ServerAddress;
use last_start::LastStart;

use crate::{Running, ServerOptions, StartError};

/// Where the games are kept if no folder is named. It is outside the archive, so an upgrade keeps them.
pub fn default_data_dir() -> &'static OsStr {
    static FOLDER: LazyLock<PathBuf> =
        LazyLock::new(|| dirs::data_local_dir().unwrap_or_default().join("hex-server"));
    FOLDER.as_os_str()
}

/// The addresses that other devices may reach the server by, the likeliest first. They are looked up each
/// time, since a laptop changes networks.
pub fn network_addresses(options: &ServerOptions) -> Vec<ServerAddress> {
    if options.address.is_some() || !options.lan {
        return options.address.iter().cloned().collect();
    }
    let at_port = |ip| format!("{ip}:{}", options.port).parse().ok();
    addresses::of_this_machine().into_iter().filter_map(at_port).collect()
}

/// A server that is open to the local network.
pub struct LanServer {
    /// The server itself.
    pub server: Running,
    options: ServerOptions,
    last_start: Option<LastStart>,
}

impl LanServer {
    /// Unless `is_port_given`, it takes the port that it had last time, or else the next that is free.
    pub fn start(mut options: ServerOptions, is_port_given: bool) -> Result<Self, StartError> {
        options.listen = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
        if options.site.is_none() {
            options.site = Some(site_beside_the_binary()?);
        }
        let last_start = LastStart::read(&options.data_dir);
        if !is_port_given {
            let usual = last_start.as_ref().map_or(options.port, |last| last.port);
            options.port = last_start::free_port_from(usual);
        }
        let server = Running::start(options.clone())?;
        options.port = server.address().port();

        // A port that is taken only for today must not become the usual one.
        if is_port_given || last_start.as_ref().is_none_or(|last| last.port == options.port) {
            let address = network_addresses(&options).into_iter().next();
            LastStart::new(options.port, address).write(&options.data_dir)?;
        }
        Ok(Self { server, options, last_start: last_start.filter(|_| !is_port_given) })
    }

    /// Prints the address with its QR code, and opens the browser.
    pub fn announce(&self) {
        // A browser keeps its memberships by the page's address, and this one is the same on every network.
        let own_page = format!("http://localhost:{}/", self.options.port);
        write!(anstream::stdout(), "{}", self.directions(&own_page)).ok();
        if open::that_detached(&own_page).is_err() {
            writeln!(io::stdout(), "No browser could be opened. Open {own_page} yourself.").ok();
        }
    }

    fn directions(&self, own_page: &str) -> String {
        let mut text = String::new();
        let mut say = |line: &str| writeln!(text, "{line}").expect("a string takes any text");
        let addresses = network_addresses(&self.options);
        if let Some((address, others)) = addresses.split_first() {
            say(&format!("Hex is served at {address}\n"));
            say(&qr_code::as_text(&format!("{address}/")));
            say(&format!("On other devices of this network, scan the code or open {address}"));
            say("If the firewall asks, allow hex-server on this network.");
            for other in others {
                say(&format!("If the players are on another network, try --address {}", other.host()));
            }
        } else {
            say(&format!("Hex is served at http://127.0.0.1:{}\n", self.options.port));
            say(
                "This computer is on no network. Join the players' Wi-Fi, and links will carry its address there.",
            );
        }
        if let Some(change) =
            self.last_start.as_ref().and_then(|it| it.change(self.options.port, addresses.first()))
        {
            say(&change);
        }
        say(&format!("On this computer, use {own_page}"));
        say(&format!("The games and clubs are kept in {}", self.options.data_dir.display()));
        say("Leave this window open while people play. Ctrl+C stops the server.");
        text
    }
}

fn site_beside_the_binary() -> Result<PathBuf, StartError> {
    let site = std::env::current_exe()?.with_file_name("site");
    if site.is_dir() { Ok(site) } else { Err(StartError::NoSite(site)) }
}

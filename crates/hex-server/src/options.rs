//! The command line.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use clap::builder::OsStr;
use clap::value_parser;
use hex_online::club::ClubCode;

/// The flags of `hex-server`.
#[derive(clap::Parser, Clone, Debug)]
#[command(name = "hex-server", version, about)]
pub struct ServerOptions {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    pub port: u16,
    /// Where the games are kept
    #[arg(long, value_name = "DIR", required = false, required_unless_present = "lan")]
    #[arg(default_value_if("lan", "true", OsStr::from(crate::lan::default_data_dir())))]
    pub data_dir: PathBuf,
    /// The built site, to serve beside the games
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    pub listen: IpAddr,
    /// Host on the local network: show the address with a QR code, and open the browser. It needs no other flag
    #[arg(long, conflicts_with_all = ["listen", "behind_proxy"])]
    pub lan: bool,
    /// The address that links carry when they are made at localhost, such as 192.168.1.20:8080
    #[arg(long, value_name = "ADDRESS")]
    pub address: Option<hex_online::ServerAddress>,
    /// Take each client's address from the end of X-Forwarded-For, which a reverse proxy sets
    #[arg(long)]
    pub behind_proxy: bool,
    /// Copy the games to a new file and stop. A server may be running on them meanwhile
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// A push service to post notifications to, beside those of the usual browsers. It may be repeated
    #[arg(long, value_name = "ORIGIN")]
    pub push_service: Vec<crate::Origin>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = 16_000, value_parser = value_parser!(u32).range(1..))]
    pub connections: u32,
    /// The most connections at once from one address
    #[arg(long, value_name = "N", default_value_t = 3_000, value_parser = value_parser!(u32).range(1..))]
    pub connections_per_address: u32,
    /// The most games that one address may begin in a day
    #[arg(long, value_name = "N", default_value_t = 3_000)]
    pub games_per_address: u32,
    /// The most requests a second from one address, taken over ten seconds
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub requests_per_second: u32,
    /// The size of the database at which nothing new may be begun; 0 sets no limit
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub database_megabytes: u32,
    /// For how many days of running an invitation that nobody takes is kept; 0 keeps it for ever
    #[arg(long, value_name = "N", default_value_t = 7)]
    pub invitation_days: u16,
    /// For how many days of running any other game is kept after its last move; 0 keeps it for ever
    #[arg(long, value_name = "N", default_value_t = 365)]
    pub game_days: u16,
    /// For how many days of running a club that nobody visits is kept; 0 keeps it for ever
    #[arg(long, value_name = "N", default_value_t = 365)]
    pub club_days: u16,
    /// The code of a club that anyone may join without it, as this server's open lobby
    #[arg(long, value_name = "CODE")]
    pub lobby: Option<ClubCode>,
}

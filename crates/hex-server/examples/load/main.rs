//! Plays many timed games at once through a server that it starts on loopback, and measures how long a
//! move takes to reach the other player. It reads the server's memory and processor time from Linux's `/proc`.

mod client;
mod clubs;
mod costly;
mod games;
mod stored;

use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use clap::Parser;
use client::{Client, Result};
use games::PAUSE;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

/// Each slow game has a move about every hour and a half.
const SLOW_PAUSE: Duration = Duration::from_secs(5_000);

#[derive(Parser)]
struct Options {
    /// The server's binary
    server: PathBuf,
    /// The live games
    games: u32,
    #[arg(default_value_t = 60, value_parser = clap::value_parser!(u32).range(5..=1_500))]
    seconds: u32,
    /// The games over days that go on meanwhile
    #[arg(long, value_name = "N", default_value_t = 0)]
    slow_games: u32,
    /// The clubs of 40 that play tournaments meanwhile
    #[arg(long, value_name = "N", default_value_t = 0)]
    clubs: u32,
    /// Add the costliest client that the default limits allow
    #[arg(long)]
    costly_client: bool,
}

struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    fn start(binary: &Path, folder: &Path, push_service: &str) -> Result<Self> {
        let mut command = Command::new(binary);
        command.args(["--port", "0", "--behind-proxy", "--push-service", push_service]);
        command.arg("--data-dir").arg(folder).arg("--site").arg(folder.join("site"));
        let mut process = command.stdout(Stdio::piped()).spawn()?;
        let line =
            BufReader::new(process.stdout.take().unwrap()).lines().next().ok_or("it did not start")??;
        Ok(Self { process, address: line.rsplit('/').next().unwrap().parse()? })
    }

    /// Each number has an address of its own, from the range that is set aside for benchmarks.
    fn client(&self, number: u32) -> Client {
        let address = Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + number);
        Client { server: self.address, address }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

fn summary(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    format!("median {:.1} ms, 99% {:.1} ms, worst {:.1} ms", at(0.5), at(0.99), at(1.0))
}

/// The least that keeping a move can cost on this disk.
fn bare_syncs(folder: &Path) -> Vec<Duration> {
    let mut file = tempfile::tempfile_in(folder).unwrap();
    let sync = |_| {
        let began = Instant::now();
        file.write_all(&[0; 4096]).and_then(|()| file.sync_data()).unwrap();
        began.elapsed()
    };
    (0..500).map(sync).collect()
}

fn processor_seconds(process: u32) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

async fn all_delays(tasks: JoinSet<Result<Vec<Duration>>>) -> Result<Vec<Duration>> {
    Ok(tasks.join_all().await.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

async fn measure(options: &Options, server: &Server, tally: &costly::Tally) -> Result {
    let &Options { games, seconds, slow_games, clubs, .. } = options;
    let duration = Duration::from_secs(seconds.into());
    // The games are set up over two pauses, and then their moves are spread evenly.
    let began = Instant::now();
    let start = began + 3 * PAUSE;
    let mut in_clubs = JoinSet::new();
    for club in 0..clubs {
        let client = server.client(1 + games + slow_games + club);
        in_clubs.spawn(async move {
            sleep_until(began + 2 * PAUSE * club / clubs).await;
            clubs::run(client, club, start + PAUSE * club / clubs, start + duration).await
        });
    }
    let mut live = JoinSet::new();
    for game in 0..games {
        sleep_until(began + 2 * PAUSE * game / games).await;
        live.spawn(games::play_live(
            server.client(1 + game),
            game,
            start + PAUSE * game / games,
            seconds / 5,
        ));
    }
    sleep_until(start).await;
    tally.lock().unwrap().clear();
    let before = processor_seconds(server.process.id());
    let mut slow = JoinSet::new();
    let visits = (0..slow_games).map(|visit| (visit, start + SLOW_PAUSE * visit / slow_games));
    for (visit, due) in visits.take_while(|&(_, due)| due < start + duration) {
        sleep_until(due).await;
        // Those with the most time left, and far apart in the database.
        let number = slow_games - 1 - visit * 3;
        slow.spawn(games::visit_slow(server.client(1 + games + visit), number, due));
    }
    sleep_until(start + duration).await;
    let share = 100.0 * (processor_seconds(server.process.id()) - before) / f64::from(seconds);
    let costly_work = tally.lock().unwrap().clone();

    let delays = all_delays(live).await?;
    if !delays.is_empty() {
        println!("{games} games, {} moves: {}", delays.len(), summary(delays));
    }
    let delays = all_delays(in_clubs).await?;
    if !delays.is_empty() {
        println!("{clubs} clubs of {}, {} moves: {}", clubs::PLAYERS, delays.len(), summary(delays));
    }
    let delays = all_delays(slow).await?;
    if !delays.is_empty() {
        println!(
            "{slow_games} slow games, {} opened, played and answered: {}",
            delays.len(),
            summary(delays)
        );
    }
    for (what, count) in costly_work {
        println!("the costly client: {count} {what}");
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("the server: {peak} at its peak, {share:.0}% of one core");
    Ok(())
}

fn main() -> Result {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let folder = tempfile::tempdir()?;
    let site = folder.path().join("site");
    std::fs::create_dir(&site)?;
    std::fs::write(site.join("index.html"), "")?;
    std::fs::write(site.join(costly::LARGE_FILE), vec![0; 8_000_000])?;

    // The costly client has a thread of its own, so that its work does not count as the players' delay.
    let background: Runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let listener = background.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
    let push_service = format!("http://{}", listener.local_addr()?);
    let tally = costly::Tally::default();
    background.spawn(costly::accept_notifications(listener, tally.clone()));

    // The first start makes the database.
    drop(Server::start(&options.server, folder.path(), &push_service)?);
    stored::fill(folder.path(), options.slow_games, options.costly_client)?;
    println!("baseline, a bare write and sync: {}", summary(bare_syncs(folder.path())));
    let server = Server::start(&options.server, folder.path(), &push_service)?;
    if options.costly_client {
        let _context = background.enter();
        costly::start(server.client(0), &format!("{push_service}/seat"), &tally);
    }
    Builder::new_current_thread().enable_all().build()?.block_on(measure(&options, &server, &tally))
}

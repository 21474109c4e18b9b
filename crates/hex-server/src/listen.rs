//! Starting and stopping: the rooms' thread, and a task for each connection.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Once, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use axum::Router;
use hex_online::OnlineError;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::api::{self, Api, CLIENT_TIMEOUT, Peer};
use crate::game_rooms::{GameRooms, Job, PushTicket, ServerTime};
use crate::limits::{ConnectionPermit, Limiter, limited_address};
use crate::push::Pusher;
use crate::store::RoomStore;
use crate::{ServerOptions, log, site};

/// The most requests in one transaction.
const MAX_BATCH: usize = 512;
/// File handles kept for the database, the site, and connections that are being turned away.
const SPARE_FILES: u32 = 256;
/// Otherwise the system would hold megabytes for each client that does not read.
const SEND_BUFFER_BYTES: u32 = 128 << 10;
const LONGEST_HEAD: usize = 16 << 10;

/// Why the server could not start, or could not go on.
#[allow(missing_docs, reason = "each message says what its variant means")]
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use {0}: {1}")]
    Folder(PathBuf, io::Error),
    #[error("the site is not at {0}: unpack the whole archive, or name the site's folder with --site")]
    NoSite(PathBuf),
    #[error("another server is using {0}")]
    InUse(PathBuf),
    #[error("the database is of version {0}, which a later release wrote")]
    Newer(u32),
    #[error("{0} is not a whole database of games: {1}. Restore a backup, or use an empty folder")]
    NotWhole(PathBuf, String),
    #[error("cannot write {0}: {1}")]
    NotWritten(PathBuf, String),
    #[error("cannot use the database: {0}")]
    Database(#[from] rusqlite::Error),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("no club has the code {0}, which --lobby names")]
    NoLobby(hex_online::club::ClubCode),
    #[error("the games' thread has failed")]
    Failed,
    #[error(transparent)]
    System(#[from] io::Error),
}

/// A server. Dropping it stops it cleanly.
pub struct Running {
    address: SocketAddr,
    runtime: Option<Runtime>,
    rooms_thread: Option<JoinHandle<()>>,
    /// Every task holds a receiver until it has ended.
    stopping: watch::Sender<bool>,
    /// The store's error, if it has one. The channel closes when the rooms' thread ends.
    store_error: watch::Receiver<Option<String>>,
}

impl Running {
    /// Opens the database and starts to listen.
    pub fn start(mut options: ServerOptions) -> Result<Self, StartError> {
        site::check(options.site.as_deref())?;
        // A connection may be sending a file.
        let wanted = 2 * u64::from(options.connections) + u64::from(SPARE_FILES);
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        options.connections =
            files.saturating_sub(SPARE_FILES.into()).clamp(1, options.connections.into()) as u32;

        let mut game_rooms = GameRooms::new(RoomStore::open(&options.data_dir)?, options.clone())?;
        if let Some(code) = &options.lobby {
            game_rooms.open_lobby(code)?;
        }
        let pusher = game_rooms.start_pusher()?;
        let runtime = Runtime::new()?;
        let wanted_address = SocketAddr::new(options.listen, options.port);
        let listener = runtime
            .block_on(async { bind(wanted_address) })
            .map_err(|it| StartError::Listen(wanted_address, it))?;
        let address = listener.local_addr()?;
        options.port = address.port();

        let (requests, inbox) = mpsc::channel();
        let (reports, store_error) = watch::channel(None);
        let game_rooms = thread::Builder::new()
            .name("game-rooms".into())
            .spawn(move || run_game_rooms(game_rooms, &pusher, &inbox, &reports))?;
        let (stopping, stop) = watch::channel(false);
        let api = Arc::new(Api {
            limiter: Limiter::new(options.clone()),
            options,
            requests,
            store_error: store_error.clone(),
            stop,
            proxy_warning: Once::new(),
        });
        runtime.spawn(accept(listener, api));
        Ok(Self { address, runtime: Some(runtime), rooms_thread: Some(game_rooms), stopping, store_error })
    }

    /// The address that it listens on.
    pub const fn address(&self) -> SocketAddr {
        self.address
    }

    /// Takes over Ctrl+C and the system's request to end.
    pub fn stop_signal(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _context = self.runtime.as_ref().map(Runtime::enter);
        #[cfg(unix)]
        let (mut interrupt, mut terminate) = {
            use tokio::signal::unix::{SignalKind, signal};
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
        };
        #[cfg(windows)]
        let (mut interrupt, mut terminate) = {
            use tokio::signal::windows::{ctrl_c, ctrl_close};
            (ctrl_c()?, ctrl_close()?)
        };
        Ok(async move {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        })
    }

    /// Serves until `stop` completes, or the rooms' thread fails.
    pub fn run_until(mut self, stop: impl Future<Output = ()>) -> Result<(), StartError> {
        let result = self.runtime.as_ref().ok_or(StartError::Failed)?.block_on(async {
            tokio::select! {
                () = stop => Ok(()),
                _ = self.store_error.wait_for(|_| false) => Err(StartError::Failed),
            }
        });
        drop(self);
        log("stopped");
        result
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stopping.send_replace(true);
        if let Some(runtime) = self.runtime.take() {
            runtime.block_on(async { timeout(Duration::from_secs(2), self.stopping.closed()).await.ok() });
        }
        // The tasks held the last senders of requests, so the rooms' thread now ends.
        if let Some(thread) = self.rooms_thread.take() {
            thread.join().ok();
        }
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
    socket.bind(address)?;
    // After a restart, everyone comes back at once.
    socket.listen(4096)
}

fn run_game_rooms(
    mut game_rooms: GameRooms,
    pusher: &Pusher<PushTicket>,
    inbox: &Receiver<Job>,
    reports: &watch::Sender<Option<String>>,
) {
    let opened = Instant::now();
    let mut next_tick = Duration::ZERO;
    let time = || ServerTime { uptime: opened.elapsed(), unix: jiff::Timestamp::now().as_second() };
    loop {
        if opened.elapsed() >= next_tick {
            game_rooms.tick(time());
            next_tick = opened.elapsed() + GameRooms::TICK;
        }
        match inbox.recv_timeout(next_tick.saturating_sub(opened.elapsed())) {
            Ok(first) => {
                game_rooms.take_on([first].into_iter().chain(inbox.try_iter().take(MAX_BATCH)), time())
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                game_rooms.close();
                return;
            }
        }
        game_rooms.exchange_with(pusher);
        reports.send_replace(game_rooms.store_error().map(String::from));
    }
}

async fn accept(listener: TcpListener, api: Arc<Api>) {
    let router = api::router(api.clone());
    let mut minutes = tokio::time::interval(Duration::from_secs(60));
    let refusal_slots = Arc::new(Semaphore::new(SPARE_FILES as usize / 2));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = api.stopped() => return,
            _ = minutes.tick() => {
                let count = api.limiter.forget_idle();
                if count > 0 {
                    log(format_args!("refused at a limit in the last minute: {count}"));
                }
                continue;
            }
        };
        let Ok((stream, peer)) = accepted else {
            // Out of files, most likely, which passes when a connection ends.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let address = limited_address(peer.ip());
        match admit(&api, address) {
            Ok(permits) => {
                tokio::spawn(serve_connection(
                    stream,
                    Peer { address, permits, paces: api.limiter.paces(address) },
                    router.clone(),
                    api.clone(),
                ));
            }
            Err(cause) => {
                let Ok(slot) = refusal_slots.clone().try_acquire_owned() else { continue };
                tokio::spawn(async move {
                    timeout(Duration::from_secs(1), turn_away(stream, cause)).await.ok();
                    drop(slot);
                });
            }
        }
    }
}

fn admit(api: &Api, address: IpAddr) -> Result<Vec<Arc<ConnectionPermit>>, OnlineError> {
    let mut permits = vec![];
    if !api.options.behind_proxy {
        permits.push(Arc::new(api.limiter.connect_from(address)?));
    }
    permits.push(Arc::new(api.limiter.connect()?));
    Ok(permits)
}

async fn turn_away(mut stream: TcpStream, cause: OnlineError) -> io::Result<u64> {
    let body = api::error_body(&cause.into());
    let head = "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-type: application/json\r\n\
        access-control-allow-origin: *";
    stream.write_all(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes()).await?;
    stream.shutdown().await?;
    // Closing on an unread request would reset the connection, and lose the answer.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
}

async fn serve_connection(stream: TcpStream, peer: Peer, router: Router, api: Arc<Api>) {
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(CLIENT_TIMEOUT).max_buf_size(LONGEST_HEAD);
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        () = api.stopped() => {}
        () = sleep(site::LONGEST_CONNECTION) => {}
    }
    connection.as_mut().graceful_shutdown();
    timeout(CLIENT_TIMEOUT, connection).await.ok();
}

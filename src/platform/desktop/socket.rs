//! A WebSocket on a thread of its own.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use async_channel::{Receiver, Sender};
use bevy::platform::time::Instant;
use futures_lite::StreamExt;
use futures_sink::Sink;
use tokio::time::{sleep, timeout};
use tokio_websockets::Message;

use super::dial::{Stream, dial};
use super::heartbeats;
use crate::platform::socket::{PAUSES, SILENCE};
use crate::platform::{ConnectionFault, SocketEvent};

/// Brings on a frame. A game with no window has none, and needs none.
pub static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub(super) fn wake() {
    if let Some(wake) = WAKE.get() {
        wake();
    }
}

/// Dropping it ends the thread.
pub struct Socket {
    hello: Arc<Mutex<String>>,
    outgoing: Sender<String>,
    events: Receiver<SocketEvent>,
    _alive: Sender<()>,
}

struct SocketWorker {
    address: String,
    hello: Arc<Mutex<String>>,
    outgoing: Receiver<String>,
    events: Sender<SocketEvent>,
}

impl Socket {
    pub fn open(address: String, hello: String) -> Self {
        let (outgoing, inbox) = async_channel::unbounded();
        let (outbox, events) = async_channel::unbounded();
        let hello = Arc::new(Mutex::new(hello));
        let (alive, dropped) = async_channel::bounded(1);
        let worker = SocketWorker { address, hello: hello.clone(), outgoing: inbox, events: outbox };
        thread::spawn(move || match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(async {
                tokio::select! {
                    () = worker.keep_connected() => {}
                    _ = dropped.recv() => {}
                }
            }),
            Err(_) => worker.report(SocketEvent::Lost(ConnectionFault::Cut)),
        });
        Self { hello, outgoing, events, _alive: alive }
    }

    pub fn set_hello(&self, hello: String) {
        if let Ok(mut old) = self.hello.lock() {
            *old = hello;
        }
    }

    /// The text is dropped if there is no connection.
    pub fn send(&self, text: String) {
        self.outgoing.try_send(text).ok();
    }

    pub fn next(&self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }
}

impl SocketWorker {
    fn report(&self, events: SocketEvent) {
        self.events.try_send(events).ok();
        wake();
    }

    async fn keep_connected(&self) {
        let mut pause = PAUSES[0];
        let mut reported = None;
        loop {
            let began = Instant::now();
            let fault = match dial(&self.address).await {
                Ok(socket) => {
                    self.run_connection(socket, &mut reported).await;
                    ConnectionFault::Cut
                }
                Err(fault) => fault,
            };
            // Tries that fail alike do not wake the game.
            if reported.replace(fault) != Some(fault) {
                self.report(SocketEvent::Lost(fault));
            }
            pause = if began.elapsed() > PAUSES[1] { PAUSES[0] } else { PAUSES[1].min(2 * pause) };
            // A random pause keeps the clients from all reconnecting at once after a server's restart.
            sleep(pause.mul_f32(0.5 + f32::from(super::entropy() as u8) / 510.0)).await;
        }
    }

    /// Clears the fault that was `reported`, once the server has spoken.
    async fn run_connection(&self, mut socket: Stream, reported: &mut Option<ConnectionFault>) -> Option<()> {
        while self.outgoing.try_recv().is_ok() {}
        let mut next_text = Some(self.hello.lock().ok()?.clone());
        let mut last_text = String::new();
        loop {
            if let Some(text) = next_text.take() {
                Pin::new(&mut socket).start_send(Message::text(text)).ok()?;
                timeout(SILENCE, poll_fn(|cx| Pin::new(&mut socket).poll_flush(cx))).await.ok()?.ok()?;
            }
            tokio::select! {
                text = self.outgoing.recv() => next_text = Some(text.ok()?),
                message = timeout(SILENCE, socket.next()) => {
                    if let Some(text) = message.ok()??.ok()?.as_text() {
                        *reported = None;
                        self.events.try_send(SocketEvent::Text(text.into(), Instant::now())).ok();
                        if !heartbeats::may_wait(&last_text, text) {
                            wake();
                        }
                        last_text = text.into();
                    }
                }
            }
        }
    }
}

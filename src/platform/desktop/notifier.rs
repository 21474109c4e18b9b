//! The desktop's notifications. The system may be slow to answer, so each has a thread.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::thread;

use async_channel::{Receiver, Sender};
use bevy::prelude::Resource;

use super::socket::wake;
use crate::platform::{Notification, NotifierEvent, Permission, PushAddress};

pub const fn notification_permission() -> Permission {
    Permission::Granted
}

/// Only a browser gets pushes.
pub const fn push_address(_server_key: &str) -> Option<PushAddress> {
    None
}

#[derive(Resource)]
pub struct Notifier {
    sender: Sender<NotifierEvent>,
    events: Receiver<NotifierEvent>,
    /// The system's number for the latest notification of each target.
    shown: Arc<Mutex<BTreeMap<String, u32>>>,
}

impl Notifier {
    pub fn new() -> Self {
        let (sender, events) = async_channel::unbounded();
        Self { sender, events, shown: Arc::default() }
    }

    /// Shows a sample, so that the player learns now if the system shows none.
    pub fn start(&self, sample: Notification) {
        self.show(sample);
    }

    pub const fn stop(&self) {}

    pub fn show(&self, notification: Notification) {
        let sender = self.sender.clone();
        let shown = self.shown.clone();
        thread::spawn(move || {
            let event = deliver(notification, &shown)
                .unwrap_or_else(|it| Some(NotifierEvent::Failed(it.to_string())));
            if let Some(event) = event {
                sender.try_send(event).ok();
                wake();
            }
        });
    }

    pub fn next(&self) -> Option<NotifierEvent> {
        self.events.try_recv().ok()
    }
}

type Outcome = notify_rust::error::Result<Option<NotifierEvent>>;

/// Waits until the notification is pressed or closed.
#[cfg(all(unix, not(target_os = "macos")))]
fn deliver(notification: Notification, shown: &Mutex<BTreeMap<String, u32>>) -> Outcome {
    let Notification { title, body, target } = notification;
    let earlier = shown.lock().ok().and_then(|shown| shown.get(&target).copied());
    // The body is read as markup.
    let body = body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let handle = notify_rust::Notification::new()
        .appname("Hex")
        .icon("hex")
        .summary(&title)
        .body(&body)
        .id(earlier.unwrap_or(0))
        .action("default", "Hex")
        .show()?;
    if let Ok(mut shown) = shown.lock() {
        shown.insert(target.clone(), handle.id());
    }
    let mut is_pressed = false;
    handle.wait_for_action(|action| is_pressed = action == "default");
    Ok(is_pressed.then_some(NotifierEvent::Pressed(target)))
}

/// On Windows and macOS the library neither replaces a notification nor reports a press.
#[cfg(not(all(unix, not(target_os = "macos"))))]
fn deliver(notification: Notification, _: &Mutex<BTreeMap<String, u32>>) -> Outcome {
    let Notification { title, body, target: _target } = notification;
    notify_rust::Notification::new().summary(&title).body(&body).show().map(|_| None)
}

//! A browser's notifications and pushes, through `web/page/notifications.js`.

use bevy::prelude::Resource;

use super::page;
use crate::platform::{Notification, NotifierEvent, Permission, PushAddress};

pub fn notification_permission() -> Permission {
    serde_json::from_value(page::notification_permission().into()).expect("the page names a permission")
}

/// None until the browser has subscribed, which the first call begins. The page wakes the game then.
pub fn push_address(server_key: &str) -> Option<PushAddress> {
    serde_json::from_str(&page::push_address(server_key)?).ok()
}

#[derive(Resource)]
pub struct Notifier;

impl Notifier {
    pub const fn new() -> Self {
        Self
    }

    /// Has the browser ask the player, which it does only just after a press. It needs no sample.
    pub fn start(&self, _: Notification) {
        page::start_notifications();
    }

    /// Ends every subscription to pushes.
    pub fn stop(&self) {
        page::stop_notifications();
    }

    pub fn show(&self, notification: Notification) {
        page::notify(&notification.title, &notification.body, &notification.target);
    }

    pub fn next(&self) -> Option<NotifierEvent> {
        serde_json::from_str(&page::next_notifier_event()?).ok()
    }
}

//! Calling back a player who is looking elsewhere.

use bevy::prelude::*;

use super::navigation::Go;
use super::notices::Notices;
use super::settings::Settings;
use super::step::Step;
use super::text::tr;
use crate::platform::{Permission, notification_permission};

pub fn plugin(app: &mut App) {
    app.add_message::<Alert>()
        .add_message::<AskForNotifications>()
        .add_systems(Update, switch_on.in_set(Step::Collect));
}

/// Something waits for the player. It becomes a notification of the system's, if they have asked for those
/// and are not looking at Hex. So a feature writes it without asking either.
#[derive(Message, Clone, Debug, PartialEq)]
pub struct Alert {
    pub title: String,
    pub body: String,
    /// Where a press on it leads. It replaces an earlier one that leads there too.
    pub go: Go,
}

/// The player has just asked for notifications.
#[derive(Message)]
pub struct AskForNotifications;

pub fn are_on(settings: &hex_library::Settings) -> bool {
    settings.notifies && notification_permission() == Permission::Granted
}

/// Why there can be no notifications here.
pub fn obstacle() -> Option<String> {
    match notification_permission() {
        Permission::Granted | Permission::Unasked => None,
        Permission::Denied => Some(tr!("notifications-denied")),
        Permission::NeedsHttps => Some(tr!("notifications-needs-https")),
        Permission::NeedsHomeScreen => Some(tr!("notifications-needs-home-screen")),
        Permission::Unsupported => Some(tr!("notifications-unsupported")),
    }
}

fn switch_on(
    mut requests: MessageReader<AskForNotifications>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    if requests.read().count() > 0 {
        settings.knows_notifications = true;
        match obstacle() {
            Some(words) => notices.warn(words),
            None => settings.notifies = true,
        }
    }
}

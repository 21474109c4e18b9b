//! Offering notifications, once, to a player who may wait long for the answer to their move.

use bevy::prelude::*;

use super::{Contact, Remote};
use crate::base::alerts::AskForNotifications;
use crate::base::notices::{Notices, Offer, OfferTaken};
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::library::Library;
use crate::platform::{Permission, notification_permission};

fn may_wait_long(remote: &Remote, library: &Library) -> bool {
    let Some((room, seat)) = library.expected_room(&remote.id).zip(remote.seat) else { return false };
    let is_friend_away = remote.present.is_some_and(|present| !present[seat.other() as usize]);
    let is_slow = room.terms().is_slow() || room.terms().clock.is_none() && is_friend_away;
    // On a phone the offer would cover the warning about a lost connection.
    let is_connected = remote.contact == Contact::Live && remote.waiting.is_none();
    is_slow && is_connected && !remote.has_free_seat && room.table().on_turn() == Some(seat.other())
}

/// On an iPhone the answer is how to get them.
fn is_worth_offering() -> bool {
    matches!(
        notification_permission(),
        Permission::Granted | Permission::Unasked | Permission::NeedsHomeScreen
    )
}

pub(super) fn offer(
    on_show: Query<&Remote, With<Active>>,
    library: Res<Library>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut taken: MessageReader<OfferTaken>,
    mut requests: MessageWriter<AskForNotifications>,
    mut is_offered: Local<bool>,
) {
    let is_taken = taken.read().count() > 0;
    let is_due = !settings.knows_notifications
        && on_show.iter().any(|remote| may_wait_long(remote, &library))
        && is_worth_offering();
    if !*is_offered {
        if is_due && notices.offer.is_none() {
            notices.offer =
                Some(Offer { text: tr!("notifications-offer"), button: tr!("notifications-accept") });
            *is_offered = true;
        }
        return;
    }
    let is_dismissed = notices.offer.is_none();
    if is_taken {
        requests.write(AskForNotifications);
    }
    if is_taken || is_dismissed {
        settings.knows_notifications = true;
    }
    if is_taken || is_dismissed || !is_due {
        notices.offer = None;
        *is_offered = false;
    }
}

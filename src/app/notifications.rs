//! Hands alerts to the system, and follows a press on one.

use bevy::prelude::*;

use crate::base::alerts::{Alert, AskForNotifications, are_on, obstacle};
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Bookmark, Go};
use crate::base::notices::Notices;
use crate::base::screens::Active;
use crate::base::settings::Settings;
use crate::base::sight::Sight;
use crate::base::step::Step;
use crate::base::text::tr;
use crate::library::SavedSettings;
use crate::platform::{Notification, Notifier, NotifierEvent};

pub fn plugin(app: &mut App) {
    app.insert_resource(Notifier::new())
        .add_systems(Update, take_events.in_set(Step::Pick))
        .add_systems(Last, (follow_switch, show_alerts));
}

fn follow_switch(
    mut requests: MessageReader<AskForNotifications>,
    settings: Res<Settings>,
    notifier: Res<Notifier>,
    mut was_wanted: Local<bool>,
) {
    if requests.read().count() > 0 && obstacle().is_none() {
        let body = tr!("notifications-sample");
        notifier.start(Notification { title: tr!("title"), body, target: String::new() });
    }
    if std::mem::replace(&mut *was_wanted, settings.notifies) && !settings.notifies {
        notifier.stop();
    }
}

fn show_alerts(
    mut alerts: MessageReader<Alert>,
    settings: Res<Settings>,
    sight: Res<Sight>,
    notifier: Res<Notifier>,
) {
    for Alert { title, body, go } in alerts.read().cloned() {
        if *sight != Sight::Focused && are_on(&settings) {
            notifier.show(Notification {
                title,
                body,
                target: serde_json::to_string(&go).expect("plain data"),
            });
        }
    }
}

fn take_events(
    notifier: Res<Notifier>,
    saved: Res<SavedSettings>,
    on_show: Query<&Bookmark, With<Active>>,
    mut window: Single<&mut Window>,
    mut dialog: ResMut<OpenDialog>,
    mut notices: ResMut<Notices>,
    mut go: MessageWriter<Go>,
) {
    // A press may come while the library is still being opened.
    if saved.0.is_none() {
        return;
    }
    let mut pressed = None;
    while let Some(event) = notifier.next() {
        match event {
            NotifierEvent::Pressed(target) => pressed = Some(target),
            NotifierEvent::Failed(cause) => notices.warn(tr!("notifications-failed", cause = cause)),
            NotifierEvent::NoPush => notices.warn_once(tr!("notifications-no-push")),
        }
    }
    let Some(target) = pressed else { return };
    window.focused = true;
    if let Ok(target) = serde_json::from_str::<Go>(&target)
        && !on_show.iter().any(|bookmark| bookmark.0.as_ref() == Some(&target))
    {
        dialog.close();
        go.write(target);
    }
}

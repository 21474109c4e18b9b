//! The system's notifications, as both platforms know them.

pub struct Notification {
    pub title: String,
    pub body: String,
    /// What a press on it reports. It replaces an earlier one with the same.
    pub target: String,
}

/// Whether notifications may be shown. A desktop does not ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Permission {
    Granted,
    Unasked,
    Denied,
    NeedsHttps,
    /// An iPhone or an iPad has them only for a site on its Home Screen.
    NeedsHomeScreen,
    Unsupported,
}

/// Where a server's pushes reach this browser.
#[derive(serde::Deserialize)]
pub struct PushAddress {
    pub endpoint: String,
    pub keys: hex_online::PushKeys,
}

#[derive(serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NotifierEvent {
    /// With the notification's target.
    Pressed(String),
    /// With the system's words.
    Failed(String),
    /// The browser could not subscribe to pushes.
    NoPush,
}

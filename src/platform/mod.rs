//! All that differs between the desktop and a browser. Each side offers the same items, and speaks
//! plain data.

mod arrival;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod notification;
mod socket;
mod sounds;
#[cfg(target_family = "wasm")]
mod web;

pub use arrival::Arrival;
#[cfg(not(target_family = "wasm"))]
pub use desktop::*;
pub use notification::{Notification, NotifierEvent, Permission, PushAddress};
pub use socket::{ConnectionFault, SocketEvent};
pub use sounds::{Sound, Tone};
#[cfg(target_family = "wasm")]
pub use web::*;

/// A file that a first start in English does without: another language's words, or a font.
pub type Extra = std::borrow::Cow<'static, [u8]>;

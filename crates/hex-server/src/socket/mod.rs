//! The WebSockets. A token comes in the first message, so no address or proxy's log holds one.

pub mod club;
pub mod room;
mod stream;

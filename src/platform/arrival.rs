//! What comes from outside, and what became of a file that went out.

use std::io;

#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page always has a dialog, and cannot see a download fail")
)]
pub enum Arrival {
    /// With its name.
    File(String, Vec<u8>),
    Unreadable(String, io::Error),
    #[cfg(target_family = "wasm")]
    Pasted(String),
    /// The end of the page's own address.
    #[cfg(target_family = "wasm")]
    Link(String),
    /// With where it went.
    Saved(String),
    NotSaved(io::Error),
    NoDialog,
}

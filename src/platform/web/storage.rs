//! Where the library is kept in a browser: IndexedDB, through `web/page/store.js`.

use std::io::{self, ErrorKind};
use std::path::Path;

use hex_library::{Storage, StoredText, Version};
use wasm_bindgen::JsValue;

use super::page;

#[derive(Clone)]
pub struct BrowserStorage;

pub const fn storage(_: Option<&Path>) -> BrowserStorage {
    BrowserStorage
}

fn cause(error: JsValue) -> io::Error {
    let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
    io::Error::from(match name.as_deref() {
        Some("QuotaExceededError") => ErrorKind::QuotaExceeded,
        Some("SecurityError") => ErrorKind::PermissionDenied,
        _ => ErrorKind::ConnectionAborted,
    })
}

impl Storage for BrowserStorage {
    async fn read(&self, key: &str) -> io::Result<Option<StoredText>> {
        let found = js_sys::Array::from(&page::read_versioned(key).await.map_err(cause)?);
        let version = Version(found.get(1).as_string().unwrap_or_default());
        Ok(found.get(0).as_string().map(|text| StoredText { text, version }))
    }

    async fn write(&self, key: &str, text: &str, expected: Option<&Version>) -> io::Result<Option<Version>> {
        let expected = expected.map_or("", |version| &version.0);
        Ok(page::write(key, text, expected).await.map_err(cause)?.as_string().map(Version))
    }

    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let stored = self.read(key).await?.ok_or(ErrorKind::NotFound)?;
        self.write(new_key, &stored.text, None).await?.ok_or(ErrorKind::AlreadyExists)?;
        self.remove(key).await
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        page::remove(key).await.map(drop).map_err(cause)
    }

    async fn yield_now(&self) {
        page::breathe().await;
    }

    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>> {
        Ok(serde_json::from_str(&page::list(folder).await.map_err(cause)?.as_string().unwrap_or_default())?)
    }
}

/// Runs work between frames.
pub struct Background;

impl Background {
    pub fn spawn(work: impl AsyncFnOnce() + 'static) -> Self {
        wasm_bindgen_futures::spawn_local(async { work().await });
        Self
    }
}

//! The store in a browser: IndexedDB, with a lock that all tabs share.

use std::io::{self, ErrorKind};
use std::path::Path;

use wasm_bindgen::{JsCast, JsValue};

use super::page;
use crate::platform::Store;

#[derive(Clone)]
pub struct Disk;

impl Disk {
    pub const fn new(_: Option<&Path>) -> Self {
        Self
    }
}

pub struct Lock(js_sys::Function);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.call0(&JsValue::NULL).ok();
    }
}

fn cause(error: JsValue) -> io::Error {
    let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
    io::Error::from(match name.as_deref() {
        Some("QuotaExceededError") => ErrorKind::QuotaExceeded,
        Some("SecurityError") => ErrorKind::PermissionDenied,
        _ => ErrorKind::ConnectionAborted,
    })
}

impl Store for Disk {
    type Lock = Lock;

    async fn lock(&self) -> Lock {
        Lock(page::lock().await.unchecked_into())
    }

    async fn read(&self, key: &str) -> io::Result<Option<String>> {
        page::read(key).await.map(|text| text.as_string()).map_err(cause)
    }

    async fn write(&self, key: &str, text: &str) -> io::Result<()> {
        page::write(key, text).await.map(drop).map_err(cause)
    }

    async fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        self.write(new_key, &self.read(key).await?.ok_or(ErrorKind::NotFound)?).await?;
        self.remove(key).await
    }

    async fn remove(&self, key: &str) -> io::Result<()> {
        page::remove(key).await.map(drop).map_err(cause)
    }

    async fn breathe(&self) {
        page::breathe().await;
    }

    async fn list(&self, folder: &str) -> io::Result<Vec<(String, String)>> {
        Ok(serde_json::from_str(&page::list(folder).await.map_err(cause)?.as_string().unwrap_or_default())?)
    }
}

/// Runs work between frames.
pub struct Worker;

impl Worker {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        wasm_bindgen_futures::spawn_local(work);
        Self
    }
}
